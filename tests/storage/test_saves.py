"""What is saved comes back."""

import json

import pytest

from boardgames import Match, load, new_game, save
from boardgames.core.match import Marks
from boardgames.core.seats import Colour, Seat
from boardgames.settlers.goods import Good
from boardgames.storage import saves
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
        assert (loaded.marks, loaded.identity) == (Marks(True, False, "first-game"), "5eed")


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


def richest_move(state):
    """Return a move that builds a Bank or a Bazaar, or draws one."""
    moves = state.legal_moves()
    wanted = (
        m for words in ("build ba", "f0", "faction", "pass") for m in moves if words in str(m)
    )
    return next(wanted, moves[0])


def test_a_game_of_more_than_fifty_thousand_moves_opens_whole(cases, folder):
    packs = [cases / "endless-choices.toml"]
    match = Match(new_game("settlers", players=1, seed=1, factions=["f0"], packs=packs))
    while len(match.history) <= 50_000:
        match.play(richest_move(match.state))
    save(match, file := folder / "endless.boardgame")
    loaded = load(file)
    assert (loaded.state, loaded.moves) == (match.state, match.moves)


def test_moves_do_not_count_towards_the_limit_on_values(match, file, monkeypatch):
    values = sum(map(file.read_bytes().count, b",[{"))
    monkeypatch.setattr(saves, "MOST_VALUES", values - len(match.moves))
    save(match, file)
    assert load(file).moves == match.moves


@pytest.mark.parametrize("limit", ["MOST_VALUES", "MOST_JSON_VALUES", "LARGEST_FILE"])
def test_a_save_that_could_not_be_opened_is_not_written(match, folder, monkeypatch, limit):
    monkeypatch.setattr(saves, limit, 100)
    with pytest.raises(ValueError, match=r"Cannot save the game: it (holds more|is larger) than"):
        save(match, folder / "evening.boardgame")
    assert list(folder.iterdir()) == []


def test_scores_and_supplies_of_many_millions_come_back(folder):
    state = new_game("settlers", seed=1)
    empire = state.table.empires[0]
    empire.score = empire.supply[Good.WOOD] = 7_000_000_000
    save(Match(state), file := folder / "rich.boardgame")
    assert load(file).state == state
