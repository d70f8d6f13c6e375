"""A save opens if either its moves or its position are whole."""

import subprocess
import sys

import pytest

from boardgames import IllegalMove, load, save
from boardgames.cli import main
from boardgames.storage.saves import open_save, peek

DAMAGE = {
    "an illegal move": lambda d: d["moves"].insert(5, "resign"),
    "a move that is no text": lambda d: d["moves"].insert(5, {"end": "turn"}),
    "moves that end elsewhere": lambda d: d["moves"].pop(),
    "no moves": lambda d: d.pop("moves"),
    "no start": lambda d: d.update(start=None),
    "an impossible start": lambda d: d["start"]["deck"].pop(),
    "another start": lambda d: d["start"]["deck"].reverse(),
}


@pytest.mark.parametrize("change", DAMAGE.values(), ids=DAMAGE)
def test_the_stored_position_becomes_the_start_and_the_file_stays(match, file, edit, change):
    content = edit(change)
    loaded = open_save(file)
    assert loaded.history_lost
    assert (loaded.match.start, loaded.match.moves) == (match.state, [])
    assert file.read_bytes() == content


def test_the_player_is_told_that_earlier_moves_are_out_of_reach(file, edit):
    edit(DAMAGE["an illegal move"])
    with pytest.warns(UserWarning, match="earlier moves cannot be stepped through"):
        loaded = load(file)
    with pytest.raises(IllegalMove):
        loaded.undo()


def test_saving_over_such_a_file_keeps_the_original_once(file, edit, folder):
    content = edit(DAMAGE["an illegal move"])
    match = open_save(file).match
    for _ in range(2):
        match.play(match.state.legal_moves()[0])
        save(match, file)
    assert load(file).moves == match.moves
    assert [copy.read_bytes() for copy in folder.glob("*.original*")] == [content]


def test_a_second_original_does_not_replace_the_first(match, file, edit, folder):
    first = edit(DAMAGE["an illegal move"])
    save(match, file)
    second = edit(DAMAGE["no moves"])
    save(match, file)
    assert (folder / "evening.boardgame.original").read_bytes() == first
    assert (folder / "evening.boardgame.original2").read_bytes() == second


POSITION_DAMAGE = {
    "a lost card": lambda d: d["position"]["deck"].pop(),
    "a wrong type": lambda d: d["position"].update(round="soon"),
    "no object": lambda d: d.update(position=[]),
    "no position": lambda d: d.pop("position"),
}


@pytest.mark.parametrize("change", POSITION_DAMAGE.values(), ids=POSITION_DAMAGE)
def test_a_damaged_position_is_rebuilt_and_the_original_is_kept(match, file, edit, folder, change):
    content = edit(change)
    with pytest.warns(UserWarning, match="rebuilt from the moves"):
        loaded = load(file)
    assert (loaded.state, loaded.history) == (match.state, match.history)
    assert (peek(file).state, file.read_bytes()) == (match.state, content)
    save(loaded, file)
    assert (folder / "evening.boardgame.original").read_bytes() == content
    assert open_save(file).is_intact


def test_the_commands_say_that_a_position_was_rebuilt(cases, folder, capsys):
    file = cases / "position-one-card-short.boardgame"
    assert main(["check", str(file)]) == 0
    assert "rebuilt from the moves" in capsys.readouterr().out
    command = ["-m", "boardgames", "picture", file, folder / "table.png", "--size", "320x180"]
    drawn = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True)
    assert "rebuilt from the moves" in drawn.stderr
