"""The widgets of the timeline's bar, which are drawn like the prompt bar."""

from collections.abc import Callable, Iterator
from html import escape

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QSlider, QToolTip, QWidget

from boardgames.core.i18n import _
from boardgames.ui.pages.replay import GameHistory
from boardgames.ui.render import palette
from boardgames.ui.render.picture import FLAT, LEFT, Box, Ink, Layer, Picture, Text, Trace, picture
from boardgames.ui.render.renderer import find_in_memory, rasterise, store_in_memory
from boardgames.ui.render.text import Face, text_width, wrap
from boardgames.ui.widgets.style import scale_of

_BUTTON_SIZE = 27
_RING = 2
_FONT_SIZES = 17, 15, 12
_ELLIPSIS = " …"
_OVERHANG = 3  # A last letter may reach so many pixels past its advance.

# These lengths are in pixels at a scale of 1.
_HEIGHT, _MARGIN = 24, 8
_TOP, _THICKNESS = 12, 7
_LABEL_SIZE = 12
_BRASS = ("#f3dc94", "#c99d45")


def _draw_centred(painter: QPainter, face: Picture, middle: QPointF, scale: float) -> None:
    """Draw a picture on whole pixels, so that it stays sharp."""
    ratio = painter.device().devicePixelRatioF()
    raster = find_in_memory(face, scale * ratio)
    raster = raster or store_in_memory(face, rasterise(face, scale * ratio))
    raster.paint(painter, middle - face.bounds.center() * raster.density / ratio)


def bar_scale(widget: QWidget) -> float:
    """Return the scale of the timeline's bar, which is too small to shrink with a low window."""
    return max(1, scale_of(widget))


class PictureLabel(QWidget):
    """A picture that is scaled to fit the widget."""

    def __init__(self) -> None:
        super().__init__()
        self.face = Picture()

    def set_picture(self, face: Picture) -> None:
        if face != self.face:
            self.face = face
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face.layers:
            fitting = self.face.bounds.size().scaled(
                self.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio
            )
            with QPainter(self) as painter:
                scale = fitting.width() / self.face.bounds.width()
                _draw_centred(painter, self.face, QRectF(self.rect()).center(), scale)


class RoundButton(QAbstractButton):
    """A round button. A click leaves the focus where it is, so that Space still plays."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._face = Picture()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def set_picture(self, face: Picture, name: str, tip: str) -> None:
        if (face, name) != (self._face, self.accessibleName()):
            self._face = face
            self.setAccessibleName(name)
            self.setToolTip(tip)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(_BUTTON_SIZE, _BUTTON_SIZE) * bar_scale(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = QRectF(self.rect()), bar_scale(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.isChecked() or self.underMouse():
                ring = palette.TEAL[1] if self.hasFocus() else palette.RULE
                painter.setPen(QPen(QColor(ring), (2 if self.hasFocus() else 1) * scale))
                is_lit = self.isChecked() or not self.isCheckable()
                painter.setBrush(QColor(palette.GLOW if is_lit else palette.IVORY))
                painter.drawEllipse(area.adjusted(scale, scale, -scale, -scale))
            size = (area.height() - 2 * _RING * scale) / self._face.bounds.height()
            middle = area.center() + QPointF(0, self.isDown() * scale)
            _draw_centred(painter, self._face, middle, size)


class FittedLabel(QLabel):
    """A label in the largest font that fits. Text that is cut off is shown in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self._full_text, self._size = "", 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def set_full_text(self, text: str) -> None:
        self._full_text = text
        self.setAccessibleName(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        font = self.font()
        for size in _FONT_SIZES:
            font.setPixelSize(round(size * bar_scale(self)))
            metrics = QFontMetrics(font)
            room = self.width() - _OVERHANG - metrics.horizontalAdvance(_ELLIPSIS)
            rows = wrap(self._full_text, Face.BODY, font.pixelSize(), room)
            if len(rows) <= (most := max(1, self.height() // metrics.lineSpacing())):
                break
        if font.pixelSize() != self._size:
            self._size = font.pixelSize()
            self.setStyleSheet(f"FittedLabel {{ font-size: {self._size}px; }}")
        self.setText("\n".join(rows[:most]) + _ELLIPSIS * (len(rows) > most))
        self.setToolTip(plain_tip(self._full_text) if len(rows) > most else "")


def plain_tip(*paragraphs: str) -> str:
    """Return plain text as a tooltip. Qt wraps only rich text, so the text is escaped."""
    return "<qt>{}</qt>".format("<br>".join(map(escape, paragraphs)))


class TimelineSlider(QSlider):
    """A strip in the colour of each turn's player, under the numbers of the rounds."""

    def __init__(self, history: GameHistory, describe: Callable[[int], str]) -> None:
        """`describe` returns the text of the move that leads to a move number."""
        super().__init__(Qt.Orientation.Horizontal)
        self._history, self._describe = history, describe
        self._track: Picture | None = None
        self.setRange(0, history.end)
        self.setAccessibleName(_("Timeline"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(200, _HEIGHT) * bar_scale(self)

    def move_number_at(self, x: float) -> int:
        share = (x / bar_scale(self) - _MARGIN) / self._length()
        return round(min(max(share, 0), 1) * self.maximum())

    @property
    def track(self) -> Picture:
        if self._track is None:
            room = Box(0, 0, self.width() / bar_scale(self), _HEIGHT, 0, Ink(None))
            self._track = picture(room, *self._strip(), *self._round_marks(), shadow=None)
        return self._track

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            number = self.move_number_at(event.pos().x())
            tip = plain_tip(self._history.describe_position(number), self._describe(number))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._track = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Move the handle straight to the pointer. Qt's slider would move it by a page."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setSliderPosition(self.move_number_at(event.position().x()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, middle = bar_scale(self), QRectF(self.rect()).center()
        y = middle.y() + (_TOP + (_THICKNESS - _HEIGHT) / 2) * scale
        with QPainter(self) as painter:
            _draw_centred(painter, self.track, middle, scale)
            handle = _handle(has_focus=self.hasFocus())
            _draw_centred(painter, handle, QPointF(self._x(self.value()) * scale, y), scale)

    def _length(self) -> float:
        return max(1, self.width() / bar_scale(self) - 2 * _MARGIN)

    def _x(self, number: int) -> float:
        return _MARGIN + self._length() * number / max(1, self.maximum())

    def _strip(self) -> Iterator[Layer]:
        length, bed = self._length(), Ink(palette.CARDBOARD, palette.DARK_WOOD)
        yield Box(_MARGIN - 1.5, _TOP - 1.5, length + 3, _THICKNESS + 3, 2.5, bed)
        for first, last, colour in self._history.turns():
            left, right = round(self._x(first)), round(self._x(last))
            yield Box(left, _TOP, right - left, _THICKNESS, 0, Ink(palette.OWNER[colour]))
        sheen = Ink((palette.faint(palette.IVORY, 0.4), palette.faint(palette.IVORY, 0)))
        yield Box(_MARGIN, _TOP, length, _THICKNESS * 0.6, 0, sheen)

    def _round_marks(self) -> Iterator[Layer]:
        """Label the rounds as "Round 1" if all such labels fit, or else by their numbers."""
        rounds = [(self._x(first), self._x(last), n) for first, last, n in self._history.rounds()]

        def fits(text: str, width: float) -> bool:
            return text_width(text, Face.TITLE, _LABEL_SIZE) + 5 <= width

        in_words = all(fits(_("Round {n}").format(n=n), right - left) for left, right, n in rounds)
        for left, right, n in rounds:
            x, text = round(left) + 0.5, _("Round {n}").format(n=n) if in_words else str(n)
            yield Trace(((x, 1), (x, _TOP - 2)), palette.FADED_INK, 1)
            if fits(text, right - left):
                yield Text(
                    text, x + 3, _TOP - 2.5, _LABEL_SIZE, palette.FADED_INK, Face.TITLE, LEFT
                )


def _handle(*, has_focus: bool) -> Picture:
    ink = Ink(palette.GLOW, palette.TEAL[1], 2) if has_focus else Ink(_BRASS, palette.DARK_WOOD)
    groove = Trace(((0, -3), (0, 3)), palette.DARK_WOOD, 1.2)
    return picture(Box(-5, -6, 10, 12, 3, ink), groove, shadow=FLAT)
