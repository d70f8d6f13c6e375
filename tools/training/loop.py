"""Generations of self-play and fitting. Each is kept on disk, so a run can be taken up again."""

import pickle
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from boardgames.core.neural_network import Network
from boardgames.core.processes import collector_paused
from tools.jobs import Mapper
from tools.training.dataset import Dataset
from tools.training.fitting import Learner
from tools.training.self_play import Record, SelfPlay
from tools.training.spec import TrainingSpec

FIRST_SEED = 10**9
"""Training seeds start far above those that anyone measures with."""
_GAMES_AT_A_TIME = 30
_PASSES = 2
"""How often in each generation the targets are set anew from the current model."""

Weights = dict[str, list[int]]
Batch = tuple[TrainingSpec, Weights | None, range]
"""The seeds of some games, with the weights that play them. Without any, the teacher plays."""


@dataclass
class Generation:
    games: dict[str, list[Record]]
    """The games, by the model that played them."""
    learners: dict[str, Learner]
    """The models after they have learned from those games."""


class TrainingLoop:
    """A network learns from its games. Before a play-off, a linear model plays and learns too."""

    def __init__(self, spec: TrainingSpec, seed: int, folder: Path) -> None:
        self._spec, self._seed, self._folder = spec, seed, folder
        self._schedule = schedule = spec.schedule
        self.learners = {"linear": Learner(spec, 0, seed)} if schedule.play_off else {}
        self.learners["network"] = Learner(spec, schedule.units, seed)
        self._recent: list[Generation] = []
        self._learned: list[dict[str, Weights]] = []
        """The exported weights, by generation and model."""

    def run(self, mapper: Mapper) -> Iterator[int]:
        """Train, and yield the number of each generation once it is done."""
        for number in range(self._schedule.generations):
            path = self._folder / f"generation-{number:03}"
            if path.exists():
                self._keep(pickle.loads(zlib.decompress(path.read_bytes())), number)
            else:
                generation = self._play_generation(number, mapper)
                self._keep(generation, number)
                self._learn(generation, number)
                draft = path.with_suffix(".part")
                draft.write_bytes(zlib.compress(pickle.dumps(generation), 1))
                draft.replace(path)
            self._learned.append({name: x.export() for name, x in self.learners.items()})
            yield number

    def weights(self, name: str) -> Weights:
        """Return the mean weights of the last generations, which evens out their noise."""
        last = [learned[name] for learned in self._learned[-self._schedule.averaged :]]
        return {
            feature: [round(fmean(lane)) for lane in zip(*[w[feature] for w in last], strict=True)]
            for feature in last[0]
        }

    def _play_generation(self, number: int, mapper: Mapper) -> Generation:
        each = self._schedule.games // len(self.learners)
        first = FIRST_SEED * (self._seed + 1) + number * self._schedule.games
        batches: list[tuple[str, Batch]] = []
        for turn, (name, learner) in enumerate(self.learners.items()):
            weights = None if number < self._schedule.taught else learner.export()
            own = range(first + turn * each, first + (turn + 1) * each)
            batches += [(name, (self._spec, weights, some)) for some in in_batches(own)]
        games: dict[str, list[Record]] = {name: [] for name in self.learners}
        played = mapper(play_batch, [batch for _name, batch in batches])
        for (name, _batch), records in zip(batches, played, strict=True):
            games[name] += records
        return Generation(games, {})

    def _keep(self, generation: Generation, number: int) -> None:
        """Add a generation to the recent ones. If untaught, the first are poor and go sooner."""
        good = number + 1 if self._schedule.taught else 1 + (2 * number + 1) // 3
        kept = min(self._schedule.memory, good)
        self._recent = [*self._recent, generation][-kept:]
        self.learners |= generation.learners

    def _learn(self, generation: Generation, number: int) -> None:
        dataset = Dataset([r for g in self._recent for rs in g.games.values() for r in rs])
        strong_decay = number >= self._schedule.generations - self._schedule.strong_decay
        for learner in self.learners.values():
            for turn in range(_PASSES):
                seed = (self._seed * 1000 + number) * _PASSES + turn
                learner.fit(
                    dataset, self._schedule.steps // _PASSES, seed, strong_decay=strong_decay
                )
        generation.learners = self.learners


def in_batches(games: range) -> list[range]:
    return [games[n : n + _GAMES_AT_A_TIME] for n in range(0, len(games), _GAMES_AT_A_TIME)]


@collector_paused()
def play_batch(batch: Batch) -> list[Record]:
    spec, weights, seeds = batch
    player = spec.teacher() if weights is None else spec.player(Network(spec.features, weights))
    self_play = SelfPlay(spec, player)
    return [self_play.play(seed) for seed in seeds]
