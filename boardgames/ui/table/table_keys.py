"""The keys of a table. The view obeys this list, and the list of shortcuts shows it."""

from enum import Enum
from functools import cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from boardgames.core.i18n import N_

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_FORTH_AND_BACK = (1, 0), (-1, 0)

Way = tuple[int, int]
"""Rightwards and downwards. In a sequence, rightwards is forth."""


def _arrows(modifier: str) -> dict[str, Way]:
    return {modifier + name: way for name, way in _ARROWS.items()}


def _plain(*keys: str) -> dict[str, Way]:
    return dict.fromkeys(keys, (0, 0))


class TableKey(Enum):
    NEXT = (
        N_("Next or previous piece, place or button"),
        dict(zip(("Tab", "Shift+Tab"), _FORTH_AND_BACK, strict=True)),
    )
    NEAREST = N_("The nearest one in that direction"), _arrows("")
    CONFIRM = N_("Take it, put it down or press it; skip ahead"), _plain("Return", "Space")
    BACK = N_("Put it back, or close a note"), _plain("Esc")
    MAIN_BUTTON = N_("Go to the main button, such as End turn"), _plain("E", "End")
    INSPECT_NEXT = (
        N_("Inspect everything on the table, one by one"),
        dict(zip(("I", "Shift+I"), _FORTH_AND_BACK, strict=True)),
    )
    INSPECT_NEAREST = N_("Inspect the nearest thing in that direction"), _arrows("Shift+")
    PAN = N_("Pan the zoomed table"), _arrows("Ctrl+")

    def __init__(self, purpose: str, ways: dict[str, Way]) -> None:
        self.purpose, self.ways = purpose, ways


def meaning(event: QKeyEvent) -> tuple[TableKey, Way] | None:
    key, modifiers = Qt.Key(event.key()), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if key == Qt.Key.Key_Backtab:
        key, modifiers = Qt.Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier
    elif key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    return _meanings().get(QKeySequence(QKeyCombination(modifiers, key)).toString())


@cache
def _meanings() -> dict[str, tuple[TableKey, Way]]:
    return {keys: (deed, way) for deed in TableKey for keys, way in deed.ways.items()}
