"""Listing, summarising, removing and restoring saved games."""

import json
import os
import time
from datetime import UTC, datetime, timedelta

import pytest

import boardgames
from boardgames import Match, new_game, save
from boardgames.core.errors import FileError
from boardgames.storage.autosave import new_autosave_path, remove_earlier_trials
from boardgames.storage.folders import cache_folder, games_folder, removed_folder
from boardgames.storage.removal import remove, restore
from boardgames.storage.save_index import (
    Summary,
    cache_summaries,
    removed_games,
    saved_games,
    with_summary,
)

RED = {"colour": "red", "player": "human", "name": ""}


@pytest.fixture
def match():
    return boardgames.Match(boardgames.new_game("utopia", seed=1))


@pytest.fixture
def file(match):
    games_folder().mkdir(parents=True)
    boardgames.save(match, path := games_folder() / "one.boardgame")
    cache_summaries(map(with_summary, saved_games()))
    return path


def test_a_summary_holds_until_its_file_changes(match, file):
    assert [game.summary for game in saved_games()] == [Summary.of(match)]
    match.free_undo = True
    boardgames.save(match, file)
    assert [game.is_read for game in saved_games()] == [False]
    cache_summaries(map(with_summary, saved_games()))
    assert [game.summary for game in saved_games()] == [Summary.of(match)]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"game": []},
        {"rules": "house"},
        {"round": None},
        {"seats": []},
        {"seats": [RED, RED | {"colour": "mauve"}]},
        {"seats": [RED, RED | {"player": "expert"}]},
        {"seats": [RED, RED | {"name": "A" * 41}]},
        {"scores": [1]},
        {"scores": [1, 1e999]},
        {"winners": [2]},
        {"position": "../elsewhere"},
        {"marks": [[]]},
        {"factions": ["romans"]},
        {"later": 1},
    ],
)
def test_a_summary_that_cannot_be_shown_is_read_again(file, change):
    cache = cache_folder() / "shelf.json"
    [(stamp, summary)] = json.loads(cache.read_bytes()).items()
    cache.write_text(json.dumps({stamp: summary | change}))
    assert [game.is_read for game in saved_games()] == [False]


@pytest.mark.parametrize("content", ["", "{", "[]"])
def test_a_damaged_cache_counts_as_empty(file, content):
    (cache_folder() / "shelf.json").write_text(content)
    assert [game.is_read for game in saved_games()] == [False]


def test_there_are_no_games_before_the_data_folder_exists():
    assert saved_games() == removed_games() == []


def test_games_are_listed_newest_first_with_the_unreadable_ones_marked(match, file):
    file.with_name("new.boardgame").write_text("{")
    file.with_name("one.boardgame.original").write_text("not for the shelf")
    os.utime(file, (1_000_000, 1_000_000))
    new, old = map(with_summary, saved_games())
    assert (new.path.stem, new.summary) == ("new", None)
    assert (old.path.stem, old.summary) == ("one", Summary.of(match))


def test_a_save_dated_in_the_future_comes_last(match, file):
    os.utime(file, (time.time() + 86_400,) * 2)
    boardgames.save(match, today := file.with_name("today.boardgame"))
    assert [game.path for game in saved_games()] == [today, file]


def test_a_removed_game_comes_back_with_its_bytes_and_its_date(file):
    os.utime(file, (1_000_000, 1_000_000))
    content = file.read_bytes()
    remove(file)
    assert saved_games() == []
    [removed] = removed_games()
    assert restore(removed.path) == file
    assert (file.read_bytes(), file.stat().st_mtime, removed_games()) == (content, 1_000_000, [])


def test_games_of_one_name_are_all_kept_and_all_restored(file):
    for content in ("first", "second"):
        file.write_text(content)
        remove(file)
    restored = [restore(game.path) for game in removed_games()]
    assert [path.read_text() for path in restored] == ["second", "first"]


@pytest.mark.parametrize(("days", "left"), [(30, 2), (32, 1), (-400, 2)])
def test_a_removed_game_is_kept_for_thirty_days_from_its_removal(match, file, days, left):
    os.utime(file, (1_000_000, 1_000_000))
    remove(file)
    [folder] = removed_folder().iterdir()
    then = datetime.now(UTC) - timedelta(days=days)
    folder.rename(folder.with_name(f"{then:%Y-%m-%d-%H%M%S-%f}"))
    boardgames.save(match, file)
    remove(file)
    assert len(removed_games()) == left


def test_a_game_that_cannot_be_moved_stays(file):
    removed_folder().write_text("a file where the folder should be")
    with pytest.raises(FileError, match="Cannot make the folder"):
        remove(file)
    assert file.exists()


def test_a_new_trial_removes_the_last_one_and_purges_nothing():
    (old := removed_folder() / "2020-01-01-000000-000000").mkdir(parents=True)
    games_folder().mkdir()
    save(Match(new_game("utopia", 2, 1), trial=True), last := new_autosave_path("utopia"))
    remove_earlier_trials(Match(new_game("utopia", 2, 2), trial=True))
    assert (last.exists(), len(removed_games()), old.exists()) == (False, 1, True)
