"""Fingers on a touch screen. The end-to-end tests play whole games with them."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication

import boardgames
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move
from tests.ui.touch_player import TouchPlayer
from tools.rig.fingers import device


@pytest.fixture
def player(qtbot, window):
    return TouchPlayer(qtbot, window).sit_down(prince_to_move())


def first_draft_card(player):
    state = boardgames.new_game("settlers", players=1, seed=3)
    return player.sit_down(state).choice.gestures[0].source


def test_a_finger_drags_a_piece(player):
    player.drag(PRINCE, KILNS)
    assert player.played == [STEP_TO_KILNS]


def test_two_taps_make_a_move_even_if_the_finger_wobbles(player):
    player.touch(pixel := player.pixel_on(PRINCE))
    player.touch(pixel + QPoint(5, 3))
    player.let_go()
    player.click_at(player.middle_of(PRINCE, KILNS))
    assert player.played == [STEP_TO_KILNS]


def test_a_long_press_shows_a_cards_text_until_the_next_touch_and_does_not_take_the_card(player):
    card = first_draft_card(player)
    player.long_press(player.pixel_on(card))
    player.let_go()
    assert (bool(player.words(SceneLayer.TIP)), player.played) == (True, [])
    player.click_at(QPoint(2, 2))
    assert not player.sprites(SceneLayer.TIP)


def test_a_long_press_on_a_lit_place_previews_the_move(player):
    player.click(PRINCE)
    player.long_press(player.middle_of(PRINCE, KILNS))
    player.let_go()
    assert "Costs a Greek card." in " ".join(player.words(SceneLayer.TIP))
    assert player.played == []


def test_a_finger_that_has_rested_can_still_drag(player):
    player.long_press(start := player.pixel_on(PRINCE))
    goal = player.pixel(player.point_in(player.gesture(PRINCE, KILNS)))
    player.touch(start + goal - player.pixel(player.sprites()[PRINCE].at))
    player.let_go()
    assert player.played == [STEP_TO_KILNS]


def test_two_fingers_zoom_and_pan_and_the_table_stays_under_them(player):
    scene, start = player.view.scene, (QPoint(500, 300), QPoint(600, 300))
    points = [scene.camera.to_table(pixel.toPointF()) for pixel in start]
    player.touch(start[0])
    player.touch(*start)
    player.touch(*(end := [QPoint(470, 340), QPoint(670, 340)]))
    assert [player.pixel(point) for point in points] == end


def test_a_second_finger_puts_a_piece_back_and_the_one_that_is_left_does_nothing(player):
    player.lift(PRINCE)
    player.touch(kilns := player.middle_of(PRINCE, KILNS))
    player.touch(kilns, kilns + QPoint(80, 0))
    player.touch(kilns)
    player.let_go()
    player.settle()
    assert (player.played, player.view.drag_and_drop.held, player.leftovers()) == ([], None, [])


def test_the_copy_of_a_tap_that_windows_sends_as_a_click_is_dropped(player):
    pixel, left = QPointF(player.pixel_on(Answer("End turn"))), Qt.MouseButton.LeftButton
    screen, no_keys = device(QInputDevice.DeviceType.TouchScreen), Qt.KeyboardModifier.NoModifier
    prompt = player.prompt
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, pixel, pixel, left, left, no_keys, screen)
        QApplication.sendEvent(player.view.viewport(), event)
    assert (player.played, player.prompt) == ([], prompt)


def test_a_double_tap_answers_one_decision(player):
    pixel = player.pixel_on(first_draft_card(player))
    player.click_at(pixel)
    player.click_at(pixel)
    assert len(player.played) == 1
