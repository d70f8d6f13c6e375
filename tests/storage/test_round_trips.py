"""What is saved comes back."""

import json

import pytest

from boardgames import Match, load, new_game, save
from boardgames.core.seats import Colour, Seat
from boardgames.storage.saves import peek
from boardgames.utopia.map import Map, standard_map
from tests.utopia.playing import play
from tests.utopia.positions import position


def test_the_position_and_the_whole_history_come_back(match, file):
    loaded = load(file)
    assert (loaded.state, loaded.history) == (match.state, match.history)


def test_seats_and_options_come_back(folder):
    seats = (Seat(Colour.PINK, name='Grün "北" {0}'), Seat(Colour.BLACK, "normal"))
    match = Match(new_game("utopia", seed=1, rules="full"), seats, free_undo=True)
    save(match, folder / "Spiel für zwei.boardgame")
    loaded = load(folder / "Spiel für zwei.boardgame")
    assert (loaded.seats, loaded.free_undo, loaded.state.rules) == (seats, True, "full")


def test_the_marks_and_the_identity_come_back(match, file):
    match.hinted, match.lesson, match.identity = True, "first-game", "5eed"
    match.undo()
    save(match, file)
    for loaded in load(file), peek(file):
        assert (loaded.marks, loaded.identity) == ((True, False, "first-game", False), "5eed")


def test_a_save_is_utf8_json_with_a_format_number_and_readable_moves(match, file):
    document = json.loads(file.read_text(encoding="utf-8"))
    assert (document["format"], document["game"], document["seed"]) == (2, "utopia", 7)
    assert document["moves"] == [str(move) for move in match.moves]


def test_saving_a_loaded_game_gives_the_same_bytes(file, folder):
    save(load(file), folder / "again.boardgame")
    assert (folder / "again.boardgame").read_bytes() == file.read_bytes()


def test_a_later_save_replaces_an_earlier_one_and_leaves_nothing_else(match, file, folder):
    match.undo()
    save(match, file)
    assert load(file).moves == match.moves
    assert list(folder.iterdir()) == [file]


def test_a_peek_gives_the_position_without_the_history(match, file):
    assert (peek(file).state, peek(file).moves) == (match.state, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_save_still_opens_after_an_editor_has_rewritten_it(match, file, encoding):
    text = json.dumps(json.loads(file.read_bytes()), sort_keys=True, indent="\t")
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert load(file).history == match.history


def test_a_save_keeps_the_map_that_it_was_played_with(folder):
    data = standard_map().model_dump(mode="json")
    data["streets"].append(["amber", "forge"])
    state = position(
        game_map=Map.model_validate(data), hands={0: "maya maya"}, princes={0: {"amber": "maya"}}
    )
    match = Match(state)
    play(match, "move 1 maya from amber to forge")
    save(match, folder / "other map.boardgame")
    loaded = load(folder / "other map.boardgame")
    assert loaded.moves == match.moves
    assert play(loaded, "move 1 maya from forge to amber")
