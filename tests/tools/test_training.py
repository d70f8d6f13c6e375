import json
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest

from boardgames.core.neural_network import Network
from tools.training import __main__ as training
from tools.training.dataset import Dataset
from tools.training.fitting import Learner
from tools.training.loop import FIRST_SEED, play_batch
from tools.training.self_play import Record, SelfPlay
from tools.training.settlers import SettlersSpec
from tools.training.utopia import UtopiaSpec
from tools.training.utopia_master import UtopiaMasterSpec

FIRST_GAMES = {
    "utopia": "016d1f05e199",
    "utopia-master": "741d0235bc7a",
    "settlers": "f5aaac8902aa",
}
"""If one changes, the tool makes other weights than before: train again, or undo the change.

The shipped weights of Imperial Settlers are older than its present cards and its quicker games.
"""


class BriefSpec(UtopiaSpec):
    schedule = replace(UtopiaSpec.schedule, generations=2, games=2, steps=10, play_off=2)

    def new_game(self, seed):
        """Return a game that has only a round or two left."""
        state = super().new_game(0)
        state.table.scores[:], state.rng.state = [46, 46], seed
        return state


class BriefMasterSpec(UtopiaMasterSpec):
    schedule = replace(UtopiaMasterSpec.schedule, generations=2, games=1, steps=4, taught=1)

    def new_game(self, seed):
        return BriefSpec().new_game(seed)


@pytest.fixture(scope="module", params=[UtopiaSpec, SettlersSpec])
def first_game(request):
    spec = request.param()
    network = Network(spec.features, Learner(spec, 0, seed=0).export())
    return spec, SelfPlay(spec, spec.player(network)).play(FIRST_SEED + 1)


def record(points, outcome, *, trace=1.0, luck=None, before_random=None):
    """Return a recorded game of one seat with no features."""
    shape = len(points), 1
    return Record(
        amounts=np.zeros((*shape, 1), np.uint16),
        stages=np.zeros(shape, int),
        points=np.reshape(points, shape) * 1.0,
        traces=np.full(shape, trace),
        luck=np.reshape(luck or [0.0] * len(points), shape),
        before_random=np.array(before_random or [False] * len(points)),
        outcome=[outcome],
    )


def digest_of(game):
    return sha256(game.amounts.tobytes() + repr(game.outcome).encode()).hexdigest()[:12]


def test_training_begins_as_it_did_for_the_shipped_weights(first_game):
    spec, game = first_game
    assert digest_of(game) == FIRST_GAMES[spec.game]


@pytest.mark.parametrize("units", [0, 4])
def test_fitting_lowers_the_error_and_the_game_reads_what_was_fitted(first_game, units):
    spec, game = first_game
    dataset, learner = Dataset([game] * 100), Learner(spec, units, seed=0)

    def error():
        worths = learner.worths(dataset)
        errors = (worths - dataset.targets(worths)).reshape(-1, len(game.outcome))
        return np.std(errors - spec.is_relative * errors.mean(axis=1, keepdims=True))

    before = error()
    learner.fit(dataset, steps=40, seed=0)
    assert error() < before

    network, worths = Network(spec.features, learner.export()), learner.worths(dataset)
    for row in range(0, game.stages.size, 7):
        total = sum(map(int.__mul__, dataset.amounts[row].tolist(), network.rows))
        future_points = network.future_points(total, int(dataset.stages[row]))
        assert dataset.points[row] + future_points == worths[row]


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({}, [9, 9, 9]),
        ({"trace": 0.0}, [2, 4, 9]),
        ({"trace": 0.5}, [4.25, 6.5, 9]),
        ({"luck": [0, 0, 3]}, [6, 6, 9]),
        ({"before_random": [False, True, False]}, [2, 2, 9]),
    ],
)
def test_a_position_learns_from_those_after_it_in_its_own_game(options, targets):
    dataset = Dataset([record([1, 2, 4], 9, **options), record([0], 50)])
    assert dataset.targets(dataset.points).tolist() == [*targets, 50]


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(training.SPECS, "utopia", BriefSpec)
    monkeypatch.setattr("tools.training.play_off.new_game", lambda *_: BriefSpec().new_game(1))

    def run(out):
        training.main(["utopia", "--folder", str(tmp_path), "--out", str(tmp_path / out)])
        return json.loads((tmp_path / out).read_text())

    whole = run("whole.json")
    (tmp_path / "utopia-0" / "generation-001").unlink()
    assert run("resumed.json") == whole
    assert whole["weights"] != Learner(BriefSpec(), 0, seed=0).export()
    assert "model is in" in capsys.readouterr().out


def test_masters_training_begins_as_it_did_for_the_shipped_weights():
    (game,) = play_batch((UtopiaMasterSpec(), None, range(FIRST_SEED + 1, FIRST_SEED + 2)))
    assert digest_of(game) == FIRST_GAMES["utopia-master"]


def test_masters_model_begins_as_the_other_one():
    spec, state = UtopiaMasterSpec(), UtopiaSpec().new_game(0)
    network = Network(spec.features, Learner(spec, spec.schedule.units, seed=0).export())
    taught, teacher = spec.player(network), spec.teacher()
    for _move in range(8):
        state.apply(state.legal_moves()[0])
        assert taught.evaluator(state).value(state) == teacher.evaluator(state).value(state)


def test_masters_model_learns_from_its_teacher_and_then_from_itself(tmp_path, monkeypatch):
    monkeypatch.setitem(training.SPECS, "utopia-master", BriefMasterSpec)
    training.main(["utopia-master", "--folder", str(tmp_path), "--out", str(tmp_path / "out.json")])
    spec = BriefMasterSpec()
    learned = Network.load(spec.features, tmp_path / "out.json").weights
    first = Learner(spec, spec.schedule.units, seed=0).export()
    assert learned.keys() == first.keys()
    assert learned != first
