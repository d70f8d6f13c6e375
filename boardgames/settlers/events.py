"""What happens in a game, as data. In a solo game, seat 1 is the rival."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar, Self

from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import Deal


class Reason(StrEnum):
    """Why VP are scored."""

    PLAY = "play"
    COMMON_LOCATIONS = "common locations"
    FACTION_LOCATIONS = "faction locations"
    OWN_VP = "own VP"
    ABILITY = "ability"


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    is_heading: ClassVar[bool] = True
    round: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class Uncovered(Event):
    """An event that shows a card that nobody knew."""

    def reveals(self, seat: int) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class CardsRevealed(Uncovered):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DraftToppedUp(CardsRevealed):
    pass


@dataclass(frozen=True, slots=True)
class RivalDrafted(Uncovered):
    card: str


@dataclass(frozen=True, slots=True)
class AttackRevealed(Uncovered):
    card: str


@dataclass(frozen=True, slots=True)
class MarkerDiscarded(Uncovered):
    """The face-down card that marked a deal with a location is discarded."""

    card: str


@dataclass(frozen=True, slots=True)
class DeckReshuffled(Event):
    pass


@dataclass(frozen=True, slots=True)
class OfferCleared(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RivalCollected(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AttackHit(Event):
    card: str


@dataclass(frozen=True, slots=True)
class AttackMissed(Event):
    pass


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winners: tuple[int, ...]
    score: int
    """The highest score."""


@dataclass(frozen=True, slots=True)
class Gained(PlayerEvent):
    goods: Goods
    source: str | None
    """The card that gives the goods, or None for the faction board."""


@dataclass(frozen=True, slots=True)
class Scored(PlayerEvent):
    points: int
    source: str | None
    reason: Reason = Reason.PLAY


@dataclass(frozen=True, slots=True)
class Paid(PlayerEvent):
    goods: Goods
    onto: str | None


@dataclass(frozen=True, slots=True)
class UpkeepPaid(Paid):
    pass


@dataclass(frozen=True, slots=True)
class Stolen(PlayerEvent):
    good: Good
    victim: int


@dataclass(frozen=True, slots=True)
class Exchanged(PlayerEvent):
    good: Good


@dataclass(frozen=True, slots=True)
class CleanedUp(PlayerEvent):
    returned: Goods
    stored: Goods


@dataclass(frozen=True, slots=True)
class TurnEnded(PlayerEvent):
    ends_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Passed(TurnEnded):
    pass


@dataclass(frozen=True, slots=True)
class SecretCards(PlayerEvent):
    """Cards of one deck that only this player sees."""

    deck: str
    count: int
    cards: tuple[str, ...]
    """The keys of the cards. Other players get an empty tuple."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def reveals(self, seat: int) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class CardDrawn(SecretCards):
    pass


@dataclass(frozen=True, slots=True)
class CardsLookedAt(SecretCards):
    pass


@dataclass(frozen=True, slots=True)
class CardsReceived(SecretCards):
    """A player is handed cards in the pass-along draft."""


@dataclass(frozen=True, slots=True)
class CardKept(SecretCards):
    def reveals(self, seat: int) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class CardsShuffledBack(PlayerEvent):
    deck: str
    count: int


@dataclass(frozen=True, slots=True)
class CardEvent(PlayerEvent):
    """Something that a player does with one open card."""

    card: str


@dataclass(frozen=True, slots=True)
class FromHand(CardEvent):
    """A card is shown, which tells the other players what the hand held."""

    def reveals(self, seat: int) -> bool:
        return seat != self.seat


@dataclass(frozen=True, slots=True)
class CardPlayed(FromHand):
    """A hand card is laid open. It becomes a location or a deal once it is paid for."""


@dataclass(frozen=True, slots=True)
class CardDiscarded(FromHand):
    pass


@dataclass(frozen=True, slots=True)
class HandCardRazed(FromHand):
    pass


@dataclass(frozen=True, slots=True)
class FoundationLaid(FromHand):
    pass


@dataclass(frozen=True, slots=True)
class CardTucked(FromHand):
    under: str


@dataclass(frozen=True, slots=True)
class Drafted(CardEvent):
    ends_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Built(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class GivenUp(CardEvent):
    """A location or a foundation is given up to pay for a house."""

    was_foundation: bool


@dataclass(frozen=True, slots=True)
class Activated(CardEvent):
    times: int


@dataclass(frozen=True, slots=True)
class Triggered(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Refreshed(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Shielded(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class SamuraiPlaced(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Hoarded(CardEvent):
    good: Good


@dataclass(frozen=True, slots=True)
class Intrusion(CardEvent):
    """Something that a player does to a location in `holder`'s empire."""

    holder: int


@dataclass(frozen=True, slots=True)
class LocationRazed(Intrusion):
    leaves_foundation: bool


@dataclass(frozen=True, slots=True)
class Removed(Intrusion):
    pass


@dataclass(frozen=True, slots=True)
class Looted(Intrusion):
    pass


@dataclass(frozen=True, slots=True)
class Blocked(Intrusion):
    pass


@dataclass(frozen=True, slots=True)
class Borrowed(Intrusion):
    pass


@dataclass(frozen=True, slots=True)
class WorkerSent(Intrusion):
    pass


@dataclass(frozen=True, slots=True)
class Returned(CardEvent):
    lender: int


@dataclass(frozen=True, slots=True)
class DiscardDemanded(PlayerEvent):
    victim: int


@dataclass(frozen=True, slots=True)
class DealMade(PlayerEvent):
    deal: Deal


@dataclass(frozen=True, slots=True)
class DealDiscarded(PlayerEvent):
    deal: Deal
    holder: int


@dataclass(frozen=True, slots=True)
class DealTaken(PlayerEvent):
    deal: Deal
    holder: int


# Events are immutable, so the frequent ones are cached. A look-up is several times quicker.

_once = lru_cache(maxsize=1024)
gained = _once(Gained)
paid = _once(Paid)
scored = _once(Scored)
built = _once(Built)
given_up = _once(GivenUp)
card_played = _once(CardPlayed)
activated = _once(Activated)
triggered = _once(Triggered)
exchanged = _once(Exchanged)
turn_ended = _once(TurnEnded)
card_drawn = _once(CardDrawn)
deal_made = _once(DealMade)
hand_card_razed = _once(HandCardRazed)
