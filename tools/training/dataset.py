"""The positions of many games as one table, with a row for each seat of each position."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.training.self_play import Record

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]


class Dataset:
    def __init__(self, records: Sequence[Record]) -> None:
        self.amounts = np.concatenate([r.amounts.reshape(r.stages.size, -1) for r in records])
        self.stages = np.concatenate([r.stages.ravel() for r in records])
        self.points = np.concatenate([r.points.ravel() for r in records])
        self._traces = np.concatenate([r.traces.ravel() for r in records])
        self._luck = np.concatenate([r.luck.ravel() for r in records])
        self._before_random = np.concatenate(
            [r.before_random.repeat(len(r.outcome)) for r in records]
        )
        self._outcomes = np.concatenate([np.tile(r.outcome, len(r.stages)) for r in records])
        self.seats = np.concatenate([[len(r.outcome)] * len(r.stages) for r in records])
        """The number of seats in each position."""
        self.first_rows = np.cumsum(self.seats) - self.seats
        self._next = np.arange(len(self.stages)) + self.seats.repeat(self.seats)
        to_go = np.concatenate([np.arange(len(r.stages))[::-1] for r in records]).repeat(self.seats)
        order = np.argsort(to_go, kind="stable")
        self._from_the_end = np.split(order, np.cumsum(np.bincount(to_go))[:-1])

    def rows_of(self, positions: Indices) -> Indices:
        seats = self.seats[positions]
        starts = self.first_rows[positions] - (np.cumsum(seats) - seats)
        rows: Indices = starts.repeat(seats) + np.arange(seats.sum())
        return rows

    def targets(self, worths: Floats) -> Floats:
        """Return what each row turned out to be worth, by TD(λ) from the model's own `worths`."""
        targets = self._outcomes.astype(np.float64)
        for rows in self._from_the_end[1:]:
            later = self._next[rows]
            trace = self._traces[later]
            followed = trace * targets[later] + (1 - trace) * worths[later] - self._luck[later]
            targets[rows] = np.where(self._before_random[rows], worths[rows], followed)
        return targets


def centred(values: Floats, seats: Indices) -> Floats:
    """Subtract the mean of each position from its rows, which follow each other."""
    sums = np.add.reduceat(values, np.cumsum(seats) - seats)
    result: Floats = values - (sums / seats).repeat(seats)
    return result
