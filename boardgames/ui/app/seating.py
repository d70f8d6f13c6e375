"""Sitting down at a table, and leaving it."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.ui.table.session import GameSession

if TYPE_CHECKING:  # the shelf does not wait for the table
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.table_page import TablePage
    from boardgames.ui.opening import Opening
    from boardgames.ui.table.bot_runner import BotRunner


class Seating:
    def __init__(self, window: MainWindow, computer: BotRunner) -> None:
        self.table: TablePage | None = None
        self._window, self._computer = window, computer
        self.last_file: Path | None = None

    def sit_down(self, opening: Opening) -> None:
        assert opening.match is not None
        window = self._window
        session = GameSession(opening.match, window, bots=self._computer)
        session.changed.connect(window.score_keeping.enter_if_over)
        session.warning.connect(window.notice.warn)
        session.saving_failed.connect(window.notice.stand)
        session.saving_resumed.connect(window.notice.lift)
        table = self._make(session)
        self._window.turn_to(table, again=self._lay_again)
        self.table = table
        session.start_saving(opening.source, intact=opening.intact)
        self._start(table)
        if opening.warning:
            self._window.notice.warn(opening.warning)

    def leave(self) -> None:
        self._window.overlays.close()
        table, self.table = self.table, None
        if table is not None:
            with closing(table.session):
                self._window.menu.set_at_table(False)
                table.leave(with_photo=not table.session.save_error)  # the disk may be stuck
            self.last_file = table.session.file or self.last_file
            table.session.deleteLater()

    def set_speed(self) -> None:
        if self.table is not None:
            self.table.director.animator.speed = self._window.preferences.settings.speed

    def _make(self, session: GameSession) -> TablePage:
        """Whatever is hooked in here or in `_start` is hooked into a rebuilt table too."""
        from boardgames.ui.app.table_page import TablePage

        window, table = self._window, TablePage(session)
        table.menu_wanted.connect(window.menu.open)
        table.new_game_wanted.connect(window.ask_for_new_game)
        table.rules_wanted.connect(window.show_rules)
        table.review_wanted.connect(window.review)
        table.timeline_wanted.connect(window.step_through)
        table.same_deal_wanted.connect(window.repeat_deal)
        table.shelf_wanted.connect(window.show_shelf)
        table.lesson_wanted.connect(window.begin_lesson)
        return table

    def _start(self, table: TablePage) -> None:
        self._window.menu.set_at_table(True)
        self._window.entitle()
        self.set_speed()
        table.director.start()
        self._window.progress.watch()

    def _lay_again(self) -> TablePage:
        """Rebuild the table's widgets. The session and its autosave carry on."""
        old = self.table
        assert old is not None
        old.director.pause()
        self.table = table = self._make(old.session)
        self._start(table)
        table.look_like(old)
        return table
