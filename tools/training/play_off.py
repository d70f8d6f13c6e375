"""Plays the linear model against the network, both searching as they do in training."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from boardgames import new_game
from boardgames.bots.intervals import Share
from boardgames.core.neural_network import Network
from boardgames.core.processes import collector_paused
from tools.jobs import Mapper
from tools.training.loop import FIRST_SEED, Weights, in_batches
from tools.training.self_play import plan
from tools.training.spec import TrainingSpec


@dataclass(frozen=True)
class Entrant:
    name: str
    wins: Share
    seconds: float
    """The total thinking time."""

    def __str__(self) -> str:
        # Each seed is played from both sides, and its two games count as one trial.
        low, high = Share(self.wins.successes / 2, self.wins.games // 2).interval()
        each = self.seconds / self.wins.games
        return f"{self.name}: {self.wins.value:.1%} ({low:.1%} to {high:.1%}), {each:.2f} s a game"


def play_off(spec: TrainingSpec, models: Mapping[str, Weights], mapper: Mapper) -> list[Entrant]:
    """Play the two models against each other, with each seed from both sides."""
    games, weights = spec.schedule.play_off, list(models.values())
    results = list(mapper(partial(_play, spec, weights), in_batches(range(games))))
    return [
        Entrant(
            name,
            Share(sum(wins[entrant] for wins, _seconds in results), games),
            sum(seconds[entrant] for _wins, seconds in results),
        )
        for entrant, name in enumerate(models)
    ]


@collector_paused()
def _play(
    spec: TrainingSpec, weights: list[Weights], games: range
) -> tuple[list[float], list[float]]:
    players = [spec.player(Network(spec.features, own)) for own in weights]
    wins, seconds = [0.0, 0.0], [0.0, 0.0]
    for game in games:
        seed, swapped = divmod(game, 2)
        state = new_game(spec.game, 2, FIRST_SEED - 1 - seed)
        while not state.is_over:
            entrant, start = state.to_move ^ swapped, time.process_time()
            moves = plan(players[entrant].evaluator(state), state)
            seconds[entrant] += time.process_time() - start
            for move in moves:
                state.apply(move)
        for seat, share in enumerate(state.win_shares):
            wins[seat ^ swapped] += share
    return wins, seconds
