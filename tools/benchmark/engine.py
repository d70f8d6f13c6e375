"""The speed of the rules, beside Catanatron's, which is a yardstick only and never shipped.

Every round gives each side fresh seeds and the same CPU time, one after the other. A figure is
the median of the rounds' ratios, so a machine that changes its pace affects both sides alike.
"""

import importlib.metadata
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from operator import itemgetter
from statistics import median
from typing import Any, Protocol

from boardgames import new_game
from boardgames.core.game import RULE_SETS
from boardgames.core.state import State
from boardgames.games import GAMES
from tools.benchmark.harness import Figure

YARDSTICK_VERSION = "3.2.1"
PLAYERS = 4
DECISION_TARGETS = {"utopia": 2.0, "settlers": 1.2}
COPY_TARGET = 4.0
MID_GAME_POSITIONS = 8


class Engine(Protocol):
    def set_up(self, seed: int) -> Any: ...

    def play(self, state: Any, most: int) -> int:
        """Make random decisions until the game ends, at most so many. Returns how many."""


@dataclass(frozen=True)
class Ours:
    game: str
    rules: str

    def set_up(self, seed: int) -> State:
        random.seed(seed)
        return new_game(self.game, PLAYERS, seed, self.rules)

    def play(self, state: State, most: int) -> int:
        for made in range(most):
            if state.is_over:
                return made
            state.apply(random.choice(state.legal_moves()))
        return most


class Catanatron:
    """Below its `Game`, which validates moves and looks for a winner in a slower way."""

    def __init__(self) -> None:
        self._state = importlib.import_module("catanatron.state")
        self._most_turns = importlib.import_module("catanatron.game").TURNS_LIMIT
        player = importlib.import_module("catanatron.models.player")
        self._players = [player.RandomPlayer(colour) for colour in player.Color]

    def set_up(self, seed: int) -> Any:
        random.seed(seed)
        return self._state.State(self._players)

    def play(self, state: Any, most: int) -> int:
        apply, most_turns = self._state.apply_action, self._most_turns
        points = itemgetter(*[f"P{seat}_ACTUAL_VICTORY_POINTS" for seat in range(PLAYERS)])
        for made in range(most):
            if max(points(state.player_state)) >= 10 or state.num_turns >= most_turns:
                return made
            apply(state, random.choice(state.playable_actions))  # which lists the next moves
        return most


Sample = Callable[[], tuple[int, float]]
"""Does some work, and returns how many things it did in how many CPU seconds."""
_TO_THE_END = 10**6


def decisions(engine: Engine) -> Sample:
    """A whole game, and another one each time."""
    seeds = count()

    def sample() -> tuple[int, float]:
        state = engine.set_up(next(seeds))
        start = time.process_time()
        return engine.play(state, _TO_THE_END), time.process_time() - start

    return sample


def copies(engine: Engine) -> Sample:
    positions = [mid_game(engine, seed) for seed in range(MID_GAME_POSITIONS)] * 100

    def sample() -> tuple[int, float]:
        start = time.process_time()
        for state in positions:
            state.copy()
        return len(positions), time.process_time() - start

    return sample


def mid_game(engine: Engine, seed: int) -> Any:
    """The position after half of a random game's decisions."""
    length = engine.play(engine.set_up(seed), _TO_THE_END)
    state = engine.set_up(seed)
    engine.play(state, length // 2)
    return state


def per_second(sample: Sample, seconds: float) -> float:
    done, spent = 0, 0.0
    while spent < seconds:
        things, took = sample()
        done, spent = done + things, spent + took
    return done / spent


def compare(
    work: Callable[[Engine], Sample], yardstick: Engine, rounds: int, seconds: float
) -> Iterator[tuple[str, float, str]]:
    """For each game: its id, its speed over the yardstick's under its slower rules, and details."""
    engines = [Ours(game, rules) for game in DECISION_TARGETS for rules in RULE_SETS]
    samples = {engine: work(engine) for engine in (yardstick, *engines)}
    rates: dict[Engine, list[float]] = {engine: [] for engine in samples}
    for _round in range(rounds):
        for engine, sample in samples.items():
            rates[engine].append(per_second(sample, seconds))

    def ratio(engine: Ours) -> float:
        return median(a / b for a, b in zip(rates[engine], rates[yardstick], strict=True))

    for game in DECISION_TARGETS:
        slower = min((engine for engine in engines if engine.game == game), key=ratio)
        ours, theirs = 1e6 / median(rates[slower]), 1e6 / median(rates[yardstick])
        yield game, ratio(slower), f"{ours:.1f} µs against {theirs:.1f} µs, {slower.rules} rules"


def figures(yardstick: Engine, rounds: int, seconds: float) -> Iterator[Figure]:
    for game, ratio, details in compare(decisions, yardstick, rounds, seconds):
        yield _figure("Random decisions a second", game, ratio, details, DECISION_TARGETS[game])
    for game, ratio, details in compare(copies, yardstick, rounds, seconds / 4):
        yield _figure("Copies of a mid-game state a second", game, ratio, details, COPY_TARGET)


def _figure(what: str, game: str, ratio: float, details: str, target: float) -> Figure:
    name = f"{what}, {GAMES[game].title}, beside Catanatron"
    return Figure(name, f"{ratio:.2f}× ({details})", f"at least {target:g}×", ratio >= target)


def measure(brief: bool) -> Iterator[Figure]:
    if _installed_yardstick() != YARDSTICK_VERSION:
        advice = f"not measured: `pip install catanatron=={YARDSTICK_VERSION}`"
        yield Figure("The rules beside Catanatron", advice, holds=False)
    else:
        yield from figures(Catanatron(), rounds=3 if brief else 21, seconds=0.1 if brief else 0.2)


def _installed_yardstick() -> str | None:
    try:
        return importlib.metadata.version("catanatron")
    except importlib.metadata.PackageNotFoundError:
        return None
