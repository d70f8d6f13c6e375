"""What happens in a game, as data. In a solo game, seat 1 is the rival."""

from dataclasses import replace
from enum import StrEnum
from typing import ClassVar, Self

from boardgames.core.game import Event, PlayerEvent
from boardgames.core.record import record
from boardgames.settlers.empire import Deal
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.steps import Phase


class Reason(StrEnum):
    """Why VP are scored."""

    PLAY = "play"
    COMMON_LOCATIONS = "common locations"
    FACTION_LOCATIONS = "faction locations"
    ABILITY = "ability"


@record
class PhaseBegan(Event):
    is_heading: ClassVar[bool] = True
    round: int
    phase: Phase


@record
class Uncovered(Event):
    """Something that nobody knew."""

    def reveals(self, seat: int) -> bool:
        return True


@record
class CardsRevealed(Uncovered):
    cards: tuple[str, ...]


@record
class RivalDrafted(Uncovered):
    card: str


@record
class AttackRevealed(Uncovered):
    card: str


@record
class MarkerDiscarded(Uncovered):
    """The unseen card that marked a deal with a location."""

    card: str


@record
class DeckReshuffled(Event):
    pass


@record
class OfferCleared(Event):
    cards: tuple[str, ...]


@record
class RivalCollected(Event):
    cards: tuple[str, ...]


@record
class AttackHit(Event):
    card: str


@record
class AttackMissed(Event):
    pass


@record
class GameEnded(Event):
    winners: tuple[int, ...]
    score: int
    """The best."""


@record
class Gained(PlayerEvent):
    goods: Goods
    source: str | None
    """A card; None is the faction board."""


@record
class Scored(PlayerEvent):
    points: int
    source: str | None
    reason: Reason = Reason.PLAY


@record
class Paid(PlayerEvent):
    goods: Goods
    onto: str | None


@record
class Stolen(PlayerEvent):
    good: Good
    victim: int


@record
class Exchanged(PlayerEvent):
    good: Good


@record
class CleanedUp(PlayerEvent):
    returned: Goods
    stored: Goods


@record
class TurnEnded(PlayerEvent):
    ends_turn: ClassVar[bool] = True


@record
class Passed(TurnEnded):
    pass


@record
class SecretCards(PlayerEvent):
    """Cards of one deck that only this player sees."""

    deck: str
    count: int
    cards: tuple[str, ...]
    """Empty for everyone else."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def reveals(self, seat: int) -> bool:
        return seat == self.seat


@record
class CardDrawn(SecretCards):
    pass


@record
class CardsLookedAt(SecretCards):
    pass


@record
class CardsReceived(SecretCards):
    """In the pass-along draft."""


@record
class CardKept(SecretCards):
    def reveals(self, seat: int) -> bool:
        return False


@record
class CardsShuffledBack(PlayerEvent):
    deck: str
    count: int


@record
class CardEvent(PlayerEvent):
    """Something that a player does with one open card."""

    card: str


@record
class FromHand(CardEvent):
    """A card is shown, which tells the other players what the hand held."""

    def reveals(self, seat: int) -> bool:
        return seat != self.seat


@record
class CardPlayed(FromHand):
    """To be built or to become a deal, once it is paid for."""


@record
class CardDiscarded(FromHand):
    pass


@record
class HandCardRazed(FromHand):
    pass


@record
class FoundationLaid(FromHand):
    pass


@record
class CardTucked(FromHand):
    under: str


@record
class Drafted(CardEvent):
    ends_turn: ClassVar[bool] = True


@record
class Built(CardEvent):
    pass


@record
class GivenUp(CardEvent):
    """For a house."""

    was_foundation: bool


@record
class Activated(CardEvent):
    times: int


@record
class Triggered(CardEvent):
    pass


@record
class Refreshed(CardEvent):
    pass


@record
class Shielded(CardEvent):
    pass


@record
class SamuraiPlaced(CardEvent):
    pass


@record
class Hoarded(CardEvent):
    good: Good


@record
class Intrusion(CardEvent):
    """Something that a player does to a location in `holder`'s empire."""

    holder: int


@record
class LocationRazed(Intrusion):
    leaves_foundation: bool


@record
class Removed(Intrusion):
    pass


@record
class Looted(Intrusion):
    pass


@record
class Blocked(Intrusion):
    pass


@record
class Borrowed(Intrusion):
    pass


@record
class Returned(CardEvent):
    lender: int


@record
class DiscardDemanded(PlayerEvent):
    victim: int


@record
class DealMade(PlayerEvent):
    deal: Deal


@record
class DealDiscarded(PlayerEvent):
    deal: Deal
    holder: int


@record
class DealTaken(PlayerEvent):
    deal: Deal
    holder: int
