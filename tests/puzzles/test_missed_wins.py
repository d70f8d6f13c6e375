"""The puzzle that a review makes of a win that was missed."""

import pytest

from boardgames import Match
from boardgames.bots.missed_wins import puzzle_of
from boardgames.bots.review import Review
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.scenarios.checking import replay, solution_mistakes
from tests.puzzles.samples import GATHER, herald_and_tower, puzzle, three_maya
from tests.settlers import positions as settlers
from tests.settlers.positions import gain, plain, player


def finished(review):
    while not review.is_done:
        job = review.next_job()
        job.take(job.work())
    return review


def missed_wins(state, *moves):
    match = Match(state, seat_players(["human"] + ["easy"] * (state.players - 1)))
    for move in moves:
        match.play(move)
    return finished(Review(match)).missed_wins


def test_the_puzzle_begins_at_the_last_decision_that_could_still_win():
    ((seat, missed),) = missed_wins(three_maya((46, 45, 0)), GATHER[0], "end turn").items()
    assert (seat, missed.moves, missed.puzzle.solution) == (0, 1, GATHER[1:])
    assert list(solution_mistakes(missed.puzzle)) == []


def test_a_missed_win_in_imperial_settlers_brings_its_own_cards():
    missed = missed_wins(herald_and_tower(), "build tower.1", "build herald.1", "pass")[0]
    assert missed.puzzle.solution == ("build herald.1", "build tower.1", "pass")
    assert list(solution_mistakes(missed.puzzle)) == []


@pytest.mark.parametrize(
    ("scores", "moves"),
    [
        pytest.param((46, 45, 0), GATHER, id="won"),
        pytest.param((40, 45, 0), ["end turn"], id="out of reach"),
        pytest.param((46, 45, 0), GATHER[:1], id="still to be had"),
    ],
)
def test_no_puzzle_is_offered(scores, moves):
    assert missed_wins(three_maya(scores), *moves) == {}


def test_a_failed_puzzle_is_not_offered_once_more():
    attempt = replay(puzzle(three_maya((46, 45, 0)), {"measure": "win"}, ()), ["end turn"])
    assert finished(Review(attempt)).missed_wins == {}


def test_a_win_that_needs_a_draw_or_a_rivals_move_is_no_puzzle():
    school = plain("school", bonus=[gain("common_card, 5 vp")], cost="wood")
    you, rival = player(hand=[school], supply="wood"), player(passed=True, score=3)
    drawing, waiting = settlers.position(you, rival, round=5), three_maya((46, 45, 0))
    waiting.table.acted = (1,)
    asking = plain("school", bonus=[gain("card, 5 vp")], cost="wood")
    choosing = settlers.position(player(hand=[asking], supply="wood"), rival, round=5)
    for state in (drawing, choosing, waiting):
        assert puzzle_of(state.view(0), seat_players(["human"] * state.players)) is None


def test_a_sure_win_is_found_although_a_line_with_a_draw_scores_more():
    school = plain("school", bonus=[gain("common_card, 5 vp")], cost="wood")
    you = player(hand=[school, plain("hut", cost="wood")], supply="wood")
    state = settlers.position(you, player(passed=True, supply="gold, sword"), round=5)
    found = puzzle_of(state.view(0), seat_players(["human"] * 2))
    assert found.solution == ("build hut.1", "pass")


def test_the_puzzle_of_a_game_that_goes_on_tells_none_of_its_secrets():
    state = three_maya((46, 6, 0), hands={0: "maya maya", 1: "greek greek chinese"})
    other = state.copy()
    other.reshuffle_hidden(0, Rng.seeded(1))
    other.seed += 1
    assert other.hands != state.hands
    assert missed_wins(state, "end turn")[0] == missed_wins(other, "end turn")[0]
