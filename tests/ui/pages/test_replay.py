"""Tests of where a game's turns and rounds begin, and of how its moves are described."""

from itertools import pairwise

import pytest

from boardgames import Match
from boardgames.ui.pages.replay import GameHistory, StepSize
from tests.ui.pages.viewer import GAMES, played


@pytest.fixture(params=GAMES)
def history(request):
    return GameHistory(played(request.param, "human"))


def test_rounds_and_turns_cover_the_game_and_each_has_one_number_or_mover(history):
    match = history.match
    for spans in (history.rounds(), history.turns()):
        assert (spans[0][0], spans[-1][1]) == (0, history.end)
        assert all(one[1] == other[0] for one, other in pairwise(spans))
    for first, last, number in history.rounds():
        assert {move.before.round for move in match.history[first:last]} == {number}
    for first, last, colour in history.turns():
        assert {match.seats[move.seat].colour for move in match.history[first:last]} == {colour}


def test_a_step_back_from_within_a_round_leads_to_its_start(history):
    first, last, _number = history.rounds()[2]
    assert (
        history.before(first + 3, StepSize.ROUND) == history.before(last, StepSize.ROUND) == first
    )
    assert history.after(first + 3, StepSize.ROUND) == history.after(first, StepSize.ROUND) == last
    for size in StepSize:
        assert (history.before(0, size), history.after(history.end, size)) == (0, history.end)


def test_every_move_is_described_and_the_last_names_the_winner(history):
    assert all(
        history.describe_move(move_number, None).text for move_number in range(history.end + 1)
    )
    winner = history.match.names[history.match.state.winners[0]]
    assert history.describe_move(history.end, None).text.startswith(f"{winner} wins. · ")


def test_a_record_that_begins_in_mid_game_says_so():
    match = Match(played("utopia", moves=90).state)
    match.play(match.state.legal_moves()[0])
    assert (
        GameHistory(match)
        .describe_move(0, None)
        .text.endswith(f"begins here, in round {match.start.round}.")
    )
