"""New games that come of an old one."""

from pathlib import Path

import pytest

import boardgames
from boardgames import Match
from boardgames.core.match import Marks, first_moves, play_on, same_deal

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
