"""The one window: it turns from the shelf to a form to a table and back."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.games import GAMES
from boardgames.storage.save_index import sum_up_newest
from boardgames.ui.app.filing import Filing
from boardgames.ui.app.menu_entries import make_menu
from boardgames.ui.app.mishaps import Mishap
from boardgames.ui.app.notices import Notice, ProgressSign
from boardgames.ui.app.overlays import Overlays
from boardgames.ui.app.page_stack import Pages
from boardgames.ui.app.recovery import recover
from boardgames.ui.app.reviewing import Reviewing
from boardgames.ui.app.score_keeping import ScoreKeeping
from boardgames.ui.app.seating import Seating
from boardgames.ui.app.set_ups import SetUps
from boardgames.ui.app.settings import Preferences
from boardgames.ui.opening import Opening
from boardgames.ui.render.large_art import large_art
from boardgames.ui.render.text import Face, font
from boardgames.ui.render.wood import expect_wood
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.session import GameSession
from boardgames.ui.widgets.style import SMALLEST_WINDOW, USUAL_WINDOW, magnification, style_sheet

if TYPE_CHECKING:  # no page waits for the others
    from boardgames.ui.app.settings import SettingsSheet
    from boardgames.ui.app.shelf import Shelf
    from boardgames.ui.app.table_page import TablePage


class MainWindow(QMainWindow):
    def __init__(self, *, on_shelf: bool = True) -> None:
        """Unless it is `on_shelf`, it is blank until it is given a game."""
        super().__init__()
        self.preferences = Preferences(self)
        self._computer = BotRunner(self)
        self._must_close = False
        self._scale = 0.0
        self._set_ups = SetUps(self)
        self.seating = Seating(self, self._computer)
        self.setMinimumSize(SMALLEST_WINDOW)
        room: QSize = self.screen().availableSize() * 0.9
        roomy = USUAL_WINDOW.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        self.resize(roomy.expandedTo(USUAL_WINDOW))
        expect_wood(self)
        self.setFont(font(Face.BODY, 18))
        self.restyle()  # before there are widgets, or each would be styled twice
        self._pages = Pages()
        self.setCentralWidget(self._pages)
        self.progress = ProgressSign(self, self._is_painting)
        self.notice = Notice(self)
        self.overlays = Overlays(self, self._pages)
        self.reviewing = Reviewing(self)
        self.score_keeping = ScoreKeeping(self)
        self.filing = Filing(self.seating, self.notice)
        if on_shelf:
            self.turn_to(self._fresh_shelf(), again=self._fresh_shelf)
        for news in self.preferences.news:
            self.notice.add(news)
        self.preferences.troubled.connect(self.notice.warn)
        self.preferences.changed.connect(self.seating.set_speed)
        self.preferences.outdated.connect(self.rebuild)
        self.menu = make_menu(self)
        self._computer.warning.connect(self.notice.warn)
        large_art().busy_changed.connect(self.progress.hide_if_done)

    @cached_property
    def shelf(self) -> "Shelf":
        from boardgames.ui.app.shelving import make_shelf

        self._pages.kept = shelf = make_shelf(self)
        return shelf

    @cached_property
    def settings_sheet(self) -> "SettingsSheet":
        from boardgames.ui.app.settings import SettingsSheet

        return SettingsSheet(self.preferences, self._pages)

    @property
    def table(self) -> "TablePage | None":
        return self.seating.table

    @property
    def session(self) -> GameSession | None:
        return self.table.session if self.table else None

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    def greet(self, opening: Opening) -> None:
        """Show what the app was started on. It keeps the warnings that are up."""
        warnings = [self.notice.text, opening.warning]
        if opening.match is not None:
            self.seating.sit_down(opening)
        if any(warnings):
            self.notice.warn("\n".join(filter(None, warnings)))

    def show_shelf(self) -> None:
        if self.may_turn():
            self.turn_to(self.shelf, again=self._fresh_shelf)
            self.shelf.refresh()
            self.shelf.setFocus()  # it may have got its first game

    def show_settings(self) -> None:
        self.settings_sheet.open()

    def show_form(self, game: str) -> None:
        if self.may_turn():
            self.turn_to(self._set_ups.form(game), again=partial(self._set_ups.form, game))
            self._computer.warm_up()

    def begin(self, match: Match) -> None:
        self.seating.sit_down(Opening(match))

    def begin_lesson(self, game: str) -> None:
        if self.may_turn():
            from boardgames.lessons.lesson import lesson_for

            self.begin(lesson_for(game).begin())

    def open(self, path: Path) -> None:
        try:
            if self.may_turn():
                self.seating.sit_down(Opening.of_file(path))
        except BadInput as error:
            self.notice.warn(str(error))

    def review(self, path: Path | None = None) -> None:
        """A saved game, or else the one on the table."""
        self.reviewing.open(path)

    def step_through(self, path: Path | None = None) -> None:
        """A saved game, or else the one on the table."""
        self.reviewing.open_timeline(path)

    def browse_cards(self) -> None:
        from boardgames.ui.app.consulting import open_cards

        open_cards(self)

    def show_statistics(self) -> None:
        if self.session is not None:
            self.session.flush()  # so that a game that has just ended has its save
        self.score_keeping.open()

    def show_rules(self) -> None:
        from boardgames.ui.app.consulting import open_rules

        open_rules(self, self._set_ups.game_in_mind())

    def list_keys(self) -> None:
        from boardgames.ui.app.consulting import open_keys

        open_keys(self)

    def play_on(self, match: Match) -> None:
        if self.may_turn():
            self.begin(match)

    def repeat_deal(self) -> None:
        """Of the game on the table. It needs no form, and no pack."""
        from boardgames.core.match import same_deal

        if self.table is not None:
            self.play_on(same_deal(self.table.match))

    def recover(self, mishap: Mishap) -> None:
        recover(self, mishap)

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

    def may_turn(self) -> bool:
        return self.session is None or self.session.may_leave()

    def turn_to(self, page: QWidget, *, again: Callable[[], QWidget]) -> None:
        """`again` builds the page anew after a change of language or scale."""
        self.seating.leave()
        self._pages.turn_to(page, again)
        self.entitle()
        self.notice.clear()

    def entitle(self) -> None:
        if self.table is None:
            self.setWindowTitle(_("Boardgames"))
        else:
            game = GAMES[self.table.match.state.game].title
            self.setWindowTitle(_("{game} – Boardgames").format(game=game))

    def rebuild(self) -> None:
        from boardgames.ui.app.rebuilding import rebuild

        rebuild(self, self._pages)

    def restyle(self) -> None:
        if (scale := magnification(self.size())) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.restyle()
        self.notice.place()
        self.progress.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        session = self.session
        if session is not None and self._must_close:
            session.rescue_unattended()
        elif session is not None and not session.may_leave():
            event.ignore()
            return
        with ExitStack() as steps:  # from the last to the first, even if one fails
            if session is not None and not session.save_error:  # the disk may be stuck
                steps.callback(sum_up_newest)
            steps.callback(self.score_keeping.flush)
            steps.callback(self._computer.close)
            steps.callback(self.seating.leave)

    def _fresh_shelf(self) -> "Shelf":
        self.shelf.refresh()
        return self.shelf

    def _is_painting(self) -> bool:
        return large_art().busy if self.table is None else not self.table.view.scene.is_sharp
