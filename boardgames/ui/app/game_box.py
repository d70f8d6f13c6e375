"""A game's box, standing upright."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from boardgames.core.game import Game
from boardgames.core.i18n import _, ngettext
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.render.picture import CENTRE, SMOOTH, paint_layers, plain_box, text_in
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.render.text import Face

_SIDE = 600
_LEAST_ART = 250  # a saved game without a photo shows a detail of it
_LID = QRectF(0, 0, _SIDE, _SIDE)
_BACK = QPointF(62, -30)  # from a corner of the lid to the one behind it
_ROOM = QRectF(-14, -44, 730, 660)  # the box, its shadow and its glow
_CAPTION = QRectF(36, 536, 520, 50)
_FLANK = QRectF(0, 0, _SIDE, 110)
_LID_RIM = 76  # how far down a flank the lid reaches
_SHADOW = ((590, 0), (660, 0), (684, 30), (684, 574), (612, 602), (0, 602), (0, 590), (590, 590))


class GameBox(QAbstractButton):
    """Its picture is large art. Until that has been drawn, the lid bears just the title."""

    def __init__(self, game: Game, renderer: Renderer) -> None:
        super().__init__()
        self.game = game
        self._renderer = renderer
        renderer.large_art_ready.connect(self.update)
        self.box_art = PRESENTERS[game.id].box_art
        self.art: QPixmap | None = None
        """As it was last painted."""
        self.setText(game.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        fitting = min(self.width() / _ROOM.width(), self.height() / _ROOM.height())
        pixels = max(1, round(_SIDE * fitting * ratio))
        scale = pixels / (_SIDE * ratio)
        side = max(pixels, round(_LEAST_ART * ratio))
        self.art = self._renderer.large_art(self.box_art.cover, QSize(side, side))
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            x = self.width() / 2 - _ROOM.center().x() * scale
            painter.translate(round(x), round(self.height() - _ROOM.bottom() * scale))
            painter.scale(scale, scale)
            self._paint_surroundings(painter)
            self._paint_flanks(painter)
            self._paint_lid(painter)

    def _paint_surroundings(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(palette.faint("#0c0603", 0.2)))
        for reach in (0, 6, 12):
            painter.drawPolygon([QPointF(x + 2 * reach, y + reach) for x, y in _SHADOW])
        if self.isEnabled() and (self.underMouse() or self.hasFocus()):
            behind = _LID.translated(_BACK)
            outline = [_LID.bottomLeft(), _LID.topLeft(), behind.topLeft(), behind.topRight()]
            painter.setPen(QPen(QColor(palette.GLOW), 18, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolygon([*outline, behind.bottomRight(), _LID.bottomRight()])

    def _paint_flanks(self, painter: QPainter) -> None:
        """The top catches the light, and the right side is in the shade."""
        across, colour = _BACK / _FLANK.height(), QColor(self.box_art.colour)
        top = QTransform(1, 0, across.x(), across.y(), 0, 0)
        side = QTransform(0, -1, across.x(), across.y(), _SIDE, _SIDE)
        for slant, light in ((top, 190), (side, 85)):
            painter.save()
            painter.setTransform(slant, combine=True)
            painter.fillRect(_FLANK, QColor(palette.AGED_PAPER).lighter(light // 2))
            rim = QRectF(0, -1, _SIDE, _LID_RIM)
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
