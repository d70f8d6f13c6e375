"""A beam search over one seat's own actions, on copies of a position."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from boardgames.core.evaluation import Evaluator, Plan
from boardgames.core.state import Move, Played, State

LONGEST_ACTION = 5
"""The most decisions that one action is followed for. A longer one is evaluated half made."""
SECOND_LOOKS = 2
"""Inside an action, how many of the moves already tried in another line are tried again."""
DECIMALS = 6
"""Values are rounded to this many decimals, to remove floating-point noise."""


class Decision(NamedTuple):
    before: State
    move: Move


@dataclass(slots=True)
class Line:
    """Moves of one seat, and where they lead."""

    steps: tuple[Decision, ...]
    reached: State | None
    """None while the last move has only been previewed. Most such moves are never made."""
    value: float = 0.0
    ends_turn: bool = False

    @property
    def state(self) -> State:
        if self.reached is None:
            self.reached, _ends_turn = _made(*self.steps[-1])
        return self.reached


def _made(before: State, move: Move) -> tuple[State, bool]:
    """Make a move on a copy, but stop where it ends the turn. Return whether it did."""
    after = before.copy()
    for event in after.unfold(move):
        if event.ends_turn:
            return after, True
    return after, False


BY_VALUE = attrgetter("value")


def plan_of(line: Line) -> Plan:
    """Return the part of a line that depends on nothing hidden and on no rival's choice."""
    seat, steps = line.steps[0].before.to_move, []
    for before, move in line.steps:
        after, events = before.copy(), []
        for event in after.unfold(move):
            events.append(event)
            if event.ends_turn:
                break
        steps.append(Played(before, move, tuple(events)))
        if after.to_move != seat or any(event.reveals(seat) for event in events):
            break
    return Plan(tuple(steps), line.value)


class Search:
    """The search for one decision of one seat."""

    def __init__(self, evaluator: Evaluator, seat: int) -> None:
        self.evaluator = evaluator
        self.seat = seat
        self.nodes = 0
        """The number of positions evaluated so far."""
        self._tried: dict[Move, float] = {}

    def branches(self, line: Line, moves: list[Move]) -> list[Line]:
        """Extend a line by one action for each move, and finish each action in the best way."""
        self._tried = {}
        return self._actions(line.steps, line.state, moves, 1)

    def goes_on(self, line: Line) -> bool:
        if (state := line.reached) is None:
            return not line.ends_turn
        return self._decides(state) and self.evaluator.continues_plan(
            state, turn_ended=line.ends_turn
        )

    def value(self, state: State) -> float:
        self.nodes += 1
        return round(self.evaluator.value(state), DECIMALS)

    def _actions(
        self, steps: tuple[Decision, ...], state: State, moves: list[Move], depth: int
    ) -> list[Line]:
        lines = []
        for move, preview in zip(moves, self.evaluator.previews(state, moves), strict=True):
            longer = (*steps, Decision(state, move))
            if preview is None:
                lines.append(self._action(longer, depth))
            else:
                self.nodes += 1
                value, ends_turn = preview
                lines.append(Line(longer, None, round(value, DECIMALS), ends_turn))
        return lines

    def _action(self, steps: tuple[Decision, ...], depth: int) -> Line:
        """Make the last move of `steps`, and finish its action."""
        after, ends_turn = _made(*steps[-1])
        if ends_turn:
            return Line(steps, after, self.value(after), ends_turn=True)
        if after.mid_action and self._decides(after) and depth < LONGEST_ACTION:
            return self._follow_up(steps, after, depth + 1)
        after = self.evaluator.skip_ahead(after)
        return Line(steps, after, self.value(after))

    def _follow_up(self, steps: tuple[Decision, ...], state: State, depth: int) -> Line:
        """Return the best way to finish an action that is half made.

        Many lines offer the same moves, such as all ways to pay for one thing. A move that did
        badly in one line is not tried in the next, which keeps long actions from multiplying.
        """
        moves, tried = self.evaluator.candidates(state), self._tried
        known: list[tuple[Move, float]] = []
        untried = []
        for move in moves:
            if (value := tried.get(move)) is None:
                untried.append(move)
            else:
                known.append((move, value))
        known.sort(key=itemgetter(1), reverse=True)
        moves = [move for move, _value in known[:SECOND_LOOKS]] + untried
        lines = self._actions(steps, state, moves, depth)
        for move, line in zip(moves, lines, strict=True):
            tried.setdefault(move, line.value)
        return max(lines, key=BY_VALUE)

    def _decides(self, state: State) -> bool:
        return not state.is_over and state.to_move == self.seat


def explore(search: Search, world: State, openings: list[Move], actions: int) -> list[Line]:
    """Return the finished lines that begin with one of `openings`, the best first.

    After each action, only the most promising lines are followed. Of equal lines the shorter comes
    first, and then the one that gains sooner.
    """
    evaluator, effort = search.evaluator, search.evaluator.effort
    lines = _extend(search, Line((), world), openings)
    ended: list[Line] = []
    for _action in range(1, actions):
        # Lines of exactly one value are the same moves in another order.
        unfinished: dict[float, Line] = {}
        for line in lines:
            if search.goes_on(line):
                unfinished.setdefault(line.value, line)
            else:
                ended.append(line)
        width = effort.width if search.nodes < effort.nodes else 1
        lines = [
            longer
            for line in sorted(unfinished.values(), key=BY_VALUE, reverse=True)[:width]
            for longer in _extend(search, line, evaluator.candidates(line.state))
        ]
        if not lines:
            break
    return sorted(ended + lines, key=BY_VALUE, reverse=True)


def best_turn(search: Search, state: State, openings: list[Move]) -> list[Move]:
    """Return the seat's best moves for this turn, without looking at the replies."""
    best = explore(search, state, openings, search.evaluator.effort.actions)[0]
    return plan_of(best).this_turn if len(best.steps) > 1 else [best.steps[0].move]


def reorderings(search: Search, best: Line) -> list[Line]:
    """Return variants of a line of several turns, each with one of its later actions first.

    While the rivals do not move the order hardly matters, so `explore` keeps only one order, and
    only one way to close this turn.
    """
    world, evaluator = best.steps[0].before, search.evaluator
    wanted = {step.move for step in best.steps}
    lines = []
    for move in evaluator.candidates(world):
        if (move in wanted or evaluator.closes_turn(move)) and move != best.steps[0].move:
            line = max(_extend(search, Line((), world), [move], wanted), key=BY_VALUE)
            for _action in range(1, evaluator.effort.actions):
                if search.goes_on(line):
                    moves = _narrowed(evaluator.candidates(line.state), wanted)
                    line = max(_extend(search, line, moves, wanted), key=BY_VALUE)
            lines.append(line)
    return lines


def _extend(
    search: Search, line: Line, moves: list[Move], wanted: Container[Move] = ()
) -> list[Line]:
    """Extend a line by one action. A move that only closes a turn does not count as one."""
    evaluator, lines = search.evaluator, search.branches(line, moves)
    if not evaluator.effort.spans_turns:
        return lines
    longer = []
    for move, branch in zip(moves, lines, strict=True):
        if evaluator.closes_turn(move) and search.goes_on(branch):
            following = _narrowed(evaluator.candidates(branch.state), wanted)
            longer += _extend(search, branch, following, wanted)
        else:
            longer.append(branch)
    return longer


def _narrowed(moves: list[Move], wanted: Container[Move]) -> list[Move]:
    return [move for move in moves if move in wanted] or moves


def grouped_by_topic(search: Search, line: Line) -> Line:
    """Group a line's moves by topic for a person to follow, if that is legal and as good."""
    moves = [step.move for step in line.steps]
    in_order = _by_topic(search.evaluator, moves)
    if in_order == moves:
        return line
    state, steps = line.steps[0].before, []
    for move in in_order:
        if move not in state.legal_moves():
            return line
        steps.append(Decision(state, move))
        state, _ends_turn = _made(state, move)
    if search.value(state) != line.value:
        return line
    return replace(line, steps=tuple(steps), reached=state)


def _by_topic(evaluator: Evaluator, moves: list[Move]) -> list[Move]:
    in_order: list[Move] = []
    for _stays, stretch in groupby(moves, lambda move: evaluator.topic(move) is None):
        topics: dict[object, list[Move]] = {}
        for move in stretch:
            topics.setdefault(evaluator.topic(move), []).append(move)
        in_order += [move for together in topics.values() for move in together]
    return in_order
