"""What is in the box, and how a game begins."""

from collections import Counter
from itertools import product

import pytest

from boardgames import new_game
from boardgames.utopia.material import PEOPLES, Guest, Island, hand_of
from tests.utopia.playing import districts_of, match_at, refusal, targets


def test_the_box_holds_two_guests_for_every_people_and_island():
    state = new_game("utopia", players=3, seed=1)
    guests = Counter([*state.bag, *state.table.waiting])
    assert guests == {Guest(*kind): 2 for kind in product(PEOPLES, Island)}
    assert guests.total() == 40


def test_the_deck_holds_ten_cards_of_each_of_five_peoples():
    deck = new_game("utopia", players=3, seed=1).deck
    assert Counter(deck) == dict.fromkeys(["maya", "persian", "chinese", "greek", "egyptian"], 10)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_starts_with_a_full_supply_and_no_cards_or_points(players):
    state = new_game("utopia", players=players, seed=1)
    table, seats = state.table, range(players)
    assert {table.princes_left(seat, people) for seat in seats for people in PEOPLES} == {8}
    assert {table.bases_left(seat) for seat in seats} == {8}
    assert {table.monuments_left(people) for people in PEOPLES} == {7}
    assert table.privileges == [2] * players
    assert state.hands == [hand_of()] * players
    assert state.scores == [0] * players


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_round_1_begins_with_three_guests_per_player(players):
    state = new_game("utopia", players=players, seed=1)
    assert (state.round, state.table.phase, len(state.table.waiting)) == (1, 1, 3 * players)


def test_any_people_can_start_on_any_value_of_the_scale():
    tables = [new_game("utopia", seed=seed).table for seed in range(60)]
    seen = {(people, table.prestige(people)) for table in tables for people in PEOPLES}
    assert seen == set(product(PEOPLES, [1, 2, 3, 4, 5]))


def test_a_random_player_heads_the_queue_and_the_others_follow_in_seat_order():
    states = [new_game("utopia", players=3, seed=seed) for seed in range(20)]
    assert {tuple(state.table.standing) for state in states} == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}
    assert all(state.to_move == state.table.standing[0] for state in states)


def test_with_two_players_the_guests_of_the_water_island_leave_the_game():
    state = new_game("utopia", players=2, seed=1)
    islands = Counter(guest.island for guest in (*state.bag, *state.table.waiting))
    assert islands == {"earth": 10, "fire": 10, "wind": 10}


def test_with_two_players_anywhere_means_an_open_district():
    match = match_at(players=2, hands={0: "maya maya maya"})
    assert targets(match, "add maya to") == districts_of("earth", "fire", "wind")


@pytest.mark.parametrize(
    "move",
    [
        "add maya to reeds",
        "move 1 maya from amber to willows",
        "move 1 maya from kilns to lagoon",
        "build wonder on water",
    ],
)
def test_with_two_players_the_water_island_cannot_be_entered(move):
    match = match_at(
        players=2, hands={0: "maya maya maya"}, princes={0: {"amber": "maya", "kilns": "maya"}}
    )
    assert refusal(match, move) == "With two players the Water island is closed."
