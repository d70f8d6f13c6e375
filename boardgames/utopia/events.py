"""What happens in a game, as data."""

from dataclasses import replace
from enum import StrEnum
from typing import ClassVar, Self

from boardgames.core.game import Event, PlayerEvent
from boardgames.core.record import record
from boardgames.utopia.material import Guest, Island, People


class Reason(StrEnum):
    """Why points are scored."""

    MONUMENTS = "monuments"
    WONDER = "wonder"
    WONDER_TOLL = "wonder toll"
    RECALL = "recall"
    HOSTING = "hosting"


@record
class PhaseBegan(Event):
    is_heading: ClassVar[bool] = True
    round: int
    phase: int


@record
class GuestsArrived(Event):
    guests: tuple[Guest, ...]

    def reveals(self, seat: int) -> bool:
        return True


@record
class DeckReshuffled(Event):
    pass


@record
class SurpriseDrawn(PlayerEvent):
    guest: Guest

    def reveals(self, seat: int) -> bool:
        return True


@record
class GuestWelcomed(PlayerEvent):
    guest: Guest
    district: str
    surprise: bool


@record
class GuestDismissed(PlayerEvent):
    guest: Guest
    surprise: bool


@record
class RivalNamed(PlayerEvent):
    ends_turn: ClassVar[bool] = True
    rival: int


@record
class CardsDealt(PlayerEvent):
    count: int
    cards: tuple[People, ...]
    """Empty for everyone but the receiver."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def reveals(self, seat: int) -> bool:
        return seat == self.seat


@record
class CardsShown(PlayerEvent):
    """Cards leave a hand face up, which tells the other players what it held."""

    cards: tuple[People, ...]

    def reveals(self, seat: int) -> bool:
        return seat != self.seat


@record
class CardDiscarded(CardsShown):
    pass


@record
class PrivilegeUsed(CardsShown):
    people: People


@record
class CardsPlayed(CardsShown):
    """The cards are as printed; those not of `people` were turned by a privilege."""

    people: People


@record
class PrincesMoved(PlayerEvent):
    people: People
    count: int
    origin: str
    destination: str


@record
class PrinceAdded(PlayerEvent):
    people: People
    district: str


@record
class PrinceRecalled(PlayerEvent):
    people: People
    district: str


@record
class PrincesReturned(PlayerEvent):
    """The price of a building: a people and a district for each prince."""

    princes: tuple[tuple[People, str], ...]


@record
class PeopleRaised(PlayerEvent):
    people: People
    value: int


@record
class PeopleDisgraced(PlayerEvent):
    people: People


@record
class MonumentBuilt(PlayerEvent):
    people: People
    district: str


@record
class WonderBuilt(PlayerEvent):
    island: Island


@record
class Scored(PlayerEvent):
    points: int
    reason: Reason
    place: str | None
    """The district, or for a wonder the island; None for all monuments at once."""


@record
class TurnEnded(PlayerEvent):
    ends_turn: ClassVar[bool] = True


@record
class SentToBack(PlayerEvent):
    """The head of the queue on space 0 goes to its end."""


@record
class GameWon(PlayerEvent):
    score: int
