"""Decides which cells of the board are land, and to which district each belongs.

Every link first gets a path between its two districts, bent if something is in the way. Each
district then grows from its place and from its halves of those paths, so linked districts meet.
Last, water is cut in between the islands, and between districts that meet without a street.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from boardgames.core.rng import Rng
from boardgames.utopia.geometry import grid
from boardgames.utopia.geometry.grid import Cells, disc, grown, shrunk, union, without
from boardgames.utopia.geometry.shapes import (
    LAND_AREA,
    LEAST_DISTANCE,
    PLACE_AREA,
    SITE_RADII,
    Fault,
    Flaw,
)
from boardgames.utopia.geometry.vectors import convex_hull, length, mean, to_the_left, unit
from boardgames.utopia.map import MOST_DISTRICTS, MapDraft
from boardgames.utopia.material import Island

Link = tuple[str, str]

HALF_CHANNEL = 20
_WATER_ROUND_SHIPS = ((105 + 125j, 145), (95 + 880j, 150))
_CORE = 35
"""Within this distance of a district's place, no other district grows."""
_HEAD_START = range(55, 85)
"""While districts grow through these radii, their paths do not grow, which keeps them round."""
_BENDS = (0, *(side * bend for bend in range(25, 400, 25) for side in (1, -1)))
_LONGEST_BRIDGE = 150
_DIRECTIONS = tuple(unit(complex(x, y)) for x, y in product((-1, 0, 1), repeat=2) if x or y)
_SITE_CLEARANCES = ((125, 90), (115, 80), (105, 70), (100, 60), (90, 50), (80, 45))
"""How far a wonder site lies from every place and from the middle of every link, the best first."""
_SITE_SHIFTS = sorted((complex(*xy) for xy in product(range(-20, 21, 10), repeat=2)), key=length)


class Path(NamedTuple):
    middle: complex
    halves: tuple[Cells, Cells]


class Land:
    """The land of a draft. Whatever of the draft cannot be drawn is left out."""

    def __init__(self, draft: MapDraft, extra_room: Counter[str]) -> None:
        self._extra_room = extra_room
        """How much further than the others a district grows, and keeps the wonder site away."""
        self.flaws: list[Flaw] = []
        self.places: dict[str, complex] = {}
        self.island_of: dict[str, Island] = {}
        self._put_down_districts(draft)
        self.members = {
            island: members
            for island in Island
            if (members := [d for d, on in self.island_of.items() if on is island])
        }
        self.streets = self._links(draft.streets, on_one_island=True)
        self.bridges = self._links(draft.bridges, on_one_island=False)
        self.paths: dict[Link, Path] = {}
        self._find_paths()
        self.sites: dict[Island, complex] = {}
        for island in self.members:
            self._find_site(island)
        self.site_cells = {i: grid.ellipse(at, *SITE_RADII) for i, at in self.sites.items()}
        extent = self._extent()
        self.cells = self._share_out(grown(extent, HALF_CHANNEL))
        claims = {i: union(self.cells[d] for d in members) for i, members in self.members.items()}
        for island, claim in claims.items():
            channels = grown(union(claims.values()) ^ claim, HALF_CHANNEL)
            self._cut_water(island, grown(shrunk(without(claim & extent, channels), 35), 35))

    def _put_down_districts(self, draft: MapDraft) -> None:
        left, top, right, bottom = PLACE_AREA
        for district in draft.districts[:MOST_DISTRICTS]:
            if district.place is None or district.id in self.places:
                continue
            (x, y), place = district.place, complex(*district.place)
            near = [d for d, other in self.places.items() if length(other - place) < LEAST_DISTANCE]
            if not (left <= x <= right and top <= y <= bottom and grid.has(_allowed(), place)):
                self.flaws.append(Flaw(Fault.OFF_THE_LAND, (district.id,)))
            elif near:
                self.flaws.append(Flaw(Fault.TOO_CLOSE, (near[0], district.id)))
            else:
                self.places[district.id], self.island_of[district.id] = place, district.island

    def _links(self, links: tuple[Link, ...], *, on_one_island: bool) -> list[Link]:
        """Return each proper link once, with its ends in alphabetical order."""
        on = self.island_of
        return sorted(
            (a, b)
            for a, b in {(min(link), max(link)) for link in links}
            if a != b and a in on and b in on and (on[a] is on[b]) == on_one_island
        )

    def _find_paths(self) -> None:
        places, taken = self.places, 0
        near = {d: disc(place, _CORE + 25) for d, place in places.items()}
        all_near = union(near.values())
        # A street also needs room for the channel between it and another island.
        foreign = {
            island: union(disc(places[d], 90) for d in places if d not in members)
            for island, members in self.members.items()
        }
        links = sorted(self.streets + self.bridges, key=lambda link: length(self._way(link)))
        for a, b in links:
            blocked = without(all_near | taken, near[a] | near[b]) | grid.EVERYWHERE ^ _allowed()
            if self.island_of[a] is self.island_of[b]:
                blocked |= foreign[self.island_of[a]]
            for bend in _BENDS:
                aside = to_the_left(unit(places[b] - places[a])) * bend
                middle = (places[a] + places[b]) / 2 + aside
                if not grid.has(_allowed(), middle) or grid.has(blocked, middle):
                    continue
                halves = _curve(places[a], middle, aside), _curve(places[b], middle, aside)
                if not (cells := union(halves)) & blocked:
                    self.paths[a, b] = Path(middle, halves)
                    taken |= grown(cells, 15)
                    break

    def _way(self, link: Link) -> complex:
        return self.places[link[1]] - self.places[link[0]]

    def _find_site(self, island: Island) -> None:
        """Put the wonder site into the widest gap amid the island's districts, or beside them."""
        members = self.members[island]
        own = [self.places[d] for d in members]
        others = [place for d, place in self.places.items() if d not in members]
        paths = [path for link, path in self.paths.items() if link[0] not in members]
        crossings = (self.paths[link] for link in self.bridges if link in self.paths)
        free = _allowed_for_sites() & union(disc(place, 140) for place in own)
        free = without(free, union(disc(at, 150) for at in [*others, *self.sites.values()]))
        free = without(free, grown(union(c for p in (*paths, *crossings) for c in p.halves), 50))
        middles = [path.middle for link, path in self.paths.items() if link[0] in members]
        amid = free & grown(grid.inside(convex_hull(own)), 10)
        outwards = without(free, union(disc(place, 220) for place in others))
        for cells, (from_places, from_links) in product((amid, outwards, free), _SITE_CLEARANCES):
            cells = without(
                cells,
                union(disc(self.places[d], from_places + self._extra_room[d] / 2) for d in members),
            )
            if cells := cells and without(cells, union(disc(at, from_links) for at in middles)):
                self.sites[island] = grid.corner(grid.nearest(cells, mean(own)))
                return
        self.flaws.append(Flaw(Fault.NO_ROOM_FOR_WONDER, tuple(members)))

    def _extent(self) -> Cells:
        """Return all that would be land if there were no channels."""
        streets = union(c for link in self.streets for c in self._halves(link))
        headlands = union(
            without(union(self.paths[link].halves), disc(self.paths[link].middle, _LONGEST_BRIDGE))
            for link in self.bridges
            if link in self.paths
        )
        cells = (
            grown(streets, 50) | grown(headlands, 40) | grown(union(self.site_cells.values()), 25)
        )
        cells |= union(lobe for district in self.places for lobe in self._lobes(district))
        return without(shrunk(grown(cells, 20), 20) & _allowed(), union(self._coves()))

    def _coves(self) -> Iterator[Cells]:
        """Yield shallow bites out of the edge of the land area, so that no coast runs straight."""
        rng = Rng.seeded(zlib.crc32(next(iter(self.places), "").encode()))
        left, top, right, bottom = LAND_AREA
        for n in range(5):
            x, y = 290 + n * 200 + rng.below(80), 250 + n * 200 + rng.below(80)
            for at in (complex(x, top), complex(1500 - x, bottom)):
                yield grid.ellipse(at, 45 + rng.below(35), 20 + rng.below(20))
            for at in (complex(left, y), complex(right, 980 - y)) if n < 3 else ():
                yield grid.ellipse(at, 20 + rng.below(20), 45 + rng.below(35))

    def _halves(self, link: Link) -> tuple[Cells, ...]:
        return self.paths[link].halves if link in self.paths else ()

    def _lobes(self, district: str) -> Iterator[Cells]:
        """Yield discs round a place, which give its coast capes and bays that it always keeps."""
        rng, place = Rng.seeded(zlib.crc32(district.encode())), self.places[district]
        members = self.members[self.island_of[district]]
        gaps = sorted(length(self.places[other] - place) for other in members)[1:3] or [200]
        reach = 0.66 * min(max((gaps[0] + gaps[-1]) / 2, 170), 195)
        left, top, right, bottom = LAND_AREA
        yield disc(place, 70 + self._extra_room[district])
        for direction in _DIRECTIONS:
            radius = 35 + rng.below(30)
            distance = reach * (0.78 + rng.below(45) / 100) - radius
            at = place + direction * distance + to_the_left(direction) * (rng.below(31) - 15)
            margin = radius + 5 + max(0, rng.below(45) - 15)
            x = min(max(at.real, left + margin), right - margin)
            y = min(max(at.imag, top + margin), bottom - margin)
            yield disc(complex(x, y), radius)

    def _share_out(self, free: Cells) -> dict[str, Cells]:
        cells = {district: disc(place, _CORE) for district, place in self.places.items()}
        free = without(free, union(cells.values()))
        for link, path in self.paths.items():
            for district, half in zip(link, path.halves, strict=True):
                cells[district] |= half & free
                free = without(free, half)
        # A wonder site lies on its own island, even where another island's districts are nearer.
        sites = {island: grown(site, 25) for island, site in self.site_cells.items()}
        open_to = {
            island: grid.EVERYWHERE ^ union(sites[other] for other in sites if other is not island)
            for island in self.members
        }
        growing, radius = list(cells), _CORE - max(self._extra_room.values(), default=0)
        while growing:
            radius += grid.CELL
            for district in list(growing):
                if (own_radius := radius + self._extra_room[district]) <= _CORE:
                    continue
                own, within = cells[district], free & open_to[self.island_of[district]]
                if is_held_back := own_radius in _HEAD_START:
                    within &= disc(self.places[district], own_radius)
                gained = (own << 1 | own >> 1) & within
                if radius % 2:  # Every other step goes round the corner, as in an octagon.
                    own |= gained
                gained |= (own << grid.COLUMNS | own >> grid.COLUMNS) & within
                if not (gained or is_held_back):
                    growing.remove(district)
                cells[district] |= gained
                free ^= gained
        return cells

    def _cut_water(self, island: Island, ground: Cells) -> None:
        """Keep apart the districts that meet without a street, by the wonder site or by water."""
        members = self.members[island]
        rims = {d: grown(self.cells[d] & ground, 10) for d in members}
        pairs = (pair for pair in combinations(sorted(members), 2) if pair not in self.paths)
        unlinked, site = union(rims[a] & rims[b] for a, b in pairs), 0
        if island in self.sites:
            site = self._shift_site(island, ground, unlinked)
        if unlinked := without(unlinked, site):
            water = grown(unlinked, 5) | grown(unlinked & grown(site, 5), 15)
            ground = grown(shrunk(without(ground, water) | site, 15), 15)
        for district in members:
            self.cells[district] &= without(ground, site)

    def _shift_site(self, island: Island, ground: Cells, unlinked: Cells) -> Cells:
        """Move a wonder site a little, if it then covers a border that would need a pond."""
        for shift in _SITE_SHIFTS:
            cells = grid.ellipse(self.sites[island] + shift, *SITE_RADII)
            if not without(cells, ground) and not (grown(cells, 15) ^ cells) & unlinked:
                self.sites[island] += shift
                self.site_cells[island] = cells
                break
        return self.site_cells[island]


def _curve(start: complex, end: complex, aside: complex) -> Cells:
    halfway = (start + end) / 2 + aside * 0.3
    return grid.line(start, halfway) | grid.line(halfway, end)


@cache
def _allowed() -> Cells:
    left, top, right, bottom = LAND_AREA
    cells = grid.box_at(0, (left + 8, top + 8, right - 8, bottom - 8))
    # The box cuts off what passes the left edge of the grid and comes back in on the right.
    for centre, radius in _WATER_ROUND_SHIPS:
        cells = without(cells, disc(centre, radius) & grid.box_at(0, (0, 0, 400, 980)))
    return cells


@cache
def _allowed_for_sites() -> Cells:
    return shrunk(_allowed(), 65)
