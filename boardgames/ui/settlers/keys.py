"""The names of the things on the table of Imperial Settlers."""

from enum import Enum, auto

from boardgames.core.record import record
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


@record
class Card:
    """Keeps its name from the draft to the hand to the empire, so it glides between them."""

    key: str


@record
class Pile:
    """In the general supply."""

    good: Good


@record
class Held:
    """In the host's supply."""

    good: Good


@record
class Board:
    """The host's faction board, or an opponent's spine."""

    seat: int


@record
class Deals:
    seat: int


@record
class Foundations:
    seat: int


@record
class Header:
    """An opponent's name, supply and hand."""

    seat: int


@record
class Hand:
    """A lone opponent's, which has room to be shown."""

    seat: int


@record
class Deck:
    """A lone opponent's."""

    seat: int


@record
class Marker:
    seat: int
