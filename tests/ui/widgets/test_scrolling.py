"""Lists and drop-down boxes under a trackpad and a finger."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QComboBox

from boardgames.ui.settlers.workshop.browser import CardGrid
from tools.rig.fingers import TouchScreen, swipe


@pytest.fixture
def grid(qtbot, window):
    window.workshops.show("cards")
    grid = window.page.findChild(CardGrid)
    qtbot.waitUntil(lambda: grid.verticalScrollBar().maximum() > 0)
    return grid


def test_a_list_scrolls_as_far_as_two_fingers_move(grid):
    swipe(grid.viewport(), QPoint(50, 50), QPoint(0, -40))
    assert grid.verticalScrollBar().value() == 40


def test_a_finger_scrolls_a_list(qtbot, window, grid):
    screen = TouchScreen(window)
    for y in range(400, 100, -30):
        screen.touch(grid.mapTo(window, QPoint(100, y)))
    screen.lift()
    qtbot.waitUntil(lambda: grid.verticalScrollBar().value() > 100)


def test_two_fingers_do_not_race_through_a_drop_down_box(window):
    window.workshops.show("cards")
    box = window.page.findChild(QComboBox)
    swipe(box, QPoint(5, 5), QPoint(0, -3))
    assert (box.count() > 1, box.currentIndex()) == (True, 0)
