"""Whole games, from the shelf to the result, through mouse events alone."""

import pytest
from PySide6.QtCore import Qt

import boardgames
from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.storage.save_index import saved_games
from boardgames.ui.table.scene import SceneLayer


def play_to_the_end(player, level, by):
    rng = Rng.seeded(1)
    player.wait_for_turn()
    while not (state := player.match.state).is_over:
        assert player.leftovers() == []
        move, made = choose(level, state.view(state.to_move), rng), len(player.match.moves)
        player.make(move, by)
        assert player.match.moves[made] == move
        player.wait_for_turn()


@pytest.mark.usefixtures("no_animation")
def test_a_person_drags_a_whole_game_against_the_computer(qtbot, window, player, monkeypatch):
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 11)
    qtbot.mouseClick(window.shelf.boxes["utopia"], Qt.MouseButton.LeftButton)
    qtbot.mouseClick(window.page.start, Qt.MouseButton.LeftButton)

    play_to_the_end(player, "normal", player.drag)

    match = player.match
    sheet = player.words(SceneLayer.NOTE)
    assert f"{match.names[match.state.winners[0]]} wins" in sheet
    assert all(str(score) in sheet for score in match.state.scores)
    player.click("Shelf")
    [saved] = saved_games()
    assert window.page is window.shelf
    assert boardgames.load(saved.path).moves == match.moves


@pytest.mark.usefixtures("no_animation")
def test_friends_click_a_whole_game_at_one_screen(player):
    state = boardgames.new_game("utopia", players=2, seed=5, rules="full")
    player.sit_down(state, ["human", "human"])

    play_to_the_end(player, "normal", player.click_click)

    assert max(player.match.state.scores) >= 50
    assert "Final score" in player.words(SceneLayer.NOTE)
