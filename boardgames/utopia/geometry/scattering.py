"""Scatters districts evenly over the board, and groups them into four islands.

Each point has a cell, which is the part of the board that is nearest to it. Moving every point to
the middle of its cell a few times evens them out (Lloyd's algorithm). Bays and wonder sites
are points too, which leaves gaps for them.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.rng import Rng
from boardgames.utopia.geometry.land import HALF_CHANNEL
from boardgames.utopia.geometry.vectors import area, cross, dot, length, mean, to_the_left

OUTSIDE = -1
_FRAME = (
    270 + 100j,
    1150 + 100j,
    1205 + 160j,
    1205 + 820j,
    1150 + 876j,
    270 + 876j,
    100 + 715j,
    100 + 280j,
)
_SITE_RADIUS = 52
_NEIGHBOURS = 9


class Seed(NamedTuple):
    at: complex
    corner: int | None = None
    """The island's corner of the board, clockwise from the top left. A bay has none."""
    is_site: bool = False


class Plot(NamedTuple):
    """Where a district lies."""

    at: complex
    corner: int
    area: float
    borders: dict[int, float]
    """The length of its border with other plots by their index, and with the `OUTSIDE`."""


def scatter(rng: Rng, sizes: Sequence[int], bays: int) -> list[Plot]:
    """Return the plots of four islands of these sizes."""
    count = sum(sizes)
    seeds = _thrown(rng, count + bays)
    rng.shuffle(seeds)
    islands = _islands(rng, [seed.at for seed in seeds[:count]], sizes)
    districts = [Seed(at, corner) for corner, island in enumerate(islands) for at in island]
    seeds = _evened(districts + seeds[count:], 2)
    for corner in range(4):
        # Each wonder site lies where three districts meet, near the middle of its island.
        own = [n for n in range(count) if seeds[n].corner == corner]
        middle = mean(seeds[n].at for n in own) + complex(rng.below(81) - 40, rng.below(81) - 40)
        cells = [_cell(n, seeds) for n in own]
        corners = [
            at
            for cell in cells
            for k, (at, beyond) in enumerate(cell)
            if beyond in own and cell[k - 1][1] in own
        ] or [middle]
        seeds.append(Seed(min(corners, key=lambda at: length(at - middle)), corner, is_site=True))
    seeds = _evened(seeds, 3)
    open_bays = [
        n
        for n in range(count, count + bays)
        if any(beyond == OUTSIDE for _at, beyond in _cell(n, seeds))
    ]
    plots = []
    for n, seed in enumerate(seeds[:count]):
        cell = _cell(n, seeds)
        sides = zip(cell, cell[1:] + cell[:1], strict=True)
        borders: dict[int, float] = {}
        for (start, beyond), (end, _next) in sides:
            beyond = OUTSIDE if beyond in open_bays else beyond
            if beyond < count:
                borders[beyond] = borders.get(beyond, 0) + length(end - start)
        plots.append(Plot(seed.at, seed.corner or 0, area([at for at, _beyond in cell]), borders))
    return plots


def _thrown(rng: Rng, count: int) -> list[Seed]:
    """Add points one by one, each the one of a few random ones that lies farthest from the rest."""
    points: list[complex] = []
    while len(points) < count:
        tries = (complex(150 + rng.below(1010), 150 + rng.below(680)) for _try in range(8))
        inside = [at for at in tries if at.real > 230 or 280 < at.imag < 710] or [650 + 490j]
        points.append(max(inside, key=lambda at: min((length(at - p) for p in points), default=0)))
    return [Seed(at) for at in points]


def _islands(rng: Rng, points: list[complex], sizes: Sequence[int]) -> list[list[complex]]:
    """Cut the points in two along a slanting line, and each half again across it."""

    def halves(points: list[complex], towards: complex, first: int) -> list[list[complex]]:
        slanting = towards + to_the_left(towards) * (rng.below(121) - 60) / 100
        ordered = sorted(points, key=lambda at: dot(at, slanting))
        return [ordered[:first], ordered[first:]]

    if rng.below(2):
        left, right = halves(points, 1, sizes[0] + sizes[3])
        (a, d), (b, c) = halves(left, 1j, sizes[0]), halves(right, 1j, sizes[1])
    else:
        top, bottom = halves(points, 1j, sizes[0] + sizes[1])
        (a, b), (d, c) = halves(top, 1, sizes[0]), halves(bottom, 1, sizes[3])
    return [a, b, c, d]


def _evened(seeds: list[Seed], rounds: int) -> list[Seed]:
    for _round in range(rounds):
        for n, seed in enumerate(seeds):
            if seed.is_site:
                continue
            corners = [corner for corner, _beyond in _cell(n, seeds)]
            moment, total = 0j, 0.0
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
                weight = cross(a, b)
                moment, total = moment + (a + b) * weight, total + weight
            if total > 1:
                # Going past the middle reaches an even spread in fewer rounds.
                seeds[n] = seed._replace(at=seed.at + (moment / (3 * total) - seed.at) * 1.3)
    return seeds


def _cell(n: int, seeds: list[Seed]) -> list[tuple[complex, int]]:
    """Return the corners of a seed's cell, each with what lies beyond the side it begins."""
    seed, cell = seeds[n], [(corner, OUTSIDE) for corner in _FRAME]
    ways = [other.at - seed.at for other in seeds]
    nearest = sorted([(way.real * way.real + way.imag * way.imag, m) for m, way in enumerate(ways)])
    for square, m in nearest[1 : _NEIGHBOURS + 1]:
        distance = math.sqrt(square)
        other = seeds[m]
        if other.corner != seed.corner:
            reach = distance / 2 - HALF_CHANNEL
        else:
            reach = distance - _SITE_RADIUS if other.is_site else distance / 2
        x, y, limit = ways[m].real, ways[m].imag, dot(seed.at, ways[m]) + reach * distance
        past = [corner.real * x + corner.imag * y - limit for corner, _beyond in cell]
        if not cell or max(past) <= 0:
            continue
        kept = []
        for k in range(len(cell)):
            (start, beyond), before, after = cell[k - 1], past[k - 1], past[k]
            if before <= 0:
                kept.append(cell[k - 1])
            if (before <= 0) != (after <= 0):
                cut = start + (cell[k][0] - start) * (before / (before - after))
                kept.append((cut, m if before <= 0 else beyond))
        cell = kept
    return cell
