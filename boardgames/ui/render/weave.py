"""The threads of cloth and of a linen finish.

Their strengths are uneven: an even grid beats against the pixels and shows as stripes.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from boardgames.ui.render.disk_cache import PIXEL_FORMAT

_THREAD = 0.9

Thread = tuple[int, int, int, int]
"""Red, green, blue and opacity, each out of 255."""

_LINEN = tuple((90, 60, 20, opacity) for opacity in (3, 4, 7, 5, 5, 7, 4))


class Weave(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    gap: float
    threads: tuple[Thread, ...]
    """Repeated in both directions."""

    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        scale = math.sqrt(abs(painter.transform().determinant()))
        pixels = max(1, round(len(self.threads) * self.gap * scale))
        cloth = QBrush(_swatch(self.threads, self.gap, pixels))
        cloth.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
        painter.fillRect(self.bounds(), cloth)


@lru_cache(maxsize=32)
def _swatch(threads: tuple[Thread, ...], gap: float, pixels: int) -> QImage:
    swatch, side = QImage(pixels, pixels, PIXEL_FORMAT), len(threads) * gap
    swatch.fill(Qt.GlobalColor.transparent)
    with QPainter(swatch) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / side, pixels / side)
        for n, thread in enumerate(threads):
            painter.fillRect(QRectF(n * gap, 0, _THREAD, side), QColor(*thread))
        for n, thread in enumerate(threads):
            painter.fillRect(QRectF(0, n * gap, side, _THREAD), QColor(*thread))
    return swatch


def linen(x: float, y: float, width: float, height: float) -> Weave:
    """The faint finish of pale cardboard."""
    return Weave(x, y, width, height, 2.6, _LINEN)


def two_tone(x: float, y: float, width: float, height: float, strength: int) -> Weave:
    """Light and dark threads, which show on any colour. `strength` is the plainest's opacity."""
    return Weave(x, y, width, height, 1.5, _light_and_dark(strength))


@lru_cache(maxsize=8)
def _light_and_dark(strength: int) -> tuple[Thread, ...]:
    return tuple(
        (*rgb, strength * share // 10)
        for share in (10, 6, 8, 5, 9, 7, 6)
        for rgb in ((255, 246, 224), (32, 16, 8))
    )
