"""The coach's two questions. Each is put with a seat's view, and the view alone decides it."""

from boardgames.bots.planner import best_plan, compare
from boardgames.core.evaluation import Plan
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View

_KEY = 1  # any; being the same, asking twice gives the same advice


def suggest(view: View) -> Plan:
    return best_plan(view, Rng.seeded(_KEY))


def weigh(view: View, move: Move) -> tuple[Plan, float]:
    """The best plan, and the points that are lost by beginning with `move` instead."""
    best, own = compare(view, move, Rng.seeded(_KEY))
    return best, best.value - own.value
