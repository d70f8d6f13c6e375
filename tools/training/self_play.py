"""Plays one game of a model against itself, and records it for learning."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from boardgames.bots.search import Search, best_turn
from boardgames.core.evaluation import Evaluator
from boardgames.core.neural_network import Encoding
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from tools.training.spec import Player, TrainingSpec


@dataclass
class Record:
    """One recorded game. The arrays are indexed by position and then by seat."""

    amounts: NDArray[np.uint16]
    """The amount of each feature."""
    stages: NDArray[np.int64]
    points: NDArray[np.float64]
    traces: NDArray[np.float64]
    luck: NDArray[np.float64]
    """What luck has added since the position before."""
    before_random: NDArray[np.bool_]
    """True for each position that a random move followed, so that it is not blamed for it."""
    outcome: list[float]


class SelfPlay:
    def __init__(self, spec: TrainingSpec, player: Player) -> None:
        self._spec, self._player = spec, player
        # With these rows, a survey's total is its amounts side by side.
        self._count = len(spec.features.all)
        self._encode: Callable[[State], list[Encoding]] = spec.encoder_for(
            [1 << (16 * feature) for feature in range(self._count)]
        )

    def play(self, seed: int) -> Record:
        spec, rng = self._spec, Rng.seeded(seed, 1)
        state = spec.new_game(seed)
        samples: list[list[Encoding]] = []
        random_moves, turns = set(), 0
        luck: dict[int, NDArray[np.float64]] = defaultdict(lambda: np.zeros(state.players))
        while not state.is_over:
            for move, is_random in self._moves(state, rng):
                if is_random:
                    random_moves.add(len(samples) - 1)
                before = state.copy()
                for event in state.unfold(move):
                    if event.ends_turn:
                        turns += 1
                        if spec.is_sample(event, turns):
                            samples.append(self._encode(state))
                if state.is_over:
                    break
                if any(gains := self._player.luck(before, move, state, rng)):
                    luck[len(samples)] += gains
                if not state.mid_action and spec.is_sample(None, turns):
                    encoding = self._encode(state)
                    if encoding not in samples[-1:]:
                        samples.append(encoding)
        return self._record(state, samples, luck, random_moves)

    def _moves(self, state: State, rng: Rng) -> Iterator[tuple[Move, bool]]:
        """Yield the moves of one plan, each with whether it is random, which ends the plan."""
        evaluator = self._player.evaluator(state)
        for move in plan(evaluator, state):
            if rng.below(1000) < self._spec.random_moves:
                yield _random_move(evaluator, state, rng), True
                return
            yield move, False

    def _record(
        self,
        end: State,
        samples: list[list[Encoding]],
        luck: Mapping[int, NDArray[np.float64]],
        random_moves: set[int],
    ) -> Record:
        spec, shape = self._spec, (len(samples), end.players)
        encodings = [encoding for sample in samples for encoding in sample]
        amounts = b"".join(
            [encoding.total.to_bytes(2 * self._count, "little") for encoding in encodings]
        )
        return Record(
            amounts=np.frombuffer(amounts, "<u2").reshape(*shape, self._count),
            stages=np.reshape([encoding.stage for encoding in encodings], shape),
            points=np.reshape([float(encoding.points) for encoding in encodings], shape),
            traces=np.reshape([spec.trace(encoding, end.players) for encoding in encodings], shape),
            luck=np.array([luck[sample] for sample in range(len(samples))]),
            before_random=np.array([sample in random_moves for sample in range(len(samples))]),
            outcome=spec.outcome(end),
        )


def plan(evaluator: Evaluator, state: State) -> list[Move]:
    """Plan on the true state, which is quicker than guessing. An evaluator reads only one hand.

    One secret does show: in Utopia, that a surprise guest would find no prince in the supply.
    """
    moves = evaluator.candidates(state)
    if len(moves) == 1:
        return moves
    return best_turn(Search(evaluator, state.to_move), state.copy(), moves)


def _random_move(evaluator: Evaluator, state: State, rng: Rng) -> Move:
    """Pick a random move. Each kind is equally likely, so that the rare kinds are tried."""
    moves = evaluator.candidates(state)
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    return rng.choice([move for move in moves if type(move) is kind])
