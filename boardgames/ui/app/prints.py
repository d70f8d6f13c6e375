"""Small art and lettering for widgets. The shelf cannot wait for `Picture` to load."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from boardgames.storage.folders import cache_folder
from boardgames.ui.render.art import draw, view_box
from boardgames.ui.render.text import Face, font

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_font = lru_cache(maxsize=32)(font)


@lru_cache(maxsize=64)
def small_art(name: str, height: int) -> QPixmap:
    """`height` is in the device's pixels."""
    shape = view_box(name)
    size = QSize(round(height * shape.width() / shape.height()), height)
    return QPixmap.fromImage(draw(name, size, cache_folder()))


def stamp(painter: QPainter, name: str, centre: QPointF, height: float) -> None:
    pixmap = small_art(name, max(1, round(height * painter.deviceTransform().m22())))
    area = QRectF(0, 0, height * pixmap.width() / pixmap.height(), height)
    area.moveCenter(centre)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))


def write(
    painter: QPainter,
    text: str,
    area: QRectF,
    face: Face,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, which ends in dots if it is too long."""
    painter.setFont(_font(face, size))
    painter.setPen(QColor(colour))
    line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    flags = Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter | flags, line)


def slab(painter: QPainter, area: QRectF, radius: float, colour: str, reach: float = 0) -> None:
    """A rounded rectangle, `reach` larger all round."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    rounding = radius + reach
    painter.drawRoundedRect(area.adjusted(-reach, -reach, reach, reach), rounding, rounding)


def smoothen(painter: QPainter) -> None:
    hints = QPainter.RenderHint
    painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
