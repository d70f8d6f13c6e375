"""Every decision of the game, and its notation. Districts go by their id on the map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from boardgames.core.state import Move
from boardgames.utopia.material import (
    CARDS_TO_ADD_ANYWHERE,
    CARDS_TO_DISGRACE,
    PEOPLES,
    Guest,
    Island,
    People,
)


@dataclass(frozen=True, slots=True)
class Welcome(Move):
    """Place a prince for a waiting guest, or for the surprise guest just drawn."""

    people: People
    district: str

    def __str__(self) -> str:
        return f"welcome {self.people} to {self.district}"


@dataclass(frozen=True, slots=True)
class Dismiss(Move):
    """Take a waiting guest and place nothing, because the player has no prince for any of them."""

    guest: Guest

    def __str__(self) -> str:
        return f"dismiss {self.guest.people} from {self.guest.island}"


@dataclass(frozen=True, slots=True)
class DrawSurprise(Move):
    def __str__(self) -> str:
        return "draw surprise guest"


@dataclass(frozen=True, slots=True)
class NameRival(Move):
    """End a turn with a surprise guest by naming who welcomes a guest out of turn."""

    rival: int

    def __str__(self) -> str:
        return f"name seat {self.rival}"


@dataclass(frozen=True, slots=True)
class BuildMonument(Move):
    people: People
    district: str

    def __str__(self) -> str:
        return f"build {self.people} monument in {self.district}"


@dataclass(frozen=True, slots=True)
class BuildWonder(Move):
    island: Island

    def __str__(self) -> str:
        return f"build wonder on {self.island}"


@dataclass(frozen=True, slots=True)
class ReturnPrince(Move):
    """Choose the prince that a wonder takes, of a people that stands in several districts."""

    people: People
    district: str

    def __str__(self) -> str:
        return f"return {self.people} from {self.district}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    people: People

    def __str__(self) -> str:
        return f"discard {self.people}"


@dataclass(frozen=True, slots=True)
class UsePrivilege(Move):
    """Lay down a card as one of another people. The next card move must spend it."""

    printed: People
    people: People

    def __str__(self) -> str:
        return f"privilege {self.printed} as {self.people}"


@dataclass(frozen=True, slots=True)
class CardMove(Move):
    """A move that is paid with `cost` cards of one people."""

    cost: ClassVar[int] = 1
    people: People


@dataclass(frozen=True, slots=True)
class MovePrinces(CardMove):
    count: int
    origin: str
    destination: str

    def __str__(self) -> str:
        return f"move {self.count} {self.people} from {self.origin} to {self.destination}"


@dataclass(frozen=True, slots=True)
class AddAtMonument(CardMove):
    district: str

    def __str__(self) -> str:
        return f"add {self.people} at monument in {self.district}"


@dataclass(frozen=True, slots=True)
class AddAnywhere(CardMove):
    cost: ClassVar[int] = CARDS_TO_ADD_ANYWHERE
    district: str

    def __str__(self) -> str:
        return f"add {self.people} to {self.district}"


@dataclass(frozen=True, slots=True)
class Recall(CardMove):
    district: str

    def __str__(self) -> str:
        return f"recall {self.people} from {self.district}"


@dataclass(frozen=True, slots=True)
class Raise(CardMove):
    def __str__(self) -> str:
        return f"raise {self.people}"


@dataclass(frozen=True, slots=True)
class Disgrace(CardMove):
    cost: ClassVar[int] = CARDS_TO_DISGRACE

    def __str__(self) -> str:
        return f"disgrace {self.people}"


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    def __str__(self) -> str:
        return "end turn"


class CardMoves:
    """What the cards of one people can do on one board."""

    def __init__(self, people: People, routes: Mapping[str, Sequence[str]]) -> None:
        self.move_one, self.move_two = (
            {a: [MovePrinces(people, count, a, b) for b in routes[a]] for a in routes}
            for count in (1, 2)
        )
        self.add_at_monument = {d: AddAtMonument(people, d) for d in routes}
        self.add_anywhere = [AddAnywhere(people, d) for d in routes]
        self.recall = {d: Recall(people, d) for d in routes}
        self.raise_ = Raise(people)
        self.disgrace = Disgrace(people)
        self.privileges = [UsePrivilege(other, people) for other in PEOPLES if other is not people]


class PrebuiltMoves:
    """The frequent moves of one board. They are built once, so that listing them is quick."""

    def __init__(
        self, island_of: Mapping[str, Island], routes: Mapping[str, Sequence[str]], players: int
    ) -> None:
        self.welcome = {
            Guest(people, island): [Welcome(people, d) for d in routes if island_of[d] is island]
            for people in PEOPLES
            for island in Island
        }
        self.cards = {people: CardMoves(people, routes) for people in PEOPLES}
        self.discard = {people: Discard(people) for people in PEOPLES}
        self.name_rival = [NameRival(seat) for seat in range(players)]
        self.draw_surprise = DrawSurprise()
        self.end_turn = EndTurn()
