"""The background writer, and the list of games in the data folder."""

import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from boardgames import load, save
from boardgames.storage import autosave, files
from boardgames.storage import autosave as claims
from boardgames.storage.autosave import Autosaver, is_autosave, new_autosave_path
from boardgames.storage.folders import games_folder
from boardgames.storage.save_index import Summary, read, saved_games
from boardgames.storage.saves import Encoder, open_save

PATIENCE = 60  # seconds; only so that a fault fails a test instead of hanging it


@pytest.fixture
def sit(monkeypatch):
    """Take up a match or a file, as a window does."""
    monkeypatch.setattr(autosave, "PATIENCE", PATIENCE)

    def sit(game):
        source = game if isinstance(game, Path) else None
        match = open_save(source).match if source else game
        return match, sittings.enter_context(closing(Autosaver(match, source, lambda: None)))

    with ExitStack() as sittings:
        yield sit


@pytest.fixture
def path(match):
    """An autosave of `match`, from an earlier sitting."""
    games_folder().mkdir(parents=True)
    save(match, path := new_autosave_path("utopia"))
    return path


@pytest.fixture
def disk(monkeypatch):
    """Each write waits for a `release`."""
    turns = threading.Semaphore(0)

    def write_slowly(*arguments, **options):
        assert turns.acquire(timeout=PATIENCE)
        files.write_atomically(*arguments, **options)

    monkeypatch.setattr(claims, "write_atomically", write_slowly)
    return turns


def take_back(match, autosaver, moves=1):
    for _ in range(moves):
        match.undo()
        autosaver.save()
    autosaver.flush()


def lengths():
    """Of the games in the data folder."""
    return sorted(len(load(path).moves) for path in games_folder().glob("*.boardgame"))


def test_each_game_gets_a_file_of_its_own_in_the_data_folder(path, home, file):
    assert path.parent == home / "games"
    assert path != new_autosave_path("utopia")
    assert is_autosave(path)
    assert not is_autosave(file)


@pytest.mark.parametrize("finish", [Autosaver.flush, Autosaver.close])
def test_flushing_or_closing_waits_for_the_write(sit, match, finish):
    _, autosaver = sit(match)
    autosaver.save()
    finish(autosaver)
    assert (lengths(), autosaver.trouble) == ([40], None)


def test_moves_that_replace_undone_ones_are_written(sit, path):
    match, autosaver = sit(path)
    take_back(match, autosaver)
    for _ in range(9):
        match.undo()
    for _ in range(12):
        match.play(match.state.legal_moves()[-1])
    take_back(match, autosaver)
    assert load(path).history == match.history


def test_a_slow_disk_is_never_two_moves_behind(sit, path, disk):
    match, autosaver = sit(path)
    match.undo()
    autosaver.save()
    assert autosaver.is_writing
    threading.Timer(0.05, disk.release).start()
    match.undo()
    autosaver.save()
    assert lengths() == [39]
    match.undo()  # as if in mid-move
    disk.release()
    autosaver.flush()
    assert lengths() == [38]


def test_a_stuck_disk_is_trouble_and_then_gets_the_newest_state(sit, path, disk, monkeypatch):
    monkeypatch.setattr(autosave, "PATIENCE", 0.01)
    match, autosaver = sit(path)
    take_back(match, autosaver, moves=5)
    assert (autosaver.trouble, lengths()) == ("The disk does not answer.", [40])
    disk.release(2)
    autosaver._job.result(PATIENCE)
    assert (autosaver.trouble, lengths()) == (None, [35])


def test_a_stuck_disk_does_not_keep_the_process_alive():
    program = """
import threading
from boardgames import Match, new_game
from boardgames.storage import autosave
autosave.PATIENCE = 0.05
autosave.make_folder = lambda _folder: threading.Event().wait()
autosaver = autosave.Autosaver(Match(new_game("utopia")), None, lambda: None)
autosaver.save()
autosaver.close()
print(autosaver.trouble)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=PATIENCE)
    assert said == "The disk does not answer.\n"


def test_a_failure_is_trouble_until_a_retry_succeeds(sit, match, home):
    home.write_text("a file where the folder should be")
    take_back(match, autosaver := sit(match)[1])
    assert autosaver.trouble.startswith("Cannot make the folder")
    home.unlink()
    autosaver.retry()
    autosaver.flush()
    assert (autosaver.trouble, lengths()) == (None, [39])


def test_an_unexpected_error_is_trouble_too(sit, match, monkeypatch):
    monkeypatch.setattr(Encoder, "encode", lambda *_: 1 / 0)
    take_back(match, autosaver := sit(match)[1])
    assert autosaver.trouble == "division by zero"


def test_two_windows_that_resume_one_game_keep_both_versions(sit, path):
    first, second = sit(path), sit(path)
    take_back(*first)
    take_back(*second, moves=3)
    take_back(*first)
    assert lengths() == [37, 38]


def test_so_do_two_that_write_in_the_same_instant(sit, path, monkeypatch):
    def rename_with_the_other(temporary, target):
        with suppress(threading.BrokenBarrierError):
            both_have_checked.wait(timeout=0.3)
        temporary.replace(target)

    both_have_checked = threading.Barrier(2)
    monkeypatch.setattr(files, "_rename", rename_with_the_other)
    first, second = sit(path), sit(path)
    second[0].undo()
    with ThreadPoolExecutor() as windows:
        list(windows.map(lambda window: take_back(*window), (first, second)))
    assert lengths() == [38, 39]


def test_a_change_between_opening_and_taking_up_is_noticed(match, path):
    opened = load(path)
    match.undo()
    save(match, path)
    with closing(Autosaver(opened, path, lambda: None)) as autosaver:
        take_back(opened, autosaver, moves=2)
    assert lengths() == [38, 39]


def test_a_file_that_is_damaged_between_two_moves_is_left_alone(sit, path):
    match, autosaver = sit(path)
    take_back(match, autosaver)
    path.write_text('{"format": 99}')
    take_back(match, autosaver)
    assert path.read_text() == '{"format": 99}'
    assert load(autosaver.rescue()).moves == match.moves


def test_sittings_with_a_named_file_share_one_autosave(sit, file):
    for left in (39, 38, 37):
        match, autosaver = sit(file)
        take_back(match, autosaver)
        save(match, file)
        assert lengths() == [left]


def test_a_named_file_and_its_autosave_of_format_1_stay_one_game(sit):
    games_folder().mkdir(parents=True)
    old = Path(__file__).parents[1] / "saves" / "utopia-mid-wonder.boardgame"
    shutil.copy(old, new_autosave_path("utopia"))
    take_back(*sit(old))
    assert lengths() == [61]


def test_but_moves_that_the_named_file_lacks_are_never_replaced(sit, file):
    take_back(*sit(file))
    take_back(*sit(file), moves=2)
    assert lengths() == [38, 39]


def test_a_rescue_gives_the_last_whole_move(sit, file):
    match, autosaver = sit(file)
    assert autosaver.rescue() == file
    take_back(match, autosaver)
    whole = match.state.copy()
    next(match.state.unfold(match.state.legal_moves()[0]))
    assert load(autosaver.rescue()).state == whole != match.state


def test_a_rescue_finds_another_folder_if_need_be(sit, match, home, folder, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    home.write_text("a file where the folder should be")
    refuge = sit(match)[1].rescue()
    assert (refuge.parent, load(refuge).history) == (folder, match.history)


def test_there_are_no_games_before_the_data_folder_exists():
    assert saved_games() == []


def test_games_are_listed_newest_first_with_the_unreadable_ones_marked(match, home):
    games = home / "games"
    games.mkdir(parents=True)
    save(match, games / "old.boardgame")
    (games / "new.boardgame").write_text("{")
    (games / "old.boardgame.original").write_text("not for the shelf")
    os.utime(games / "old.boardgame", (1_000_000, 1_000_000))
    new, old = map(read, saved_games())
    assert (new.path.stem, new.summary) == ("new", None)
    assert (old.path.stem, old.summary) == ("old", Summary.of(match))


def test_a_file_that_the_player_named_is_no_autosave_even_in_that_folder(path):
    assert not is_autosave(path.with_name("mine.boardgame"))
