"""Lays out what lies on the water: bridges, the sea lane, piers and lighthouses."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain, product

from boardgames.utopia.geometry import grid
from boardgames.utopia.geometry.borders import Borders, Shore
from boardgames.utopia.geometry.grid import COLUMNS, grown, shrunk, union, without
from boardgames.utopia.geometry.land import Land, Link
from boardgames.utopia.geometry.shapes import (
    PIER_LENGTH,
    SHIP_BOX,
    SHIPS,
    Bridge,
    Pier,
    SectorBorder,
)
from boardgames.utopia.geometry.vectors import (
    as_line,
    as_point,
    convex_hull,
    length,
    smooth_line,
    smooth_outline,
    unit,
)
from boardgames.utopia.map import MapDraft

OPEN_SEA = (55, 55, 1250, 920)
"""The water inside the score track and left of the prestige scale."""
_LANE_DISTANCE = 30
_BRIDGE_INLAND = 11
_LIGHTHOUSE_BOX = (-20, -60, 20, 15)


class Sea:
    def __init__(self, land: Land, borders: Borders) -> None:
        self._land, self._borders = land, borders
        self.ground = {d: grid.inside(*outlines) for d, outlines in borders.outlines.items()}
        self.dry = union([*self.ground.values(), *land.site_cells.values()])
        ships = union(grid.box_at(grid.cell_at(complex(*at)), SHIP_BOX) for at in SHIPS)
        self.taken = ships & grid.box_at(0, OPEN_SEA)
        """The cells that ships, bridges, piers and lighthouses cover."""
        corners = convex_hull(land.places.values())
        hull = grid.inside(corners) | union(map(grid.line, corners, corners[1:]))
        self._within_lane = shrunk(grown(self.dry | hull, 75), 75 - _LANE_DISTANCE)
        self.lane = self._lane()
        water = without(grid.box_at(0, OPEN_SEA), grown(self.dry, 5))
        self._waves = list(grid.waves(without(water, self._within_lane), water))

    def _lane(self) -> list[complex]:
        corners = max(grid.outlines(self._within_lane), key=len, default=[])
        left, top, right, bottom = OPEN_SEA
        return [
            complex(min(max(at.real, left + 8), right - 8), min(max(at.imag, top + 8), bottom - 8))
            for at in smooth_outline([grid.corner(corner) for corner in corners], 8)[::7]
        ]

    def add_bridge(self, link: Link) -> Bridge | None:
        """Build the shortest bridge that keeps away from streets and from all other land."""
        if link not in self._land.paths:
            return None
        middle, (here, there) = self._land.paths[link].middle, (self.ground[d] for d in link)
        blocked = without(self.dry, here | there) | self.taken

        def cost(shore: Shore) -> float:
            # A wonder would hide a bridge that ends just north of its site.
            hidden = any(
                length(site - 60j - shore.at) < 70 for site in self._borders.sites.values()
            )
            return 0.25 * length(shore.at - middle) + 10 * max(0, 5 - shore.room) + 40 * hidden

        banks = [
            sorted(((cost(s), s.at) for s in self._borders.shores[d]), key=lambda s: s[0])
            for d in link
        ]
        for a, b in chain(_spans(*(b[:12] for b in banks)), _spans(*(b[:40:3] for b in banks))):
            inland = unit(a - b) * _BRIDGE_INLAND
            ends = (here, a + inland), (there, b - inland)
            if all(not without(grid.disc(end, 5), ground) for ground, end in ends):
                deck = grown(grid.line(a + inland, b - inland), 15)
                if not deck & blocked:
                    self.taken |= deck
                    return Bridge(link, (as_point(a + inland), as_point(b - inland)))
        return None

    def add_pier(self, district: str) -> Pier | None:
        """Build a pier where the way to the sea lane is short, and no street ends."""
        options = []
        for shore in self._borders.shores[district][::2]:
            cell = grid.cell_at(shore.at + shore.seawards * PIER_LENGTH)
            steps = bisect_left(self._waves, 1, key=lambda wave: wave >> cell & 1)
            if steps < len(self._waves):
                options.append((steps + 4 * max(0, 5 - shore.room) - shore.room / 2, steps, shore))
        for _cost, steps, (foot, seawards, _room) in sorted(options, key=lambda option: option[0]):
            tip = foot + seawards * PIER_LENGTH
            cells = grown(grid.line(foot, tip), 15) | grid.disc(foot, 15)
            if not cells & (self.taken | without(self.dry, self.ground[district])):
                self.taken |= cells
                return Pier(as_point(foot), as_point(tip), as_line(self._approach(tip, steps)))
        return None

    def _approach(self, tip: complex, steps: int) -> list[complex]:
        cell, way = grid.cell_at(tip), [tip]
        for n, wave in enumerate(reversed(self._waves[:steps])):
            moves = (1, -1, COLUMNS, -COLUMNS)[:: 1 if n % 2 else -1]
            cell = next(cell + move for move in moves if wave >> cell + move & 1)
            way.append(grid.corner(cell) + (1 + 1j) * grid.CELL / 2)
        end = min(self.lane, key=lambda point: length(point - way[-1]))
        return [*smooth_line([*way, end], 2)[:-1:3], end]

    def add_sector_borders(self, draft: MapDraft) -> Iterator[SectorBorder]:
        """Put a lighthouse wherever the island that is nearest to the sea lane changes."""
        inner = shrunk(self._within_lane, 100)
        coasts = [
            (shore.at.real, shore.at.imag, self._land.island_of[district])
            for district, shores in self._borders.shores.items()
            for shore in shores[2::7] or shores
            if not grid.has(inner, shore.at)
        ]
        sectors = [
            min([((x - u) * (x - u) + (y - v) * (y - v), on) for u, v, on in coasts])[1]
            for x, y in (as_line(self.lane) if coasts else ())
        ]
        water = without(grid.EVERYWHERE, grown(self.dry, 15))
        inshore = water & shrunk(self._within_lane, 15)
        for n, sector in enumerate(sectors):
            if sector is sectors[n - 1]:
                continue
            on_lane = (self.lane[n] + self.lane[n - 1]) / 2
            free = grid.room_for(_LIGHTHOUSE_BOX, without(grid.box_at(0, OPEN_SEA), self.taken))
            if spots := inshore & free & grid.disc(on_lane, 60) or water & free:
                cell = grid.nearest(spots, on_lane)
                self.taken |= grid.box_at(cell, _LIGHTHOUSE_BOX)
                between = sectors[n - 1], sector
                is_open = draft.are_sea_neighbours(*between)
                yield SectorBorder(between, as_point(grid.corner(cell)), as_point(on_lane), is_open)


def _spans(*banks: list[tuple[float, complex]]) -> Iterator[tuple[complex, complex]]:
    """Yield the pairs of points on two banks, by their own costs and the distance between them."""
    spans = [(c + d + length(a - b), a, b) for (c, a), (d, b) in product(*banks)]
    yield from ((a, b) for _cost, a, b in sorted(spans, key=lambda span: span[0]))
