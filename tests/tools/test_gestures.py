"""The gestures of whole recorded games."""

from pathlib import Path

import pytest

from boardgames import Match, load
from boardgames.ui.utopia.presenter import UtopiaPresenter
from tests.ui.positions import STEP_TO_KILNS, prince_to_move
from tools.gestures import CLICK, CONFIRMATION, CURTAIN, DRAG, actions, main

SAVES = Path(__file__).parents[1] / "saves"
ONE_DRAG = {
    *("Welcome", "BuildMonument", "BuildWonder", "Discard"),
    *("Build", "MakeDeal", "Raze", "PutShield", "PutSamurai"),
}

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_no_gesture_of_a_whole_game_decides_nothing_and_ordinary_moves_take_one(game):
    match = load(SAVES / f"{game}-finished.boardgame")
    made = list(actions(match))
    assert sum(len(action.way.moves) for action in made) == len(match.moves)
    assert [action for action in made if action.way.idle] == []
    for action in made:
        gestures, moves = action.way.gestures, action.way.moves
        if action.kind in ONE_DRAG:
            assert gestures in ((DRAG,), ()), action
        elif len(gestures) > 1:  # This is a warning, a second prince or a privilege's card.
            chooses = "privilege" in str(moves[0]) or str(moves[0]).startswith(("move 2", "add"))
            assert chooses or (action.kind in ("Pass", "EndTurn") and CONFIRMATION in gestures)


def last_card():
    match = Match(prince_to_move(hands={0: "greek"}))
    match.play(STEP_TO_KILNS)
    match.play("end turn")
    return match


def test_the_only_legal_move_is_found_if_the_table_asks_for_it(monkeypatch):
    monkeypatch.setattr(UtopiaPresenter, "auto_move", lambda *_arguments: None)
    _step, ending = actions(last_card())
    assert (ending.way.gestures, ending.way.idle) == ((CLICK,), "the only legal move")


def test_a_shared_screen_adds_the_curtain():
    made = actions(last_card(), hot_seat=True)
    assert [action.way.gestures for action in made] == [(CURTAIN, DRAG), ()]


def test_a_file_that_is_no_game_gets_one_line(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "missing.boardgame")])
    assert "missing.boardgame" in capsys.readouterr().err
