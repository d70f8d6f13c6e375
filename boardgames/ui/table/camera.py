"""From table units to the window's pixels."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.ui.paint.geometry import Point
from boardgames.ui.table.sprite import TABLE

CLOSEST = 3.0


@dataclass(frozen=True)
class Camera:
    window: QSizeF
    zoom: float = 1
    centre: Point = (TABLE.width() / 2, TABLE.height() / 2)
    """The point of the table in the middle of the window."""

    @cached_property
    def scale(self) -> float:
        fitting = min(self.window.width() / TABLE.width(), self.window.height() / TABLE.height())
        return max(fitting, 0.01) * self.zoom

    @property
    def in_view(self) -> QRectF:
        """The part of the table that the window shows."""
        return QRectF(QPointF(*self.to_table(QPointF())), self.window / self.scale)

    def to_window(self, point: Point) -> QPointF:
        scale = self.scale
        return QPointF(
            (point[0] - self.centre[0]) * scale + self.window.width() / 2,
            (point[1] - self.centre[1]) * scale + self.window.height() / 2,
        )

    def to_table(self, pixel: QPointF) -> Point:
        return (
            (pixel.x() - self.window.width() / 2) / self.scale + self.centre[0],
            (pixel.y() - self.window.height() / 2) / self.scale + self.centre[1],
        )

    def fitted(self) -> "Camera":
        return Camera(self.window)

    def resized(self, window: QSizeF) -> "Camera":
        return Camera(window, self.zoom, self.centre).panned(QPointF())

    def zoomed(self, factor: float, pivot: QPointF) -> "Camera":
        """Closer or farther, with the table staying put under `pivot`."""
        zoomed = Camera(self.window, min(max(self.zoom * factor, 1), CLOSEST), self.centre)
        return zoomed.panned(pivot - zoomed.to_window(self.to_table(pivot)))

    def panned(self, by: QPointF) -> "Camera":
        """Shifted by some pixels, but no farther than shows all of the table."""

        def limit(value: float, extent: float) -> float:
            # Zoomed in, the table's edge can be pulled clear of the fixed prompt bar.
            slack = extent / 2 * (1 - 1 / self.zoom) * 1.2
            return min(max(value, extent / 2 - slack), extent / 2 + slack)

        x = limit(self.centre[0] - by.x() / self.scale, TABLE.width())
        y = limit(self.centre[1] - by.y() / self.scale, TABLE.height())
        return Camera(self.window, self.zoom, (x, y))
