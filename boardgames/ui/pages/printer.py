"""Has the table's easel draw pictures for a widget, so that painting never waits for one."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from boardgames.ui.render.picture import Picture
from boardgames.ui.render.raster import CACHE_PIXELS, Raster
from boardgames.ui.render.recent import Recent
from boardgames.ui.table.easel import Easel, Order

_Job = tuple[Hashable, float]
"""What is pictured, and at which density."""


class Printer(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._easel = widget, Easel(self)
        self._prints: Recent[_Job, Raster] = Recent(CACHE_PIXELS)
        self._queue: dict[_Job, Callable[[], Picture]] = {}
        self._awaited: set[_Job] = set()
        self._asked: set[_Job] = set()
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._order_one)

    @property
    def is_done(self) -> bool:
        return not self._awaited

    def fetch(self, key: Hashable, make: Callable[[], Picture], scale: float) -> Raster | None:
        """If it is not ready, the widget is repainted when it is. Even `make` is called later."""
        job = key, scale * self._widget.devicePixelRatioF()
        self._asked.add(job)
        raster = self._prints.find(job)
        if raster is None and job not in self._awaited:
            self._awaited.add(job)
            self._queue[job] = make
            self._next.start()
        return raster

    def drop_the_rest(self) -> None:
        """Give up whatever was not fetched since the last call: it has left the view."""
        for job in self._awaited - self._asked:
            self._queue.pop(job, None)
            self._easel.cancel(job)
        self._awaited &= self._asked
        self._asked = set()
        # With less room than the widget shows, its pictures would push each other out for ever.
        size = self._widget.size() * self._widget.devicePixelRatioF()
        self._prints.pixels = max(CACHE_PIXELS, 2 * size.width() * size.height())

    def _order_one(self) -> None:
        if self._queue:
            job = next(iter(self._queue))
            made = self._queue.pop(job)()
            self._easel.order(job, Order(made, job[1], partial(self._receive, job)))
            self._next.start()

    def _receive(self, job: _Job, raster: Raster) -> None:
        self._awaited.discard(job)
        self._prints.keep(job, raster, raster.pixmap.width() * raster.pixmap.height())
        self._widget.update()


def put(painter: QPainter, raster: Raster, origin: QPointF) -> None:
    """On whole pixels of the device, so that it is copied and stays sharp."""
    ratio, pixmap = painter.device().devicePixelRatioF(), raster.pixmap
    corner = QPointF((origin * ratio).toPoint()) + raster.corner
    area = QRectF(corner / ratio, pixmap.size().toSizeF() / ratio)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
