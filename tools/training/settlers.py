"""How Imperial Settlers is learned: what an empire at the end of a round will go on to score."""

from collections.abc import Callable

from boardgames import new_game
from boardgames.core.evaluation import Effort, Evaluator
from boardgames.core.neural_network import Encoding, Network, Rows
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State
from boardgames.settlers.abilities import STANDING
from boardgames.settlers.ai import features as f
from boardgames.settlers.ai.card_values import IN_RESOURCES, RESOURCE_WORTH
from boardgames.settlers.ai.evaluation import SettlersEvaluator
from boardgames.settlers.ai.features import EmpireEncoder
from boardgames.settlers.ai.model import WEIGHTS, Model
from boardgames.settlers.events import Passed
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import GiveUpHouse
from boardgames.settlers.table import ROUNDS
from tools.training.spec import Player, Schedule, TrainingSpec

PLAYERS = (2, 2, 1, 2, 2, 4, 2, 2, 1, 2, 3)
RULES = ("quick", "quick", "quick", "quick", "full")
TRACE = 0.55
MID_ROUND_SAMPLE_EVERY = 17
"""One turn in this many is sampled in mid-round. Only the winning chances use those estimates."""


class SettlersSpec(TrainingSpec):
    game = "settlers"
    features = f.FEATURES
    weights_file = WEIGHTS
    schedule = Schedule(
        generations=14,
        games=110,
        memory=12,
        averaged=6,
        strong_decay=0,
        steps=700,
        units=16,
        decay=2500,
        play_off=200,
    )
    is_relative = False
    hide_hand_every = 4

    def new_game(self, seed: int) -> State:
        players, rules = PLAYERS[seed % len(PLAYERS)], RULES[seed % len(RULES)]
        return new_game(self.game, players, seed, rules=rules)

    def player(self, network: Network) -> Player:
        return _Player(Model(network))

    def first_guess(self, stage: int) -> list[float]:
        """Return weights that are close to the rules of thumb."""
        period, part = divmod(stage, self.features.parts)
        guesses = {
            f.INCOME_WORTH: 0.8,
            f.ACTIONS_WORTH: 1.0,
            f.ACTIONS_GIVE[Good.VP]: 0.2,
            f.TRIGGERS_WORTH: 0.8,
            f.HOARDED: 1.0,
            f.UNUSED_WORTH: 0.7,
            **dict.fromkeys(f.PART_USES.values(), 0.2),
            **{row: STANDING[part].usual_worth for part, row in f.STANDING_ROUNDS.items()},
            **{f.SUPPLY[good]: RESOURCE_WORTH[period] * IN_RESOURCES[good] for good in HELD},
        }
        if period < ROUNDS - 1 or part != f.PASSED:
            guesses |= {f.FOUNDATIONS: 1.5, f.STORED: 0.8, f.HAND_DEALS: 0.2, f.DECK_SHORTAGE: -0.3}
            guesses |= dict(zip(f.HAND, (1.3, 0.7), strict=True)) | dict.fromkeys(
                f.HAND_PROFIT, 0.4
            )
        return [guesses.get(row, 0) / f.QUARTERS for row in range(len(self.features.all))]

    def encoder_for(self, rows: Rows) -> Callable[[State], list[Encoding]]:
        encoder = EmpireEncoder(rows)
        return lambda state: encoder.encode(_settlers(state), known=range(state.players))

    def is_sample(self, event: Event | None, turns: int) -> bool:
        return event is not None and (type(event) is Passed or turns % MID_ROUND_SAMPLE_EVERY == 0)

    def trace(self, encoding: Encoding, players: int) -> float:
        """Only the estimate for an empire that has passed is good enough to learn from."""
        return TRACE if encoding.stage % self.features.parts == f.PASSED else 1

    def outcome(self, state: State) -> list[float]:
        return list(map(float, state.scores))


class _QuickEvaluator(SettlersEvaluator):
    """Of the simple moves, and of the houses to give up, it tries only the best by estimate."""

    def candidates(self, state: State) -> list[Move]:
        moves, agenda = super().candidates(state), _settlers(state).table.agenda
        return moves[:1] if agenda and type(agenda[-1].part) is GiveUpHouse else moves

    def _simple_moves_tried(self, state: SettlersState) -> int:
        return 1


class _Player:
    def __init__(self, model: Model) -> None:
        self._model = model

    def evaluator(self, state: State) -> Evaluator:
        return _QuickEvaluator(_settlers(state), self._model.card_values, Effort())

    def luck(self, before: State, move: Move, after: State, rng: Rng) -> list[float]:
        """Cards are drawn in mid-round, where the model is too vague to tell."""
        return [0.0] * after.players


def _settlers(state: State) -> SettlersState:
    assert isinstance(state, SettlersState)
    return state
