"""When the moves do not lead to the stored position, play goes on from that position."""

import pytest

from boardgames import IllegalMove, load, save
from boardgames.storage.saves import open_save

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
