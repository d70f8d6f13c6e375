"""A seat's own actions in a row: after each, only the most promising lines are followed."""

from collections.abc import Container

from boardgames.bots.search import BY_VALUE, Line, Search, plan_of
from boardgames.core.state import Move, State


def explore(search: Search, world: State, openings: list[Move], actions: int) -> list[Line]:
    """The lines that begin with one of `openings` and were followed to their end, best first.

    Of equal lines the shorter comes first, and then the one that gains sooner.
    """
    evaluator, effort = search.evaluator, search.evaluator.effort
    lines = _one_action_on(search, Line((), world), openings)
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
            for longer in _one_action_on(search, line, evaluator.candidates(line.state))
        ]
        if not lines:
            break
    return sorted(ended + lines, key=BY_VALUE, reverse=True)


def best_turn(search: Search, state: State, openings: list[Move]) -> list[Move]:
    """The seat's moves in this turn, with no look at the replies."""
    lines = explore(search, state, openings, search.evaluator.effort.actions)
    return plan_of(lines[0]).this_turn


def reorderings(search: Search, best: Line) -> list[Line]:
    """A line of several turns, with each of its later actions in turn brought to the front.

    While the rivals stand still the order hardly matters, so `explore` keeps only one. The
    same goes for the ways to close this turn.
    """
    world, evaluator = best.steps[0].before, search.evaluator
    wanted = {step.move for step in best.steps}
    lines = []
    for move in evaluator.candidates(world):
        if (move in wanted or evaluator.closes_turn(move)) and move != best.steps[0].move:
            line = max(_one_action_on(search, Line((), world), [move], wanted), key=BY_VALUE)
            for _action in range(1, evaluator.effort.actions):
                if search.goes_on(line):
                    moves = _narrowed(evaluator.candidates(line.state), wanted)
                    line = max(_one_action_on(search, line, moves, wanted), key=BY_VALUE)
            lines.append(line)
    return lines


def _one_action_on(
    search: Search, line: Line, moves: list[Move], wanted: Container[Move] = ()
) -> list[Line]:
    """A move that only closes a turn is no action, or it would shorten the plans that make it."""
    evaluator, lines = search.evaluator, search.branches(line, moves)
    if not evaluator.effort.spans_turns:
        return lines
    longer = []
    for move, branch in zip(moves, lines, strict=True):
        if evaluator.closes_turn(move) and search.goes_on(branch):
            following = _narrowed(evaluator.candidates(branch.state), wanted)
            longer += _one_action_on(search, branch, following, wanted)
        else:
            longer.append(branch)
    return longer


def _narrowed(moves: list[Move], wanted: Container[Move]) -> list[Move]:
    return [move for move in moves if move in wanted] or moves
