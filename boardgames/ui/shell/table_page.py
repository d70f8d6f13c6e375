"""The page of a running game: its table, and the log when that is open."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QImage, QPainter, QResizeEvent

from boardgames.core.match import Match
from boardgames.storage.summary import Summary
from boardgames.ui.games import PRESENTERS
from boardgames.ui.paint.wood import paint_wood
from boardgames.ui.shell import photos
from boardgames.ui.shell.log import LogModel
from boardgames.ui.shell.mishaps import only_logged
from boardgames.ui.table.choice import Command
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.controller import Controller
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage import Sheet
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import WoodenPage
from boardgames.ui.widgets.style import magnification

if TYPE_CHECKING:
    from boardgames.ui.shell.log_panel import LogPanel

_LOG_WIDTHS = 240, 330
_ROOMY_TABLE = 1280  # below this, the log is as narrow as it can be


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

    def leave(self, *, with_photo: bool) -> None:
        """A table that is still being painted gets no photo, as that would mean waiting."""
        is_painted = self.view.stage.is_sharp
        self.director.stop()
        if with_photo and is_painted:
            with only_logged():
                photos.keep(Summary.of(self.match).position, self._photo())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _photo(self) -> QImage:
        """Of the whole table after the last move, showing only what the log's reader may see."""
        stage, controller = self.view.stage, self.director.controller
        view = self.match.state.view(controller.log_reader)
        sprites = self.director.presenter.lay_out(view, controller.host)
        for sheet in Sheet:
            stage.show(sheet, sprites if sheet is Sheet.TABLE else [])
        stage.sharpen()
        camera = stage.camera
        table = QRectF(camera.to_window((0, 0)), TABLE.size() * camera.scale)
        photo = QImage((TABLE.size() * camera.fitted().scale).toSize(), QImage.Format.Format_RGB32)
        with QPainter(photo) as painter:
            paint_wood(painter, self)
            stage.render(painter, QRectF(photo.rect()), table)
        return photo

    def _update_log(self) -> None:
        if self._shows_log:
            self.log.catch_up()

    def _obey(self, command: Command) -> None:
        if command is Command.MENU:
            self.menu_wanted.emit()
        elif command is Command.LOG or (command is Command.CANCEL and self._shows_log):
            self.toggle_log()
        elif command is Command.PLAY_AGAIN:
            self.new_game_wanted.emit()
        elif command is Command.REVIEW:
            self.review_wanted.emit()
        elif command is Command.SHELF:
            self.shelf_wanted.emit()

    def _arrange(self) -> None:
        """The table makes room for the log, so that every piece stays within reach."""
        narrowest, widest = (round(w * magnification(self.window().size())) for w in _LOG_WIDTHS)
        width = min(max(self.width() - _ROOMY_TABLE, narrowest), widest) if self._shows_log else 0
        self.view.setGeometry(self.rect().adjusted(width, 0, 0, 0))
        if self._shows_log:
            self.log_panel.setGeometry(QRect(8, 8, width - 8, self.height() - 16))
