"""Light and dark threads, which show on any colour."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

_GAP = 1.5
_THREAD = 0.9


@dataclass(frozen=True, slots=True)
class Weave:
    x: float
    y: float
    width: float
    height: float
    strength: int
    """The opacity of the plainest thread, out of 255."""

    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        # Uneven strengths: an even grid beats against the pixels and shows as stripes.
        threads = [
            QColor(*rgb, self.strength * share // 10)
            for share in (10, 6, 8, 5, 9, 7, 6)
            for rgb in ((255, 246, 224), (32, 16, 8))
        ]
        for n in range(int(self.width / _GAP)):
            warp = QRectF(self.x + n * _GAP, self.y, _THREAD, self.height)
            painter.fillRect(warp, threads[n % len(threads)])
        for n in range(int(self.height / _GAP)):
            weft = QRectF(self.x, self.y + n * _GAP, self.width, _THREAD)
            painter.fillRect(weft, threads[n % len(threads)])
