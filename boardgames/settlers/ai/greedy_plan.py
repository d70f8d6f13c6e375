"""A quick and greedy plan for the rest of a round, over actions that are reduced to numbers."""

from bisect import insort
from collections.abc import Sequence
from operator import add, attrgetter, mul
from typing import NamedTuple

from boardgames.settlers.goods import (
    RESOURCES,
)
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE

STEP_EFFORT = 0.04
"""The points that a planned action costs. A real one costs less, so that taking it is progress."""

Stock = tuple[int, ...]
"""How many there are of each good of `HELD`. A cost has a seventh number, for any resources."""


class CandidateAction(NamedTuple):
    """An action that a seat could take, reduced to numbers."""

    priority: float
    """The points that the action brings for each point that it costs."""
    points: float
    cost: Stock
    output: Stock | None = None
    times: int = 1
    card: str | None = None
    """What the action uses up: a hand card, or one use of a card with priced options."""
    houses: int = 0
    location: float | None = None
    """The worth of what the action builds, which a later one may give up for a house."""
    opens: "CandidateAction | None" = None
    """The activation of what the action builds."""


BY_PRIORITY = attrgetter("priority")


def plan_points(
    stock: Stock,
    actions: list[CandidateAction],
    houses: list[float],
    stored: Sequence[float] | None,
) -> float:
    """Return the points from taking actions in order of priority. Both lists are used up.

    `houses` holds the worth of everything that could be given up, and `stored` the worth of each
    good that is left over.
    """
    actions.sort(key=BY_PRIORITY)
    houses.sort()
    points = best = 0.0
    played: set[str] = set()
    waiting: list[CandidateAction] = []
    while actions:
        action = actions.pop()
        _priority, gain, cost, output, times, card, needs, location, opens = action
        if card in played:
            continue
        paid = _pay(stock, cost) if needs <= len(houses) else None
        if paid is None:
            waiting.append(action)
            continue
        left, exchanges = paid
        gain -= STEP_EFFORT * (1 + exchanges)
        if needs:
            gain -= sum(houses[:needs])
        if stored:
            gain -= sum(map(mul, stored, stock)) - sum(map(mul, stored, left))
        # A loss is accepted only for the sake of what it leads to.
        if gain <= 0 and not opens and (needs or not output):
            if needs:  # A cheaper location to give up may yet be built.
                waiting.append(action)
            continue

        points += gain
        stock = left
        if card:
            played.add(card)
        if times > 1:
            actions.append(CandidateAction(*action[:4], times - 1))
        if opens:
            insort(actions, opens, key=BY_PRIORITY)
        if location is not None:
            del houses[:needs]
            insort(houses, location)
        if output:
            stock = tuple(map(add, left, output))
            if stored:
                points += sum(map(mul, stored, output))
        # The plan may stop anywhere, so goods that buy nothing need not be fetched.
        if points > best:
            best = points
        if waiting and (output or location is not None):
            actions += reversed(waiting)
            waiting.clear()
    return best


def resources_used(actions: list[CandidateAction]) -> list[int]:
    """Return the most wood, stone and food that all of these actions could take."""
    every = actions + [action.opens for action in actions if action.opens]
    return [
        sum([(action.cost[place] + action.cost[-1]) * action.times for action in every])
        for place in range(len(RESOURCES))
    ]


def _pay(stock: Stock, cost: Stock) -> tuple[Stock, int] | None:
    """Return what is left, and how many exchanges of workers it took. Gold is spent first."""
    wood, stone, food, gold, workers, swords = stock
    for_wood, for_stone, for_food, for_gold, for_workers, for_swords, for_any = cost
    gold -= for_gold
    workers -= for_workers
    if workers < 0 or gold < 0 or swords < for_swords:
        return None
    wood -= for_wood
    stone -= for_stone
    food -= for_food
    missing = 0
    if wood < 0:
        missing, wood = -wood, 0
    if stone < 0:
        missing, stone = missing - stone, 0
    if food < 0:
        missing, food = missing - food, 0
    for _piece in range(for_any):
        if food and food >= wood and food >= stone:
            food -= 1
        elif wood and wood >= stone:
            wood -= 1
        elif stone:
            stone -= 1
        else:
            missing += 1
    if missing <= gold:
        return (wood, stone, food, gold - missing, workers, swords - for_swords), 0
    exchanges = missing - gold
    workers -= WORKERS_PER_EXCHANGE * exchanges
    if workers < 0:
        return None
    return (wood, stone, food, 0, workers, swords - for_swords), exchanges
