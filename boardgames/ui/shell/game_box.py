"""A game's box on the shelf. It does without `Picture`, which the shelf would have to wait for."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from boardgames.core.i18n import _
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face, font
from boardgames.ui.paint.large_art import large_art
from boardgames.ui.shell.widgets import plain_icon
from boardgames.ui.table.lid import Lid

_SIDE = 600
_ROOM = 660  # the lid, its shadow and its glow
_ICON = QSize(168, 168)
_LID = QRectF(0, 0, _SIDE, _SIDE)
_AROUND_THE_LID = QRegion(-30, -30, _ROOM, _ROOM) - QRegion(12, 12, _SIDE - 24, _SIDE - 24)
_CAPTION = QRectF(36, 536, 520, 50)
_SHADOW_RINGS = range(-8, 12, 2)


class GameBox(QAbstractButton):
    """Its picture is large art. Until that has been drawn, the lid bears just the title."""

    def __init__(self, lid: Lid) -> None:
        super().__init__()
        self.lid = lid
        self.setText(lid.box.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        blank = QPixmap(_ICON)
        blank.fill(QColor(palette.NAVY))
        self.small_lid = plain_icon(blank)
        """For the list of games, which is painted after the boxes."""
        self._has_art = False

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, art = self._scale(), self._art()
        if art is not None and not self._has_art:
            smoothly = Qt.TransformationMode.SmoothTransformation
            self.small_lid, self._has_art = plain_icon(art.scaled(_ICON, mode=smoothly)), True
        counts = self.lid.box.player_counts
        caption = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(
                round(self.width() / 2 - 304 * scale), round(self.height() / 2 - 308 * scale)
            )
            painter.scale(scale, scale)
            painter.setClipRegion(_AROUND_THE_LID)
            for reach in _SHADOW_RINGS:
                _slab(painter, _LID.translated(9, 12), reach, palette.faint("#120a06", 0.11))
            if self.underMouse() or self.hasFocus():
                _slab(painter, _LID, 6, palette.GLOW)
            painter.setClipping(False)
            if art is None:
                _slab(painter, _LID, 0, palette.NAVY)
                _write(painter, self.text(), _LID, 56, palette.GOLD)
            else:
                painter.drawPixmap(_LID, art, QRectF(art.rect()))
            _write(painter, caption, _CAPTION, 26, palette.CREAM)

    def _scale(self) -> float:
        """Such that the lid is a whole number of pixels."""
        pixels = _SIDE * self.devicePixelRatioF()
        return max(1, round(pixels * min(self.width(), self.height()) / _ROOM)) / pixels

    def _art(self) -> QPixmap | None:
        side = round(_SIDE * self._scale() * self.devicePixelRatioF())
        return large_art().get(self.lid.art, QSize(side, side))


def _slab(painter: QPainter, area: QRectF, reach: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area.adjusted(-reach, -reach, reach, reach), 8 + reach, 8 + reach)


def _write(painter: QPainter, text: str, area: QRectF, size: int, colour: str) -> None:
    painter.setFont(font(Face.TITLE, size))
    painter.setPen(QColor(colour))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
