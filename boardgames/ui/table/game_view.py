"""The widget that shows one game's table."""

from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from boardgames.core.i18n import _
from boardgames.ui.table.commentary import GameCommentary
from boardgames.ui.table.controller import Director
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.view import TableView


class GameView(TableView):
    def __init__(
        self,
        controller: GameSession,
        presenter: Presenter[Any],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.director = Director(controller, presenter, self.scene)
        self.serve(self.director, presenter.bar_area.top(), GameCommentary(self, self.director))
        self.director.countdown.must_wait = self._is_player_busy
        self.aimed.connect(self.director.keep_clear_of_panel)
        self.setAccessibleName(_("The table"))

    def _is_player_busy(self) -> bool:
        """They may be on their way to Undo, or unable to see what the table is about to do."""
        return bool(
            QApplication.activePopupWidget()
            or QApplication.activeModalWidget()
            or not self.isEnabled()
            or self.drag_and_drop.gripped
            or self.scene.sprites(SceneLayer.SUMMARY, SceneLayer.NOTE)
        )
