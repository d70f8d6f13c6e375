"""Three rows round a board: faction cards to its left, common cards to its right.

The board slides towards the shorter side. When a side is full, its cards overlap so that each
raze field, top right, stays in view.
"""

from collections.abc import Sequence
from dataclasses import dataclass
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
    board_x: float
    slots: dict[str, Slot]


def arrange(
    table: Table, seat: int, area: QRectF, board_width: float, coming: Sequence[str] = ()
) -> Arrangement:
    """`coming` are cards that are about to be built."""
    empire, cards = table.empires[seat], table.set_up.cards
    left: list[list[str]] = [[] for _row in _ROWS]
    right: list[list[str]] = [[] for _row in _ROWS]
    for key in (*empire.locations, *coming):
        (right if cards[key].is_common else left)[_ROWS.index(cards[key].design.kind)].append(key)
    if empire.foundations:
        min(right[1], right[2], right[0], key=len).append(FOUNDATIONS)

    room = area.width() - board_width - 2 * _GAP
    widest_left, widest_right = (max(1, *map(len, side)) for side in (left, right))
    size, scale = _card_size(room / (widest_left + widest_right), area.height() / len(_ROWS))
    width = size.width * scale + _GAP
    needs = widest_left * width, widest_right * width
    if sum(needs) <= room:
        left_room = min(max(room / 2, needs[0]), room - needs[1])
    else:
        left_room = width + (room - 2 * width) * (widest_left - 1) / (
            widest_left + widest_right - 2
        )
    board_x = area.left() + left_room + _GAP + board_width / 2

    slots = {}
    for side, direction, side_room in ((left, -1, left_room), (right, 1, room - left_room)):
        for row, keys in enumerate(side):
            step = min(width, (side_room - width) / max(1, len(keys) - 1)) if keys[1:] else width
            y = area.top() + (row + 0.5) * area.height() / len(_ROWS)
            for n, key in enumerate(keys):
                x = board_x + direction * (board_width / 2 + _GAP + width / 2 + n * step)
                order = n if direction > 0 else len(keys) - 1 - n
                showing = min(step, width - _GAP) if order else width - _GAP
                slots[key] = Slot((x, y), size, scale, showing, order)
    return Arrangement(board_x, slots)


def _card_size(column: float, row: float) -> tuple[Size, float]:
    """Cards with names where they fit, else tiles, as large as fit but never shrunk."""
    if column >= Size.TABLE.width + _GAP and row >= Size.TABLE.height:
        return Size.TABLE, 1
    fitting = min((column - _GAP) / Size.TILE.width, (row - 2) / Size.TILE.height, _LARGEST_TILE)
    return Size.TILE, max(1, int(fitting * 10) / 10)
