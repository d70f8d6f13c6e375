import json
import math
import random

import pytest

from boardgames import Match, new_game
from boardgames.core.chances import ChanceInputs, chances
from boardgames.core.rng import Rng
from boardgames.settlers.ai.chances import FITS
from tools import balance
from tools.calibration import __main__ as calibration
from tools.calibration import games
from tools.calibration.fitting import Case, fit
from tools.calibration.measuring import Forecast, report


def test_forecasts_are_judged_by_tenths_that_enough_games_reach_and_at_the_first_move():
    honest = [Forecast(n, 1, False, True, 0.25, n % 4 == 0) for n in range(100)]
    boastful = [Forecast(n, 1, False, False, 1.0, n % 2) for n in range(100)]
    rare = [Forecast(7, 1, False, False, 0.55, 0)] * 200
    heading, _gap, _header, _rule, *rows = report(honest + boastful + rare).splitlines()
    assert heading == "### Solo, open table"
    assert rows == [
        "| 20% to 30% | 100 | 25.0% | 25.0% | yes |",
        "| 50% to 60% | 1 | 55.0% | 0.0% | too few games |",
        "| 90% to 100% | 100 | 100.0% | 50.0% | **no** |",
        "| First move of 1 | 100 | 25.0% | 25.0% | yes |",
    ]


@pytest.mark.parametrize("players", [1, 2])
def test_fitting_finds_what_an_estimate_is_worth_and_how_far_to_trust_it(players):
    rng, cases = random.Random(1), []
    for seed in range(2000):
        estimate, doubt = rng.uniform(-10, 10), seed % 2
        share = rng.random()
        result = estimate / 2 + math.exp(doubt) * math.log(share / (1 - share))
        inputs = ChanceInputs("group", "stage", [[estimate], [0]][:players], [1, doubt])
        cases.append(Case(seed, inputs, [result, 0][:players], [result > 0, result < 0][:players]))
    fits = fit(cases)
    assert fits["group"]["estimates"] == {"stage": [pytest.approx(0.5, abs=0.05)]}
    assert fits["group"]["doubts"] == pytest.approx([0, 1], abs=0.15)
    ahead = ChanceInputs("group", "stage", [[2], [0]][:players], [1, 0])
    assert chances(fits, ahead)[0] == pytest.approx(0.731, abs=0.03)


@pytest.fixture
def played(monkeypatch):
    """Games are made of random moves, and their seeds are listed here."""
    seeds = []

    def play(fixture):
        seeds.append(fixture.seed)
        match, rng = (
            Match(new_game(fixture.game, fixture.players, fixture.seed)),
            Rng.seeded(fixture.seed),
        )
        while not match.is_over:
            match.play(rng.choice(match.state.legal_moves()))
        return match

    monkeypatch.setattr(games, "play", play)
    return seeds


def test_games_are_played_once_and_a_fit_keeps_what_it_has_no_games_for(played, tmp_path, capsys):
    def run(action, count):
        options = ["--games", f"1={count}", "--every", "2", "--folder", str(tmp_path)]
        calibration.main([action, "settlers", *options, "--out", str(tmp_path / "new.json")])

    run("fit", 1)
    run("fit", 2)
    run("measure", 1)
    assert played == [810_000, 810_001, 910_000]
    assert "| First move of 1 | 1 |" in capsys.readouterr().out
    new, old = (json.loads(p.read_text()) for p in (tmp_path / "new.json", FITS))
    assert {group for group in old if new[group] != old[group]} == {
        "solo, open table",
        "solo, all hands",
    }


def test_saved_games_of_the_balance_tool_are_measured_too(played, tmp_path, capsys):
    (saves := tmp_path / "balance").mkdir()
    balance.play(balance.Fixture(1, ("romans", "japanese"), "random"), saves)
    options = ["--games", "2=1", "--every", "99", "--folder", str(tmp_path), "--saves", str(saves)]
    calibration.main(["measure", "settlers", *options])
    assert "| First move of 2 | 2 |" in capsys.readouterr().out


@pytest.mark.parametrize(("action", "message"), [("fit", "measuring"), ("measure", "no games")])
def test_saves_are_refused_for_fitting_or_if_there_are_none(action, message, tmp_path, capsys):
    with pytest.raises(SystemExit):
        calibration.main([action, "settlers", "--saves", str(tmp_path)])
    assert message in capsys.readouterr().err


def test_a_fit_that_would_lack_a_round_is_not_written(played, tmp_path, capsys):
    options = ["--games", "1=1", "--every", "999", "--folder", str(tmp_path)]
    with pytest.raises(SystemExit):
        calibration.main(["fit", "settlers", *options, "--out", str(tmp_path / "new.json")])
    assert "play more games" in capsys.readouterr().err
    assert not (tmp_path / "new.json").exists()


def test_other_moves_lead_to_another_folder(monkeypatch):
    def fingerprint(choice):
        match = Match(new_game("utopia", seed=1))
        match.play(match.state.legal_moves()[choice])
        monkeypatch.setattr(games, "play", lambda _fixture: match)
        return games.fingerprint("utopia")

    assert fingerprint(0) == fingerprint(0) != fingerprint(1)


@pytest.mark.parametrize(
    ("wanted", "message"),
    [("1=5", "not for 1 players"), ("200", "PLAYERS=GAMES"), ("2=10001", "up to 10000")],
)
def test_impossible_games_are_refused(wanted, message, capsys):
    with pytest.raises(SystemExit):
        calibration.main(["measure", "utopia", "--games", wanted])
    assert message in capsys.readouterr().err
