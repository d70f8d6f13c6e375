"""Gives every district and island somewhere to be, even on a map that cannot be drawn properly.

Map files with such flaws are refused, but a save is checked only by the rules and must open.
"""

import math
from dataclasses import replace

from boardgames.utopia.geometry.layout import geometry_of
from boardgames.utopia.geometry.shapes import (
    PLACE_AREA,
    SHIPS,
    DistrictShape,
    Geometry,
    IslandShape,
    Point,
)
from boardgames.utopia.map import Map, MapDraft

_ISLET_RADIUS = 56


def mended_geometry(draft: MapDraft) -> Geometry:
    """Return a map's geometry with an islet for each district that it lacks."""
    geometry = geometry_of(draft)
    if not geometry.flaws or not isinstance(draft, Map):
        return geometry
    districts, islands = dict(geometry.districts), dict(geometry.islands)
    for district in draft.districts:
        if (shape := districts.get(district.id)) is not None:
            districts[district.id] = replace(shape, slots=shape.slots or (shape.monument,))
            continue
        districts[district.id] = islet = _islet(district.place or (0, 0))
        if (island := islands.get(district.island)) is None:
            ship = next(at for at in SHIPS if all(at != each.ship for each in islands.values()))
            x, y = islet.label
            island = IslandShape((), (), (x + 150, y - 40), (x + 50, y + 32), ship)
        islands[district.island] = replace(island, coasts=(*island.coasts, islet.outline))
    return replace(geometry, districts=districts, islands=islands)


def _islet(place: Point) -> DistrictShape:
    left, top, right, bottom = PLACE_AREA
    x, y = min(max(place[0], left), right), min(max(place[1], top), bottom)
    angles = (math.tau * step / 24 for step in range(24))
    outline = tuple(
        (x + _ISLET_RADIUS * math.cos(a), y + _ISLET_RADIUS * math.sin(a)) for a in angles
    )
    return DistrictShape(outline, (x - 44, y + 40), (x - 24, y), ((x + 28, y + 14),), None)
