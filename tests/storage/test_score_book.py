"""Results are counted once, and outlast whatever happens to their file."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgames import Match, new_game
from boardgames.storage.files import MOST_VALUES
from boardgames.storage.folders import results_file
from boardgames.storage.results import ScoreBook
from boardgames.storage.save_index import Summary
from tests.endings import ending

WON, LOST = ending("a", {"Ann": 50, "easy": 40}), ending("a", {"Ann": 30, "easy": 40})
OTHER = ending("b", {"Ann": 20, "hard": 60})


@pytest.fixture
def told():
    return []


@pytest.fixture
def enter(told):
    """Each time with a book of its own, as another window or a later run has."""
    return lambda *games: ScoreBook(told.append).enter(games)


def stored():
    return json.loads(results_file().read_bytes())


def store(document):
    results_file().write_text(json.dumps(document), encoding="utf-8")


def test_the_same_ending_is_entered_once_with_its_first_date(enter):
    first = enter((WON, 100))
    assert enter((WON, 200), (WON, 300)) == first == enter()
    assert not first["utopia-a"].is_marked


@pytest.mark.parametrize("sightings", [[(LOST, 100), (WON, 200)], [(WON, 200), (LOST, 100)]])
def test_of_two_endings_the_later_stands_as_a_known_deal(enter, sightings):
    for sighting in sightings * 2:
        [result] = enter(sighting).values()
    assert (result.seats[0].won, result.ended.timestamp(), result.known_deal) == (True, 200, True)


def test_a_hint_in_one_copy_marks_the_game(enter):
    enter((ending("a", {"Ann": 50, "easy": 40}, hinted=True), 100))
    assert enter((WON, 200))["utopia-a"].hinted


def test_lessons_running_games_and_games_without_people_do_not_count(enter):
    lesson = ending("c", {"Ann": 9, "easy": 1}, lesson="utopia", left_lesson=True)
    games = lesson, WON._replace(winners=None), ending("d", {"easy": 1, "hard": 2})
    assert enter(*((game, 100) for game in games)) == {}
    assert not results_file().exists()


def test_a_game_without_an_identity_is_known_by_its_set_up():
    match, other = (Match(new_game("utopia", seed=seed)) for seed in (1, 2))
    key = Summary.of(match).key
    match.play(match.state.legal_moves()[0])
    assert Summary.of(match).key == key != Summary.of(other).key


@pytest.mark.parametrize("claimed", [-1e18, 1e18])
def test_a_save_may_claim_any_time(enter, told, claimed):
    assert enter((WON, claimed)) == enter() != {}
    assert told == []


def test_what_is_struck_out_stays_so_although_its_save_is_seen_again(enter, told):
    enter((LOST, 100))
    ScoreBook(told.append).strike("utopia-a", struck=True)
    assert enter((LOST, 100), (WON, 200))["utopia-a"].struck
    assert not ScoreBook(told.append).strike("utopia-a", struck=False)["utopia-a"].struck


def test_windows_that_write_at_once_keep_each_others_results(enter, told, monkeypatch):
    monkeypatch.setattr("boardgames.storage.files._PATIENCE", 60)
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(enter, ((WON._replace(identity=str(n)), 100) for n in range(12))))
    assert (len(enter()), told) == (12, [])


def test_a_full_disk_costs_nothing_that_was_there(enter, told, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    enter((WON, 100))
    before = results_file().read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert len(enter((OTHER, 200))) == 2
    assert results_file().read_bytes() == before
    assert "No space left" in told[0]


def test_a_file_that_is_cut_short_is_set_aside(enter, told):
    enter((WON, 100))
    results_file().write_bytes(torn := results_file().read_bytes()[:60])
    assert list(enter((OTHER, 200))) == ["utopia-b"]
    assert results_file().with_name("results.json.damaged").read_bytes() == torn
    [news] = told
    assert "results.json.damaged" in news


@pytest.mark.parametrize("damage", [{"seats": []}, {"ended": "soon"}, {"game": None}])
def test_a_damaged_entry_costs_only_itself(enter, told, damage):
    enter((WON, 100), (OTHER, 200))
    store(stored() | {"utopia-a": stored()["utopia-a"] | damage})
    assert list(enter()) == list(enter()) == ["utopia-b"]
    assert len(told) == 1


def test_a_newer_format_is_never_written_to(enter, told):
    enter((WON, 100))
    store(newer := {"format": 2, "games": [1, 2]})
    assert list(enter((OTHER, 200))) == ["utopia-b"]
    ScoreBook(told.append).strike("games", struck=True)
    assert stored() == newer
    assert "has format 2, and this version of the app reads up to format 1" in told[0]


def test_games_levels_and_fields_of_a_later_version_are_kept(enter, told):
    enter((WON, 100))
    later = stored() | {"chess-1": {"game": "chess", "result": "1-0"}}
    later["utopia-a"]["minutes"] = 35
    later["utopia-a"]["seats"][1] |= {"player": "master", "colour": "green", "rating": 7}
    store(later)
    assert list(ScoreBook(told.append).strike("utopia-a", struck=True)) == ["utopia-a"]
    later["utopia-a"]["struck"] = True
    assert (stored(), told) == (later, [])


def test_the_book_may_hold_more_values_than_a_save(enter, told):
    enter((WON, 100))
    store(stored() | {"chess-1": {"game": "chess", "moves": [0] * MOST_VALUES}})
    assert (list(enter()), told) == (["utopia-a"], [])
