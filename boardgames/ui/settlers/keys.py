"""The names of the things on the table of Imperial Settlers."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames.settlers.goods import Good


class Spot(Enum):
    """Things of which there is one."""

    COMMON_DECK = auto()
    DISCARDS = auto()
    FACTION_DECK = auto()
    HAND = auto()
    EMPIRE = auto()
    SHIELD = auto()
    SAMURAI = auto()
    PANEL = auto()
    ATTACK_DECK = auto()
    COLLECTION = auto()


@dataclass(frozen=True, slots=True)
class Card:
    """Keeps its name from the draft to the hand to the empire, so it glides between them."""

    key: str


@dataclass(frozen=True, slots=True)
class Pile:
    """In the general supply."""

    good: Good


@dataclass(frozen=True, slots=True)
class Held:
    """In the host's supply."""

    good: Good


@dataclass(frozen=True, slots=True)
class Board:
    """The host's faction board, or an opponent's spine."""

    seat: int


@dataclass(frozen=True, slots=True)
class Deals:
    seat: int


@dataclass(frozen=True, slots=True)
class Foundations:
    seat: int


@dataclass(frozen=True, slots=True)
class Header:
    """An opponent's name, supply and hand."""

    seat: int


@dataclass(frozen=True, slots=True)
class Hand:
    """A lone opponent's, which has room to be shown."""

    seat: int


@dataclass(frozen=True, slots=True)
class Deck:
    """A lone opponent's."""

    seat: int


@dataclass(frozen=True, slots=True)
class Marker:
    seat: int
