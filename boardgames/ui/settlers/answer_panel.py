"""Lays out the panel over the score track, which offers cards, deals or other answers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.abilities import describe_option
from boardgames.settlers.goods import Good
from boardgames.settlers.parts import BuildWithoutHouse
from boardgames.settlers.state import SettlersView
from boardgames.settlers.table import SetUp, Table
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import corner_of, rectangle
from boardgames.ui.render.materials import cardboard, marker, two_tone
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Picture, Text, box, picture
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import art, colours, keys
from boardgames.ui.settlers.art import askew
from boardgames.ui.settlers.card_labels import CardName
from boardgames.ui.settlers.card_layout import Size, fit_name_condensed
from boardgames.ui.settlers.icons import formula_row, goods_row, icon, option_formula
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import SCORE
from boardgames.ui.table.common_art import player_name
from boardgames.ui.table.sprite import Depth, Key, Sprite, Tip

CARD_PANEL = SCORE.adjusted(-342, 0, 0, 0)
_MOST_CARDS = 10
"""A panel of more cards would leave no room for the empire."""
_SPINE_WIDTH = 38
_CHIP_WIDTH = 190
_GLOW_GAP = 22
"""The gap that keeps the glows of two answers apart."""

_TITLE_HEIGHT = 48
_WIDEST_CHIP_PITCH, _LOWEST_CHIP, _HIGHEST_CHIP = 76, 36, 52
_MOST_GLOWING = 7
_CHIPS_PER_COLUMN = 11
_CHIP_ICON = 33
_CHIP_ROOM = _CHIP_WIDTH - 16


class Chip(NamedTuple):
    """A small tile for one answer. Its layers are centred on the origin."""

    key: Key
    layers: Sequence[Layer]
    tip: Callable[[], Tip]


def _felt_panel(title: str, area: QRectF, *, has_spine: bool = False) -> Sprite:
    """Return a panel with its title at the top, or on its spine if the height is all needed."""
    width, height = area.width(), area.height()
    left, top = (_SPINE_WIDTH, 6) if has_spine else (7, 40)
    felt = QRectF(left, top, width - left - 7, height - top - 7)
    words = Text(title, 0, 0, 21, face=Face.TITLE, max_width=(height if has_spine else width) - 20)
    stitches = Ink(None, palette.faint(palette.GOLD, 0.6), 1.3, dashed=True)
    panel = picture(
        cardboard(width, height),
        box(felt, 4, Ink(("#2f4a36", "#47674a"))),
        two_tone(left, top, felt.width(), felt.height(), 14),
        box(felt.adjusted(4, 4, -4, -4), 3, stitches),
        Group((words,), 29, height / 2, rotation=-90)
        if has_spine
        else Group((words,), width / 2, 30),
    )
    return Sprite((Spot.PANEL, title), panel, corner_of(area), Depth.FAN)


def offers_deals_as_cards(table: Table) -> bool:
    """True if a deal is to be built, as it is then chosen by its cost and ability, not its good."""
    task = table.agenda[-1]
    is_building = isinstance(task.part, BuildWithoutHouse) and task.part.source == "deal"
    return is_building and len(table.empires[task.seat].deals) <= _MOST_CARDS


def card_area(cards: int) -> QRectF:
    further_columns = max(0, (cards - 5) // 2)
    return CARD_PANEL.adjusted(-further_columns * (Size.WORDED.width + 11), 0, 0, 0)


def card_panel(
    title: str,
    cards: Sequence[str],
    set_up: SetUp,
    tip: Callable[[str], Tip],
    key_of: Callable[[str], Key] = keys.Card,
) -> Iterator[Sprite]:
    per_row, size = max(2, -(-len(cards) // 2)), Size.WORDED
    area = card_area(len(cards))
    yield _felt_panel(title, area, has_spine=True)
    rows = [cards[n : n + per_row] for n in range(0, len(cards), per_row)]
    middle = area.adjusted(_SPINE_WIDTH, 0, -7, 0).center()
    for r, row in enumerate(rows):
        y = middle.y() + (r - (len(rows) - 1) / 2) * (size.height + 7)
        for n, card in enumerate(row):
            at = middle.x() + (n - (len(row) - 1) / 2) * (size.width + 11), y
            face, key = art.face(set_up, card, size), key_of(card)
            yield Sprite(key, face, at, Depth.FAN + 1, partial(tip, card), lands_by_overlap=True)


def chip_for(move: Move, question: Any, view: SettlersView, seats: Sequence[Seat]) -> Chip | None:
    """Return the chip for an answer, or None if it is given in another way."""
    match move:
        case m.PayWith():
            row = goods_row(move.goods, 0, 0, _CHIP_ICON, _CHIP_ROOM)
            return Chip(move, [row], partial(Tip, words.goods(move.goods)))
        case m.PickOption():
            formula = option_formula(question.options[move.number - 1])
            row = formula_row(formula, 0, 0, _CHIP_ICON, _CHIP_ROOM)
            phrase = describe_option(question, move.number)
            return Chip(move, [row], partial(Tip, _("If you choose this,"), phrase))
        case m.PickGood() if isinstance(question, s.Trade):
            return _trade_chip(move, question)
        case m.PickGood():
            return _labelled_chip(move, icon(move.good, 0, 0, _CHIP_ICON), words.good(move.good))
        case m.StealGood():
            name = seats[move.seat].label if move.seat < len(seats) else _("The rival")
            held = move.good, view.table.empires[move.seat].supply[move.good]
            return _labelled_chip(move, icon(move.good, 0, 0, _CHIP_ICON), name, held)
        case m.PickPlayer():
            player, held = seats[move.seat], (Good.CARD, len(view.hand_backs[move.seat]))
            return _labelled_chip(move, marker(player.colour), player.label, held)
    return None


def _labelled_chip(
    move: Move, sign: Layer, label: str, held: tuple[Good, int] | None = None
) -> Chip:
    """Return a chip with a sign and a label. `held` is what the player whom it names has."""
    left, room = 8 - _CHIP_WIDTH / 2, _CHIP_ROOM - _CHIP_ICON - 8
    line = Text(label, left + _CHIP_ICON + 8, 7, 22, face=Face.BOLD, align=LEFT, max_width=room)
    lines, amount = [line], ""
    if held is not None:
        amount = _("has {goods}").format(goods=words.amount(*held))
        second = line._replace(text=amount, y=14, size=SMALLEST, face=Face.ITALIC)
        lines = [line._replace(y=-2, size=19), second]
    return Chip(move, [Group((sign,), left + _CHIP_ICON / 2), *lines], partial(Tip, label, amount))


def _trade_chip(move: m.PickGood, trade: s.Trade) -> Chip:
    """Return a chip that shows both what is given up and what is gained."""
    label = f"{words.amount(move.good, 1)} → {words.amount(Good.VP, trade.vp)}"
    left = trade.goods.count(move.good)
    lines = [Text(label, 0, 7 if left == 1 else -1, 22, face=Face.BOLD, max_width=_CHIP_ROOM + 8)]
    if left > 1:
        lines.append(Text(_("{n} left").format(n=left), 0, 17, SMALLEST, face=Face.ITALIC))
    return Chip(move, lines, partial(Tip, label))


def chips_can_glow(chips: int) -> bool:
    return chips <= _MOST_GLOWING


def _chip_area(chips: int) -> QRectF:
    further_columns = (chips - 1) // _CHIPS_PER_COLUMN
    return SCORE.adjusted(-further_columns * (_CHIP_WIDTH + 14), 0, 0, 0)


def chip_panel(title: str, chips: Sequence[Chip]) -> Iterator[Sprite]:
    columns = -(-len(chips) // _CHIPS_PER_COLUMN)
    rows, area = -(-len(chips) // columns), _chip_area(len(chips))
    yield _felt_panel(title, area)
    pitch = min(_WIDEST_CHIP_PITCH, (area.height() - _TITLE_HEIGHT - 2) / rows)
    gap = _GLOW_GAP if chips_can_glow(len(chips)) else 9
    height = min(max(_LOWEST_CHIP, pitch - gap), _HIGHEST_CHIP)
    ground = Group((cardboard(_CHIP_WIDTH, height),), -_CHIP_WIDTH / 2, -height / 2)
    for n, chip in enumerate(chips):
        column, row = divmod(n, rows)
        x = area.left() + SCORE.width() / 2 + column * (_CHIP_WIDTH + 14)
        y = area.center().y() + _TITLE_HEIGHT / 3 + (row - (rows - 1) / 2) * pitch
        yield Sprite(chip.key, picture(ground, *chip.layers), (x, y), Depth.FAN + 3, chip.tip)


# Deals, as strips in their factions' colours

_TOP, _SIDE, _PADDING = 41, 13, 7
_COLUMN_HEIGHT = SCORE.height() - _TOP - 8
_HEADING_HEIGHT, _STRIP_PITCH, _STRIP_HEIGHT = 25, 36, 31
_WIDEST_STRIP_PITCH, _HIGHEST_STRIP = _STRIP_HEIGHT + _GLOW_GAP, 40
_COLUMN_WIDTH = 166
_MOST_IN_A_COLUMN = int((_COLUMN_HEIGHT - _HEADING_HEIGHT) / _STRIP_PITCH)


class DealStrip(NamedTuple):
    key: Key
    good: Good
    name: CardName
    tip: Callable[[], Tip]


HeldDeals = tuple[Seat | None, Sequence[DealStrip]]
"""A player and their deals. The player is None for the rival of the solo game."""

_DealRange = tuple[int, slice]
"""The index of a holder, and a range of their deals."""


def deal_area(counts: Sequence[int]) -> QRectF:
    """Return the panel's area, given the number of deals that each holder has."""
    width = len(_deal_columns(counts)) * _COLUMN_WIDTH + 2 * _SIDE
    return SCORE.adjusted(min(0, SCORE.width() - width), 0, 0, 0)


def deals_can_glow(holdings: Sequence[HeldDeals]) -> bool:
    pitches = sum(len(strips) for _holder, strips in holdings) * (_STRIP_HEIGHT + _GLOW_GAP)
    return pitches + len(holdings) * _HEADING_HEIGHT <= _COLUMN_HEIGHT - 2 * _PADDING


def deal_panel(title: str, holdings: Sequence[HeldDeals]) -> Iterator[Sprite]:
    counts = [len(strips) for _holder, strips in holdings]
    columns, area = _deal_columns(counts), deal_area(counts)
    width = _COLUMN_WIDTH - 8 if len(columns) > 1 else _CHIP_WIDTH - 6
    pitch = min(_WIDEST_STRIP_PITCH, *map(_pitch_that_fills, columns))
    height = _STRIP_HEIGHT if deals_can_glow(holdings) else min(pitch - 5, _HIGHEST_STRIP)
    reach = rectangle(-width / 2, -max(_STRIP_PITCH, height) / 2, width, max(_STRIP_PITCH, height))
    headings: list[Layer] = []
    sprites = []
    for n, column in enumerate(columns):
        x = area.width() / 2 + (n - (len(columns) - 1) / 2) * _COLUMN_WIDTH
        y = _TOP + min(_PADDING, pitch - _STRIP_PITCH)
        for index, part in column:
            holder, strips = holdings[index]
            headings.append(Group(_holder_heading(holder, width), x, y + _HEADING_HEIGHT / 2 + 2))
            y += _HEADING_HEIGHT
            for strip in strips[part]:
                at = area.x() + x, area.y() + y + pitch / 2
                face = askew(_strip_picture(strip, width, height), strip.name.text)
                sprites.append(Sprite(strip.key, face, at, Depth.FAN + 3, strip.tip, reach))
                y += pitch
    panel = _felt_panel(title, area)
    yield replace(panel, picture=picture(*panel.picture.layers, *headings))
    yield from sprites


def _deal_columns(counts: Sequence[int]) -> list[list[_DealRange]]:
    """Share deals out to columns. A holder's stay together unless they need several columns."""
    columns: list[list[_DealRange]] = []
    free = 0.0
    for holder, count in enumerate(counts):
        parts = -(-count // _MOST_IN_A_COLUMN)
        for n in range(parts):
            start, end = count * n // parts, count * (n + 1) // parts
            if (height := _HEADING_HEIGHT + (end - start) * _STRIP_PITCH) > free:
                columns.append([])
                free = _COLUMN_HEIGHT
            columns[-1].append((holder, slice(start, end)))
            free -= height
    return columns


def _pitch_that_fills(column: Sequence[_DealRange]) -> int:
    strips = sum(part.stop - part.start for _holder, part in column)
    return max(
        _STRIP_PITCH, int((_COLUMN_HEIGHT - 2 * _PADDING - len(column) * _HEADING_HEIGHT) / strips)
    )


def _holder_heading(holder: Seat | None, width: float) -> tuple[Layer, ...]:
    if holder is None:
        return (Text(_("The rival"), 0, 6, 18, palette.CREAM, Face.TITLE, max_width=width),)
    name = player_name(holder, 28 - width / 2, 6, 18, palette.CREAM, width - 28)
    return marker(holder.colour, 13 - width / 2, 0, 0.58), name


def _strip_picture(strip: DealStrip, width: float, height: float) -> Picture:
    left, paper = -width / 2, Ink(colours.shaded(strip.name.colour), colours.BRASS, 1.3)
    name = fit_name_condensed(strip.name.text, Face.BOLD, 19, width - 42)
    return picture(
        Box(left, -height / 2, width, height, 4, paper),
        Box(left + 3, -13, 32, 26, 13, Ink(colours.PARCHMENT, colours.BRASS)),
        goods_row((strip.good,), left + 19, 0, 23, 30),
        Group(tuple(name.at(0, colours.TEXT)), 17.5),
    )
