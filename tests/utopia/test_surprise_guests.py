"""Phase 1: the blind draw, and the extra turn that it gives away."""

from boardgames import Match, new_game
from boardgames.utopia.table import Step
from tests.utopia.playing import (
    districts_of,
    legal,
    play,
    refusal,
    targets,
    welcome_any,
    welcoming,
)
from tests.utopia.positions import guests, princes_of

DRAW = "draw surprise guest"


def surprise_and_name(match, rival):
    play(match, DRAW)
    welcome_any(match)
    play(match, f"name seat {rival}")


def test_the_drawn_guest_must_be_placed_on_its_island():
    match = welcoming(waiting="greek@wind", next_guests="maya@fire")
    play(match, DRAW)
    assert legal(match) == {f"welcome maya to {district}" for district in districts_of("fire")}
    reason = refusal(match, "welcome greek to mills")
    assert reason == "Your surprise guest is a Maya guest for the Fire island."


def test_the_drawn_guest_leaves_the_game_and_its_twin_keeps_waiting():
    match = welcoming(waiting="maya@fire", next_guests="maya@fire")
    play(match, DRAW, "welcome maya to amber")
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert match.state.table.departed == match.state.table.waiting == guests("maya@fire")


def test_another_player_must_then_be_named():
    match = welcoming(players=4, next_guests="maya@fire")
    play(match, DRAW, "welcome maya to amber")
    assert legal(match) == {"name seat 1", "name seat 2", "name seat 3"}
    assert refusal(match, "name seat 0") == "Choose one of the other players."
    assert refusal(match, "name seat 4") == "Choose one of the other players."


def test_building_is_possible_after_the_placement_but_not_just_before_it():
    match = welcoming(next_guests="maya@fire", princes={0: {"reeds": "greek greek greek"}})
    play(match, DRAW)
    assert refusal(match, "build greek monument in reeds") == "First place your surprise guest."
    play(match, "welcome maya to amber", "build greek monument in reeds")
    assert targets(match, "name seat") == {"1", "2"}


def test_the_named_player_moves_at_once_and_keeps_their_own_turn():
    match = welcoming()
    surprise_and_name(match, 1)
    order = []
    for _ in range(4):
        order.append(match.state.to_move)
        welcome_any(match)
    assert order == [1, 1, 2, 0]


def test_the_named_player_may_build_but_not_draw():
    match = welcoming(princes={2: {"reeds": "greek greek greek"}})
    surprise_and_name(match, 2)
    assert refusal(match, DRAW) == "In an extra turn you may not take a surprise guest."
    welcome_any(match)
    play(match, "build greek monument in reeds")
    assert match.state.to_move == 1


def test_being_named_does_not_use_up_ones_own_surprise():
    match = welcoming()
    surprise_and_name(match, 1)
    welcome_any(match)
    assert match.state.to_move == 1
    assert DRAW in legal(match)


def test_a_player_can_be_named_again_and_again_after_their_own_turn():
    match = welcoming()
    welcome_any(match)
    for seat in (1, 2):
        assert match.state.to_move == seat
        surprise_and_name(match, 0)
        assert match.state.to_move == 0
        welcome_any(match)
    assert (match.state.to_move, len(match.state.table.waiting)) == (0, 6)
    assert DRAW in legal(match)


def test_each_player_has_one_surprise_guest_in_a_round():
    match = welcoming()
    for rival in (1, 2, 0):
        surprise_and_name(match, rival)
        welcome_any(match)
    for _ in range(6):
        assert refusal(match, DRAW) == "You have already drawn a surprise guest this round."
        welcome_any(match)


def test_the_last_waiting_guest_can_be_left_to_a_rival():
    match = welcoming(waiting="greek@wind", acted=[0, 1], to_move=2)
    surprise_and_name(match, 0)
    play(match, "welcome greek to mills")
    assert match.state.table.step is Step.DISCARD


def test_a_draw_that_cannot_be_served_leaves_the_game_and_a_rival_is_still_named():
    match = welcoming(next_guests="maya@fire", princes={0: {"reeds": "maya " * 8}})
    play(match, DRAW)
    assert match.state.table.departed == guests("maya@fire")
    assert list(princes_of(match.state, 0)) == ["reeds"]
    assert targets(match, "name seat") == {"1", "2"}


def test_with_two_players_the_rival_is_named_automatically():
    match = welcoming(players=2, next_guests="maya@fire")
    play(match, DRAW, "welcome maya to amber")
    assert (match.state.to_move, match.state.table.named_by) == (1, 0)


def test_with_two_players_the_naming_waits_while_something_can_be_built():
    match = welcoming(players=2, next_guests="maya@fire", princes={0: {"amber": "maya maya"}})
    play(match, DRAW, "welcome maya to amber")
    assert legal(match) == {"build maya monument in amber", "name seat 1"}


def test_surprises_in_every_round_empty_the_bag_but_never_the_ships():
    match = Match(new_game("utopia", players=5, seed=1))
    while match.state.round < 6:
        play(match, DRAW if DRAW in legal(match) else str(match.state.legal_moves()[-1]))
    table = match.state.table
    assert (len(table.departed), len(table.waiting), len(match.state.bag)) == (25, 15, 0)
    assert refusal(match, DRAW) == "The bag is empty."
