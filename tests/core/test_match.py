"""The gate for moves, the history and the seats."""

import pytest

from boardgames import IllegalMove, Match, new_game
from boardgames.core.errors import BadInput
from boardgames.core.seats import Colour, Seat, seat_players


@pytest.fixture
def state():
    return new_game("utopia", players=3, seed=7)


def test_a_move_may_be_given_in_its_notation(state):
    match, move = Match(state), state.legal_moves()[0]
    assert match.play(str(move)) == state.apply(move)
    assert (match.state, match.moves) == (state, [move])


def test_text_that_is_no_legal_move_is_quoted_in_the_refusal(state):
    with pytest.raises(IllegalMove, match="'resign' is not a legal move here"):
        Match(state).play("resign")


def test_the_history_knows_who_moved_from_where_and_what_happened(state):
    match = Match(state)
    events = match.play(state.legal_moves()[0])
    (played,) = match.history
    assert (played.seat, played.before, list(played.events)) == (state.to_move, state, events)
    assert (match.start, match.position(1)) == (state, match.state)


def test_undoing_and_repeating_a_blind_draw_gives_the_same_guest(state):
    match = Match(state)
    drawn = match.play("draw surprise guest")
    assert match.play(match.undo()) == drawn


def test_play_after_an_undo_leaves_the_snapshot_as_it_was(state):
    match = Match(state)
    match.play(state.legal_moves()[0])
    (played,) = match.history
    match.undo()
    match.play(state.legal_moves()[1])
    assert played.before == state


def test_a_nameless_player_goes_by_their_colour(state):
    seats = [Seat(Colour.PINK, name="North"), Seat(Colour.BLACK, "normal"), Seat(Colour.RED)]
    assert Match(state, seats).names == ["North", "Black", "Red"]


def test_five_seats_get_five_colours():
    assert len({seat.colour for seat in seat_players(["human"] * 5)}) == 5


def test_there_must_be_a_seat_for_each_player(state):
    with pytest.raises(BadInput, match="number of seats"):
        Match(state, seat_players(["human", "normal"]))
