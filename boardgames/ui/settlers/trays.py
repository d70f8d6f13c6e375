"""Wooden trays with felt-lined wells, and the goods that are heaped in them."""

from functools import lru_cache
from itertools import cycle
from random import Random

from boardgames.core.garbage import cached_for_one_game
from boardgames.settlers.goods import Good
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Picture, Text, Trace, disc, picture
from boardgames.ui.render.weave import two_tone
from boardgames.ui.settlers import faces

_FELT = "#3b5840"
_SHADE = Ink(faint("#140a14", 0.32))
_MOST_SHOWN = 10
_WELL_LENGTH = 112
_COUNT_Y = 84
_TURNS = -9, 7, -3, 11, -12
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


@cached_for_one_game(maxsize=256)
def heap(good: Good, count: int) -> Picture:
    """Laid out to be counted in a well of the host's tray, over their number."""
    figure = Text(str(count), 0, _COUNT_Y, 24, face=Face.BOLD if count else Face.BODY)
    if not count:
        return picture(*vacancy(good).layers, figure, shadow=None)
    shown = min(count, _MOST_SHOWN)
    size, sway = (36, 3) if shown <= 3 else (28, 9) if shown <= 6 else (25, 11)
    step = min(size + 6, (_WELL_LENGTH - size) / max(1, shown - 1))
    pieces = (
        _dropped(
            good, sway * (-1) ** (n + 1) * (shown > 1), (n - (shown - 1) / 2) * step, size, turn
        )
        for n, turn in zip(range(shown), cycle(_TURNS))
    )
    return picture(*pieces, figure, shadow=None)


@lru_cache(maxsize=16)
def vacancy(name: Good | str) -> Picture:
    """The faint print in an empty well."""
    veil = Box(-18, -18, 37, 39, 12, Ink(faint(_FELT, 0.62)))
    return picture(faces.icon(name, 0, 1, 34), veil, shadow=None)


@lru_cache(maxsize=8)
def general_pile(good: Good) -> Picture:
    """Tipped out of a bag, so that no two heaps are alike."""
    rng, layers = Random(good.value), list[Layer]()
    for height, places in enumerate(_PILE):
        for x, y in places:
            at = x + rng.uniform(-4, 4), y + rng.uniform(-3, 2)
            if height:
                layers.append(disc(at[0] + 3, at[1] + 5, 14.5, _SHADE))
            layers.append(_dropped(good, *at, 31 + 2 * height, rng.uniform(-50, 50)))
    return picture(*layers)


def _dropped(good: Good, x: float, y: float, size: float, turn: float) -> Layer:
    return Group((faces.token(good, 0, 0, size),), x, y, rotation=turn)
