"""The gate for moves, the history and the seats."""

from pathlib import Path

import pytest

import boardgames
from boardgames import IllegalMove, Match, new_game
from boardgames.core.errors import BadInput
from boardgames.core.match import Marks, first_moves, play_on, same_deal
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


SAVES = Path(__file__).parents[1] / "saves"


@pytest.fixture(params=["utopia", "settlers"], scope="module")
def finished(request):
    return boardgames.load(SAVES / f"{request.param}-finished.boardgame")


def test_the_same_deal_and_the_same_moves_make_the_same_game(finished):
    again = same_deal(finished)
    for move in finished.moves:
        again.play(move)
    assert (again.state, again.seats) == (finished.state, finished.seats)


def test_a_game_played_on_after_the_end_goes_back_to_the_first_deal(finished):
    assert same_deal(play_on(finished, 50, None, seed=1)).state == finished.start


def test_a_game_that_was_dealt_anew_never_leads_back_to_the_true_cards(finished):
    branch = play_on(first_moves(finished, 90), 50, None, seed=1)
    dealt = branch.state.copy()
    branch.play(branch.state.legal_moves()[0])
    assert same_deal(branch).state == dealt != finished.position(50)


def test_any_half_made_action_can_be_dealt_anew_and_saved(finished, tmp_path):
    running = first_moves(finished, len(finished.history) - 1)
    places = [n for n, played in enumerate(running.history) if played.before.mid_action]
    assert places
    for place in places[:: len(places) // 6 + 1]:
        branch = play_on(running, place, None, seed=place)
        branch.play(branch.state.legal_moves()[0])
        boardgames.save(branch, tmp_path / "branch.boardgame")
        assert boardgames.load(tmp_path / "branch.boardgame").moves == branch.moves


def test_it_is_a_marked_game_of_its_own_and_no_lesson(finished):
    old = Match(finished.start, free_undo=True, hinted=True, lesson="first", left_lesson=True)
    old.identity = "old"
    branch, again = play_on(old, 0, 0, seed=1), same_deal(old)
    assert (branch.marks, again.marks) == (Marks(True, known_deal=True), Marks(known_deal=True))
    assert {(new.identity, new.free_undo) for new in (branch, again)} == {(None, False)}
    old.lesson = None  # then free undo was the player's choice
    assert same_deal(old).free_undo
    assert play_on(old, 0, None, 1).free_undo
