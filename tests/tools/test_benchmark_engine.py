"""The rules' speed is measured correctly. Catanatron and the clock are replaced by fakes."""

from itertools import count

import pytest

from tools.benchmark import engine
from tools.benchmark.engine import OurEngine


@pytest.mark.parametrize("game", engine.DECISION_TARGETS)
def test_mid_game_is_half_way_through_a_whole_game(game):
    ours = OurEngine(game, "full")
    whole = ours.set_up(3)
    length = ours.play(whole, 10**6)
    assert whole.is_over
    assert whole.players == 4

    half = engine.mid_game(ours, 3)
    assert ours.play(half, 10**6) == length - length // 2
    assert half == whole


def test_each_sample_of_decisions_is_another_game():
    sample = engine.decisions(OurEngine("utopia", "quick"))
    assert len({sample()[0] for _ in range(3)}) > 1


def test_a_rate_adds_up_samples_until_the_time_is_spent():
    samples = iter([(10, 0.5), (50, 1.5), (1000, 1.0)])
    assert engine.per_second(samples.__next__, seconds=1) == 30


def test_the_slower_rules_are_reported():
    speeds = {
        "baseline": 100,
        OurEngine("utopia", "full"): 300,
        OurEngine("settlers", "quick"): 150,
    }
    found = engine.compare(lambda side: lambda: (speeds.get(side, 500), 1), "baseline", 3, 1)
    assert [(game, ratio, details.split(", ")[1]) for game, ratio, details in found] == [
        ("utopia", 3, "full rules"),
        ("settlers", 1.5, "quick rules"),
    ]


def test_copying_no_faster_than_the_baseline_misses_the_target(monkeypatch):
    monkeypatch.setattr(engine.time, "process_time", count().__next__)
    monkeypatch.setattr(engine, "MID_GAME_POSITIONS", 1)
    *_decisions, utopia, settlers = engine.measurements(
        OurEngine("utopia", "quick"), rounds=1, seconds=1
    )
    for measurement in (utopia, settlers):
        assert (measurement.result[:5], measurement.target, measurement.holds) == (
            "1.00×",
            "at least 4×",
            False,
        )


def test_without_catanatron_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(engine, "CATANATRON_VERSION", "0.0")
    (measurement,) = engine.measure(brief=True)
    assert "catanatron==0.0" in measurement.result
    assert measurement.holds is False
