"""What a mouse or a trackpad does on the table: it points, drags, pans and zooms."""

import sys

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from boardgames.ui.table.camera import ZOOM_STEP
from boardgames.ui.table.choice import Call, Command
from boardgames.ui.table.drag_and_drop import NOTES, InputController
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.tooltips import Tooltips
from boardgames.ui.widgets.repeats import ClickTracker
from boardgames.ui.widgets.scrolling import NOTCH

_SWIPE_PAUSE_MS = 250
"""Scroll events that are less than this apart belong to one swipe."""


class MouseInput(QObject):
    def __init__(
        self, viewport: QWidget, scene: TableScene, controller: InputController, tooltips: Tooltips
    ) -> None:
        super().__init__(viewport)
        self._viewport, self._scene, self._controller, self._tooltips = (
            viewport,
            scene,
            controller,
            tooltips,
        )
        self._drag_and_drop = controller.drag_and_drop
        self._panning_from: QPointF | None = None
        self._pointer: QPointF | None = None
        self._swipe_ends_at = 0
        self._clicks = ClickTracker()
        self._first_pressed: Key | None = None
        self._only_drags = False
        """True if the press is the rest of a double click, so that its release must not click."""
        self._drag_and_drop.changed.connect(self._update_cursor)
        scene.camera_changed.connect(self._keep_piece_at_pointer)

    # Buttons and movement

    def press(self, event: QMouseEvent) -> None:
        self._pointer = pixel = event.position()
        is_repeat = self._clicks.is_repeat(event)
        if self._tooltips.takes_click(pixel):
            if not is_repeat:  # The rest of a double click leaves open what it has opened.
                self._tooltips.hide_tip()
            return
        self._tooltips.hide_tip()
        if event.button() == Qt.MouseButton.RightButton and not is_repeat:
            self._controller.back_out()
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = pixel
        elif event.button() == Qt.MouseButton.LeftButton:
            self._press_left(pixel, is_repeat=is_repeat)
        self._update_cursor()

    def _press_left(self, pixel: QPointF, *, is_repeat: bool) -> None:
        source = self._drag_and_drop.source_at(pixel)
        piece = None if source is None else source.piece
        self._only_drags = is_repeat and not self._counts_every_click(piece)
        if not is_repeat:  # A repeat would close the note that the first click has opened.
            self._first_pressed, notes = piece, self._scene.under(pixel, *NOTES)
            self._controller.clear_notes([note.key for note in notes])
            if notes != self._scene.under(pixel, *NOTES):
                return  # The click has closed a note, and is not meant for what lay beneath it.
        if not self._drag_and_drop.outlasts_choices(piece) and self._controller.skip():
            # A click that skips may start a drag, but must not hit a button that has just appeared.
            source = self._drag_and_drop.source_at(pixel)
            if source is None or self._drag_and_drop.click_on(source.piece):
                self._panning_from = pixel
                return
        if not self._drag_and_drop.press(pixel):
            self._panning_from = pixel

    def _counts_every_click(self, piece: Key | None) -> bool:
        """Return True for what decides nothing: Undo, a review's Next, or the piece in the hand."""
        if piece is None or piece != self._first_pressed:
            return False
        if (click := self._drag_and_drop.click_on(piece)) is None:
            return piece == self._drag_and_drop.held
        return isinstance(piece, Command) or isinstance(click.outcome, Call)

    def move(self, event: QMouseEvent) -> None:
        self._pointer = pixel = event.position()
        if self._panning_from is not None:
            self._scene.pan(pixel - self._panning_from)
            self._panning_from = pixel
        self._drag_and_drop.move(pixel)
        if event.buttons() == Qt.MouseButton.NoButton:
            self._tooltips.point_at(pixel)
        else:
            self._tooltips.avoid_carried_piece()
        self._update_cursor()

    def release(self, event: QMouseEvent) -> None:
        self._pointer, self._panning_from = event.position(), None
        if event.button() == Qt.MouseButton.LeftButton:
            if self._only_drags and self._drag_and_drop.carried is None:
                self._drag_and_drop.cancel()
            self._drag_and_drop.release(event.position())
        self._update_cursor()

    def leave(self) -> None:
        """Remove what the pointer brought up, now that it has left the view."""
        self._tooltips.hide()
        self._drag_and_drop.leave()

    def cancel(self) -> None:
        """End any drag or pan without a move, as the release will go to another window."""
        self._panning_from = None
        self._tooltips.hide_tip()
        self._drag_and_drop.cancel()

    # The wheel and the trackpad

    def scroll(self, event: QWheelEvent) -> None:
        """Zoom for a wheel or with Ctrl, and pan for two fingers or for scrolling sideways."""
        angle, pixels = event.angleDelta(), event.pixelDelta()
        is_swipe = self._is_swipe(event)
        with_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if with_ctrl and event.phase() == Qt.ScrollPhase.ScrollMomentum:
            return  # The fingers have left the trackpad, so Ctrl belongs to the next shortcut.
        if angle.y() and (with_ctrl or not (is_swipe or angle.x())):
            self._scene.zoom(ZOOM_STEP ** (angle.y() / NOTCH), event.position())
        else:
            self._scene.pan(QPointF(angle if pixels.isNull() else pixels))

    def _is_swipe(self, event: QWheelEvent) -> bool:
        """Return True if two fingers on a trackpad made this event, and False if a wheel did."""
        if event.phase() != Qt.ScrollPhase.NoScrollPhase:  # Only macOS and Wayland report phases.
            return True
        if sys.platform == "win32":
            # Windows reports a trackpad as a mouse. Even a fine wheel turns in round steps, such as
            # 15 or 40, whereas fingers soon make an odd one.
            if event.angleDelta().y() % 5 or event.timestamp() < self._swipe_ends_at:
                self._swipe_ends_at = event.timestamp() + _SWIPE_PAUSE_MS
            return event.timestamp() < self._swipe_ends_at
        # X11 names the device. macOS may name the trackpad even for a wheel.
        return sys.platform != "darwin" and event.deviceType() == QInputDevice.DeviceType.TouchPad

    def pinch(self, event: QNativeGestureEvent) -> None:
        """Follow a pinch on a trackpad. On Windows it arrives as Ctrl and the wheel instead."""
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._scene.zoom(1 + event.value(), event.position())
        elif event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
            self._scene.pan(event.delta())

    def _keep_piece_at_pointer(self) -> None:
        if self._drag_and_drop.carried is not None and self._pointer is not None:
            self._drag_and_drop.move(self._pointer)

    # The cursor

    def _update_cursor(self) -> None:
        if (shape := self._cursor_shape()) != self._viewport.cursor().shape():
            self._viewport.setCursor(shape)

    def _cursor_shape(self) -> Qt.CursorShape:
        drag_and_drop, shapes = self._drag_and_drop, Qt.CursorShape
        is_panning = self._panning_from is not None and self._scene.camera.zoom > 1
        if drag_and_drop.carried is not None or is_panning:
            return shapes.ClosedHandCursor
        if drag_and_drop.aimed is not None:
            return shapes.PointingHandCursor
        source = None if self._pointer is None else drag_and_drop.source_at(self._pointer)
        if source is None or drag_and_drop.is_greyed(source.key):
            return shapes.ArrowCursor
        if not drag_and_drop.choice.drops_of(source.piece):
            return shapes.PointingHandCursor
        return shapes.OpenHandCursor if drag_and_drop.gripped is None else shapes.ClosedHandCursor
