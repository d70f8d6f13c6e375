"""Gradient descent on a model's weights.

Every long sum here is one of whole numbers, which floating point adds exactly in any order. So
the result does not depend on the processor or on the library that multiplies the matrices.
"""

import numpy as np

from boardgames.core.neural_network import UNIT
from tools.training.dataset import Dataset, Floats, Indices, centred
from tools.training.spec import TrainingSpec

BATCH = 256
"""The number of positions in a batch."""
ERROR_UNIT = 256
LARGEST_ERROR = 25
"""An error counts as at most this many points, so that a freak game does little harm."""
MOMENTUM, SQUARE_DECAY = 0.9, 0.99
WEAK_DECAY, STRONG_DECAY = 0.3, 6.0
"""The hidden units' pull towards 0, relative to that of the linear weights."""
FIRST_SPREAD = 0.2
"""The spread of the hidden units' weights before training."""
_CHUNK = 2**9


class Learner:
    """A network's weights, or with no `units` a linear model's.

    A stage's linear weights are the first guess plus shares that it has with other stages. So each
    stage learns from the positions of the others.
    """

    def __init__(self, spec: TrainingSpec, units: int, seed: int) -> None:
        self._spec, self.units, features = spec, units, spec.features
        guess = np.array([spec.first_guess(stage) for stage in range(features.stages)])
        self._guess = np.rint(guess.T * UNIT)
        self._names = [feature.name for feature in features.all]
        self._usual = np.array([[float(feature.usual)] for feature in features.all])
        self._is_secret = np.array([feature.is_secret for feature in features.all])
        self._shares = np.array([spec.shares(stage) for stage in range(features.stages)], float).T
        self._signs = np.where(np.arange(units) < units // 2, 1.0, -1.0)
        self.weights = np.zeros((len(features.all), units + len(self._shares)))
        spread = np.random.RandomState(seed).randint(-1000, 1001, (len(features.all), units // 2))
        # The two halves start alike, and so cancel each other.
        self.weights[:, :units] = np.tile(spread, 2) * (FIRST_SPREAD / 1000)
        self._first_units = np.zeros((len(features.all), units))
        inherited = np.array(spec.first_units())
        each_half = np.arange(inherited.shape[1] // 2)
        lanes = np.concatenate([each_half, units // 2 + each_half])
        self._first_units[:, lanes], self.weights[:, lanes] = inherited, 0

    def export(self) -> dict[str, list[int]]:
        """Return the weights as a `Network` takes them."""
        rows = np.hstack(self._whole_weights()).astype(int).tolist()
        return dict(zip(self._names, rows, strict=True))

    def worths(self, dataset: Dataset) -> Floats:
        weights, chunks = self._whole_weights(), range(0, len(dataset.stages), _CHUNK)
        sums = (
            self._output(
                weights,
                dataset.amounts[n : n + _CHUNK].astype(np.float64),
                dataset.stages[n : n + _CHUNK],
            )[0]
            for n in chunks
        )
        worths: Floats = dataset.points + np.concatenate(list(sums))
        return worths

    def fit(self, dataset: Dataset, steps: int, seed: int, *, strong_decay: bool = False) -> None:
        """Run Adam, with a rate that falls to 0, towards targets that are set at the start."""
        spec, random = self._spec, np.random.RandomState(seed)
        future_points = dataset.targets(self.worths(dataset)) - dataset.points
        pull = np.full(self.weights.shape[1], spec.schedule.decay / len(dataset.seats))
        pull[: self.units] *= STRONG_DECAY if strong_decay else WEAK_DECAY
        mean, square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        unbias = 1.0
        for step in range(steps):
            positions = random.randint(len(dataset.seats), size=BATCH)
            rows = dataset.rows_of(positions)
            amounts = dataset.amounts[rows].astype(np.float64)
            amounts[
                np.ix_(random.randint(spec.hide_hand_every, size=len(rows)) == 0, self._is_secret)
            ] = 0
            seats = dataset.seats[positions] if spec.is_relative else None
            slope = self._slope(amounts, dataset.stages[rows], future_points[rows], seats)
            slope += pull * self.weights
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SQUARE_DECAY) * (slope * slope - square)
            unbias *= SQUARE_DECAY
            rate = spec.schedule.rate * min((step + 1) / 20, 1 - step / steps)
            self.weights -= rate * mean / (np.sqrt(square / (1 - unbias)) + 1e-3)
        if not spec.is_relative:
            errors = np.rint((self.worths(dataset) - dataset.points - future_points) * UNIT)
            self._guess[0] -= np.rint(self._means(errors, dataset.stages))

    def _means(self, errors: Floats, stages: Indices) -> Floats:
        """Return the mean error of each stage."""
        count = self._shares.shape[1]
        means: Floats = np.bincount(stages, errors, count) / np.bincount(stages, None, count).clip(
            1
        )
        return means

    def _slope(
        self, amounts: Floats, stages: Indices, future_points: Floats, seats: Indices | None
    ) -> Floats:
        """Return the gradient of the squared error, centred by position (with `seats`) or stage."""
        output, sums = self._output(self._whole_weights(), amounts, stages)
        errors = np.rint((output - future_points) * ERROR_UNIT)
        if seats is None:
            errors = np.rint(errors - self._means(errors, stages)[stages])
        else:
            errors = np.rint(centred(errors, seats))
        errors = errors.clip(-LARGEST_ERROR * ERROR_UNIT, LARGEST_ERROR * ERROR_UNIT)
        parts = np.hstack([(sums > 0) * self._signs, self._shares.T[stages]])
        slope: Floats = amounts.T @ (parts * errors[:, None])
        slope /= self._usual * (ERROR_UNIT * BATCH)
        return slope

    def _whole_weights(self) -> tuple[Floats, Floats]:
        """Return the weights of the hidden units, and those of the stages."""
        whole = np.rint(self.weights * (UNIT / self._usual))
        linear = self._guess + np.rint(whole[:, self.units :] @ self._shares)
        return self._first_units + whole[:, : self.units], np.asfortranarray(linear)

    def _output(
        self, weights: tuple[Floats, Floats], amounts: Floats, stages: Indices
    ) -> tuple[Floats, Floats]:
        """Return each row's future points, and the sums of its hidden units."""
        hidden, linear = weights
        sums = amounts @ hidden
        output = np.maximum(sums, 0) @ self._signs + np.einsum(
            "ij,ij->i", amounts, linear.T[stages]
        )
        return output / UNIT, sums
