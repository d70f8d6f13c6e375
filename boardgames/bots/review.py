"""Looks back on a game: how it stood after each turn, and what each decision cost.

The work comes as small jobs that can be pickled, so that a worker can do them one at a time.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from boardgames.bots.bot import choose, weigh
from boardgames.core.evaluation import Level, Plan
from boardgames.core.match import Match, first_moves, play_on
from boardgames.core.rng import Rng
from boardgames.core.state import Move, Played, View
from boardgames.games import find_game, fresh_seed

NAMED = 3
LEAST_COST = 1.0
"""In points. Less is within the judge's own error."""
DECISIVE_COST = 20
"""So much is mostly what the judge adds for winning, and means little as a number of points."""
MOST_LOOKS = 300
"""With more decisions than this, those that `normal` would also make are taken as sound."""

_TURNS_A_JOB = 40


@dataclass(frozen=True, slots=True)
class Standing:
    """After a turn that leaves the seats even."""

    moves: int
    round: int
    scores: tuple[int, ...]
    chances: tuple[float, ...]
    """Empty if they could not be worked out."""


@dataclass(frozen=True, slots=True)
class Lapse:
    """A decision for which there was a better one."""

    moves: int
    """Those made before it."""
    played: tuple[Played, ...]
    """With the choices that finished its action."""
    better: Plan
    cost: float

    @property
    def is_decisive(self) -> bool:
        return self.cost >= DECISIVE_COST


class Job(NamedTuple):
    work: Callable[[], Any]
    take: Callable[[Any], None]
    """For the result, or for None if the work has failed."""


class Review:
    def __init__(self, match: Match, dictated: int = 0) -> None:
        """The first so many moves were `dictated` by a lesson, and are not judged."""
        self.match = first_moves(match, len(match.history))
        self.game = find_game(match.state.game)
        self.people = _open_to_review(match)
        self.standings: list[Standing] = []
        self._lapses: list[Lapse] = []
        history = self.match.history
        self._turn_ends = [n + 1 for n, played in enumerate(history) if played.ends_turn]
        even = (n for n in self._turn_ends if self.game.is_even(self.match.position(n)))
        self._charted = sorted({0, *even, len(history)})
        self._decisions = [
            n
            for n, played in enumerate(history[dictated:], dictated)
            if played.seat in self.people and len(played.before.legal_moves()) > 1
        ]
        self._waiting: deque[Callable[[], Job]] = deque(self._jobs())
        self._total = len(self._waiting)

    @property
    def is_done(self) -> bool:
        return not self._waiting

    @property
    def progress(self) -> float:
        return 1 - len(self._waiting) / self._total

    @property
    def has_course(self) -> bool:
        """Whether `standings` is complete. It is before the first decision is judged."""
        return len(self.standings) == len(self._charted)

    @property
    def has_chances(self) -> bool:
        return self.has_course and all(standing.chances for standing in self.standings)

    def next_job(self) -> Job:
        """The same one, until its result has been taken."""
        work, take = self._waiting[0]()

        def finish(result: object) -> None:
            self._waiting.popleft()
            take(result)

        return Job(work, finish)

    def has_decided(self, seat: int) -> bool:
        """Whether the seat has had any move that was not forced."""
        return any(self.match.history[n].seat == seat for n in self._decisions)

    def costliest(self, seat: int) -> list[Lapse]:
        """The worst first. A turn counts once, and so does a chance that was missed all round."""
        named: list[Lapse] = []
        for lapse in sorted(self._lapses, key=lambda lapse: -lapse.cost):
            if lapse.played[0].seat == seat and not any(self._alike(lapse, n) for n in named):
                named.append(lapse)
        return named[:NAMED]

    def turn_of(self, lapse: Lapse) -> int:
        """How many turns had ended before it."""
        return bisect_right(self._turn_ends, lapse.moves)

    def standing_before(self, lapse: Lapse) -> int:
        """The number of the last one."""
        return bisect_right(self._charted, lapse.moves) - 1

    def play_on(self, lapse: Lapse) -> Match:
        """A game of its own, from just before that decision."""
        return play_on(self.match, lapse.moves, lapse.played[0].seat, fresh_seed())

    def _jobs(self) -> Iterator[Callable[[], Job]]:
        for first in range(0, len(self._charted), _TURNS_A_JOB):
            yield partial(self._charting, self._charted[first : first + _TURNS_A_JOB])
        for moves in self._decisions:
            yield partial(self._judging, moves)

    def _charting(self, turns: Sequence[int]) -> Job:
        def take(found: Sequence[Sequence[float]] | None) -> None:
            if found is None:
                self._do_without_chances()
            else:
                self.standings += map(self._standing, turns, found)

        views = [self.match.position(moves).view(None) for moves in turns]
        return Job(partial(_chances, self.game.id, views), take)

    def _standing(self, moves: int, chances: Sequence[float] = ()) -> Standing:
        state = self.match.position(moves)
        scores = tuple(self.game.projected_scores(state))
        return Standing(moves, state.round, scores, tuple(chances))

    def _do_without_chances(self) -> None:
        """A curve with a gap would mislead. The scores need no worker, and the decisions go on."""
        self.standings = list(map(self._standing, self._charted))
        while len(self._waiting) > len(self._decisions):
            self._waiting.popleft()

    def _judging(self, moves: int) -> Job:
        played, *rest = self.match.history[moves:]

        def take(found: tuple[Plan, float] | None) -> None:
            if found is not None:
                choices = takewhile(lambda p: p.before.mid_action and p.seat == played.seat, rest)
                self._lapses.append(Lapse(moves, (played, *choices), *found))

        view, in_haste = played.before.view(played.seat), len(self._decisions) > MOST_LOOKS
        return Job(partial(_judge, view, played.move, in_haste=in_haste), take)

    def _alike(self, one: Lapse, other: Lapse) -> bool:
        missed = {(n.played[0].before.round, n.better.steps[0].move) for n in (one, other)}
        return len(missed) == 1 or self.turn_of(one) == self.turn_of(other)


def _open_to_review(match: Match) -> list[int]:
    """A decision shows a hand. Until the end, several people each see theirs on their own turn."""
    people = [seat for seat, player in enumerate(match.seats) if player.is_human]
    if match.state.is_over or len(people) < 2:
        return people
    return [seat for seat in people if seat == match.state.to_move]


def _chances(game: str, views: Sequence[View]) -> list[list[float]]:
    return [find_game(game).winning_chances(view) for view in views]


def _judge(view: View, move: Move, *, in_haste: bool) -> tuple[Plan, float] | None:
    if in_haste and choose(Level.NORMAL, view, Rng(0)) == move:
        return None
    better, cost = weigh(view, move)
    return (better, cost) if cost >= LEAST_COST else None
