"""A thread that draws art, and hands it over on the interface thread."""

import logging
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage

from boardgames.storage.folders import cache_folder
from boardgames.ui.render.art import drawn_before
from boardgames.ui.render.disk_cache import PIXEL_FORMAT

Draw = Callable[[str, QSize, Path], QImage]


class Workshop(QObject):
    drawn = Signal(object, QImage)
    """A job's key and its image. Art that cannot be drawn is logged, and comes out blank."""
    _done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: dict[Hashable, Future[QImage]] = {}
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="art")
        self._done.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)
        if (app := QCoreApplication.instance()) is not None:
            app.aboutToQuit.connect(self._down_tools)

    def order(self, key: Hashable, draw: Draw, name: str, size: QSize) -> None:
        if key not in self.jobs:
            job = self.jobs[key] = self._thread.submit(_or_blank, draw, name, size, cache_folder())
            job.add_done_callback(lambda _job: self._done.emit())

    def read(self, name: str, size: QSize) -> Future[QImage | None]:
        """Only if it has been drawn before. Nothing is handed over."""
        return self._thread.submit(drawn_before, name, size, cache_folder())

    def wait(self) -> None:
        wait(self.jobs.values())
        self._hand_over()

    def _hand_over(self) -> None:
        while key := next((key for key, job in self.jobs.items() if job.done()), None):
            self.drawn.emit(key, self.jobs.pop(key).result())

    def _down_tools(self) -> None:
        """Python waits for the thread at exit."""
        jobs, self.jobs = self.jobs, {}
        for job in jobs.values():
            job.cancel()


def _or_blank(draw: Draw, name: str, size: QSize, folder: Path) -> QImage:
    try:
        return draw(name, size, folder)
    except Exception:
        logging.getLogger(__name__).exception("cannot draw %s", name)
        blank = QImage(size, PIXEL_FORMAT)
        blank.fill(Qt.GlobalColor.transparent)
        return blank
