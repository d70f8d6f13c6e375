"""Fits the weights of the winning chances.

Expected results are fitted to the final results, as a margin tells far more than who won. Who won
then only has to settle the few weights of the doubts.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgames.core.chances import ChanceInputs, Fit

Floats = NDArray[np.float64]

PRIOR_GAMES = 3
"""The weights are pulled towards the first estimate alone, as if by so many games of evidence."""
SOLO_HURDLES = (0, 1, 2)
"""Few solo games are lost, so each also counts as if it had taken so much more to win."""
DECIMALS = 4
_STEPS, _LONGEST_STEP = 60, 0.5
_TINY = 1e-6
"""This keeps the equations solvable where an input never varies."""


class Case(NamedTuple):
    """One position, and how its game ended."""

    seed: int
    inputs: ChanceInputs
    results: list[float]
    wins: list[float]


def fit(cases: Iterable[Case]) -> dict[str, Fit]:
    fits = {}
    for group, own in _sorted_by(lambda case: case.inputs.group, cases).items():
        stages = _sorted_by(lambda case: case.inputs.stage, own)
        estimates = {stage: _rounded(_fit_estimates(found)) for stage, found in stages.items()}
        fits[group] = Fit(estimates=estimates, doubts=_rounded(_fit_doubts(own, estimates)))
    return fits


def save_fits(fits: Mapping[str, Fit], path: Path) -> None:
    path.write_bytes(json.dumps(fits, indent=1, sort_keys=True).encode() + b"\n")


def _sorted_by(key: Callable[[Case], str], cases: Iterable[Case]) -> dict[str, list[Case]]:
    found = defaultdict(list)
    for case in cases:
        found[key(case)].append(case)
    return found


def _rounded(weights: Floats) -> list[float]:
    return [round(float(weight), DECIMALS) + 0.0 for weight in weights]


def _fit_estimates(cases: Sequence[Case]) -> Floats:
    """Return the weights by a ridge regression. Among several seats, only differences count."""
    rows = [np.column_stack([case.inputs.estimates, case.results]) for case in cases]
    table = np.vstack([own - own.mean(axis=0) if len(own) > 1 else own for own in rows])
    inputs, results = table[:, :-1], table[:, -1]
    pull = inputs.var(axis=0) * PRIOR_GAMES / len({case.seed for case in cases}) + _TINY
    weights: Floats = np.linalg.solve(
        inputs.T @ inputs / len(table) + np.diag(pull),
        inputs.T @ (results - inputs[:, 0]) / len(table),
    )
    weights[0] += 1
    return weights


def _fit_doubts(cases: Sequence[Case], estimates: Mapping[str, list[float]]) -> Floats:
    """Return the weights under which the real winners are likeliest, by Fisher scoring."""
    contests = [
        (case.inputs.doubts, sides)
        for case in cases
        for sides in _contests(case, estimates[case.inputs.stage])
    ]
    doubts = np.array([own for own, _sides in contests])
    results, wins = np.vstack([sides for _doubts, sides in contests]).T
    sizes = np.array([len(sides) for _doubts, sides in contests])
    starts = np.cumsum(sizes) - sizes
    results = results - np.maximum.reduceat(results, starts).repeat(sizes)

    def sums(values: Floats) -> Floats:
        return np.add.reduceat(values, starts)

    # A pull as from one position keeps the weights finite if the favourite has always won.
    weights = np.zeros(doubts.shape[1])
    for _step in range(_STEPS):
        logits = results / np.exp(doubts @ weights).repeat(sizes)
        chances = np.exp(logits) / sums(np.exp(logits)).repeat(sizes)
        apart = logits - sums(chances * logits).repeat(sizes)
        slope = -doubts.T @ sums(wins * apart) - weights
        curvature = doubts.T @ (sums(chances * apart**2)[:, None] * doubts) + np.eye(len(weights))
        step = np.linalg.solve(curvature, slope)
        weights += step / max(np.abs(step).max() / _LONGEST_STEP, 1)
    return weights


def _contests(case: Case, weights: list[float]) -> list[Floats]:
    """Return tables of each side's expected result and share of the win."""
    expected = np.array(case.inputs.estimates) @ weights
    if len(expected) > 1:
        return [np.column_stack([expected, case.wins])]
    return [
        np.array([[expected[0], case.results[0] > hurdle], [hurdle, case.results[0] <= hurdle]])
        for hurdle in SOLO_HURDLES
    ]
