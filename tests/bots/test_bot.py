"""The computer players and the coach play well enough, and know no more than their seat."""

import pytest

from boardgames import new_game
from boardgames.bots import bot as levels
from boardgames.bots.bot import Bot, choose
from boardgames.bots.coach import suggest
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Level
from boardgames.core.hints import explain
from boardgames.core.rng import Rng
from boardgames.core.seats import LEVELS
from boardgames.games import GAMES, find_game
from tests.plans import NAMES, wording
from tests.utopia.positions import position

SET_UPS = [
    ("utopia", 2, {}),
    ("utopia", 5, {"rules": "full"}),
    ("settlers", 1, {}),
    ("settlers", 3, {"rules": "full"}),
    ("settlers", 2, {"variants": ["pass-along"]}),
]


def positions(game, players, count=7, **options):
    """Give positions from all parts of a game of random moves."""
    state, rng, passed = new_game(game, players, seed=4, **options), Rng.seeded(4), []
    while not state.is_over:
        passed.append(state.copy())
        state.apply(rng.choice(state.legal_moves()))
    open_ones = [state for state in passed if len(state.legal_moves()) > 1]
    return open_ones[:: len(open_ones) // count]


def reshuffled(state, seat, key):
    other = state.copy()
    other.reshuffle_hidden(seat, Rng.seeded(key, 1))
    assert other != state
    return other


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "players", "options"), SET_UPS)
def test_the_move_is_legal_and_owes_nothing_to_secrets(game, players, options, level):
    for key, state in enumerate(positions(game, players, **options)):
        seat = state.to_move
        move = choose(level, state.view(seat), Rng.seeded(key))
        assert move in state.legal_moves()
        assert choose(level, reshuffled(state, seat, key).view(seat), Rng.seeded(key)) == move


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("game", "players", "options"), SET_UPS)
def test_a_judge_looks_at_no_secret_even_when_it_is_shown_one(game, players, options, level):
    """Otherwise a bot would trust its guesses, and training on true states would cheat."""

    def verdicts(state):
        evaluator, found = GAMES[game].evaluator(state, level), {}
        for move in evaluator.candidates(state):
            after = state.copy()
            for event in after.unfold(move):
                if event.ends_turn:
                    break
                if event.reveals(state.to_move) and game == "utopia":
                    break  # or a guest without a prince would be gone, which tells who it was
            found[move] = evaluator.value(after)
        return found

    for key, state in enumerate(positions(game, players, count=20, **options)):
        assert verdicts(reshuffled(state, state.to_move, key)) == verdicts(state)


@pytest.mark.parametrize(("game", "players", "options"), SET_UPS)
def test_winning_chances_add_up_and_are_the_same_for_every_viewer(game, players, options):
    for state in positions(game, players, **options):
        chances = GAMES[game].winning_chances(state.view(None))
        assert len(chances) == players
        assert all(0 <= chance <= 1 for chance in chances)
        assert players == 1 or sum(chances) == pytest.approx(1)
        assert GAMES[game].winning_chances(state.view(0)) == chances


@pytest.mark.parametrize("game", GAMES)
def test_in_the_end_the_chances_are_the_result(game):
    state = new_game(game, 3, seed=1)
    while not state.is_over:
        state.apply(state.legal_moves()[0])
    chances = GAMES[game].winning_chances(state.view(None))
    assert [seat for seat, chance in enumerate(chances) if chance] == state.winners


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_leaves_the_view_alone(level):
    state = new_game("utopia", seed=1)
    view = state.view(state.to_move)
    choose(level, view, Rng.seeded(1))
    assert view == state.view(state.to_move)


def test_a_bot_keeps_to_its_plan_if_asked_twice_and_drops_it_elsewhere(monkeypatch):
    searches, decide = [], levels.decide
    monkeypatch.setattr(levels, "decide", lambda *args: searches.append(args) or decide(*args))
    start = position(hands={0: "maya"}, princes={0: {"embers": "maya maya", "forge": "maya"}})
    bot, state = Bot("hard"), start.copy()
    first = bot.choose(state.view(0), Rng.seeded(1))
    state.apply(first)
    for _time in range(2):
        assert str(bot.choose(state.view(0), Rng.seeded(2))).startswith("build")
    assert len(searches) == 1

    other = position(hands={0: "greek"})
    assert bot.choose(other.view(0), Rng.seeded(1)) in other.legal_moves()
    assert len(searches) == 2


def test_random_plays_every_legal_move():
    state = new_game("utopia", seed=1)
    view, rng = state.view(state.to_move), Rng.seeded(1)
    assert {choose("random", view, rng) for _ in range(500)} == set(state.legal_moves())


def test_the_levels_are_the_judged_ones_and_random():
    assert ("random", *Level) == LEVELS


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(BadInput, match=", ".join(LEVELS)):
        choose("human", new_game("utopia", seed=1).view(0), Rng.seeded(1))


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
    hints = [suggest(world.view(state.to_move)) for world in (state, other)]
    plans = [hint.plan for hint in hints]
    one, two = (wording(explain(find_game(game), hint, NAMES[:players])) for hint in hints)
    assert one == two
    assert plans[0].this_turn == plans[1].this_turn
    assert plans[0].this_turn[0] in state.legal_moves()
