"""Names for cards that do not show their own: tiles, and cards that are partly covered."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.settlers import words
from boardgames.settlers.table import SetUp
from boardgames.ui.paint.fonts import SMALLEST, Face, text_width, wrap
from boardgames.ui.paint.picture import Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.settlers import pictures
from boardgames.ui.settlers.faces import Size, inks

HEIGHT = 36
"""Of a label with two lines."""

_LINE = 16
_MARGIN = 2
_OVERHANG = 5


class Name(NamedTuple):
    text: str
    livery: str


def name_of(set_up: SetUp, key: str) -> Name:
    card = set_up.cards[key]
    return Name(words.card_name(card), inks.LIVERY[pictures.style_of(set_up, card.deck)])


def fits(name: Name, width: float) -> bool:
    rows = _rows(name, width)
    widest = max((text_width(row, Face.BOLD, SMALLEST) for row in rows), default=0)
    return len(rows) <= 2 and widest <= width - _MARGIN


def label(name: Name, width: float, height: float = HEIGHT) -> tuple[Layer, ...]:
    """A band round the origin."""
    band = Box(-width / 2, -height / 2, width, height, 3, Ink(inks.lit(name.livery), inks.BRASS))
    return band, *(lines(name, width) if height >= HEIGHT else [_line(name.text, 0, width)])


def lines(name: Name, width: float) -> tuple[Layer, ...]:
    rows = _rows(name, width)
    return tuple(_line(row, (n - (len(rows) - 1) / 2) * _LINE, width) for n, row in enumerate(rows))


@lru_cache(maxsize=128)
def named_tile(tile: Picture, name: Name) -> Picture:
    """A tile with its name at the foot, together round the origin. Too long a name is left out."""
    width, height = Size.TILE.width * tile.scale, Size.TILE.height * tile.scale
    if not fits(name, width):
        width += _OVERHANG
    if not fits(name, width):
        return tile
    foot = Group(label(name, width), 0, height / 2 - 1)
    return picture(foot, Group((tile.group,), 0, -HEIGHT / 2))


def _line(text: str, y: float, width: float) -> Text:
    return Text(text, 0, y + 5, SMALLEST, inks.LETTERING, Face.BOLD, max_width=width - _MARGIN)


def _rows(name: Name, width: float) -> list[str]:
    return wrap(name.text, Face.BOLD, SMALLEST, width - _MARGIN)
