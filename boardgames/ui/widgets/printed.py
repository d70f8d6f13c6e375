"""Widgets that are drawn from the layers of a picture, and grow with the window."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from boardgames.ui.render.picture import SMOOTH, Layer, paint_layers
from boardgames.ui.widgets.style import scale_of


def paint_scaled(widget: QWidget, layers: Callable[[QRectF], Iterable[Layer]]) -> None:
    """Paint the layers for a widget's area, which they get as it would be at a scale of 1."""
    scale = scale_of(widget)
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        paint_layers(
            painter, *layers(QRectF(0, 0, widget.width() / scale, widget.height() / scale))
        )


class Printed(QWidget):
    natural = QSize()
    """The widget's size at a scale of 1."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def layers(self, area: QRectF) -> Iterable[Layer]:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.natural * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self.layers)


class PrintedButton(QAbstractButton):
    natural = QSize()
    """The button's least size at a scale of 1."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    @property
    def is_lit(self) -> bool:
        return self.underMouse() or self.hasFocus()

    def layers(self, area: QRectF) -> Iterable[Layer]:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.natural * scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self.layers)
