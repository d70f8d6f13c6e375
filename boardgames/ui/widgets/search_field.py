"""The line in which a page is searched."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

_LONGEST = 200


class SearchField(QLineEdit):
    """Ctrl+F leads to it for as long as it is shown."""

    stepped_down = Signal()
    entered = Signal(int)
    """1 for Enter, and -1 with Shift."""

    def __init__(self, invitation: str) -> None:
        super().__init__(placeholderText=invitation, maxLength=_LONGEST)
        self.setAccessibleName(invitation)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_anew)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Down:
            self.stepped_down.emit()
        else:
            super().keyPressEvent(event)

    def _begin_anew(self) -> None:
        self.setFocus()
        self.selectAll()
