"""The judge of each level."""

from boardgames.core.chance import Chance
from boardgames.core.game import State
from boardgames.core.judging import Effort, Judge, Level
from boardgames.utopia.evaluator.lead import evaluate
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.table import Step


class UtopiaJudge(Judge):
    def __init__(self, start: UtopiaState) -> None:
        self._seat = start.to_move

    def value(self, state: State) -> float:
        assert isinstance(state, UtopiaState)
        return evaluate(state, self._seat)

    def plans_on(self, state: State, *, turn_ended: bool) -> bool:
        assert isinstance(state, UtopiaState)
        return not turn_ended and state.table.step is not Step.PLACE_SURPRISE


def judge(state: UtopiaState, level: Level) -> Judge:
    made = UtopiaJudge(state)
    if level is Level.HARD:
        made.effort = Effort(actions=30, width=2)
    return made


def winning_chances(view: UtopiaView) -> list[float]:
    world = view.sample(Chance(0))
    odds = [1.05 ** evaluate(world, seat) for seat in range(world.players)]
    return [own / sum(odds) for own in odds]
