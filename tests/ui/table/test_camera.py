"""Zooming and panning."""

import pytest
from PySide6.QtCore import QPoint

from boardgames.ui.table.camera import CLOSEST
from boardgames.ui.table.choice import Command
from boardgames.ui.utopia.keys import District
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move

MIDDLE = QPoint(500, 300)


@pytest.fixture
def scene(player):
    return player.sit_down(prince_to_move()).view.scene


def pan(player, by):
    player.push(MIDDLE)
    player.hover(MIDDLE + by)
    player.let_go()


def test_the_wheel_zooms_on_the_pointer_within_limits(player, scene):
    under = scene.camera.to_table(MIDDLE.toPointF())
    player.wheel(MIDDLE, 30)
    assert scene.camera.zoom == CLOSEST
    assert scene.camera.to_table(MIDDLE.toPointF()) == pytest.approx(under)
    player.wheel(MIDDLE, -30)
    assert scene.camera == scene.camera.fitted()


def test_the_background_pans_only_while_zoomed(player, scene):
    pan(player, QPoint(40, 30))
    assert scene.camera == scene.camera.fitted()
    player.wheel(MIDDLE, 3)
    before = player.pixel((900, 500))
    pan(player, QPoint(40, 30))
    assert player.pixel((900, 500)) - before == QPoint(40, 30)


@pytest.mark.parametrize("keys", ["F", "Ctrl+0"])
def test_one_key_fits_the_table(player, scene, keys):
    player.shortcut("Ctrl+=")
    assert scene.camera.zoom > 1
    player.shortcut(keys)
    assert scene.camera == scene.camera.fitted()


def test_the_prompt_bar_stays_put(player, scene):
    before = player.pixel_on(Command.MENU)
    player.wheel(MIDDLE, 4)
    assert player.pixel_on(Command.MENU) == before


def test_a_piece_can_be_dragged_while_zoomed_and_while_zooming(player, scene):
    player.wheel(MIDDLE, 2)
    player.lift(PRINCE)
    player.wheel(MIDDLE, 1)
    player.carry_to(player.point_in(player.gesture(PRINCE, KILNS)))
    player.let_go()
    assert (player.played, player.leftovers()) == ([STEP_TO_KILNS], [])


def test_a_target_that_lies_under_the_prompt_bar_takes_no_drop(player, scene):
    player.wheel(MIDDLE, 6)
    vines = player.gesture(PRINCE, District("vines"))
    point, bar = player.point_in(vines), QPoint(400, 695)
    scene.set_camera(scene.camera.panned((bar - player.pixel(point)).toPointF()), 1)
    assert player.pixel(point) == bar
    player.drag_to(PRINCE, point)
    assert player.played == []
