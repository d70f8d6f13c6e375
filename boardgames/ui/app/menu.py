"""The menu and its shortcuts. There is no menu bar: it opens from a button."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QCursor, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from boardgames.core.i18n import _

Shortcut = QKeySequence.StandardKey | str

_GAP = 20


class MainMenu(QMenu):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._table_actions: list[QAction] = []
        self._submenu: QMenu | None = None
        self._opener = QAction(self)  # with a text, PySide would load `QIcon`, which takes long
        self._opener.setText(_("Menu"))
        self._opener.setShortcut(QKeySequence("F10"))
        self._opener.triggered.connect(self.open)
        window.addAction(self._opener)

    def add(
        self, text: str, on_trigger: Callable[[], object], *keys: Shortcut, at_table: bool = False
    ) -> QAction:
        action = (self._submenu or self).addAction(text)
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # The same shortcut twice would be ambiguous, and do nothing.
            sequences += [sequence for sequence in bound if sequence not in sequences]
        action.setShortcuts(sequences)
        action.triggered.connect(lambda: on_trigger())
        self._window.addAction(action)  # so that its shortcut works while the menu is closed
        if at_table:
            self._table_actions.append(action)
        return action

    @contextmanager
    def submenu(self, title: str) -> Iterator[None]:
        """What is added meanwhile goes in there, so that the menu fits the smallest window."""
        self._submenu = self.addMenu(title)
        yield
        self._submenu = None

    def open(self) -> None:
        """By the pointer, but not under it, and inside the window."""
        window, size = self._window, self.sizeHint()
        pointer = window.mapFromGlobal(QCursor.pos())
        anchor = pointer if window.rect().contains(pointer) else window.rect().center()
        x, y = min(anchor.x(), window.width() - size.width()), anchor.y() - size.height() - _GAP
        if y < 0:
            y = min(anchor.y() + _GAP, window.height() - size.height())
        self.popup(window.mapToGlobal(QPoint(x, y)))

    def put_away(self) -> None:
        """Its shortcuts go at once, so that another menu can have them."""
        for action in self.findChildren(QAction):
            self._window.removeAction(action)
        self.deleteLater()

    def set_at_table(self, at_table: bool) -> None:
        for action in self._table_actions:
            action.setEnabled(at_table)
