"""Master's search: a beam over the rest of the round, of which only the first action is played."""

from heapq import nlargest
from operator import attrgetter, itemgetter
from typing import NamedTuple

from boardgames.core.state import Move
from boardgames.settlers.ai.master.actions import Actions
from boardgames.settlers.ai.master.position import DECIMALS, Position

NEXT_MOVES = 5
SPARE_WAYS = 2
"""How many next moves of a plan get more than a glance, and how many second ways to make them."""
EXPANSIONS_A_WIDTH = 16
"""Once so many times `width` plans have been extended, only the best one is followed."""
LONGEST_PLAN = 50
ACTION_EFFORT = 0.01
"""An action costs this, so that passing beats one that gains nothing."""
FINALISTS, CONTENTION = 10, 3.0
"""How many of the best plans are also judged by the next round, and how far they may trail."""
NEXT_ROUND_SHARE = 0.4
"""The weight of that judgement."""


class RoundPlan(NamedTuple):
    end: Position
    actions: tuple[tuple[Move, ...], ...]
    """The moves of each action. After the last one, the seat passes."""
    bonus: float
    """What the order and the number of the actions add to the plan's value."""


Ranked = tuple[float, RoundPlan]
_BY_VALUE = itemgetter(0)


def best_plan(actions: Actions, start: Position, first: list[Position], width: int) -> Ranked:
    """Return the best plan for the rest of the round, as if the opponents stood still.

    It passes at once or begins with one of the `first` actions. After each action, `width`
    unfinished plans are followed.
    """
    plans = [RoundPlan(way, (way.moves,), actions.urgency(way) - ACTION_EFFORT) for way in first]
    finished, expansions = [RoundPlan(start, (), 0)], 0
    for _action in range(LONGEST_PLAN):
        if not (plans := _different(plans)):
            break
        finished += plans
        followed = width if expansions < EXPANSIONS_A_WIDTH * width else 1
        if len(plans) > followed:
            plans = nlargest(
                followed, plans, key=lambda x: round(actions.prospect(x.end) + x.bonus, DECIMALS)
            )
        expansions += len(plans)
        plans = [longer for plan in plans for longer in _extended(actions, plan)]
    return _best(actions, finished)


def _different(plans: list[RoundPlan]) -> list[RoundPlan]:
    """Plans that agree in their points and goods are the same actions in another order."""
    different: dict[object, RoundPlan] = {}
    for plan in sorted(plans, key=attrgetter("bonus"), reverse=True):
        end = plan.end
        key = (
            round(end.points, DECIMALS),
            end.stock,
            len(end.hand),
            round(end.unused, DECIMALS),
            end.census,
        )
        different.setdefault(key, plan)
    return list(different.values())


def _extended(actions: Actions, plan: RoundPlan) -> list[RoundPlan]:
    ways = actions.after(plan.end)
    ways.sort(key=Position.at_a_glance, reverse=True)
    best: dict[Move, Position] = {}
    spare = []
    for way in ways:
        if best.setdefault(way.main_move(), way) is not way:
            spare.append(way)
        if len(best) == NEXT_MOVES:
            break
    bonus = plan.bonus - ACTION_EFFORT
    return [
        RoundPlan(way, (*plan.actions, way.moves), bonus)
        for way in (*best.values(), *spare[:SPARE_WAYS])
    ]


def _best(actions: Actions, plans: list[RoundPlan]) -> Ranked:
    ranked = sorted(
        [(round(x.end.if_passed() + x.bonus, DECIMALS), x) for x in plans],
        key=_BY_VALUE,
        reverse=True,
    )
    if (next_round := actions.next_round) is None:
        return ranked[0]
    finalists: dict[float, Ranked] = {}
    for value, plan in ranked:
        if len(finalists) == FINALISTS or value < ranked[0][0] - CONTENTION:
            break
        finalists.setdefault(round(plan.end.if_passed(), DECIMALS), (value, plan))
    judged = [
        (round(x + NEXT_ROUND_SHARE * next_round.change(plan.end), DECIMALS), plan)
        for x, plan in finalists.values()
    ]
    return max(judged, key=_BY_VALUE)
