"""The coach knows no more than the player."""

import pytest

from boardgames import new_game
from boardgames.bots.coach import suggest
from boardgames.core.rng import Rng
from boardgames.games import find_game
from tests.plans import NAMES, wording


@pytest.mark.parametrize(
    ("game", "players"), [("utopia", 2), ("utopia", 5), ("settlers", 1), ("settlers", 4)]
)
def test_the_hint_is_the_same_whatever_is_hidden(game, players):
    state, rng = new_game(game, players, seed=4), Rng.seeded(4)
    for _move in range(30):
        state.apply(rng.choice(state.legal_moves()))
    other = state.copy()
    other.reshuffle_hidden(state.to_move, rng)
    assert other != state
    plans = [suggest(world.view(state.to_move)) for world in (state, other)]
    one, two = (wording(find_game(game).advise(plan.steps, NAMES[:players])) for plan in plans)
    assert one == two
    assert plans[0].this_turn == plans[1].this_turn
    assert plans[0].this_turn[0] in state.legal_moves()
