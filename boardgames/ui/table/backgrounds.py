"""The painted backgrounds of the pages, and the scale at which pages draw the table's art."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from boardgames.ui.render.materials import cardboard
from boardgames.ui.render.picture import Group, Layer, paint_layers
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.widgets.style import magnification

_SMALLEST_UNIT = 2 / 3  # Any smaller, and text could not be read.


def pixels_per_unit(widget: QWidget) -> float:
    """Return how many of the widget's pixels make one table unit."""
    window = widget.window()
    fitted = min(window.width() / TABLE.width(), window.height() / TABLE.height())
    return max(_SMALLEST_UNIT * magnification(window.size()), fitted)


def draw_layer(painter: QPainter, layer: Layer, origin: QPointF, scale: float) -> None:
    """Draw a layer without the renderer, which suits only what is plain or small."""
    paint_layers(painter, Group((layer,), origin.x(), origin.y(), scale))


def card_stock(width: float, height: float) -> Layer:
    return cardboard(width - 2, height - 4)  # The cardboard's edge takes the rest.


class Backdrop(QWidget):
    """A widget that is filled by a background, for other widgets to lie on."""

    def __init__(self, background: Callable[[float, float], Layer]) -> None:
        super().__init__()
        self._background, self._pixmap = background, QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, scale = self.devicePixelRatioF(), pixels_per_unit(self)
        if self._pixmap.size() != self.size() * ratio:
            self._pixmap = QPixmap(self.size() * ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            background = self._background(self.width() / scale, self.height() / scale)
            with QPainter(self._pixmap) as painter:
                draw_layer(painter, background, QPointF(), scale * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
