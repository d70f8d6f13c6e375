"""The menu and its shortcuts."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QMenu

from boardgames.games import GAMES
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.app.shelf import Shelf
from boardgames.ui.pages.review import ReviewPage
from boardgames.ui.table.choice import Command
from tests.ui.positions import last_turn, prince_to_move

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Menus warn offscreen.


def enabled(menu):
    actions = [a for part in (menu, *menu.findChildren(QMenu)) for a in part.actions()]
    return {action.text() for action in actions if action.text() and action.isEnabled()}


def test_what_needs_a_game_is_greyed_at_the_shelf(player, window):
    assert enabled(window.menu) == {
        "New game…",
        "Begin a lesson",
        "Utopia",
        "Imperial Settlers",
        "Play alone",
        "Challenges for Utopia",
        "Puzzles for Utopia",
        "Challenges for Imperial Settlers",
        "Puzzles for Imperial Settlers",
        "Campaign",
        "Players",
        "View",
        "Look back",
        "Open…",
        "Full screen",
        "Mute",
        "Cards of Imperial Settlers",
        "Card editor",
        "Map editor for Utopia",
        "Deck builder",
        "Cards and maps",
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


def test_it_fits_the_smallest_window(each_language, window):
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


@pytest.mark.parametrize(
    "keys", ["Ctrl+T", "Ctrl+R", "F1", "Ctrl+B", "Ctrl+K", "Ctrl+I", "Ctrl+N", "Ctrl+,"]
)
def test_ctrl_w_leads_to_the_shelf_from_every_page(player, window, keys):
    player.sit_down(prince_to_move()).shortcut(keys)
    player.shortcut("Ctrl+W")
    assert isinstance(window.page, Shelf)
    assert (window.page.isEnabled(), window.pages.count(), window.session) == (True, 1, None)


def test_a_game_without_a_lesson_has_no_entry_and_does_not_take_another(qtbot, monkeypatch):
    monkeypatch.setattr(type(GAMES["utopia"]), "has_lesson", False)
    qtbot.addWidget(window := MainWindow())
    [entry] = (
        next(a for a in window.menu.actions() if a.text() == "Begin a lesson").menu().actions()
    )
    entry.trigger()
    assert (entry.text(), window.session.match.state.game) == ("Imperial Settlers", "settlers")


def test_the_menu_the_key_and_the_button_trigger_one_review_action(player, window):
    review, triggered = window.menu_actions.review, []
    review.triggered.connect(lambda: triggered.append(type(window.page)))
    player.sit_down(last_turn()).click("End turn")
    player.click("Look back")
    player.click("Review")
    player.shortcut("Esc")
    player.shortcut("Ctrl+R")
    assert triggered == [ReviewPage, ReviewPage]
    assert any(review in menu.actions() for menu in window.menu.findChildren(QMenu))
