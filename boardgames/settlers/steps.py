"""The agenda's entries: what is still to happen, as plain data.

A task is either a part of a card's ability or one of the steps here, which the rules themselves
put on the agenda. The same machinery runs both, so any choice in either can be saved or undone.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from boardgames.settlers.goods import Goods
from boardgames.settlers.parts import Occasion

P = TypeVar("P", covariant=True)


@dataclass(frozen=True, slots=True)
class Task(Generic[P]):
    seat: int
    part: P
    source: str | None = None
    """The card that it comes from."""
    chain: tuple[str, ...] = ()
    """The features that led to it. None of them fires again from it."""

    def then(self, part: object, source: str | None = None) -> "Task[Any]":
        """A task that follows from this one."""
        return Task(self.seat, part, source or self.source, self.chain)


class Phase(StrEnum):
    CARDS = "cards"
    PRODUCTION = "production"
    ACTIONS = "actions"
    CLEAN_UP = "clean-up"
    ATTACK = "attack"
    OVER = "over"


# Gains and payments


@dataclass(frozen=True, slots=True)
class Receive:
    goods: Goods


@dataclass(frozen=True, slots=True)
class GainOne:
    options: Goods


@dataclass(frozen=True, slots=True)
class Trade:
    """Receive goods, taking `vp` in place of each of up to `limit` of them."""

    goods: Goods
    vp: int
    limit: int
    points: int = 0
    """For those traded so far."""


@dataclass(frozen=True, slots=True)
class FreeSamurai:
    pass


@dataclass(frozen=True, slots=True)
class Keep:
    """One of the cards being looked at."""

    rest: Literal["discard", "shuffle", "pass"]


@dataclass(frozen=True, slots=True)
class Pay:
    price: Goods
    onto_source: bool = False


@dataclass(frozen=True, slots=True)
class DiscardCard:
    pass


@dataclass(frozen=True, slots=True)
class DiscardDeal:
    pass


@dataclass(frozen=True, slots=True)
class GiveUpHouse:
    pass


# Cards coming into play and taking effect; the card is the task's source


@dataclass(frozen=True, slots=True)
class PlaceLocation:
    """Build the card, which is paid for and meanwhile lies open."""


@dataclass(frozen=True, slots=True)
class PlaceDeal:
    """Tuck the card as a deal, likewise."""


@dataclass(frozen=True, slots=True)
class Resolve:
    what: Literal["bonus", "production", "use", "trigger"]


BONUS, PRODUCTION = Resolve("bonus"), Resolve("production")
USE, TRIGGER = Resolve("use"), Resolve("trigger")


@dataclass(frozen=True, slots=True)
class CountVp:
    """The end of something that counts as "at once", with the VP that it has given."""

    vp: int = 0


@dataclass(frozen=True, slots=True)
class FireFeatures:
    """Set off the features that wait for this."""

    on: Occasion
    vp: int = 0


@dataclass(frozen=True, slots=True)
class OfferFeatures:
    """Features that have fired and may be paid for, in their owner's order."""

    features: tuple[str, ...]


# The course of a round


@dataclass(frozen=True, slots=True)
class BeginPhase:
    phase: Phase


@dataclass(frozen=True, slots=True)
class RevealDraft:
    count: int


@dataclass(frozen=True, slots=True)
class Draft:
    pass


@dataclass(frozen=True, slots=True)
class ClearDraft:
    pass


@dataclass(frozen=True, slots=True)
class DrawToPass:
    pass


@dataclass(frozen=True, slots=True)
class PassAlong:
    pass


@dataclass(frozen=True, slots=True)
class Produce:
    pass


@dataclass(frozen=True, slots=True)
class RivalDrafts:
    pass


@dataclass(frozen=True, slots=True)
class Attack:
    pass


@dataclass(frozen=True, slots=True)
class Strike:
    """The solo rival takes one of these locations, with the front card and `partner`."""

    targets: tuple[str, ...]
    partner: str
