"""Who has which peoples on an island, and the chart that shows it on the site of the wonder."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.core.seats import Colour, Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import Art, Box, Group, Ink, Layer, Picture, Text, disc, picture
from boardgames.ui.render.text import Face
from boardgames.utopia.material import PEOPLES, Island, People
from boardgames.utopia.table import Table

_TAB, _COLUMN, _ROW, _RIM = 32, 17, 20, 2.5
_WIDTH = _TAB + len(PEOPLES) * _COLUMN + 2


class Contender(NamedTuple):
    seat: int
    peoples: tuple[People, ...]
    """The peoples of which the seat has a prince on the island."""


def contenders(table: Table, island: Island) -> list[Contender]:
    """Return those who have a prince on the island and a base to build on, the nearest first."""
    everyone = (
        Contender(seat, tuple(p for p in PEOPLES if table.districts_with(seat, p, island)))
        for seat in range(table.board.players)
        if table.bases_left(seat)
    )
    return sorted((c for c in everyone if c.peoples), key=lambda c: -len(c.peoples))


def chart_area(centre: Point, rows: int) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of a chart with so many rows."""
    width, height = _WIDTH + 2 * _RIM, rows * _ROW + 2 * _RIM
    return centre[0] - width / 2, centre[1] - height / 2, width, height


def chart(table: Table, island: Island, seats: Sequence[Seat]) -> Picture:
    """Draw a row for each contender, centred on the origin. The leaders' rows are gold."""
    return _chart(tuple((seats[c.seat].colour, c.peoples) for c in contenders(table, island)))


@lru_cache(maxsize=64)
def _chart(rows: tuple[tuple[Colour, tuple[People, ...]], ...]) -> Picture:
    if not rows:
        return Picture()
    left, top, width, height = chart_area((0, 0), len(rows))
    layers: list[Layer] = [
        Box(left, top, width, height, 5, Ink(palette.DARK_WOOD, palette.GOLD, 1.2))
    ]
    for n, (colour, peoples) in enumerate(rows):
        row = _row(colour, peoples, leads=len(peoples) == len(rows[0][1]))
        layers.append(Group(row, left + _RIM, top + _RIM + (n + 0.5) * _ROW))
    return picture(*layers)


def _row(colour: Colour, peoples: tuple[People, ...], *, leads: bool) -> tuple[Layer, ...]:
    top, height = 0.6 - _ROW / 2, _ROW - 1.2
    layers: list[Layer] = [
        Box(0, top, _WIDTH, height, 3, Ink("#ffee9c" if leads else "#e2dac8")),
        Box(0, top, _TAB, height, 3, Ink(palette.OWNER[colour], palette.DARK_WOOD, 0.8)),
        marker(colour, 9.5, 0.6, 0.5),
        Text(str(len(peoples)), _TAB - 7, 6.5, 21, palette.on_owner(colour), Face.BOLD),
    ]
    for n, people in enumerate(PEOPLES):
        x = _TAB + 1 + (n + 0.5) * _COLUMN
        missing = disc(x, 0, 1.6, Ink(palette.RULE))
        layers.append(
            Art(f"utopia/headdress-{people}", x, 0, 0.92) if people in peoples else missing
        )
    return tuple(layers)
