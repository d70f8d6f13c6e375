"""How `master` plays: with a model of its own, a wider search, and a search of all guests."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from boardgames.core.evaluation import Effort, Evaluator
from boardgames.core.neural_network import Network
from boardgames.core.state import Move, Played, State
from boardgames.utopia.ai.evaluation import (
    MASTER_WEIGHTS,
    SURE_VICTORY,
    WHOLE_TURN,
    Model,
    StrongEvaluator,
)
from boardgames.utopia.ai.guest_search import GuestSearch
from boardgames.utopia.ai.master_encoder import MasterEncoder
from boardgames.utopia.ai.master_features import FEATURES
from boardgames.utopia.state import UtopiaState

WELCOME_EFFORT = Effort(actions=WHOLE_TURN, width=3, finalists=20, contention=4, trust=0.85)
CARD_EFFORT = Effort(actions=WHOLE_TURN, width=50, nodes=9000, exact_nodes=120_000)
ONE_RIVAL_EFFORT = replace(
    CARD_EFFORT, nodes=11_000, finalists=6, contention=3, worlds=6, trust=0.7
)
"""With one rival still to play. The replies of several vary too much for a few worlds to tell."""
REPLY_EFFORT = Effort(actions=WHOLE_TURN, width=2)


@cache
def master_model() -> Model:
    return Model(Network.load(FEATURES, MASTER_WEIGHTS), SURE_VICTORY, MasterEncoder)


class WelcomeEvaluator(StrongEvaluator):
    """Tries the best few turns of phase 1 against all later choices of guests."""

    def reply_key(self, opening: Move, end: State) -> Hashable:
        """A district may be the best one only because of a guest who comes later."""
        assert isinstance(end, UtopiaState)
        own = end.table.princes[self._seat].values()
        return super().reply_key(opening, end), end.to_move, *own

    def values_after_replies(self, last_moves: list[Played]) -> list[float]:
        return list(map(GuestSearch(self._model, self._seat).lead_after, last_moves))


class CardEvaluator(StrongEvaluator):
    """Expects a rival to see the table as it does."""

    def replier(self, state: State) -> Evaluator:
        assert isinstance(state, UtopiaState)
        return StrongEvaluator(state, self._model, REPLY_EFFORT)


def master_evaluator(state: UtopiaState) -> Evaluator:
    if state.table.phase == 1:
        return WelcomeEvaluator(state, master_model(), WELCOME_EFFORT)
    rivals_to_play = len(state.table.queue()) - 1
    effort = ONE_RIVAL_EFFORT if rivals_to_play == 1 else CARD_EFFORT
    return CardEvaluator(state, master_model(), effort)
