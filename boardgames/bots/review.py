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

from boardgames.bots.bot import choose
from boardgames.bots.coach import weigh
from boardgames.core.evaluation import Level, Plan
from boardgames.core.match import Match, first_moves, play_on
from boardgames.core.rng import Rng
from boardgames.core.scenario import Kind, Scenario
from boardgames.core.seats import Seat
from boardgames.core.state import Move, Played, State, View
from boardgames.games import find_game, fresh_seed

MISTAKES_SHOWN = 3
LEAST_COST = 1.0
"""A decision that cost fewer points than this is within the evaluator's own error."""
DECISIVE_COST = 20
"""A cost this large is mostly the evaluator's bonus for winning, and means little as points."""
MOST_FULL_REVIEWS = 300
"""With more decisions than this, those that `normal` would also make are taken as sound."""

_TURNS_A_JOB = 40

_Findings = tuple[tuple[Plan, float] | None, Scenario | None]
"""A decision's better plan with the points that it gains, and the puzzle of a win from there."""


@dataclass(frozen=True, slots=True)
class Standing:
    """How the game stood after a turn at which all seats were even."""

    moves: int
    round: int
    scores: tuple[int, ...]
    chances: tuple[float, ...]
    """Each seat's chance to win. It is empty if the chances could not be computed."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision for which there was a better one."""

    moves: int
    """The number of moves that were made before the decision."""
    played: tuple[Played, ...]
    """The move, with the choices that finished its action."""
    better: Plan
    cost: float

    @property
    def is_decisive(self) -> bool:
        return self.cost >= DECISIVE_COST


class MissedWin(NamedTuple):
    """The last decision at which a player could still have made sure of the win."""

    moves: int
    """The number of moves that were made before the decision."""
    puzzle: Scenario


class Job(NamedTuple):
    work: Callable[[], Any]
    take: Callable[[Any], None]
    """Receives the result of the work, or None if it has failed."""


class Review:
    def __init__(self, match: Match, dictated: int = 0) -> None:
        """The first `dictated` moves were prescribed by a lesson and are not reviewed."""
        self.match = first_moves(match, len(match.history))
        self.game = find_game(match.state.game)
        self.people = _open_to_review(match)
        self.standings: list[Standing] = []
        self.missed_wins: dict[int, MissedWin] = {}
        """The missed win of each seat that has one."""
        self._mistakes: list[Mistake] = []
        history = self.match.history
        self._turn_ends = [n + 1 for n, played in enumerate(history) if played.ends_turn]
        even = (n for n in self._turn_ends if self.game.is_even(self.match.position(n)))
        self._charted = sorted({0, *even, len(history)})
        self._decisions = [
            n
            for n, played in enumerate(history[dictated:], dictated)
            if played.seat in self.people
            and match.seats_at(n)[played.seat].is_human
            and len(played.before.legal_moves()) > 1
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
    def has_standings(self) -> bool:
        """True once `standings` is complete, which is before the first decision is reviewed."""
        return len(self.standings) == len(self._charted)

    @property
    def has_chances(self) -> bool:
        return self.has_standings and all(standing.chances for standing in self.standings)

    def next_job(self) -> Job:
        """Return the next job. It stays the same until its result has been taken."""
        work, take = self._waiting[0]()

        def finish(result: object) -> None:
            self._waiting.popleft()
            take(result)

        return Job(work, finish)

    def person_at(self, seat: int) -> Seat:
        """Return the person who was the last to play one of the reviewed seats."""
        seatings = [self.match.seats, *(seats for seats, _until in self.match.earlier_seats[::-1])]
        return next(seats[seat] for seats in seatings if seats[seat].is_human)

    def has_decided(self, seat: int) -> bool:
        """Return whether the seat has had any move that was not forced."""
        return bool(self.decisions(seat))

    def decisions(self, seat: int) -> list[int]:
        """Return the number of moves before each of a seat's moves that was not forced."""
        return [n for n in self._decisions if self.match.history[n].seat == seat]

    def action_at(self, moves: int) -> tuple[Played, ...]:
        """Return the move after so many moves, with the choices that finished its action."""
        played, *rest = self.match.history[moves:]
        return played, *takewhile(lambda p: p.before.mid_action and p.seat == played.seat, rest)

    def costliest(self, seat: int) -> list[Mistake]:
        """Return a seat's worst decisions: at most one for each turn or missed move."""
        named: list[Mistake] = []
        for mistake in sorted(self._mistakes, key=lambda mistake: -mistake.cost):
            if mistake.played[0].seat == seat and not any(self._alike(mistake, n) for n in named):
                named.append(mistake)
        return named[:MISTAKES_SHOWN]

    def turn_of(self, mistake: Mistake) -> int:
        """Return how many turns had ended before a decision."""
        return bisect_right(self._turn_ends, mistake.moves)

    def standing_before(self, mistake: Mistake) -> int:
        """Return the index of the last standing before a decision."""
        return bisect_right(self._charted, mistake.moves) - 1

    def play_on(self, moves: int) -> Match:
        """Return a new game that goes on from the decision after so many moves."""
        return play_on(self.match, moves, self.match.history[moves].seat, fresh_seed())

    def _jobs(self) -> Iterator[Callable[[], Job]]:
        for first in range(0, len(self._charted), _TURNS_A_JOB):
            yield partial(self._chart_job, self._charted[first : first + _TURNS_A_JOB])
        for moves in self._decisions:
            yield partial(self._decision_job, moves)

    def _chart_job(self, turns: Sequence[int]) -> Job:
        def take(found: Sequence[Sequence[float]] | None) -> None:
            if found is None:
                self._do_without_chances()
            else:
                self.standings += map(self._standing, turns, found)

        states = [self.match.position(moves) for moves in turns]
        if self.match.is_over:  # Until then, the chart must not tell what anyone holds.
            return Job(partial(_chances_with_hands, self.game.id, states), take)
        return Job(partial(_chances, self.game.id, [state.view(None) for state in states]), take)

    def _standing(self, moves: int, chances: Sequence[float] = ()) -> Standing:
        state = self.match.position(moves)
        scores = tuple(self.game.projected_scores(state))
        return Standing(moves, state.round, scores, tuple(chances))

    def _do_without_chances(self) -> None:
        """Chart the scores alone, because a curve of chances with a gap would mislead."""
        self.standings = list(map(self._standing, self._charted))
        while len(self._waiting) > len(self._decisions):
            self._waiting.popleft()

    def _decision_job(self, moves: int) -> Job:
        played = self.match.history[moves]

        def take(found: _Findings | None) -> None:
            better, puzzle = found or (None, None)
            if better is not None:
                self._mistakes.append(Mistake(moves, self.action_at(moves), *better))
            if puzzle is not None:
                self.missed_wins[played.seat] = MissedWin(moves, puzzle)

        view, skip_obvious = (
            played.before.view(played.seat),
            len(self._decisions) > MOST_FULL_REVIEWS,
        )
        judge = partial(_review_decision, view, played.move, skip_obvious=skip_obvious)
        seats = self.match.seats_at(moves) if self._may_have_missed_a_win(played) else None
        return Job(partial(_findings, judge, view, seats), take)

    def _may_have_missed_a_win(self, played: Played) -> bool:
        """Return False for a winner, in a puzzle, and while the chance may still be there."""
        match, before = self.match, played.before
        is_past = match.is_over or match.state.round > before.round
        is_puzzle = match.scenario is not None and match.scenario.kind is Kind.PUZZLE
        return is_past and not (
            is_puzzle or before.mid_action or played.seat in match.state.winners
        )

    def gives_missed_win_away(self, mistake: Mistake) -> bool:
        """Return whether a mistake's better plan may be the answer to its seat's puzzle."""
        before = mistake.played[0].before
        missed = self.missed_wins.get(before.to_move)
        return missed is not None and self.match.position(missed.moves).round == before.round

    def _alike(self, one: Mistake, other: Mistake) -> bool:
        missed = {(n.played[0].before.round, n.better.steps[0].move) for n in (one, other)}
        return len(missed) == 1 or self.turn_of(one) == self.turn_of(other)


def _open_to_review(match: Match) -> list[int]:
    """Return the people whose decisions may be shown.

    A decision shows a hand. So before the end, several people each see only their own decisions, on
    their own turn.
    """
    people = match.people
    if match.is_over:
        earlier = (pair for seats, _until in match.earlier_seats for pair in enumerate(seats))
        return sorted({*people, *(n for n, seat in earlier if seat.is_human)})
    if len(people) < 2 or match.open_hands:
        return people
    return [seat for seat in people if seat == match.state.to_move]


def _chances(game: str, views: Sequence[View]) -> list[list[float]]:
    return [find_game(game).winning_chances(view) for view in views]


def _chances_with_hands(game: str, states: Sequence[State]) -> list[list[float]]:
    return list(map(find_game(game).chances_with_hands, states))


def _findings(
    judge: Callable[[], tuple[Plan, float] | None], view: View, seats: tuple[Seat, ...] | None
) -> _Findings:
    """Judge a decision. If the `seats` are given, look for a missed win too."""
    from boardgames.bots.missed_wins import puzzle_of  # Importing this would slow down every start.

    return judge(), None if seats is None else puzzle_of(view, seats)


def _review_decision(view: View, move: Move, *, skip_obvious: bool) -> tuple[Plan, float] | None:
    if skip_obvious and choose(Level.NORMAL, view, Rng(0)) == move:
        return None
    better, cost = weigh(view, move)
    return (better, cost) if cost >= LEAST_COST else None
