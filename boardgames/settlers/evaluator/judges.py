"""One seat's prospects against those of its rivals."""

from boardgames.core.chance import Chance
from boardgames.core.game import Move, State
from boardgames.core.judging import Effort, Judge, Level
from boardgames.settlers.evaluator.prospects import Prospects
from boardgames.settlers.evaluator.rivals import Rivals, final_lead
from boardgames.settlers.evaluator.shortlist import shortlist
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.steps import Phase


class SettlersJudge(Judge):
    """Prices goods and cards once, as the empires stand at `start`, for all that may follow."""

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

    def plans_on(self, state: State, *, turn_ended: bool) -> bool:
        assert isinstance(state, SettlersState)
        table = state.table
        return (
            table.phase is Phase.ACTIONS
            and table.turn == self._seat
            and not table.empires[self._seat].passed
        )


def judge(state: SettlersState, level: Level) -> Judge:
    made = SettlersJudge(state, state.to_move)
    if level is Level.HARD:
        made.effort = Effort(actions=4, width=2)
    return made


def winning_chances(view: SettlersView) -> list[float]:
    world = view.sample(Chance(0))
    odds = [1.05 ** SettlersJudge(world, seat).value(world) for seat in range(world.players)]
    return [own / sum(odds) for own in odds]
