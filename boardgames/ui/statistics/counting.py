"""The rules by which results are counted. `docs/history.md` states them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple, Self, TypeVar
from unicodedata import normalize

from boardgames.core.seats import HUMAN, LEVELS
from boardgames.storage.results import Result, SeatResult

K = TypeVar("K", bound=Hashable)

SOLO = ""
"""In place of an opponent's level."""
OPPONENTS = (*LEVELS, HUMAN, SOLO)

Person = tuple[str, str]
"""A name, or else a colour."""


class Outing(NamedTuple):
    """A game, as it went for the people who are being looked at."""

    key: str
    result: Result
    seats: list[SeatResult]
    won: bool
    """By any of them."""
    score: int
    """The best of theirs."""

    @classmethod
    def of(cls, key: str, result: Result, seats: list[SeatResult]) -> Self:
        return cls(key, result, seats, any(s.won for s in seats), max(s.score for s in seats))

    @property
    def is_shared(self) -> bool:
        return self.won and sum(seat.won for seat in self.result.seats) > 1

    @property
    def earns_title(self) -> bool:
        return self.won and len(self.result.seats) == 1

    @property
    def opponent(self) -> str:
        """The strongest computer. A level of a later version is taken to be stronger than ours."""
        if levels := {seat.player for seat in self.result.seats if not seat.is_human}:
            return max(levels, key=lambda level: (rank(level), level))
        return HUMAN if len(self.result.seats) > 1 else SOLO


class Record(NamedTuple):
    games: int
    wins: int
    best: int | None
    best_solo_win: int | None
    """The score that gives the highest title."""

    @classmethod
    def of(cls, outings: list[Outing]) -> Self:
        return cls(
            len(outings),
            sum(outing.won for outing in outings),
            max((outing.score for outing in outings), default=None),
            max((outing.score for outing in outings if outing.earns_title), default=None),
        )


def rank(opponent: str) -> int:
    return OPPONENTS.index(opponent) if opponent in OPPONENTS else len(OPPONENTS)


def person(seat: SeatResult) -> Person:
    name = " ".join(normalize("NFC", seat.name).split()).casefold()
    return (name, "") if name else ("", seat.colour)


def outings(results: Mapping[str, Result], game: str, of: Person | None = None) -> list[Outing]:
    """The oldest first. Without a person, those of all people."""
    found = []
    for key, result in results.items():
        seats = [s for s in result.seats if s.is_human and (of is None or person(s) == of)]
        if seats and result.game == game:
            found.append(Outing.of(key, result, seats))
    return sorted(found, key=lambda outing: outing.result.ended)


def by_opponent(outings: Iterable[Outing]) -> dict[str, list[Outing]]:
    groups = defaultdict(list)
    for outing in outings:
        groups[outing.opponent].append(outing)
    return {level: groups[level] for level in sorted(groups, key=rank)}


def by_seat(
    outings: Iterable[Outing], trait: Callable[[SeatResult], K | None]
) -> dict[K, list[Outing]]:
    """The most played first. A game of several people is in the group of each of them, once."""
    groups = defaultdict(list)
    for outing in outings:
        alike = defaultdict(list)
        for seat in outing.seats:
            if (value := trait(seat)) is not None:
                alike[value].append(seat)
        for value, seats in alike.items():
            is_whole = len(seats) == len(outing.seats)
            groups[value].append(
                outing if is_whole else Outing.of(outing.key, outing.result, seats)
            )
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))
