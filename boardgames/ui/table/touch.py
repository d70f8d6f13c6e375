"""What fingers on a touch screen do on the table.

One finger stands in for the mouse, but its press is held back until the finger moves or lifts. A
long press, which shows a tooltip, and two fingers, which pan and zoom, therefore never make a move.
"""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication, QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.tooltips import Tooltips

LONG_PRESS_MS = 500

_WOBBLE = 12
"""How many pixels a finger may move and still count as resting."""
_DOUBLE_TAP_REACH = 40
"""How many pixels apart the two taps of a double tap may be."""


def is_from_touch_screen(event: QEvent) -> bool:
    """Return True for a touch, and for the copy of it that Windows sends as a mouse event."""
    return event.type() == QEvent.Type.TouchCancel or (
        isinstance(event, QTouchEvent | QMouseEvent)
        and event.deviceType() == QInputDevice.DeviceType.TouchScreen
    )


class _State(Enum):
    IDLE = auto()
    """No single finger is followed. One that is left over from a pinch does nothing."""
    DOWN = auto()
    """A finger has just come down, and lifting it now would be a tap."""
    LONG_PRESS = auto()
    DRAGGING = auto()


class TouchInput(QObject):
    def __init__(
        self, viewport: QWidget, scene: TableScene, drag_and_drop: DragAndDrop, tooltips: Tooltips
    ) -> None:
        super().__init__(viewport)
        self._viewport, self._scene = viewport, scene
        self._drag_and_drop, self._tooltips = drag_and_drop, tooltips
        self._state = _State.IDLE
        self._start = QPointF()
        self._touched: Key | None = None
        self._is_second_tap = False
        self._time = 0
        self._double_tap_until = 0
        self._two_fingers: QLineF | None = None
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press.timeout.connect(self._show_tooltip)
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def handle(self, event: QEvent) -> None:
        event.accept()
        if not isinstance(event, QTouchEvent):
            return
        self._time, points = event.timestamp(), event.points()
        fingers = [p.position() for p in points if p.state() != QEventPoint.State.Released]
        if event.type() == QEvent.Type.TouchCancel or len(points) > 1:
            self._abandon_single_finger()
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin(points[0].position())
        elif fingers:
            self._move(fingers[0])
        else:
            self._end(points[0].position())
        is_pinch = len(fingers) == len(points) == 2 and event.type() != QEvent.Type.TouchCancel
        self._pan_and_zoom(QLineF(*fingers) if is_pinch else None)

    def _begin(self, pixel: QPointF) -> None:
        is_near = (pixel - self._start).manhattanLength() < _DOUBLE_TAP_REACH
        self._is_second_tap = is_near and self._time < self._double_tap_until
        self._state, self._start, self._touched = _State.DOWN, pixel, self._source_at(pixel)
        self._stop_pointing()
        if not self._tooltips.is_pinned:  # A pinned tip waits for the press, which it may take.
            self._tooltips.hide_tip()
        self._long_press.start()

    def _move(self, pixel: QPointF) -> None:
        is_resting = self._state in (_State.DOWN, _State.LONG_PRESS)
        if is_resting and (pixel - self._start).manhattanLength() >= _WOBBLE:
            self._state = _State.DRAGGING
            self._press(QEvent.Type.MouseButtonPress)
        if self._state is _State.DRAGGING:
            self._send(QEvent.Type.MouseMove, pixel, is_down=True)

    def _end(self, pixel: QPointF) -> None:
        state, self._state = self._state, _State.IDLE
        self._long_press.stop()
        if state is _State.DRAGGING:
            self._send(QEvent.Type.MouseButtonRelease, pixel, is_down=False)
            self._stop_pointing()
        # A button that has appeared under the resting finger is not what the player meant to tap.
        elif state is _State.DOWN and self._source_at(self._start) == self._touched:
            types = QEvent.Type
            self._press(
                types.MouseButtonDblClick if self._is_second_tap else types.MouseButtonPress
            )
            self._send(types.MouseButtonRelease, self._start, is_down=False)
            self._stop_pointing()
            self._double_tap_until = self._time + QApplication.doubleClickInterval()

    def _show_tooltip(self) -> None:
        if self._state is _State.DOWN:
            self._state = _State.LONG_PRESS
            self._send(QEvent.Type.MouseMove, self._start, is_down=False)
            self._tooltips.show_now()

    def _abandon_single_finger(self) -> None:
        state, self._state = self._state, _State.IDLE
        if state is _State.DRAGGING:
            self._drag_and_drop.cancel()
            self._send(QEvent.Type.MouseButtonRelease, self._start, is_down=False)

    def _pan_and_zoom(self, fingers: QLineF | None) -> None:
        """Keep the same points of the table under both fingers."""
        before, self._two_fingers = self._two_fingers, fingers
        if before is not None and fingers is not None and before.length():
            self._scene.zoom(fingers.length() / before.length(), before.center())
            self._scene.pan(fingers.center() - before.center())

    def _source_at(self, pixel: QPointF) -> Key | None:
        source = self._drag_and_drop.source_at(pixel)
        return None if source is None else source.piece

    def _stop_pointing(self) -> None:
        """Take away the highlights that follow a mouse pointer, since a finger leaves none."""
        self._drag_and_drop.aim(None)
        self._drag_and_drop.leave()

    def _press(self, kind: QEvent.Type) -> None:
        self._send(QEvent.Type.MouseMove, self._start, is_down=False)
        self._send(kind, self._start, is_down=True)

    def _send(self, kind: QEvent.Type, pixel: QPointF, *, is_down: bool) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button, buttons = none if kind == QEvent.Type.MouseMove else left, left if is_down else none
        on_screen = self._viewport.mapToGlobal(pixel)
        event = QMouseEvent(kind, pixel, on_screen, button, buttons, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(self._time)
        QCoreApplication.sendEvent(self._viewport, event)
