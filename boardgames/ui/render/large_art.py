"""Boards and the table top take too long to draw on the interface thread.

They are drawn in the background and kept on disk. Until the wanted size is there, the last one
is stretched.
"""

from concurrent.futures import Future
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from boardgames.storage.folders import cache_folder
from boardgames.ui.render.art import draw, drawn_before
from boardgames.ui.render.workshop import Workshop

WIDEST = 4400
_SETTLE_MS = 150  # while a window is being resized, no size is worth drawing


class LargeArt(QObject):
    arrived = Signal()
    busy_changed = Signal()
    """`busy` may have changed."""

    def __init__(self) -> None:
        super().__init__()
        self._pixmaps: dict[str, QPixmap] = {}
        self._wanted: dict[str, QSize] = {}
        self._read_ahead: dict[tuple[str, QSize], Future[QImage | None]] = {}
        self._workshop = Workshop(self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._start_jobs)
        self._workshop.drawn.connect(self._receive)

    @property
    def busy(self) -> bool:
        """Whether something that was asked for has not yet arrived."""
        return bool(self._wanted or self._workshop.jobs)

    def get(self, name: str, size: QSize) -> QPixmap | None:
        """The best pixmap at hand. If it is not the right size, `arrived` will follow."""
        if size.width() > WIDEST:
            size = size * (WIDEST / size.width())
        present = self._pixmaps.get(name)
        if present is None and name not in self._wanted and not size.isEmpty():
            present = self._recall(name, size)
        if present is not None and present.size() == size:
            self._wanted.pop(name, None)
        elif self._wanted.get(name) != size and not size.isEmpty():
            self._wanted[name] = size
            self._settling.start(0 if present is None else _SETTLE_MS)
        return present

    def read_ahead(self, name: str, size: QSize) -> None:
        """Fetch it from the disk on another core, while the window is still being built."""
        if name not in self._pixmaps:
            self._read_ahead = {(name, size): self._workshop.read(name, size)}

    def forget(self, name: str) -> None:
        """The disk keeps it."""
        self._pixmaps.pop(name, None)
        self._wanted.pop(name, None)

    def wait(self) -> None:
        """Block until everything that was asked for has arrived."""
        while self.busy:
            self._start_jobs()
            self._workshop.wait()

    def _recall(self, name: str, size: QSize) -> QPixmap | None:
        """Reading it at once is quicker than painting the window twice."""
        reading = self._read_ahead.pop((name, size), None)
        image = drawn_before(name, size, cache_folder()) if reading is None else reading.result()
        if image is not None:
            self._pixmaps[name] = QPixmap.fromImageInPlace(image)
        return self._pixmaps.get(name)

    def _start_jobs(self) -> None:
        for name, size in self._wanted.items():
            self._workshop.order(name, draw, name, size)
        self.busy_changed.emit()

    def _receive(self, name: str, image: QImage) -> None:
        if self._wanted.get(name) == image.size():
            del self._wanted[name]
        self._pixmaps[name] = QPixmap.fromImage(image)
        self.arrived.emit()
        if self._wanted and not self._settling.isActive():
            self._settling.start(_SETTLE_MS)
        self.busy_changed.emit()


@cache
def large_art() -> LargeArt:
    shared = LargeArt()
    shared.setParent(QCoreApplication.instance())
    return shared
