"""Looks back on a game: how it stood after each turn, and what each decision cost.

The work comes as small jobs that can be pickled, so that a worker can do them one at a time.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from boardgames.bots.coach import weigh
from boardgames.bots.levels import choose
from boardgames.core.chance import Chance
from boardgames.core.game import Move, View
from boardgames.core.judging import Level, Plan
from boardgames.core.match import Match, Played
from boardgames.core.record import record
from boardgames.games import find_game, fresh_seed

NAMED = 3
LEAST_COST = 1.0
"""In points. Less is within the judge's own error."""
DECISIVE_COST = 20
"""So much is mostly what the judge adds for winning, and means little as a number of points."""
MOST_LOOKS = 300
"""With more decisions than this, those that `normal` would also make are taken as sound."""

_TURNS_A_JOB = 40


@record
class Standing:
    """After a turn."""

    moves: int
    round: int
    scores: tuple[int, ...]
    chances: tuple[float, ...]


@record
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
    """For the result."""


class Review:
    def __init__(self, match: Match) -> None:
        self.match = _first_moves(match, len(match.history))
        self.game = find_game(match.state.game)
        self.people = _open_to_review(match)
        self.standings: list[Standing] = []
        self._lapses: list[Lapse] = []
        history = self.match.history
        ends = (n + 1 for n, played in enumerate(history) if _ends_turn(played))
        even = (moves for moves in ends if self.game.is_even(self.match.position(moves)))
        self._turns = sorted({0, *even, len(history)})
        self._decisions = [
            n
            for n, played in enumerate(history)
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
        return len(self.standings) == len(self._turns)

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
        """The standing from which its turn began."""
        return max(n for n, moves in enumerate(self._turns) if moves <= lapse.moves)

    def play_on(self, lapse: Lapse) -> Match:
        """A game of its own, from just before that decision."""
        match = self.match
        if match.state.is_over:
            return _first_moves(match, lapse.moves)
        # The true cards would give away those of the game that is still being played.
        state = match.position(lapse.moves).copy()
        state.reshuffle_hidden(state.to_move, Chance.seeded(fresh_seed()))
        return Match(state, match.seats, free_undo=match.free_undo)

    def _jobs(self) -> Iterator[Callable[[], Job]]:
        for first in range(0, len(self._turns), _TURNS_A_JOB):
            yield partial(self._charting, self._turns[first : first + _TURNS_A_JOB])
        for moves in self._decisions:
            yield partial(self._judging, moves)

    def _charting(self, turns: Sequence[int]) -> Job:
        states = [self.match.position(moves) for moves in turns]

        def take(found: Sequence[Sequence[float]]) -> None:
            for moves, state, chances in zip(turns, states, found, strict=True):
                scores = tuple(self.game.projected_scores(state))
                self.standings.append(Standing(moves, state.round, scores, tuple(chances)))

        views = [state.view(None) for state in states]
        return Job(partial(_chances, self.game.id, views), take)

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


def _first_moves(match: Match, moves: int) -> Match:
    copy = Match(match.position(moves), match.seats, free_undo=match.free_undo)
    copy.history = match.history[:moves]
    return copy


def _ends_turn(played: Played) -> bool:
    return any(event.ends_turn for event in played.events)


def _chances(game: str, views: Sequence[View]) -> list[list[float]]:
    return [find_game(game).winning_chances(view) for view in views]


def _judge(view: View, move: Move, *, in_haste: bool) -> tuple[Plan, float] | None:
    if in_haste and choose(Level.NORMAL, view, Chance(0)) == move:
        return None
    better, cost = weigh(view, move)
    return (better, cost) if cost >= LEAST_COST else None
