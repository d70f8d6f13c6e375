"""A game's box on the shelf."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from boardgames.core.i18n import _
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.large_art import large_art
from boardgames.ui.paint.picture import Box, Ink, Picture, Shadow, Text, picture
from boardgames.ui.paint.raster import rasterise
from boardgames.ui.shell.widgets import plain_icon
from boardgames.ui.table.lid import Lid

_SIDE = 600
_ROOM = 660  # the lid, its shadow and its glow
_ICON = QSize(168, 168)
_SHADOW_DENSITY = 0.25
_SHADOW = picture(Box(6, 6, 588, 588, 14, Ink(palette.NAVY)), shadow=Shadow(13, 16, 8, 0.7))
_GLOW = picture(Box(-6, -6, 612, 612, 14, Ink(palette.GLOW)), shadow=None)

_rasterise = lru_cache(maxsize=8)(rasterise)


class GameBox(QAbstractButton):
    """Its picture is large art. Until that has been drawn, the lid bears just the title."""

    def __init__(self, lid: Lid) -> None:
        super().__init__()
        self.lid = lid
        self.setText(lid.box.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._small: QIcon | None = None

    def small_lid(self) -> QIcon:
        """For the list of games."""
        if self._small is None and (art := self._art()) is not None:
            smoothly = Qt.TransformationMode.SmoothTransformation
            self._small = plain_icon(art.scaled(_ICON, mode=smoothly))
        if self._small is None:
            blank = QPixmap(_ICON)
            blank.fill(palette.NAVY)
            return plain_icon(blank)
        return self._small

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, art = self._scale(), self._art()
        density, counts = scale * self.devicePixelRatioF(), self.lid.box.player_counts
        caption = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        words = [Text(caption, 296, 570, 26, palette.CREAM, Face.TITLE, max_width=520)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(
                round(self.width() / 2 - 304 * scale), round(self.height() / 2 - 308 * scale)
            )
            painter.scale(scale, scale)
            _lay(painter, _SHADOW, _SHADOW_DENSITY)
            if self.underMouse() or self.hasFocus():
                _lay(painter, _GLOW, density)
            if art is None:
                painter.fillRect(0, 0, _SIDE, _SIDE, palette.NAVY)
                words.append(
                    Text(self.text(), 300, 290, 64, palette.GOLD, Face.TITLE, max_width=520)
                )
            else:
                painter.drawPixmap(QRectF(0, 0, _SIDE, _SIDE), art, QRectF(art.rect()))
            _lay(painter, picture(*words, shadow=None), density)

    def _scale(self) -> float:
        """Such that the lid is a whole number of pixels."""
        pixels = _SIDE * self.devicePixelRatioF()
        return max(1, round(pixels * min(self.width(), self.height()) / _ROOM)) / pixels

    def _art(self) -> QPixmap | None:
        if not self.isVisible():  # it has no size yet
            return None
        side = round(_SIDE * self._scale() * self.devicePixelRatioF())
        return large_art().get(self.lid.art, QSize(side, side))


def _lay(painter: QPainter, subject: Picture, density: float) -> None:
    pixmap, corner, _density = _rasterise(subject, density)
    area = QRectF(corner / density, pixmap.size().toSizeF() / density)
    painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
