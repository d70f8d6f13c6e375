"""Work in the background of which only the newest result matters."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.storage.files import in_background

_POLL_MS = 20


class LatestJob(QObject):
    """Runs one job at a time in a thread. A job that a later one replaces is skipped or ignored."""

    finished = Signal(object)
    """The `Future` of the latest job, which holds its result or its error."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: Callable[[], object] | None = None
        self._running: Future[object] | None = None
        self._polling = QTimer(self, interval=_POLL_MS)
        self._polling.timeout.connect(self._poll)

    def run(self, job: Callable[[], object]) -> None:
        self._waiting = job
        self._polling.start()

    def cancel(self) -> None:
        self._waiting = None
        self._polling.stop()

    def _poll(self) -> None:
        if self._running is not None and not self._running.done():
            return
        if self._waiting is not None:
            self._running, self._waiting = in_background(self._waiting), None
        else:
            self._polling.stop()
            self.finished.emit(self._running)
