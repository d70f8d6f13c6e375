"""An opponent's cards keep their places while the empire grows and loses cards."""

import pytest

from boardgames.core.seats import seat_players
from boardgames.settlers.table import Location
from boardgames.storage import saves
from boardgames.ui.settlers.empire_layout import EmpireLayout
from boardgames.ui.settlers.keys import Board, Card
from tests.ui.settlers.positions import crowded, random_game
from tools.gallery.positions import positions

pytestmark = pytest.mark.usefixtures("qapp")

KEPT = [n for n, kept in positions().items() if kept.game == "settlers" and kept.players > 1]


def places_of(state, seat):
    """Return where the seat before this one sees its board and its locations."""
    host, seats = (seat - 1) % state.players, seat_players(["human"] * state.players)
    sprites = {s.key: s for s in EmpireLayout(state.view(host), seats, host).sprites()}
    cards = {key: sprites[Card(key)].at for key in state.table.empires[seat].locations}
    return {"board": sprites[Board(seat)].at, **cards}


def check_that_nothing_moves(match):
    for seat in range(match.state.players):
        before = {}
        for state in (*(played.before for played in match.history), match.state):
            if before.keys() != {"board", *state.table.empires[seat].locations}:
                now = places_of(state, seat)
                assert [key for key in now if before.get(key, now[key]) != now[key]] == []
                assert len(set(now.values())) == len(now)
                before = now


@pytest.mark.parametrize("name", KEPT)
def test_on_the_way_to_a_kept_position_no_card_of_an_opponent_moves(name):
    check_that_nothing_moves(positions()[name].match())


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", ["quick", "full"])
def test_in_a_played_game_no_card_of_an_opponent_moves(players, rules):
    *_earlier, (match, _move) = random_game(players, players, rules)
    check_that_nothing_moves(match)


def test_the_places_are_the_same_after_saving_and_loading(tmp_path):
    match = positions()["settlers-4-empires"].match()
    saves.save(match, path := tmp_path / "game.json")
    loaded = saves.load(path)
    assert all(places_of(loaded.state, n) == places_of(match.state, n) for n in range(4))


def test_in_an_overfull_grid_the_cards_close_up_but_keep_their_rows_and_their_order():
    state = crowded()
    empire = state.table.empires[1]
    cards, empire.locations, before = list(empire.locations), {}, []
    for card in cards:
        empire.add_location(card, Location())
        now = [
            (y, key)
            for y, _x, key in sorted((y, x, k) for k, (x, y) in places_of(state, 1).items())
        ]
        assert [(y, key) for y, key in now if key != card] == before or not before
        before = now
