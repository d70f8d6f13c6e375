"""The summaries that spare the shelf from reading saves."""

import json

import pytest

import boardgames
from boardgames.storage.folders import cache_folder, games_folder
from boardgames.storage.save_index import Summary, read, remember, saved_games, sum_up_newest


@pytest.fixture
def match():
    return boardgames.Match(boardgames.new_game("utopia", seed=1))


@pytest.fixture
def file(match):
    games_folder().mkdir(parents=True)
    boardgames.save(match, path := games_folder() / "one.boardgame")
    remember(map(read, saved_games()))
    return path


def test_a_summary_holds_until_its_file_changes(match, file):
    assert [game.summary for game in saved_games()] == [Summary.of(match)]
    match.free_undo = True
    boardgames.save(match, file)
    assert [game.is_read for game in saved_games()] == [False]
    sum_up_newest()
    assert [game.summary for game in saved_games()] == [Summary.of(match)]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"game": []},
        {"rules": "house"},
        {"round": None},
        {"seats": []},
        {"seats": [["mauve", "human", ""]] * 2},
        {"seats": [["red", "human", ""], ["blue", "expert", ""]]},
        {"seats": [["red", "human", "A" * 41], ["blue", "easy", ""]]},
        {"scores": [1]},
        {"scores": [1, 1e999]},
        {"winners": [2]},
        {"position": "../elsewhere"},
        {"marks": [False]},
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
