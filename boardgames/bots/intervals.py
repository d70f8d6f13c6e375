"""How far the results of so many games can be trusted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev


@dataclass(frozen=True)
class Share:
    """So many successes out of so many games."""

    successes: float
    games: int

    @property
    def value(self) -> float:
        return self.successes / self.games if self.games else 0.0

    def interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Wilson's score interval, which stays sensible for few games and lopsided shares."""
        z = NormalDist().inv_cdf((1 + confidence) / 2)
        centre = self.successes + z**2 / 2
        margin = z * math.sqrt(self.successes * (1 - self.value) + z**2 / 4)
        weight = self.games + z**2
        return max(0.0, (centre - margin) / weight), min(1.0, (centre + margin) / weight)


def mean_interval(values: Sequence[float], confidence: float = 0.95) -> tuple[float, float] | None:
    """By the normal distribution, so it is too narrow for fewer than about 30 values."""
    if len(values) < 2:
        return None
    margin = NormalDist().inv_cdf((1 + confidence) / 2) * stdev(values) / math.sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin
