"""Keyboard behaviour that all pages share, under any layout and on any platform."""

import string
import sys
import unicodedata
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut, QWindow
from PySide6.QtWidgets import QAbstractItemView, QWidget

_USES_KEYS = "usesKeys"  # Qt's own `WA_KeyboardFocusChange` does not outlast a change of page.

# The keys of a US keyboard, by the number that the system gives to their position.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM"}
_PC_KEYS, _MAC_KEYS = (
    {code: key for first, keys in rows.items() for code, key in enumerate(keys, first)}
    for rows in (_PC_ROWS, _MAC_ROWS)
)
_XKB_OFFSET = 8
_SIGNS_ON_LETTER_KEYS = {"Q": ";/", "W": "'"}
"""The Greek and Hebrew layouts have these signs in place of a letter."""


def uses_keys(widget: QWidget) -> bool:
    """Return True while the player works this window by keys, so pages should show their focus."""
    return bool(widget.window().property(_USES_KEYS))


def note_key_use(widget: QWidget, *, uses: bool = True) -> None:
    widget.window().setProperty(_USES_KEYS, uses)


def keeps_letter(event: QEvent) -> bool:
    """Keep a plain letter from acting as a shortcut. Return True if the event asked about one."""
    if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
        return False
    is_plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
    if is_letter := is_plain and event.text().isalpha():
        event.accept()
    return is_letter


def native_keys(keys: str) -> str:
    """Return a shortcut such as "Ctrl+Z" as the menus write it: Strg+Z in German, ⌘Z on macOS."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def on_activated(view: QAbstractItemView, slot: Callable[[QModelIndex], object]) -> None:
    """Call `slot` for a double click or Enter. On macOS, Qt's `activated` leaves out Enter."""

    def activate_current() -> None:
        if (index := view.currentIndex()).isValid():
            slot(index)

    view.activated.connect(slot)
    enter = QShortcut(view)
    enter.setContext(Qt.ShortcutContext.WidgetShortcut)
    enter.setAutoRepeat(False)
    enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
    enter.activated.connect(activate_current)


class LatinKeyFilter(QObject):
    """Makes the app's keys work under layouts that lack their letters or digits.

    Qt first tries a key as a shortcut in the way that it was typed. If it is none and is no Latin
    letter, this filter sends it again as the key that a US keyboard has in its place. The text
    stays the same, so typing is not affected.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        cast(QGuiApplication, QGuiApplication.instance()).focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if (key := latin_key(event)) is None:
            return False
        latin = QKeyEvent(
            event.type(), ord(key), event.modifiers(), event.text(), event.isAutoRepeat()
        )
        QCoreApplication.sendEvent(watched, latin)
        return True


def latin_key(event: QKeyEvent) -> str | None:
    """Return the key of a US keyboard that this key should count as, or None if it is as typed."""
    us_key = _us_key_in_place_of(event)
    if us_key is None or not 0 < event.key() <= sys.maxunicode:
        return None
    typed = chr(event.key())
    is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    if us_key.isdigit():  # The French and Czech layouts have their digits only with Shift.
        return None if is_shifted or typed in string.digits else us_key
    if unicodedata.name(typed, "").startswith("LATIN"):
        return None
    # Latin layouts such as Dvorak have ASCII signs on letter keys, and these mean what they say.
    is_foreign = not typed.isascii() or typed in _SIGNS_ON_LETTER_KEYS.get(us_key, "")
    return us_key if is_foreign or (is_shifted and us_key.isalpha()) else None


def _us_key_in_place_of(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey())
    return _PC_KEYS.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _XKB_OFFSET))
