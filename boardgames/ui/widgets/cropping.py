"""The sheet on which a player cuts the wanted part out of a photo or a scan."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.pictures import OwnPicture
from boardgames.storage.pictures import keep_picture
from boardgames.ui.render import palette
from boardgames.ui.render.own_pictures import image_of, picture_of
from boardgames.ui.render.picture import SMOOTH
from boardgames.ui.widgets.parts import Overlay, Panel, add_parts, button, label
from boardgames.ui.widgets.style import scale_of

Guide = Callable[[QPainter, QRectF], None]
"""A function that paints, inside the frame, what will lie over the picture."""

_LONGEST_SIDE = 3000
_MARGIN = 0.12
"""The frame may reach past each edge of the picture by this share of the picture's longer side."""
_SMALLEST_FRAME = 0.04
_HANDLE, _REACH = 8, 22
_KEY_STEP, _ZOOM_STEP = 0.01, 1.04
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_ZOOM_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


def image_to_crop(path: Path) -> QImage:
    """Return the picture in a file, or raise `BadInput` with a whole sentence."""
    try:
        return image_of(OwnPicture.of_file(path), _LONGEST_SIDE)
    except BadInput as error:
        message = _("Cannot use the picture {file}: {cause}.")
        raise BadInput(message.format(file=path.name, cause=error)) from error


class CropArea(QWidget):
    """A picture with a frame of a fixed shape on it, which can be moved and resized."""

    def __init__(self, image: QImage, shape: QSize, guide: Guide | None) -> None:
        super().__init__()
        self.image, self._shape, self._guide = image, shape.toSizeF(), guide
        self.frame = QRectF()
        """The part that is kept, in the picture's pixels."""
        self._grip: QPointF | None = None
        """While the frame is moved, the pointer's distance from its centre."""
        self._fixed_corner: QPointF | None = None
        """While the frame is resized, the corner that stays."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(_("Frame on the picture"))
        self.setAccessibleDescription(_("The arrow keys move the frame, and + and − resize it."))
        self._reset_frame()

    def turn(self) -> None:
        self.image = self.image.transformed(QTransform().rotate(90))
        self._reset_frame()

    def cropped(self, largest: QSize) -> QImage:
        """Return what is in the frame. It is shrunk to `largest`, but never enlarged."""
        part = QImage(
            self.frame.size().toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32
        )
        part.fill(QColor(palette.PAPER))
        with QPainter(part) as painter:
            painter.drawImage(-self.frame.topLeft().toPoint(), self.image)
        if part.width() <= largest.width():
            return part
        stretching = Qt.AspectRatioMode.IgnoreAspectRatio
        return part.scaled(largest, stretching, Qt.TransformationMode.SmoothTransformation)

    def to_widget(self) -> QTransform:
        """Return the transform from the picture's pixels to the widget's."""
        room = self._room()
        scale = min(self.width() / room.width(), self.height() / room.height())
        origin = QRectF(self.rect()).center() - room.center() * scale
        return QTransform().translate(origin.x(), origin.y()).scale(scale, scale)

    def _room(self) -> QRectF:
        margin = _MARGIN * max(self.image.width(), self.image.height())
        room = QRectF(self.image.rect()).adjusted(-margin, -margin, margin, margin)
        if self._guide is not None:  # The whole picture must then fit inside what the guide covers.
            room.setSize(
                self._shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            )
            room.moveCenter(QRectF(self.image.rect()).center())
        return room

    def _reset_frame(self) -> None:
        size = self._shape.scaled(self.image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        self._set_frame(QRectF(self.image.rect()).center(), size.width())

    def _size_for(self, width: float) -> QSizeF:
        """Return the frame's size for a width, which is first brought within its limits."""
        widest = self._shape.scaled(self._room().size(), Qt.AspectRatioMode.KeepAspectRatio).width()
        return self._shape * (
            min(max(width, _SMALLEST_FRAME * widest), widest) / self._shape.width()
        )

    def _set_frame(self, centre: QPointF, width: float) -> None:
        room, size = self._room(), self._size_for(width)
        x = min(max(centre.x() - size.width() / 2, room.left()), room.right() - size.width())
        y = min(max(centre.y() - size.height() / 2, room.top()), room.bottom() - size.height())
        self.frame = QRectF(QPointF(x, y), size)
        self.update()

    def _corners(self) -> list[QPointF]:
        frame = self.frame
        return [frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()]

    def _corner_at(self, position: QPointF) -> int | None:
        away = [(self.to_widget().map(c) - position).manhattanLength() for c in self._corners()]
        return away.index(min(away)) if min(away) <= _REACH * scale_of(self) else None

    def _in_picture(self, event: QMouseEvent) -> QPointF:
        return self.to_widget().inverted()[0].map(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A corner resizes the frame, its inside moves it, and a drag outside draws a new one."""
        point, corner = self._in_picture(event), self._corner_at(event.position())
        if corner is not None:
            self._fixed_corner = self._corners()[corner - 2]
        elif self.frame.contains(point):
            self._grip = point - self.frame.center()
        else:
            self._fixed_corner = point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._in_picture(event)
        if self._grip is not None:
            self._set_frame(point - self._grip, self.frame.width())
        elif self._fixed_corner is not None:
            span, aspect = point - self._fixed_corner, self._shape.width() / self._shape.height()
            size = self._size_for(max(abs(span.x()), abs(span.y()) * aspect))
            across = size.width() if span.x() >= 0 else -size.width()
            down = size.height() if span.y() >= 0 else -size.height()
            self._set_frame(self._fixed_corner + QPointF(across, down) / 2, size.width())
        elif (corner := self._corner_at(event.position())) is not None:
            shapes = Qt.CursorShape.SizeFDiagCursor, Qt.CursorShape.SizeBDiagCursor
            self.setCursor(shapes[corner % 2])
        elif self.frame.contains(point):
            self.setCursor(Qt.CursorShape.SizeAllCursor)
        else:
            self.setCursor(Qt.CursorShape.CrossCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = self._fixed_corner = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._resize_by(-event.angleDelta().y() / 120)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() in _ZOOM_KEYS)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            step = _ARROWS[key] * _KEY_STEP * self.frame.width()
            self._set_frame(self.frame.center() + step, self.frame.width())
        elif key in _ZOOM_KEYS:
            self._resize_by(_ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def _resize_by(self, steps: float) -> None:
        self._set_frame(self.frame.center(), self.frame.width() * _ZOOM_STEP**steps)

    def paintEvent(self, event: QPaintEvent) -> None:
        to_widget, scale = self.to_widget(), scale_of(self)
        frame = to_widget.mapRect(self.frame)
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        outside.addRect(frame)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillRect(self.rect(), QColor(palette.PAPER))
            painter.drawImage(to_widget.mapRect(QRectF(self.image.rect())), self.image)
            if self._guide is not None:
                painter.save()
                self._guide(painter, frame)
                painter.restore()
            painter.fillPath(outside, QColor(palette.faint(palette.DARK_WOOD, 0.72)))
            colour = QColor(palette.GLOW if self.hasFocus() else palette.IVORY)
            painter.setPen(QPen(colour, 2 * scale))
            painter.drawRect(frame)
            painter.setPen(QPen(QColor(palette.INK), scale))
            painter.setBrush(colour)
            for corner in self._corners():
                painter.drawEllipse(to_widget.map(corner), _HANDLE * scale, _HANDLE * scale)


class CropSheet(Overlay):
    """Covers a page until the picture has been cropped or given up, and then deletes itself."""

    cropped = Signal(str)
    """The id of the new picture, which has been kept."""
    failed = Signal(str)

    def __init__(
        self, image: QImage, size: QSize, page: QWidget, guide: Guide | None = None, note: str = ""
    ) -> None:
        """The frame has the shape of `size`, and the new picture is no larger than that."""
        super().__init__(_("Crop the picture"))
        self._size, self._focus_before = size, page.focusWidget()
        self._covered = [w for w in page.children() if isinstance(w, QWidget) and w.isEnabled()]
        self.area = CropArea(image, size, guide)
        self.use = button(_("Use this part"), self._use, primary=True)
        note = note or _(
            "Drag the frame or its corners, or use the arrow keys, + and −. Enter accepts."
        )
        buttons = add_parts(
            QHBoxLayout(),
            button(_("Cancel"), self.left.emit),
            (label(note, "note", wrap=True), 1),
            button(_("Turn"), self.area.turn),
            self.use,
        )
        buttons.setSpacing(14)
        heading = label(self.accessibleName(), "heading")
        add_parts(QVBoxLayout(panel := Panel()), heading, (self.area, 1), buttons)
        add_parts(QVBoxLayout(self), panel).setContentsMargins(0, 0, 0, 0)
        self.left.connect(self._dismiss)
        self.setParent(page)
        self.setGeometry(page.rect())
        page.installEventFilter(self)
        self.show()
        self.area.setFocus()
        for widget in self._covered:  # The Tab key would otherwise reach them.
            widget.setEnabled(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.area.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use()
        else:
            super().keyPressEvent(event)
        event.accept()  # No key is for the page underneath.

    def _use(self) -> None:
        picture = picture_of(self.area.cropped(self._size))
        try:
            keep_picture(picture)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        self.left.emit()
        self.cropped.emit(picture.id)

    def _dismiss(self) -> None:
        for widget in self._covered:
            widget.setEnabled(True)
        if self._focus_before is not None:
            self._focus_before.setFocus()
        self.hide()
        self.deleteLater()
