"""Tries actions out on copies of a position, and has a judge say what they are worth."""

from operator import attrgetter
from typing import NamedTuple

from boardgames.core.evaluation import Evaluator, Plan
from boardgames.core.state import Move, Played, State

LONGEST_ACTION = 5
"""Decisions followed in a row. An action that takes more is judged half made."""
SECOND_LOOKS = 2
"""Inside an action, how many of the moves already tried in another line are tried again."""
DECIMALS = 6
"""Values that agree so far are equal: the rest is the noise of floating point."""


class Step(NamedTuple):
    before: State
    move: Move


class Line(NamedTuple):
    """Moves of one seat, and where they lead."""

    steps: tuple[Step, ...]
    state: State
    value: float = 0.0
    ends_turn: bool = False


BY_VALUE = attrgetter("value")


def plan_of(line: Line) -> Plan:
    """The part of a line that depends neither on what it uncovers nor on a rival's choice."""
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
    """One decision of one seat."""

    def __init__(self, evaluator: Evaluator, seat: int) -> None:
        self.evaluator = evaluator
        self.seat = seat
        self.nodes = 0
        """The positions judged so far."""
        self._tried: dict[Move, float] = {}

    def branches(self, line: Line, moves: list[Move]) -> list[Line]:
        """The line with one more action for each move, each action made in the best way."""
        self._tried = {}
        return [self._action(line.steps, line.state, move, 1) for move in moves]

    def goes_on(self, line: Line) -> bool:
        state = line.state
        return self._decides(state) and self.evaluator.continues_plan(
            state, turn_ended=line.ends_turn
        )

    def value(self, state: State) -> float:
        self.nodes += 1
        return round(self.evaluator.value(state), DECIMALS)

    def _action(self, steps: tuple[Step, ...], state: State, move: Move, depth: int) -> Line:
        steps, after = (*steps, Step(state, move)), state.copy()
        for event in after.unfold(move):
            if event.ends_turn:
                return Line(steps, after, self.value(after), ends_turn=True)
        if after.mid_action and self._decides(after) and depth < LONGEST_ACTION:
            return self._follow_up(steps, after, depth + 1)
        after = self.evaluator.skip_ahead(after)
        return Line(steps, after, self.value(after))

    def _follow_up(self, steps: tuple[Step, ...], state: State, depth: int) -> Line:
        """The best way to go on.

        Many lines offer the same moves, such as all ways to pay for one thing. A move that did
        badly in one line is not tried in the next, which keeps long actions from multiplying.
        """
        moves, tried = self.evaluator.candidates(state), self._tried
        known = sorted((m for m in moves if m in tried), key=tried.__getitem__, reverse=True)
        candidates = known[:SECOND_LOOKS] + [m for m in moves if m not in tried]
        lines = {move: self._action(steps, state, move, depth) for move in candidates}
        self._tried = {move: line.value for move, line in lines.items()} | self._tried
        return max(lines.values(), key=BY_VALUE)

    def _decides(self, state: State) -> bool:
        return not state.is_over and state.to_move == self.seat
