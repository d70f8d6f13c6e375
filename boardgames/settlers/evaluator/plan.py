"""What the goods at hand can still buy this round, by a quick and greedy plan."""

from bisect import insort
from collections.abc import Sequence
from operator import add, attrgetter, mul
from typing import NamedTuple

from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.goods import RESOURCES
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE

Stock = tuple[int, ...]
"""How many of each of `HELD`. A cost has a seventh number, for any resources."""


class Errand(NamedTuple):
    """An action that a seat could take, boiled down to numbers."""

    urgency: float
    """What it brings for each point that it costs."""
    points: float
    cost: Stock
    output: Stock | None = None
    times: int = 1
    card: str | None = None
    """The hand card that it uses up."""
    houses: int = 0
    location: float | None = None
    """The worth of what it builds, which a later errand may give up for a house."""
    opens: "Errand | None" = None
    """Using what it builds."""


_URGENCY = attrgetter("urgency")


def plan(
    stock: Stock, errands: list[Errand], houses: list[float], stored: Sequence[float] | None
) -> float:
    """The points from running the most urgent errands first. It uses up both lists.

    `houses` is the worth of all that could be given up; `stored` that of goods left over.
    """
    errands.sort(key=_URGENCY)
    houses.sort()
    points = best = 0.0
    played: set[str] = set()
    waiting: list[Errand] = []
    while errands:
        errand = errands.pop()
        _urgency, gain, cost, output, times, card, needs, location, opens = errand
        if card in played:
            continue
        paid = _pay(stock, cost) if needs <= len(houses) else None
        if paid is None:
            waiting.append(errand)
            continue
        left, exchanges = paid
        gain -= w.STEP_EFFORT * (1 + exchanges)
        if needs:
            gain -= sum(houses[:needs])
        if stored:
            gain -= sum(map(mul, stored, stock)) - sum(map(mul, stored, left))
        # A loss is accepted only for the sake of what it leads to.
        if gain <= 0 and not opens and (needs or not output):
            if needs:  # a poorer house may yet be built
                waiting.append(errand)
            continue

        points += gain
        stock = left
        if card:
            played.add(card)
        if times > 1:
            errands.append(Errand(*errand[:4], times - 1))
        if opens:
            insort(errands, opens, key=_URGENCY)
        if location is not None:
            del houses[:needs]
            insort(houses, location)
        if output:
            stock = tuple(map(add, left, output))
            if stored:
                points += sum(map(mul, stored, output))
        if points > best:  # the plan may stop anywhere, before fetching goods that buy nothing
            best = points
        if waiting and (output or location is not None):
            errands += reversed(waiting)
            waiting.clear()
    return best


def resources_used(errands: list[Errand]) -> list[int]:
    """The most wood, stone and food that all of these could take."""
    every = errands + [errand.opens for errand in errands if errand.opens]
    return [
        sum([(errand.cost[place] + errand.cost[-1]) * errand.times for errand in every])
        for place in range(len(RESOURCES))
    ]


def _pay(stock: Stock, cost: Stock) -> tuple[Stock, int] | None:
    """What is left, and how many exchanges of workers it took. Gold is spent before those."""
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
    return (
        None if workers < 0 else ((wood, stone, food, 0, workers, swords - for_swords), exchanges)
    )
