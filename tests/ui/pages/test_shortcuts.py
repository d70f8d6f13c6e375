"""Tests of the page that lists the keys."""

import re
from collections import Counter
from pathlib import Path

from PySide6.QtGui import QKeySequence

from boardgames.ui.pages import shortcuts
from boardgames.ui.pages.shortcuts import ShortcutPage
from boardgames.ui.pages.timeline import step_actions
from boardgames.ui.table.keyboard import TableKey
from tests.ui.positions import prince_to_move

MANUAL = Path(__file__).parents[3] / "docs" / "keys.md"
# Any other sign needs Shift or AltGr on a German keyboard.
ON_A_GERMAN_KEYBOARD = re.compile(r"[A-Z0-9+,.#<-]|F\d+")


def test_the_list_opens_over_the_game_and_follows_the_menu(listener):
    listener.window.addAction("Juggle…").setShortcut("Ctrl+J")
    listener.sit_down(prince_to_move()).shortcut("Ctrl+K")
    assert "Move around the zoomed table. Ctrl+arrows" in listener.entries
    listener.shortcut("Tab")
    assert {"Juggle. Ctrl+J", "Menu. F10", "Settings. Ctrl+Comma"} < set(listener.entries)
    listener.shortcut("Esc")
    assert listener.view.hasFocus()


def test_all_keys_fit_the_page_at_1280_by_720(each_language, player):
    player.shortcut("Ctrl+K")
    lists = player.window.findChild(ShortcutPage).lists
    assert [column.verticalScrollBar().maximum() for column in lists] == [0, 0]


def test_the_manual_lists_the_same_keys(window):
    section = MANUAL.read_text(encoding="utf-8").split("\n## Keys\n")[1].split("\n## ")[0]
    cells = [row.split(" | ")[0][2:] for row in section.splitlines() if row.startswith("| ")]
    documented = {key for cell in cells for key in re.split(", | or ", cell)} - {"Key", "Wheel"}
    listed = [
        *shortcuts.table_shortcuts(),
        *shortcuts.list_shortcuts(),
        *shortcuts.window_shortcuts(window.actions()),
    ]
    assert documented == {key for shortcut in listed for key in shortcut.caption.split(", ")}


def test_each_step_of_the_timeline_is_listed():
    listed = {key for shortcut in shortcuts.timeline_shortcuts() for key in shortcut.keys}
    assert {QKeySequence(step.key).toString() for step in step_actions()} < listed


def test_no_key_has_two_meanings(window):
    taken = Counter(keys for deed in TableKey for keys in deed.bindings)
    taken.update(keys.toString() for action in window.actions() for keys in action.shortcuts())
    assert max(taken.values()) == 1


def test_every_command_can_be_typed_on_a_german_keyboard(window):
    for shortcut in shortcuts.window_shortcuts(window.actions()):
        plain = [keys for keys in shortcut.keys if "Alt" not in keys]  # Ctrl+Alt acts as AltGr.
        assert any(ON_A_GERMAN_KEYBOARD.fullmatch(shortcuts.key_of(k)) for k in plain), shortcut
