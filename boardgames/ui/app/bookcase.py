"""The piece of furniture that the shelf is: the table's wood, with niches cut into it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from boardgames.ui.render import palette
from boardgames.ui.render.palette import faint

DEPTH = 26
"""How much of a niche's floor and side walls is seen, before magnification."""

_PANEL_COLOURS = "#12302f", "#24524b"
_BOARD_WIDTH = 64
_SHADE, _LIGHT = "#0c0603", "#ffd9a0"


def paint_niche(painter: QPainter, opening: QRectF, scale: float) -> None:
    """Over wood that is there already, and which becomes its walls and its floor."""
    depth = DEPTH * scale
    back = opening.adjusted(depth, 0, -depth, -depth)
    painter.setPen(Qt.PenStyle.NoPen)
    _panelling(painter, back, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left = opening.topLeft(), back.topLeft(), back.bottomLeft(), opening.bottomLeft()
    right = opening.topRight(), back.topRight(), back.bottomRight(), opening.bottomRight()
    for wall, darkness in ((left, 0.62), (right, 0.3)):
        painter.setBrush(QColor(faint(_SHADE, darkness)))
        painter.drawPolygon(wall)
    floor = QRectF(back.bottomLeft(), opening.bottomRight())
    painter.setBrush(_downwards(floor, faint(_SHADE, 0.4), faint(_LIGHT, 0.34)))
    painter.drawPolygon([*left[2:], *right[:1:-1]])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    overhang = QRectF(opening.x(), opening.y(), opening.width(), 2 * depth)
    painter.fillRect(overhang, _downwards(overhang, faint(_SHADE, 0.7), faint(_SHADE, 0)))
    _moulding(painter, opening, scale)


def _panelling(painter: QPainter, back: QRectF, scale: float) -> None:
    painter.fillRect(back, _downwards(back, *_PANEL_COLOURS))
    boards = max(1, round(back.width() / (_BOARD_WIDTH * scale)))
    for board in range(1, boards):
        x = round(back.x() + back.width() * board / boards)
        painter.fillRect(QRectF(x, back.y(), 2, back.height()), QColor(faint(_SHADE, 0.26)))
        painter.fillRect(QRectF(x + 2, back.y(), 1, back.height()), QColor(faint(_LIGHT, 0.06)))


def _moulding(painter: QPainter, opening: QRectF, scale: float) -> None:
    """A lit front edge, and a line of brass let into the frame."""
    edge = QRectF(opening.x(), opening.bottom(), opening.width(), 2 * scale)
    painter.fillRect(edge, QColor(faint(_LIGHT, 0.55)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inlay = round(7 * scale)
    for out, colour in ((inlay, faint(palette.GOLD, 0.6)), (inlay + 1, faint(_SHADE, 0.4))):
        painter.setPen(QColor(colour))
        painter.drawRect(opening.adjusted(-out, -out, out, out))


def _downwards(area: QRectF, top: str, bottom: str) -> QLinearGradient:
    blend = QLinearGradient(QPointF(0, area.top()), QPointF(0, area.bottom()))
    blend.setColorAt(0, QColor(top))
    blend.setColorAt(1, QColor(bottom))
    return blend
