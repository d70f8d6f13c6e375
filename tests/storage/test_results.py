"""Results are counted once, and outlast whatever happens to their file."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgames import Match, load, new_game, save
from boardgames.storage.folders import results_file
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import Summary
from boardgames.storage.saves import MOST_VALUES
from tests.endings import ending

WON, LOST = ending("a", {"Ann": 50, "easy": 40}), ending("a", {"Ann": 30, "easy": 40})
OTHER = ending("b", {"Ann": 20, "hard": 60})


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def record(warnings):
    """A function that records games, each time with a new store, as another window would."""
    return lambda *games: ResultStore(warnings.append).record(games)


def stored():
    return json.loads(results_file().read_bytes())


def store(document):
    results_file().write_text(json.dumps(document), encoding="utf-8")


def test_the_same_ending_is_recorded_once_with_its_first_date(record):
    first = record((WON, 100))
    assert record((WON, 200), (WON, 300)) == first == record()
    assert not first["utopia-a"].is_marked


@pytest.mark.parametrize("copies", [[(LOST, 100), (WON, 200)], [(WON, 200), (LOST, 100)]])
def test_of_two_endings_the_later_stands_as_a_known_deal(record, copies):
    for copy in copies * 2:
        [result] = record(copy).values()
    assert (result.seats[0].won, result.ended.timestamp(), result.known_deal) == (True, 200, True)


def test_a_hint_in_one_copy_marks_the_game(record):
    record((ending("a", {"Ann": 50, "easy": 40}, hinted=True), 100))
    assert record((WON, 200))["utopia-a"].hinted


def test_lessons_running_games_and_games_without_people_do_not_count(record):
    lesson = ending("c", {"Ann": 9, "easy": 1}, lesson="utopia", left_lesson=True)
    games = lesson, WON.model_copy(update={"winners": None}), ending("d", {"easy": 1, "hard": 2})
    assert record(*((game, 100) for game in games)) == {}
    assert not results_file().exists()


def test_a_game_without_an_identity_is_known_by_its_set_up():
    match, other = (Match(new_game("utopia", seed=seed)) for seed in (1, 2))
    key = Summary.of(match).key
    match.play(match.state.legal_moves()[0])
    assert Summary.of(match).key == key != Summary.of(other).key


@pytest.mark.parametrize("claimed", [-1e18, 1e18])
def test_a_save_may_claim_any_time(record, warnings, claimed):
    assert record((WON, claimed)) == record() != {}
    assert warnings == []


def test_what_is_struck_out_stays_so_although_its_save_is_seen_again(record, warnings):
    record((LOST, 100))
    ResultStore(warnings.append).strike("utopia-a", struck=True)
    assert record((LOST, 100), (WON, 200))["utopia-a"].struck
    assert not ResultStore(warnings.append).strike("utopia-a", struck=False)["utopia-a"].struck


def test_windows_that_write_at_once_keep_each_others_results(record, warnings, monkeypatch):
    monkeypatch.setattr("boardgames.storage.files._LOCK_TIMEOUT", 60)
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(record, ((ending(str(n), {"Ann": 1}), 100) for n in range(12))))
    assert (len(record()), warnings) == (12, [])


def test_a_full_disk_costs_nothing_that_was_there(record, warnings, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    record((WON, 100))
    before = results_file().read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert len(record((OTHER, 200))) == 2
    assert results_file().read_bytes() == before
    assert "No space left" in warnings[0]


@pytest.mark.parametrize(
    "content", [b'{"format": 1, "utopia-a": {"ga', b"[]", b"\0\0", b'{"format": "1"}']
)
def test_a_file_that_cannot_be_read_stays_as_it_is(record, warnings, home, content):
    home.mkdir()
    results_file().write_bytes(content)
    assert list(record((OTHER, 200))) == list(record()) == ["utopia-b"]
    assert results_file().read_bytes() == content
    assert f"Cannot read {results_file()}" in warnings[0]
    assert not ResultStore(pytest.fail).has_recorded(OTHER)


def test_after_a_stray_comma_is_mended_all_counts_again(record, warnings, home, cases):
    home.mkdir()
    results_file().write_bytes(content := (cases / "results-stray-comma.json").read_bytes())
    record((WON, 100))
    record((OTHER, 200))
    ResultStore(warnings.append).strike("utopia-b", struck=True)
    assert results_file().read_bytes() == content
    assert all("(line 4, column" in warning for warning in warnings)

    results_file().write_bytes(content.replace(b"},\n}", b"}\n}"))
    results = ResultStore(pytest.fail).record([])
    assert [result.struck for result in results.values()] == [False, True, False, True]
    assert stored().keys() == {"format", *results}
    assert list(home.glob("results*")) == [results_file()]
    assert ResultStore(pytest.fail).has_recorded(WON)


def test_a_file_of_no_bytes_holds_no_results_to_lose(record, warnings, home):
    home.mkdir()
    results_file().touch()
    record((WON, 100))
    assert (list(stored()), warnings) == (["format", "utopia-a"], [])


@pytest.mark.parametrize("damage", [{"seats": []}, {"ended": "soon"}, {"game": None}])
def test_a_damaged_entry_costs_only_itself_and_stays_to_be_mended(record, warnings, damage):
    record((WON, 100))
    store(stored() | {"utopia-a": (damaged := stored()["utopia-a"] | damage)})
    assert list(record((OTHER, 200))) == ["utopia-b"]
    assert stored()["utopia-a"] == damaged
    [warning] = warnings
    assert f"'utopia-a' ({next(iter(damage))}: " in warning


def test_a_newer_format_is_never_written_to(record, warnings):
    record((WON, 100))
    store(newer := {"format": 2, "games": [1, 2]})
    assert list(record((OTHER, 200))) == ["utopia-b"]
    ResultStore(warnings.append).strike("games", struck=True)
    assert stored() == newer
    assert "has format 2, and this version of the app reads up to format 1" in warnings[0]


def test_games_levels_and_fields_of_a_later_version_are_kept(record, warnings):
    record((WON, 100))
    later = stored() | {"chess-1": {"game": "chess", "result": "1-0"}}
    later["utopia-a"]["minutes"] = 35
    later["utopia-a"]["seats"][1] |= {"player": "master", "colour": "green", "rating": 7}
    store(later)
    assert list(ResultStore(warnings.append).strike("utopia-a", struck=True)) == ["utopia-a"]
    later["utopia-a"]["struck"] = True
    assert (stored(), warnings) == (later, [])


def test_the_results_may_hold_more_values_than_a_save(record, warnings):
    record((WON, 100))
    store(stored() | {"chess-1": {"game": "chess", "moves": [0] * MOST_VALUES}})
    assert (list(record()), warnings) == (["utopia-a"], [])


@pytest.mark.parametrize(
    ("factions", "pack", "changed"),
    [
        (["romans"], "easy-romans.toml", ("romans",)),
        (["f0", "japanese"], "endless-choices.toml", ("f0",)),
        (["egyptians"], "easy-romans.toml", ()),
    ],
)
def test_the_decks_in_play_that_a_pack_has_changed_are_known(
    cases, folder, factions, pack, changed
):
    state = new_game("settlers", len(factions), factions=factions, packs=[cases / pack])
    save(Match(state), file := folder / "evening.boardgame")
    assert Summary.of(load(file)).changed_decks == changed


def test_the_standard_cards_of_this_version_and_of_earlier_ones_count_as_standard(cases):
    files = (cases.parents[1] / "saves").glob("settlers-*.boardgame")
    with_other_cards = "settlers-format-3", "settlers-format-3-conditions"
    earlier = [load(file) for file in files if file.stem not in with_other_cards]
    for match in (Match(new_game("settlers", players=4)), *earlier):
        digests = match.state.table.set_up.card_set.deck_digests
        assert Summary.of(match).changed_decks == (), f"Add to STANDARD_DECKS: {digests}"


def test_variants_are_known():
    match = Match(new_game("settlers", variants=["peaceful"]))
    assert Summary.of(match).variants == ("peaceful",)


@pytest.mark.parametrize("change", [{"changed_decks": ("romans",)}, {"variants": ("peaceful",)}])
def test_packs_and_variants_are_recorded_also_for_an_old_result_whose_save_is_there(record, change):
    assert record((WON, 100))["utopia-a"].is_standard
    record((WON.model_copy(update=change), 100))
    assert not record()["utopia-a"].is_standard
    assert stored()["format"] == 1


def test_an_old_result_gains_its_places_from_its_save_and_no_mark(record):
    record((WON.model_copy(update={"places": ()}), 100))
    assert "place" not in stored()["utopia-a"]["seats"][0]
    [result] = record((WON, 200)).values()
    assert ([seat.place for seat in result.seats], result.is_marked) == ([1, 2], False)
    assert (stored()["format"], stored()["utopia-a"]["seats"][1]["place"]) == (1, 2)


def test_an_old_result_has_the_places_that_its_scores_prove(record):
    old = ending("a", {"Ann": 50, "Bob": 50, "Cy": 40, "Di": 40, "Ed": 9}, winners=(1,))
    [result] = record((old.model_copy(update={"places": ()}), 100)).values()
    assert list(map(result.place_of, result.seats)) == [2, 1, None, None, 5]


def test_in_utopia_the_standing_breaks_every_tie_and_resigning_comes_last():
    match = Match(new_game("utopia", players=3, seed=1))
    first, second, third = match.state.table.standing
    assert [match.places[seat] for seat in (first, second, third)] == [1, 2, 3]
    match.resigned = first
    assert [Summary.of(match).places[seat] for seat in (first, second, third)] == [3, 1, 2]
