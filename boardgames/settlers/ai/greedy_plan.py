"""A quick and greedy plan for the rest of a round, over actions that are reduced to numbers."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter, mul

from boardgames.settlers.legal import WORKERS_PER_EXCHANGE

STEP_EFFORT = 0.04
"""The points that a planned action costs. A real one costs less, so that taking it is progress."""

Stock = tuple[int, ...]
"""How many there are of each good of `HELD`. A cost has a seventh number, for any resources."""


@dataclass(slots=True, eq=False)
class CandidateAction:
    """An action that a seat could take, reduced to numbers. Many plans share it."""

    priority: float
    """The points that the action brings for each point that it costs."""
    points: float
    cost: Stock | None
    output: Stock | None = None
    times: int = 1
    card: str | None = None
    """What the action uses up: a hand card, or one use of a card with priced options."""
    houses: int = 0
    location: float | None = None
    """The worth of what the action builds, which a later one may give up for a house."""
    opens: "CandidateAction | None" = None
    """The activation of what the action builds."""
    cards: int = 0
    """How many cards the action draws. Their worth is among its points."""
    again: "CandidateAction | None" = None
    """What is left of the action after one of its `times`, once `repeat` has worked that out."""

    def repeat(self) -> "CandidateAction":
        self.again = CandidateAction(
            self.priority, self.points, self.cost, self.output, self.times - 1
        )
        return self.again


BY_PRIORITY = attrgetter("priority")


def plan_points(
    stock: Stock,
    actions: list[CandidateAction],
    houses: list[float],
    stored: Sequence[float] | None,
) -> float:
    """Return the points from taking actions in order of priority. Both lists are used up.

    `actions` are sorted by priority. `houses` holds the sorted worth of everything that could be
    given up, and `stored` the worth of each good that is left over.

    The bots spend more time here than anywhere else, so goods are local variables, and paying is
    written out. Gold makes up for missing resources, and then exchanges of workers do.
    """
    has_wood, has_stone, has_food, has_gold, has_workers, has_swords = stock
    points = best = 0.0
    played: set[str] = set()
    waiting: list[CandidateAction] = []
    waits_for_house = False
    while actions:
        action = actions.pop()
        if action.card in played:
            continue
        gain = action.points - STEP_EFFORT
        if cost := action.cost:
            wood, stone, food, gold, workers, swords, any_resource = cost
            if workers > has_workers or swords > has_swords or gold > has_gold:
                waiting.append(action)
                continue
            while any_resource:
                any_resource -= 1
                if has_food - food >= has_wood - wood and has_food - food >= has_stone - stone:
                    food += 1
                elif has_wood - wood >= has_stone - stone:
                    wood += 1
                else:
                    stone += 1
            if wood > has_wood:
                gold, wood = gold + wood - has_wood, has_wood
            if stone > has_stone:
                gold, stone = gold + stone - has_stone, has_stone
            if food > has_food:
                gold, food = gold + food - has_food, has_food
            if gold > has_gold:
                exchanges, gold = gold - has_gold, has_gold
                workers += WORKERS_PER_EXCHANGE * exchanges
                if workers > has_workers:
                    waiting.append(action)
                    continue
                gain -= STEP_EFFORT * exchanges
            if stored:
                gain -= sum(map(mul, stored, (wood, stone, food, gold, workers, swords)))
        if needs := action.houses:
            gain -= houses[0] if needs == 1 and houses else sum(houses[:needs])
            # A cheaper location to give up may yet be built.
            if needs > len(houses) or (gain <= 0.0 and not action.opens):
                waiting.append(action)
                waits_for_house = True
                continue
            del houses[:needs]
        elif gain <= 0.0 and not action.opens and not action.output:
            continue  # A loss is accepted only for the sake of what it leads to.

        points += gain
        if cost:
            has_wood, has_stone, has_food = has_wood - wood, has_stone - stone, has_food - food
            has_gold, has_workers = has_gold - gold, has_workers - workers
            has_swords -= swords
        if action.card:
            played.add(action.card)
        if action.times > 1:
            actions.append(action.again or action.repeat())
        if action.opens:
            insort(actions, action.opens, key=BY_PRIORITY)
        if action.location is not None:
            insort(houses, action.location)
        if output := action.output:
            wood, stone, food, gold, workers, swords = output
            has_wood, has_stone, has_food = has_wood + wood, has_stone + stone, has_food + food
            has_gold, has_workers = has_gold + gold, has_workers + workers
            has_swords += swords
            if stored:
                points += sum(map(mul, stored, output))
        # The plan may stop anywhere, so goods that buy nothing need not be fetched.
        if points > best:
            best = points
        if waiting and (output or (waits_for_house and action.location is not None)):
            waiting.reverse()
            actions += waiting
            waiting, waits_for_house = [], False
    return best


def resources_used(actions: list[CandidateAction]) -> list[int]:
    """Return the most wood, stone and food that all of these actions could take."""
    wood = stone = food = 0
    for action in actions + [action.opens for action in actions if action.opens]:
        if action.cost:
            for_wood, for_stone, for_food, _gold, _workers, _swords, for_any = action.cost
            wood += (for_wood + for_any) * action.times
            stone += (for_stone + for_any) * action.times
            food += (for_food + for_any) * action.times
    return [wood, stone, food]
