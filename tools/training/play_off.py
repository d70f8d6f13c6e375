"""The linear model against the network, both searching as in training."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from boardgames import new_game
from boardgames.bots.arena import Share
from boardgames.core.network import Network
from tools.jobs import Mapper
from tools.training.course import Course
from tools.training.practice import plan
from tools.training.school import FIRST_SEED, Weights, in_batches


@dataclass(frozen=True)
class Entrant:
    name: str
    wins: Share
    seconds: float
    """Of thinking, in all."""

    def __str__(self) -> str:
        (low, high), each = self.wins.interval(), self.seconds / self.wins.games
        return f"{self.name}: {self.wins.value:.1%} ({low:.1%} to {high:.1%}), {each:.2f} s a game"


def play_off(course: Course, models: Mapping[str, Weights], mapper: Mapper) -> list[Entrant]:
    """Each seed is played from both sides."""
    games, weights = course.schedule.play_off, list(models.values())
    results = list(mapper(partial(_play, course, weights), in_batches(range(games))))
    return [
        Entrant(
            name,
            Share(sum(wins[entrant] for wins, _seconds in results), games),
            sum(seconds[entrant] for _wins, seconds in results),
        )
        for entrant, name in enumerate(models)
    ]


def _play(course: Course, weights: list[Weights], games: range) -> tuple[list[float], list[float]]:
    pupils = [course.pupil(Network(course.features, own, {})) for own in weights]
    wins, seconds = [0.0, 0.0], [0.0, 0.0]
    for game in games:
        seed, swapped = divmod(game, 2)
        state = new_game(course.game, 2, FIRST_SEED - 1 - seed)
        while not state.is_over:
            entrant, start = state.to_move ^ swapped, time.process_time()
            moves = plan(pupils[entrant].evaluator(state), state)
            seconds[entrant] += time.process_time() - start
            for move in moves:
                state.apply(move)
        for seat, share in enumerate(state.win_shares):
            wins[seat ^ swapped] += share
    return wins, seconds
