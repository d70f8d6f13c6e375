"""The scene shows what the renderer delivers, and costs nothing while it rests."""

import gc
import weakref
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QTimer

import boardgames
from boardgames.ui.render.cache import memory_cache
from boardgames.ui.render.renderer import Renderer, rasterise, rasterise_in_steps
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia.keys import Spot
from tests.ui.positions import KILNS, PRINCE, prince_to_move


def wrongly_drawn(scene):
    """Return the sprites whose item does not show their picture at the window's resolution."""
    density = scene.camera.scale
    return [
        key
        for layer in SceneLayer
        for key, shown in scene._layers[layer].items()
        if shown.sprite.picture.layers
        and not shown.sprite.large_art
        and shown.item.pixmap().toImage()
        != rasterise(shown.sprite.picture, density).pixmap.toImage()
    ]


def test_after_a_move_and_a_resize_every_item_shows_its_own_picture(qtbot, player):
    player.sit_down(prince_to_move()).animate()
    player.drag(PRINCE, KILNS)
    player.pass_time(100)
    player.window.resize(1100, 700)
    player.settle()
    qtbot.waitUntil(lambda: player.view.scene.is_sharp, timeout=60_000)
    assert wrongly_drawn(player.view.scene) == []


def test_a_table_that_was_left_reopens_with_the_same_pictures_and_draws_none(
    qtbot, player, monkeypatch
):
    player.sit_down(prince_to_move()).view.scene.finish_rendering()
    player.window.show_shelf()
    qtbot.wait(20)
    memory_cache.clear()
    drawn = []

    def watched(subject, *details):
        drawn.append(subject)
        return rasterise_in_steps(subject, *details)

    monkeypatch.setattr("boardgames.ui.render.renderer.rasterise_in_steps", watched)
    monkeypatch.setattr(Renderer, "prefetch", lambda *_requests: None)
    player.sit_down(prince_to_move())
    qtbot.waitUntil(lambda: player.view.scene.is_sharp, timeout=60_000)
    assert drawn == []
    assert wrongly_drawn(player.view.scene) == []


def test_zooming_in_sharpens_only_what_is_in_view(player):
    scene = player.sit_down(prince_to_move()).view.scene
    player.view.zoom(10, player.pixel_on(PRINCE).toPointF())
    scene.finish_rendering()
    shown = scene._layers[SceneLayer.TABLE]
    assert shown[PRINCE].drawn_for == scene.camera.scale == 3 * shown[Spot.COURT].drawn_for


def test_a_table_that_was_left_is_freed(qtbot, player):
    player.sit_down(prince_to_move()).view.scene.finish_rendering()
    scene, match = weakref.ref(player.view.scene), weakref.ref(player.match)
    player.window.show_shelf()

    def is_freed():
        gc.collect()
        return scene() is None and match() is None

    qtbot.waitUntil(is_freed, timeout=30_000)


def test_a_table_that_was_left_frees_its_pixmaps_without_the_collector(qtbot, player):
    scene = player.sit_down(prince_to_move()).view.scene
    scene.finish_rendering()
    board = weakref.ref(scene._layers[SceneLayer.TABLE][Spot.BOARD].raster.pixmap)
    player.window.show_shelf()
    qtbot.waitUntil(lambda: board() is None, timeout=30_000)


def test_a_dropped_piece_stays_in_view_until_it_travels_on(player):
    player.sit_down(prince_to_move()).animate()
    player.drag(PRINCE, KILNS)
    assert player.sprites(SceneLayer.CARRIED)
    assert not player.sprites(SceneLayer.FLIGHTS)
    player.pass_time(50)
    assert player.sprites(SceneLayer.FLIGHTS)
    assert not player.sprites(SceneLayer.CARRIED)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_table_at_rest_is_not_painted_and_runs_no_timer(qtbot, player, game):
    state = boardgames.new_game(game, 2, seed=1)
    player.sit_down(state, ["human", "human"]).animate()
    timers = partial(player.window.findChildren, QTimer)
    qtbot.waitUntil(
        lambda: player.view.scene.is_sharp and not any(timer.isActive() for timer in timers()),
        timeout=60_000,
    )
    qtbot.wait(50)
    painted = []

    class TableChecker(QObject):
        def eventFilter(self, watched, event):  # noqa: N802
            painted.extend([event] * (event.type() == QEvent.Type.Paint))
            return False

    player.view.viewport().installEventFilter(watcher := TableChecker())
    qtbot.wait(300)
    player.view.viewport().removeEventFilter(watcher)
    assert painted == []
    assert not player.pass_time(1)
