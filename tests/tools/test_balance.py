from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from boardgames import load
from boardgames.bots.bot import Bot
from tools import balance
from tools.balance import DESIGNS, FACTIONS, FinalEmpire, Result, Share

SEATINGS = tuple(permutations(FACTIONS, 2))


def result(scores, held=DESIGNS, built=DESIGNS):
    winners = frozenset(name for name, score in scores.items() if score == max(scores.values()))
    empires = FinalEmpire(2, 9, 10, 12, True), FinalEmpire(5, 8, 6, 7, False)
    return Result(scores, winners, frozenset(held), frozenset(built), empires=empires)


def random_games(count):
    return [replace(fixture, level="random") for fixture in balance.schedule(count, seed=1)]


def test_every_seating_is_played_equally_often_with_fresh_seeds():
    fixtures = balance.schedule(13, seed=5)
    assert Counter(fixture.factions for fixture in fixtures) == dict.fromkeys(SEATINGS, 2)
    assert [fixture.seed for fixture in fixtures] == list(range(5, 29))


@pytest.mark.parametrize(
    ("share", "interval"),
    [(Share(50, 100), (0.4038, 0.5962)), (Share(0, 10), (0, 0.2775)), (Share(0, 0), (0, 1))],
)
def test_wilson_intervals(share, interval):
    assert share.interval() == pytest.approx(interval, abs=1e-4)


def test_a_shared_win_counts_half_and_games_of_others_not_at_all():
    results = [
        result({"romans": 60, "japanese": 50}),
        result({"egyptians": 55, "romans": 55}),
        result({"egyptians": 70, "japanese": 40}),
    ]
    assert balance.win_share(results, "romans") == Share(1.5, 2)


def test_a_design_counts_only_in_games_that_held_it():
    scores = {"romans": 60, "japanese": 50}
    results = [
        result(scores, held=["old-wood"], built=["old-wood"]),
        result(scores, held=["old-wood"], built=[]),
        result(scores, held=[], built=[]),
    ]
    shares = balance.build_shares(results)
    assert (shares["old-wood"], shares["toll-gate"]) == (Share(1, 2), Share(0, 0))


def test_an_even_set_meets_every_target():
    report = balance.report([result({first: 60, second: 50}) for first, second in SEATINGS])
    assert report.count("| yes |") == 4
    assert "| Romans | 6 | 50.0% | 18.8% to 81.2% | 55.0 |" in report
    assert "| 3.5 | 8.5 | 8.0 | 9.5 | 50% |" in report


def test_a_lopsided_set_misses_every_target():
    built = set(DESIGNS) - {"old-wood"}
    report = balance.report(
        [result({f: 40 + (f == "romans") for f in pair}, built=built) for pair in SEATINGS]
    )
    assert report.count("| **no** |") == 4
    assert "0.0% or more (Old Wood)" in report
    assert "| Japanese | Romans | 2 | 0.0% | 0.0% to 65.8% |" in report


def test_a_game_records_the_designs_of_the_decks_in_play():
    fixture = random_games(1)[0]
    played = balance.play(fixture)

    assert tuple(played.scores) == fixture.factions
    assert set() < played.built < played.held
    assert {DESIGNS[name].deck for name in played.held} == {"common", *fixture.factions}


def test_a_saved_game_gives_the_same_result(tmp_path):
    played = balance.play(random_games(1)[0], tmp_path)
    assert balance.result_of(load(tmp_path / "settlers-1.boardgame")) == played


def test_jobs_do_not_change_the_results():
    fixtures = random_games(1)[:3]
    assert list(balance.play_all(fixtures, jobs=2)) == list(balance.play_all(fixtures, jobs=1))


def test_the_command_reports_every_faction_and_design(monkeypatch, capsys):
    fixtures = random_games(12)
    monkeypatch.setattr(balance, "schedule", lambda *_set_up: fixtures)
    balance.main(["--games", "12"])

    report = capsys.readouterr().out
    assert all(f"| {faction.title()} | 6 |" in report for faction in FACTIONS)
    assert all(f"| {design.name['en']} |" in report for design in DESIGNS.values())


def test_with_a_pack_the_command_lists_only_its_designs(monkeypatch, capsys):
    monkeypatch.setattr(balance, "Bot", lambda level: Bot("random"))
    balance.main(["--games", "12", "--pack", "deep-roots"])

    listed = capsys.readouterr().out.partition("### New designs")[2]
    assert "| Romans | Pole Scaffold | 3 |" in listed
    assert "Old Wood" not in listed


def test_four_players_take_every_seating_and_have_their_own_target(monkeypatch, capsys):
    fixtures = balance.schedule(1, seed=1, players=4, rules="full")
    assert {fixture.factions for fixture in fixtures} == set(permutations(FACTIONS))
    assert {fixture.rules for fixture in fixtures} == {"full"}

    def first_seat_wins(fixture, save_dir):
        return result({faction: 60 - seat for seat, faction in enumerate(fixture.factions)})

    monkeypatch.setattr(balance, "play", first_seat_wins)
    balance.main(["--games", "1", "--players", "4"])
    report = capsys.readouterr().out
    assert "| Each faction wins 18% to 32% of its games | 25.0% to 25.0% | yes |" in report
    assert "Pairings" not in report


def test_the_command_refuses_no_games(capsys):
    with pytest.raises(SystemExit):
        balance.main(["--games", "0"])
    assert "must be from 1" in capsys.readouterr().err
