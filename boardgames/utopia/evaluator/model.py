"""The learned weights, and what they make of a position."""

from collections.abc import Container
from functools import cache, lru_cache

from boardgames.core.network import ChanceInputs, Network
from boardgames.core.package import RESOURCES
from boardgames.core.rng import Rng
from boardgames.utopia.evaluator.features import ALL_PLAYED, FEATURES, LAST_PERIOD
from boardgames.utopia.evaluator.surveyor import Surveyor
from boardgames.utopia.state import UtopiaState, UtopiaView

WEIGHTS = RESOURCES / "utopia" / "weights.json"
VICTORY = 15
"""The points that winning is worth on top of the score, in training."""
SURE_VICTORY = 30
"""In play, where a sure win must beat any likely one, and any hope must beat a sure defeat."""

_KEPT_WORTHS = 1024
_ALL_OVER = LAST_PERIOD * FEATURES.parts + ALL_PLAYED


class Model:
    def __init__(self, network: Network, sure_victory: int = VICTORY) -> None:
        self.network, self._sure_victory = network, sure_victory
        self.surveyor = surveyor = Surveyor(network.rows)
        # Most moves leave the rivals as they are.
        self._worth = lru_cache(_KEPT_WORTHS)(lambda own: network.worth(surveyor.survey(own)))

    def worths(self, state: UtopiaState, known: Container[int]) -> list[float]:
        """By seat, the score and victory that it is heading for. Only the differences count."""
        if state.is_over:
            return final_worths(state.scores, state.winners[0], self._sure_victory)
        holdings = self.surveyor.holdings(state, known)
        if holdings[0].situation.stage == _ALL_OVER:
            table, points = state.table, [own.situation.points for own in holdings]
            # Of equals, whoever is first on the space wins: those who need not move, then in order.
            winner = max(table.standing, key=lambda s: (points[s], points[s] == table.scores[s]))
            return final_worths(points, winner, self._sure_victory)
        return list(map(self._worth, holdings))

    def signs(self, state: UtopiaState) -> ChanceInputs:
        surveys = self.surveyor.surveys(state, known=())
        period, rivals = surveys[0].stage // FEATURES.parts, len(surveys) - 1
        by_seat = [[worth, worth / rivals] for worth in map(self.network.worth, surveys)]
        return ChanceInputs(f"period {period + 1}, phase {min(state.table.phase, 2)}", by_seat)


def final_worths(scores: list[int], winner: int, victory: int = VICTORY) -> list[float]:
    return [score + victory * (seat == winner) for seat, score in enumerate(scores)]


@cache
def shipped_model() -> Model:
    return Model(Network.load(FEATURES, WEIGHTS), SURE_VICTORY)


def winning_chances(view: UtopiaView) -> list[float]:
    world, model = view.sample(Rng(0)), shipped_model()
    return world.win_shares if world.is_over else model.network.chances(model.signs(world))
