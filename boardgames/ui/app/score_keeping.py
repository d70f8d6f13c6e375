"""Enters finished games in the score book, and opens it over whatever page is open."""

from __future__ import annotations

import time
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.storage.save_index import SavedGame, Summary, read

if TYPE_CHECKING:  # neither the shelf nor a table waits for the score book
    from boardgames.storage.results import Results, ScoreBook
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.app.saved_games import SavedGamesModel
    from boardgames.ui.pages.statistics import StatisticsPage

_PATIENCE = 2.0


class ScoreKeeping(QObject):
    """What is missed at a game's end is made up for from its save, for as long as that is there."""

    _told = Signal(str)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.page: StatisticsPage | None = None
        self._window = window
        self._saved: SavedGamesModel | None = None
        self._entering: Future[Results] | None = None
        self._told.connect(self._warn, Qt.ConnectionType.QueuedConnection)

    def enter_if_over(self) -> None:
        """The game on the table, in the background."""
        from boardgames.storage.files import Writer

        if (table := self._window.table) is not None and table.match.state.is_over:
            self.flush()
            ended = [(Summary.of(table.match), time.time())]
            with closing(Writer()) as writer:
                self._entering = writer.submit(partial(self._book().enter, ended))

    def enter_save(self, path: Path) -> None:
        """One of the shelf's, before it is removed."""
        for game in self._window.shelf.saved.games:
            if game.path == path and (game.is_over or not game.is_read):
                self._book().enter(_endings([game if game.is_read else read(game)]))
                return

    def flush(self) -> None:
        entering, self._entering = self._entering, None
        if entering is not None and wait([entering], _PATIENCE).done:
            entering.result()  # a fault in the thread is a fault of the app

    def open(self) -> None:
        from boardgames.ui.app.saved_games import SavedGamesModel
        from boardgames.ui.pages.statistics import StatisticsPage, StatisticsState

        window = self._window
        if window.overlays.return_to(StatisticsPage):
            return
        self.flush()
        page = StatisticsPage(StatisticsState())
        page.left.connect(window.overlays.go_back)
        page.new_game_wanted.connect(window.show_form)
        page.open_wanted.connect(window.open)
        page.review_wanted.connect(window.review)
        page.strike_wanted.connect(self._strike)
        saved = SavedGamesModel(lambda: True, page)
        saved.refresh()
        saved.all_read.connect(self._catch_up)
        self.page, self._saved = page, saved
        window.overlays.lay(page, self._put_away, again=self.open)
        self._catch_up()
        page.setFocus()

    def _catch_up(self) -> None:
        if self._saved is not None:
            self._show(self._book().enter(_endings(self._saved.games)))

    def _strike(self, key: str, struck: bool) -> None:
        results = self._book().strike(key, struck=struck)
        if key in results:
            self._show(results)
        else:  # the file has not taken it, and only its save tells of it
            self._catch_up()

    def _show(self, results: Results) -> None:
        if self.page is not None and self._saved is not None:
            games = self._saved.games
            # Of several copies of a game, the newest that is finished comes last, and so is taken.
            copies = sorted(games, key=lambda game: (game.is_over, game.changed))
            files = {game.summary.key: game.path for game in copies if game.summary}
            self.page.fill(results, files, is_complete=all(game.is_read for game in games))

    def _put_away(self) -> None:
        if self._saved is not None:
            self._saved.pause_reading()
        self.page = self._saved = None

    def _book(self) -> ScoreBook:
        from boardgames.storage.results import ScoreBook

        return ScoreBook(self._tell)

    def _tell(self, news: str) -> None:
        with suppress(RuntimeError):  # an overdue write may outlast the window
            self._told.emit(news)

    def _warn(self, news: str) -> None:
        if news not in self._window.notice.text:
            self._window.notice.add(news)


def _endings(games: list[SavedGame]) -> list[tuple[Summary, float]]:
    return [(game.summary, game.changed) for game in games if game.summary]
