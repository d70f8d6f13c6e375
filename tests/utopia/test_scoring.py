"""Phase 3, and the end of the game."""

import pytest

from boardgames import Match, new_game
from boardgames.utopia.events import GameWon, Scored
from boardgames.utopia.moves import EndTurn
from tests.utopia.playing import end_turns, match_at, of_kind, play, refusal
from tests.utopia.positions import position


def test_each_monument_scores_its_peoples_value_whatever_the_district():
    match = match_at(
        scale="greek maya persian chinese egyptian",
        monuments={
            "amber": (0, "greek"),
            "forge": (0, "greek"),
            "reeds": (0, "egyptian"),
            "mills": (1, "persian"),
        },
    )
    end_turns(match)
    assert match.state.scores == [5 + 5 + 1, 3, 0]


def test_the_scale_counts_as_the_last_player_leaves_it():
    match = match_at(scale="maya", hands={2: "maya maya"}, monuments={"amber": (0, "maya")})
    play(match, "end turn", "end turn", "disgrace maya", "end turn")
    assert match.state.scores == [1, 0, 0]


def test_wonders_and_princes_score_nothing():
    match = match_at(wonders={"fire": 0}, princes={0: {"amber": "maya maya"}})
    end_turns(match)
    assert match.state.scores == [0, 0, 0]


def test_players_score_in_order_of_standing_which_decides_who_reaches_a_space_first():
    match = match_at(
        to_move=2,
        scores=[5, 6, 7],
        scale="maya persian chinese",
        monuments={"amber": (0, "maya"), "forge": (1, "persian"), "reeds": (2, "chinese")},
    )
    assert [event.seat for event in of_kind(Scored, end_turns(match))] == [2, 1, 0]
    assert match.state.scores == [10, 10, 10]
    assert match.state.table.standing == [2, 1, 0]


def test_while_phase_3_unfolds_the_table_shows_whose_turn_it_is():
    monuments = {"amber": (0, "greek"), "forge": (1, "greek"), "reeds": (2, "greek")}
    state = position(acted=[0, 1], to_move=2, monuments=monuments)
    seen = [
        (state.to_move, state.table.queue())
        for event in state.unfold(EndTurn())
        if isinstance(event, Scored)
    ]
    assert seen == [(0, [0, 1, 2]), (1, [1, 2]), (2, [2])]


@pytest.mark.parametrize(("before", "winners"), [(44, []), (45, [0])])
def test_the_game_ends_when_someone_has_50_after_phase_3(before, winners):
    match = match_at(scores=[before, 0, 0], scale="maya", monuments={"amber": (0, "maya")})
    end_turns(match)
    assert (match.state.is_over, match.state.winners) == (bool(winners), winners)


def test_the_standing_breaks_a_tie():
    match = match_at(to_move=1, scores=[47, 52, 0], scale="maya", monuments={"amber": (0, "maya")})
    assert end_turns(match)[-1] == GameWon(1, 52)
    assert (match.state.scores, match.state.winners) == ([52, 52, 0], [1])


def test_nothing_can_be_played_after_the_end():
    match = match_at(scores=[50, 0, 0])
    end_turns(match)
    assert match.state.legal_moves() == []
    assert refusal(match, "end turn") == "The game is over."


@pytest.mark.parametrize(("number", "winners"), [(99, []), (100, [1])])
def test_round_100_is_the_last_in_any_case(number, winners):
    match = match_at(round=number, to_move=1, scores=[1, 2, 0])
    end_turns(match)
    assert (match.state.round, match.state.winners) == (100, winners)


def test_a_game_in_which_nobody_builds_ends():
    match = Match(new_game("utopia", players=2, seed=1))
    while not match.state.is_over:
        match.play(match.state.legal_moves()[-1])
    assert (match.state.round, match.state.scores, len(match.state.winners)) == (100, [0, 0], 1)
