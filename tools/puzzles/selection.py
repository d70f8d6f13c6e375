"""Grades mined puzzles, and selects those that are the most interesting and the least alike."""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle, islice

from boardgames.core.scenario import DIFFICULTIES
from tools.puzzles.mining import Find

LIMITS = (7.5, 10, 12, 14)
"""The hardness at which each difficulty after the first begins."""


def graded(finds: Sequence[Find]) -> list[Find]:
    def with_difficulty(find: Find) -> Find:
        difficulty = DIFFICULTIES[bisect(LIMITS, find.hardness)]
        scenario = find.scenario.model_copy(update={"difficulty": difficulty})
        return find.model_copy(update={"scenario": scenario})

    return [with_difficulty(find) for find in finds if find.ideas]


def select(finds: Sequence[Find], count: int) -> list[Find]:
    """Take the best puzzle of each difficulty in turn, and at most one of a game."""
    seen, selected = Counter[Hashable](), list[Find]()

    def worth(find: Find) -> float:
        return _interest(find) - sum(weight * seen[trait] for trait, weight in _traits(find))

    for difficulty in islice(cycle(DIFFICULTIES), count):
        games = {find.scenario.seed for find in selected}
        left = [find for find in finds if find.scenario.seed not in games]
        if fitting := [find for find in left if find.scenario.difficulty == difficulty] or left:
            selected.append(max(fitting, key=worth))
            seen.update(trait for trait, _weight in _traits(selected[-1]))
    return sorted(selected, key=lambda find: find.hardness)


def _interest(find: Find) -> float:
    """Favour a clear gain by several ideas over length, and over moves that anybody would make."""
    insight = min(find.margin, 4) / 2 + min(len(find.ideas), 3) / 2 + (find.width > 1)
    is_win = find.scenario.goals[0].measure == "win"
    return insight + 4 * is_win - 0.4 * find.obvious - 0.3 * find.actions


def _traits(find: Find) -> Iterator[tuple[Hashable, float]]:
    """Yield what puzzles can have in common, each with the cost of having it once more."""
    scenario, start = find.scenario, find.scenario.start or {}
    yield ("idea", find.ideas[0]), 1.5
    yield from ((("any idea", idea), 0.15) for idea in find.ideas[:3])
    yield ("goal", scenario.goals[0].measure), 0.5
    yield ("goal and idea", scenario.goals[0].measure, find.ideas[0]), 1
    yield ("players", len(scenario.seats)), 0.15
    yield ("options", str(scenario.options)), 0.1
    yield ("faction", start["players"][scenario.seat].get("faction")), 0.4
    yield from ((("card", card), 0.5) for card in find.cards)
