"""The end of a game: the score is counted up, item by item, and the winner crowned."""

from typing import Any

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.games import GAMES
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import Tween
from boardgames.ui.table.choice import Ask, Button, Choice, Command
from boardgames.ui.table.lines import events_of
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene

_ITEM_TIME = 2.2  # in the time that a piece travels
_CROWNING_TIME = 2.2  # in the time of an item
_RUNNING = 0.7  # of an item's time; for the rest, its numbers stand to be read
_ALMOST = 0.9999  # the item is whole, but the next has not begun


class Finale:
    def __init__(self, scene: TableScene, presenter: Presenter[Any], match: Match) -> None:
        self._scene, self._presenter, self._match = scene, presenter, match
        self._counting = Tween(scene)
        self._shown = False

    def count_up(self, travel_ms: float) -> None:
        from boardgames.ui.table.ending.crowning import Crowning  # a table opens without them
        from boardgames.ui.table.ending.score_pad import VERDICT, ScorePad

        match, area = self._match, self._scene.camera.over(self._presenter.panel_area)
        events = [event.seen_by(None) for event in events_of(match.history)]
        tally = self._presenter.tally(match.state.view(None), events)
        title = GAMES[match.state.game].title
        pad = ScorePad(tally, match.seats, match.state.winners, area, title)
        scene, items = self._scene, len(tally.items)
        full, honours = pad.filled_in(items), pad.honours()
        crowning = Crowning(scene, honours, pad.wreaths())
        self._shown = True

        def step(progress: float) -> None:
            elapsed = progress * (items + _CROWNING_TIME)
            if elapsed < items:
                item, share = divmod(elapsed, 1)
                scene.show(SceneLayer.NOTE, pad.filled_in(item + min(share / _RUNNING, _ALMOST)))
                if 0 < share < _RUNNING:
                    speaker().play(Cue.COUNT)  # which thins them to a steady ticking
                return
            if VERDICT not in scene.sprites(SceneLayer.NOTE):
                scene.show(SceneLayer.NOTE, [*full, *crowning.sprites])
            crowning.pose((elapsed - items) / _CROWNING_TIME)

        def rest() -> None:
            scene.show(SceneLayer.NOTE, [*full, *honours])

        if travel_ms:
            scene.expect(crowning.sprites)
            self._counting.start((items + _CROWNING_TIME) * _ITEM_TIME * travel_ms, step, rest)
        else:
            rest()

    def skip(self) -> bool:
        """Finish counting. False if it was finished."""
        counting = self._counting.running
        self._counting.finish()
        return counting

    def hide(self) -> None:
        self._shown = False
        self._counting.abandon()
        self._scene.show(SceneLayer.NOTE, [])

    def redraw(self) -> None:
        if self._shown:
            self._counting.abandon()
            self.count_up(0)

    def toggle(self) -> None:
        if self._shown:
            self.hide()
        else:
            self.count_up(0)

    def choice(self) -> Choice:
        buttons = (
            Button(_("See the board") if self._shown else _("See the result"), Command.RESULT),
            Button(_("Look back"), Ask(_ways_back)),
            Button(_("Shelf"), Command.SHELF),
            Button(_("Play again"), self._rematch(), primary=True),
        )
        return Choice(_("The game is over."), buttons=buttons)

    def _rematch(self) -> Ask | Command:
        """A game whose moves are lost has no deal to repeat."""
        return Ask(self._deals) if self._match.history else Command.NEW_DEAL

    def _deals(self) -> Choice:
        if (first := self._match.start.round) > 1:
            prompt = _("The same deal starts in round {n}, as this game did.").format(n=first)
        else:
            prompt = _("New cards, or the same ones once more?")
        buttons = (
            Button(_("Same deal"), Command.SAME_DEAL),
            Button(_("New deal"), Command.NEW_DEAL, primary=True),
        )
        return Choice(prompt, buttons=buttons)


def _ways_back() -> Choice:
    buttons = Button(_("Timeline"), Command.TIMELINE), Button(_("Review"), Command.REVIEW)
    return Choice(_("Step through the moves, or have them judged?"), buttons=buttons)
