"""Points as complex numbers, and lines of them.

Only the four basic operations and the square root are used, as they round alike on every machine.
A seed must give the same map everywhere, which `abs` and trigonometry would not ensure.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate

from boardgames.utopia.geometry.shapes import Line, Point


def length(vector: complex) -> float:
    return math.sqrt(vector.real * vector.real + vector.imag * vector.imag)


def unit(vector: complex) -> complex:
    return vector / (length(vector) or 1)


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: complex, b: complex) -> float:
    """Return a positive number if `b` points to the right of `a` on the screen."""
    return a.real * b.imag - a.imag * b.real


def to_the_left(vector: complex) -> complex:
    return complex(vector.imag, -vector.real)


def mean(points: Iterable[complex]) -> complex:
    totals = list(accumulate(points))
    return totals[-1] / len(totals)


def area(outline: Sequence[complex]) -> float:
    """Return the area inside an outline, which is negative if it runs anticlockwise."""
    return math.fsum(map(cross, outline, [*outline[1:], *outline[:1]])) / 2


def convex_hull(points: Iterable[complex]) -> list[complex]:
    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    hull: list[complex] = []
    for side in (ordered, ordered[::-1]):
        half: list[complex] = []
        for point in side:
            while len(half) > 1 and cross(half[-1] - half[-2], point - half[-1]) <= 0:
                half.pop()
            half.append(point)
        hull += half[:-1]
    return hull


def smooth_outline(points: list[complex], reach: int) -> list[complex]:
    """Average each point with `reach` neighbours on either side, twice."""
    reach = min(reach, max(1, len(points) // 8))
    for _pass in range(2):
        points = _averages(points[-reach:] + points + points[:reach], reach)
    return points


def smooth_line(points: list[complex], reach: int) -> list[complex]:
    """Do the same to an open line, whose ends stay where they are."""
    first, last, reach = points[0], points[-1], min(reach, len(points) - 1)
    for _pass in range(2):
        before = [2 * first - point for point in points[reach:0:-1]]
        after = [2 * last - point for point in points[-2 : -reach - 2 : -1]]
        points = _averages(before + points + after, reach)
    return [first, *points[1:-1], last]


def _averages(points: list[complex], reach: int) -> list[complex]:
    totals, count = [0j, *accumulate(points)], 2 * reach + 1
    return [(b - a) / count for a, b in zip(totals, totals[count:], strict=False)]


def as_point(point: complex) -> Point:
    return round(point.real * 10) / 10, round(point.imag * 10) / 10


def as_line(points: Iterable[complex]) -> Line:
    return tuple(map(as_point, points))
