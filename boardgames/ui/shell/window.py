"""The one window: it turns from the shelf to a form to a table and back."""

from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.garbage import give_memory_back
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.games import BOXES
from boardgames.storage.shelf import sum_up_newest
from boardgames.ui.opening import Opening
from boardgames.ui.paint.fonts import Face, font
from boardgames.ui.paint.large_art import large_art
from boardgames.ui.shell.filing import Filing
from boardgames.ui.shell.keeper import Keeper
from boardgames.ui.shell.menu_entries import make_menu
from boardgames.ui.shell.mishaps import Mishap, only_logged
from boardgames.ui.shell.notice import Notice
from boardgames.ui.shell.overlays import Overlays
from boardgames.ui.shell.preferences import Preferences
from boardgames.ui.shell.preloader import Preloader
from boardgames.ui.shell.progress import ProgressSign
from boardgames.ui.shell.reviewing import Reviewing
from boardgames.ui.shell.set_ups import SetUps
from boardgames.ui.table.computer import Computer
from boardgames.ui.widgets.style import magnification, style_sheet

if TYPE_CHECKING:  # no page waits for the others
    from boardgames.ui.shell.settings_sheet import SettingsSheet
    from boardgames.ui.shell.shelf import Shelf
    from boardgames.ui.shell.table_page import TablePage

_USUAL_SIZE = QSize(1280, 720)
_SMALLEST_SIZE = QSize(960, 600)


class MainWindow(QMainWindow):
    def __init__(self, *, on_shelf: bool = True) -> None:
        """Unless it is `on_shelf`, it is blank until it is given a game."""
        super().__init__()
        self.table: TablePage | None = None
        self._computer = Computer(self)
        self._keeper = Keeper(self)
        self._preloader = Preloader(self)
        self._is_on_shelf = False
        self._must_close = False
        self._scale = 0.0
        self._set_ups = SetUps(self)
        self.setFont(font(Face.BODY, 18))
        self.setMinimumSize(_SMALLEST_SIZE)
        roomy = _USUAL_SIZE.scaled(
            self.screen().availableSize() * 0.9, Qt.AspectRatioMode.KeepAspectRatio
        )
        self.resize(roomy.expandedTo(_USUAL_SIZE))
        self._restyle()  # before there are widgets, or each would be styled twice
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self.progress = ProgressSign(self, self._is_painting)
        self.notice = Notice(self)
        self.overlays = Overlays(self, self._pages)
        self.reviewing = Reviewing(self)
        self.filing = Filing(self._keeper, self.notice)
        if on_shelf:
            self._turn_to_shelf()
        self.preferences = Preferences(self.notice, self)
        self.preferences.changed.connect(self._set_speed)
        self.menu = make_menu(self)
        self._computer.troubled.connect(self.notice.warn)
        self._keeper.writing.connect(self._computer.hold)
        large_art().busy_changed.connect(self.progress.hide_if_done)

    @cached_property
    def shelf(self) -> "Shelf":
        from boardgames.ui.shell.shelf import Shelf

        shelf = Shelf(may_read=lambda: self._preloader.is_over)
        shelf.painted.connect(self.progress.watch)
        shelf.game_chosen.connect(self.show_form)
        shelf.save_chosen.connect(self.open)
        shelf.review_wanted.connect(self.review)
        shelf.removal_wanted.connect(self.filing.remove)
        shelf.removal_wanted.connect(shelf.refresh)
        shelf.open_wanted.connect(self.ask_to_open)
        shelf.settings_wanted.connect(self.show_settings)
        shelf.cards_wanted.connect(self.browse_cards)
        shelf.menu_wanted.connect(lambda: self.menu.open())
        return shelf

    @cached_property
    def settings_sheet(self) -> "SettingsSheet":
        from boardgames.ui.shell.settings_sheet import SettingsSheet

        return SettingsSheet(self.preferences, self._pages)

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    def greet(self, opening: Opening) -> None:
        """Show what the app was started on. It keeps the warnings that are up."""
        warnings = [self.notice.text, opening.warning]
        if opening.match is None:
            self.shelf.painted.connect(self._preloader.start_soon)
            self._preloader.finished.connect(self.shelf.saved.read_on)
        else:
            self._sit_down(opening)
        if any(warnings):
            self.notice.warn("\n".join(filter(None, warnings)))

    def show_shelf(self) -> None:
        if self._may_turn():
            self._turn_to_shelf()

    def show_settings(self) -> None:
        self.settings_sheet.open()

    def show_form(self, game: str) -> None:
        if self._may_turn():
            self._turn_to(self._set_ups.form(game), _("Boardgames"))
            self._preloader.expect(game)
            self._computer.warm_up()

    def begin(self, match: Match) -> None:
        self._sit_down(Opening(match))

    def open(self, path: Path) -> None:
        if self._may_turn():
            try:
                self._sit_down(Opening.of_file(path))
            except BadInput as error:
                self.notice.warn(str(error))
                if self._is_on_shelf:  # it may have been waiting for the preloader
                    self.shelf.saved.read_on()

    def review(self, path: Path | None = None) -> None:
        """A saved game, or else the one on the table."""
        self._preloader.stop()
        self.reviewing.open(path)
        if self._is_on_shelf:  # it may have been waiting for the preloader
            self.shelf.saved.read_on()

    def browse_cards(self) -> None:
        from boardgames.ui.cards.browser import CardBrowser

        if not isinstance(self.page, CardBrowser):
            self._preloader.stop()
            browser = CardBrowser()
            browser.left.connect(self.overlays.go_back)
            self.overlays.lay(browser)
            if self._is_on_shelf:  # it may have been waiting for the preloader
                self.shelf.saved.read_on()

    def play_on(self, match: Match) -> None:
        if self._may_turn():
            self.begin(match)

    def recover(self, mishap: Mishap) -> None:
        """After an unforeseen exception. Only a new fault reopens the game, so none can loop."""
        if self.table is None:
            if self.page is None:
                self._fall_back(None)
            if mishap.is_new:
                self.notice.add(mishap.words())
        elif (rescued := self._keeper.rescue()) is not None:
            self._fall_back(rescued if mishap.is_new else None)
            self.notice.add(mishap.words(_("Your game is saved in {file}").format(file=rescued)))
        elif mishap.is_new:
            self.notice.warn(mishap.words(_("Your game could not be saved. Try “Save as…”.")))

    def ask_for_new_game(self) -> None:
        self.show_form(self._set_ups.last_game())

    def ask_to_open(self) -> None:
        self.filing.ask_to_open(self.open)

    def force_close(self) -> None:
        """For a signal, which takes no refusal."""
        self._must_close = True
        self.close()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle()
        self.notice.place()
        self.progress.place()
        if self.table is None:
            self._preloader.draw_backdrops()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._must_close:
            self._keeper.rescue_unattended()
        elif not self._keeper.may_leave():
            event.ignore()
            return
        with ExitStack() as steps:  # from the last to the first, even if one fails
            if self.table is not None and not self._keeper.trouble:  # the disk may be stuck
                steps.callback(sum_up_newest)
            steps.callback(self._computer.close)
            steps.callback(self._leave_table)
            steps.callback(self._preloader.stop)

    def _may_turn(self) -> bool:
        self._preloader.stop()
        return self._keeper.may_leave()

    def _sit_down(self, opening: Opening) -> None:
        from boardgames.ui.shell.table_page import TablePage

        match = opening.match
        assert match is not None
        table = TablePage(match, self._computer)
        self._turn_to(table, _("{game} – Boardgames").format(game=BOXES[match.state.game].title))
        self.table = table
        self.menu.set_at_table(True)
        self._keeper.keep(match, opening.source, intact=opening.intact)
        table.director.controller.changed.connect(self._keeper.autosave)
        table.director.controller.marked.connect(self._keeper.save_marks)
        table.menu_wanted.connect(self.menu.open)
        table.new_game_wanted.connect(self.ask_for_new_game)
        table.review_wanted.connect(self.review)
        table.shelf_wanted.connect(self.show_shelf)
        self._set_speed()
        table.director.start()
        self.progress.watch()
        if opening.warning:
            self.notice.warn(opening.warning)

    def _fall_back(self, save: Path | None) -> None:
        """To a fresh table from `save`, or else to the shelf. The old table may be past help."""
        named = self._keeper.named
        with only_logged():
            self._leave_table()
        if save is not None:
            with only_logged():
                self._sit_down(Opening.of_file(save))
                self._keeper.named = named
                return
            with only_logged():
                self._leave_table()
        with only_logged():
            self.show_shelf()

    def _turn_to_shelf(self) -> None:
        self._turn_to(self.shelf, _("Boardgames"))
        self._is_on_shelf = True
        self.shelf.refresh()

    def _turn_to(self, page: QWidget, title: str) -> None:
        self._leave_table()
        old = None if self._is_on_shelf else self.page
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._is_on_shelf = False
        if old is not None:
            self._pages.removeWidget(old)
            old.deleteLater()
        self.setWindowTitle(title)
        self.notice.clear()
        page.setFocus()

    def _leave_table(self) -> None:
        self.overlays.close()
        table, self.table = self.table, None
        if table is not None:
            with closing(self._keeper):
                self.menu.set_at_table(False)
                table.leave(with_photo=not self._keeper.trouble)  # the disk may be stuck
            self._computer.close()  # the next game's worker starts with empty caches
            table.destroyed.connect(lambda: QTimer.singleShot(0, give_memory_back))

    def _is_painting(self) -> bool:
        return large_art().busy if self.table is None else not self.table.view.stage.is_sharp

    def _restyle(self) -> None:
        if (scale := magnification(self.size())) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale))

    def _set_speed(self) -> None:
        if self.table is not None:
            self.table.director.projector.speed = self.preferences.settings.speed
