"""Makes a plan from what a seat knows: it searches its own actions, then the rivals' replies.

In an ending, the game's exact search has the last word.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from boardgames.bots.search import (
    BY_VALUE,
    DECIMALS,
    Decision,
    Line,
    Search,
    best_turn,
    explore,
    grouped_by_topic,
    plan_of,
    reorderings,
)
from boardgames.core.endings import Ending, Solution, shortfall
from boardgames.core.evaluation import Level, Plan
from boardgames.core.processes import collector_paused
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State, View
from boardgames.games import find_game

LONGEST_ENDING = 40
"""The most actions by which a line is continued, to give an exact search its start."""


@collector_paused()
def decide(level: Level, view: View, rng: Rng) -> list[Move]:
    """Return the next moves of the seat to move, as far as it has planned them."""
    world = view.sample(rng)
    game = find_game(world.game)
    if planned := game.planned_moves(world, level):
        return planned
    evaluator = game.evaluator(world, level)
    ending = evaluator.ending(world) if evaluator.effort.exact_nodes else None
    moves = evaluator.candidates(world)
    if len(moves if ending is None else world.legal_moves()) == 1:
        return moves
    search = Search(evaluator, world.to_move)
    if evaluator.effort.actions == 1:
        return [_best_single_action(search, world, moves, rng)]
    lines = _lines(search, world, moves)
    solution = _solved(search, ending, lines[0])
    plan = _choice(search, lines, solution, rng)
    if not (solution and solution.is_decisive):
        return plan.this_turn
    # A search that was cut short is made again half way, where it may be complete.
    kept = len(solution.moves) if solution.is_complete else len(solution.moves) // 2
    return [step.move for step in plan.steps[: max(kept, len(plan.this_turn))]]


def best_plan(view: View, rng: Rng) -> Plan:
    """Return what `hard` would do in the seat's place."""
    return best_plan_and_lines(view, rng)[0]


@collector_paused()
def best_plan_and_lines(view: View, rng: Rng) -> tuple[Plan, list[Line]]:
    """Return the best plan, and the estimated lines, ranked without the replies."""
    world, search, ending = _hard_search(view, rng)
    lines = _lines(search, world, search.evaluator.candidates(world))
    return _choice(search, lines, _solved(search, ending, lines[0]), rng), lines


@collector_paused()
def compare(view: View, move: Move, rng: Rng) -> tuple[Plan, Plan]:
    """Return the best plan, and the best that begins with `move`, tested in the same worlds."""
    world, search, ending = _hard_search(view, rng)
    lines = _lines(search, world, search.evaluator.candidates(world))
    solution = _solved(search, ending, lines[0])
    if solution and solution.is_decisive:
        best = _choice(search, lines, solution, rng)
        if solution.moves[0] == move:
            return best, best
        line = _line_after(Search(search.evaluator, search.seat), world, move)
        other = _solved(search, ending, line, move)
        if other and ((cost := shortfall(solution.rank, other.rank)) <= 0 or other.is_decisive):
            own = plan_of(_line_of(world, other.moves, best.value - cost))
            return max(best, own, key=BY_VALUE), own
        solution = None  # The move leads out of the ending, so only estimates can judge it.
    plans = _finalists(search, _with_solution(search, lines, solution))
    favourite = _best(search, plans, rng.copy())
    if favourite.steps[0].move == move:
        return favourite, favourite
    search = Search(search.evaluator, search.seat)
    line = _with_urgency(search, _line_after(search, world, move))
    unanswered = next(plan for plan in plans if plan.steps is favourite.steps)
    own, best = with_replies(search, [plan_of(line), unanswered], rng)
    return max(own, best, key=BY_VALUE), own


def _line_after(search: Search, world: State, move: Move) -> Line:
    """Plan an action more, so that a move is not blamed for pushing a gain out of sight."""
    return explore(search, world, [move], search.evaluator.effort.actions + 1)[0]


def _hard_search(view: View, rng: Rng) -> tuple[State, Search, Ending | None]:
    world = view.sample(rng)
    evaluator = find_game(world.game).evaluator(world, Level.HARD)
    return world, Search(evaluator, world.to_move), evaluator.ending(world)


def _solved(
    search: Search, ending: Ending | None, known: Line, opening: Move | None = None
) -> Solution | None:
    if ending is None:
        return None
    return ending.solve(search.evaluator.effort.exact_nodes, _to_the_end(search, known), opening)


def _to_the_end(search: Search, line: Line) -> Iterator[Move]:
    yield from (step.move for step in line.steps)
    if search.goes_on(line):
        onward = Search(search.evaluator, search.seat)
        rest = explore(onward, line.state, search.evaluator.candidates(line.state), LONGEST_ENDING)
        yield from (step.move for step in rest[0].steps)


def _choice(search: Search, lines: list[Line], solution: Solution | None, rng: Rng) -> Plan:
    """Return the solution of an ending if real points decide, and else the best by estimate."""
    if solution and solution.is_decisive:
        line = _line_of(lines[0].steps[0].before, solution.moves, solution.points)
        return replace(plan_of(line), is_proved=solution.is_proved)
    return _best(search, _finalists(search, _with_solution(search, lines, solution)), rng)


def _with_solution(search: Search, lines: list[Line], solution: Solution | None) -> list[Line]:
    """Rank the line with the most real points among the others, by the same estimate."""
    if solution is None:
        return lines
    line = _line_of(lines[0].steps[0].before, solution.moves, 0)
    *opening, last = line.steps
    (valued,) = search.branches(Line(tuple(opening), last.before), [last.move])
    return sorted([*lines, valued], key=BY_VALUE, reverse=True)


def _line_of(state: State, moves: Sequence[Move], value: float) -> Line:
    steps = []
    for move in moves:
        steps.append(Decision(state, move))
        state = state.copy()
        any(event.ends_turn for event in state.unfold(move))  # As in the beam, no rival moves.
    return Line(tuple(steps), state, value)


def _lines(search: Search, world: State, openings: list[Move]) -> list[Line]:
    """Return the seat's own lines of play, the best first."""
    effort = search.evaluator.effort
    lines = explore(search, world, openings, effort.actions)
    if effort.spans_turns:
        lines = [_with_urgency(search, line) for line in lines + reorderings(search, lines[0])]
        lines.sort(key=BY_VALUE, reverse=True)
    return lines


def _finalists(search: Search, lines: list[Line]) -> list[Plan]:
    """Return the best few plans that the rivals would answer differently, the best first."""
    evaluator, effort = search.evaluator, search.evaluator.effort
    chosen: dict[Hashable, Line] = {}
    for line in lines:
        if len(chosen) == effort.finalists or line.value < lines[0].value - effort.contention:
            break
        chosen.setdefault(evaluator.reply_key(line.steps[0].move, line.state), line)
    return [plan_of(grouped_by_topic(search, line)) for line in chosen.values()]


def _with_urgency(search: Search, line: Line) -> Line:
    return replace(line, value=line.value + search.evaluator.urgency(line.steps[0].move))


def _best(search: Search, plans: list[Plan], rng: Rng) -> Plan:
    return max(with_replies(search, plans, rng), key=BY_VALUE)


def _best_single_action(search: Search, world: State, moves: list[Move], rng: Rng) -> Move:
    """Return the best single action. Among equal ones, simply ending the turn is preferred."""
    lines = search.branches(Line((), world), moves)
    best = max(map(_rank, lines))
    alike = [line for line in lines if _rank(line) == best]
    if blur := search.evaluator.effort.blur:
        least = max(best[0] - blur, search.value(world))  # never a move that does harm
        alike = [line for line in lines if line.value > least] or alike
    return rng.choice(alike).steps[0].move


def _rank(line: Line) -> tuple[float, bool]:
    return line.value, line.ends_turn and len(line.steps) == 1


def with_replies(search: Search, plans: list[Plan], rng: Rng) -> list[Plan]:
    """Return the plans with their values corrected by the rivals' replies, in shared worlds."""
    effort = search.evaluator.effort
    last_moves = [plan.steps[len(plan.this_turn) - 1] for plan in plans]
    if len(plans) > 1 and (values := search.evaluator.values_after_replies(last_moves)):
        changes = [value - plan.value for plan, value in zip(plans, values, strict=True)]
        return _corrected(plans, changes, effort.trust)
    if len(plans) == 1 or not effort.worlds or not search.evaluator.expects_replies():
        return plans
    outcomes: list[list[float]] = []
    while not outcomes or (len(outcomes) < effort.worlds and search.nodes < effort.nodes):
        world = plans[0].steps[0].before.copy()
        world.reshuffle_hidden(search.seat, rng)
        outcomes.append(
            [_change_by_replies(search, world.copy(), plan.this_turn) for plan in plans]
        )
    return _corrected(plans, list(map(fmean, zip(*outcomes, strict=True))), effort.trust)


def _corrected(plans: list[Plan], changes: list[float], trust: float) -> list[Plan]:
    return [
        Plan(plan.steps, round(plan.value + trust * change, DECIMALS))
        for plan, change in zip(plans, changes, strict=True)
    ]


def _change_by_replies(search: Search, world: State, moves: list[Move]) -> float:
    """Return how the value changes from the end of these moves to the end of the replies."""
    *opening, last = moves
    for move in opening:
        world.apply(move)
    (unanswered,) = search.branches(Line((), world.copy()), [last])
    for move in _reply_moves(search, world, last):
        for event in world.unfold(move):
            if event.ends_turn and not search.evaluator.awaits_reply(world):
                return search.value(world) - unanswered.value
    return search.value(world) - unanswered.value


def _reply_moves(search: Search, world: State, first: Move) -> Iterator[Move]:
    """Yield `first` and then the rivals' expected moves. The caller makes each in `world`."""
    yield first
    while not world.is_over:
        start = world.copy()
        replier = search.evaluator.replier(start)
        reply = Search(
            replier or find_game(world.game).evaluator(start, Level.NORMAL), world.to_move
        )
        moves = best_turn(reply, start, reply.evaluator.candidates(start))
        search.nodes += reply.nodes
        yield from moves
