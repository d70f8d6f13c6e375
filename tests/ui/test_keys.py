"""Keys under other layouts and on other platforms."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QListView

from boardgames.ui import keys
from boardgames.ui.pages.shortcuts import Shortcut
from boardgames.ui.table.choice import Command
from boardgames.ui.table.prompt_bar import Answer
from tests.ui.positions import KILNS, PRINCE, prince_to_move

MODIFIERS = Qt.KeyboardModifier
CTRL, SHIFT, PLAIN = MODIFIERS.ControlModifier, MODIFIERS.ShiftModifier, MODIFIERS.NoModifier
# For each key of a US keyboard: its X11 key code, its Windows scan code and its macOS key code.
CODES = {
    "0": (19, 0x0B, 0x1D),
    "2": (11, 0x03, 0x13),
    "E": (26, 0x12, 0x0E),
    "I": (31, 0x17, 0x22),
    "M": (58, 0x32, 0x2E),
    "W": (25, 0x11, 0x0D),
    "Z": (52, 0x2C, 0x06),
    ",": (59, 0x33, 0x2B),
}


@pytest.fixture
def platform(request, monkeypatch):
    name = getattr(request, "param", "linux")
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=name, maxunicode=0x10FFFF))
    return name


def key_event(platform, us_key, text, modifiers=PLAIN):
    x11, windows, mac = CODES[us_key]
    codes = {"linux": (x11, 0), "win32": (windows, 0), "darwin": (0, mac)}[platform]
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, *codes, 0, text)


@pytest.fixture
def type_key(window, platform):
    return lambda *key: QApplication.sendEvent(window.windowHandle(), key_event(platform, *key))


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"], indirect=True)
@pytest.mark.parametrize(
    ("us_key", "text", "modifiers", "counts_as"),
    [
        pytest.param("E", "у", PLAIN, "E", id="Russian"),
        pytest.param(",", "б", CTRL, ",", id="Russian comma"),
        pytest.param("I", "ι", PLAIN, "I", id="Greek"),
        pytest.param("W", "'", CTRL, "W", id="Hebrew"),
        pytest.param("Z", "~", CTRL | SHIFT, "Z", id="Arabic"),
        pytest.param("2", "۲", PLAIN, "2", id="Persian digit"),
        pytest.param("2", "é", PLAIN, "2", id="French digit"),
        pytest.param("0", "à", CTRL, "0", id="French zero"),
        pytest.param("M", ",", PLAIN, None, id="French comma"),
        pytest.param("Z", "y", CTRL, None, id="German"),
        pytest.param("E", ".", PLAIN, None, id="Dvorak"),
        pytest.param("W", "é", CTRL, None, id="Bépo"),
        pytest.param("2", "@", SHIFT, None, id="US"),
    ],
)
def test_only_a_key_that_the_layout_lacks_goes_by_its_place(
    platform, us_key, text, modifiers, counts_as
):
    assert keys.latin_key(key_event(platform, us_key, text, modifiers)) == counts_as


def test_the_tables_letters_work_under_a_russian_layout(player, type_key):
    keyboard = player.sit_down(prince_to_move()).view.keyboard
    type_key("E", "у")
    assert keyboard.ringed == Answer("End turn")
    type_key("I", "ш")
    assert keyboard.ringed != Answer("End turn")
    type_key("I", "Ш", SHIFT)
    assert keyboard.ringed == Answer("End turn")


def test_shortcuts_work_under_a_russian_layout(player, type_key):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    type_key("Z", "я", CTRL)
    type_key("M", "ь")
    assert (player.played, player.window.preferences.settings.muted) == ([], True)


def test_a_search_still_gets_the_letters_that_were_typed(window, type_key):
    window.workshops.show("cards")
    for key in (("M", "ь"), ("2", "é")):
        type_key(*key)
    assert (window.page.search.text(), window.preferences.settings.muted) == ("ьé", False)


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
@pytest.mark.parametrize("is_macos", [False, True])
def test_enter_activates_the_current_entry_of_a_list_once(qtbot, key, is_macos):
    class MacList(QListView):
        def keyPressEvent(self, event):  # noqa: N802
            event.ignore()

    qtbot.addWidget(view := MacList() if is_macos else QListView())
    view.setModel(model := QStringListModel(["one", "two"], view))
    view.setCurrentIndex(model.index(1))
    activated = []
    keys.on_activated(view, lambda index: activated.append(index.data()))
    with qtbot.waitActive(view):
        view.show()
    qtbot.keyClick(view, key)
    assert activated == ["two"]


def test_keys_are_written_as_the_platform_writes_them(player, monkeypatch):
    class MacSequence(QKeySequence):
        def toString(self, style):  # noqa: N802
            assert style == QKeySequence.SequenceFormat.NativeText
            return super().toString().replace("Ctrl+", "⌘").replace("Shift+", "⇧")

    monkeypatch.setattr(keys, "QKeySequence", MacSequence)
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    assert player.sprites()[Command.UNDO].tip().text == "Take back your last move (⌘Z)."
    assert Shortcut(("Ctrl+,", "Shift+Tab"), "").caption == "⌘Comma, ⇧Tab"
