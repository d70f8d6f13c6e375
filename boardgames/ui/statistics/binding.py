"""The book itself: a cloth cover, and two leaves for other widgets to lie on."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from boardgames.ui.render import palette
from boardgames.ui.render.palette import faint
from boardgames.ui.widgets.style import scale_of

_COVER, _SHADE = "#5e1a17", "#2a1604"
_RIM, _LEAVES = 9, 3
_GUTTER = 24


class OpenBook(QWidget):
    def __init__(self, left: QWidget, right: QWidget) -> None:
        super().__init__()
        self._spread = QHBoxLayout(self)
        for leaf in (left, right):
            leaf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._spread.addWidget(leaf, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        self._spread.setContentsMargins(*(round(n * scale) for n in (28, 19, 28, 24)))
        self._spread.setSpacing(round(1.5 * _GUTTER * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        cover = QRectF(0, 0, self.width() / scale, self.height() / scale - 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            _paint_cover(painter, cover)
            _paint_leaves(painter, cover.adjusted(_RIM, _RIM - 1, -_RIM, -_RIM + 1))


def _paint_cover(painter: QPainter, cover: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, colour in ((4, faint(_SHADE, 0.6)), (0, _COVER)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(cover.translated(0, drop), 9, 9)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(faint(palette.GOLD, 0.75)), 1))
    painter.drawRoundedRect(cover.adjusted(3.5, 3.5, -3.5, -3.5), 6, 6)


def _paint_leaves(painter: QPainter, block: QRectF) -> None:
    """Those beneath show at the sides and the foot, and the top two darken towards the fold."""
    painter.setPen(QPen(QColor(palette.RULE), 0.8))
    painter.setBrush(QColor(palette.AGED_PAPER))
    for leaf in range(_LEAVES):
        painter.drawRect(block.adjusted(2.5 * leaf, _LEAVES - leaf, -2.5 * leaf, -1.5 * leaf))
    top = block.adjusted(2.5 * _LEAVES, 0, -2.5 * _LEAVES, -1.5 * _LEAVES)
    paper = QLinearGradient(top.topLeft(), top.topRight())
    for stop, colour in (
        (0, "#f3e6c4"),
        (0.06, palette.PAPER),
        (0.4, palette.PAPER),
        (0.5, "#efe0ba"),
    ):
        paper.setColorAt(stop, QColor(colour))
        paper.setColorAt(1 - stop, QColor(colour))
    painter.setBrush(paper)
    painter.drawRect(top)
    fold = QRectF(block.center().x() - _GUTTER, block.y(), 2 * _GUTTER, block.height())
    shade = QLinearGradient(QPointF(fold.left(), 0), QPointF(fold.right(), 0))
    for stop, depth in ((0, 0), (0.3, 0.08), (0.46, 0.26), (0.5, 0.6)):
        shade.setColorAt(stop, QColor(faint(_SHADE, depth)))
        shade.setColorAt(1 - stop, QColor(faint(_SHADE, depth)))
    painter.fillRect(fold, shade)
