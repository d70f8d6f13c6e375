"""The bands of the table, from the far edge to the near one."""

from PySide6.QtCore import QRectF

from boardgames.ui.render.geometry import Point

OPPONENTS = QRectF(0, 0, 1920, 312)

GENERAL_SUPPLY = QRectF(8, 318, 222, 306)
COMMON_DECK: Point = (62, 712)
DISCARDS: Point = (179, 712)
EMPIRE = QRectF(240, 314, 1444, 514)
SCORE = QRectF(1692, 318, 220, 506)
LESSON = QRectF(1314, 346, 372, 480), QRectF(238, 346, 372, 480)

CLOTH = QRectF(0, 834, 1920, 186)
SUPPLY = QRectF(10, 843, 384, 165)
HAND = QRectF(406, 833, 1122, 187)
FACTION_DECK: Point = (1590, 914)
OUTLOOK = QRectF(1654, 842, 256, 168)

BAR = QRectF(8, 1024, 1904, 50)

PILE_SCALE = 0.86
