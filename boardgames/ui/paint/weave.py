"""The threads of cloth and of a linen finish.

Their strengths are uneven: an even grid beats against the pixels and shows as stripes.
"""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

_THREAD = 0.9

Thread = tuple[int, int, int, int]
"""Red, green, blue and opacity, each out of 255."""


@dataclass(frozen=True, slots=True)
class Weave:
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
        colours = [QColor(*thread) for thread in self.threads]
        for n in range(int(self.width / self.gap)):
            warp = QRectF(self.x + n * self.gap, self.y, _THREAD, self.height)
            painter.fillRect(warp, colours[n % len(colours)])
        for n in range(int(self.height / self.gap)):
            weft = QRectF(self.x, self.y + n * self.gap, self.width, _THREAD)
            painter.fillRect(weft, colours[n % len(colours)])


def linen(x: float, y: float, width: float, height: float) -> Weave:
    """The faint finish of pale cardboard."""
    threads = tuple((90, 60, 20, opacity) for opacity in (3, 4, 7, 5, 5, 7, 4))
    return Weave(x, y, width, height, 2.6, threads)


def two_tone(x: float, y: float, width: float, height: float, strength: int) -> Weave:
    """Light and dark threads, which show on any colour. `strength` is the plainest's opacity."""
    threads = tuple(
        (*rgb, strength * share // 10)
        for share in (10, 6, 8, 5, 9, 7, 6)
        for rgb in ((255, 246, 224), (32, 16, 8))
    )
    return Weave(x, y, width, height, 1.5, threads)
