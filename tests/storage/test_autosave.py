"""Autosaving in the background, also on a failing disk and beside another window."""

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
from boardgames.storage.autosave import Autosave, is_autosave, new_autosave_path
from boardgames.storage.folders import games_folder, locks_folder
from boardgames.storage.saves import open_save

TIMEOUT = 60  # With this many seconds, a fault fails a test instead of hanging it.


@pytest.fixture
def open_game(monkeypatch):
    """A function that starts to autosave a match or a file, as a window does."""
    monkeypatch.setattr(autosave, "WRITE_TIMEOUT", TIMEOUT)

    def open_game(game):
        source = game if isinstance(game, Path) else None
        match = open_save(source).match if source else game
        return match, windows.enter_context(closing(Autosave(match, source)))

    with ExitStack() as windows:
        yield open_game


@pytest.fixture
def path(match):
    """An autosave of `match`, from an earlier run."""
    games_folder().mkdir(parents=True)
    save(match, path := new_autosave_path("utopia"))
    return path


@pytest.fixture
def disk(monkeypatch):
    """A semaphore that each write waits for."""
    turns = threading.Semaphore(0)

    def write_slowly(*arguments, **options):
        assert turns.acquire(timeout=TIMEOUT)
        files.write_atomically(*arguments, **options)

    monkeypatch.setattr(claims, "write_atomically", write_slowly)
    return turns


def take_back(match, saver, moves=1):
    for _ in range(moves):
        match.undo()
        saver.save()
    saver.flush()


def lengths():
    """Return the number of moves of each game in the games folder."""
    return sorted(len(load(path).moves) for path in games_folder().glob("*.boardgame"))


def test_each_game_gets_a_file_of_its_own_in_the_data_folder(path, home, file):
    assert path.parent == home / "games"
    assert path != new_autosave_path("utopia")
    assert is_autosave(path)
    assert not is_autosave(file)


@pytest.mark.parametrize("finish", [Autosave.flush, Autosave.close])
def test_flushing_or_closing_waits_for_the_write(open_game, match, finish):
    _, saver = open_game(match)
    saver.save()
    finish(saver)
    assert (lengths(), saver.error) == ([40], None)


def test_moves_that_replace_undone_ones_are_written(open_game, path):
    match, saver = open_game(path)
    take_back(match, saver)
    for _ in range(9):
        match.undo()
    for _ in range(12):
        match.play(match.state.legal_moves()[-1])
    take_back(match, saver)
    assert load(path).history == match.history


def test_a_slow_disk_is_never_two_moves_behind(open_game, path, disk):
    match, saver = open_game(path)
    match.undo()
    saver.save()
    assert saver.is_writing
    threading.Timer(0.05, disk.release).start()
    match.undo()
    saver.save()
    assert lengths() == [39]
    match.undo()  # The match changes while it is being written.
    disk.release()
    saver.flush()
    assert lengths() == [38]


def test_a_stuck_disk_is_an_error_and_then_gets_the_newest_state(
    open_game, path, disk, monkeypatch
):
    monkeypatch.setattr(autosave, "WRITE_TIMEOUT", 0.01)
    match, saver = open_game(path)
    take_back(match, saver, moves=5)
    assert (saver.error, lengths()) == ("The disk is not responding.", [40])
    disk.release(2)
    saver._write.result(TIMEOUT)
    assert (saver.error, lengths()) == (None, [35])


def test_a_stuck_disk_does_not_keep_the_process_alive():
    program = """
import threading
from boardgames import Match, new_game
from boardgames.storage import autosave
autosave.WRITE_TIMEOUT = 0.05
autosave.make_folder = lambda _folder: threading.Event().wait()
saver = autosave.Autosave(Match(new_game("utopia")))
saver.close()
print(saver.error)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=TIMEOUT)
    assert said == "The disk is not responding.\n"


def test_a_failure_is_an_error_until_a_retry_succeeds(open_game, match, home):
    home.write_text("a file where the folder should be")
    take_back(match, saver := open_game(match)[1])
    assert saver.error.startswith("Cannot make the folder")
    home.unlink()
    saver.retry()
    saver.flush()
    assert (saver.error, lengths()) == (None, [39])


def test_an_unexpected_exception_is_an_error_too(open_game, match, monkeypatch):
    monkeypatch.setattr(autosave, "write_atomically", lambda *_: 1 / 0)
    take_back(match, saver := open_game(match)[1])
    assert saver.error == "division by zero"


def test_two_windows_that_resume_one_game_keep_both_versions(open_game, path):
    first, second = open_game(path), open_game(path)
    take_back(*first)
    take_back(*second, moves=3)
    take_back(*first)
    assert lengths() == [37, 38]


def test_two_windows_that_write_in_the_same_instant_keep_both_versions(
    open_game, path, monkeypatch
):
    def rename_with_the_other(temporary, target):
        with suppress(threading.BrokenBarrierError):
            both_have_checked.wait(timeout=0.3)
        temporary.replace(target)

    both_have_checked = threading.Barrier(2)
    monkeypatch.setattr(files, "_rename", rename_with_the_other)
    first, second = open_game(path), open_game(path)
    second[0].undo()
    with ThreadPoolExecutor() as windows:
        list(windows.map(lambda window: take_back(*window), (first, second)))
    assert lengths() == [38, 39]


def test_a_change_between_opening_and_taking_up_is_noticed(match, path):
    opened = load(path)
    match.undo()
    save(match, path)
    with closing(Autosave(opened, path)) as saver:
        take_back(opened, saver, moves=2)
    assert lengths() == [38, 39]


def test_a_file_that_is_damaged_between_two_moves_is_left_alone(open_game, path):
    match, saver = open_game(path)
    take_back(match, saver)
    path.write_text('{"format": 99}')
    take_back(match, saver)
    assert path.read_text() == '{"format": 99}'
    assert load(saver.rescue()).moves == match.moves


def test_several_openings_of_a_named_file_share_one_autosave(open_game, file):
    for left in (39, 38, 37):
        match, saver = open_game(file)
        take_back(match, saver)
        saver.close()
        save(match, file)
        assert lengths() == [left]


def test_a_named_file_and_its_autosave_of_format_1_stay_one_game(open_game):
    games_folder().mkdir(parents=True)
    old = Path(__file__).parents[1] / "saves" / "utopia-mid-wonder.boardgame"
    shutil.copy(old, new_autosave_path("utopia"))
    take_back(*open_game(old))
    assert lengths() == [61]


def test_moves_that_the_named_file_lacks_are_never_replaced(open_game, file):
    take_back(*open_game(file))
    take_back(*open_game(file), moves=2)
    assert lengths() == [38, 39]


def test_a_rescue_gives_the_last_whole_move(open_game, file):
    match, saver = open_game(file)
    assert saver.rescue() == file
    take_back(match, saver)
    whole = match.state.copy()
    next(match.state.unfold(match.state.legal_moves()[0]))
    assert load(saver.rescue()).state == whole != match.state


def test_a_rescue_finds_another_folder_if_need_be(open_game, match, home, folder, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    home.write_text("a file where the folder should be")
    rescued = open_game(match)[1].rescue()
    assert (rescued.parent, load(rescued).history) == (folder, match.history)


def test_a_file_that_the_player_named_is_no_autosave_even_in_that_folder(path):
    assert not is_autosave(path.with_name("mine.boardgame"))


def test_a_game_is_locked_until_it_is_closed_and_then_goes_on_in_the_same_file(open_game, path):
    match, saver = open_game(path)
    take_back(match, saver)
    with pytest.raises(files.Locked), files.locked(path, wait=False):
        pass
    saver.close()
    assert list(locks_folder().iterdir()) == []
    take_back(*open_game(path))
    assert lengths() == [38]


def test_a_save_that_is_not_intact_is_never_autosaved_over(cases, path):
    shutil.copy(cases / "position-one-card-short.boardgame", path)
    original, loaded = path.read_bytes(), open_save(path)
    with closing(Autosave(loaded.match, path, intact=loaded.is_intact)) as saver:
        take_back(loaded.match, saver)
        assert load(saver.rescue()).moves == loaded.match.moves
    assert path.read_bytes() == original


def test_a_title_keeps_the_date_of_its_save(path):
    date = path.stat().st_mtime_ns
    autosave.set_title(path, "Friday")
    assert (load(path).title, path.stat().st_mtime_ns) == ("Friday", date)


def test_a_window_that_has_only_opened_a_game_plays_on_under_its_new_title(open_game, path):
    match, saver = open_game(path)
    autosave.set_title(path, "Friday")
    take_back(match, saver, moves=2)
    saver.flush()
    assert list(games_folder().iterdir()) == [path]
    assert (load(path).state, load(path).title, saver.title) == (match.state, "Friday", "Friday")


def test_a_game_that_is_being_played_takes_no_title_from_another_window(open_game, path):
    match, saver = open_game(path)
    take_back(match, saver)
    saver.flush()
    with pytest.raises(ValueError, match="another window"):
        autosave.set_title(path, "Friday")


def test_a_damaged_save_is_not_rewritten_for_a_title(file, edit):
    damaged = edit(lambda document: document["moves"].pop(3))
    with pytest.raises(ValueError, match="damaged"):
        autosave.set_title(file, "Friday")
    assert file.read_bytes() == damaged
