"""What a map looks like, in the coordinates of the board.

Every closed outline runs clockwise on the screen round what it encloses, and does not repeat its
first point. Lines that run together, such as a street and the outlines beside it, have the same
points.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from boardgames.utopia.material import Island

Point = tuple[float, float]
Line = tuple[Point, ...]
Box = tuple[float, float, float, float]
"""The left, top, right and bottom of a rectangle."""

LAND_AREA: Box = (92, 92, 1212, 884)
"""No land lies outside this, which leaves room for the sea lane and the prestige scale."""
PLACE_AREA: Box = (120, 120, 1185, 860)
"""The place of a district must lie inside this."""
LEAST_DISTANCE = 75
"""Two districts whose places are nearer than this cannot both have room for pieces."""
SHIPS: Line = ((134, 176), (1320, 164), (1316, 902), (132, 898))
SITE_RADII = (55, 44)
PIER_LENGTH = 36

# The room that each thing takes, seen from its own point.
LABEL_BOX: Box = (-15, -15, 120, 15)
ISLAND_LABEL_BOX: Box = (-85, -15, 85, 15)
MONUMENT_BOX: Box = (-30, -55, 30, 30)
PRINCE_BOX: Box = (-20, -55, 20, 0)
CHART_BOX: Box = (-60, -50, 60, 50)
SHIP_BOX: Box = (-75, -115, 75, 20)


class Street(NamedTuple):
    """A border between linked districts. Two districts can have more than one."""

    between: tuple[str, str]
    line: Line


class Bridge(NamedTuple):
    between: tuple[str, str]
    ends: tuple[Point, Point]
    """A point a little inland in each of the two districts, in their order."""


class Pier(NamedTuple):
    foot: Point
    """The point on the coast."""
    tip: Point
    approach: Line
    """The way over water from the tip to a point of the sea lane."""


class SectorBorder(NamedTuple):
    """Where the sea lane passes from one island's sea sector into the next."""

    between: tuple[Island, Island]
    lighthouse: Point
    on_lane: Point
    is_open: bool
    """True if princes can sail between the two sectors."""


@dataclass(frozen=True)
class DistrictShape:
    outline: Line
    label: Point
    """The middle of the disc with the value. The name runs to its right."""
    monument: Point
    slots: Line
    """The feet of princes of full size, the best first."""
    pier: Pier | None


@dataclass(frozen=True)
class IslandShape:
    coasts: tuple[Line, ...]
    """One outline, unless some of the island's districts are not joined by streets."""
    lakes: tuple[Line, ...]
    """Districts without a street never touch: a lake or an inlet of the coast lies between them."""
    wonder_site: Point
    """The middle of an ellipse with `SITE_RADII`, which belongs to no district."""
    label: Point
    ship: Point


class Fault(Enum):
    OFF_THE_LAND = auto()
    TOO_CLOSE = auto()
    NO_WAY_FOR_STREET = auto()
    NO_WAY_FOR_BRIDGE = auto()
    NO_COAST = auto()
    NO_ROOM_FOR_PIECES = auto()
    NO_ROOM_FOR_WONDER = auto()


class Flaw(NamedTuple):
    """Something of a map that cannot be drawn."""

    fault: Fault
    districts: tuple[str, ...]


@dataclass(frozen=True)
class Geometry:
    """Without flaws, this has every district, link and port of the map, and nothing else."""

    districts: dict[str, DistrictShape]
    islands: dict[Island, IslandShape]
    streets: tuple[Street, ...]
    bridges: tuple[Bridge, ...]
    sea_lane: Line
    """A closed line round all islands."""
    sector_borders: tuple[SectorBorder, ...]
    flaws: tuple[Flaw, ...]
