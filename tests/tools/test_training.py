import json
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest

from boardgames.core.network import ChanceInputs, Network
from tools.training import __main__ as training
from tools.training.exam import Result
from tools.training.fitting import Learner
from tools.training.lessons import Lessons
from tools.training.odds import fit_odds
from tools.training.practice import Practice, Record
from tools.training.school import FIRST_SEED
from tools.training.settlers import SettlersCourse
from tools.training.utopia import UtopiaCourse

FIRST_GAMES = {"utopia": "016d1f05e199", "settlers": "6c8e1066c13e"}
"""If one changes, the tool no longer makes the shipped weights: train again, or undo the change."""


class BriefCourse(UtopiaCourse):
    schedule = replace(UtopiaCourse.schedule, generations=2, games=2, steps=10, play_off=2, exam=2)

    def new_game(self, seed):
        """Its last round or two."""
        state = super().new_game(0)
        state.table.scores[:], state.rng.state = [46, 46], seed
        return state


@pytest.fixture(scope="module", params=[UtopiaCourse, SettlersCourse])
def first_game(request):
    course = request.param()
    network = Network(course.features, Learner(course, 0, seed=0).export(), {})
    return course, Practice(course, course.pupil(network)).play(FIRST_SEED + 1)


def record(points, outcome, *, trace=1.0, luck=None, before_whim=None):
    """Of one seat with no features."""
    shape = len(points), 1
    return Record(
        amounts=np.zeros((*shape, 1), np.uint16),
        stages=np.zeros(shape, int),
        points=np.reshape(points, shape) * 1.0,
        traces=np.full(shape, trace),
        luck=np.reshape(luck or [0.0] * len(points), shape),
        before_whim=np.array(before_whim or [False] * len(points)),
        outcome=[outcome],
    )


def test_training_begins_as_it_did_for_the_shipped_weights(first_game):
    course, game = first_game
    digest = sha256(game.amounts.tobytes() + repr(game.outcome).encode()).hexdigest()[:12]
    assert digest == FIRST_GAMES[course.game]


@pytest.mark.parametrize("units", [0, 4])
def test_fitting_lowers_the_error_and_the_game_reads_what_was_fitted(first_game, units):
    course, game = first_game
    lessons, learner = Lessons([game] * 100), Learner(course, units, seed=0)

    def error():
        worths = learner.worths(lessons)
        errors = (worths - lessons.targets(worths)).reshape(-1, len(game.outcome))
        return np.std(errors - course.is_relative * errors.mean(axis=1, keepdims=True))

    before = error()
    learner.fit(lessons, steps=40, seed=0)
    assert error() < before

    network, worths = Network(course.features, learner.export(), {}), learner.worths(lessons)
    for row in range(0, game.stages.size, 7):
        total = sum(map(int.__mul__, lessons.amounts[row].tolist(), network.rows))
        future_points = network.future_points(total, int(lessons.stages[row]))
        assert lessons.points[row] + future_points == worths[row]


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({}, [9, 9, 9]),
        ({"trace": 0.0}, [2, 4, 9]),
        ({"trace": 0.5}, [4.25, 6.5, 9]),
        ({"luck": [0, 0, 3]}, [6, 6, 9]),
        ({"before_whim": [False, True, False]}, [2, 2, 9]),
    ],
)
def test_a_position_learns_from_those_after_it_in_its_own_game(options, targets):
    lessons = Lessons([record([1, 2, 4], 9, **options), record([0], 50)])
    assert lessons.targets(lessons.points).tolist() == [*targets, 50]


@pytest.mark.parametrize("by_seat", [[[1.0]], [[1.5], [0.5]]], ids=["solo", "two players"])
def test_odds_are_fitted_to_who_won(by_seat):
    loser = [1] if len(by_seat) > 1 else []
    signs = [ChanceInputs("late", by_seat)]
    games = [Result(signs, [0] if n % 4 else loser) for n in range(800)]
    assert fit_odds(games)["late"] == pytest.approx([np.log(3)], abs=0.01)


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(training.COURSES, "utopia", BriefCourse)
    monkeypatch.setattr("tools.training.play_off.new_game", lambda *_: BriefCourse().new_game(1))

    def run(out):
        training.main(["utopia", "--folder", str(tmp_path), "--out", str(tmp_path / out)])
        return json.loads((tmp_path / out).read_text())

    whole = run("whole.json")
    (tmp_path / "utopia-0" / "generation-001").unlink()
    assert run("resumed.json") == whole
    assert whole["weights"] != Learner(BriefCourse(), 0, seed=0).export()
    assert whole["odds"]
    assert "model is in" in capsys.readouterr().out
