"""Everything that lies open on the table. Hands, deck and bag are in the state around it."""

from bisect import bisect
from dataclasses import dataclass
from enum import StrEnum

from boardgames.utopia.events import Reason, Scored
from boardgames.utopia.map import Board
from boardgames.utopia.material import (
    BASES,
    LAST_ROUND,
    MONUMENTS_PER_PEOPLE,
    PRINCES_PER_PEOPLE,
    Guest,
    Island,
    Monument,
    People,
)


class Step(StrEnum):
    """What is wanted of the player to move."""

    WELCOME = "welcome"
    FINISH_WELCOME = "finish welcome"  # the guest is served, and something can still be built
    PLACE_SURPRISE = "place surprise"
    NAME_RIVAL = "name rival"
    DISCARD = "discard"
    PLAY = "play"
    DISCARD_DOWN = "discard down"
    SCORE = "score"  # passed through within a move: nobody decides anything
    OVER = "over"


_PHASES = {
    **dict.fromkeys((Step.WELCOME, Step.FINISH_WELCOME, Step.PLACE_SURPRISE, Step.NAME_RIVAL), 1),
    **dict.fromkeys((Step.DISCARD, Step.PLAY, Step.DISCARD_DOWN), 2),
    **dict.fromkeys((Step.SCORE, Step.OVER), 3),
}


@dataclass(slots=True)
class Table:
    """The open part of a position. Supplies follow from what is on the board."""

    board: Board
    round: int
    step: Step
    to_move: int
    scores: list[int]
    standing: list[int]
    """The seats in the order of the score track, the leader first."""
    scale: list[People]
    """The peoples on the prestige scale, from value 1 up."""
    princes: list[dict[People, tuple[str, ...]]]
    """For each seat and people, the district of each prince, sorted."""
    monuments: dict[str, Monument]
    wonders: dict[Island, int]
    privileges: list[int]
    owed: list[int]
    """Cards that each seat has yet to discard after the deal."""
    acted: tuple[int, ...] = ()
    """The seats that have had their turn in this pass."""
    discards: tuple[People, ...] = ()
    waiting: tuple[Guest, ...] = ()
    """The guests on the ships, sorted."""
    taken: tuple[Guest, ...] = ()
    """The guests that were taken off the ships and have not yet gone back into the bag."""
    departed: tuple[Guest, ...] = ()
    """Surprise guests that have left the game."""
    surprise: Guest | None = None
    """The surprise guest that has been drawn and not yet placed."""
    surprised: tuple[int, ...] = ()
    """The seats that have taken a surprise guest this round."""
    named_by: int | None = None
    """The seat that gave the player to move this extra turn."""
    turned: tuple[People, ...] = ()
    """Cards, as printed, that lie under a privilege and wait to be played."""
    turned_into: People | None = None
    unpaid_wonder: Island | None = None
    unpaid_peoples: tuple[People, ...] = ()
    """The peoples of which the builder has yet to choose a prince for that wonder."""

    def copy(self) -> "Table":
        return Table(
            self.board,
            self.round,
            self.step,
            self.to_move,
            self.scores[:],
            self.standing[:],
            self.scale[:],
            [princes.copy() for princes in self.princes],
            self.monuments.copy(),
            self.wonders.copy(),
            self.privileges[:],
            self.owed[:],
            self.acted,
            self.discards,
            self.waiting,
            self.taken,
            self.departed,
            self.surprise,
            self.surprised,
            self.named_by,
            self.turned,
            self.turned_into,
            self.unpaid_wonder,
            self.unpaid_peoples,
        )

    @property
    def phase(self) -> int:
        return _PHASES[self.step]

    @property
    def mid_action(self) -> bool:
        return self.turned_into is not None or self.unpaid_wonder is not None

    @property
    def bag_size(self) -> int:
        out = len(self.waiting) + len(self.taken) + len(self.departed)
        return len(self.board.guests) - out - (self.surprise is not None)

    @property
    def is_last_round(self) -> bool:
        """True if the game is certain to end with this round, since points are never lost."""
        return max(self.scores) >= self.board.end_score or self.round >= LAST_ROUND

    def queue(self) -> list[int]:
        """Return the seats that have yet to finish a turn in this pass, by the current standing."""
        return [seat for seat in self.standing if seat not in self.acted]

    def prestige(self, people: People) -> int:
        return self.scale.index(people) + 1

    def income(self, seat: int) -> int:
        """Return what the seat's monuments would score now."""
        return sum(self.prestige(m.people) for m in self.monuments.values() if m.owner == seat)

    def princes_left(self, seat: int, people: People) -> int:
        return PRINCES_PER_PEOPLE - len(self.princes[seat][people])

    def monuments_of(self, people: People) -> list[str]:
        """Return the districts of a people's monuments, sorted."""
        districts = [d for d, monument in self.monuments.items() if monument.people is people]
        districts.sort()
        return districts

    def monuments_left(self, people: People) -> int:
        return MONUMENTS_PER_PEOPLE - len(self.monuments_of(people))

    def bases_left(self, seat: int) -> int:
        owners = [monument.owner for monument in self.monuments.values()]
        owners += self.wonders.values()
        return BASES - owners.count(seat)

    def districts_with(self, seat: int, people: People, island: Island) -> list[str]:
        """Return the districts of an island in which the seat has princes of a people."""
        island_of = self.board.island_of
        return [d for d in dict.fromkeys(self.princes[seat][people]) if island_of[d] is island]

    def place_princes(self, seat: int, people: People, district: str, count: int = 1) -> None:
        places = self.princes[seat][people]
        first = bisect(places, district)
        self.princes[seat][people] = places[:first] + (district,) * count + places[first:]

    def remove_princes(self, seat: int, people: People, district: str, count: int = 1) -> None:
        places = self.princes[seat][people]
        first = places.index(district)
        self.princes[seat][people] = places[:first] + places[first + count :]

    def award(self, seat: int, points: int, reason: Reason, place: str | None = None) -> Scored:
        """Move a score marker forward, and rank it behind any that reached its new space first."""
        scores, standing = self.scores, self.standing
        scores[seat] += points
        standing.remove(seat)
        standing.insert(sum(scores[other] >= scores[seat] for other in standing), seat)
        return Scored(seat, points, reason, place)
