"""The whole geometry of a map, and what keeps a map from being drawn."""

import math
from collections import Counter
from functools import lru_cache
from itertools import pairwise, permutations

from boardgames.core.i18n import _, listing
from boardgames.utopia.geometry.borders import Borders
from boardgames.utopia.geometry.land import Land, Link
from boardgames.utopia.geometry.pieces import Pieces
from boardgames.utopia.geometry.sea import Sea
from boardgames.utopia.geometry.shapes import (
    SHIPS,
    DistrictShape,
    Fault,
    Flaw,
    Geometry,
    IslandShape,
    Point,
    Street,
)
from boardgames.utopia.geometry.vectors import area, as_line, as_point, length, mean
from boardgames.utopia.map import MapDraft, Problem
from boardgames.utopia.material import Island

SHORTEST_STREET = 25
# If a few districts are cramped, their borders are moved outwards, and everything is drawn again.
_ATTEMPTS, _MOST_HELPED, _EXTRA_ROOM = 3, 4, 25


@lru_cache(maxsize=4)
def geometry_of(draft: MapDraft) -> Geometry:
    """Work out all that can be drawn of a draft. The rest is listed in the result's flaws."""
    extra_room: Counter[str] = Counter()
    attempts = [_attempt(draft, extra_room)]
    while len(attempts) < _ATTEMPTS and 0 < len(cramped := _cramped(attempts[-1])) <= _MOST_HELPED:
        extra_room.update(dict.fromkeys(cramped, _EXTRA_ROOM))
        attempts.append(_attempt(draft, extra_room))
    return min(attempts, key=lambda geometry: (len(geometry.flaws), len(_cramped(geometry))))


def _cramped(geometry: Geometry) -> list[str]:
    return [district for district, shape in geometry.districts.items() if len(shape.slots) < 2]


def _attempt(draft: MapDraft, extra_room: Counter[str]) -> Geometry:
    land = Land(draft, extra_room)
    borders = Borders(land)
    sea = Sea(land, borders)
    bridges = {link: sea.add_bridge(link) for link in land.bridges}
    sector_borders = tuple(sea.add_sector_borders(draft))
    piers = {d.id: sea.add_pier(d.id) for d in draft.districts if d.port and d.id in land.places}
    pieces = Pieces(borders, sea)
    middles = {i: mean(land.places[d] for d in members) for i, members in land.members.items()}
    labels = {i: pieces.add_island_label(land.members[i], middles[i]) for i in land.members}
    given = {district.id: district for district in reversed(draft.districts)}
    smallest_first = sorted(land.places, key=lambda district: sea.ground[district].bit_count())
    spots = {district: pieces.add_district(given[district]) for district in smallest_first}

    flaws = [
        *land.flaws,
        *(Flaw(Fault.NO_WAY_FOR_STREET, link) for link in _missing_streets(land, borders)),
        *(Flaw(Fault.NO_WAY_FOR_BRIDGE, link) for link, bridge in bridges.items() if not bridge),
        *(Flaw(Fault.NO_COAST, (district,)) for district, pier in piers.items() if not pier),
        *(Flaw(Fault.NO_ROOM_FOR_PIECES, (d,)) for d in land.places if not spots[d]),
    ]
    districts = {}
    for district, place in land.places.items():
        if rings := borders.outlines[district]:
            label, monument, slots = spots[district] or (place, place, [])
            districts[district] = DistrictShape(
                as_line(rings[0]),
                as_point(label),
                as_point(monument),
                as_line(slots),
                piers.get(district),
            )
    islands = {
        island: IslandShape(
            tuple(as_line(ring) for ring in borders.coasts[island] if area(ring) > 0),
            tuple(as_line(ring[::-1]) for ring in borders.coasts[island] if area(ring) < 0),
            as_point(borders.sites.get(island, middles[island])),
            as_point(labels[island]),
            ship,
        )
        for island, ship in _ships(middles).items()
    }
    return Geometry(
        districts,
        islands,
        tuple(Street(link, as_line(line)) for link, line in borders.streets),
        tuple(filter(None, bridges.values())),
        as_line(sea.lane),
        sector_borders,
        tuple(flaws),
    )


def _missing_streets(land: Land, borders: Borders) -> list[Link]:
    lengths: Counter[Link] = Counter()
    for link, line in borders.streets:
        lengths[link] += int(math.fsum(length(a - b) for a, b in pairwise(line)))
    return [link for link in land.streets if lengths[link] < SHORTEST_STREET]


def _ships(middles: dict[Island, complex]) -> dict[Island, Point]:
    """Give each island a corner of the board, so that the ships lie as near as they can."""

    def distance(ships: tuple[Point, ...]) -> float:
        pairs = zip(ships, middles.values(), strict=True)
        return math.fsum(length(complex(*ship) - middle) for ship, middle in pairs)

    return dict(zip(middles, min(permutations(SHIPS, len(middles)), key=distance), strict=True))


def problems(draft: MapDraft) -> list[Problem]:
    """Return what cannot be drawn of a map, and how to mend it."""
    if not draft.has_places:
        return []
    titles = {district.id: district.title for district in draft.districts}
    return [
        Problem(_sentence(fault).format(names=listing([titles[d] for d in districts])), districts)
        for fault, districts in geometry_of(draft).flaws
    ]


def _sentence(fault: Fault) -> str:
    return {
        Fault.OFF_THE_LAND: _("{names} lies too near the edge of the board or a ship."),
        Fault.TOO_CLOSE: _("{names} lie too close together. Move them apart."),
        Fault.NO_WAY_FOR_STREET: _(
            "Another district or link is in the way of the street between {names}."
        ),
        Fault.NO_WAY_FOR_BRIDGE: _(
            "Other land or another link is in the way of the bridge between {names}."
        ),
        Fault.NO_COAST: _("{names} is a port, but has no free coast that ships can reach."),
        Fault.NO_ROOM_FOR_PIECES: _(
            "{names} has too little room for its pieces. Move it or its neighbours away."
        ),
        Fault.NO_ROOM_FOR_WONDER: _("The island of {names} has no room for its wonder."),
    }[fault]
