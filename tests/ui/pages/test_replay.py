"""Where a game's turns and rounds begin, and how its moves are told."""

from itertools import pairwise

import pytest

from boardgames import Match
from boardgames.ui.pages.replay import Course, Stride
from tests.ui.pages.viewer import GAMES, played


@pytest.fixture(params=GAMES)
def course(request):
    return Course(played(request.param, "human"))


def test_rounds_and_turns_cover_the_game_and_each_has_one_number_or_mover(course):
    match = course.match
    for spans in (course.rounds(), course.turns()):
        assert (spans[0][0], spans[-1][1]) == (0, course.end)
        assert all(one[1] == other[0] for one, other in pairwise(spans))
    for first, last, number in course.rounds():
        assert {move.before.round for move in match.history[first:last]} == {number}
    for first, last, colour in course.turns():
        assert {match.seats[move.seat].colour for move in match.history[first:last]} == {colour}


def test_a_step_back_from_within_a_round_leads_to_its_start(course):
    first, last, _number = course.rounds()[2]
    assert course.before(first + 3, Stride.ROUND) == course.before(last, Stride.ROUND) == first
    assert course.after(first + 3, Stride.ROUND) == course.after(first, Stride.ROUND) == last
    for stride in Stride:
        assert (course.before(0, stride), course.after(course.end, stride)) == (0, course.end)


def test_every_move_is_told_and_the_last_names_the_winner(course):
    assert all(course.told(place, None).text for place in range(course.end + 1))
    winner = course.match.names[course.match.state.winners[0]]
    assert course.told(course.end, None).text.startswith(f"{winner} wins. · ")


def test_a_record_that_begins_in_mid_game_says_so():
    match = Match(played("utopia", moves=90).state)
    match.play(match.state.legal_moves()[0])
    assert Course(match).told(0, None).text.endswith(f"begins here, in round {match.start.round}.")
