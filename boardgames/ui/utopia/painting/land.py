"""Paints the islands: cliffs, ground, scenery, streets, beaches and the sites of the wonders."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from boardgames.ui.utopia.painting import svg
from boardgames.ui.utopia.painting.landscapes import LANDSCAPES, Landscape, landmark_named
from boardgames.ui.utopia.painting.outlines import (
    Room,
    beside,
    box_at,
    closed,
    distance_to,
    inset,
    moved,
    shores,
    spaced,
    towards,
)
from boardgames.ui.utopia.painting.scenery import Scenery
from boardgames.utopia.geometry.shapes import (
    ISLAND_LABEL_BOX,
    LABEL_BOX,
    DistrictShape,
    Geometry,
    IslandShape,
    Line,
)
from boardgames.utopia.map import District, MapDraft
from boardgames.utopia.material import Island

CLIFF_HEIGHT = 10
_BANK_HEIGHT = 3  # A cliff would fill a small lake.
_SAND, _DARK = "#f4e3ae", "#1a1020"
_USUAL_AREA = 27_000
_SCENERY_MARGIN = 9

GRADIENTS = svg.glow("sunlight", "#fff8d0", 0.55) + "".join(
    svg.glow(f"shade-{island}", landscape.shade, 0.36)
    + svg.glow(f"meadow-{island}", landscape.meadow, 0.6)
    for island, landscape in LANDSCAPES.items()
)


def land(draft: MapDraft, geometry: Geometry, chance: Random) -> Iterator[str]:
    for island, shape in geometry.islands.items():
        yield from _cliffs(shape, LANDSCAPES[island], chance)
    for island, shape in geometry.islands.items():
        landscape = LANDSCAPES[island]
        yield svg.fill(svg.areas(*shores(shape)), landscape.ground)
        districts = [
            d for d in draft.districts if d.island is island and d.id in geometry.districts
        ]
        for district, landmarks in _share_out_landmarks(districts, landscape, chance):
            yield from _district(district.id, island, geometry, landmarks, chance)
    yield f'<g stroke-linecap="butt">{"".join(_streets(geometry))}</g>'
    for island, shape in geometry.islands.items():
        yield from _beaches(shores(shape))
        yield svg.use(f"site-{island}", shape.wonder_site)


def _share_out_landmarks(
    districts: list[District], landscape: Landscape, chance: Random
) -> Iterator[tuple[District, list[str]]]:
    """Yield each district's landmarks, the best first: one that suits its name, or a rare one."""
    owners = {part: d.id for d in districts if (part := landmark_named(d.name, d.island))}
    namesakes, uses = {name: part for part, name in owners.items()}, Counter(list(owners))
    for district in districts:
        order = sorted(landscape.landmarks, key=lambda part: uses[part] + chance.random())
        first = namesakes.get(district.id, order[0])
        uses[first] += district.id not in namesakes
        yield district, [first, *(part for part in order if part != first)]


def _cliffs(island: IslandShape, landscape: Landscape, chance: Random) -> Iterator[str]:
    """Paint the rock under each shore that faces south, cut into lit and shaded faces."""
    rims = {rim: CLIFF_HEIGHT if rim in island.coasts else _BANK_HEIGHT for rim in shores(island)}
    foot = svg.areas(*(moved(rim, 0, height) for rim, height in rims.items()))
    yield svg.outlined(foot, landscape.rock[1], svg.mixed(landscape.rock[2], _DARK, 0.45), 0.9)
    faces = defaultdict(list)
    for rim, height in rims.items():
        points = [point for point in spaced(closed(rim), 4) if chance.random() < 0.65]
        for a, b in pairwise(closed(points)):
            if b[0] < a[0]:
                facing_east = (b[1] - a[1]) / math.dist(a, b)
                tone = min(2, max(0, round(1 + 1.3 * facing_east + chance.uniform(-0.9, 0.9))))
                below = moved((b, a), 0, height * chance.uniform(0.8, 0.97))
                faces[landscape.rock[tone]].append((*moved((a, b), 0, -1.5), *below))
    for colour, outlines in faces.items():
        yield svg.fill(svg.areas(*outlines), colour, holes=False)


def _district(
    name: str, island: Island, geometry: Geometry, landmarks: list[str], chance: Random
) -> Iterator[str]:
    landscape, shape = LANDSCAPES[island], geometry.districts[name]
    tint = chance.choice((landscape.shade, "#f2dc8c", landscape.ground))
    colour = svg.mixed(svg.mixed(landscape.ground, landscape.light, chance.random()), tint, 0.2)
    yield svg.named(f"district-{name}", svg.fill(svg.areas(shape.outline), colour))
    size, rim = _area(shape.outline) / _USUAL_AREA, spaced(closed(shape.outline), 10)
    room = Room(inset(shape.outline, _SCENERY_MARGIN))
    gradients = f"shade-{island}", "sunlight", f"meadow-{island}", f"meadow-{island}"
    for at in room.places_for((-9, -9, 9, 9), chance, round(18 * size)):
        radius = min(46, distance_to(at, rim) + 4)
        yield svg.patch(chance.choice(gradients), at, radius, 0.7 * radius)
    for width in (8, 13, 20):
        band = svg.areas(shape.outline, inset(shape.outline, width, width / 5, step=8))
        yield svg.fill(band, landscape.shade, 0.17)
    _keep_clear(room, shape, geometry)
    scenery = Scenery(island, shape, room, chance)
    yield svg.named(f"scenery-{name}", *scenery.paint(landmarks, size))
    # A veil of the ground's colour keeps the scenery quieter than the pieces.
    yield svg.fill(svg.areas(shape.outline), landscape.light, 0.11)


def _keep_clear(room: Room, shape: DistrictShape, geometry: Geometry) -> None:
    """Take the room of the labels, the anchor and the ends of the bridges."""
    room.take(box_at(LABEL_BOX, shape.label))
    if shape.pier is not None:
        room.take(box_at((-18, -18, 18, 18), shape.pier.foot))
    for island in geometry.islands.values():
        room.take(box_at(ISLAND_LABEL_BOX, island.label))
    for bridge in geometry.bridges:
        room.take_line(bridge.ends, 17)


def _area(outline: Line) -> float:
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(closed(outline)))) / 2


def _streets(geometry: Geometry) -> Iterator[str]:
    """Paint all kerbs before any paving, so that the streets run into each other."""
    coast = {p for island in geometry.islands.values() for shore in shores(island) for p in shore}
    streets = defaultdict(list)
    for between, line in geometry.streets:
        # A street that ran right up to the coast would stick out of it.
        points = (*spaced(line, 7), line[-1])
        first = towards(points[0], points[1], 3 * (line[0] in coast)) if points[1:] else line[0]
        kept = [p for p in points[1:] if line[-1] not in coast or math.dist(p, line[-1]) > 4]
        last = towards(line[-1], (first, *kept)[-1], 3 * (line[-1] in coast))
        streets["-".join(sorted(between))].append((first, *kept, last))
    every = [line for lines in streets.values() for line in lines]
    yield svg.stroke(svg.lines(*every), "#4a3018", 14, 0.15)
    yield svg.stroke(svg.lines(*every), "#6f4e2a", 11.2)
    for name, lines in streets.items():
        yield svg.named(f"street-{name}", svg.stroke(svg.lines(*lines), "#f9edcc", 8.2))
    for side, stones in ((-1.7, (3, 1.6, 4, 1.6, 2.4, 4)), (1.7, (1.6, 1.6, 3.6, 3.4, 3, 1.6))):
        for line in every:
            yield svg.stroke(svg.lines(beside(line, side)), "#d3b986", 2.1, 0.75, stones)


def _beaches(rims: list[Line]) -> Iterator[str]:
    yield svg.fill(svg.areas(*rims, *(inset(rim, 5.5, 3.5) for rim in rims)), _SAND)
    yield svg.stroke(svg.areas(*rims), "#8a6e44", 0.7)
