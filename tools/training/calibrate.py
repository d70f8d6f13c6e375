"""Fits the winning chances to games of the finished model, by a logistic regression."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from boardgames.core.neural_network import ChanceInputs, Network
from tools.jobs import Mapper
from tools.training.dataset import Floats
from tools.training.loop import FIRST_SEED, Weights, in_batches
from tools.training.self_play import plan
from tools.training.spec import Player, TrainingSpec

SAMPLE_EVERY = 3
"""One turn in this many is sampled, because neighbouring positions say much the same."""


class Result(NamedTuple):
    inputs: list[ChanceInputs]
    winners: list[int]


def play_calibration_games(spec: TrainingSpec, weights: Weights, mapper: Mapper) -> list[Result]:
    seeds = range(FIRST_SEED // 2, FIRST_SEED // 2 + spec.schedule.calibration_games)
    batches = in_batches(seeds)
    return [game for batch in mapper(partial(_play_all, spec, weights), batches) for game in batch]


def _play_all(spec: TrainingSpec, weights: Weights, seeds: range) -> list[Result]:
    player = spec.player(Network(spec.features, weights, {}))
    return [_play(spec, player, seed) for seed in seeds]


def _play(spec: TrainingSpec, player: Player, seed: int) -> Result:
    state, inputs, turns = spec.new_game(seed), [], 0
    while not state.is_over:
        for move in plan(player.evaluator(state), state):
            if any(event.ends_turn for event in state.apply(move)) and not state.is_over:
                turns += 1
                if turns % SAMPLE_EVERY == 0:
                    inputs.append(player.chance_inputs(state))
    return Result(inputs, state.winners)


RIDGE = 1.0
"""This penalty keeps the factors finite where the inputs have never been wrong."""
BORROWED = 0.1
"""The weight of other occasions' cases, which help early in a game, when little is decided."""
DECIMALS = 4
_NEWTON_STEPS = 25

_Case = tuple[list[list[float]], list[int]]
"""Each side's inputs, and the winners."""


def fit_odds(results: Iterable[Result]) -> dict[str, list[float]]:
    cases: dict[str, list[_Case]] = defaultdict(list)
    for inputs, winners in results:
        for occasion, by_seat in inputs:
            if len(by_seat) == 1:
                cases[occasion].append(([*by_seat, [0] * len(by_seat[0])], winners or [1]))
            else:
                cases[occasion].append((by_seat, winners))
    return {occasion: _for_occasion(occasion, cases) for occasion in sorted(cases)}


def _for_occasion(own: str, cases: dict[str, list[_Case]]) -> list[float]:
    inputs = len(cases[own][0][0][0])
    alike = [occasion for occasion, found in cases.items() if len(found[0][0][0]) == inputs]
    weights = [1 if occasion == own else BORROWED for occasion in alike for _ in cases[occasion]]
    return _factors([case for occasion in alike for case in cases[occasion]], weights)


def _factors(cases: list[_Case], weights: list[float]) -> list[float]:
    inputs = np.array([own for by_seat, _winners in cases for own in by_seat], dtype=np.float64)
    won = np.array([(s in w) / len(w) for by_seat, w in cases for s in range(len(by_seat))])
    sides = np.array([len(by_seat) for by_seat, _winners in cases])
    starts = np.cumsum(sides) - sides
    counts = np.repeat(weights, sides)

    def within_cases(operation: np.ufunc, values: Floats) -> Floats:
        result: Floats = operation.reduceat(values, starts).repeat(sides, axis=0)
        return result

    factors = np.zeros(inputs.shape[1])
    for _step in range(_NEWTON_STEPS):
        logits = inputs @ factors
        odds = np.exp(logits - within_cases(np.maximum, logits))
        chances = (odds / within_cases(np.add, odds))[:, None]
        apart = inputs - within_cases(np.add, chances * inputs)
        curvature = apart.T @ (counts[:, None] * chances * apart) + RIDGE * np.eye(len(factors))
        factors += np.linalg.solve(curvature, apart.T @ (counts * won) - RIDGE * factors)
    return [round(float(factor), DECIMALS) for factor in factors]
