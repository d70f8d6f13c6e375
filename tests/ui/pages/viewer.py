"""A player who steps through a timeline, and the games that the tests show there."""

from functools import cache
from pathlib import Path

import boardgames
from boardgames.core.match import first_moves
from boardgames.core.seats import seat_players
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.timeline import TimelinePage
from tools.rig.scene_check import leftovers

SAVES = Path(__file__).parents[2] / "saves"
GAMES = ["utopia", "settlers"]


@cache
def _finished(game):
    return boardgames.load(SAVES / f"{game}-finished.boardgame")


def played(game, *players, moves=None):
    """Return a finished game or its first moves, with these players and computers for the rest."""
    whole = _finished(game)
    match = first_moves(whole, len(whole.history) if moves is None else moves)
    match.seats = seat_players([*players, *["normal"] * 5][: match.state.players])
    return match


class Viewer:
    def __init__(self, player):
        self._player, self._window = player, player.window

    def open(self, match):
        self._window.begin(match)
        return self.press("Ctrl+T")

    def press(self, *keys):
        for key in keys:
            self._player.shortcut(key)
        return self

    @property
    def page(self):
        return self._window.pages.topmost(TimelinePage)

    @property
    def slider(self):
        return self.page.bar.slider

    @property
    def move_number(self):
        assert self.slider.value() == self.page.replay.move_number
        return self.slider.value()

    @property
    def move_text(self):
        return self.page.bar.move_text.accessibleName()

    def leftovers(self, seat, host=None):
        """Return what differs from a fresh drawing of that seat's view."""
        match = self.page.replay.history.match
        presenter = PRESENTERS[match.state.game](match.seats, is_read_only=True)
        view = match.position(self.move_number).view(seat)
        return leftovers(self.page.view, presenter.lay_out(view, seat if host is None else host))
