"""Art that is seen through a window. Qt's SVG has no `clipPath`, so the painter clips."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from boardgames.ui.render.picture import Art, Layer


class Clipped(NamedTuple):
    """What a rectangle shows of a layer. Its edge is hard: draw a line over it."""

    layer: Layer
    x: float
    y: float
    width: float
    height: float

    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        painter.setClipRect(self.bounds(), Qt.ClipOperation.IntersectClip)
        self.layer.paint(painter)


def covering(name: str, window: QRectF, zoom: float = 1, focus: float = 0.5) -> Clipped:
    """Art that fills a window. `focus` is the share of its spare height that is lost at the top."""
    art = Art(name).bounds()
    scale = zoom * max(window.width() / art.width(), window.height() / art.height())
    x = window.center().x() - art.center().x() * scale
    y = window.top() - art.top() * scale - (art.height() * scale - window.height()) * focus
    return Clipped(Art(name, x, y, scale), window.x(), window.y(), window.width(), window.height())
