"""How Utopia is learned: by narrow plans of whole turns, with the luck of the deal taken out."""

from collections.abc import Callable

from boardgames import new_game
from boardgames.core.evaluation import Effort, Evaluator
from boardgames.core.neural_network import Encoding, Network, Rows
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State
from boardgames.utopia.ai.encoder import Encoder
from boardgames.utopia.ai.evaluation import (
    WEIGHTS,
    WHOLE_TURN,
    Model,
    UtopiaEvaluator,
    final_worths,
)
from boardgames.utopia.ai.features import FEATURES
from boardgames.utopia.state import UtopiaState
from tools.training.spec import Player, Schedule, TrainingSpec
from tools.training.utopia_guess import first_guess

PLAYERS = (2, 4, 2, 3, 2, 2, 4, 2, 3, 2, 5)
RULES = ("quick", "quick", "full")
EFFORT = Effort(actions=WHOLE_TURN)
OTHER_DEALS = 8
FADING = 0.08
"""The share of the trace that is lost with each action of each seat."""


class UtopiaSpec(TrainingSpec):
    game = "utopia"
    features = FEATURES
    weights_file = WEIGHTS
    schedule = Schedule(
        generations=30,
        games=88,
        memory=18,
        averaged=5,
        strong_decay=6,
        steps=1000,
        units=32,
        decay=4000,
        play_off=200,
    )
    is_relative = True
    hide_hand_every = 2
    random_moves = 10

    def new_game(self, seed: int) -> State:
        players, rules = PLAYERS[seed % len(PLAYERS)], RULES[seed % len(RULES)]
        return new_game(self.game, players, seed, rules=rules)

    def player(self, network: Network) -> Player:
        return UtopiaPlayer(Model(network))

    def first_guess(self, stage: int) -> list[float]:
        return first_guess(stage)

    def encoder_for(self, rows: Rows) -> Callable[[State], list[Encoding]]:
        encoder = Encoder(rows)
        return lambda state: encoder.encode_seats(as_utopia(state), known=range(state.players))

    def is_sample(self, event: Event | None, turns: int) -> bool:
        return True

    def trace(self, encoding: Encoding, players: int) -> float:
        return 1 - FADING / players

    def outcome(self, state: State) -> list[float]:
        return final_worths(state.scores, state.winners[0])


class UtopiaPlayer:
    def __init__(self, model: Model) -> None:
        self._model = model

    def evaluator(self, state: State) -> Evaluator:
        return UtopiaEvaluator(as_utopia(state), self._model, EFFORT)

    def luck(self, before: State, move: Move, after: State, rng: Rng) -> list[float]:
        """Compare the real draws with those from other orders of the deck and the bag."""
        before, after, seats = as_utopia(before), as_utopia(after), range(after.players)
        luck = [0.0] * len(seats)
        if (before.deck, before.bag) == (after.deck, after.bag):
            return luck
        real = self._model.worths(after, seats)
        for _deal in range(OTHER_DEALS):
            other = before.copy()
            other.rng = Rng(rng.bits())
            rng.shuffle(other.deck)
            rng.shuffle(other.bag)
            other.apply(move)
            for seat, worth in enumerate(self._model.worths(other, seats)):
                luck[seat] += (real[seat] - worth) / OTHER_DEALS
        return luck


def as_utopia(state: State) -> UtopiaState:
    assert isinstance(state, UtopiaState)
    return state
