"""Lets the rivals answer the best plans, in worlds guessed from what the seat knows."""

from collections.abc import Iterator
from statistics import fmean

from boardgames.bots.beam import best_turn
from boardgames.bots.search import DECIMALS, Line, Search
from boardgames.core.evaluation import Level, Plan
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from boardgames.games import find_game


def answered(search: Search, plans: list[Plan], rng: Rng) -> list[Plan]:
    """The plans, each worth more or less by what the rivals do next. All meet the same worlds."""
    effort = search.evaluator.effort
    if len(plans) == 1 or not effort.worlds or not search.evaluator.expects_replies():
        return plans
    outcomes: list[list[float]] = []
    while not outcomes or (len(outcomes) < effort.worlds and search.nodes < effort.nodes):
        world = plans[0].steps[0].before.copy()
        world.reshuffle_hidden(search.seat, rng)
        outcomes.append([_change(search, world.copy(), plan.this_turn) for plan in plans])
    return [
        Plan(plan.steps, round(plan.value + effort.trust * fmean(changes), DECIMALS))
        for plan, changes in zip(plans, zip(*outcomes, strict=True), strict=True)
    ]


def _change(search: Search, world: State, moves: list[Move]) -> float:
    """How the value moves between the end of these moves and the end of the replies."""
    *opening, last = moves
    for move in opening:
        world.apply(move)
    (unanswered,) = search.branches(Line((), world.copy()), [last])
    for move in _going_on(search, world, last):
        for event in world.unfold(move):
            if event.ends_turn and not search.evaluator.awaits_reply(world):
                return search.value(world) - unanswered.value
    return search.value(world) - unanswered.value


def _going_on(search: Search, world: State, first: Move) -> Iterator[Move]:
    """Whoever is to move plays as `normal` does. The caller makes each move in the `world`."""
    yield first
    while not world.is_over:
        start = world.copy()
        reply = Search(find_game(world.game).evaluator(start, Level.NORMAL), world.to_move)
        moves = best_turn(reply, start, reply.evaluator.candidates(start))
        search.nodes += reply.nodes
        yield from moves
