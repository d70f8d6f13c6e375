"""Whole games, from the shelf to the result and back, through touch events alone."""

import pytest

from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.ui.table.scene import SceneLayer
from tests.ui.settlers.player import as_offered
from tests.ui.touch_player import TouchPlayer
from tools.rig import clock


@pytest.fixture
def player(qtbot, qapp, window):
    """The test taps faster than a person could, and none of its taps are meant as double taps."""
    interval = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(0)
    yield TouchPlayer(qtbot, window)
    qapp.setDoubleClickInterval(interval)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("no_animation")
def test_a_whole_game_is_played_by_touch(window, player, monkeypatch, game):
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 11)
    player.tap_widget(window.shelf.boxes[game])
    clock.deliver_events(window)
    player.tap_widget(window.page.start)
    rng = Rng.seeded(1)
    player.wait_for_turn()
    while not (state := player.match.state).is_over:
        move, made = choose("normal", state.view(state.to_move), rng), len(player.match.moves)
        move = as_offered(state, move) if game == "settlers" else move
        player.make(move)
        assert player.match.moves[made] == move
        player.wait_for_turn()

    assert all(str(score) in player.words(SceneLayer.NOTE) for score in state.scores)
    player.click("Shelf")
    assert window.page is window.shelf
