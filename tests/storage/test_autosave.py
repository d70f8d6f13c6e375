"""The background writer, and the list of games in the data folder."""

import os
import threading
from contextlib import closing

import pytest

from boardgames import load, save
from boardgames.storage import autosave
from boardgames.storage.autosave import Autosaver, is_autosave, new_autosave_path
from boardgames.storage.shelf import saved_games


@pytest.fixture
def failures():
    return []


@pytest.fixture
def autosaver(failures):
    with closing(Autosaver(failures.append)) as autosaver:
        yield autosaver


@pytest.fixture
def path():
    return new_autosave_path("utopia")


def test_each_game_gets_a_file_of_its_own_in_the_data_folder(path, home, file):
    assert path.parent == home / "games"
    assert path != new_autosave_path("utopia")
    assert is_autosave(path)
    assert not is_autosave(file)


@pytest.mark.parametrize("finish", [Autosaver.flush, Autosaver.close])
def test_flushing_or_closing_waits_for_the_write(autosaver, match, path, failures, finish):
    autosaver.save(match, path)
    finish(autosaver)
    assert load(path).history == match.history
    assert not failures


def test_a_slow_disk_gets_only_the_newest_state_as_it_was_handed_in(
    autosaver, match, path, monkeypatch
):
    writing, disk_ready, writes = threading.Event(), threading.Event(), []
    write = autosave.write_atomically

    def write_slowly(path, data):
        writing.set()
        disk_ready.wait(timeout=30)
        writes.append(path)
        write(path, data)

    monkeypatch.setattr(autosave, "write_atomically", write_slowly)
    autosaver.save(match, path)
    assert writing.wait(timeout=30)
    for _ in range(5):
        match.undo()
        autosaver.save(match, path)
    handed_in = match.moves
    match.undo()
    disk_ready.set()
    autosaver.flush()
    assert len(writes) == 2
    assert load(path).moves == handed_in


def test_a_failure_is_reported_and_the_next_save_tries_again(
    autosaver, match, path, home, failures
):
    home.write_text("a file where the folder should be")
    autosaver.save(match, path)
    autosaver.flush()
    (failure,) = failures
    assert failure.startswith("Cannot make the folder")
    home.unlink()
    autosaver.save(match, path)
    autosaver.flush()
    assert load(path).state == match.state


def test_a_file_that_cannot_be_read_is_never_overwritten(autosaver, match, file, failures):
    file.write_text('{"format": 99}')
    for _ in range(2):
        autosaver.save(match, file)
        autosaver.flush()
    assert file.read_text() == '{"format": 99}'
    assert all("left alone" in failure for failure in failures)
    assert failures


def test_a_file_whose_history_is_lost_is_first_copied(autosaver, match, file, edit, folder):
    content = edit(lambda document: document["moves"].pop())
    for _ in range(2):
        autosaver.save(match, file)
        autosaver.flush()
    assert [copy.read_bytes() for copy in folder.glob("*.original*")] == [content]
    assert load(file).moves == match.moves


def test_there_are_no_games_before_the_data_folder_exists():
    assert saved_games() == []


def test_games_are_listed_newest_first_with_the_unreadable_ones_marked(match, home):
    games = home / "games"
    games.mkdir(parents=True)
    save(match, games / "old.boardgame")
    (games / "new.boardgame").write_text("{")
    (games / "old.boardgame.original").write_text("not for the shelf")
    os.utime(games / "old.boardgame", (1_000_000, 1_000_000))
    new, old = saved_games()
    assert (new.path.stem, new.match) == ("new", None)
    assert (old.path.stem, old.match.state) == ("old", match.state)


def test_two_writers_that_resume_one_game_keep_both_versions(autosaver, match, path, failures):
    autosaver.save(match, path)
    autosaver.flush()
    with closing(Autosaver(failures.append)) as second:
        second.resume(path)
        match.undo()
        autosaver.save(match, path)
        autosaver.flush()
        longer = len(match.moves)
        for _ in range(2):
            match.undo()
            second.save(match, path)
            second.flush()
    assert sorted(len(load(game.path).moves) for game in saved_games()) == [longer - 2, longer]
    assert not failures


def test_a_file_that_is_damaged_between_two_moves_is_left_alone(autosaver, match, path):
    for _ in range(2):
        autosaver.save(match, path)
        autosaver.flush()
        path.write_text('{"format": 2}')
    assert [game.match.state for game in saved_games() if game.match] == [match.state]


def test_an_unexpected_error_is_reported_too(autosaver, match, path, failures, monkeypatch):
    monkeypatch.setattr(autosave.save_format, "to_bytes", lambda _document: 1 / 0)
    autosaver.save(match, path)
    autosaver.flush()
    assert failures == ["division by zero"]


def test_a_file_that_the_player_named_is_no_autosave_even_in_that_folder(path):
    assert not is_autosave(path.with_name("mine.boardgame"))
