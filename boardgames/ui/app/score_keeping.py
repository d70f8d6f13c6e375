"""Records the results of finished games."""

import time
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.match import Match
from boardgames.storage.files import Writer
from boardgames.storage.results import Results, ScoreBook
from boardgames.storage.save_index import SavedGame, Summary

_PATIENCE = 2.0


class ResultRecorder(QObject):
    """What is missed at a game's end is made up for from its save, for as long as that is there."""

    warned = Signal(str)
    _told = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._entering: Future[Results] | None = None
        self._told.connect(self.warned, Qt.ConnectionType.QueuedConnection)

    def record(self, match: Match) -> None:
        """Record a match in the background, if it is over."""
        if match.state.is_over:
            self.flush()
            ended = [(Summary.of(match), time.time())]
            with closing(Writer()) as writer:
                self._entering = writer.submit(partial(ScoreBook(self._tell).enter, ended))

    def flush(self) -> None:
        entering, self._entering = self._entering, None
        if entering is not None and wait([entering], _PATIENCE).done:
            entering.result()  # a fault in the thread is a fault of the app

    def catch_up(self, games: list[SavedGame]) -> Results:
        endings = [(game.summary, game.changed) for game in games if game.summary]
        return ScoreBook(self._tell).enter(endings)

    def strike(self, key: str, struck: bool) -> Results:
        return ScoreBook(self._tell).strike(key, struck=struck)

    def _tell(self, news: str) -> None:
        with suppress(RuntimeError):  # An overdue write may outlast the window.
            self._told.emit(news)
