"""The table top, which lies under every page of the window."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from boardgames.ui.render import palette
from boardgames.ui.render.large_art import large_art

_ART = "table/wood"
_ART_SIZE = QSize(1920, 1080)


def expect_wood(window: QWidget) -> None:
    large_art().read_ahead(_ART, _size_for(window))


def paint_wood(painter: QPainter, widget: QWidget) -> None:
    """Cover a widget with its share of one table top that fills the window."""
    window, ratio = widget.window(), widget.devicePixelRatioF()
    pixmap = large_art().get(_ART, size := _size_for(window))
    if pixmap is None:
        painter.fillRect(widget.rect(), QColor(palette.WOOD))
        return
    area = QRectF(widget.mapFrom(window, window.rect().topLeft()), size.toSizeF() / ratio)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


def _size_for(window: QWidget) -> QSize:
    pixels = window.size() * window.devicePixelRatioF()
    return _ART_SIZE.scaled(pixels, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
