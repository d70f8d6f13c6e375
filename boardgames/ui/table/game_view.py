"""The widget in which a game is played: a table view with a controller and a screen reader."""

from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from boardgames.core.i18n import _
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.screen_reader import GameReader
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.view import TableView


class GameView(TableView):
    def __init__(
        self,
        session: GameSession,
        presenter: Presenter[Any],
        renderer: Renderer,
        parent: QWidget | None = None,
    ) -> None:
        scene = TableScene(renderer)
        controller = TableController(session, presenter, scene, self._is_covered)
        super().__init__(scene, controller, presenter.bar_area.top(), parent)
        self.controller = controller
        reader = GameReader(self, session, presenter)
        controller.prompt_changed.connect(reader.read_prompt)
        controller.log_extended.connect(reader.read_log)
        controller.log_reset.connect(reader.forget_prompt)
        self._panel = self.scene.camera.panel
        scene.camera_changed.connect(self._follow_panel)
        self.setAccessibleName(_("The table"))

    def _is_covered(self) -> bool:
        has_popup = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return bool(has_popup) or not self.isEnabled()

    def _follow_panel(self) -> None:
        before, self._panel = self._panel, self.scene.camera.panel
        if before != self._panel:
            self.controller.redraw_notes()
