"""Fills a district with a landmark, fields, a village and trees, clear of all that must be read."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from boardgames.ui.utopia.painting import svg
from boardgames.ui.utopia.painting.landscapes import LANDSCAPES, Crops, box_of
from boardgames.ui.utopia.painting.outlines import Room, box_at, distance_to
from boardgames.utopia.geometry.shapes import Box, DistrictShape, Point
from boardgames.utopia.material import Island

_FIELD, _FIELD_PITCH = 22, 25
_FIELDS_BOX: Box = (-22, -14, 22, 14)
_VILLAGE_BOX: Box = (-18, -24, 18, 8)
_FORESHORTENING = 0.66
"""The ground is seen from the south, so it looks this much shorter than it is wide."""


class Scenery:
    """The scenery of one district. Everything that is added takes room from what follows."""

    def __init__(self, island: Island, shape: DistrictShape, room: Room, chance: Random) -> None:
        self._island, self._landscape = island, LANDSCAPES[island]
        self._room, self._chance = room, chance
        self._pieces = [(x, y - 20) for x, y in (shape.monument, *shape.slots[:2])]
        self._flat: list[str] = []
        self._standing: list[tuple[Point, str]] = []

    def paint(self, landmarks: Sequence[str], size: float) -> Iterator[str]:
        """Use the first landmark that fits. `size` is the district's area over the usual one."""
        landscape, chance = self._landscape, self._chance
        for _landmark in range(1 + (size > 1.7)):
            landmarks = self._add_landmark(landmarks)
        for _village in range(max(1, round(size))):
            self._add_village()
            if landscape.crops:
                self._add_fields(chance.choice(landscape.crops))
        self._add_grass(size)
        for part in landscape.strewn * max(1, round(size)):
            any(self._add(part, at, 15) for at in self._room.places_for(box_of(part), chance, 5))
        for _grove in range(round(landscape.groves * size) + 1):
            self._add_grove()
        yield from self._flat
        yield from (part for _foot, part in sorted(self._standing, key=lambda each: each[0][1]))

    def _clear_of_pieces(self, box: Box, tries: int) -> Point | None:
        """Return a place for a box that is far from where the first pieces will stand."""
        places = self._room.places_for(box, self._chance, tries)
        return max(places, key=lambda at: min(80, distance_to(at, self._pieces)), default=None)

    def _add_landmark(self, landmarks: Sequence[str]) -> list[str]:
        """Return the landmarks that are left."""
        for scale, part in product((1.05, 0.85), landmarks[:2]):
            box = box_at(box_of(part), (0, 0), scale)
            if (at := self._clear_of_pieces(box, 120)) is not None:
                self._standing.append((at, svg.use(part, at, scale)))
                self._room.take(box_at(box, at, 0.85))
                return [other for other in landmarks if other != part]
        return []

    def _add_village(self) -> None:
        chance, middle = self._chance, self._clear_of_pieces(_VILLAGE_BOX, 40)
        if middle is None:
            return
        self._add(f"house-{self._island}-2", middle, 16, 1.15)
        houses = [middle]
        for n in range(30):
            at = chance.gauss(middle[0], 9 + n / 3), chance.gauss(middle[1], 6 + n / 4)
            part = f"house-{self._island}-{chance.choice('001133')}"
            if len(houses) < 8 and self._add(part, at, 16, chance.uniform(0.9, 1.05)):
                houses.append(at)
        for at in houses:
            self._room.take(box_at((-6, -8, 6, 0), at))

    def _add_grove(self) -> None:
        chance, trees = self._chance, self._landscape.trees
        kind = chance.choice(trees)
        if (middle := next(self._room.places_for(box_of(kind), chance), None)) is None:
            return
        for _tree in range(5 if len(trees) == 1 else 10):
            part = kind if chance.random() < 0.8 else chance.choice(trees)
            at = chance.gauss(middle[0], 11), chance.gauss(middle[1], 8)
            self._add(part, at, 10, chance.uniform(0.8, 1.1))

    def _add(self, part: str, at: Point, gap: float, scale: float = 1) -> bool:
        """Add a part if it fits and no other stands within `gap`."""
        if not self._room.fits(box_at(box_of(part), at, scale)):
            return False
        for (x, y), _part in self._standing:
            if math.hypot(x - at[0], (y - at[1]) / _FORESHORTENING) < gap:
                return False
        self._standing.append((at, svg.use(part, at, scale)))
        if part == "mill":
            self._room.take(box_at(box_of(part), at, 0.7))
        return True

    def _add_fields(self, crops: Crops) -> None:
        chance = self._chance
        if (middle := next(self._room.places_for(_FIELDS_BOX, chance), None)) is None:
            return
        angle = math.radians(chance.choice((-28, 20, 34)))
        cos, sin = math.cos(angle), math.sin(angle)

        def on_ground(*points: Point) -> list[Point]:
            turned = ((u * cos - v * sin, u * sin + v * cos) for u, v in points)
            return [(middle[0] + x, middle[1] + y * _FORESHORTENING) for x, y in turned]

        taken = []
        for column, row in product((-1.5, -0.5, 0.5), (-1, 0)):
            u, v = column * _FIELD_PITCH, row * _FIELD_PITCH
            box = box_at((-12, -7, 12, 7), on_ground((u + _FIELD / 2, v + _FIELD / 2))[0])
            if chance.random() < 0.15 or not self._room.fits(box):
                continue
            far_u, far_v = u + _FIELD, v + _FIELD
            field = svg.areas(on_ground((u, v), (far_u, v), (far_u, far_v), (u, far_v)))
            rows = (on_ground((u + 1, v + n), (far_u - 1, v + n)) for n in range(3, _FIELD, 4))
            self._flat += [
                svg.outlined(field, chance.choice(crops.soils), crops.edge, 1.2),
                svg.stroke(svg.lines(*rows), crops.plants, crops.row_width, 0.9, crops.row_dashes),
            ]
            taken.append(box)
        for box in taken:
            self._room.take(box)

    def _add_grass(self, size: float) -> None:
        places = list(self._room.places_for((-2, -4, 5, 0), self._chance, round(110 * size)))
        tufts = (f"M{x:.0f} {y:.0f}l-1.5-2.6m3 2.6v-3.4m1.5 3.4l1.5-2.6" for x, y in places[::3])
        flowers = (f"M{x:.0f} {y:.0f}h.1" for n, (x, y) in enumerate(places) if n % 3)
        self._flat += [
            svg.stroke("".join(tufts), svg.mixed(self._landscape.shade, "#1a1020", 0.15), 0.6, 0.5),
            svg.stroke("".join(flowers), "#fffbe0", 1.4, 0.7),
        ]
