"""The names of the things on Utopia's table."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames.utopia.material import Guest, Island, People

CLOSED, LAST_ROUND = "closed", "last round"
"""The ribbons on the board."""


class Spot(Enum):
    """Things of which there is one."""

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
    """Equal princes in one district."""

    seat: int
    people: People
    district: str


@dataclass(frozen=True, slots=True)
class Monument:
    district: str


@dataclass(frozen=True, slots=True)
class Site:
    """An island's place for a wonder, built or not."""

    island: Island


@dataclass(frozen=True, slots=True)
class Waiting:
    guest: Guest


@dataclass(frozen=True, slots=True)
class OnScale:
    people: People


@dataclass(frozen=True, slots=True)
class Marker:
    seat: int


@dataclass(frozen=True, slots=True)
class Plaque:
    seat: int


@dataclass(frozen=True, slots=True)
class Purse:
    """The middle of a plaque, where a rival's pieces and cards come from and go to."""

    seat: int


@dataclass(frozen=True, slots=True)
class InTray:
    """Unbuilt monuments."""

    people: People


@dataclass(frozen=True, slots=True)
class InCourt:
    """The host's princes at court."""

    people: People


@dataclass(frozen=True, slots=True)
class Cards:
    """The host's cards of one people."""

    people: People
