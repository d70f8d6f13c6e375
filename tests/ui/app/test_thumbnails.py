"""The thumbnails of saved games."""

import pytest

import boardgames
from boardgames.ui.app import thumbnails
from boardgames.ui.render import cache
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move


@pytest.fixture(autouse=True)
def _no_thumbnails_yet(shared_rasters):
    """The thumbnails lie in the disk cache that all tests share, so those of others are removed."""
    for path in cache.cache_folder().glob("photo-*"):
        path.unlink()


def leave(player):
    """Leave the table, and return the thumbnail of the newest card."""
    player.view.scene.finish_rendering()
    player.shortcut("Ctrl+W")
    return newest_thumbnail(player.window)


def newest_thumbnail(window):
    return thumbnails.find(window.shelf.saved.games[0].summary.position)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_game_that_is_left_has_a_thumbnail(player, game):
    assert leave(player.sit_down(boardgames.new_game(game, players=2, seed=1))).width() == 512


def test_a_save_that_has_moved_on_loses_its_thumbnail(player, window):
    assert leave(player.sit_down(prince_to_move())) is not None
    match = boardgames.load(path := window.shelf.saved.games[0].path)
    match.play(next(move for move in match.state.legal_moves() if str(move) == STEP_TO_KILNS))
    boardgames.save(match, path)
    window.shelf.refresh()
    assert newest_thumbnail(window) is None


def test_leaving_in_mid_flight_shows_the_move_done(player):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    at_rest = leave(player)
    player.animate()
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    assert player.controller.animator.running
    assert leave(player) == at_rest


def test_an_open_hand_at_a_shared_screen_is_not_in_it(player):
    behind_the_curtain = leave(player.sit_down(prince_to_move(), ["human"] * 3))
    player.sit_down(prince_to_move(), ["human"] * 3).click("Show my cards")
    assert CURTAIN not in player.sprites(SceneLayer.TABLE)
    assert leave(player) == behind_the_curtain is not None
