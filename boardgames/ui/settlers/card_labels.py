"""Draws labels for cards that do not show their names: tiles, and partly covered hand cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers import words
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import Goods
from boardgames.settlers.table import SetUp
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Picture, Text, box, picture
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import art, card_art, colours
from boardgames.ui.settlers.card_art import cost_of, cost_width
from boardgames.ui.settlers.card_layout import Lines, Size, fit_name, picture_window
from boardgames.ui.settlers.icons import icon

LABEL_HEIGHT = 36

_LABEL_MARGIN = 2
_OVERHANG = 5


class CardName(NamedTuple):
    text: str
    colour: str


def name_of(set_up: SetUp, key: str) -> CardName:
    card = set_up.cards[key]
    return CardName(
        words.name_with_soft_hyphens(card.design.name),
        colours.DECK[art.style_of(set_up, card.deck)],
    )


@lru_cache(maxsize=256)
def _label_lines(name: CardName, width: float) -> Lines:
    return fit_name(name.text, Face.BOLD, SMALLEST, width - _LABEL_MARGIN)


def _label_background(name: CardName, width: float, height: float = LABEL_HEIGHT) -> Box:
    return Box(
        -width / 2, -height / 2, width, height, 3, Ink(colours.shaded(name.colour), colours.BRASS)
    )


@lru_cache(maxsize=128)
def labelled_tile(tile: Picture, name: CardName) -> Picture:
    """Draw a tile with its name below it, together centred on the origin."""
    width, height = Size.TILE.width * tile.scale, Size.TILE.height * tile.scale
    words = _label_lines(name, width + _OVERHANG)
    if not words._replace(width=width - _LABEL_MARGIN).is_whole:
        width += _OVERHANG
    foot = Group((_label_background(name, width), *words.at(0, colours.TEXT)), 0, height / 2 - 1)
    return picture(foot, Group((tile.group,), 0, -LABEL_HEIGHT / 2))


# Hand cards that a neighbour partly covers

_WIDTH, _HEIGHT = Size.HAND.width, Size.HAND.height
_NARROWEST_HORIZONTAL_NAME = 76
_UPRIGHT_LENGTH, _UPRIGHT_WIDTH = 142, 22
_NEIGHBOURS_GLOW = 7
_NARROWEST_BESIDE_COST = 48
_SMALLEST_FIELD = 0.6


def needs_upright_names(set_up: SetUp, covered: Sequence[str], showing: float) -> bool:
    """Return whether any name must run upwards. Then all do, so that they are easy to scan."""
    width = int(showing) - _NEIGHBOURS_GLOW
    names = (_label_lines(name_of(set_up, key), width) for key in covered)
    return showing < _WIDTH and (
        width < _NARROWEST_HORIZONTAL_NAME or not all(n.is_whole for n in names)
    )


@lru_cache(maxsize=128)
def partly_covered(
    face: Picture, name: CardName, card: Card, showing: int, *, upright: bool
) -> Picture:
    """Draw a hand card with its name and raze field repeated in the strip that shows."""
    window, edge = picture_window(Size.HAND), showing - _WIDTH / 2
    if edge >= window.right():
        return face
    width = showing - _NEIGHBOURS_GLOW
    if width < _NARROWEST_BESIDE_COST:
        return replace(face, layers=(*face.layers, _narrow_strip(name, card, width)))
    lettered = _upright_label if upright else _horizontal_label
    window.setRight(edge)
    again = lettered(name, width, window.bottom()), *_raze_field_beside_cost(card, window)
    return replace(face, layers=(*face.layers, *again))


def _raze_field_beside_cost(card: Card, window: QRectF) -> Iterator[Layer]:
    """Draw the raze field as large as it fits, or not at all if it would be too small."""
    if not card.raze:
        return
    field = card_art.raze_field(card.raze, QRectF(), Size.HAND)
    scale = min(1, (window.width() - cost_width(card, Size.HAND)) / field.bounds().width())
    if scale >= _SMALLEST_FIELD:
        # The number on a shrunken VP would be too small to read.
        field = card_art.raze_field(card.raze, QRectF(), Size.HAND, numbered=scale == 1)
        yield Group((field,), window.right(), window.top(), scale)


def _horizontal_label(name: CardName, width: float, name_top: float) -> Layer:
    words = Group(tuple(_label_lines(name, width).at(0, colours.TEXT)), 1 + (width - _WIDTH) / 2)
    return Group((_label_background(name, _WIDTH - 1), words), 0, name_top + 7)


def _upright_label(name: CardName, width: float, name_top: float) -> Layer:
    """Draw the name running upwards, and cover what is left of the formula."""
    left, bottom, fill = -_WIDTH / 2, _HEIGHT / 2 - 3, Ink(name.colour)
    x, trimmed = left + width - _UPRIGHT_WIDTH / 2, Ink(name.colour, colours.BRASS)
    corner = x - _UPRIGHT_WIDTH / 2, bottom - _UPRIGHT_LENGTH
    background = Box(*corner, _UPRIGHT_WIDTH, _UPRIGHT_LENGTH, 4, trimmed)
    cover = Box(left + 3, name_top, _WIDTH - 6, bottom - name_top, 5, fill)
    return Group((cover, background, Group((_upright_name(name),), x, bottom - 6, rotation=-90)))


def _narrow_strip(name: CardName, card: Card, width: float) -> Layer:
    """Draw the name running upwards, with the cost that it would cover repeated above it."""
    words = _upright_name(name)
    head = QRectF(3 - _WIDTH / 2, 3 - _HEIGHT / 2, max(width - 3, _UPRIGHT_WIDTH), _HEIGHT - 17)
    head.setHeight(min(head.height() - words.bounds().width(), _HEIGHT / 2))
    return Group(
        (
            box(Size.HAND.inside(3), 5, Ink(name.colour)),
            box(head.adjusted(0, 0, _WIDTH / 2, 0), 3, Ink(colours.PARCHMENT, colours.BRASS)),
            *_cost_grid(cost_of(card), head),
            Group((words,), head.center().x(), _HEIGHT / 2 - 9, rotation=-90),
        )
    )


def _upright_name(name: CardName) -> Text:
    text = name.text.replace(words.SOFT_HYPHEN, "")
    return Text(text, 0, 5.5, 18, colours.TEXT, Face.BOLD, LEFT, _UPRIGHT_LENGTH - 10)


def _cost_grid(goods: Goods, area: QRectF) -> Iterator[Layer]:
    """Draw a cost in the number of columns that leaves its icons largest."""

    def size_in(columns: int) -> float:
        rows = ceil(len(goods) / columns)
        return min(Size.HAND.mark, area.width() / columns, area.height() / rows)

    columns = max(range(1, len(goods) + 1), key=size_in, default=1)
    for n, good in enumerate(goods):
        (row, column), size = divmod(n, columns), size_in(columns)
        x = area.center().x() + (column - (columns - 1) / 2) * size
        yield icon(good, x, area.top() + (row + 0.5) * size, size)
