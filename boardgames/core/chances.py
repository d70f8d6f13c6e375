"""Winning chances, in two steps: each seat's expected result, and how far a lead can be trusted.

A game supplies the numbers, and `tools.calibration` fits their weights to finished games.
"""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict


class ChanceInputs(NamedTuple):
    """The few numbers from which the winning chances in one position are computed."""

    group: str
    """The kind of game and of knowledge. Each group is fitted by itself."""
    stage: str
    """The part of the game. Each stage has weights of its own for the `estimates`."""
    estimates: list[list[float]]
    """For each seat, numbers that foretell its result. The first is the best guess by itself."""
    doubts: list[float]
    """Numbers that tell how open the game still is."""
    needed: float = 0
    """The result that a lone seat must beat. A handicap raises it, and needs no fit of its own."""


class Fit(TypedDict):
    """The weights of one group."""

    estimates: dict[str, list[float]]
    doubts: list[float]


def load_fits(path: Path) -> dict[str, Fit]:
    fits: dict[str, Fit] = json.loads(path.read_text(encoding="utf-8"))
    return fits


def chances(fits: dict[str, Fit], inputs: ChanceInputs) -> list[float]:
    """Return each seat's chance to have the best result. A lone seat must beat `needed`."""
    fit = fits[inputs.group]
    spread = math.exp(_weighted(fit["doubts"], inputs.doubts))
    results = [_weighted(fit["estimates"][inputs.stage], own) for own in inputs.estimates]
    sides = results if len(results) > 1 else [*results, inputs.needed]
    odds = [math.exp((result - max(sides)) / spread) for result in sides]
    return [own / sum(odds) for own in odds[: len(results)]]


def _weighted(weights: Sequence[float], numbers: Sequence[float]) -> float:
    return math.fsum(weight * number for weight, number in zip(weights, numbers, strict=True))
