"""The line in which a page is searched."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

_LONGEST = 200


class SearchField(QLineEdit):
    """Ctrl+F leads to it for as long as it is shown."""

    stepped_down = Signal()
    entered = Signal(int)
    """1 for Enter, and -1 with Shift."""

    def __init__(self, invitation: str) -> None:
        super().__init__(placeholderText=invitation, maxLength=_LONGEST)
        self.setAccessibleName(invitation)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_anew)

    def catch_typing(self, page: QWidget) -> None:
        """Wherever on the finished page it is typed, even if the window has it as a shortcut."""
        for widget in page.findChildren(QWidget):
            takes_keys = widget.focusPolicy() != Qt.FocusPolicy.NoFocus
            if takes_keys and widget is not self and widget.window() is page.window():
                widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and _is_typing(event)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.setFocus()
            self.keyPressEvent(event)
        event.accept()
        return True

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


def _is_typing(event: QKeyEvent) -> bool:
    """Space is left to press buttons. Ctrl and Alt together are the AltGr of Windows."""
    held, keys, text = event.modifiers(), Qt.KeyboardModifier, event.text().strip()
    is_command = bool(held & keys.ControlModifier) != bool(held & keys.AltModifier)
    is_text = event.key() == Qt.Key.Key_Backspace or (bool(text) and text.isprintable())
    return is_text and not is_command
