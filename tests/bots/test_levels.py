import pytest

from boardgames import new_game
from boardgames.bots.levels import choose
from boardgames.core.chance import Chance
from boardgames.core.errors import BadInput
from boardgames.core.seats import LEVELS
from boardgames.games import GAMES


def positions(game, players, every=9):
    """Positions from all parts of a game of random moves."""
    state, chance = new_game(game, players, seed=4), Chance.seeded(4)
    while not state.is_over:
        if chance.below(every) == 0:
            yield state.copy()
        state.apply(chance.choice(state.legal_moves()))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_move_is_legal_and_owes_nothing_to_secrets(game, level):
    for key, state in enumerate(positions(game, players=3)):
        seat = state.to_move
        move = choose(level, state.view(seat), Chance.seeded(key))
        assert move in state.legal_moves()

        state.reshuffle_hidden(seat, Chance.seeded(key, 1))
        assert choose(level, state.view(seat), Chance.seeded(key)) == move


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_leaves_the_view_alone(level):
    state = new_game("utopia", seed=1)
    view = state.view(state.to_move)
    choose(level, view, Chance.seeded(1))
    assert view == state.view(state.to_move)


def test_random_plays_every_legal_move():
    state = new_game("utopia", seed=1)
    view, chance = state.view(state.to_move), Chance.seeded(1)
    assert {choose("random", view, chance) for _ in range(500)} == set(state.legal_moves())


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(BadInput, match=", ".join(LEVELS)):
        choose("human", new_game("utopia", seed=1).view(0), Chance.seeded(1))
