"""Three rows round a board: faction cards to its left, common cards to its right.

The board slides towards the shorter side. When a side is full, its cards overlap so that each
raze field, top right, stays in view. Where even that is too tight, a long row runs on in a short
one: the colour of a card's panel still tells its kind.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers.designs import Kind
from boardgames.settlers.table import Table
from boardgames.ui.paint.geometry import Outline, Point, rectangle
from boardgames.ui.settlers.faces import Size

FOUNDATIONS = ""
"""Takes the place of a card's key: all foundations lie in one pile."""

_GAP = 4
_ROWS = tuple(Kind)
_LARGEST_TILE = 1.5
_SCALE_STEPS = 20  # each scale is drawn anew, so there are few

RAZE_FIELD, WHOLE_TILE = 46, Size.TILE.width + _GAP
"""How much of each tile must show."""

_Side = list[list[str]]
"""Each row's cards, from the board outwards."""


class Slot(NamedTuple):
    centre: Point
    size: Size
    scale: float
    showing: float
    """How much of its width is not covered."""
    order: int
    """From the left; earlier cards lie on top."""

    @property
    def area(self) -> Outline:
        width, height = self.size.width * self.scale, self.size.height * self.scale
        return rectangle(width / 2 - self.showing, -height / 2, self.showing, height)

    @property
    def bounds(self) -> QRectF:
        width, height = self.size.width * self.scale, self.size.height * self.scale
        return QRectF(self.centre[0] - width / 2, self.centre[1] - height / 2, width, height)


@dataclass(frozen=True, slots=True)
class Arrangement:
    area: QRectF
    board_x: float
    rows: list[dict[str, Slot]]
    """Each side of each row, from the left."""

    def slot(self, card: str) -> Slot:
        return next(row[card] for row in self.rows if card in row)


def arrange(
    table: Table,
    seat: int,
    area: QRectF,
    board_width: float,
    least_showing: float,
    coming: Sequence[str] = (),
) -> Arrangement:
    """`coming` are cards that are about to be built."""
    left, right = (tuple(map(tuple, side)) for side in _sides(table, seat, coming))
    bounds = area.x(), area.y(), area.width(), area.height()
    return _arrange(left, right, bounds, board_width, least_showing)


@lru_cache(maxsize=64)
def _arrange(
    faction: tuple[tuple[str, ...], ...],
    common: tuple[tuple[str, ...], ...],
    bounds: tuple[float, float, float, float],
    board_width: float,
    least_showing: float,
) -> Arrangement:
    left, right, area = list(map(list, faction)), list(map(list, common)), QRectF(*bounds)
    room = area.width() - board_width - 2 * _GAP
    _spill(left, right, 2 + int((room - 2 * WHOLE_TILE) / least_showing))
    columns, row_height = (_columns(left), _columns(right)), area.height() / len(_ROWS)
    size, scale = _card_size(room / max(1, sum(columns)), row_height)
    width = size.width * scale
    pitch = width + _GAP
    left_room = _left_share(room, pitch, *columns)
    board_x = area.left() + left_room + _GAP + board_width / 2

    rows = []
    for side, direction, side_room in ((left, -1, left_room), (right, 1, room - left_room)):
        nearest = board_x + direction * (board_width / 2 + _GAP + pitch / 2)
        for row, keys in enumerate(side):
            step = min(pitch, (side_room - pitch) / max(1, len(keys) - 1))
            y, slots = area.top() + (row + 0.5) * row_height, {}
            for order, (n, key) in enumerate(list(enumerate(keys))[::direction]):
                showing = min(step, width) if order else width
                slots[key] = Slot((nearest + direction * n * step, y), size, scale, showing, order)
            rows.append(slots)
    return Arrangement(area, board_x, rows)


def _sides(table: Table, seat: int, coming: Sequence[str]) -> tuple[_Side, _Side]:
    empire, cards = table.empires[seat], table.set_up.cards
    left: _Side = [[] for _row in _ROWS]
    right: _Side = [[] for _row in _ROWS]
    for key in (*empire.locations, *coming):
        (right if cards[key].is_common else left)[_ROWS.index(cards[key].design.kind)].append(key)
    if empire.foundations:
        min(right[1], right[2], right[0], key=len).append(FOUNDATIONS)
    return left, right


def _columns(side: _Side) -> int:
    return max(map(len, side))


def _spill(left: _Side, right: _Side, most_columns: int) -> None:
    """Move cards from the longest rows to the shortest, until they fit or the rows are even."""

    def unevenness(side: _Side) -> int:
        return max(map(len, side)) - min(map(len, side))

    while _columns(left) + _columns(right) > most_columns:
        side = max(left, right, key=unevenness)
        if unevenness(side) <= 1:
            return
        min(side, key=len).append(max(side, key=len).pop())


def _left_share(room: float, pitch: float, left: int, right: int) -> float:
    """Half if that will do. If the cards must overlap, they do so equally on both sides."""
    if (left + right) * pitch <= room:
        return min(max(room / 2, left * pitch), room - right * pitch)
    if not (left and right):
        return room if left else 0
    return pitch + (room - 2 * pitch) * (left - 1) / (left + right - 2)


def _card_size(column: float, row: float) -> tuple[Size, float]:
    """Cards with names where they fit, else tiles, as large as fit but never shrunk."""
    if column >= Size.TABLE.width + _GAP and row >= Size.TABLE.height:
        return Size.TABLE, 1
    fitting = min((column - _GAP) / Size.TILE.width, (row - 2) / Size.TILE.height, _LARGEST_TILE)
    return Size.TILE, max(1, int(fitting * _SCALE_STEPS) / _SCALE_STEPS)
