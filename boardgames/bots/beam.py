"""A seat's own actions in a row: after each, only the most promising lines are followed."""

from boardgames.bots.search import BY_VALUE, Line, Search
from boardgames.core.game import Move, State


def explore(search: Search, world: State, openings: list[Move]) -> list[Line]:
    """The lines that begin with one of `openings` and were followed to their end, best first.

    Of equal lines the shorter comes first, and then the one that gains sooner.
    """
    judge, effort = search.judge, search.judge.effort
    lines = search.branches(Line((), world), openings)
    ended: list[Line] = []
    for _action in range(1, effort.actions):
        # Lines of exactly one value are the same moves in another order.
        unfinished: dict[float, Line] = {}
        for line in lines:
            if search.decides(line.state) and judge.plans_on(line.state, turn_ended=line.ends_turn):
                unfinished.setdefault(line.value, line)
            else:
                ended.append(line)
        width = effort.width if search.nodes < effort.nodes else 1
        lines = [
            longer
            for line in sorted(unfinished.values(), key=BY_VALUE, reverse=True)[:width]
            for longer in search.branches(line, judge.candidates(line.state))
        ]
        if not lines:
            break
    return sorted(ended + lines, key=BY_VALUE, reverse=True)
