"""The large notes that a player reads and closes: the summary card, and what they have missed."""

from collections.abc import Sequence
from typing import Any

from boardgames.ui.announcing import announce
from boardgames.ui.table.camera import enlarged_in
from boardgames.ui.table.log import LogLine
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.tooltips import RECAP, recap


class Notes:
    def __init__(
        self, controller: GameSession, presenter: Presenter[Any], scene: TableScene
    ) -> None:
        self._controller, self._presenter, self._scene = controller, presenter, scene
        self._missed: Sequence[LogLine] = ()

    def show_recap(self, missed: Sequence[LogLine]) -> None:
        self._missed = missed
        room = self._scene.camera.over(self._presenter.panel_area)
        self._scene.show(SceneLayer.NOTE, [recap(missed, room)])

    def show_summary(self) -> None:
        from boardgames.ui.table.summary_card import summary_card, summary_in_words

        scene, presenter = self._scene, self._presenter
        is_new = not scene.sprites(SceneLayer.SUMMARY)
        area = scene.camera.over(presenter.panel_area)
        edition = presenter.edition(self._controller.view())
        room = scene.camera.beside_panel.adjusted(0, 8, 0, -8)
        card = summary_card(edition, presenter.illustrations(), area)
        scene.show(SceneLayer.SUMMARY, enlarged_in(room, *card))
        if is_new:
            announce(summary_in_words(edition), urgent=True)

    def redraw(self) -> None:
        if self._scene.sprites(SceneLayer.SUMMARY):
            self.show_summary()
        if RECAP in self._scene.sprites(SceneLayer.NOTE):
            self.show_recap(self._missed)
