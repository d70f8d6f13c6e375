"""The agenda's entries: what is still to happen, as plain data.

A task is either a part of a card's ability or one of the steps here, which the rules themselves
put on the agenda. The same machinery runs both, so any choice in either can be saved or undone.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from boardgames.settlers.goods import Goods
from boardgames.settlers.parts import Occasion

P = TypeVar("P", covariant=True)


class Task(NamedTuple, Generic[P]):
    """One entry of the agenda: a step or a part of an ability, and the seat that it happens for."""

    seat: int
    part: P
    source: str | None = None
    """The card that the task comes from."""
    chain: tuple[str, ...] = ()
    """The features that led to the task. None of them fires again because of it."""

    def then(self, part: object, source: str | None = None) -> "Task[Any]":
        """Return a task that follows from this one."""
        seat, _part, own_source, chain = self
        return tuple.__new__(Task, (seat, part, source or own_source, chain))  # twice as quick


class Phase(StrEnum):
    CARDS = "cards"
    PRODUCTION = "production"
    ACTIONS = "actions"
    CLEAN_UP = "clean-up"
    ATTACK = "attack"
    OVER = "over"


# Under Python 3.11, looking up a member takes as long as a call, and these are needed all the time.
ACTIONS, OVER = Phase.ACTIONS, Phase.OVER


# Gains and payments


@dataclass(frozen=True, slots=True)
class Receive:
    """Receive all of these goods."""

    goods: Goods


@dataclass(frozen=True, slots=True)
class GainOne:
    """Choose one of these goods, and receive it."""

    options: Goods


@dataclass(frozen=True, slots=True)
class Trade:
    """Receive goods, taking `vp` in place of each of up to `limit` of them."""

    goods: Goods
    vp: int
    limit: int
    points: int = 0
    """The VP for the goods that have been traded so far."""


@dataclass(frozen=True, slots=True)
class FreeSamurai:
    """Place a samurai without paying a worker."""


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep one of the cards that the player is looking at."""

    rest: Literal["discard", "shuffle", "pass"]


@dataclass(frozen=True, slots=True)
class Pay:
    price: Goods
    onto_source: bool = False


@dataclass(frozen=True, slots=True)
class DiscardCard:
    """Discard a hand card."""


@dataclass(frozen=True, slots=True)
class DiscardDeal:
    """Discard one of the player's own deals."""


@dataclass(frozen=True, slots=True)
class GiveUpHouse:
    """Give up a location or a foundation."""


# Steps for the card that is the task's source


@dataclass(frozen=True, slots=True)
class PlaceLocation:
    """Build the card. It lies open while it is being paid for."""


@dataclass(frozen=True, slots=True)
class PlaceDeal:
    """Make a deal with the card. It lies open while it is being paid for."""


@dataclass(frozen=True, slots=True)
class Resolve:
    """Start the card's build bonus, its production, one use of it, or its trigger."""

    what: Literal["bonus", "production", "use", "trigger"]


BONUS, PRODUCTION = Resolve("bonus"), Resolve("production")
USE, TRIGGER = Resolve("use"), Resolve("trigger")


@dataclass(frozen=True, slots=True)
class CountVp:
    """End something that happens "at once", and fire the features that wait for its VP."""

    vp: int = 0


@dataclass(frozen=True, slots=True)
class FireFeatures:
    """Fire the features that wait for this occasion."""

    on: Occasion
    vp: int = 0


@dataclass(frozen=True, slots=True)
class OfferFeatures:
    """Let the owner of these fired features pay for them, in any order, or decline."""

    features: tuple[str, ...]


# The course of a round


@dataclass(frozen=True, slots=True)
class BeginPhase:
    phase: Phase


@dataclass(frozen=True, slots=True)
class RevealDraft:
    count: int


@dataclass(frozen=True, slots=True)
class TopUpDraft:
    """Reveal cards until there are `size` to choose from."""

    size: int


@dataclass(frozen=True, slots=True)
class Draft:
    """Take one of the revealed cards."""


@dataclass(frozen=True, slots=True)
class ClearDraft:
    """Discard the revealed cards that nobody took."""


@dataclass(frozen=True, slots=True)
class DrawToPass:
    """Draw the cards for the pass-along draft."""


@dataclass(frozen=True, slots=True)
class PassAlong:
    """Pass the cards that were not kept to the next player."""


@dataclass(frozen=True, slots=True)
class Produce:
    """Collect the player's income."""


@dataclass(frozen=True, slots=True)
class PayUpkeep:
    """Pay the upkeep of the player's lasting effects."""


@dataclass(frozen=True, slots=True)
class RivalDrafts:
    """Give the solo rival one of the revealed cards at random."""


@dataclass(frozen=True, slots=True)
class Attack:
    """Reveal an attack card of the solo rival, and see whether it hits."""


@dataclass(frozen=True, slots=True)
class Strike:
    """The solo rival takes one of these locations, with the front card and `partner`."""

    targets: tuple[str, ...]
    partner: str
