"""The learned weights, and what they make of a position."""

from functools import cache, lru_cache

from boardgames.core.network import ChanceInputs, Network
from boardgames.core.package import RESOURCES
from boardgames.core.rng import Rng
from boardgames.settlers.evaluator.appraiser import Appraiser, situation_of
from boardgames.settlers.evaluator.features import FEATURES
from boardgames.settlers.evaluator.learned import LearnedAppraiser
from boardgames.settlers.evaluator.rivals import solo_lead
from boardgames.settlers.evaluator.surveyor import Surveyor
from boardgames.settlers.solo import PLAYER
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.table import ROUNDS

WEIGHTS = RESOURCES / "settlers" / "weights.json"
THUMB = 0.1
"""In play, it tells apart the locations that the model values only as houses."""


class Model:
    def __init__(self, network: Network, thumb: float = 0) -> None:
        self.network = network
        self.surveyor = surveyor = Surveyor(network.rows)
        self._appraiser = lru_cache(32)(lambda own: LearnedAppraiser(own, network, surveyor, thumb))

    def appraiser_for(self, state: SettlersState, seat: int) -> Appraiser:
        return self._appraiser(situation_of(state, seat))

    def signs(self, state: SettlersState) -> ChanceInputs:
        table, surveys = state.table, self.surveyor.surveys(state, known=())
        future_points = [
            self.network.future_points(survey.total, survey.stage) for survey in surveys
        ]
        if table.set_up.is_solo:
            signs = [1.0, solo_lead(table), future_points[PLAYER], ROUNDS - table.round]
            return ChanceInputs("solo, last round" if table.round == ROUNDS else "solo", [signs])
        # In the last round, a lead is the surer the less anyone has left to make.
        doubt = 1 + max(*future_points, 0) / 10
        worths = [survey.points + more for survey, more in zip(surveys, future_points, strict=True)]
        return ChanceInputs(f"round {table.round}", [[worth, worth / doubt] for worth in worths])


@cache
def shipped_model() -> Model:
    return Model(Network.load(FEATURES, WEIGHTS), THUMB)


def winning_chances(view: SettlersView) -> list[float]:
    world, model = view.sample(Rng(0)), shipped_model()
    return world.win_shares if world.is_over else model.network.chances(model.signs(world))
