"""Sitting down at a table, and leaving it."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from boardgames.core.garbage import forget_the_game, give_memory_back

if TYPE_CHECKING:  # the shelf does not wait for the table
    from boardgames.core.match import Match
    from boardgames.ui.app.keeper import Keeper
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.table_page import TablePage
    from boardgames.ui.opening import Opening
    from boardgames.ui.table.bot_runner import BotRunner


class Seating:
    def __init__(self, window: MainWindow, keeper: Keeper, computer: BotRunner) -> None:
        self.table: TablePage | None = None
        self._window, self._keeper, self._computer = window, keeper, computer

    def sit_down(self, opening: Opening) -> None:
        assert opening.match is not None
        table = self._make(opening.match)
        self._window.turn_to(table, again=self._lay_again)
        self.table = table
        self._keeper.keep(opening.match, opening.source, intact=opening.intact)
        self._start(table)
        if opening.warning:
            self._window.notice.warn(opening.warning)

    def leave(self) -> None:
        self._window.overlays.close()
        table, self.table = self.table, None
        if table is not None:
            with closing(self._keeper):
                self._window.menu.set_at_table(False)
                table.leave(with_photo=not self._keeper.trouble)  # the disk may be stuck
            self._computer.close()  # the next game's worker starts with empty caches
            forget_the_game()
            table.destroyed.connect(lambda: QTimer.singleShot(0, give_memory_back))

    def set_speed(self) -> None:
        if self.table is not None:
            self.table.director.animator.speed = self._window.preferences.settings.speed

    def _make(self, match: Match) -> TablePage:
        """Whatever is hooked in here or in `_start` is hooked into a rebuilt table too."""
        from boardgames.ui.app.table_page import TablePage

        window, table = self._window, TablePage(match, self._computer)
        table.director.controller.changed.connect(self._keeper.autosave)
        table.director.controller.marked.connect(self._keeper.save_marks)
        table.director.controller.changed.connect(window.score_keeping.enter_if_over)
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
        """The keeper goes on with the same match, and never learns of it."""
        old = self.table
        assert old is not None
        old.director.pause()
        self.table = table = self._make(old.match)
        table.director.controller.go_on_from(old.director.controller)
        self._start(table)
        table.look_like(old)
        return table
