"""The areas of the table of Imperial Settlers, and the slots of the cards in an empire.

An empire has faction cards left of its board and common cards right of it, in a row for each kind.
The host's board slides towards the shorter side. When a side is full, its cards overlap, and if
that is still too tight, a long row continues in a short one.

An opponent's empire is a fixed grid, in which a card stays where it was put. If its own row is
full, it takes a free cell elsewhere, and its colours tell its deck and its kind. Only a full grid
gets another column, and its cards then move closer together so that each raze field stays in view.
"""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers.cards import Kind
from boardgames.settlers.table import Table
from boardgames.ui.render.geometry import Outline, Point, rectangle
from boardgames.ui.settlers import card_labels
from boardgames.ui.settlers.card_layout import Size

OPPONENTS = QRectF(0, 0, 1920, 312)

GENERAL_SUPPLY = QRectF(8, 318, 356, 100)
COMMON_DECK: Point = (64, 500)
DISCARDS: Point = (186, 500)
FACTION_DECK: Point = (308, 500)
SUPPLY = QRectF(8, 616, 356, 165)
EMPIRE = QRectF(372, 314, 1314, 474)
SCORE = QRectF(1692, 314, 220, 472)
LESSON = QRectF(1314, 314, 372, 474), QRectF(370, 314, 372, 474)

CLOTH = QRectF(0, 790, 1920, 232)
HAND = QRectF(14, 794, 1634, 224)
SUMMARY = QRectF(1656, 796, 256, 162)
SORTING = QRectF(1656, 962, 256, 55)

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
_FEWEST_CELLS = 18  # An opponent has slips instead of cards if fewer cards than this would fit.
_FACTION_SHARE = 2 / 3
_LEFT_SHARE = 0.443  # This puts the host's board in the middle of the table, beside four columns.

_Side = list[list[str | None]]
"""The cards of each row on one side, from the board outwards. None stands for a free cell."""
_FrozenSide = tuple[tuple[str | None, ...], ...]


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
    size: Size


@dataclass(frozen=True, slots=True)
class Arrangement:
    area: QRectF
    board_x: float
    rows: list[dict[str, Slot]]
    """The slots by card, from the left, for each row of each side."""
    empty_slots: list[EmptySlot]

    def slot(self, card: str) -> Slot:
        return next(row[card] for row in self.rows if card in row)


def arrange_own(
    table: Table, seat: int, area: QRectF, board_width: float, coming: Sequence[str]
) -> Arrangement:
    """Find a slot for each of the host's locations, and for the cards that are `coming`."""
    empire = table.empires[seat]
    left, right = sides = _empty_sides(len(_ROWS), 0, 0)
    for key in (*(card for card, at in empire.locations.items() if not at.lasting), *coming):
        side, kind = _home_of(table, key)
        sides[side][kind].append(key)
    if empire.foundations:
        min(right[1], right[2], right[0], key=len).append(FOUNDATIONS)
    _even_out_rows(left, right, int(_room(area, board_width) / (Size.TILE.width + _GAP)))
    return _arrange(_frozen(left), _frozen(right), _edges(area), board_width)


def arrange_opponent(
    table: Table, seat: int, area: QRectF, board_width: float, coming: Sequence[str]
) -> Arrangement:
    """Find the slots of an opponent's locations, by laying them as they came and went."""
    empire, room = table.empires[seat], _room(area, board_width)
    rows = int(area.height() / (Size.TABLE.height * _SMALLEST_CARD))
    columns = int(room / (Size.TABLE.width * _SMALLEST_CARD + _GAP))
    if rows * columns < _FEWEST_CELLS:
        rows, columns = len(_ROWS), int(room / _SLIP_PITCH)
    grid = _Grid(rows, columns)
    for stage in (*empire.growth, (*empire.locations, *coming)):
        grid.cells = {key: cell for key, cell in grid.cells.items() if key in stage}
        for key in stage:
            if key not in grid.cells:
                grid.put(key, *_home_of(table, key))
    if empire.foundations:
        grid.put_foundations()
    left, right = map(_frozen, grid.sides())
    return _arrange(left, right, _edges(area), board_width)


class _Cell(NamedTuple):
    side: int
    row: int
    column: int


class _Grid:
    """The cells of an opponent's empire. More are on the left, as common cards get given up."""

    def __init__(self, rows: int, columns: int) -> None:
        self.cells: dict[str, _Cell] = {}
        self._rows, on_left = rows, round(columns * _FACTION_SHARE)
        self._columns = [on_left, columns - on_left]
        self._corner = _Cell(1, rows // 2, self._columns[1] - 1)
        """The cell of the foundations, which a card takes only if no other is free."""

    def put(self, key: str, side: int, kind: int) -> None:
        row = kind * (self._rows - 1) / (len(_ROWS) - 1)

        def remoteness(cell: _Cell) -> tuple[float, ...]:
            return cell == self._corner, cell.side != side, abs(cell.row - row), cell.column

        self.cells[key] = min(self._free_cells(side), key=remoteness)

    def put_foundations(self) -> None:
        free = self._free_cells(self._corner.side)
        self.cells[FOUNDATIONS] = self._corner if self._corner in free else free[-1]

    def sides(self) -> tuple[_Side, _Side]:
        sides = _empty_sides(self._rows, *self._columns)
        for key, cell in self.cells.items():
            sides[cell.side][cell.row][cell.column] = key
        return sides

    def _free_cells(self, growing_side: int) -> list[_Cell]:
        """Return the free cells, after adding a column to one side if there are none."""
        if len(self.cells) == self._rows * sum(self._columns):
            self._columns[growing_side] += 1
        taken = set(self.cells.values())
        return [
            cell
            for side, columns in enumerate(self._columns)
            for row, column in product(range(self._rows), range(columns))
            if (cell := _Cell(side, row, column)) not in taken
        ]


def _home_of(table: Table, key: str) -> tuple[int, int]:
    """Return the indexes of the side and the row where a card belongs."""
    card = table.set_up.cards[key]
    return int(card.is_common), _ROWS.index(card.design.kind)


def _empty_sides(rows: int, left: int, right: int) -> tuple[_Side, _Side]:
    return [[None] * left for _row in range(rows)], [[None] * right for _row in range(rows)]


def _frozen(side: _Side) -> _FrozenSide:
    return tuple(map(tuple, side))


def _edges(area: QRectF) -> tuple[float, float, float, float]:
    return area.x(), area.y(), area.width(), area.height()


def _room(area: QRectF, board_width: float) -> float:
    return area.width() - board_width - 2 * _GAP


@lru_cache(maxsize=64)
def _arrange(
    left: _FrozenSide,
    right: _FrozenSide,
    bounds: tuple[float, float, float, float],
    board_width: float,
) -> Arrangement:
    area = QRectF(*bounds)
    room = _room(area, board_width)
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
            y, slots = area.top() + (row + 0.5) * row_height, dict[str, Slot]()
            for order, (n, key) in enumerate(list(enumerate(keys))[::direction]):
                if key is not None:
                    showing = min(step, width) if slots else width
                    centre = nearest + direction * n * step, y
                    slots[key] = Slot(centre, size, scale, showing, order, labelled)
            rows.append(slots)
            if size is not Size.TILE:
                marked = range(len(keys), int(side_room / pitch))
                free = [*(n for n, key in enumerate(keys) if key is None), *marked]
                empty_slots += [
                    EmptySlot((nearest + direction * n * pitch, y), direction, row, rank, size)
                    for rank, n in enumerate(free[:_MARKED_COLUMNS])
                ]
    return Arrangement(area, board_x, rows, empty_slots)


def _columns(side: Sequence[Sized]) -> int:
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
    """Return the left side's width: the usual one, or such that both sides overlap equally."""
    if (left + right) * pitch <= room:
        return min(max(room * _LEFT_SHARE, left * pitch), room - right * pitch)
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
