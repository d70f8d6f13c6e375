"""The coordinates of the places on Utopia's board, and in the column beside it."""

import math
from bisect import bisect
from functools import cache, lru_cache, partial
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict
from PySide6.QtCore import QRectF

from boardgames.ui.render.geometry import Outline, Point, between, contains, polygon
from boardgames.utopia.map import Map, standard_places
from boardgames.utopia.material import PEOPLES, Island, People

BOARD = QRectF(20, 16, 1450, 976)
BOARD_WITH_EDGE = BOARD.adjusted(0, 0, 4, 6)
BAR = QRectF(20, 1010, 1450, 58)

COLUMN_X, COLUMN_WIDTH = 1497, 404
PLAQUE_WIDTH = 392
COURT = QRectF(COLUMN_X, 650, COLUMN_WIDTH, 176)
HAND = (COURT.center().x(), 958)

_WARNING_PLACES = [
    (725 + side * x, y) for y in (906, 70) for x in range(0, 340, 20) for side in (1, -1)
]
"""Where the ribbon for the last round may lie on a painted board, the best first."""

_FIGURE = [(x, y) for x in (-12, 12) for y in (-10, -20, -30, -40, -50, -60)]
"""Points on both sides of a prince, seen from its foot."""

OnBoard = Annotated[Point, AfterValidator(lambda p: (p[0] + BOARD.x(), p[1] + BOARD.y()))]
"""A point that the file gives relative to the board, and that is read as a point on the table."""


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class DistrictPlaces(_Frozen):
    label: OnBoard
    pier: OnBoard | None
    approach: tuple[OnBoard, ...] = ()
    """The way from the pier to the sea lane, if that is not a straight line."""
    north_coast: bool = False
    monument: OnBoard
    slots: tuple[OnBoard, ...]
    """The points where princes of full size stand, the best first. One may be the monument's."""
    outline: tuple[OnBoard, ...]


class IslandPlaces(_Frozen):
    label: OnBoard
    wonder_site: OnBoard
    ship: OnBoard


class Places(_Frozen):
    size: Point
    islands: dict[Island, IslandPlaces]
    bridges: dict[str, OnBoard]
    """The middle of each bridge, by the ids of its two districts in alphabetical order."""
    sea_lane: tuple[OnBoard, ...]
    """The route round the coast, which runs anticlockwise and passes every pier."""
    lane_is_loop: bool = False
    reefs: tuple[OnBoard, ...] = ()
    """The points at which rocks lie across the sea lane."""
    districts: dict[str, DistrictPlaces]
    warning: OnBoard
    """The middle of the ribbon that warns of the last round."""
    scale: tuple[OnBoard, ...]
    """The foot of the figure at each prestige value, from 1 up."""
    track: tuple[OnBoard, ...]
    """The position of a marker on each space of the score track."""

    def district_at(self, point: Point) -> str | None:
        inside = (d for d, at in self.districts.items() if contains(polygon(at.outline), point))
        return next(inside, None)

    def lane_index(self, point: Point) -> int:
        """Return the index of the sea lane's nearest point."""
        return min(range(len(self.sea_lane)), key=lambda n: math.dist(self.sea_lane[n], point))

    def stop_for(self, port: str) -> int:
        """Return the index of the point at which ships leave the sea lane for a port."""
        at = self.districts[port]
        return self.lane_index(at.approach[-1] if at.approach else at.pier or at.label)

    def along_lane(self, start: int, end: int) -> list[int]:
        """Return the indices from one point of the lane to another, past the fewest reefs."""
        count, ahead = len(self.sea_lane), 1 if start <= end else -1
        direct = list(range(start, end + ahead, ahead))
        if not self.lane_is_loop:
            return direct
        round_about = [n % count for n in range(start, end - ahead * (count + 1), -ahead)]
        reefs = set(map(self.lane_index, self.reefs))
        return min(direct, round_about, key=lambda way: (len(reefs.intersection(way)), len(way)))

    def voyage(self, origin: str, destination: str) -> Outline:
        """Return the way of a ship from one port to another."""
        lane = self.along_lane(self.stop_for(origin), self.stop_for(destination))
        leaving, arriving = (self.districts[port].approach[:-1] for port in (origin, destination))
        return *leaving, *(self.sea_lane[n] for n in lane), *arriving[::-1]

    def niches(self, lowest: int, highest: int) -> QRectF:
        """Return the part of the prestige scale between two values."""
        (x, bottom), (_x, top) = self.scale[lowest - 1], self.scale[highest - 1]
        return QRectF(x - 52, top - 70, 100, bottom - top + 91)

    def prestige_numbers(self) -> list[QRectF]:
        """Return the areas of the values that are printed beside the prestige scale."""
        return [QRectF(x - 69, y - 34, 26, 26) for x, y in self.scale]

    def prestige_at(self, point: Point) -> int | None:
        values = range(1, len(self.scale) + 1)
        return next((value for value in values if self.niches(value, value).contains(*point)), None)


@lru_cache(maxsize=8)
def places_for(game_map: Map) -> Places:
    return _painted_places(game_map) if game_map.has_places else _drawn_places()


@cache
def _drawn_places() -> Places:
    return Places.model_validate(standard_places())


def _painted_places(game_map: Map) -> Places:
    # A standard game does not need it, and it would slow down every start.
    from boardgames.ui.utopia.painting.mending import mended_geometry

    geometry, standard = mended_geometry(game_map), _drawn_places()
    # The lane begins between two sea sectors, so that the ports of an island follow each other.
    lane, borders = geometry.sea_lane[::-1], geometry.sector_borders
    if first := min(borders, key=lambda border: border.is_open, default=None):
        start = min(range(len(lane)), key=lambda n: math.dist(lane[n], first.on_lane))
        lane = lane[start:] + lane[:start]
    signs = [(at.label, 100.0) for at in geometry.islands.values()]
    signs += [(at.pier.foot, 20) for at in geometry.districts.values() if at.pier]
    signs += [(border.lighthouse, 10) for border in borders]
    places = Places(
        size=standard.size,
        islands={
            island: IslandPlaces(label=at.label, wonder_site=at.wonder_site, ship=at.ship)
            for island, at in geometry.islands.items()
        },
        bridges={"-".join(sorted(pair)): between(*ends, 0.5) for pair, ends in geometry.bridges},
        sea_lane=lane,
        lane_is_loop=True,
        reefs=tuple(border.on_lane for border in borders if not border.is_open),
        districts={
            district: DistrictPlaces(
                label=at.label,
                pier=at.pier.foot if at.pier else None,
                approach=at.pier.approach if at.pier else (),
                north_coast=True,
                monument=at.monument,
                slots=_slots_inland(at.outline, (*at.slots, at.monument)),
                outline=at.outline,
            )
            for district, at in geometry.districts.items()
        },
        warning=min(_WARNING_PLACES, key=partial(_hidden_by_warning, signs)),
        scale=(),
        track=(),
    )
    return places.model_copy(update={"scale": standard.scale, "track": standard.track})


def _slots_inland(outline: Outline, slots: Outline) -> Outline:
    """Put the slots first that keep most of a prince in its district, and drop the worst.

    A prince for which no slot is left then shrinks a little, and stands further inland.
    """
    best, *others = sorted(slots, key=partial(overhang, outline))
    return best, *(foot for foot in others if 2 * overhang(outline, foot) <= len(_FIGURE))


def overhang(outline: Outline, foot: Point) -> int:
    """Return how much of a prince would rise beyond its district, and so seem to be elsewhere."""
    ground = polygon(outline)
    return sum(not contains(ground, (foot[0] + x, foot[1] + y)) for x, y in _FIGURE)


def _hidden_by_warning(signs: list[tuple[Point, float]], at: Point) -> float:
    """Return how much the ribbon would hide of signs, each given by its middle and half width."""
    return sum(
        half for (x, y), half in signs if abs(x - at[0]) < 175 + half and abs(y - at[1]) < 40
    )


def track_space(number: int) -> QRectF:
    """Return the area of a space of the score track, which runs clockwise from the top left."""
    x, y = _drawn_places().track[number]
    left, right = _span_on_track(x, BOARD.left() + 48, BOARD.right() - 48, 23)
    top, bottom = _span_on_track(y, BOARD.top() + 48, BOARD.bottom() - 48, 15)
    return QRectF(left, top, right - left, bottom - top).adjusted(1.4, 1.4, -1.4, -1.4)


def _span_on_track(at: float, first: float, last: float, spaces: int) -> tuple[float, float]:
    """`first` and `last` are the inner edges of two corners, with so many spaces between them."""
    inner = (first + n * (last - first) / spaces for n in range(spaces + 1))
    edges = [first - 40, *inner, last + 40]
    return edges[bisect(edges, at) - 1], edges[bisect(edges, at)]


def plaque_height(players: int) -> float:
    return 66 if players < 5 else 58


def plaque_top(players: int, rank: int) -> float:
    return 18 + rank * (77 if players < 5 else 65)


def piles_y(players: int) -> float:
    """Return the y of the deck, the discards and the bag, which move up if there is room."""
    return 418 - _spare(players) * 2 / 3


def tray(players: int) -> QRectF:
    return QRectF(COLUMN_X, 530 - _spare(players) / 3, COLUMN_WIDTH, 104)


def _spare(players: int) -> float:
    return 77 * max(0, 4 - players)


def in_court(people: People) -> Point:
    return COURT.x() + 46 + 77 * PEOPLES.index(people), COURT.y() + 106
