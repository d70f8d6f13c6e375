"""Simulated input from a touch screen and a trackpad."""

from functools import cache

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

_NO_BUTTON, _NO_MODIFIER = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


@cache
def device(kind: QInputDevice.DeviceType) -> QPointingDevice:
    return QTest.createTouchDevice(kind)


class TouchScreen:
    """Fingers on a window, numbered from 0. Qt decides which widget gets their events."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._fingers: list[QPoint] = []

    def touch(self, *pixels: QPoint) -> None:
        """Have fingers at just these pixels of the window, by pressing, moving and lifting them."""
        handle = self._window.windowHandle()
        event = QTest.touchEvent(self._window, device(QInputDevice.DeviceType.TouchScreen), False)
        for finger, pixel in enumerate(pixels):
            (event.move if finger < len(self._fingers) else event.press)(finger, pixel, handle)
        for finger in range(len(pixels), len(self._fingers)):
            event.release(finger, self._fingers[finger], handle)
        self._fingers = list(pixels)
        event.commit(False)

    def lift(self) -> None:
        self.touch()

    def tap(self, pixel: QPoint) -> None:
        self.touch(pixel)
        self.lift()


def swipe(
    widget: QWidget,
    pixel: QPoint,
    by: QPoint,
    phase: Qt.ScrollPhase = Qt.ScrollPhase.ScrollUpdate,
    modifiers: Qt.KeyboardModifier = _NO_MODIFIER,
) -> None:
    """Send one step of two fingers on a trackpad, as macOS reports it."""
    places = QPointF(pixel), QPointF(widget.mapToGlobal(pixel))
    event = QWheelEvent(*places, by, by * 2, _NO_BUTTON, modifiers, phase, False)
    QApplication.sendEvent(widget, event)


def pinch(widget: QWidget, pixel: QPoint, factor: float) -> None:
    """Send one step of a pinch on a trackpad."""
    places = QPointF(pixel), QPointF(pixel), QPointF(widget.mapToGlobal(pixel))
    kind, trackpad = Qt.NativeGestureType.ZoomNativeGesture, QInputDevice.DeviceType.TouchPad
    event = QNativeGestureEvent(kind, device(trackpad), 2, *places, factor - 1, QPointF())
    QApplication.sendEvent(widget, event)
