"""The names of the things on Utopia's table."""

from enum import Enum, auto

from boardgames.core.record import record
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


@record
class District:
    id: str


@record
class Princes:
    """Equal princes in one district."""

    seat: int
    people: People
    district: str


@record
class Monument:
    district: str


@record
class Site:
    """An island's place for a wonder, built or not."""

    island: Island


@record
class Waiting:
    guest: Guest


@record
class OnScale:
    people: People


@record
class Marker:
    seat: int


@record
class Plaque:
    seat: int


@record
class Purse:
    """The middle of a plaque, where a rival's pieces and cards come from and go to."""

    seat: int


@record
class InTray:
    """Unbuilt monuments."""

    people: People


@record
class InCourt:
    """The host's princes at court."""

    people: People


@record
class Cards:
    """The host's cards of one people."""

    people: People
