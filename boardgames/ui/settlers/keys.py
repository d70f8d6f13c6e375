"""The keys that identify the sprites and the drop targets on the table of Imperial Settlers."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames.settlers.goods import Good
from boardgames.ui.table.sprite import Key


class Spot(Enum):
    """A thing of which the table has only one."""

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
    """A card. It keeps its key from the draft to the hand to the empire, and so glides there."""

    key: str


@dataclass(frozen=True, slots=True)
class Pile:
    """A pile of one good in the general supply."""

    good: Good


@dataclass(frozen=True, slots=True)
class Held:
    """The host's supply of one good."""

    good: Good


@dataclass(frozen=True, slots=True)
class Board:
    """The host's faction board, or the strip that stands for an opponent's."""

    seat: int


@dataclass(frozen=True, slots=True)
class Deals:
    seat: int


@dataclass(frozen=True, slots=True)
class Foundations:
    seat: int


@dataclass(frozen=True, slots=True)
class Plaque:
    """An opponent's plaque, with their name, supply and number of cards."""

    seat: int


@dataclass(frozen=True, slots=True)
class Hand:
    """The hand of the only opponent in a game of two."""

    seat: int


@dataclass(frozen=True, slots=True)
class Deck:
    """The faction deck of the only opponent in a game of two."""

    seat: int


@dataclass(frozen=True, slots=True)
class Marker:
    seat: int


@dataclass(frozen=True, slots=True)
class Sort:
    """One of the buttons that sort the hand, counted from the left."""

    index: int


def source_of(good: Good) -> Key:
    """Return the key of the pile or the deck that a good is taken from."""
    decks = {Good.COMMON_CARD: Spot.COMMON_DECK, Good.FACTION_CARD: Spot.FACTION_DECK}
    return decks.get(good, Pile(good))
