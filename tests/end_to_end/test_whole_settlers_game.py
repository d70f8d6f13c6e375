"""Whole games of Imperial Settlers, from the shelf to the result, through mouse events alone."""

import pytest
from PySide6.QtCore import Qt

import boardgames
from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.storage.save_index import saved_games
from boardgames.ui.table.scene import SceneLayer
from tests.ui.settlers.player import SettlersPlayer, as_offered


@pytest.fixture
def you(qtbot, window):
    return SettlersPlayer(qtbot, window)


def play_to_the_end(you, level, by):
    rng = Rng.seeded(1)
    you.wait_for_turn()
    while not (state := you.match.state).is_over:
        assert you.leftovers() == []
        move = as_offered(state, choose(level, state.view(state.to_move), rng))
        made = len(you.match.moves)
        you.make(move, by)
        assert you.match.moves[made] == move
        you.wait_for_turn()
    assert you.leftovers() == []


@pytest.mark.usefixtures("no_animation")
def test_a_person_drags_a_whole_game_against_the_computer(qtbot, window, you, monkeypatch):
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 11)
    qtbot.mouseClick(window.shelf.boxes["settlers"], Qt.MouseButton.LeftButton)
    qtbot.mouseClick(window.page.start, Qt.MouseButton.LeftButton)

    play_to_the_end(you, "normal", you.drag)

    match, sheet = you.match, you.words(SceneLayer.NOTE)
    assert any(match.names[match.state.winners[0]] in line and "win" in line for line in sheet)
    assert all(str(score) in sheet for score in match.state.scores)
    you.click("Shelf")
    [saved] = saved_games()
    assert boardgames.load(saved.path).moves == match.moves


@pytest.mark.usefixtures("no_animation")
def test_a_person_clicks_a_whole_solo_game(you):
    you.sit_down(boardgames.new_game("settlers", players=1, seed=5, rules="full"))

    play_to_the_end(you, "random", you.put_by_clicks)

    assert any("the rival has collected" in line for line in you.words(SceneLayer.NOTE))
