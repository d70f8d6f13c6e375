"""The public API, used as its manual describes it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import boardgames
from boardgames.core.rng import Rng

ROOT = Path(__file__).parent.parent


def run_python(code, **environment):
    command = [sys.executable, "-c", code]
    env = os.environ | environment
    return subprocess.check_output(command, cwd=ROOT, env=env, text=True).strip()


@pytest.fixture
def state():
    return boardgames.new_game("utopia", players=3, seed=7)


def test_seven_names_are_public():
    names = ["Bot", "IllegalMove", "Match", "load", "new_game", "save", "winning_chances"]
    assert sorted(boardgames.__all__) == names


def test_the_library_does_not_load_qt():
    assert run_python("import boardgames, sys; print('PySide6' in sys.modules)") == "False"


def test_a_game_does_not_depend_on_pythons_hash_seed():
    code = (
        "import boardgames\n"
        "state = boardgames.new_game('utopia', players=4, seed=7)\n"
        "while not state.is_over:\n"
        "    print(*state.legal_moves(), state.apply(state.legal_moves()[0]))"
    )
    assert run_python(code, PYTHONHASHSEED="1") == run_python(code, PYTHONHASHSEED="2")


def test_by_default_two_play_the_quick_rules_with_a_fresh_seed():
    state = boardgames.new_game("utopia")
    assert state == boardgames.new_game("utopia", players=2, seed=state.seed, rules="quick")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "There is no game called 'chess'. Choose from: "),
        ({"players": 1}, "Utopia is for 2 to 5 players, not 1."),
        ({"players": 6}, "Utopia is for 2 to 5 players, not 6."),
        ({"players": "3"}, "Utopia is for 2 to 5 players, not '3'."),
        ({"seed": 1.5}, "The seed must be a whole number, not 1.5."),
        ({"rules": "house"}, "There is no rule set called 'house'. Choose from: quick, full."),
        ({"factions": []}, "Utopia has no option called 'factions'."),
    ],
)
def test_a_bad_set_up_is_a_value_error_that_says_what_is_wrong(arguments, message):
    with pytest.raises(ValueError, match=message):
        boardgames.new_game(**{"game": "utopia"} | arguments)


@pytest.mark.parametrize("seat", [-1, 3])
def test_there_is_no_view_for_a_seat_that_is_not_in_the_game(state, seat):
    with pytest.raises(ValueError, match=f"no seat {seat}"):
        state.view(seat)


def test_apply_changes_the_state_in_place_and_returns_a_list_of_events(state):
    before = state.copy()
    events = state.apply(state.legal_moves()[0])
    assert isinstance(events, list)
    assert events
    assert state.view(0) != before.view(0)


def test_changing_the_list_of_scores_does_not_change_the_game(state):
    state.scores[0] = 99
    assert state.scores == [0, 0, 0]


def test_a_match_starts_from_a_copy_of_any_position_with_every_seat_human(state):
    state.apply(state.legal_moves()[0])
    before = state.copy()
    match = boardgames.Match(state)
    assert match.moves == []
    match.play(match.state.legal_moves()[0])
    assert state == before
    assert [seat.player for seat in match.seats] == ["human"] * 3


def test_undo_with_no_move_left_is_an_illegal_move_and_so_a_value_error(state):
    with pytest.raises(boardgames.IllegalMove, match="no move to take back") as refused:
        boardgames.Match(state).undo()
    assert isinstance(refused.value, ValueError)


@pytest.mark.parametrize("seed", [0, -7, 2**70])
def test_any_whole_number_is_a_seed_that_survives_saving(seed, tmp_path):
    state = boardgames.new_game("utopia", seed=seed)
    boardgames.save(boardgames.Match(state), str(tmp_path / "game.boardgame"))
    assert boardgames.load(str(tmp_path / "game.boardgame")).state == state


def test_a_reference_to_the_state_follows_play_and_undo():
    match = boardgames.Match(boardgames.new_game("utopia", players=3, seed=7))
    state, start = match.state, match.state.copy()
    match.play(state.legal_moves()[0])
    assert state != start
    match.undo()
    assert state == start


def test_a_faction_may_be_left_to_chance_and_a_set_has_a_fixed_order():
    def factions(wanted):
        return boardgames.new_game(
            "settlers", players=2, seed=1, factions=wanted
        ).table.set_up.factions

    by_lot, named = factions([None, "romans"])
    assert (by_lot != named, named) == (True, "romans")
    assert factions({"romans", "japanese"}) == ("japanese", "romans")


def played_out(game, players, bot):
    match = boardgames.Match(boardgames.new_game(game, players, seed=3))
    while not match.is_over:
        match.play(bot.choose(match.state))
    return match


@pytest.mark.parametrize(("game", "players"), [("utopia", 2), ("settlers", 1)])
def test_a_bots_seed_decides_its_game(game, players):
    first, again, other = (
        played_out(game, players, boardgames.Bot("random", seed)).moves for seed in (0, 0, -1)
    )
    assert first == again != other


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "master"])
@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_bot_changes_nothing_sees_no_secret_and_answers_alike_twice(game, level):
    state = played_out(game, 2, boardgames.Bot("random")).position(30)
    before, other, bot = state.copy(), state.copy(), boardgames.Bot(level)
    other.reshuffle_hidden(state.to_move, Rng(1))
    move = bot.choose(state)
    assert state == before != other
    assert move in state.legal_moves()
    assert bot.choose(state) == boardgames.Bot(level, seed=0).choose(other) == move


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["human"], "no computer player called 'human'. Choose from: random, easy, "),
        ([None], "no computer player called None"),
        (["easy", "7"], "The seed must be a whole number, not '7'."),
    ],
)
def test_a_bad_bot_is_refused_at_once(arguments, message):
    with pytest.raises(ValueError, match=message):
        boardgames.Bot(*arguments)


@pytest.mark.parametrize("ask", [boardgames.Bot("easy").choose, boardgames.winning_chances])
def test_what_is_not_a_state_is_refused(state, ask):
    for wrong in (boardgames.Match(state), state.view(0), None):
        with pytest.raises(ValueError, match=f"match.state, not a '{type(wrong).__name__}'"):
            ask(wrong)


def test_a_finished_game_has_no_move_and_its_chances_are_its_result():
    state = played_out("utopia", 2, boardgames.Bot("random")).state
    with pytest.raises(ValueError, match="The game is over"):
        boardgames.Bot("easy").choose(state)
    for open_hands in (False, True):
        chances = boardgames.winning_chances(state, open_hands=open_hands)
        assert chances == [seat in state.winners for seat in (0, 1)]
