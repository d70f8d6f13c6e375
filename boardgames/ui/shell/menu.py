"""The menu and its shortcuts. There is no menu bar: it opens from a button."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QAction, QActionGroup, QCursor, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from boardgames.core.i18n import _
from boardgames.storage.settings import Speed

Shortcut = QKeySequence.StandardKey | str

_GAP = 20


class MainMenu(QMenu):
    speed_chosen = Signal(Speed)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._table_actions: list[QAction] = []

    def add(
        self, text: str, on_trigger: Callable[[], object], *keys: Shortcut, at_table: bool = False
    ) -> QAction:
        action = self.addAction(text)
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

    def add_speeds(self, present: Speed) -> None:
        names = {
            Speed.SLOW: _("Slow"),
            Speed.NORMAL: _("Normal"),
            Speed.FAST: _("Fast"),
            Speed.INSTANT: _("No animation"),
        }
        self.speeds = self.addMenu(_("Speed"))
        group = QActionGroup(self)
        for speed, name in names.items():
            action = group.addAction(self.speeds.addAction(name))
            action.setCheckable(True)
            action.setChecked(speed is present)
            action.triggered.connect(lambda _checked, speed=speed: self.speed_chosen.emit(speed))

    def open(self) -> None:
        """By the pointer, but not under it, and inside the window."""
        window, size = self._window, self.sizeHint()
        pointer = window.mapFromGlobal(QCursor.pos())
        anchor = pointer if window.rect().contains(pointer) else window.rect().center()
        x, y = min(anchor.x(), window.width() - size.width()), anchor.y() - size.height() - _GAP
        if y < 0:
            y = min(anchor.y() + _GAP, window.height() - size.height())
        self.popup(window.mapToGlobal(QPoint(x, y)))

    def set_at_table(self, at_table: bool) -> None:
        for action in self._table_actions:
            action.setEnabled(at_table)
