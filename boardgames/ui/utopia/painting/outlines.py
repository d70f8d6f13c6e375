"""Derives the outlines that only the picture needs, and keeps track of the room for scenery."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, repeat
from random import Random

from boardgames.utopia.geometry.shapes import Box, IslandShape, Line, Point

_ROW = 3


def shores(island: IslandShape) -> list[Line]:
    """Return an island's coasts and the banks of its lakes. Each has the land on its right."""
    return [*island.coasts, *(lake[::-1] for lake in island.lakes)]


def closed(outline: Sequence[Point]) -> Line:
    return (*outline, *outline[:1])


def moved(line: Sequence[Point], dx: float, dy: float) -> Line:
    return tuple((x + dx, y + dy) for x, y in line)


def box_at(box: Box, at: Point, scale: float = 1) -> Box:
    left, top, right, bottom = (scale * edge for edge in box)
    return at[0] + left, at[1] + top, at[0] + right, at[1] + bottom


def spaced(line: Sequence[Point], step: float) -> Line:
    """Return points along a line at equal distances, beginning with its first."""
    points, ahead = [], 0.0
    for a, b in pairwise(line):
        length = math.dist(a, b)
        while ahead < length:
            points.append(towards(a, b, ahead))
            ahead += step
        ahead -= length
    return tuple(points)


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def distance_to(point: Point, others: Sequence[Point]) -> float:
    return min(map(math.dist, repeat(point), others), default=math.inf)


def beside(line: Sequence[Point], distance: float) -> Line:
    """Return a line that runs at a distance to the right of an open one."""
    padded = line[0], *line, line[-1]
    return tuple(_to_the_right(padded[n], at, padded[n + 2], distance) for n, at in enumerate(line))


def inset(outline: Line, distance: float, waver: float = 0, step: float = 6) -> Line:
    """Move a clockwise outline inwards, or outwards by a negative distance, give or take `waver`.

    Points that come too near to another part of the outline are left out, so it makes no loops.
    """
    points = spaced(closed(outline), step)
    result, some = [], points[:: max(1, int(abs(distance) / step / 1.2))]
    for n, (x, y) in enumerate(points):
        wave = math.sin(x / 17 + y / 29 + distance) + math.sin(x / 41 - y / 13 + 2 * distance)
        by = distance + waver * wave / 2
        point = _to_the_right(points[n - 1], (x, y), points[(n + 1) % len(points)], by)
        if distance_to(point, some) > 0.93 * abs(by):
            result.append(point)
    return tuple(result)


def _to_the_right(before: Point, point: Point, after: Point, distance: float) -> Point:
    share = distance / (math.dist(before, after) or 1)
    return point[0] - (after[1] - before[1]) * share, point[1] + (after[0] - before[0]) * share


class Room:
    """The free part of an area, as rows of bits."""

    def __init__(self, outline: Line) -> None:
        self._rows = dict(_rows_inside(outline))

    def fits(self, box: Box) -> bool:
        bits = _bits(box[0], box[2])
        return all(self._rows.get(row, 0) & bits == bits for row in _rows_of(box))

    def take(self, box: Box) -> None:
        for row in _rows_of(box):
            self._rows[row] = self._rows.get(row, 0) & ~_bits(box[0], box[2])

    def take_area(self, outline: Line) -> None:
        for row, bits in _rows_inside(outline):
            self._rows[row] = self._rows.get(row, 0) & ~bits

    def take_line(self, line: Sequence[Point], margin: float) -> None:
        for point in (*spaced(line, margin), *line[-1:]):
            self.take(box_at((-1, -1, 1, 1), point, margin))

    def places_for(self, box: Box, chance: Random, tries: int = 60) -> Iterator[Point]:
        """Yield random points at which a box fits, out of so many tries."""
        rows = [(row, bits) for row, bits in self._rows.items() if bits]
        for row, bits in chance.choices(rows, k=tries) if rows else ():
            point = chance.uniform((bits & -bits).bit_length(), bits.bit_length()), row * _ROW
            if self.fits(box_at(box, point)):
                yield point


def _rows_of(box: Box) -> range:
    return range(math.floor(box[1] / _ROW), math.ceil(box[3] / _ROW) + 1)


def _bits(left: float, right: float) -> int:
    return (1 << max(0, math.ceil(right))) - (1 << max(0, math.floor(left)))


def _rows_inside(outline: Line) -> Iterator[tuple[int, int]]:
    crossings: dict[int, list[float]] = {}
    for (x1, y1), (x2, y2) in pairwise(closed(outline)):
        for row in range(math.ceil(min(y1, y2) / _ROW), math.ceil(max(y1, y2) / _ROW)):
            crossings.setdefault(row, []).append(x1 + (x2 - x1) * (row * _ROW - y1) / (y2 - y1))
    for row, xs in crossings.items():
        xs.sort()
        bits = 0
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            bits |= _bits(left, right)
        yield row, bits
