"""A small learned model of what a seat's position is worth, in whole numbers only.

All weights of one feature are packed side by side into one Python integer, its *row*. Adding up
the rows of a position's features then works out every unit at once, a part's sum can be cached,
and every machine gets the very same result.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

UNIT = 2**13
"""The weight that stands for one point."""
_LANE = 30  # bits for each unit: one digit of a Python integer
_FULL, _MIDDLE = (1 << _LANE) - 1, 1 << (_LANE - 1)

Rows = Sequence[int]


class Feature(NamedTuple):
    name: str
    usual: int
    """The amount that training treats as 1."""
    is_secret: bool
    """True if the feature is left out unless the seat's hand is known."""


@dataclass
class Features:
    """What a game tells its model about one seat. An amount is a whole number from 0 up."""

    periods: int
    parts: int
    """A *stage* is one part of one period of the game, and has linear weights of its own."""
    all: list[Feature] = field(default_factory=list)

    @property
    def stages(self) -> int:
        return self.periods * self.parts

    def one(self, name: str, usual: int = 1, *, secret: bool = False) -> int:
        """Declare a feature and return the number of its row."""
        self.all.append(Feature(name, usual, secret))
        return len(self.all) - 1

    def each(
        self, name: str, cases: Sequence[object], usual: int = 1, *, secret: bool = False
    ) -> list[int]:
        return [self.one(f"{name}: {case}", usual, secret=secret) for case in cases]


class Encoding(NamedTuple):
    """One seat's position, as a model sees it."""

    points: int
    """The points that are as good as scored. The model adds those that are still to come."""
    stage: int
    total: int
    """The sum of each feature's row times its amount."""


class Network:
    """A linear model for each stage, plus one layer of rectified units, which may be empty.

    A feature's weights are those of the units, then those of the stages. The first half of the
    units add to the result and the others take away, so that they need no weights of their own.
    """

    def __init__(self, features: Features, weights: dict[str, list[int]]) -> None:
        self.weights = weights
        # A feature that is newer than the weights counts for nothing until the next training.
        self.rows = [_packed(weights.get(feature.name, ())) for feature in features.all]
        units = len(weights[features.all[0].name]) - features.stages
        self._units: int = units
        self._lift = _packed([_MIDDLE] * (units + features.stages))  # so that no lane borrows
        self._top_bits = _packed([_MIDDLE] * units)
        self._adding = _packed([_FULL] * (units // 2))

    @classmethod
    def load(cls, features: Features, path: Path) -> "Network":
        return cls(features, json.loads(path.read_text(encoding="utf-8"))["weights"])

    def save(self, path: Path) -> None:
        """Write the model as JSON, with a line for each feature."""
        lines = [f"{json.dumps(name)}: {json.dumps(row)}" for name, row in self.weights.items()]
        path.write_bytes('{{"weights": {{\n{}\n}}}}\n'.format(",\n".join(lines)).encode())

    def future_points(self, total: int, stage: int) -> float:
        """Return the points that a seat with these features can still expect."""
        lanes = total + self._lift
        firing = lanes & self._top_bits
        outputs = lanes & (firing - (firing >> (_LANE - 1)))
        adding = outputs & self._adding
        # As with casting out nines, this remainder is the sum of all lanes.
        hidden = adding % _FULL - (outputs - adding) % _FULL
        linear = (lanes >> (_LANE * (self._units + stage)) & _FULL) - _MIDDLE
        return (hidden + linear) / UNIT

    def worth(self, encoding: Encoding) -> float:
        return encoding.points + self.future_points(encoding.total, encoding.stage)


def _packed(weights: Sequence[int]) -> int:
    return sum(weight << (_LANE * lane) for lane, weight in enumerate(weights))
