"""Tells the rest of a double click or of a held key from a new gesture.

One gesture answers one decision. Its repeats must not reach whatever its answer has brought up.
"""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent, QPointerEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

_MOUSE_REACH, _FINGER_REACH = 10, 40
"""How many pixels apart the presses of a double click, or of a double tap, may be."""
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TouchBegin
_RELEASES = QEvent.Type.MouseButtonRelease, QEvent.Type.TouchEnd
_DECIDING_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Escape
_REPEAT_GAP_MS = 5
"""X11 repeats a key as a release and a press within this time, and Qt often misses the pair."""


class ClickTracker:
    """Follows a widget's presses. Qt marks the second of a triple click, but not the third."""

    def __init__(self) -> None:
        self._place = QPointF()
        self._time: int | None = None
        self._button = Qt.MouseButton.NoButton
        self._is_far_tap = False

    def is_repeat(self, press: QPointerEvent) -> bool:
        """Note a press, and return True if it comes soon after the last, in the same place."""
        place, time = press.point(0).globalPosition(), press.timestamp()
        button = press.button() if isinstance(press, QMouseEvent) else Qt.MouseButton.LeftButton
        is_finger = press.deviceType() == QInputDevice.DeviceType.TouchScreen
        reach = _FINGER_REACH if is_finger else _MOUSE_REACH
        is_near = button == self._button and (place - self._place).manhattanLength() <= reach
        interval = QApplication.doubleClickInterval()
        is_soon = self._time is not None and 0 < time - self._time < interval
        self._place, self._time, self._button = place, time, button
        if press.type() == QEvent.Type.TouchBegin:
            self._is_far_tap = not is_near
        if press.type() == QEvent.Type.MouseButtonDblClick:
            # Qt makes a double click of any two quick taps, however far apart they are.
            return not (is_finger and self._is_far_tap)
        return is_near and is_soon


class RepeatFilter(QObject):
    """An event filter for a widget's `windowHandle()`, where all of its input arrives first.

    A repeated click reaches only the widget that got the first click, and so not the page that
    this has opened. Enter, Space and Esc do not repeat while they are held down.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._clicks = ClickTracker()
        self._pressed: QWidget | None = None
        self._clicked: QWidget | None = None
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._is_held_key(event)
        if event.type() in _RELEASES:
            # A press counts as the first click only now. The first click may have gone to a menu,
            # and Qt sends the second one as an ordinary press before it sends the double click.
            self._clicked = self._pressed
        elif event.type() in _PRESSES and isinstance(event, QPointerEvent):
            widget = self._window.childAt(event.point(0).position().toPoint())
            if not self._clicks.is_repeat(event):
                self._pressed = widget
            elif widget is not self._clicked:
                self._pressed = self._clicked
                event.accept()  # Qt would turn a touch that nobody accepts into a click.
                return True
        return False

    def _is_held_key(self, event: QKeyEvent) -> bool:
        key, time = event.key(), event.timestamp()
        is_typed = key == Qt.Key.Key_Space and isinstance(self._window.focusWidget(), QLineEdit)
        if key not in _DECIDING_KEYS or is_typed:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at[key] = time
            return event.isAutoRepeat()
        released_at = self._released_at.get(key)
        return event.isAutoRepeat() or bool(released_at and time - released_at <= _REPEAT_GAP_MS)
