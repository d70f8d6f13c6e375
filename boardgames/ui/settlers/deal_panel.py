"""Deals to choose from: strips in their factions' colours, laid out on felt by holder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers.goods import Good
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import rectangle
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.faces.lettering import tight_title
from boardgames.ui.settlers.labels import Name
from boardgames.ui.settlers.panel import CHIP_WIDTH, CLEAR_OF_GLOW, felt_sheet
from boardgames.ui.settlers.pictures import askew
from boardgames.ui.settlers.places import SCORE
from boardgames.ui.table.player_names import player_name
from boardgames.ui.table.sprite import Depth, Key, Sprite, Tip

_TOP, _SIDE, _HEM = 41, 13, 7
_ROOM = SCORE.height() - _TOP - 8
_HEADING, _PITCH, _HEIGHT = 25, 36, 31
_WIDEST_PITCH, _HIGHEST = _HEIGHT + CLEAR_OF_GLOW, 40
_COLUMN = 166
_MOST_IN_A_COLUMN = int((_ROOM - _HEADING) / _PITCH)


class Strip(NamedTuple):
    key: Key
    good: Good
    name: Name
    tip: Callable[[], Tip]


Holding = tuple[Seat | None, Sequence[Strip]]
"""The rival of the solo game has no seat."""

_Run = tuple[int, slice]
"""Which holder, and which of their deals."""


def deal_area(counts: Sequence[int]) -> QRectF:
    """For holders with so many deals."""
    width = len(_columns(counts)) * _COLUMN + 2 * _SIDE
    return SCORE.adjusted(min(0, SCORE.width() - width), 0, 0, 0)


def has_room_to_glow(holdings: Sequence[Holding]) -> bool:
    pitches = sum(len(strips) for _holder, strips in holdings) * (_HEIGHT + CLEAR_OF_GLOW)
    return pitches + len(holdings) * _HEADING <= _ROOM - 2 * _HEM


def deal_panel(title: str, holdings: Sequence[Holding]) -> Iterator[Sprite]:
    counts = [len(strips) for _holder, strips in holdings]
    columns, area = _columns(counts), deal_area(counts)
    width = _COLUMN - 8 if len(columns) > 1 else CHIP_WIDTH - 6
    pitch = min(_WIDEST_PITCH, *map(_pitch_that_fills, columns))
    height = _HEIGHT if has_room_to_glow(holdings) else min(pitch - 5, _HIGHEST)
    reach = rectangle(-width / 2, -max(_PITCH, height) / 2, width, max(_PITCH, height))
    headings: list[Layer] = []
    sprites = []
    for n, column in enumerate(columns):
        x = area.width() / 2 + (n - (len(columns) - 1) / 2) * _COLUMN
        y = _TOP + min(_HEM, pitch - _PITCH)
        for index, part in column:
            holder, strips = holdings[index]
            headings.append(Group(_heading(holder, width), x, y + _HEADING / 2 + 2))
            y += _HEADING
            for strip in strips[part]:
                at = area.x() + x, area.y() + y + pitch / 2
                face = askew(_face(strip, width, height), strip.name.text)
                sprites.append(Sprite(strip.key, face, at, Depth.FAN + 3, strip.tip, reach))
                y += pitch
    sheet = felt_sheet(title, area)
    yield replace(sheet, picture=picture(*sheet.picture.layers, *headings))
    yield from sprites


def _columns(counts: Sequence[int]) -> list[list[_Run]]:
    """A holder's deals stay together. Too many for one column are shared out evenly."""
    columns: list[list[_Run]] = []
    free = 0.0
    for holder, count in enumerate(counts):
        parts = -(-count // _MOST_IN_A_COLUMN)
        for n in range(parts):
            start, end = count * n // parts, count * (n + 1) // parts
            if (height := _HEADING + (end - start) * _PITCH) > free:
                columns.append([])
                free = _ROOM
            columns[-1].append((holder, slice(start, end)))
            free -= height
    return columns


def _pitch_that_fills(column: Sequence[_Run]) -> int:
    strips = sum(part.stop - part.start for _holder, part in column)
    return max(_PITCH, int((_ROOM - 2 * _HEM - len(column) * _HEADING) / strips))


def _heading(holder: Seat | None, width: float) -> tuple[Layer, ...]:
    if holder is None:
        return (Text(_("The rival"), 0, 6, 18, palette.CREAM, Face.TITLE, max_width=width),)
    name = player_name(holder, 28 - width / 2, 6, 18, palette.CREAM, width - 28)
    return marker(holder.colour, 13 - width / 2, 0, 0.58), name


def _face(strip: Strip, width: float, height: float) -> Picture:
    left, stock = -width / 2, Ink(inks.lit(strip.name.livery), inks.BRASS, 1.3)
    name = tight_title(strip.name.text, Face.BOLD, 19, width - 42)
    return picture(
        Box(left, -height / 2, width, height, 4, stock),
        Box(left + 3, -13, 32, 26, 13, Ink(inks.PARCHMENT, inks.BRASS)),
        faces.goods_row((strip.good,), left + 19, 0, 23, 30),
        Group(tuple(name.at(0, inks.LETTERING)), 17.5),
    )
