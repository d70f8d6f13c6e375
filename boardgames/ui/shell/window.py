"""The one window: it turns from the shelf to a form to a table, and opens and saves files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.games import GAMES, find_game
from boardgames.storage.files import explained
from boardgames.storage.saves import history_lost_notice, open_save
from boardgames.storage.settings import Speed, load_settings, save_settings
from boardgames.ui.games import PRESENTERS
from boardgames.ui.paint.fonts import Face, font
from boardgames.ui.shell import file_dialogs
from boardgames.ui.shell.game_options import Options
from boardgames.ui.shell.keeper import Keeper
from boardgames.ui.shell.menu import MainMenu, Shortcut
from boardgames.ui.shell.new_game import NewGameForm
from boardgames.ui.shell.notice import Notice
from boardgames.ui.shell.shelf import Shelf
from boardgames.ui.shell.style import magnification, style_sheet
from boardgames.ui.shell.table_page import TablePage
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.choice import Command
from boardgames.ui.table.computer import Computer
from boardgames.ui.table.stage import draw_ahead

_USUAL_SIZE = QSize(1280, 720)
_SMALLEST_SIZE = QSize(960, 600)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.table: TablePage | None = None
        self._settings = load_settings()
        self._computer = Computer(self)
        self._keeper = Keeper(self)
        self._scale = 0.0
        self._last_options: dict[str, Options] = {}
        self.setFont(font(Face.BODY, 18))
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self.shelf = Shelf()
        self._pages.addWidget(self.shelf)
        self.notice = Notice(self)
        self.menu = self._make_menu()

        self._keeper.troubled.connect(self.notice.warn)
        self.shelf.game_chosen.connect(self.show_form)
        self.shelf.save_chosen.connect(self.open)
        self.shelf.removal_wanted.connect(self._remove)
        self.shelf.open_wanted.connect(self._ask_to_open)
        self.shelf.menu_wanted.connect(self.menu.open)
        self.setMinimumSize(_SMALLEST_SIZE)
        roomy = _USUAL_SIZE.scaled(
            self.screen().availableSize() * 0.9, Qt.AspectRatioMode.KeepAspectRatio
        )
        self.resize(roomy.expandedTo(_USUAL_SIZE))
        self.show_shelf()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.shelf

    def show_shelf(self) -> None:
        if self._keeper.may_leave():
            self._turn_to(self.shelf, _("Boardgames"))
            self.shelf.refresh()

    def show_form(self, game: str) -> None:
        """The form starts from the game just played, if it was the same one."""
        if not self._keeper.may_leave():
            return
        form = NewGameForm(find_game(game))
        form.options.fill(self._last_options.get(game, {}))
        recent = [self.table.match] if self.table else [g.match for g in self.shelf.saved.games]
        if last := next((match for match in recent if match and match.state.game == game), None):
            form.fill(last.seats, last.state.rules, free_undo=last.free_undo)
        form.options.settled.connect(partial(self._last_options.__setitem__, game))
        form.started.connect(self.begin)
        form.failed.connect(self.notice.warn)
        form.cancelled.connect(self.show_shelf)
        self._turn_to(form, _("Boardgames"))
        self._computer.warm_up()

    def begin(self, match: Match) -> None:
        self._sit_down(match, None)

    def open(self, path: Path) -> None:
        if not self._keeper.may_leave():
            return
        try:
            loaded = open_save(path)
            self._sit_down(loaded.match, path, intact=not loaded.history_lost)
        except BadInput as error:
            self.notice.warn(str(error))
            return
        if loaded.history_lost:
            self.notice.warn(history_lost_notice(path))

    def save_to(self, path: Path) -> None:
        try:
            self._keeper.save_to(path)
        except BadInput as error:
            self.notice.warn(str(error))
        else:
            self.notice.confirm(_("Saved as {file}.").format(file=path.name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (scale := magnification(self.size())) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale))
        self.notice.place()
        if self.table is None:
            for presenter in PRESENTERS.values():
                draw_ahead(
                    presenter.backdrop(), Camera(self.size().toSizeF()), self.devicePixelRatioF()
                )

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self._keeper.may_leave():
            event.ignore()
            return
        self._leave_table()
        self._computer.close()
        self._keeper.close()

    def _sit_down(self, match: Match, source: Path | None, *, intact: bool = True) -> None:
        table = TablePage(match, self._computer)
        title = _("{game} – Boardgames").format(game=find_game(match.state.game).title)
        self._turn_to(table, title)
        self.table = table
        self.menu.set_at_table(True)
        self._keeper.keep(match, source, intact=intact)
        table.director.controller.changed.connect(self._keeper.autosave)
        table.director.commanded.connect(self._obey)
        table.director.projector.speed = self._settings.speed
        table.director.start()

    def _turn_to(self, page: QWidget, title: str) -> None:
        self._leave_table()
        old = self.page
        if page is not self.shelf:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        if old not in (self.shelf, page):
            self._pages.removeWidget(old)
            old.deleteLater()
        self.setWindowTitle(title)
        self.notice.hide()
        page.setFocus()

    def _leave_table(self) -> None:
        if self.table is not None:
            self.table.director.stop()
        self.table = None
        self.menu.set_at_table(False)

    def _make_menu(self) -> MainMenu:
        menu, keys = MainMenu(self), QKeySequence.StandardKey

        def at_table(text: str, do: Callable[[TablePage], object], *shortcuts: Shortcut) -> None:
            menu.add(text, lambda: self.table and do(self.table), *shortcuts, at_table=True)

        menu.add(_("New game…"), self._ask_for_new_game, keys.New)
        menu.add(_("Open…"), self._ask_to_open, keys.Open)
        menu.add(_("Save"), self._save, keys.Save, at_table=True)
        menu.add(_("Save as…"), self._ask_to_save, "Ctrl+Shift+S", at_table=True)
        menu.addSeparator()
        at_table(_("Undo"), lambda table: table.director.perform(Command.UNDO), keys.Undo)
        at_table(
            _("Redo"), lambda table: table.director.perform(Command.REDO), "Ctrl+Shift+Z", "Ctrl+Y"
        )
        menu.addSeparator()
        at_table(_("How to play"), lambda table: table.director.perform(Command.HELP), "F1")
        at_table(_("Log"), TablePage.toggle_log, "Ctrl+L")
        at_table(_("Zoom in"), lambda table: table.view.zoom(1), keys.ZoomIn, "Ctrl+=")
        at_table(_("Zoom out"), lambda table: table.view.zoom(-1), keys.ZoomOut)
        at_table(_("Fit the table"), lambda table: table.view.fit(), "F", "Ctrl+0")
        menu.add(_("Full screen"), self._toggle_full_screen, "F11", keys.FullScreen)
        menu.add_speeds(self._settings.speed)
        menu.addSeparator()
        menu.add(_("Back to the shelf"), self.show_shelf, "Ctrl+W", at_table=True)
        menu.add(_("Quit"), self._quit, "Ctrl+Q")
        menu.speed_chosen.connect(self._set_speed)
        QShortcut(QKeySequence("F10"), self).activated.connect(menu.open)
        return menu

    def _obey(self, command: Command) -> None:
        if command is Command.MENU:
            self.menu.open()
        elif command is Command.LOG and self.table is not None:
            self.table.toggle_log()
        elif command is Command.PLAY_AGAIN:
            self._ask_for_new_game()
        elif command is Command.SHELF:
            self.show_shelf()

    def _ask_for_new_game(self) -> None:
        """Of the game that was played last."""
        saved = (game.match for game in self.shelf.saved.games)
        recent = self.table.match if self.table else next(filter(None, saved), None)
        self.show_form(recent.state.game if recent else next(iter(GAMES)))

    def _ask_to_open(self) -> None:
        file_dialogs.ask_to_open(self, self._keeper.file, self.open)

    def _ask_to_save(self) -> None:
        keeper = self._keeper
        file_dialogs.ask_to_save(self, keeper.file, keeper.suggested_name(), self.save_to)

    def _quit(self) -> None:
        if self._keeper.may_leave():
            self.close()

    def _save(self) -> None:
        if self._keeper.file is None:
            self._ask_to_save()
        else:
            self.save_to(self._keeper.file)

    def _remove(self, path: Path) -> None:
        try:
            with explained(_("Cannot remove {file}: {cause}."), path):
                path.unlink(missing_ok=True)
        except BadInput as error:
            self.notice.warn(str(error))
        self.shelf.refresh()

    def _set_speed(self, speed: Speed) -> None:
        self._settings.speed = Speed(speed)
        if self.table is not None:
            self.table.director.projector.speed = self._settings.speed
        try:
            save_settings(self._settings)
        except BadInput as error:
            self.notice.warn(str(error))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
