"""The large notes that a player reads and closes: the summary card, and what they have missed."""

from collections.abc import Sequence
from typing import Any

from boardgames.ui.announcing import announce
from boardgames.ui.table.callout import RECAP, recap
from boardgames.ui.table.enlarging import enlarged_in
from boardgames.ui.table.lines import LogLine
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.stage import Sheet, Stage


class Notes:
    def __init__(self, controller: GameSession, presenter: Presenter[Any], stage: Stage) -> None:
        self._controller, self._presenter, self._stage = controller, presenter, stage
        self._missed: Sequence[LogLine] = ()

    def show_recap(self, missed: Sequence[LogLine]) -> None:
        self._missed = missed
        room = self._stage.camera.over(self._presenter.panel_area)
        self._stage.show(Sheet.NOTE, [recap(missed, room)])

    def show_summary(self) -> None:
        from boardgames.ui.table.summary_card import summary_card, summary_in_words

        stage, presenter = self._stage, self._presenter
        is_new = not stage.sprites(Sheet.SUMMARY)
        area = stage.camera.over(presenter.panel_area)
        edition = presenter.edition(self._controller.view())
        room = stage.camera.beside_panel.adjusted(0, 8, 0, -8)
        card = summary_card(edition, presenter.illustrations(), area)
        stage.show(Sheet.SUMMARY, enlarged_in(room, *card))
        if is_new:
            announce(summary_in_words(edition), urgent=True)

    def redraw(self) -> None:
        if self._stage.sprites(Sheet.SUMMARY):
            self.show_summary()
        if RECAP in self._stage.sprites(Sheet.NOTE):
            self.show_recap(self._missed)
