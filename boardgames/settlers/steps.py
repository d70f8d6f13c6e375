"""The agenda's entries: what is still to happen, as plain data.

A task is either a part of a card's ability or one of the steps here, which the rules themselves
put on the agenda. The same machinery runs both, so any choice in either can be saved or undone.
"""

from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from boardgames.core.record import record
from boardgames.settlers.goods import Goods

P = TypeVar("P", covariant=True)


@record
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


@record
class Receive:
    goods: Goods


@record
class GainOne:
    options: Goods


@record
class Trade:
    """Receive goods, taking `vp` in place of each of up to `limit` of them."""

    goods: Goods
    vp: int
    limit: int
    points: int = 0
    """For those traded so far."""


@record
class FreeSamurai:
    pass


@record
class Keep:
    """One of the cards being looked at."""

    rest: Literal["discard", "shuffle", "pass"]


@record
class Pay:
    price: Goods
    onto_source: bool = False


@record
class DiscardCard:
    pass


@record
class DiscardDeal:
    pass


@record
class GiveUpHouse:
    pass


# Cards coming into play and taking effect; the card is the task's source


@record
class Place:
    """Build the card, which is paid for and meanwhile lies open."""


@record
class Seal:
    """Tuck the card as a deal, likewise."""


@record
class Resolve:
    what: Literal["bonus", "production", "use", "trigger"]


BONUS, PRODUCTION = Resolve("bonus"), Resolve("production")
USE, TRIGGER = Resolve("use"), Resolve("trigger")


@record
class Close:
    """The end of something that counts as "at once", with the VP that it has given."""

    vp: int = 0


@record
class Fire:
    """Set off the features that wait for this."""

    on: Literal["build", "raze", "deal", "vp", "opponent_exchange"]
    vp: int = 0


@record
class Offer:
    """Features that have fired and may be paid for, in their owner's order."""

    features: tuple[str, ...]


# The course of a round


@record
class Begin:
    phase: Phase


@record
class Reveal:
    count: int


@record
class Draft:
    pass


@record
class ClearOffer:
    pass


@record
class DrawToPass:
    pass


@record
class PassAlong:
    pass


@record
class Produce:
    pass


@record
class RivalDrafts:
    pass


@record
class Attack:
    pass


@record
class Strike:
    """The solo rival takes one of these locations, with the front card and `partner`."""

    targets: tuple[str, ...]
    partner: str
