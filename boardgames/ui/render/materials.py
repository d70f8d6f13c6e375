"""The parts from which panels and counters are put together: cloth, cardboard and wood."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from boardgames.core.seats import LEVELS, Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.cache import PIXEL_FORMAT
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.render.text import Face, text_width, wrap

_THREAD = 0.9

Thread = tuple[int, int, int, int]
"""A thread's red, green, blue and opacity, each out of 255."""

_LINEN = tuple((90, 60, 20, opacity) for opacity in (3, 4, 7, 5, 5, 7, 4))


class Weave(NamedTuple):
    """A layer of crossing threads.

    Their strengths are uneven, because an even grid beats against the pixels and shows stripes.
    """

    x: float
    y: float
    width: float
    height: float
    gap: float
    threads: tuple[Thread, ...]
    """These threads repeat in both directions."""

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
    """Return the faint linen finish of pale cardboard."""
    return Weave(x, y, width, height, 2.6, _LINEN)


def two_tone(x: float, y: float, width: float, height: float, strength: int) -> Weave:
    """Return light and dark threads, which show on any colour. `strength` is the top opacity."""
    return Weave(x, y, width, height, 1.5, _light_and_dark(strength))


@lru_cache(maxsize=8)
def _light_and_dark(strength: int) -> tuple[Thread, ...]:
    return tuple(
        (*rgb, strength * share // 10)
        for share in (10, 6, 8, 5, 9, 7, 6)
        for rgb in ((255, 246, 224), (32, 16, 8))
    )


@lru_cache(maxsize=64)
def cardboard(width: float, height: float, rule: str = palette.RULE) -> Group:
    """Return a printed tile with some thickness. Its top left corner is at the origin."""
    return Group(
        (
            Box(1, 3.5, width, height, 7, Ink(palette.CARDBOARD, "#3a2812", 0.7)),
            Box(0, 0, width, height, 7, Ink((palette.PAPER, palette.AGED_PAPER), "#6a5230", 0.7)),
            linen(2, 2, width - 4, height - 4),
            Box(4, 4, width - 8, height - 8, 4, Ink(None, rule, 0.9)),
        )
    )


def tab(width: float, height: float, colour: str) -> Group:
    """Return a coloured arrow for the left end of a cardboard tile."""
    arrow = ((8, 0), (width - 11, 0), (width, height / 2), (width - 11, height), (8, height))
    return Group((Box(0, 0, 16, height, 7, Ink(colour)), Shape(arrow, Ink(colour))))


def knob(width: float, height: float, colours: tuple[str, str]) -> Group:
    """Return the body of a button."""
    return Group(
        (
            Box(0, 3, width, height, 6, Ink(palette.DARK_WOOD)),
            Box(0, 0, width, height, 6, Ink(colours, palette.DARK_WOOD)),
            Box(3, 3, width - 6, height - 6, 4, Ink(None, palette.faint(palette.GLOW, 0.6), 0.8)),
        )
    )


@lru_cache(maxsize=256)
def counter(x: float, y: float, number: int, radius: float = 12) -> Group:
    face = disc(0, 0, radius, Ink(palette.PAPER, "#4a3018", 1.2))
    size = max(17, radius * 1.6)
    return Group((face, Text(str(number), 0, size * 0.31, size, face=Face.BOLD)), x, y)


def ribbon(text: str, colour: str, size: float = 20, face: Face = Face.TITLE) -> Group:
    """Return a banner with notched ends, centred on the origin."""
    x, y = text_width(text, face, size) / 2 + 28, size * 0.82
    cloth = ((-x, -y), (x, -y), (x - 10, 0), (x, y), (-x, y), (10 - x, 0))
    words = Text(text, 0, size * 0.35, size, palette.CREAM, face)
    return Group((Shape(cloth, Ink(colour, palette.GOLD, 1.4)), words))


def marker(colour: Colour, x: float = 0, y: float = 0, scale: float = 1) -> Art:
    """Return a player's wooden disc, which has a mark as well as a colour."""
    return Art(f"table/marker-{colour}", x, y, scale)


def cog_count(level: str) -> int:
    """Return how many cogs stand for a computer's level. An unknown level gets one."""
    return max(1, LEVELS.index(level)) if level in LEVELS else 1


def cogs(player: Seat, x: float, y: float, scale: float = 1) -> list[Layer]:
    """Return a row of cogs for a computer player, from one for easy to four for master.

    Four cogs mesh in a zigzag, so that they are no wider than three.
    """
    count = 0 if player.is_human else cog_count(player.player)
    across, up = (16 * scale, 0.0) if count < 4 else (32 / 3 * scale, 4 * scale)
    return [
        Art("table/computer", x + (n - (count - 1) / 2) * across, y + up * (-1) ** n, scale)
        for n in range(count)
    ]


def portrait(colour: Colour, x: float = 0, y: float = 0, scale: float = 1) -> Art:
    """Return the character as whom the computer plays a colour, in a frame 52 units across."""
    return Art(f"table/portraits/{colour}", x, y, scale)


def paragraph(
    text: str, x: float, top: float, width: float, size: float, colour: str = palette.INK
) -> tuple[list[Layer], float]:
    """Return the lines of a wrapped text, and the y at which they end."""
    lines = wrap(text, Face.BODY, size, width)
    pitch = size * 1.18
    layers: list[Layer] = [
        Text(line, x, top + size * 0.85 + n * pitch, size, colour, Face.BODY, LEFT, width)
        for n, line in enumerate(lines)
    ]
    return layers, top + len(lines) * pitch


@lru_cache(maxsize=64)
def caption(text: str, width: float = 130) -> Picture:
    """Return words that are printed straight on the wood."""
    line = Text(text, 0, 0, 19, "#fbecc6", Face.BOLD, max_width=width)
    return picture(line, shadow=Shadow(1, 1, 1.5, 0.9))


@lru_cache(maxsize=64)
def stack(card: Picture, size: int, top: Picture | None = None) -> Picture:
    """Return a pile of so many cards, or the mark where an empty pile would lie."""
    area = card.bounds.adjusted(1, 1, -2, -2)
    x, y, width, height = area.x(), area.y(), area.width(), area.height()
    if not size:
        mark = Ink(
            palette.faint("#000000", 0.18), palette.faint(palette.CREAM, 0.5), 2, dashed=True
        )
        return picture(Box(x, y, width, height, 7, mark), shadow=None)
    edge, depth = Ink("#efe4c8", "#8d7b5c", 0.7), min((size + 4) // 5, 10)
    edges = [Box(x + 0.6 * n, y + 1.1 * n, width, height, 7, edge) for n in range(depth, 0, -1)]
    return picture(*edges, (top or card).group)
