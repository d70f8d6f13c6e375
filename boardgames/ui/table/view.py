"""The widget that shows a table's scene and passes the player's input on."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from boardgames.ui.keys import note_key_use, uses_keys
from boardgames.ui.table.camera import ZOOM_STEP
from boardgames.ui.table.drag_and_drop import InputController
from boardgames.ui.table.keyboard import KeyboardInput
from boardgames.ui.table.mouse import MouseInput
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.tooltips import Tooltips
from boardgames.ui.table.touch import TouchInput, is_from_touch_screen


class TableView(QGraphicsView):
    focused = Signal()
    """The view has received the keyboard focus."""

    def __init__(
        self,
        scene: TableScene,
        controller: InputController,
        bar_top: float,
        parent: QWidget | None = None,
    ) -> None:
        """The view takes ownership of the scene. Tooltips stay above `bar_top`, in table units."""
        super().__init__(scene, parent)
        scene.setParent(self)
        self.scene: TableScene = scene  # type: ignore[assignment]  # in place of Qt's getter
        self.drag_and_drop = controller.drag_and_drop
        self.tooltips = Tooltips(scene, self.drag_and_drop, bar_top)
        self.keyboard = KeyboardInput(self, scene, controller, self.tooltips)
        self._mouse = MouseInput(self.viewport(), scene, controller, self.tooltips)
        self._touch = TouchInput(self.viewport(), scene, self.drag_and_drop, self.tooltips)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setMouseTracking(True)
        # The view paints the wood itself, so nothing beneath it needs painting.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # `TouchInput` pans. Qt's own gesture would find no taker, and log a warning.
        self.viewport().ungrabGesture(Qt.GestureType.PanGesture)
        scene.renderer.large_art_ready.connect(self._repaint)

    def fit(self) -> None:
        """Show the whole table."""
        self.scene.set_camera(self.scene.camera.fitted())

    def zoom(self, steps: float, pivot: QPointF | None = None) -> None:
        """Zoom in, or out if `steps` is negative, around a pixel or the middle of the view."""
        pivot = self.scene.camera.room.center() if pivot is None else pivot
        self.scene.zoom(ZOOM_STEP**steps, pivot)

    def adapt(self) -> None:
        """Adapt the camera to the widget's size and to its screen's pixel ratio."""
        self.set_panel(self.scene.camera.panel)

    def set_panel(self, panel: tuple[float, float] | None) -> None:
        """Shrink the table for a panel that reaches from the top left corner to this pixel."""
        camera = replace(self.scene.camera, panel=panel).resized(self.size().toSizeF())
        self.scene.set_camera(camera, self.devicePixelRatioF())

    def _repaint(self) -> None:
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.scene.renderer.paint_wood(painter, self)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.adapt()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.adapt()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and self.isEnabled():
            self._mouse.pinch(event)
            return True
        if is_from_touch_screen(event) and self.isEnabled():
            self._touch.handle(event)
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._mouse.scroll(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keyboard.hide_ring()
        note_key_use(self, uses=False)
        self._mouse.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._mouse.release(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse.leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.keyboard.press(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()
        if uses_keys(self):
            self.keyboard.show_ring()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keyboard.hide_ring()
        self._mouse.cancel()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab steps through the pieces, not through the widgets.
