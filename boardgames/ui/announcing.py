"""Tells a screen reader what has changed where the focus is not. Without one, it does nothing."""

from PySide6 import QtGui  # its accessibility classes are built on first use, which takes a while
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

_waiting: dict[str, bool] = {}
"""Each text, and whether it is urgent."""


def is_heard() -> bool:
    """Whether the desktop's accessibility service listens. It need not be a screen reader."""
    return QtGui.QAccessible.isActive()


def announce(text: str, *, urgent: bool = False) -> None:
    """Texts that come together are said as one, each once, or they would cut each other off.

    What is `urgent` interrupts the reader: an answer to a key that has just been pressed.
    """
    if text and is_heard():
        if not _waiting:
            QTimer.singleShot(0, _send)
        _waiting[text] = urgent or _waiting.get(text, False)


def _send() -> None:
    message, urgent = "\n".join(_waiting), any(_waiting.values())
    _waiting.clear()
    if (window := QApplication.activeWindow()) is not None:
        event = QtGui.QAccessibleAnnouncementEvent(window, message)
        if urgent:
            event.setPoliteness(QtGui.QAccessible.AnnouncementPoliteness.Assertive)
        QtGui.QAccessible.updateAccessibility(event)
