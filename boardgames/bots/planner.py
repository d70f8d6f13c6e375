"""From what a seat knows to a plan: its own actions first, then the replies to the best."""

from collections.abc import Hashable

from boardgames.bots.beam import explore, reorderings
from boardgames.bots.replies import answered
from boardgames.bots.search import BY_VALUE, Line, Search, plan_of
from boardgames.bots.tidying import tidied
from boardgames.core.chance import Chance
from boardgames.core.game import Move, State, View
from boardgames.core.judging import Level, Plan
from boardgames.games import find_game


def decide(level: Level, view: View, chance: Chance) -> list[Move]:
    """The next moves of the seat to move, as far as it has made up its mind."""
    world = view.sample(chance)
    judge = find_game(world.game).judge(world, level)
    moves = judge.candidates(world)
    if len(moves) == 1:
        return moves
    search = Search(judge, world.to_move)
    if judge.effort.actions == 1:
        return [_at_a_glance(search, world, moves, chance)]
    return _best(search, _finalists(search, world, moves), chance).this_turn


def best_plan(view: View, chance: Chance) -> Plan:
    """What `hard` would do in the seat's place."""
    world, search = _hard_look(view, chance)
    return _best(search, _finalists(search, world, search.judge.candidates(world)), chance)


def compare(view: View, move: Move, chance: Chance) -> tuple[Plan, Plan]:
    """The best plan, and the best that begins with `move`. Both meet the same worlds."""
    world, search = _hard_look(view, chance)
    plans = _finalists(search, world, search.judge.candidates(world))
    favourite = _best(search, plans, chance.copy())
    if favourite.steps[0].move == move:
        return favourite, favourite
    search = Search(search.judge, search.seat)
    # With an action more, so that a move is not blamed for pushing a gain out of sight.
    actions = search.judge.effort.actions + 1
    line = explore(search, world, [move], actions)[0]
    unanswered = next(plan for plan in plans if plan.steps is favourite.steps)
    own, best = answered(search, [plan_of(_hastened(search, line)), unanswered], chance)
    return max(own, best, key=BY_VALUE), own


def _hard_look(view: View, chance: Chance) -> tuple[State, Search]:
    world = view.sample(chance)
    return world, Search(find_game(world.game).judge(world, Level.HARD), world.to_move)


def _finalists(search: Search, world: State, openings: list[Move]) -> list[Plan]:
    """The best few plans that the rivals would answer differently, the best first."""
    judge, effort = search.judge, search.judge.effort
    lines = explore(search, world, openings, effort.actions)
    if effort.spans_turns:
        lines = [_hastened(search, line) for line in lines + reorderings(search, lines[0])]
        lines.sort(key=BY_VALUE, reverse=True)
    chosen: dict[Hashable, Line] = {}
    for line in lines:
        if len(chosen) == effort.finalists or line.value < lines[0].value - effort.contention:
            break
        chosen.setdefault(judge.footprint(line.steps[0].move, line.state), line)
    return [plan_of(tidied(search, line)) for line in chosen.values()]


def _hastened(search: Search, line: Line) -> Line:
    return line._replace(value=line.value + search.judge.haste(line.steps[0].move))


def _best(search: Search, plans: list[Plan], chance: Chance) -> Plan:
    return max(answered(search, plans, chance), key=BY_VALUE)


def _at_a_glance(search: Search, world: State, moves: list[Move], chance: Chance) -> Move:
    """The best single action. Of equal ones, one that just ends the turn: no dawdling."""
    lines = search.branches(Line((), world), moves)
    best = max(map(_rank, lines))
    alike = [line for line in lines if _rank(line) == best]
    if blur := search.judge.effort.blur:
        least = max(best[0] - blur, search.value(world))  # never a move that does harm
        alike = [line for line in lines if line.value > least] or alike
    return chance.choice(alike).steps[0].move


def _rank(line: Line) -> tuple[float, bool]:
    return line.value, line.ends_turn and len(line.steps) == 1
