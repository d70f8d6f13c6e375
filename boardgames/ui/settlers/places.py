"""The areas of the table of Imperial Settlers, and the slots of the cards in an empire.

An empire has three rows, with faction cards left of the board and common cards right of it. The
board slides towards the shorter side. When a side is full, its cards overlap so that each raze
field stays in view. If that is still too tight, a long row continues in a short one, and the colour
of a card's panel tells its kind. The far edge is too low for three rows of whole cards, so an
opponent's empire lies in fewer rows for as long as it fits, and then as slips.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers.cards import Kind
from boardgames.settlers.table import Table
from boardgames.ui.render.geometry import Outline, Point, rectangle
from boardgames.ui.settlers import card_labels
from boardgames.ui.settlers.card_layout import Size

OPPONENTS = QRectF(0, 0, 1920, 312)

GENERAL_SUPPLY = QRectF(8, 318, 222, 306)
COMMON_DECK: Point = (62, 712)
DISCARDS: Point = (179, 712)
EMPIRE = QRectF(240, 314, 1444, 514)
SCORE = QRectF(1692, 318, 220, 506)
LESSON = QRectF(1314, 346, 372, 480), QRectF(238, 346, 372, 480)

CLOTH = QRectF(0, 834, 1920, 186)
SUPPLY = QRectF(10, 843, 384, 165)
HAND = QRectF(406, 833, 1122, 187)
FACTION_DECK: Point = (1590, 914)
SUMMARY = QRectF(1654, 842, 256, 168)

BAR = QRectF(8, 1024, 1904, 50)

PILE_SCALE = 0.86


# The slots of an empire

FOUNDATIONS = ""
"""This stands in a row like a card's key, for the one pile that holds all foundations."""

_GAP = 4
_ROWS = tuple(Kind)
_LARGEST_TILE = 1.4
_SMALLEST_CARD = 0.975  # At this scale a card's type is still 11 pixels high.
_LABELLED_TILE_HEIGHT = Size.TILE.height + card_labels.LABEL_HEIGHT + 2
_SLIP_PITCH = Size.SLIP.width + 2
_MARKED_COLUMNS = 3
_SCALE_STEPS = 10  # Each scale has to be drawn anew, so there are few of them.

RAZE_FIELD_WIDTH, WHOLE_TILE_WIDTH = 46, Size.TILE.width + _GAP
"""The two choices for how much of an overlapped tile must show."""

_Side = list[list[str]]
"""The cards of each row on one side, from the board outwards."""


class Slot(NamedTuple):
    centre: Point
    size: Size
    scale: float
    showing: float
    """The width that the neighbouring card does not cover."""
    order: int
    """The card's index from the left. Earlier cards lie on top."""
    labelled: bool
    """True for a tile that has room for its name below it."""

    @property
    def height(self) -> float:
        return self.size.height * self.scale + card_labels.LABEL_HEIGHT * self.labelled

    @property
    def area(self) -> Outline:
        width = self.size.width * self.scale
        return rectangle(width / 2 - self.showing, -self.height / 2, self.showing, self.height)

    @property
    def bounds(self) -> QRectF:
        width, (x, y) = self.size.width * self.scale, self.centre
        return QRectF(x - width / 2, y - self.height / 2, width, self.height)


class EmptySlot(NamedTuple):
    centre: Point
    side: int
    """This is -1 left of the board, and 1 right of it."""
    row: int
    rank: int
    """This is 0 for the slot that the row's next card takes, and counts outwards."""


@dataclass(frozen=True, slots=True)
class Arrangement:
    area: QRectF
    board_x: float
    rows: list[dict[str, Slot]]
    """The slots by card, from the left, for each row of each side."""
    empty_slots: list[EmptySlot]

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
    """Find a slot for each location of an empire, and for the cards that are `coming`."""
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
    left, right = _in_fewer_rows(left, right, room, area.height()) or (left, right)
    if area.height() / len(left) < _LABELLED_TILE_HEIGHT:
        _even_out_rows(left, right, int(room / _SLIP_PITCH))
    _even_out_rows(left, right, 2 + int((room - 2 * WHOLE_TILE_WIDTH) / least_showing))
    columns, row_height = (_columns(left), _columns(right)), area.height() / len(left)
    size, scale = _card_size(room / max(1, sum(columns)), row_height)
    labelled = size is Size.TILE and row_height >= _LABELLED_TILE_HEIGHT
    width = size.width * scale
    pitch = min(width + _GAP, room / max(1, sum(columns))) if size is Size.SLIP else width + _GAP
    left_room = _left_share(room, pitch, *columns)
    board_x = area.left() + left_room + _GAP + board_width / 2

    rows, empty_slots = [], []
    for side, direction, side_room in ((left, -1, left_room), (right, 1, room - left_room)):
        nearest = board_x + direction * (board_width / 2 + _GAP + pitch / 2)
        for row, keys in enumerate(side):
            step = min(pitch, (side_room - pitch) / max(1, len(keys) - 1))
            y, slots = area.top() + (row + 0.5) * row_height, {}
            for order, (n, key) in enumerate(list(enumerate(keys))[::direction]):
                showing = min(step, width) if order else width
                centre = nearest + direction * n * step, y
                slots[key] = Slot(centre, size, scale, showing, order, labelled)
            rows.append(slots)
            if size is Size.TABLE:
                marked = min(int(side_room / pitch), max(_MARKED_COLUMNS, len(keys) + 1))
                empty_slots += [
                    EmptySlot((nearest + direction * n * pitch, y), direction, row, n - len(keys))
                    for n in range(len(keys), marked)
                ]
    return Arrangement(area, board_x, rows, empty_slots)


def _in_fewer_rows(
    left: _Side, right: _Side, room: float, height: float
) -> tuple[_Side, _Side] | None:
    """Merge the rows if three have no room for whole cards, but one or two have."""
    if (count := int(height / (Size.TABLE.height * _SMALLEST_CARD))) >= len(_ROWS):
        return None
    sides = _merged_rows(left, count), _merged_rows(right, count)
    most_columns = int(room / (Size.TABLE.width * _SMALLEST_CARD + _GAP))
    _even_out_rows(*sides, most_columns)
    return sides if sum(map(_columns, sides)) <= most_columns else None


def _merged_rows(side: _Side, count: int) -> _Side:
    """Merge three rows into one or two. In two, the features fill up the shorter row."""
    production, features, actions = side
    if count == 1:
        return [[*production, *features, *actions]]
    rows = [list(production), list(actions)]
    for key in features:
        min(rows, key=len).append(key)
    return rows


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


def _even_out_rows(left: _Side, right: _Side, most_columns: int) -> None:
    """Move cards from the longest rows to the shortest, until they fit or the rows are even."""

    def unevenness(side: _Side) -> int:
        return max(map(len, side)) - min(map(len, side))

    while _columns(left) + _columns(right) > most_columns:
        side = max(left, right, key=unevenness)
        if unevenness(side) <= 1:
            return
        min(side, key=len).append(max(side, key=len).pop())


def _left_share(room: float, pitch: float, left: int, right: int) -> float:
    """Return the left side's width: half if that will do, or such that both overlap equally."""
    if (left + right) * pitch <= room:
        return min(max(room / 2, left * pitch), room - right * pitch)
    if not (left and right):
        return room if left else 0
    return pitch + (room - 2 * pitch) * (left - 1) / (left + right - 2)


def _card_size(column: float, row: float) -> tuple[Size, float]:
    """Choose cards if they fit, or else slips or tiles, as large as fit but never shrunk."""
    for scale in (1, _SMALLEST_CARD):
        if column >= Size.TABLE.width * scale + _GAP and row >= Size.TABLE.height * scale:
            return Size.TABLE, scale
    size = Size.SLIP if row < _LABELLED_TILE_HEIGHT and column >= _SLIP_PITCH else Size.TILE
    height = row - 2 - card_labels.LABEL_HEIGHT * (row >= _LABELLED_TILE_HEIGHT)
    fitting = min((column - _GAP) / size.width, height / size.height, _LARGEST_TILE)
    return size, max(1, int(fitting * _SCALE_STEPS) / _SCALE_STEPS)
