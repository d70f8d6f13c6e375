"""The window's size and place on the screen, which are remembered from one run to the next.

Qt's `restoreGeometry` restores nothing if the screen's width has changed by a quarter, as it does
when a laptop is taken off its monitor, so the numbers are kept here.
"""

import re

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from boardgames.ui.widgets.style import SMALLEST_WINDOW, USUAL_WINDOW

_THICKEST_FRAME = QMargins(8, 42, 8, 8)
"""The room that is left for a title bar and borders, which cannot be measured before they show."""
_SHARE_OF_SCREEN = 0.9
_STATES = {
    "maximised": Qt.WindowState.WindowMaximized,
    "full-screen": Qt.WindowState.WindowFullScreen,
}
_PLACEMENT = re.compile(r"(-?\d{1,6} ){2}\d{1,5} \d{1,5}( \d{1,2}){4}( maximised)?( full-screen)?")


def placement_of(window: QWidget) -> str:
    """Return the window's x, y, width and height, the four widths of its frame, and its states."""
    states = [name for name, state in _STATES.items() if window.windowState() & state]
    area, handle = window.normalGeometry(), window.windowHandle()
    frame = _THICKEST_FRAME if states or handle is None else handle.frameMargins()
    numbers = [area.x(), area.y(), area.width(), area.height()]
    numbers += [frame.left(), frame.top(), frame.right(), frame.bottom()]
    return " ".join([*map(str, numbers), *states])


def place(window: QWidget, placement: str) -> None:
    """Put a window that is not yet shown where it was, as far as today's screens allow."""
    if not _PLACEMENT.fullmatch(placement):
        _place_for_the_first_time(window)
        return
    words = placement.split()
    area, frame = QRect(*map(int, words[:4])), QMargins(*map(int, words[4:8]))
    screen = QGuiApplication.screenAt(area.center()) or window.screen()
    window.setGeometry(_moved_into(screen.availableGeometry() - frame, area))
    for name in words[8:]:
        window.setWindowState(window.windowState() | _STATES[name])


def _place_for_the_first_time(window: QWidget) -> None:
    """Take most of a large screen, and all of one that has no room for the usual size."""
    available = window.screen().availableGeometry()
    room = available - _THICKEST_FRAME
    size = USUAL_WINDOW.scaled(
        available.size() * _SHARE_OF_SCREEN, Qt.AspectRatioMode.KeepAspectRatio
    )
    area = QRect(room.topLeft(), size.expandedTo(USUAL_WINDOW))
    area.moveCenter(room.center())
    window.setGeometry(_moved_into(room, area))
    is_cramped = room.size().boundedTo(USUAL_WINDOW) != USUAL_WINDOW
    if is_cramped and room.contains(window.geometry()):
        window.setWindowState(Qt.WindowState.WindowMaximized)


def _moved_into(room: QRect, area: QRect) -> QRect:
    """Shrink and move an area as little as it takes. The title bar always stays within reach."""
    size = area.size().boundedTo(room.size()).expandedTo(SMALLEST_WINDOW)
    x = max(room.x(), min(area.x(), room.x() + room.width() - size.width()))
    y = max(room.y(), min(area.y(), room.y() + room.height() - size.height()))
    return QRect(x, y, size.width(), size.height())
