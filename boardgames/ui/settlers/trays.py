"""Wooden trays with felt-lined wells, and the goods that are heaped in them."""

from functools import lru_cache
from random import Random

from boardgames.settlers.goods import Good
from boardgames.ui.paint.materials import counter
from boardgames.ui.paint.palette import faint
from boardgames.ui.paint.picture import FLAT, Box, Group, Ink, Layer, Picture, Trace, disc, picture
from boardgames.ui.paint.weave import two_tone
from boardgames.ui.settlers import faces

_FELT = "#3b5840"
_SHADE = Ink(faint("#140a14", 0.16))
_HEAPS = (
    ((-3, -4, -6),),
    ((6, -13, 10), (-9, 4, -8)),
    ((-8, -15, -12), (10, -9, 14), (-10, 8, 4)),
    ((-9, -17, -12), (11, -13, 14), (-11, 11, 8), (0, -3, -5)),
    ((-10, -18, -12), (11, -16, 14), (-12, 13, 8), (10, 6, -16), (-3, -4, 3)),
)
"""Each piece's x, y and turn."""
_PILE = (
    ((-27, -19), (0, -23), (27, -17), (-30, 5), (29, 8), (-22, 24), (4, 25), (26, 25)),
    ((-13, -10), (14, -7), (-7, 12)),
    ((6, 3),),
)
"""Layers from the bottom up."""


def tray(width: float, height: float) -> Group:
    grain = Random(0)
    lines: list[Layer] = []
    for y in range(12, int(height) - 8, 7):
        wave = tuple((6 + (width - 12) * n / 4, y + grain.uniform(-2, 2)) for n in range(5))
        lines.append(Trace(wave, faint("#7a4a1c", grain.uniform(0.06, 0.2)), grain.uniform(0.6, 2)))
    return Group(
        (
            Box(1.5, 5, width, height, 12, Ink("#5a3614", "#2e1a08")),
            Box(0, 0, width, height, 12, Ink(("#e2b876", "#bb8848"), "#4a2c10")),
            *lines,
            Box(1.5, 1.5, width - 3, height - 3, 11, Ink(None, faint("#fff0c8", 0.55), 1.2)),
        )
    )


def well(x: float, y: float, width: float, height: float) -> Group:
    """The lamp lights its lower right wall, and the upper left one shades the felt."""
    return Group(
        (
            Box(1, 1.5, width, height, 10, Ink(faint("#fff0c8", 0.7))),
            Box(0, 0, width, height, 10, Ink(("#3d230c", "#7a5226"), "#3a2408", 1.2)),
            Box(2, 4, width - 3, height - 5, 9, Ink("#1f3325")),
            Box(5, 8, width - 6, height - 9, 8, Ink(("#34523c", "#47674a"))),
            two_tone(5, 8, width - 9, height - 12, 12),
        ),
        x - width / 2,
        y - height / 2,
    )


@lru_cache(maxsize=256)
def heap(good: Good, count: int) -> Picture:
    """Up to five pieces in a well of the host's tray, and their number."""
    if not count:
        return vacancy(good)
    places = _HEAPS[min(count, len(_HEAPS)) - 1]
    size = 41 if count <= 3 else 37
    pieces = (_dropped(good, x, y, size, turn) for x, y, turn in places)
    return picture(*pieces, counter(17, 22, count, 14), shadow=FLAT)


@lru_cache(maxsize=16)
def vacancy(name: Good | str) -> Picture:
    """The faint print in an empty well."""
    veil = Box(-20, -20, 40, 42, 12, Ink(faint(_FELT, 0.62)))
    return picture(faces.icon(name, 0, 1, 34), veil, shadow=None)


@lru_cache(maxsize=8)
def general_pile(good: Good) -> Picture:
    """Tipped out of a bag, so that no two heaps are alike."""
    chance, layers = Random(good.value), list[Layer]()
    for height, places in enumerate(_PILE):
        for x, y in places:
            at = x + chance.uniform(-4, 4), y + chance.uniform(-3, 2)
            if height:
                layers += (disc(at[0] + 3, at[1] + 5, radius, _SHADE) for radius in (16, 14, 12))
            layers.append(_dropped(good, *at, 31 + 2 * height, chance.uniform(-50, 50)))
    return picture(*layers)


def _dropped(good: Good, x: float, y: float, size: float, turn: float) -> Layer:
    return Group((faces.token(good, 0, 0, size),), x, y, rotation=turn)
