"""Generations of self-play and fitting. Each is kept on disk, so a run can be taken up again."""

import pickle
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from boardgames.core.network import Network
from tools.jobs import Mapper
from tools.training.course import Course
from tools.training.fitting import Learner
from tools.training.lessons import Lessons
from tools.training.practice import Practice, Record

FIRST_SEED = 10**9
"""Far from the seeds that anyone measures with."""
_GAMES_AT_A_TIME = 30
_PASSES = 2
"""In each generation the targets are set anew so often, from the model as it then is."""

Weights = dict[str, list[int]]
Batch = tuple[Course, Weights, range]


@dataclass
class Generation:
    games: dict[str, list[Record]]
    """By the model that played them."""
    learners: dict[str, Learner]
    """After learning from them."""


class School:
    """A linear model and a network learn side by side, each from the games of both."""

    def __init__(self, course: Course, seed: int, folder: Path) -> None:
        self._course, self._seed, self._folder = course, seed, folder
        self._schedule = schedule = course.schedule
        self.learners = {
            "linear": Learner(course, 0, seed),
            "network": Learner(course, schedule.units, seed),
        }
        self._remembered: list[Generation] = []
        self._learned: list[dict[str, Weights]] = []
        """By generation and model."""

    def run(self, mapper: Mapper) -> Iterator[int]:
        """Yields the number of each generation once it is done."""
        for number in range(self._schedule.generations):
            path = self._folder / f"generation-{number:03}"
            if path.exists():
                self._remember(pickle.loads(zlib.decompress(path.read_bytes())), number)
            else:
                generation = self._practise(number, mapper)
                self._remember(generation, number)
                self._learn(generation, number)
                draft = path.with_suffix(".part")
                draft.write_bytes(zlib.compress(pickle.dumps(generation), 1))
                draft.replace(path)
            self._learned.append({name: x.export() for name, x in self.learners.items()})
            yield number

    def weights(self, name: str) -> Weights:
        """The mean of the last generations, which swing about."""
        last = [learned[name] for learned in self._learned[-self._schedule.averaged :]]
        return {
            feature: [round(fmean(lane)) for lane in zip(*[w[feature] for w in last], strict=True)]
            for feature in last[0]
        }

    def _practise(self, number: int, mapper: Mapper) -> Generation:
        each = self._schedule.games // len(self.learners)
        first = FIRST_SEED * (self._seed + 1) + number * self._schedule.games
        batches: list[tuple[str, Batch]] = []
        for turn, (name, learner) in enumerate(self.learners.items()):
            weights, seeds = learner.export(), range(first, first + each * 2)
            own = seeds[turn * each : (turn + 1) * each]
            batches += [(name, (self._course, weights, some)) for some in in_batches(own)]
        games: dict[str, list[Record]] = {name: [] for name in self.learners}
        played = mapper(_play, [batch for _name, batch in batches])
        for (name, _batch), records in zip(batches, played, strict=True):
            games[name] += records
        return Generation(games, {})

    def _remember(self, generation: Generation, number: int) -> None:
        """The first, poor generations are forgotten sooner."""
        kept = min(self._schedule.memory, 1 + (2 * number + 1) // 3)
        self._remembered = [*self._remembered, generation][-kept:]
        self.learners |= generation.learners

    def _learn(self, generation: Generation, number: int) -> None:
        lessons = Lessons([r for g in self._remembered for rs in g.games.values() for r in rs])
        firm = number >= self._schedule.generations - self._schedule.firm
        for learner in self.learners.values():
            for turn in range(_PASSES):
                seed = (self._seed * 1000 + number) * _PASSES + turn
                learner.fit(lessons, self._schedule.steps // _PASSES, seed, firm=firm)
        generation.learners = self.learners


def in_batches(games: range) -> list[range]:
    return [games[n : n + _GAMES_AT_A_TIME] for n in range(0, len(games), _GAMES_AT_A_TIME)]


def _play(batch: Batch) -> list[Record]:
    course, weights, seeds = batch
    network = Network(course.features, weights, {})
    practice = Practice(course, course.pupil(network))
    return [practice.play(seed) for seed in seeds]
