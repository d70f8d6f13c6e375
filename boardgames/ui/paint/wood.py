"""The table top, which lies under every page of the window."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from boardgames.ui.paint import palette
from boardgames.ui.paint.large_art import large_art

_ART = "table/wood"
_ART_SIZE = QSize(1920, 1080)


def paint_wood(painter: QPainter, widget: QWidget) -> None:
    """Cover a widget with its share of one table top that fills the window."""
    window, ratio = widget.window(), widget.devicePixelRatioF()
    size = _ART_SIZE.scaled(window.size() * ratio, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    pixmap = large_art().get(_ART, size)
    if pixmap is None:
        painter.fillRect(widget.rect(), QColor(palette.WOOD))
        return
    area = QRectF(widget.mapFrom(window, window.rect().topLeft()), size.toSizeF() / ratio)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
