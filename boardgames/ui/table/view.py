"""The widget that shows one game's table."""

from typing import Any

from PySide6.QtWidgets import QWidget

from boardgames.core.i18n import _
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.controller import Controller
from boardgames.ui.table.director import Director
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.stage_view import StageView


class TableView(StageView):
    def __init__(
        self,
        controller: Controller,
        presenter: Presenter[Any],
        computer: Computer | None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.director = Director(controller, presenter, self.stage, computer)
        self.serve(self.director, presenter.bar_area.top())
        self.setAccessibleName(_("The table"))
