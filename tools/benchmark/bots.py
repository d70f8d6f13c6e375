"""Measures how quickly the computer players judge positions, and how quickly training plays."""

import time
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from boardgames.bots import planner
from boardgames.bots.arena import Trial, play_games
from boardgames.bots.search import Line, Search
from boardgames.core.neural_network import Network
from boardgames.core.state import Move
from boardgames.games import GAMES
from boardgames.settlers.ai import shortlist
from boardgames.settlers.ai.evaluation import SIMPLE_MOVES
from tools.benchmark.harness import Measurement

PLAYER_COUNTS = (2, 3, 4)
GAMES_OF_NORMAL = 12
SELF_PLAY_GAMES = 22
"""Twice the cycle of player counts that training goes through."""


def judge_positions(game: str, level: str, seeds: range) -> tuple[int, float]:
    """Simulate a game for each seed, and return the positions judged and the CPU seconds."""
    positions, estimates = 0, shortlist.estimates

    class CountedSearch(Search):
        def branches(self, line: Line, moves: list[Move]) -> list[Line]:
            nonlocal positions
            before = self.nodes
            lines = super().branches(line, moves)
            positions += self.nodes - before
            return lines

    def counted_estimates(*arguments: Any) -> dict[Move, float]:
        nonlocal positions
        found = estimates(*arguments)
        positions += max(len(found) - SIMPLE_MOVES, 0)  # The search counts those that it makes.
        return found

    start = time.process_time()
    with (
        patch.object(planner, "Search", CountedSearch),
        patch.object(shortlist, "estimates", counted_estimates),
    ):
        for seed in seeds:
            levels = (level,) * PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
            list(play_games(Trial(game, levels, games=1, seed=seed)))
    return positions, time.process_time() - start


def self_play_seconds(game: str, seeds: range) -> float:
    """Return the CPU seconds in which training plays and records these games."""
    # Only this measurement needs NumPy, which is slow to import.
    from tools.training.__main__ import SPECS
    from tools.training.loop import play_batch

    spec = SPECS[game]()
    weights = Network.load(spec.features, spec.weights_file).weights
    start = time.process_time()
    play_batch((spec, weights, seeds))
    return time.process_time() - start


def measure(brief: bool) -> Iterator[Measurement]:
    games, training_games = (1, 1) if brief else (GAMES_OF_NORMAL, SELF_PLAY_GAMES)
    for game in GAMES:
        title = GAMES[game].title
        positions, seconds = judge_positions(game, "normal", range(games))
        yield Measurement(f"Positions judged a second, {title}", f"{positions / seconds:,.0f}")
        seconds = self_play_seconds(game, range(training_games))
        rate = 3600 * training_games / seconds
        yield Measurement(f"Self-play games a core-hour, {title}", f"{rate:,.0f}")
