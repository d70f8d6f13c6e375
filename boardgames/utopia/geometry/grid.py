"""Areas of the board as sets of small square cells.

A set is one long number with a bit for each cell, row by row, so that one operation on numbers
works on the whole board. A cell's index also stands for its top left corner.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from boardgames.utopia.geometry.shapes import Box

Cells = int

CELL = 5
COLUMNS, ROWS = 271, 196
"""The grid ends at the prestige scale. With an odd width, every other corner of a line is even."""
EVERYWHERE: Cells = (1 << COLUMNS * ROWS) - 1
_ROW: Cells = (1 << COLUMNS) - 1


def cell_at(point: complex) -> int:
    return int(point.imag // CELL) * COLUMNS + int(point.real // CELL)


def corner(cell: int) -> complex:
    return complex(cell % COLUMNS * CELL, cell // COLUMNS * CELL)


def has(cells: Cells, point: complex) -> bool:
    return point.imag >= 0 and bool(cells >> cell_at(point) & 1)


def union(areas: Iterable[Cells]) -> Cells:
    return reduce(or_, areas, 0)


def without(cells: Cells, others: Cells) -> Cells:
    return cells ^ (cells & others)  # This is quicker than `& ~others`.


def shifted(cells: Cells, by: int) -> Cells:
    return cells << by if by >= 0 else cells >> -by


def first(cells: Cells) -> int:
    return (cells ^ (cells - 1)).bit_length() - 1


def last(cells: Cells) -> int:
    return cells.bit_length() - 1


def nearest(cells: Cells, point: complex) -> int:
    """Return the cell that is nearest to a point, out of at least one."""
    y, x = int(point.imag // CELL), max(0, int(point.real // CELL))
    rows = range(first(cells) // COLUMNS, last(cells) // COLUMNS + 1)
    least, best = math.inf, 0
    for row in sorted(rows, key=lambda row: abs(row - y)):
        if (row - y) ** 2 >= least:
            break
        bits = cells >> row * COLUMNS & _ROW
        left = bits & (1 << x) - 1
        for part, pick in ((left, last), (bits ^ left, first)):
            if part and (distance := (row - y) ** 2 + (pick(part) - x) ** 2) < least:
                least, best = distance, row * COLUMNS + pick(part)
    return best


# Shapes


def ellipse(centre: complex, across: float, down: float) -> Cells:
    columns, rows = round(across / CELL), round(down / CELL)
    return shifted(_ellipse(columns, rows), cell_at(centre) - rows * COLUMNS - columns)


def disc(centre: complex, radius: float) -> Cells:
    return ellipse(centre, radius, radius)


@cache
def _ellipse(columns: int, rows: int) -> Cells:
    heights = ((row + 0.5) / rows - 1 for row in range(2 * rows))
    halves = (round(columns * math.sqrt(1 - height * height)) for height in heights)
    return union(
        (1 << 2 * half) - 1 << row * COLUMNS + columns - half for row, half in enumerate(halves)
    )


def box_at(cell: int, box: Box) -> Cells:
    cells, offset = _box(box)
    return shifted(cells, cell + offset)


@cache
def _box(box: Box) -> tuple[Cells, int]:
    columns, rows, offset = _in_cells(box)
    return union((1 << columns) - 1 << row * COLUMNS for row in range(rows)), offset


@cache
def _in_cells(box: Box) -> tuple[int, int, int]:
    """Return the columns and rows that a box touches, and the index of its first cell."""
    left, top = (math.floor(side / CELL) for side in box[:2])
    right, bottom = (math.ceil(side / CELL) for side in box[2:])
    return right - left, bottom - top, top * COLUMNS + left


def line(start: complex, end: complex) -> Cells:
    """Return a line that is two cells wide, so that its cells meet along their sides."""
    way = end - start
    steps = int(max(abs(way.real), abs(way.imag)) / CELL) + 1
    cells = [cell_at(start + way * (step / steps)) for step in range(steps + 1)]
    lowest = min(cells)
    return shifted(union(3 << cell - lowest for cell in cells), lowest)


def inside(*outlines: Sequence[complex]) -> Cells:
    """Return the cells whose middles lie inside an odd number of the outlines."""
    rows: dict[int, int] = {}
    for outline in filter(None, outlines):
        a = outline[-1]
        row_a = int(a.imag / CELL + 0.5)
        for b in outline:
            row_b = int(b.imag / CELL + 0.5)
            if row_a != row_b:
                slope = (b.real - a.real) / (b.imag - a.imag)
                for row in range(row_a, row_b) if row_a < row_b else range(row_b, row_a):
                    x = a.real + ((row + 0.5) * CELL - a.imag) * slope
                    rows[row] = rows.get(row, 0) ^ (1 << int(x / CELL + 0.5)) - 1
            a, row_a = b, row_b
    top = min(rows, default=0)
    return union(bits << (row - top) * COLUMNS for row, bits in rows.items()) << top * COLUMNS


# Growing and shrinking


def step_out(cells: Cells, *, diagonally: bool) -> Cells:
    wide = cells | cells << 1 | cells >> 1
    tall = wide if diagonally else cells
    return wide | tall << COLUMNS | tall >> COLUMNS


def grown(cells: Cells, by: int) -> Cells:
    """Return the cells that lie within about `by` units. Two kinds of step make an octagon."""
    for step in range(by // CELL):
        cells = step_out(cells, diagonally=step % 2 == 1)
    return cells & EVERYWHERE


def shrunk(cells: Cells, by: int) -> Cells:
    return EVERYWHERE ^ grown(without(EVERYWHERE, cells), by)


def waves(start: Cells, within: Cells) -> Iterator[Cells]:
    """Yield what can be reached in no step, in one step and so on, until that is all."""
    before = 0
    while start != before:
        yield start
        before, start = start, start | step_out(start, diagonally=False) & within


def room_for(box: Box, cells: Cells) -> Cells:
    """Return the corners from which the whole box lies in `cells`."""
    columns, rows, offset = _in_cells(box)
    for size, stride in ((columns, 1), (rows, COLUMNS)):
        checked = 1
        while checked < size:
            more = min(checked, size - checked)
            cells &= cells >> more * stride
            checked += more
    return shifted(cells, -offset)


# Outlines


def outlines(cells: Cells) -> list[list[int]]:
    """Return the corners along each outline: clockwise round an area, anticlockwise in a hole."""
    if not cells:
        return []
    start = first(cells)
    cells >>= start
    east, south, west, north = 1, COLUMNS, -1, -COLUMNS
    sides = {
        east: _indices(without(cells, cells << COLUMNS), start),
        south: _indices(without(cells, cells >> 1), start + 1),
        west: _indices(without(cells, cells >> COLUMNS), start + COLUMNS + 1),
        north: _indices(without(cells, cells << 1), start + COLUMNS),
    }
    # Turning right first keeps apart two cells that meet only at a corner.
    turns = {
        east: (south, east, north),
        south: (west, south, east),
        west: (north, west, south),
        north: (east, north, west),
    }
    found = []
    while sides[east]:
        at, heading = min(sides[east]), east
        corners: list[int] = []
        while not corners or at != corners[0]:
            corners.append(at)
            sides[heading].remove(at)
            at += heading
            for heading in turns[heading]:  # noqa: B020
                if at in sides[heading]:
                    break
        found.append(corners)
    return found


def _indices(cells: Cells, offset: int) -> set[int]:
    found = set()
    while cells:
        index = cells.bit_length() - 1
        found.add(index + offset)
        cells ^= 1 << index
    return found
