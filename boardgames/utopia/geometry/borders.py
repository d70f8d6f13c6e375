"""Turns the cells of the land into smooth coasts and borders, which fit together exactly."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from boardgames.core.rng import Rng
from boardgames.utopia.geometry import grid
from boardgames.utopia.geometry.grid import CELL, COLUMNS, ROWS
from boardgames.utopia.geometry.land import Land, Link
from boardgames.utopia.geometry.shapes import SITE_RADII
from boardgames.utopia.geometry.vectors import (
    area,
    length,
    smooth_line,
    smooth_outline,
    to_the_left,
    unit,
)
from boardgames.utopia.material import Island

_WATER, _SITE = "~", "@"  # These cannot be the id of a district.


class Shore(NamedTuple):
    """A point on a district's coast."""

    at: complex
    seawards: complex
    room: int
    """The number of points, about 8 units apart, before the district's coast ends."""


class _Stretch(NamedTuple):
    """A part of a district's outline that has one thing on its other side."""

    beyond: str
    corners: list[int]


class Borders:
    def __init__(self, land: Land) -> None:
        self.coasts: dict[Island, list[list[complex]]] = {}
        """The outlines of each island. Those of its lakes run anticlockwise."""
        self.outlines: dict[str, list[list[complex]]] = {}
        """The outline of each district, and then those of any holes in it."""
        self.shores: dict[str, list[Shore]] = {}
        self.streets: list[tuple[Link, list[complex]]] = []
        self.sites = {island: _bent(grid.cell_at(at)) for island, at in land.sites.items()}
        self._points: dict[int, complex] = {}
        for island in land.members:
            self._trace_island(land, island)

    def _trace_island(self, land: Land, island: Island) -> None:
        cells, rings = {}, {}
        for district in land.members[island]:
            cells[district], rings[district] = _main_part(land.cells[district])
        site = land.site_cells.get(island, 0)
        owners = {
            side: owner
            for owner, outlines in (*rings.items(), (_SITE, grid.outlines(site)))
            for ring in outlines
            for side in zip(ring[1:] + ring[:1], ring, strict=True)
        }
        stretches = {d: [list(_stretches(r, owners)) for r in rings[d]] for d in rings}
        every = [(d, part) for d in rings for ring in stretches[d] for part in ring]
        ends = {part.corners[0] for _district, part in every}
        self.coasts[island] = [
            self._coast(ring, ends) for ring in grid.outlines(grid.union(cells.values()) | site)
        ]
        for _district, (beyond, corners) in every:
            if beyond == _SITE:
                for corner in corners:
                    self._points.setdefault(corner, _on_site(corner, land.sites[island]))
        for district, (beyond, corners) in every:
            if beyond not in (_WATER, _SITE) and district < beyond:
                self._smooth_street(corners)
                self.streets.append(((district, beyond), self._line(corners, ends)))
        for district in rings:
            self.outlines[district], self.shores[district] = [], []
            for ring in stretches[district]:
                lines = [(beyond, self._line(corners, ends)) for beyond, corners in ring]
                self.outlines[district].append([at for _beyond, line in lines for at in line[:-1]])
                for beyond, line in lines:
                    self.shores[district] += _shores(line) if beyond == _WATER else ()

    def _line(self, corners: list[int], ends: set[int]) -> list[complex]:
        """Return the points of every other corner, and of those at which borders meet."""
        return [self._points[corner] for corner in corners if corner % 2 == 0 or corner in ends]

    def _coast(self, corners: list[int], ends: set[int]) -> list[complex]:
        points = smooth_outline([_bent(corner) for corner in corners], 3)
        for corner, point in zip(corners, points, strict=True):
            self._points[corner] = point + _ripple(corner)
        return self._line(corners, ends)

    def _smooth_street(self, corners: list[int]) -> None:
        points = [_bent(corner) for corner in corners]
        for end in (0, -1):
            points[end] = self._points.get(corners[end], points[end])
        for corner, point in zip(corners, smooth_line(points, 5), strict=True):
            self._points.setdefault(corner, point)


def _main_part(cells: grid.Cells) -> tuple[grid.Cells, list[list[int]]]:
    """Return the largest connected part of a district, and its outlines."""
    rings = grid.outlines(cells)
    if len(rings) > 1:
        largest = max(rings, key=lambda ring: area([grid.corner(corner) for corner in ring]))
        *_nearer, cells = grid.waves(1 << largest[0], cells)
        rings = grid.outlines(cells)
    return cells, rings


def _stretches(ring: list[int], owners: dict[tuple[int, int], str]) -> Iterator[_Stretch]:
    beyond = [owners.get(side, _WATER) for side in zip(ring, ring[1:] + ring[:1], strict=True)]
    start = next((n for n in range(len(ring)) if beyond[n] != beyond[n - 1]), 0)
    corners = ring + ring + ring[:1]
    for other, sides in groupby(beyond[start:] + beyond[:start]):
        end = start + len(list(sides))
        yield _Stretch(other, corners[start : end + 1])
        start = end


def _shores(line: list[complex]) -> Iterator[Shore]:
    last = len(line) - 1
    for n in range(1, last):
        along = line[min(n + 2, last)] - line[max(n - 2, 0)]
        yield Shore(line[n], to_the_left(unit(along)), min(n, last - n))


def _on_site(corner: int, site: complex) -> complex:
    away = grid.corner(corner) - site
    size = length(complex(away.real / SITE_RADII[0], away.imag / SITE_RADII[1]))
    return _bent(grid.cell_at(site)) + away / size


def _noise(seed: int, spacing: int, size: float) -> list[complex]:
    """Return a list of small shifts, which pass smoothly through a random one every so often."""
    rng, start = Rng.seeded(seed), 0j
    shifts: list[complex] = []
    while len(shifts) < 2 * (COLUMNS + ROWS):
        end = complex(rng.below(201) - 100, rng.below(201) - 100) * (size / 100)
        shares = (step / spacing for step in range(spacing))
        shifts += [start + (end - start) * (t * t * (3 - 2 * t)) for t in shares]
        start = end
    return shifts


_BENDS = _noise(1, 34, 5), _noise(2, 34, 5)
_RIPPLES = _noise(3, 7, 2.4), _noise(4, 9, 2.8)


def _bent(corner: int) -> complex:
    """Return a corner's point after a gentle distortion of the board, which curves every line."""
    y, x = divmod(corner, COLUMNS)
    return complex(x * CELL, y * CELL) + (_BENDS[0][2 * x + y] + _BENDS[1][2 * y - x + COLUMNS])


def _ripple(corner: int) -> complex:
    """Return a finer distortion, which roughens the coast."""
    y, x = divmod(corner, COLUMNS)
    return _RIPPLES[0][x + 2 * y] + _RIPPLES[1][2 * x - y + ROWS]
