"""95% intervals for the results of many games.

The games of one seed share their deal, and equal players may even repeat them move for move. So
only seeds count as independent.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

Interval = tuple[float, float]
BySeed = Collection[Sequence[float]]
"""For each seed, a figure from each of its games."""

_Z = 1.959964
_FIRST_T = (12.706, 4.303, 3.182)
"""Student's t for one to three degrees of freedom."""
_T_SERIES = (_Z, 2.37227, 2.82250, 2.55585, 1.58953)
"""Student's t as a series in 1 / degrees of freedom. From four up it is right to 0.001."""


@dataclass(frozen=True)
class Share:
    """A number of successes out of a number of games, each with a seed of its own."""

    successes: float
    games: int

    @property
    def value(self) -> float:
        return self.successes / self.games if self.games else 0.0

    def interval(self) -> Interval:
        return _wilson(self.value, self.games)


def share_interval(wins: BySeed) -> Interval:
    """Return the interval of the share of games won, with each seed as one trial.

    It holds however alike a seed's games are, and is wider than it need be if they differ.
    """
    return _wilson(sum(map(sum, wins)) / sum(map(len, wins)), _effective_seeds(wins))


def mean_interval(values: BySeed) -> Interval | None:
    """Return the interval of the mean of all games, from the spread between the seeds.

    One seed has no spread, and so no interval. With equally many games for each seed, this is
    Student's interval for the seeds' means.
    """
    if len(values) < 2:
        return None
    games = sum(map(len, values))
    mean = sum(map(sum, values)) / games
    squares = sum((sum(own) - mean * len(own)) ** 2 / (1 - len(own) / games) for own in values)
    margin = _student(max(int(_effective_seeds(values)) - 1, 1)) * math.sqrt(squares) / games
    return mean - margin, mean + margin


def _effective_seeds(values: BySeed) -> float:
    """Count a seed that has fewer games than the others as part of one, by Kish's formula."""
    sizes = [len(own) for own in values]
    return sum(sizes) ** 2 / sum(size * size for size in sizes)


def _wilson(share: float, trials: float) -> Interval:
    """Return Wilson's score interval, which also suits few trials and shares of 0 and 1."""
    centre = share * trials + _Z**2 / 2
    margin = _Z * math.sqrt(trials * share * (1 - share) + _Z**2 / 4)
    weight = trials + _Z**2
    return max(0.0, (centre - margin) / weight), min(1.0, (centre + margin) / weight)


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return math.fsum(term / freedom**power for power, term in enumerate(_T_SERIES))
