"""Measures the speed of the rules against that of Catanatron, which the app does not ship.

Every round gives each engine fresh seeds and the same CPU time, one after the other. A result is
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
from tools.benchmark.harness import Measurement

CATANATRON_VERSION = "3.2.1"
PLAYERS = 4
DECISION_TARGETS = {"utopia": 2.0, "settlers": 1.2}
COPY_TARGET = 4.0
MID_GAME_POSITIONS = 8


class Engine(Protocol):
    def set_up(self, seed: int) -> Any: ...

    def play(self, state: Any, most: int) -> int:
        """Make at most so many random decisions, and return how many were made."""


@dataclass(frozen=True)
class OurEngine:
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
    """Plays on Catanatron's bare state, because its `Game` class is slower."""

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
            apply(state, random.choice(state.playable_actions))  # This lists the next moves too.
        return most


Sample = Callable[[], tuple[int, float]]
"""A sample does some work, and returns how many things it did in how many CPU seconds."""
_TO_THE_END = 10**6


def decisions(engine: Engine) -> Sample:
    """Each sample plays a whole game with a new seed."""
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
    """Return the position after half of a random game's decisions."""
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
    work: Callable[[Engine], Sample], baseline: Engine, rounds: int, seconds: float
) -> Iterator[tuple[str, float, str]]:
    """Yield each game's id, its speed over the baseline's under its slower rules, and details."""
    engines = [OurEngine(game, rules) for game in DECISION_TARGETS for rules in RULE_SETS]
    samples = {engine: work(engine) for engine in (baseline, *engines)}
    rates: dict[Engine, list[float]] = {engine: [] for engine in samples}
    for _round in range(rounds):
        for engine, sample in samples.items():
            rates[engine].append(per_second(sample, seconds))

    def ratio(engine: OurEngine) -> float:
        return median(a / b for a, b in zip(rates[engine], rates[baseline], strict=True))

    for game in DECISION_TARGETS:
        slower = min((engine for engine in engines if engine.game == game), key=ratio)
        ours, theirs = 1e6 / median(rates[slower]), 1e6 / median(rates[baseline])
        yield game, ratio(slower), f"{ours:.1f} µs against {theirs:.1f} µs, {slower.rules} rules"


def measurements(baseline: Engine, rounds: int, seconds: float) -> Iterator[Measurement]:
    for game, ratio, details in compare(decisions, baseline, rounds, seconds):
        yield _measurement(
            "Random decisions a second", game, ratio, details, DECISION_TARGETS[game]
        )
    for game, ratio, details in compare(copies, baseline, rounds, seconds / 4):
        yield _measurement("Copies of a mid-game state a second", game, ratio, details, COPY_TARGET)


def _measurement(what: str, game: str, ratio: float, details: str, target: float) -> Measurement:
    name = f"{what}, {GAMES[game].title}, beside Catanatron"
    return Measurement(name, f"{ratio:.2f}× ({details})", f"at least {target:g}×", ratio >= target)


def measure(brief: bool) -> Iterator[Measurement]:
    if _installed_catanatron() != CATANATRON_VERSION:
        advice = f"not measured: `pip install catanatron=={CATANATRON_VERSION}`"
        yield Measurement("The rules beside Catanatron", advice, holds=False)
    else:
        yield from measurements(
            Catanatron(), rounds=3 if brief else 21, seconds=0.1 if brief else 0.2
        )


def _installed_catanatron() -> str | None:
    try:
        return importlib.metadata.version("catanatron")
    except importlib.metadata.PackageNotFoundError:
        return None
