"""Draws cards spread out on felt, in groups, at the largest size at which they all fit."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import Goods
from boardgames.ui.render import palette
from boardgames.ui.render.materials import cardboard, paragraph, two_tone
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Picture, Text, box, picture
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.settlers.art import icon_with_count
from boardgames.ui.settlers.card_art import card_face
from boardgames.ui.settlers.card_layout import Size, fit_name
from boardgames.ui.settlers.colours import DeckStyle
from boardgames.ui.settlers.icons import Formula, formula_row

FOR_READING = Size.WORDED, Size.HAND, Size.TABLE, Size.SLIP
FOR_COUNTING = Size.TABLE, Size.SLIP

_WIDEST, _NARROWEST, _HIGHEST = 1344, 400, 900
_RIM, _TITLE, _HEADING, _FOOT, _GAP, _GROUP_GAP = 24, 50, 34, 32, 8, 26
_HEADING_SIZE, _NOTE_SIZE = 21, 20
_MOST_IN_A_GROUP = 26
"""So many cards of each group are shown if a pack has more than fit at the smallest size."""


class Entry(NamedTuple):
    """A card with all its copies, or a plain tile for something that is no card."""

    name: str
    detail: str
    """What the formula says, in words."""
    formula: Formula
    """The signs below the card."""
    card: Card | None = None
    style: DeckStyle = "common"
    copies: int = 1
    goods: Goods = ()
    """What a tile shows below its name."""


class CardGroup(NamedTuple):
    heading: str
    entries: tuple[Entry, ...]


@cached_by_language(maxsize=8)
def card_sheet(
    title: str, groups: tuple[CardGroup, ...], note: str, sizes: Sequence[Size]
) -> Picture:
    """Return the sheet, with its top left corner at the origin."""
    room = _HIGHEST - (note.count("\n") + 1) * 1.2 * _NOTE_SIZE
    size = next((size for size in sizes if _extent(_blocks(groups, size))[1] <= room), None)
    if size is None:
        groups = tuple(g._replace(entries=g.entries[:_MOST_IN_A_GROUP]) for g in groups)
        size, note = sizes[-1], _("Not all cards fit here. F3 lists them all.")
    blocks = _blocks(groups, size)
    body = [_drawn(group, block, size) for group, block in zip(groups, blocks, strict=True)]
    width, height = _extent(blocks)
    width = min(max(width, _NARROWEST, text_width(title, Face.TITLE, 24)), _WIDEST)
    lines, end = paragraph(note, 0, height + 4, width, _NOTE_SIZE, palette.CREAM)
    whole, tall = width + 2 * _RIM, _TITLE + 10 + (end if note else height) + _RIM - 6
    felt = QRectF(7, _TITLE - 4, whole - 14, tall - _TITLE - 3)
    return picture(
        cardboard(whole, tall),
        Text(title, whole / 2, 34, 24, face=Face.TITLE, max_width=width),
        box(felt, 4, Ink(("#263d2c", "#38553c"))),
        two_tone(felt.x(), felt.y(), felt.width(), felt.height(), 12),
        box(felt.adjusted(4, 4, -4, -4), 3, Ink(None, palette.faint(palette.GOLD, 0.6), 1.3, True)),
        Group((*body, *lines), _RIM, _TITLE + 10),
        shadow=None,  # Blurring the shadow of so large a picture would hold up a frame.
    )


class _Block(NamedTuple):
    """The place of a group's heading and its cards, which lie in rows of even length."""

    area: QRectF
    columns: int


def _blocks(groups: Sequence[CardGroup], size: Size) -> list[_Block]:
    """Lay the groups side by side while there is room. This draws no card, as that takes time."""
    blocks: list[_Block] = []
    x = y = 0.0
    for group in groups:
        rows = ceil(len(group.entries) / (_WIDEST // (size.width + _GAP)))
        columns = ceil(len(group.entries) / rows)
        width = max(columns * (size.width + _GAP) - _GAP, _heading(group).bounds().right())
        if blocks and x + width > _WIDEST:
            x, y = 0, _extent(blocks)[1]
        blocks.append(_Block(QRectF(x, y, width, _HEADING + rows * (size.height + _FOOT)), columns))
        x += width + _GROUP_GAP
    return blocks


def _extent(blocks: Sequence[_Block]) -> tuple[float, float]:
    return max(b.area.right() for b in blocks), max(b.area.bottom() for b in blocks)


def _heading(group: CardGroup) -> Text:
    return Text(group.heading, 2, 23, _HEADING_SIZE, palette.GLOW, Face.BOLD, LEFT, _WIDEST)


def _drawn(group: CardGroup, block: _Block, size: Size) -> Layer:
    layers: list[Layer] = [_heading(group)]
    for n, entry in enumerate(group.entries):
        row, column = divmod(n, block.columns)
        x, y = column * (size.width + _GAP), _HEADING + row * (size.height + _FOOT)
        layers.append(Group(_entry_layers(entry, size), x + size.width / 2, y + size.height / 2))
    return Group(tuple(layers), block.area.x(), block.area.y())


def _entry_layers(entry: Entry, size: Size) -> tuple[Layer, ...]:
    face = (
        _tile(entry, size) if entry.card is None else card_face(entry.card, entry.style, size).group
    )
    if not entry.formula:
        return (face,)
    y = size.height / 2 + 14
    signs = formula_row(entry.formula, 0, y, 22, size.width - 8)
    width = max(signs.bounds().width() + 10, 40)
    return Box(-width / 2, y - 20, width, 33, 7, Ink(palette.IVORY, palette.RULE)), face, signs


def _tile(entry: Entry, size: Size) -> Layer:
    name, top = fit_name(entry.name, Face.BOLD, 20, size.width - 8), -size.height / 2 + 4
    paper = Ink((palette.PAPER, palette.AGED_PAPER), palette.RULE)
    layers = [box(size.area, size.corner, paper), *name.at(top + name.height / 2, palette.INK)]
    kinds, columns = Counter(entry.goods), 2 if size is Size.TABLE else 3
    columns = min(columns, -(-len(kinds) // 2))
    rows, room = ceil(len(kinds) / max(1, columns)), size.inside(5).adjusted(0, name.height, 0, 0)
    for n, (good, count) in enumerate(kinds.items()):
        row, column = divmod(n, columns)
        across, down = room.width() / columns, min(room.height() / rows, 44)
        icon_size = min(across / 2, down - 3, 34)
        x = room.left() + (column + 0.5) * across - icon_size * 0.35
        y = room.center().y() + (row - (rows - 1) / 2) * down
        layers += icon_with_count(good, count, x, y, icon_size)
    return Group(tuple(layers))
