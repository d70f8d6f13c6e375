"""What stands on the lower shelf until there is a saved game."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_pixmap, view_box
from boardgames.ui.render.picture import SMOOTH, centred_art, paint_layers
from boardgames.ui.table.presenter import BoxArt
from boardgames.ui.widgets.parts import Panel, label

_TALLEST = 0.52  # of the shelf's height
_SHRINKING = 0.86  # from one piece to the next


class StillLife(QWidget):
    """A card of welcome between pieces from two boxes."""

    def __init__(self, left: BoxArt, right: BoxArt) -> None:
        super().__init__()
        self._sides = (-1, left.pieces), (1, right.pieces)
        self._card = Panel()
        column = QVBoxLayout(self._card)
        welcome = label(_("Start with a lesson"), "heading", wrap=True)
        note = _("It takes about ten minutes. Games are saved after every move.")
        for line in (welcome, label(note, "note", wrap=True)):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(line)
        row = QHBoxLayout(self)
        row.addStretch(3)
        row.addWidget(self._card, 4, Qt.AlignmentFlag.AlignBottom)
        row.addStretch(3)

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRectF(self._card.geometry())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.faint("#0c0603", 0.35)))
            painter.drawRoundedRect(card.translated(6, 3), 8, 8)
            for side, pieces in self._sides:
                reach, height = card.width() / 2 + 16, self.height() * _TALLEST
                for piece in pieces:
                    width = height * view_box(piece).width() / view_box(piece).height()
                    if reach + width > self.width() / 2:
                        break
                    foot = QPointF(card.center().x() + side * (reach + width / 2), card.bottom())
                    painter.drawEllipse(foot + QPointF(3, -9), width * 0.42, 8)
                    centre = foot - QPointF(0, 4 + height * _drop(piece))
                    paint_layers(painter, centred_art(piece, centre, height))
                    reach, height = reach + width, height * _SHRINKING


@cache
def _drop(piece: str) -> float:
    """From the middle of its picture to its lowest paint, as a share of the picture's height."""
    art = art_pixmap(piece, 64)
    return (QRegion(art.mask()).boundingRect().bottom() + 1) / art.height() - 0.5
