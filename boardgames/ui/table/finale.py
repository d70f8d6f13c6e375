"""The end of a game: the score is counted up, item by item."""

from typing import Any

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.ui.table.choice import Button, Choice, Command
from boardgames.ui.table.lines import events_of
from boardgames.ui.table.motion import Tween
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.result import score_sheet
from boardgames.ui.table.stage import Sheet, Stage

_ITEM_TIME = 1.4  # in the time that a piece travels


class Finale:
    def __init__(self, stage: Stage, presenter: Presenter[Any], match: Match) -> None:
        self._stage, self._presenter, self._match = stage, presenter, match
        self._counting = Tween(stage)
        self._shown = False

    def count_up(self, travel_ms: float) -> None:
        match, area = self._match, self._presenter.panel_area
        events = [event.seen_by(None) for event in events_of(match.history)]
        tally = self._presenter.tally(match.state.view(None), events)
        steps = len(tally.items) + 1
        self._shown = True

        def show(progress: float) -> None:
            sheet = score_sheet(
                tally, match.seats, match.state.winners, int(progress * steps), area
            )
            self._stage.show(Sheet.NOTE, [sheet])

        if travel_ms:
            self._counting.start(steps * _ITEM_TIME * travel_ms, show, lambda: show(1))
        else:
            show(1)

    def skip(self) -> bool:
        """Finish counting. False if it was finished."""
        counting = self._counting.running
        self._counting.finish()
        return counting

    def hide(self) -> None:
        self._shown = False
        self._counting.abandon()
        self._stage.show(Sheet.NOTE, [])

    def toggle(self) -> None:
        if self._shown:
            self.hide()
        else:
            self.count_up(0)

    def choice(self) -> Choice:
        buttons = (
            Button(_("See the board") if self._shown else _("See the result"), Command.RESULT),
            Button(_("Review"), Command.REVIEW),
            Button(_("Shelf"), Command.SHELF),
            Button(_("Play again"), Command.PLAY_AGAIN, primary=True),
        )
        return Choice(_("The game is over."), buttons=buttons)
