"""The page of a running game: its table, and the log when that is open."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QResizeEvent

from boardgames.core.match import Match
from boardgames.ui.games import PRESENTERS
from boardgames.ui.shell.log import LogModel
from boardgames.ui.shell.style import magnification
from boardgames.ui.shell.widgets import WoodenPage
from boardgames.ui.table.choice import Command
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.controller import Controller
from boardgames.ui.table.view import TableView

if TYPE_CHECKING:
    from boardgames.ui.shell.log_panel import LogPanel

_LOG_WIDTH = 330
_NARROWEST_TABLE = 1280  # below this, its text would be too small to read


class TablePage(WoodenPage):
    menu_wanted = Signal()
    new_game_wanted = Signal()
    shelf_wanted = Signal()
    review_wanted = Signal()

    def __init__(self, match: Match, computer: Computer) -> None:
        super().__init__()
        presenter = PRESENTERS[match.state.game](match.seats)
        self.match = match
        self.view = TableView(Controller(match), presenter, computer, self)
        self.director = self.view.director
        self.log = LogModel(self)
        self._shows_log = False
        self.director.told.connect(self.log.extend)
        self.director.retold.connect(self.log.restart)
        self.director.retold.connect(self._update_log)
        self.director.commanded.connect(self._obey)
        self.setFocusProxy(self.view)

    @cached_property
    def log_panel(self) -> "LogPanel":
        """Made when it is first opened."""
        from boardgames.ui.shell.log_panel import LogPanel

        return LogPanel(self.log, self.toggle_log, self)

    def undo(self) -> None:
        self.director.perform(Command.UNDO)

    def redo(self) -> None:
        self.director.perform(Command.REDO)

    def explain(self) -> None:
        self.director.perform(Command.HELP)

    def hint(self) -> None:
        self.director.perform(Command.HINT)

    def toggle_log(self) -> None:
        self._shows_log = not self._shows_log
        self.log_panel.setVisible(self._shows_log)
        self._update_log()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _update_log(self) -> None:
        if self._shows_log:
            self.log.catch_up()

    def _obey(self, command: Command) -> None:
        if command is Command.MENU:
            self.menu_wanted.emit()
        elif command is Command.LOG:
            self.toggle_log()
        elif command is Command.PLAY_AGAIN:
            self.new_game_wanted.emit()
        elif command is Command.REVIEW:
            self.review_wanted.emit()
        elif command is Command.SHELF:
            self.shelf_wanted.emit()

    def _arrange(self) -> None:
        """The table makes room for the log if it can. If not, the log lies on it."""
        width = round(_LOG_WIDTH * magnification(self.size()))
        beside = self._shows_log and self.width() - width >= _NARROWEST_TABLE
        self.view.setGeometry(self.rect().adjusted(width if beside else 0, 0, 0, 0))
        if not self._shows_log:
            return
        bar = self.director.presenter.bar_area
        floor = (
            self.height()
            if beside
            else self.view.stage.camera.fitted().to_window((0, bar.top())).y()
        )
        self.log_panel.setGeometry(QRect(8, 8, width - 8, round(floor) - 16))
