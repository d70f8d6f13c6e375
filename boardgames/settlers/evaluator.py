"""How well a seat stands, in points."""

from boardgames.settlers.scoring import projected_score
from boardgames.settlers.state import SettlersState


def evaluate(state: SettlersState, seat: int) -> float:
    return projected_score(state.table, seat)
