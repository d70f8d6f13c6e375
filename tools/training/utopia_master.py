"""How the model of Utopia's `master` is learned: it starts from the other model, on all maps."""

from collections.abc import Callable
from functools import cache

from boardgames import new_game
from boardgames.core.evaluation import Effort, Evaluator
from boardgames.core.neural_network import UNIT, Encoding, Network, Rows
from boardgames.core.state import State
from boardgames.utopia.ai import features as f
from boardgames.utopia.ai import master_features as mf
from boardgames.utopia.ai.evaluation import (
    MASTER_WEIGHTS,
    WEIGHTS,
    WHOLE_TURN,
    Model,
    UtopiaEvaluator,
)
from boardgames.utopia.ai.master_encoder import MasterEncoder
from boardgames.utopia.map import RANDOM, STANDARD_MAP
from boardgames.utopia.map_choice import chosen_map
from boardgames.utopia.table import Step
from tools.training.spec import Player, Schedule
from tools.training.utopia import RULES, UtopiaPlayer, UtopiaSpec, as_utopia

GAMES_IN_A_ROW = 10
"""So many games share a set-up, as a new board takes time."""
PLAYERS = (2, 4, 2, 3, 2, 4, 2, 4, 5, 2, 4, 2, 3, 2, 4, 2, 4)
MAPS = tuple(
    name
    for other in ("far_shores", "great_realm", "narrows", RANDOM)
    for name in (STANDARD_MAP, other)
)
END_SCORES = (50, 50, 50, 50, 50, 30, 50, 50, 50, 50, 70)
WIDTH = 2
"""The width of the search for a turn of cards."""
FADING = 0.4
"""The trace fades quickly, as the estimates are good from the start and have the least noise."""
USUAL_PERIODS = (0, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, f.LAST_PERIOD)
"""For each period, the one of the other model that is most like it."""
ROUNDS_LEFT = (5.5, 4.75, 4.25, *(quarters / 4 for quarters in mf.QUARTERS_LEFT), 0)


class UtopiaMasterSpec(UtopiaSpec):
    features = mf.FEATURES
    weights_file = MASTER_WEIGHTS
    schedule = Schedule(
        generations=12,
        games=500,
        memory=12,
        averaged=3,
        strong_decay=12,
        steps=3000,
        units=64,
        decay=15_000,
        play_off=0,
        taught=1,
        rate=0.002,
    )

    def new_game(self, seed: int) -> State:
        row = seed // GAMES_IN_A_ROW
        players, rules = PLAYERS[row % len(PLAYERS)], RULES[row % len(RULES)]
        game_map = chosen_map(MAPS[row % len(MAPS)], players, row)
        end_score = END_SCORES[row % len(END_SCORES)]
        return new_game(self.game, players, seed, rules=rules, map=game_map, end_score=end_score)

    def player(self, network: Network) -> Player:
        return _WiderPlayer(Model(network, kind=MasterEncoder))

    def teacher(self) -> Player:
        return _WiderPlayer(Model(_usual_network()))

    def first_guess(self, stage: int) -> list[float]:
        period, part = divmod(stage, self.features.parts)
        usual = USUAL_PERIODS[period] * f.FEATURES.parts + part % f.FEATURES.parts
        return [row[usual - f.FEATURES.stages] / UNIT for row in _usual_rows()]

    def first_units(self) -> list[list[int]]:
        return [row[: -f.FEATURES.stages] for row in _usual_rows()]

    def shares(self, stage: int) -> list[float]:
        """The linear weights change smoothly with the rounds that are left."""
        period, part = divmod(stage, self.features.parts)
        has_more_rivals, part = divmod(part, f.FEATURES.parts)
        left, sign = ROUNDS_LEFT[period], 1 if has_more_rivals else -1
        near_the_end = max(1.25 - left, 0)
        by_part = 2 * (left > 0), 2 * near_the_end, left / 2, 2 * (left == 0), sign / 2
        return [
            *(3 * (left > 0), left, 2 * near_the_end, max(2.5 - left, 0), max(left - 4, 0)),
            *(sign, sign * left / 2),
            *[share * (part == one) for one in range(f.FEATURES.parts) for share in by_part],
        ]

    def trace(self, encoding: Encoding, players: int) -> float:
        return 1 - FADING / players

    def encoder_for(self, rows: Rows) -> Callable[[State], list[Encoding]]:
        encoder = MasterEncoder(rows)
        return lambda state: encoder.encode_seats(as_utopia(state), known=range(state.players))


class _WiderPlayer(UtopiaPlayer):
    def evaluator(self, state: State) -> Evaluator:
        state = as_utopia(state)
        width = WIDTH if state.table.step is Step.PLAY else 1
        return UtopiaEvaluator(state, self._model, Effort(actions=WHOLE_TURN, width=width))


@cache
def _usual_network() -> Network:
    return Network.load(f.FEATURES, WEIGHTS)


def _usual_rows() -> list[list[int]]:
    """Return the other model's weights for each feature. They are 0 where it lacks the feature."""
    weights = _usual_network().weights
    nothing = [0] * len(weights[f.FEATURES.all[0].name])
    return [weights.get(feature.name, nothing) for feature in mf.FEATURES.all]
