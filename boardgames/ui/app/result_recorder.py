"""Recording the results of finished games, and the progress in challenges and puzzles."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.match import Match
from boardgames.core.scenario import Kind
from boardgames.scenarios.judging import judge
from boardgames.storage.files import in_background
from boardgames.storage.results import Results, ResultStore
from boardgames.storage.save_index import SavedGame, Summary
from boardgames.ui.app.saved_games import SavedGamesModel
from boardgames.ui.pages.statistics import StatisticsPage

if TYPE_CHECKING:
    from boardgames.storage.progress import Progress, ProgressStore

_WRITE_TIMEOUT = 2.0


def store_for(summary: Summary, warn: Callable[[str], None]) -> "ResultStore | ProgressStore":
    """Return the store that records what has come of a game."""
    if summary.scenario is None:
        return ResultStore(warn)
    from boardgames.storage.progress import ProgressStore  # This would slow down every start.

    return ProgressStore(warn)


def _is_helped_puzzle(match: Match) -> bool:
    return match.hinted and match.scenario is not None and match.scenario.kind is Kind.PUZZLE


class ResultRecorder(QObject):
    """Records a game as it ends. If that fails, the result is recorded later from the save."""

    warning = Signal(str)
    _store_warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._write: Future[object] | None = None
        self._store_warned.connect(self.warning, Qt.ConnectionType.QueuedConnection)

    def record(self, match: Match) -> None:
        """Record a match in the background, if it is over or is a puzzle that had help."""
        if match.is_over or _is_helped_puzzle(match):
            self.flush()
            summary = Summary.of(match)
            store = store_for(summary, self._warn)
            self._write = in_background(partial(store.record, [(summary, time.time())]))

    def record_help(self, match: Match) -> None:
        """Record only that a puzzle had help, as the match may be somebody else's."""
        if _is_helped_puzzle(match) and not judge(match).is_solved:
            self.record(match)

    def progress(self, saves: Sequence[SavedGame]) -> "Progress":
        """Return the progress, after recording what a kill may have left only in these saves."""
        from boardgames.storage.progress import ProgressStore  # This would slow down every start.

        self.flush()
        return ProgressStore(self._warn).record((s.summary, s.changed) for s in saves if s.summary)

    def flush(self) -> None:
        """Wait for the write that is running, and raise any exception that it had."""
        write, self._write = self._write, None
        if write is not None and wait([write], _WRITE_TIMEOUT).done:
            write.result()

    def keep_filled(self, page: StatisticsPage) -> None:
        """Show all results on a page, and record those of the finished saves as they are read."""
        saves, store = SavedGamesModel(page), ResultStore(self._warn)

        def show(results: Results) -> None:
            # Of several copies of a game, the newest finished one comes last and so is taken.
            copies = sorted(saves.games, key=lambda save: (save.is_over, save.changed))
            files = {save.summary.key: save.path for save in copies if save.summary}
            page.fill(results, files, is_complete=all(save.is_read for save in copies))

        def fill() -> None:
            show(store.record([(s.summary, s.changed) for s in saves.games if s.summary]))

        def strike(key: str, struck: bool) -> None:
            if key in (results := store.strike(key, struck=struck)):
                show(results)
            else:  # The file has not taken this result, so it is known only from its save.
                fill()

        saves.refresh()
        saves.all_read.connect(fill)
        page.left.connect(saves.pause_reading)
        page.games.strike_wanted.connect(strike)
        fill()

    def _warn(self, warning: str) -> None:
        with suppress(RuntimeError):  # A write that has timed out may outlast the window.
            self._store_warned.emit(warning)
