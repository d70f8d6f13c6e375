"""The menu and its shortcuts."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu

from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.table.choice import Command
from tests.ui.positions import prince_to_move

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # pop-ups, offscreen


def enabled(menu):
    actions = [a for part in (menu, *menu.findChildren(QMenu)) for a in part.actions()]
    return {action.text() for action in actions if action.text() and action.isEnabled()}


def test_what_needs_a_game_is_greyed_at_the_shelf(player, window):
    assert enabled(window.menu) == {
        "New game…",
        "Begin a lesson",
        "Utopia",
        "Imperial Settlers",
        "View",
        "Look back",
        "Open…",
        "Full screen",
        "Mute",
        "Cards of Imperial Settlers",
        "Settings…",
        "Review a saved game…",
        "Timeline of a saved game…",
        "Statistics",
        "Rules",
        "Keys",
        "Quit",
    }
    player.sit_down(prince_to_move())
    assert enabled(window.menu) >= {"Save", "Undo", "Log", "Back to the shelf"}


def test_it_fits_the_smallest_window(window):
    window.resize(window.minimumSize())
    assert window.menu.sizeHint().height() <= window.height()


def test_no_shortcut_has_two_meanings(window):
    keys = Counter(key.toString() for action in window.actions() for key in action.shortcuts())
    assert set(keys.values()) == {1}


def test_f10_opens_the_menu(player, window):
    player.shortcut("F10")
    assert window.menu.isVisible()
    window.menu.hide()


def test_the_control_on_the_table_opens_the_menu(player, window):
    player.sit_down(prince_to_move()).click(Command.MENU)
    assert window.menu.isVisible()
    window.menu.hide()


def test_ctrl_n_opens_the_form(player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+N")
    assert isinstance(window.page, NewGameForm)


def test_f11_fills_the_screen(player, window):
    player.shortcut("F11")
    assert window.isFullScreen()


def test_ctrl_q_closes_the_window(player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+Q")
    assert not window.isVisible()
