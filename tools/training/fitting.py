"""Gradient descent on a model's weights.

Every long sum here is one of whole numbers, which floating point adds exactly in any order. So
the result does not depend on the processor or on the library that multiplies the matrices.
"""

import numpy as np

from boardgames.core.network import UNIT, Features
from tools.training.course import Course
from tools.training.lessons import Floats, Indices, Lessons, centred

BATCH = 256
"""Positions."""
RATE = 0.004
ERROR_UNIT = 256
LARGEST_ERROR = 25
"""Points. A freak game counts as no more."""
MOMENTUM, STEADINESS = 0.9, 0.99
LOOSE, FIRM = 0.3, 6.0
"""The hidden units' pull towards 0, against that of the linear weights."""
FIRST_SPREAD = 0.2
"""Of the hidden units' weights before training."""
_CHUNK = 2**14


class Learner:
    """A network's weights, or with no `units` a linear model's.

    A stage's linear weights are the first guess plus shares that it has with other stages: for its
    part, its period, the periods to come. So each stage learns from the positions of the others.
    """

    def __init__(self, course: Course, units: int, seed: int) -> None:
        self._course, self.units, features = course, units, course.features
        guess = np.array([course.first_guess(stage) for stage in range(features.stages)])
        self._guess = np.rint(guess.T * UNIT)
        self._names = [feature.name for feature in features.all]
        self._usual = np.array([[float(feature.usual)] for feature in features.all])
        self._is_secret = np.array([feature.is_secret for feature in features.all])
        self._shares = _shares(features)
        self._signs = np.where(np.arange(units) < units // 2, 1.0, -1.0)
        self.weights = np.zeros((len(features.all), units + len(self._shares)))
        spread = np.random.RandomState(seed).randint(-1000, 1001, (len(features.all), units // 2))
        # The two halves start alike, and so cancel each other.
        self.weights[:, :units] = np.tile(spread, 2) * (FIRST_SPREAD / 1000)

    def export(self) -> dict[str, list[int]]:
        """As a `Network` takes them."""
        return dict(zip(self._names, self._whole_weights().astype(int).tolist(), strict=True))

    def worths(self, lessons: Lessons) -> Floats:
        weights, chunks = self._whole_weights(), range(0, len(lessons.stages), _CHUNK)
        sums = (
            self._output(lessons.amounts[n : n + _CHUNK] @ weights, lessons.stages[n : n + _CHUNK])
            for n in chunks
        )
        worths: Floats = lessons.points + np.concatenate(list(sums))
        return worths

    def fit(self, lessons: Lessons, steps: int, seed: int, *, firm: bool = False) -> None:
        """Adam, with a rate that falls to nothing, towards targets that are set at the start."""
        course, random = self._course, np.random.RandomState(seed)
        future_points = lessons.targets(self.worths(lessons)) - lessons.points
        pull = np.full(self.weights.shape[1], course.schedule.decay / len(lessons.seats))
        pull[: self.units] *= FIRM if firm else LOOSE
        mean, square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        unbias = 1.0
        for step in range(steps):
            positions = random.randint(len(lessons.seats), size=BATCH)
            rows = lessons.rows_of(positions)
            amounts = lessons.amounts[rows].astype(np.float64)
            amounts[
                np.ix_(random.randint(course.blind_lessons, size=len(rows)) == 0, self._is_secret)
            ] = 0
            seats = lessons.seats[positions] if course.is_relative else None
            slope = self._slope(amounts, lessons.stages[rows], future_points[rows], seats)
            slope += pull * self.weights
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - STEADINESS) * (slope * slope - square)
            unbias *= STEADINESS
            rate = RATE * min((step + 1) / 20, 1 - step / steps)
            self.weights -= rate * mean / (np.sqrt(square / (1 - unbias)) + 1e-3)
        if not course.is_relative:
            errors = np.rint((self.worths(lessons) - lessons.points - future_points) * UNIT)
            self._guess[0] -= np.rint(self._means(errors, lessons.stages))

    def _means(self, errors: Floats, stages: Indices) -> Floats:
        """By stage."""
        count = self._shares.shape[1]
        means: Floats = np.bincount(stages, errors, count) / np.bincount(stages, None, count).clip(
            1
        )
        return means

    def _slope(
        self, amounts: Floats, stages: Indices, future_points: Floats, seats: Indices | None
    ) -> Floats:
        """Of the squared error, less the mean of each position with `seats`, or else each stage."""
        sums = amounts @ self._whole_weights()
        errors = np.rint((self._output(sums, stages) - future_points) * ERROR_UNIT)
        if seats is None:
            errors = np.rint(errors - self._means(errors, stages)[stages])
        else:
            errors = np.rint(centred(errors, seats))
        errors = errors.clip(-LARGEST_ERROR * ERROR_UNIT, LARGEST_ERROR * ERROR_UNIT)
        parts = np.hstack([(sums[:, : self.units] > 0) * self._signs, self._shares.T[stages]])
        slope: Floats = amounts.T @ (parts * errors[:, None])
        slope /= self._usual * (ERROR_UNIT * BATCH)
        return slope

    def _whole_weights(self) -> Floats:
        whole = np.rint(self.weights * (UNIT / self._usual))
        linear = self._guess + whole[:, self.units :] @ self._shares
        return np.hstack([whole[:, : self.units], linear])

    def _output(self, sums: Floats, stages: Indices) -> Floats:
        hidden = np.maximum(sums[:, : self.units], 0) @ self._signs
        output: Floats = (hidden + sums[np.arange(len(sums)), self.units + stages]) / UNIT
        return output


def _shares(features: Features) -> Floats:
    """A row for each share, with its weight in each stage."""
    period, part = np.divmod(np.arange(features.stages), features.parts)
    future_points = features.periods - 1 - period
    by_part = [2 * (part == one) for one in range(features.parts)]
    at_the_end = [3 * (part == one) * (future_points == 0) for one in range(features.parts)]
    by_period = [period == one for one in range(features.periods)]
    return np.vstack(
        [3 * (future_points > 0), future_points, *by_part, *at_the_end, *by_period]
    ).astype(float)
