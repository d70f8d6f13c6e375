"""The widget that shows a stage and passes the mouse and the keys on."""

from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from boardgames.ui.key_use import note_key_use, uses_keys
from boardgames.ui.render.large_art import large_art
from boardgames.ui.render.wood import paint_wood
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.choice import Command
from boardgames.ui.table.drag_and_drop import NOTES, DragAndDrop
from boardgames.ui.table.keyboard import KeyFocus, Stop, TableKey, Way, meaning
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.screen_reader import SceneReader
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.tooltips import Tooltips

_ZOOM_PER_NOTCH = 1.2
_RIM = 0.15  # of the window: what the keys step to is brought in from there
_PAN = 0.2  # of the window, for each key


class Host(Protocol):
    """Whoever puts things on the stage, and answers the gestures."""

    drag_and_drop: DragAndDrop

    def back_out(self) -> None:
        """Esc, or a right click."""

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """The player moves on, with a key or by pressing the mouse on these notes."""

    def skip(self) -> bool:
        """False if there was nothing to skip."""


class TableView(QGraphicsView):
    """A subclass makes a host for the stage, and then calls `serve`."""

    aimed = Signal()

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.scene = TableScene(self)
        self._panning_from: QPointF | None = None
        self._pointer: QPointF | None = None
        self._shape = Qt.CursorShape.ArrowCursor  # asking Qt would load `QCursor`, which is slow
        self.setScene(self.scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setMouseTracking(True)
        large_art().arrived.connect(self._repaint)

    def serve(self, host: Host, floor: float, commentary: SceneReader | None = None) -> None:
        """Tooltips stay above `floor`, where the prompt bar begins."""
        self._host, self.drag_and_drop = host, host.drag_and_drop
        self._hover = Tooltips(self.scene, self.drag_and_drop, floor)
        self.keys = KeyFocus(self.scene, self.drag_and_drop, self._hover)
        self._commentary = commentary or SceneReader(self, self.scene)
        self.keys.stepped.connect(self._reveal)
        self.keys.stepped.connect(self._commentary.arrive)
        self.keys.landed.connect(self._reveal)
        self.keys.landed.connect(self._commentary.land)
        self.drag_and_drop.changed.connect(self._renew_cursor)

    def fit(self) -> None:
        self._aim(self.scene.camera.fitted())

    def zoom(self, notches: float, pivot: QPointF | None = None) -> None:
        pivot = self.scene.camera.room.center() if pivot is None else pivot
        self._aim(self.scene.camera.zoomed(_ZOOM_PER_NOTCH**notches, pivot))

    def adapt(self) -> None:
        """Follow the widget's size and its screen's pixel ratio."""
        self._aim(self.scene.camera.resized(self.size().toSizeF()))

    def make_way(self, panel: tuple[float, float] | None) -> None:
        """For one that lies over the top left corner, and ends at that pixel."""
        self._aim(replace(self.scene.camera, panel=panel).resized(self.size().toSizeF()))

    def hide_notes(self) -> None:
        """What the pointer has brought up, when the table changes beneath it."""
        self._hover.hide()

    def _aim(self, camera: Camera) -> None:
        self._hover.hide()
        self.scene.aim(camera, self.devicePixelRatioF())
        self.aimed.emit()

    def _reveal(self, stop: Stop) -> None:
        if isinstance(stop.thing, Sprite) and stop.thing.fixed:
            return
        camera, window = self.scene.camera, self.scene.camera.room
        pixel, x, y = camera.to_window(stop.middle), window.width() * _RIM, window.height() * _RIM
        if camera.zoom > 1 and not window.adjusted(x, y, -x, -y).contains(pixel):
            self._aim(camera.panned(window.center() - pixel))

    def _repaint(self) -> None:
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_wood(painter, self)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.adapt()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.adapt()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / 120, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        self._hover.hide_tip()
        self.keys.rest()
        note_key_use(self, uses=False)
        if event.button() == Qt.MouseButton.RightButton:
            self._host.back_out()
        elif event.button() == Qt.MouseButton.MiddleButton:
            self._panning_from = pixel
        elif event.button() == Qt.MouseButton.LeftButton:
            self._press(pixel)
        self._show_cursor(pixel)

    def _press(self, pixel: QPointF) -> None:
        notes = self.scene.under(pixel, *NOTES)
        self._host.clear_notes([note.key for note in notes])
        if notes != self.scene.under(pixel, *NOTES):
            return  # the click has closed it, and is not meant for what lay beneath
        source = self.drag_and_drop.source_at(pixel)
        if not (source and isinstance(source.key, Command)) and self._host.skip():
            # A click that skips may start a drag, but must not hit a button that has just appeared.
            source = self.drag_and_drop.source_at(pixel)
            if source is None or self.drag_and_drop.click_on(source.piece):
                self._panning_from = pixel
                return
        if not self.drag_and_drop.press(pixel):
            self._panning_from = pixel

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have put another button, such as "End anyway", under the pointer.
        source = self.drag_and_drop.source_at(event.position())
        if source is None or not source.fixed or isinstance(source.key, Command):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._panning_from is not None and self.scene.camera.zoom > 1:
            self._aim(self.scene.camera.panned(pixel - self._panning_from))
            self._panning_from = pixel
        self.drag_and_drop.move(pixel)
        if event.buttons() == Qt.MouseButton.NoButton:
            self._hover.point(pixel)
        else:
            self._hover.dodge()
        self._show_cursor(pixel)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning_from = None
        if event.button() == Qt.MouseButton.LeftButton:
            self.drag_and_drop.release(event.position())
        self._show_cursor(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover.hide()
        self.drag_and_drop.leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._commentary.welcome()
        if uses_keys(self):
            self.keys.wake()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._panning_from = None
        self.keys.rest()
        self._hover.hide_tip()
        self.drag_and_drop.cancel()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab steps through the pieces, not the widgets

    def keyPressEvent(self, event: QKeyEvent) -> None:
        deed, way = meaning(event) or (None, (0, 0))
        if deed is TableKey.BACK:
            self._host.back_out()
        elif deed is None or self.drag_and_drop.carried is not None:
            event.ignore()
        elif deed is TableKey.CONFIRM:
            if not (event.isAutoRepeat() or self._close_notes() or self._host.skip()):
                self.keys.confirm()
        elif deed is TableKey.PAN:
            by = QPointF(way[0] * self.width(), way[1] * self.height()) * -_PAN
            self._aim(self.scene.camera.panned(by))
        else:
            self._step(deed, way)

    def _close_notes(self) -> bool:
        """False if none was open."""
        notes = self.scene.sprites(*NOTES)
        self._host.clear_notes()
        return notes != self.scene.sprites(*NOTES)

    def _step(self, deed: TableKey, way: Way) -> None:
        self._host.clear_notes()
        note_key_use(self)
        inspecting = deed in (TableKey.INSPECT_NEXT, TableKey.INSPECT_NEAREST)
        if deed is TableKey.MAIN_BUTTON:
            self.keys.go_to_main_button()
        elif deed in (TableKey.NEXT, TableKey.INSPECT_NEXT):
            self.keys.step(way[0], inspecting=inspecting)
        else:
            self.keys.steer(way, inspecting=inspecting)

    def _show_cursor(self, pixel: QPointF) -> None:
        self._pointer = pixel
        self._renew_cursor()

    def _renew_cursor(self) -> None:
        """Also when the table changes under a pointer that rests."""
        if (shape := self._cursor_shape()) != self._shape:
            self._shape = shape
            self.viewport().setCursor(shape)

    def _cursor_shape(self) -> Qt.CursorShape:
        drag_and_drop, shapes = self.drag_and_drop, Qt.CursorShape
        pans = self._panning_from is not None and self.scene.camera.zoom > 1
        if drag_and_drop.carried is not None or pans:
            return shapes.ClosedHandCursor
        if drag_and_drop.hot is not None:
            return shapes.PointingHandCursor
        # Hit tests need each picture's bounds, which the first frame can do without.
        source = None if self._pointer is None else drag_and_drop.source_at(self._pointer)
        if source is None or drag_and_drop.is_greyed(source.key):
            return shapes.ArrowCursor
        if not drag_and_drop.choice.drops_of(source.piece):
            return shapes.PointingHandCursor
        return shapes.OpenHandCursor if drag_and_drop.gripped is None else shapes.ClosedHandCursor
