"""Attempts at a challenge by a computer player that is steered by the goals."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from boardgames.bots.bot import Bot
from boardgames.bots.search import Decision, Line, Search, best_turn
from boardgames.core.evaluation import Level
from boardgames.core.match import Match, first_moves
from boardgames.core.measures import Attempt
from boardgames.core.rng import Rng
from boardgames.core.scenario import Goal, Scenario, Star
from boardgames.core.state import Move, Played, State
from boardgames.games import find_game
from boardgames.scenarios.judging import judge, measure_of
from boardgames.scenarios.starting import begin

UNSTEERED = frozenset({"win", "lead", "score", "gained", "rival_score", "round", "turns"})
"""A computer player strives for these by itself."""
FORBIDDEN = 1000
"""The penalty, in points, for breaking a limit for good."""
LARGEST_BONUS = 3.0
"""Each attempt draws a bonus of up to so many points for a step towards each goal."""
LARGEST_BLUR = 0.7
"""Each attempt draws how many points it may misjudge a move by, so that attempts differ."""
BRANCHING_BLUR = 2.0


class Steering(NamedTuple):
    """How the player's seat plays in one attempt."""

    level: Level
    bonuses: Mapping[Goal, float]
    binding: Sequence[Goal]
    """The goals whose limits it never breaks. Those of the other goals are only a preference."""
    blur: float


def figure(match: Match, goal: Goal) -> int:
    assert match.scenario is not None
    so_far = Attempt(match.scenario.seat, match.start, match.history, match.state)
    return measure_of(match.state.game, goal).figure(so_far)


def shortfall(match: Match, goal: Goal) -> int:
    return max(0, (figure(match, goal) - goal.bound) * (1 if goal.is_ceiling else -1))


class SteeredSearch(Search):
    """Adds a bonus for each step towards a goal, and shuns the moves that break a limit."""

    def __init__(self, match: Match, steering: Steering, rng: Rng) -> None:
        self.world = world = match.state.view(match.state.to_move).sample(rng)
        level, self._bonuses, self._binding, self._blur = steering
        super().__init__(find_game(world.game).evaluator(world, level), world.to_move)
        self._start, self._rng = match.start, rng
        self._past = {g: figure(match, g) - self._figure(g, [], world) for g in self._bonuses}
        """What the moves so far add to each figure. A search counts only those of its own line."""

    def branches(self, line: Line, moves: list[Move]) -> list[Line]:
        lines = self._steered(line, moves)
        pairs = zip(moves, lines, strict=True)
        shunned = {type(move) for move, each in pairs if each.value < line.value - FORBIDDEN / 2}
        if shunned and not self.evaluator.effort.spans_turns:
            # The evaluator has left other moves out in favour of those.
            others = [m for m in line.state.legal_moves() if type(m) not in shunned]
            lines += self._steered(line, [move for move in others if move not in moves])
        return lines

    def _steered(self, line: Line, moves: list[Move]) -> list[Line]:
        lines = super().branches(line, moves)
        earlier = self._made(line.steps)[0] if self._bonuses else []
        for each in lines:
            each.value += self._blur * _fraction(self._rng)
            if self._bonuses:
                played, state = self._made(each.steps[len(line.steps) :])
                each.value += sum(self._bonus(g, earlier + played, state) for g in self._bonuses)
        return lines

    def _made(self, steps: Sequence[Decision]) -> tuple[list[Played], State]:
        """Make the moves, but stop at the end of a turn, as the search does."""
        played, state = [], self.world
        for before, move in steps:
            state, events = before.copy(), []
            for event in state.unfold(move):
                events.append(event)
                if event.ends_turn:
                    break
            played.append(Played(before, move, tuple(events)))
        return played, state

    def _figure(self, goal: Goal, played: list[Played], state: State) -> int:
        return measure_of(state.game, goal).figure(Attempt(self.seat, self._start, played, state))

    def _bonus(self, goal: Goal, played: list[Played], state: State) -> float:
        reached = self._past[goal] + self._figure(goal, played, state)
        if not goal.is_ceiling:
            return self._bonuses[goal] * min(reached, goal.bound)
        is_broken = reached > goal.bound and goal in self._binding
        is_broken = is_broken and not measure_of(state.game, goal).can_fall
        return -FORBIDDEN * (reached - goal.bound) if is_broken else -self._bonuses[goal] * reached


def _fraction(rng: Rng) -> float:
    return rng.below(1000) / 1000


def _draw_steering(scenario: Scenario, star: Star, level: Level, rng: Rng) -> Steering:
    """Return a way to play that aims at one star, and leans towards the others."""
    goals = [*scenario.goals, *(goal for each in scenario.stars for goal in each.goals)]
    bonuses = {g: LARGEST_BONUS * _fraction(rng) for g in goals if g.measure not in UNSTEERED}
    return Steering(level, bonuses, scenario.goals + star.goals, LARGEST_BLUR * _fraction(rng))


def _play_own(match: Match, steering: Steering, rng: Rng) -> None:
    """Make the player's next moves, as far as they can be planned."""
    if len(moves := match.state.legal_moves()) > 1:
        search = SteeredSearch(match, steering, rng)
        moves = best_turn(search, search.world, search.evaluator.candidates(search.world))
    for move in moves:
        if not match.is_over:
            match.play(move)


def play_out(match: Match, steering: Steering, rng: Rng) -> Match:
    """Play to the end. The rivals make the moves that they would make in the window."""
    rivals = {seat.player: Bot(seat.player) for seat in match.seats if not seat.is_human}
    while not match.is_over:
        state = match.state
        if rival := rivals.get(match.seats[state.to_move].player):
            match.play(rival.choose(state.view(state.to_move), Rng.seeded(match.bot_key)))
        else:
            _play_own(match, steering, rng)
    return match


def first_attempts(scenario: Scenario, level: Level, seed: int) -> Iterator[Match]:
    """Yield attempts that aim at the first star, and know nothing of each other."""
    for number in count(seed):
        rng = Rng.seeded(number)
        yield play_out(
            begin(scenario), _draw_steering(scenario, scenario.stars[0], level, rng), rng
        )


def retries(earlier: Sequence[Match], level: Level, rng: Rng) -> Iterator[Match]:
    """Yield attempts until each star has been earned by one of them, or by an earlier one.

    Each branches from the attempt that came nearest to a missing star, with a careless move.
    """
    attempts, scenario = list(earlier), earlier[0].scenario
    assert scenario is not None
    for number, star in reversed(list(enumerate(scenario.stars))):
        distance = partial(_distance, scenario.goals + star.goals)
        best = min(attempts, key=distance)
        while not judge(best).earned[number]:
            own = [n for n, played in enumerate(best.history) if played.seat == scenario.seat]
            match = first_moves(best, min(rng.choice(own), rng.choice(own)))
            steering = _draw_steering(scenario, star, level, rng)
            _play_own(match, steering._replace(blur=BRANCHING_BLUR), rng)
            attempts.append(play_out(match, steering, rng))
            best = min(match, best, key=distance)
            yield match


def _distance(goals: Sequence[Goal], match: Match) -> float:
    """Return how far an attempt is from the goals, by the share of each that it lacks."""
    behind = shortfall(match, Goal(measure="lead")) / 20
    return behind + sum(shortfall(match, goal) / max(abs(goal.bound), 3) for goal in goals)
