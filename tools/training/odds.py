"""Winning chances: a logistic regression of who won on the signs, for each occasion."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from tools.training.exam import Result
from tools.training.lessons import Floats

RIDGE = 1.0
"""Keeps the factors finite where the signs have never been wrong."""
BORROWED = 0.1
"""The weight of other occasions' cases. Early in a game, an occasion's own say too little."""
DECIMALS = 4
_NEWTON_STEPS = 25

_Case = tuple[list[list[float]], list[int]]
"""Each side's signs, and the winners."""


def fit_odds(results: Iterable[Result]) -> dict[str, list[float]]:
    cases: dict[str, list[_Case]] = defaultdict(list)
    for signs, winners in results:
        for occasion, by_seat in signs:
            if len(by_seat) == 1:
                cases[occasion].append(([*by_seat, [0] * len(by_seat[0])], winners or [1]))
            else:
                cases[occasion].append((by_seat, winners))
    return {occasion: _for_occasion(occasion, cases) for occasion in sorted(cases)}


def _for_occasion(own: str, cases: dict[str, list[_Case]]) -> list[float]:
    signs = len(cases[own][0][0][0])
    alike = [occasion for occasion, found in cases.items() if len(found[0][0][0]) == signs]
    weights = [1 if occasion == own else BORROWED for occasion in alike for _ in cases[occasion]]
    return _factors([case for occasion in alike for case in cases[occasion]], weights)


def _factors(cases: list[_Case], weights: list[float]) -> list[float]:
    signs = np.array([own for by_seat, _winners in cases for own in by_seat], dtype=np.float64)
    won = np.array([(s in w) / len(w) for by_seat, w in cases for s in range(len(by_seat))])
    sides = np.array([len(by_seat) for by_seat, _winners in cases])
    starts = np.cumsum(sides) - sides
    counts = np.repeat(weights, sides)

    def within_cases(operation: np.ufunc, values: Floats) -> Floats:
        result: Floats = operation.reduceat(values, starts).repeat(sides, axis=0)
        return result

    factors = np.zeros(signs.shape[1])
    for _step in range(_NEWTON_STEPS):
        logits = signs @ factors
        odds = np.exp(logits - within_cases(np.maximum, logits))
        chances = (odds / within_cases(np.add, odds))[:, None]
        apart = signs - within_cases(np.add, chances * signs)
        curvature = apart.T @ (counts[:, None] * chances * apart) + RIDGE * np.eye(len(factors))
        factors += np.linalg.solve(curvature, apart.T @ (counts * won) - RIDGE * factors)
    return [round(float(factor), DECIMALS) for factor in factors]
