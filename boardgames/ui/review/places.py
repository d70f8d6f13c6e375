"""Where the sheets of the overview lie, in table units."""

from PySide6.QtCore import QRectF

SCORES = QRectF(20, 34, 1190, 486)
CHANCES = QRectF(20, 556, 1190, 434)
DECISIONS = QRectF(1232, 34, 668, 956)
BAR = QRectF(20, 1010, 1880, 58)
