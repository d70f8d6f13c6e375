"""What happens in a game, as data."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Self

from boardgames.core.state import Event, PlayerEvent
from boardgames.utopia.material import Guest, Island, People


class Reason(StrEnum):
    """Why points are scored."""

    MONUMENTS = "monuments"
    WONDER = "wonder"
    WONDER_TOLL = "wonder toll"
    RECALL = "recall"
    HOSTING = "hosting"


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    is_heading: ClassVar[bool] = True
    round: int
    phase: int


@dataclass(frozen=True, slots=True)
class GuestsArrived(Event):
    guests: tuple[Guest, ...]

    def reveals(self, seat: int) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class DeckReshuffled(Event):
    pass


@dataclass(frozen=True, slots=True)
class SurpriseDrawn(PlayerEvent):
    guest: Guest

    def reveals(self, seat: int) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class GuestWelcomed(PlayerEvent):
    guest: Guest
    district: str
    surprise: bool


@dataclass(frozen=True, slots=True)
class GuestDismissed(PlayerEvent):
    guest: Guest
    surprise: bool


@dataclass(frozen=True, slots=True)
class RivalNamed(PlayerEvent):
    ends_turn: ClassVar[bool] = True
    rival: int


@dataclass(frozen=True, slots=True)
class CardsDealt(PlayerEvent):
    count: int
    cards: tuple[People, ...]
    """The cards themselves, which only the receiver sees. For everyone else it is empty."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())

    def reveals(self, seat: int) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class CardsShown(PlayerEvent):
    """Cards leave a hand face up, which tells the other players what it held."""

    cards: tuple[People, ...]

    def reveals(self, seat: int) -> bool:
        return seat != self.seat


@dataclass(frozen=True, slots=True)
class CardDiscarded(CardsShown):
    pass


@dataclass(frozen=True, slots=True)
class PrivilegeUsed(CardsShown):
    people: People


@dataclass(frozen=True, slots=True)
class CardsPlayed(CardsShown):
    """The cards are given as printed. Those not of `people` were turned by a privilege."""

    people: People


@dataclass(frozen=True, slots=True)
class PrincesMoved(PlayerEvent):
    people: People
    count: int
    origin: str
    destination: str


@dataclass(frozen=True, slots=True)
class PrinceAdded(PlayerEvent):
    people: People
    district: str


@dataclass(frozen=True, slots=True)
class PrinceRecalled(PlayerEvent):
    people: People
    district: str


@dataclass(frozen=True, slots=True)
class PrincesReturned(PlayerEvent):
    """The price of a building: a people and a district for each prince."""

    princes: tuple[tuple[People, str], ...]


@dataclass(frozen=True, slots=True)
class PeopleRaised(PlayerEvent):
    people: People
    value: int


@dataclass(frozen=True, slots=True)
class PeopleDisgraced(PlayerEvent):
    people: People


@dataclass(frozen=True, slots=True)
class MonumentBuilt(PlayerEvent):
    people: People
    district: str


@dataclass(frozen=True, slots=True)
class WonderBuilt(PlayerEvent):
    island: Island


@dataclass(frozen=True, slots=True)
class Scored(PlayerEvent):
    points: int
    reason: Reason
    place: str | None
    """The district, or the island of a wonder. It is None when all monuments score at once."""


@dataclass(frozen=True, slots=True)
class TurnEnded(PlayerEvent):
    ends_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class SentToBack(PlayerEvent):
    """The head of the queue on space 0 goes to its end."""


@dataclass(frozen=True, slots=True)
class GameWon(PlayerEvent):
    score: int
