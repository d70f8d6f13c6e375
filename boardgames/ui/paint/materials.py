"""Cardboard, brass and wood: the parts from which panels and counters are put together."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames.core.seats import Colour
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face, text_width, wrap
from boardgames.ui.paint.picture import LEFT, Art, Box, Group, Ink, Layer, Shape, Text, disc

_THREAD_GAP = 2.6


@dataclass(frozen=True, slots=True)
class Linen:
    """The faint weave of a linen finish."""

    x: float
    y: float
    width: float
    height: float

    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        # Threads of uneven strength: an even grid beats against the pixels and shows as stripes.
        for n in range(int(self.width / _THREAD_GAP)):
            thread = QRectF(self.x + n * _THREAD_GAP, self.y, 0.9, self.height)
            painter.fillRect(thread, QColor(90, 60, 20, 3 + n * n % 7))
        for n in range(int(self.height / _THREAD_GAP)):
            thread = QRectF(self.x, self.y + n * _THREAD_GAP, self.width, 0.9)
            painter.fillRect(thread, QColor(90, 60, 20, 3 + n * n % 7))


def cardboard(width: float, height: float, rule: str = palette.RULE) -> Group:
    """A printed tile with some thickness, its top left corner at the origin."""
    return Group(
        (
            Box(1, 3.5, width, height, 7, Ink(palette.CARDBOARD, "#3a2812", 0.7)),
            Box(0, 0, width, height, 7, Ink((palette.PAPER, palette.AGED_PAPER), "#6a5230", 0.7)),
            Linen(2, 2, width - 4, height - 4),
            Box(4, 4, width - 8, height - 8, 4, Ink(None, rule, 0.9)),
        )
    )


def tab(width: float, height: float, colour: str) -> Group:
    """A coloured arrow on the left end of a cardboard tile."""
    arrow = ((8, 0), (width - 11, 0), (width, height / 2), (width - 11, height), (8, height))
    return Group((Box(0, 0, 16, height, 7, Ink(colour)), Shape(arrow, Ink(colour))))


def knob(width: float, height: float, colours: tuple[str, str]) -> Group:
    """The body of a button."""
    return Group(
        (
            Box(0, 3, width, height, 6, Ink(palette.DARK_WOOD)),
            Box(0, 0, width, height, 6, Ink(colours, palette.DARK_WOOD)),
            Box(3, 3, width - 6, height - 6, 4, Ink(None, palette.faint(palette.GLOW, 0.6), 0.8)),
        )
    )


def counter(x: float, y: float, number: int, radius: float = 12) -> Group:
    face = disc(0, 0, radius, Ink(palette.PAPER, "#4a3018", 1.2))
    size = max(17, radius * 1.6)
    return Group((face, Text(str(number), 0, size * 0.31, size, face=Face.BOLD)), x, y)


def ribbon(text: str, colour: str, size: float = 20) -> Group:
    """A banner with notched ends, centred on the origin."""
    x, y = text_width(text, Face.TITLE, size) / 2 + 28, size * 0.82
    cloth = ((-x, -y), (x, -y), (x - 10, 0), (x, y), (-x, y), (10 - x, 0))
    words = Text(text, 0, size * 0.35, size, palette.CREAM, Face.TITLE)
    return Group((Shape(cloth, Ink(colour, palette.GOLD, 1.4)), words))


def marker(colour: Colour, x: float = 0, y: float = 0, scale: float = 1) -> Art:
    """A player's wooden disc, which has a mark as well as a colour."""
    return Art(f"table/marker-{colour}", x, y, scale)


def paragraph(
    text: str, x: float, top: float, width: float, size: float, colour: str = palette.INK
) -> tuple[list[Layer], float]:
    """Wrapped text, and where it ends below."""
    lines = wrap(text, Face.BODY, size, width)
    pitch = size * 1.18
    layers: list[Layer] = [
        Text(line, x, top + size * 0.85 + n * pitch, size, colour, Face.BODY, LEFT, width)
        for n, line in enumerate(lines)
    ]
    return layers, top + len(lines) * pitch
