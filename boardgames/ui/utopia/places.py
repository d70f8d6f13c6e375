"""The coordinates of the places on Utopia's board, and in the column beside it."""

import math
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict
from PySide6.QtCore import QRectF

from boardgames.core.package import RESOURCES
from boardgames.ui.render.geometry import Point, contains, polygon
from boardgames.utopia.map import Map
from boardgames.utopia.material import PEOPLES, Island, People

BOARD = QRectF(20, 16, 1450, 976)
BOARD_WITH_EDGE = BOARD.adjusted(0, 0, 4, 6)
BAR = QRectF(20, 1010, 1450, 58)

COLUMN_X, COLUMN_WIDTH = 1497, 404
PLAQUE_WIDTH = 392
COURT = QRectF(COLUMN_X, 650, COLUMN_WIDTH, 176)
HAND = (COURT.center().x(), 958)

OnBoard = Annotated[Point, AfterValidator(lambda p: (p[0] + BOARD.x(), p[1] + BOARD.y()))]
"""A point that the file gives relative to the board, and that is read as a point on the table."""


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class DistrictPlaces(_Frozen):
    label: OnBoard
    pier: OnBoard | None
    north_coast: bool = False
    monument: OnBoard
    slots: tuple[OnBoard, ...]
    """The points where princes of full size stand, the best first."""
    outline: tuple[OnBoard, ...]


class IslandPlaces(_Frozen):
    label: OnBoard
    wonder_site: OnBoard
    ship: OnBoard


class Places(_Frozen):
    art: str
    size: Point
    islands: dict[Island, IslandPlaces]
    bridges: dict[str, OnBoard]
    """The middle of each bridge, by the ids of its two districts in alphabetical order."""
    sea_lane: tuple[OnBoard, ...]
    """The route round the coast, which runs anticlockwise and passes every pier."""
    districts: dict[str, DistrictPlaces]
    scale: tuple[OnBoard, ...]
    """The foot of the figure at each prestige value, from 1 up."""
    track: tuple[OnBoard, ...]
    """The position of a marker on each space of the score track."""

    def district_at(self, point: Point) -> str | None:
        inside = (d for d, at in self.districts.items() if contains(polygon(at.outline), point))
        return next(inside, None)

    def lane_index(self, pier: Point) -> int:
        """Return the index of the sea lane's point that is nearest to a pier."""
        return min(range(len(self.sea_lane)), key=lambda n: math.dist(self.sea_lane[n], pier))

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


@cache
def places_for(game_map: Map) -> Places:
    file = RESOURCES / "utopia" / f"{game_map.id}.places.json"
    return Places.model_validate_json(file.read_bytes())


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
