"""Paints what stands in the water: bridges, piers, lighthouses, reefs and the guests' ships."""

import math
from collections.abc import Iterator
from random import Random

from boardgames.ui.utopia.painting import svg
from boardgames.ui.utopia.painting.outlines import moved, spaced, towards
from boardgames.utopia.geometry.shapes import Geometry, Line, Pier, Point, SectorBorder

_OUTLINE = "#4e3420"
_SHORE_OF_BOARD = (52, 52, 1398, 924)
_CLIFF_X, _CLIFF_TOP, _CLIFF_BOTTOM = 1268, 200, 770


def structures(geometry: Geometry, chance: Random) -> Iterator[str]:
    for border in geometry.sector_borders:
        yield from _lighthouse(border) if border.is_open else _reef(border, chance)
    for name, district in geometry.districts.items():
        if district.pier is not None:
            yield svg.named(f"port-{name}", *_pier(district.pier))
    for bridge in sorted(geometry.bridges, key=lambda bridge: bridge.ends[0][1]):
        name = "-".join(sorted(bridge.between))
        yield svg.named(f"bridge-{name}", *_Bridge(*bridge.ends).paint())


def ships(geometry: Geometry) -> Iterator[str]:
    for island, shape in geometry.islands.items():
        yield svg.use(f"ship-{island}", shape.ship)


def _pier(pier: Pier) -> Iterator[str]:
    (x, y), (tip_x, tip_y) = pier.foot, pier.tip
    degrees = math.degrees(math.atan2(tip_y - y, tip_x - x))
    yield svg.use("pier-shadow", (x + 3, y + 5), degrees=degrees)
    yield svg.use("pier-side", (x, y + 2.5), degrees=degrees)
    yield svg.use("pier", (x, y), degrees=degrees)
    yield svg.use("anchor", towards(pier.foot, pier.tip, -6))


def _way_out(border: SectorBorder) -> tuple[Point, Point]:
    """Return the line from a sector border straight to the nearest edge of the sea."""
    (x, y), (left, top, right, bottom) = border.lighthouse, _SHORE_OF_BOARD
    right = _CLIFF_X if _CLIFF_TOP < y < _CLIFF_BOTTOM else right
    ends = (left, y), (right, y), (x, top), (x, bottom)
    return (x, y), min(ends, key=lambda end: math.dist(end, border.on_lane))


def _lighthouse(border: SectorBorder) -> Iterator[str]:
    """A line of buoys carries the border between two sea sectors out to the edge."""
    line = _way_out(border)
    yield svg.stroke(svg.lines(line), "#0d2646", 20, 0.25)
    yield svg.stroke(svg.lines(line), "#f7ecd0", 1.2)
    for n, at in enumerate(spaced(line, 11)[2:]):
        yield svg.outlined(svg.disc(at, 3.4), ("#c2452e", "#fff8e6")[n % 2], "#3a2018", 0.6)
    yield svg.use("lighthouse", border.lighthouse)


def _reef(border: SectorBorder, chance: Random) -> Iterator[str]:
    """Rocks close the sea between two sectors that no prince can sail between."""
    start, end = _way_out(border)
    rocks = []
    for n, (x, y) in enumerate(spaced((towards(start, end, -6), end), 9)):
        size = chance.uniform(1.2, 1.8) if n % 3 == 1 else chance.uniform(0.5, 0.95)
        aside = (-1) ** n * chance.uniform(3, 22) / max(1, size * size)
        at = (x + aside, y + 6) if start[0] == end[0] else (x, y + 0.7 * aside + 6)
        rocks.append((at, size))
    for margin, colour, opacity in ((16, "#8ae6d2", 0.22), (9, "#8ae6d2", 0.35), (2, "#fff", 0.7)):
        water = (svg.ellipse(at, 13 * size + margin, 4.5 * size + margin) for at, size in rocks)
        yield svg.fill("".join(water), colour, opacity, holes=False)
    for at, size in sorted(rocks, key=lambda rock: rock[0][1]):
        yield svg.use("crag", at, size)


class _Bridge:
    """A humped stone bridge, seen so that one flank with its arches shows.

    Height goes up the screen. On a bridge that runs north, it also leans sideways.
    """

    _HALF_WIDTH, _HUMP, _PIER_DEPTH, _SPAN = 10.5, 10, 14, 70

    def __init__(self, start: Point, end: Point) -> None:
        self._start, self._end, self._length = start, end, math.dist(start, end) or 1
        dx, dy = (end[0] - start[0]) / self._length, (end[1] - start[1]) / self._length
        self._up = math.copysign(0.75, dx * dy) * min(1, 1.3 * dy * dy), -0.9
        facing = -1 if dx * self._up[1] - dy * self._up[0] > 0 else 1
        self._near = -dy * facing, dx * facing

    def paint(self) -> Iterator[str]:
        near, far, water = self._HALF_WIDTH, -self._HALF_WIDTH, -self._PIER_DEPTH
        shadow = [self._at(t, side, water) for t, side in ((0.2, far), (0.8, far), (0.8, 15))]
        shadow.append(self._at(0.2, 15, water))
        yield svg.fill(svg.areas(moved(shadow, 4, 4)), "#020a18", 0.3)
        flank = (*self._along(near), self._at(0.88, near, water), self._at(0.12, near, water))
        yield svg.outlined(svg.areas(flank), "#dcb47c", _OUTLINE, 0.9)
        count = max(1, round(self._length / self._SPAN))
        for n in range(count):
            middle, half = 0.17 + 0.66 * (n + 0.5) / count, 0.25 / count
            yield svg.stroke(svg.lines(self._arch(middle, half, 17)), "#fbedc8", 5, dashes=(3, 1))
            yield svg.fill(svg.areas(self._arch(middle, half, 17)), "#4a3a34")
            yield svg.fill(svg.areas(self._arch(middle, half * 0.85, 10)), "#1f7aa6")
        yield svg.fill(svg.areas(self._along(near) + self._along(far)[::-1]), "#f6e8c4")
        for n, side in enumerate((-5, -0.5, 4)):
            yield svg.stroke(svg.lines(self._along(side)), "#d6bc8a", 2, dashes=(3 + n % 2, 2.5))
        for side in (far, near):
            yield from self._parapet(side)

    def _parapet(self, side: float) -> Iterator[str]:
        for height, colour, width in (
            (1.5, _OUTLINE, 5),
            (1.8, "#d9764a", 3.2),
            (2.6, "#f4b488", 1),
        ):
            yield svg.stroke(svg.lines(self._along(side, height)), colour, width)
        for x, y in (self._at(end, side, 0) for end in (0, 1)):
            yield svg.outlined(f"M{x - 3.3:.1f} {y - 8:.1f}h6.6v10h-6.6Z", "#e6cc9c", _OUTLINE, 0.8)
            yield svg.outlined(svg.disc((x, y - 8), 3.3), "#fff6dc", _OUTLINE, 0.8)

    def _at(self, share: float, side: float, height: float) -> Point:
        x, y = towards(self._start, self._end, share * self._length)
        (near_x, near_y), (up_x, up_y) = self._near, self._up
        return x + near_x * side + up_x * height, y + near_y * side + up_y * height

    def _along(self, side: float, above_deck: float = 0) -> Line:
        shares = (n / 16 for n in range(17))
        return tuple(
            self._at(t, side, self._HUMP * math.sin(math.pi * t) + above_deck) for t in shares
        )

    def _arch(self, middle: float, half_span: float, height: float) -> Line:
        angles = (math.pi * n / 12 for n in range(13))
        return tuple(
            self._at(
                middle + half_span * math.cos(angle),
                self._HALF_WIDTH,
                height * math.sin(angle) - self._PIER_DEPTH,
            )
            for angle in angles
        )
