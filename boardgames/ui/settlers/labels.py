"""Names for cards that do not show their own: tiles, and cards that are partly covered."""

from typing import NamedTuple

from boardgames.core.garbage import cached_for_one_game
from boardgames.settlers import words
from boardgames.settlers.table import SetUp
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.picture import Box, Group, Ink, Picture, picture
from boardgames.ui.settlers import pictures
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.settlers.faces.lettering import Lines, title

HEIGHT = 36
"""Of a label with two lines."""

_MARGIN = 2
_OVERHANG = 5


class Name(NamedTuple):
    text: str
    livery: str


def name_of(set_up: SetUp, key: str) -> Name:
    card = set_up.cards[key]
    return Name(words.card_name(card), inks.LIVERY[pictures.style_of(set_up, card.deck)])


@cached_for_one_game(maxsize=256)
def lines(name: Name, width: float) -> Lines:
    return title(name.text, Face.BOLD, SMALLEST, width - _MARGIN)


def band(name: Name, width: float, height: float = HEIGHT) -> Box:
    """Round the origin."""
    return Box(-width / 2, -height / 2, width, height, 3, Ink(inks.lit(name.livery), inks.BRASS))


@cached_for_one_game(maxsize=128)
def named_tile(tile: Picture, name: Name) -> Picture:
    """A tile with its name at the foot, together round the origin."""
    width, height = Size.TILE.width * tile.scale, Size.TILE.height * tile.scale
    words = lines(name, width + _OVERHANG)
    if not words._replace(width=width - _MARGIN).is_whole:
        width += _OVERHANG
    foot = Group((band(name, width), *words.at(0, inks.LETTERING)), 0, height / 2 - 1)
    return picture(foot, Group((tile.group,), 0, -HEIGHT / 2))
