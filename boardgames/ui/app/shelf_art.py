"""The painted parts of the shelf: its niches, the games' boxes and the welcome card."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from boardgames.core.game import Game
from boardgames.core.i18n import _, ngettext
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_pixmap, view_box
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import (
    CENTRE,
    SMOOTH,
    centred_art,
    paint_layers,
    plain_box,
    text_in,
)
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.render.text import Face
from boardgames.ui.table.presenter import BoxArt
from boardgames.ui.widgets.parts import Panel, label

NICHE_DEPTH = 26
"""The visible depth of a niche's floor and side walls, before magnification."""

_PANEL_COLOURS = "#12302f", "#24524b"
_BOARD_WIDTH = 64
_SHADE, _LIGHT = "#0c0603", "#ffd9a0"


def paint_niche(painter: QPainter, opening: QRectF, scale: float) -> None:
    """Paint a niche over wood that is already there, which becomes its walls and its floor."""
    depth = NICHE_DEPTH * scale
    back = opening.adjusted(depth, 0, -depth, -depth)
    painter.setPen(Qt.PenStyle.NoPen)
    _paint_panels(painter, back, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left = opening.topLeft(), back.topLeft(), back.bottomLeft(), opening.bottomLeft()
    right = opening.topRight(), back.topRight(), back.bottomRight(), opening.bottomRight()
    for wall, darkness in ((left, 0.62), (right, 0.3)):
        painter.setBrush(QColor(faint(_SHADE, darkness)))
        painter.drawPolygon(wall)
    floor = QRectF(back.bottomLeft(), opening.bottomRight())
    painter.setBrush(_vertical_gradient(floor, faint(_SHADE, 0.4), faint(_LIGHT, 0.34)))
    painter.drawPolygon([*left[2:], *right[:1:-1]])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    overhang = QRectF(opening.x(), opening.y(), opening.width(), 2 * depth)
    painter.fillRect(overhang, _vertical_gradient(overhang, faint(_SHADE, 0.7), faint(_SHADE, 0)))
    _paint_moulding(painter, opening, scale)


def _paint_panels(painter: QPainter, back: QRectF, scale: float) -> None:
    painter.fillRect(back, _vertical_gradient(back, *_PANEL_COLOURS))
    boards = max(1, round(back.width() / (_BOARD_WIDTH * scale)))
    for board in range(1, boards):
        x = round(back.x() + back.width() * board / boards)
        painter.fillRect(QRectF(x, back.y(), 2, back.height()), QColor(faint(_SHADE, 0.26)))
        painter.fillRect(QRectF(x + 2, back.y(), 1, back.height()), QColor(faint(_LIGHT, 0.06)))


def _paint_moulding(painter: QPainter, opening: QRectF, scale: float) -> None:
    """Paint a lit front edge, and a line of brass in the frame."""
    edge = QRectF(opening.x(), opening.bottom(), opening.width(), 2 * scale)
    painter.fillRect(edge, QColor(faint(_LIGHT, 0.55)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inlay = round(7 * scale)
    for out, colour in ((inlay, faint(palette.GOLD, 0.6)), (inlay + 1, faint(_SHADE, 0.4))):
        painter.setPen(QColor(colour))
        painter.drawRect(opening.adjusted(-out, -out, out, out))


def _vertical_gradient(area: QRectF, top: str, bottom: str) -> QLinearGradient:
    blend = QLinearGradient(QPointF(0, area.top()), QPointF(0, area.bottom()))
    blend.setColorAt(0, QColor(top))
    blend.setColorAt(1, QColor(bottom))
    return blend


_LID_WIDTH = 600
_LEAST_ART = 250  # A saved game without a thumbnail shows a detail of the lid.
_LID = QRectF(0, 0, _LID_WIDTH, _LID_WIDTH)
_BOX_DEPTH = QPointF(62, -30)  # This leads from a corner of the lid to the one behind it.
_BOX_BOUNDS = QRectF(-14, -44, 730, 660)  # They include the shadow and the glow.
_CAPTION = QRectF(36, 536, 520, 50)
_BOX_SIDE = QRectF(0, 0, _LID_WIDTH, 110)
_LID_RIM = 76  # The lid reaches this far down the box's side.
_SHADOW = ((590, 0), (660, 0), (684, 30), (684, 574), (612, 602), (0, 602), (0, 590), (590, 590))


class GameBox(QAbstractButton):
    """A game's upright box. Until its cover has been rendered, the lid shows only the title."""

    def __init__(self, game: Game, renderer: Renderer) -> None:
        super().__init__()
        self.game = game
        self._renderer = renderer
        renderer.large_art_ready.connect(self.update)
        self.box_art = PRESENTERS[game.id].box_art
        self.art: QPixmap | None = None
        """The cover as it was last painted."""
        self.setText(game.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        fitting = min(self.width() / _BOX_BOUNDS.width(), self.height() / _BOX_BOUNDS.height())
        pixels = max(1, round(_LID_WIDTH * fitting * ratio))
        scale = pixels / (_LID_WIDTH * ratio)
        side = max(pixels, round(_LEAST_ART * ratio))
        self.art = self._renderer.large_art(self.box_art.cover, QSize(side, side))
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            x = self.width() / 2 - _BOX_BOUNDS.center().x() * scale
            painter.translate(round(x), round(self.height() - _BOX_BOUNDS.bottom() * scale))
            painter.scale(scale, scale)
            self._paint_shadow_and_glow(painter)
            self._paint_sides(painter)
            self._paint_lid(painter)

    def _paint_shadow_and_glow(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.faint("#0c0603", 0.2)))
        for reach in (0, 6, 12):
            painter.drawPolygon([QPointF(x + 2 * reach, y + reach) for x, y in _SHADOW])
        if self.isEnabled() and (self.underMouse() or self.hasFocus()):
            behind = _LID.translated(_BOX_DEPTH)
            outline = [_LID.bottomLeft(), _LID.topLeft(), behind.topLeft(), behind.topRight()]
            painter.setPen(QPen(QColor(palette.GLOW), 18, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon([*outline, behind.bottomRight(), _LID.bottomRight()])

    def _paint_sides(self, painter: QPainter) -> None:
        """Paint the top of the box in the light, and its right side in the shade."""
        across, colour = _BOX_DEPTH / _BOX_SIDE.height(), QColor(self.box_art.colour)
        top = QTransform(1, 0, across.x(), across.y(), 0, 0)
        side = QTransform(0, -1, across.x(), across.y(), _LID_WIDTH, _LID_WIDTH)
        for slant, light in ((top, 190), (side, 85)):
            painter.save()
            painter.setTransform(slant, combine=True)
            painter.fillRect(_BOX_SIDE, QColor(palette.AGED_PAPER).lighter(light // 2))
            rim = QRectF(0, -1, _LID_WIDTH, _LID_RIM)
            painter.fillRect(rim, colour.lighter(light))
            painter.setPen(QPen(QColor(palette.GOLD), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rim.adjusted(12, 10, -12, -10))
            if slant is side:
                paint_layers(
                    painter, text_in(rim, self.text(), Face.TITLE, 46, palette.GOLD, CENTRE)
                )
            painter.restore()

    def _paint_lid(self, painter: QPainter) -> None:
        paint_layers(painter, plain_box(_LID, 0, self.box_art.colour))
        if self.art is None:
            paint_layers(painter, text_in(_LID, self.text(), Face.TITLE, 52, palette.GOLD, CENTRE))
        else:
            painter.drawPixmap(_LID, self.art, QRectF(self.art.rect()))
        counts = self.game.player_counts
        caption = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        if len(counts) == 1:
            caption = ngettext("{n} player", "{n} players", counts[0]).format(n=counts[0])
        paint_layers(painter, text_in(_CAPTION, caption, Face.TITLE, 36, palette.CREAM, CENTRE))


_TALLEST = 0.52  # The first piece takes this share of the niche's height.
_SHRINKING = 0.86  # Each further piece is smaller by this factor.


class WelcomeCard(QWidget):
    """A welcome between pieces of two games, which is shown until there is a saved game."""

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
                    centre = foot - QPointF(0, 4 + height * _foot_offset(piece))
                    paint_layers(painter, centred_art(piece, centre, height))
                    reach, height = reach + width, height * _SHRINKING


@cache
def _foot_offset(piece: str) -> float:
    """Return how far a piece's foot lies below its picture's middle, as a share of its height."""
    art = art_pixmap(piece, 64)
    return (QRegion(art.mask()).boundingRect().bottom() + 1) / art.height() - 0.5
