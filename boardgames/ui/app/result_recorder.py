"""Recording the results of finished games."""

import time
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.match import Match
from boardgames.storage.files import in_background
from boardgames.storage.results import Results, ResultStore
from boardgames.storage.save_index import SavedGame, Summary

_WRITE_TIMEOUT = 2.0


class ResultRecorder(QObject):
    """Records a game as it ends. If that fails, the result is recorded later from the save."""

    warned = Signal(str)
    _store_warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._write: Future[Results] | None = None
        self._store_warned.connect(self.warned, Qt.ConnectionType.QueuedConnection)

    def record(self, match: Match) -> None:
        """Record a match in the background, if it is over."""
        if match.state.is_over:
            self.flush()
            ended = [(Summary.of(match), time.time())]
            self._write = in_background(partial(ResultStore(self._warn).record, ended))

    def flush(self) -> None:
        """Wait for the write that is running, and raise any exception that it had."""
        write, self._write = self._write, None
        if write is not None and wait([write], _WRITE_TIMEOUT).done:
            write.result()

    def catch_up(self, games: list[SavedGame]) -> Results:
        """Record the finished games among these saves, and return all results."""
        endings = [(game.summary, game.changed) for game in games if game.summary]
        return ResultStore(self._warn).record(endings)

    def strike(self, key: str, struck: bool) -> Results:
        return ResultStore(self._warn).strike(key, struck=struck)

    def _warn(self, warning: str) -> None:
        with suppress(RuntimeError):  # A write that has timed out may outlast the window.
            self._store_warned.emit(warning)
