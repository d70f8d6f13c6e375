"""How well a seat stands, in points."""

from boardgames.utopia.state import UtopiaState


def evaluate(state: UtopiaState, seat: int) -> float:
    table = state.table
    return table.scores[seat] + 3 * table.income(seat)
