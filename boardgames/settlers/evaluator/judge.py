"""One seat's prospects against those of its rivals."""

from boardgames.core.game import Judge, Move, State
from boardgames.settlers.evaluator.prospects import Prospects
from boardgames.settlers.evaluator.rivals import Rivals, final_lead
from boardgames.settlers.evaluator.shortlist import shortlist
from boardgames.settlers.state import SettlersState


class SettlersJudge(Judge):
    """Prices goods and cards once, as the empires stand at `start`, for all that may follow."""

    sees_what_is_revealed = False

    def __init__(self, start: SettlersState, seat: int) -> None:
        self._seat = seat
        self._prospects = Prospects(start, seat)
        self._rivals = Rivals(start, seat)

    def value(self, state: State) -> float:
        assert isinstance(state, SettlersState)
        if state.is_over:
            return final_lead(state, self._seat)
        return self._prospects.points(state) - self._rivals.opposition(state)

    def candidates(self, state: State) -> list[Move]:
        assert isinstance(state, SettlersState)
        return shortlist(state, self._prospects)


def evaluate(state: SettlersState, seat: int) -> float:
    """The final score that the seat can expect, less a share of its rivals'."""
    return SettlersJudge(state, seat).value(state)
