"""Zooming and panning with a wheel and a trackpad."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from boardgames.ui.table.scene import CARRIED, SceneLayer
from tests.ui.positions import PRINCE, prince_to_move
from tools.rig.fingers import device, pinch, swipe

MIDDLE = QPoint(500, 300)
CTRL, NO_MODIFIER = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier
PHASES = Qt.ScrollPhase
MOUSE, TRACKPAD = QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad


@pytest.fixture
def camera_change(player):
    """Zoom in, and return a function that says by what factor and how far the table has moved."""
    scene = player.sit_down(prince_to_move()).view.scene
    player.wheel(MIDDLE, 3)
    zoom, point = scene.camera.zoom, scene.camera.to_table(MIDDLE.toPointF())
    return lambda: (round(scene.camera.zoom / zoom, 3), (player.pixel(point) - MIDDLE).toTuple())


def on(platform, monkeypatch):
    monkeypatch.setattr("boardgames.ui.table.mouse.sys", SimpleNamespace(platform=platform))


def scroll(player, x, y, kind=MOUSE, modifiers=NO_MODIFIER, time=0):
    """Send a scroll event without a phase, as X11 and Windows do."""
    places, source = (QPointF(MIDDLE),) * 2, Qt.MouseEventSource.MouseEventNotSynthesized
    state = Qt.MouseButton.NoButton, modifiers, PHASES.NoScrollPhase, False
    event = QWheelEvent(*places, QPoint(), QPoint(x, y), *state, source, device(kind))
    event.setTimestamp(time)
    QApplication.sendEvent(player.view.viewport(), event)


def test_two_fingers_pan_in_both_directions_and_the_momentum_carries_on(player, camera_change):
    viewport = player.view.viewport()
    swipe(viewport, MIDDLE, QPoint(), PHASES.ScrollBegin)
    swipe(viewport, MIDDLE, QPoint(0, 30))
    swipe(viewport, MIDDLE, QPoint(-20, 0))
    swipe(viewport, MIDDLE, QPoint(-5, 10), PHASES.ScrollMomentum)
    swipe(viewport, MIDDLE, QPoint(), PHASES.ScrollEnd)
    assert camera_change() == (1, (-25, 40))


def test_ctrl_makes_two_fingers_zoom_but_not_their_momentum(player, camera_change):
    swipe(player.view.viewport(), MIDDLE, QPoint(0, 60), modifiers=CTRL)
    swipe(player.view.viewport(), MIDDLE, QPoint(0, 60), PHASES.ScrollMomentum, CTRL)
    assert camera_change() == (1.2, (0, 0))


def test_a_pinch_zooms_on_the_pointer(player, camera_change):
    pinch(player.view.viewport(), MIDDLE, 1.25)
    assert camera_change() == (1.25, (0, 0))


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_wheel_zooms_also_in_fine_steps_and_pans_sideways(
    player, camera_change, monkeypatch, platform
):
    on(platform, monkeypatch)
    for _step in range(8):
        scroll(player, 0, 15)
    scroll(player, 0, 120, modifiers=CTRL)
    scroll(player, 120, 0)
    assert camera_change() == (1.44, (120, 0))


def test_a_trackpad_pans_under_x11(player, camera_change, monkeypatch):
    on("linux", monkeypatch)
    scroll(player, 0, 40, TRACKPAD)
    assert camera_change() == (1, (0, 40))


def test_a_swipe_on_windows_pans_to_its_end_and_then_the_wheel_zooms_again(
    player, camera_change, monkeypatch
):
    on("win32", monkeypatch)
    for time, step in ((1000, 7), (1200, 30), (1400, 15)):
        scroll(player, 0, step, time=time)
    assert camera_change() == (1, (0, 52))
    scroll(player, 0, 120, time=2000)
    assert camera_change()[0] == 1.2


def test_a_carried_piece_stays_at_the_pointer_while_the_table_pans(player):
    scene = player.sit_down(prince_to_move()).view.scene
    player.wheel(player.pixel_on(PRINCE), 3)
    player.lift(PRINCE)
    before = scene.camera, player.pixel(scene.posed_at(SceneLayer.CARRIED, CARRIED))
    swipe(player.view.viewport(), MIDDLE, QPoint(-30, -30))
    assert scene.camera != before[0]
    assert player.pixel(scene.posed_at(SceneLayer.CARRIED, CARRIED)) == before[1]
