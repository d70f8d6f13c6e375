"""In an ending, `hard`, the hint and the review go by real points, and still know no secret."""

from pathlib import Path

import pytest

from boardgames import load
from boardgames.bots.bot import Bot
from boardgames.bots.coach import suggest, weigh
from boardgames.core.endings import VICTORY, shortfall
from boardgames.core.rng import Rng
from boardgames.settlers.moves import PASS
from tests.settlers.ai.test_last_actions import game_for, small_ending
from tools.endings import last_turn


def case(name):
    return load(Path(__file__).with_name(f"{name}.boardgame"))


def before_the_last_actions():
    """Red has passed with 83 points. Blue went on to score 73."""
    return case("engine-beats-hard").position(241).copy()


def played_out(state):
    bots, rng = [Bot("hard") for _seat in range(state.players)], Rng.seeded(1)
    while not state.is_over:
        move = bots[state.to_move].choose(state.view(state.to_move), rng)
        assert move in state.legal_moves()
        state.apply(move)
    return state


def test_the_hint_finds_the_six_points_of_a_last_turn():
    state = case("last-turn").state.copy()
    seat = state.to_move
    before = state.scores[seat]
    for move in suggest(state.view(seat)).plan.this_turn:
        state.apply(move)
    assert state.scores[seat] - before >= 6


def test_hard_makes_as_much_of_a_last_round_as_the_player_who_beat_it():
    assert played_out(case("engine-beats-hard").position(189).copy()).scores[0] >= 83


def test_hard_finds_the_line_of_a_plain_beam_in_an_ending_that_is_too_long_to_prove():
    """A beam 500 wide scores 107 here. The model's estimates alone lead the search to 106."""
    state = last_turn(case("long-ending")).copy()
    seat = state.to_move
    assert played_out(state).scores[seat] >= 107


def test_hard_scores_at_least_what_its_hint_is_sure_of():
    state = before_the_last_actions()
    plan = suggest(state.view(1)).plan
    assert played_out(state).scores[1] >= plan.value >= 73


def test_the_review_counts_the_real_points_that_passing_gives_away():
    state = before_the_last_actions()
    best, cost = weigh(state.view(1), PASS)
    state.apply(PASS)
    assert cost == best.value - state.scores[1] > 0


def test_a_lost_win_counts_before_points():
    assert shortfall((VICTORY, 50), (0, 52)) == VICTORY
    assert shortfall((0, 52), (0, 50)) == 2
    assert shortfall((0, 50), (0, 50)) == 0


def endings(folder):
    yield case("last-turn").state
    yield before_the_last_actions()
    yield from (small_ending(game_for(seed, folder), seed, goods=8) for seed in range(6))


def test_the_plan_owes_nothing_to_secrets_and_stops_at_a_draw(tmp_path):
    draws = 0
    for state in endings(tmp_path):
        seat, other = state.to_move, state.copy()
        other.reshuffle_hidden(seat, Rng.seeded(2))
        assert other != state
        plan, again = (suggest(world.view(seat)).plan for world in (state, other))
        assert [step.move for step in plan.steps] == [step.move for step in again.steps]
        reveals = []
        for step in plan.steps:
            assert step.move in other.legal_moves()
            reveals.append(any(event.reveals(seat) for event in other.apply(step.move)))
        assert not any(reveals[:-1])
        draws += reveals[-1]
    assert draws


@pytest.mark.parametrize("seed", [0, 4])
def test_a_line_is_not_called_the_best_while_a_card_could_be_drawn(seed, tmp_path):
    state = small_ending(game_for(seed, tmp_path), seed)
    seat = state.to_move
    supply = state.table.empires[seat].supply
    supply["worker"] = 2
    assert not suggest(state.view(seat)).plan.is_proved
    state.hands[seat] = ()
    supply.update(dict.fromkeys(supply, 0))
    assert suggest(state.view(seat)).plan.is_proved
