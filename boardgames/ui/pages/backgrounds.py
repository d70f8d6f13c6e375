"""Widgets that are made of the table's materials, and measured in its units."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from boardgames.ui.render.materials import cardboard
from boardgames.ui.render.picture import Group, Layer, paint_layers
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.widgets.style import magnification

_SMALLEST_UNIT = 2 / 3  # below it, text could not be read


def unit(widget: QWidget) -> float:
    """Pixels to a table unit."""
    window = widget.window()
    fitted = min(window.width() / TABLE.width(), window.height() / TABLE.height())
    return max(_SMALLEST_UNIT * magnification(window.size()), fitted)


def draw(painter: QPainter, layer: Layer, origin: QPointF, scale: float) -> None:
    """At once, which suits only what is plain or small."""
    paint_layers(painter, Group((layer,), origin.x(), origin.y(), scale))


def card_stock(width: float, height: float) -> Layer:
    return cardboard(width - 2, height - 4)  # its thickness takes the rest


class Mat(QWidget):
    """A material that fills the widget, for other widgets to lie on."""

    def __init__(self, material: Callable[[float, float], Layer]) -> None:
        super().__init__()
        self._material, self._pixmap = material, QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, scale = self.devicePixelRatioF(), unit(self)
        if self._pixmap.size() != self.size() * ratio:
            self._pixmap = QPixmap(self.size() * ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            material = self._material(self.width() / scale, self.height() / scale)
            with QPainter(self._pixmap) as painter:
                draw(painter, material, QPointF(), scale * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
