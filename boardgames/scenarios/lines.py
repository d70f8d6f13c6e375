"""Plays lines in a puzzle: the greedy one, and the steps of another line in any position."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from boardgames.core.hints import Steps, reveals
from boardgames.core.match import Match
from boardgames.core.measures import Attempt, Unit
from boardgames.core.scenario import Scenario
from boardgames.core.seats import with_computer_names
from boardgames.core.state import Move, Played, State
from boardgames.games import find_game
from boardgames.scenarios.judging import judge, measure_of
from boardgames.scenarios.starting import attach, seats_of

MOST_MOVES_TRIED = 10_000
"""No more moves than these are tried in the search for one step."""
MOST_STEPS = 30
LONGEST_ACTION = 12
"""An action of more decisions than this is not tried."""


class Worth(NamedTuple):
    """How near a line has come to the goals. More is better, and the first field decides."""

    excess: int
    """This is negative if the line has done more than a goal allows."""
    lack: int
    """This is negative until the goals that count things, such as wonders, are reached."""
    points: int
    """The lead over the best rival if a goal is about that, and else the player's score."""
    score: int


class Line(NamedTuple):
    """Moves from the start of a puzzle, and the position after them."""

    steps: Steps
    state: State

    def then(self, move: Move) -> "Line":
        after = self.state.copy()
        events = tuple(after.apply(move))
        return Line((*self.steps, Played(self.state, move, events)), after)


def line_of(start: State, moves: Iterable[Move]) -> Line:
    """Make those of the moves that are legal in their turn."""
    line = Line((), start)
    for move in moves:
        if move in line.state.legal_moves():
            line = line.then(move)
    return line


class Puzzle:
    """A scenario with its starting position, in which lines can be tried out."""

    def __init__(self, scenario: Scenario, start: State) -> None:
        self.scenario, self.game, self.seat = scenario, find_game(scenario.game), scenario.seat
        self.start = Line((), start)
        measured = [(goal, measure_of(scenario.game, goal)) for goal in scenario.goals]
        self.is_against_rivals = any(measure.unit is Unit.LEAD for _goal, measure in measured)
        self._goals_on_things = [(goal, x.figure) for goal, x in measured if x.unit is Unit.THINGS]
        self._seats = with_computer_names(seats_of(scenario))
        self._moves_tried = 0

    def match_of(self, line: Line) -> Match:
        match = Match(line.state, self._seats)
        match.history = list(line.steps)
        attach(self.scenario, match)
        return match

    def with_solution(self, line: Line) -> Scenario:
        moves = tuple(str(step.move) for step in line.steps)
        return self.scenario.model_copy(update={"solution": moves})

    def is_solved_by(self, line: Line) -> bool:
        """Return whether the goals are reached if the player does nothing more after a line."""
        return judge(self.match_of(self.with_turn_ended(line))).is_solved

    def is_sure(self, line: Line) -> bool:
        """Return whether a line draws no card and waits for no rival, up to its last move."""
        return all(step.seat == self.seat and not reveals(step) for step in line.steps)

    def with_turn_ended(self, line: Line) -> Line:
        """End the turn or pass, which is always the last of the legal moves."""
        while self._is_players_turn(line.state) and not self.match_of(line).is_over:
            line = line.then(line.state.legal_moves()[-1])
        return line

    def _is_players_turn(self, state: State) -> bool:
        is_same_round = state.round == self.start.state.round and not state.is_over
        return is_same_round and state.to_move == self.seat

    # The steps of another line

    def actions_of(self, steps: Sequence[Played]) -> list[Steps]:
        """Group steps into actions. A choice or a minor move belongs to the action before it."""
        actions: list[Steps] = []
        for step in steps:
            if actions and (step.before.mid_action or self._is_minor(step.before, step.move)):
                actions[-1] += (step,)
            else:
                actions.append((step,))
        return actions

    def gist(self, step: Played) -> Hashable:
        return step.seat, self.game.gist(step.before, step.move) or step.move

    def without(self, steps: Sequence[Played], made: Iterable[Played]) -> Steps:
        """Return the steps that are left once moves of the same gist have been made."""
        left, gists = list(steps), list(map(self.gist, steps))
        for gist in map(self.gist, made):
            if gist in gists:
                del left[gists.index(gist)], gists[gists.index(gist)]
        return tuple(left)

    def follow(self, line: Line, wanted: Steps) -> tuple[Line, Steps]:
        """Make those of the wanted steps that are legal in their turn, and return the others."""
        impossible = []
        for step in self._begun_action_first(line.state, wanted):
            if not step.before.mid_action:
                line = self._made_ready(line, step)
            if self.match_of(line).is_over:
                break
            if (move := self._move_like(step, line.state)) is not None:
                line = line.then(move)
            elif not (step.before.mid_action or self._is_minor(step.before, step.move)):
                impossible.append(step)
        return line, tuple(impossible)

    def refusal(self, line: Line, wanted: Steps, step: Played) -> str:
        """Return why one of the wanted steps cannot be made when its turn comes after a line."""
        line, _impossible = self.follow(line, tuple(takewhile(lambda x: x is not step, wanted)))
        state = self._made_ready(line, step).state
        return "" if step.move in state.legal_moves() else state.why_not(step.move)

    def shortened(self, line: Line) -> Line | None:
        """Return a solution without its needless actions, or None unless that is a sure one."""

        def solution(actions: Sequence[Steps]) -> Line | None:
            tried, _impossible = self.follow(self.start, sum(actions, ()))
            return tried if self.is_solved_by(tried) else None

        shorter, best = solution([line.steps]), None
        while shorter is not None:
            best, actions = shorter, self.actions_of(shorter.steps)
            fewer = (actions[:n] + actions[n + 1 :] for n in reversed(range(len(actions))))
            shorter = next(filter(None, map(solution, fewer)), None)
        return (
            best if best is not None and self.is_sure(best := self.with_turn_ended(best)) else None
        )

    def _begun_action_first(self, state: State, wanted: Steps) -> Steps:
        """Put the choices that finish a half-made action before any step that was passed over."""
        for n, step in enumerate(wanted if state.mid_action else ()):
            if step.before.mid_action and self._move_like(step, state) is not None:
                choices = tuple(takewhile(lambda each: each.before.mid_action, wanted[n:]))
                return choices + wanted[:n] + wanted[n + len(choices) :]
        return wanted

    def _move_like(self, step: Played, state: State) -> Move | None:
        legal = state.legal_moves() if state.to_move == step.seat else []
        if step.move in legal:
            return step.move
        gist = self.game.gist(step.before, step.move)
        return next((move for move in legal if gist and self.game.gist(state, move) == gist), None)

    def _made_ready(self, line: Line, step: Played) -> Line:
        """Finish the last action, if a step that is to follow it cannot be made otherwise."""
        while self._is_players_turn(state := line.state) and self._move_like(step, state) is None:
            move = state.legal_moves()[0 if state.mid_action else -1]
            if not (state.mid_action or self._is_minor(state, move)):
                break
            line = line.then(move)
        return line

    def _is_minor(self, state: State, move: Move) -> bool:
        return self.game.gist(state, move) is None

    # The greedy line

    def greedy_line(self) -> Line:
        """Always take the step that gains the most, and stop when none gains anything.

        A step is an action, or an action together with one that it makes possible. It draws no
        card and waits for no rival. Of equal steps, the one with the fewest moves is taken.
        """
        line = self.start
        for _step in range(MOST_STEPS):
            if not self._is_players_turn(line.state) or self.match_of(line).is_over:
                break
            best = max([line, *self._steps(line)], key=lambda x: (self.worth(x), -len(x.steps)))
            if best is line:
                break
            line, _legal = self._before_next_action(best)
        return line

    def _steps(self, line: Line) -> Iterator[Line]:
        legal, self._moves_tried = line.state.legal_moves(), 0
        known = set(legal)
        for first in self._actions(line, legal):
            yield first
            ready, following = self._before_next_action(first)
            yield from self._actions(ready, [move for move in following if move not in known])

    def _before_next_action(self, line: Line) -> tuple[Line, list[Move]]:
        """End a turn that only minor moves keep open. Return the line and its legal moves."""
        legal = line.state.legal_moves()
        if not self._is_minor(line.state, legal[-1]):
            return line, legal
        line = line.then(legal[-1])
        return line, line.state.legal_moves() if self._is_players_turn(line.state) else []

    def worth(self, line: Line) -> Worth:
        attempt = Attempt(self.seat, self.start.state, line.steps, line.state)
        excess = lack = 0
        for goal, figure in self._goals_on_things:
            if goal.is_ceiling:
                excess += max(figure(attempt) - goal.bound, 0)
            else:
                lack += max(goal.bound - figure(attempt), 0)
        rivals = self.game.scores_after_turn(line.state)
        own = rivals.pop(self.seat)
        points = own - max(rivals, default=0) if self.is_against_rivals else own
        return Worth(-excess, -lack, points, own)

    def _actions(self, line: Line, moves: Sequence[Move], depth: int = 0) -> Iterator[Line]:
        """Yield each way to make and finish one of these moves, but only one of those alike."""
        state, distinct = line.state, dict[Hashable, Move]()
        for move in moves:
            gist = self.game.gist(state, move)
            if gist or state.mid_action:
                distinct.setdefault(gist or move, move)
        for move in distinct.values():
            self._moves_tried += 1
            if self._moves_tried > MOST_MOVES_TRIED or depth == LONGEST_ACTION:
                return
            longer = line.then(move)
            is_sure = not any(event.reveals(self.seat) for event in longer.steps[-1].events)
            if not (is_sure and self._is_players_turn(longer.state)):
                continue
            if longer.state.mid_action:
                yield from self._actions(longer, longer.state.legal_moves(), depth + 1)
            else:
                yield longer
