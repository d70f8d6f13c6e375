"""The keys that identify the sprites and the drop targets on Utopia's table."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames.utopia.material import Guest, Island, People

CLOSED, LAST_ROUND = "closed", "last round"
"""The keys of the ribbons on the board."""


class Spot(Enum):
    """A thing of which the table has only one."""

    BOARD = auto()
    DECK = auto()
    DISCARDS = auto()
    BAG = auto()
    SURPRISE = auto()
    INVITATION = auto()
    WONDERS = auto()
    COURT = auto()
    PRIVILEGES = auto()
    BASES = auto()
    HAND = auto()


@dataclass(frozen=True, slots=True)
class District:
    id: str


@dataclass(frozen=True, slots=True)
class Princes:
    """A player's princes of one people in one district."""

    seat: int
    people: People
    district: str


@dataclass(frozen=True, slots=True)
class Count:
    """The number on a rival's group of princes."""

    princes: Princes


@dataclass(frozen=True, slots=True)
class Monument:
    district: str


@dataclass(frozen=True, slots=True)
class Site:
    """An island's site for a wonder, whether it is built or not."""

    island: Island


@dataclass(frozen=True, slots=True)
class Chart:
    """The chart of who has which peoples on an island whose wonder is not built yet."""

    island: Island


@dataclass(frozen=True, slots=True)
class IslandName:
    island: Island


@dataclass(frozen=True, slots=True)
class Waiting:
    guest: Guest


@dataclass(frozen=True, slots=True)
class OnScale:
    people: People


@dataclass(frozen=True, slots=True)
class TrackSpace:
    """A space of the score track that a house rule paints over."""

    number: int


@dataclass(frozen=True, slots=True)
class Marker:
    seat: int


@dataclass(frozen=True, slots=True)
class Plaque:
    seat: int


@dataclass(frozen=True, slots=True)
class PlaqueCentre:
    """The middle of a plaque, where a rival's pieces and cards fly from and to."""

    seat: int


@dataclass(frozen=True, slots=True)
class InTray:
    """The unbuilt monuments of one people."""

    people: People


@dataclass(frozen=True, slots=True)
class InCourt:
    """The host's princes of one people that are still at court."""

    people: People


@dataclass(frozen=True, slots=True)
class Cards:
    """The host's cards of one people."""

    people: People
