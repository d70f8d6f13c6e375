"""Widgets that wear the pictures of the prompt bar."""

from collections.abc import Callable
from functools import cache
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QSizePolicy, QWidget

from boardgames.ui.render import palette
from boardgames.ui.render.picture import Picture
from boardgames.ui.render.raster import RasterCache
from boardgames.ui.widgets.style import scale_of

_DISC_SIDE = 27
_RING = 2
_KEPT_PIXELS = 600_000
_TYPE_SIZES = 17, 15, 12
_MORE = " …"
_OVERHANG = 3  # of a last letter, past its advance


def stamp(painter: QPainter, face: Picture, middle: QPointF, scale: float) -> None:
    """On whole pixels, so that it stays sharp."""
    ratio = painter.device().devicePixelRatioF()
    pixmap, corner, density = _rasters().get(face, scale * ratio)
    at = (middle * ratio - face.bounds.center() * density + corner).toPoint().toPointF()
    painter.drawPixmap(QRectF(at / ratio, pixmap.size().toSizeF() / ratio), pixmap, pixmap.rect())


@cache
def _rasters() -> RasterCache:
    return RasterCache(_KEPT_PIXELS)


class Sign(QWidget):
    """A picture, as large as the widget is high."""

    def __init__(self) -> None:
        super().__init__()
        self.face = Picture()

    def show_face(self, face: Picture) -> None:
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
                stamp(painter, self.face, QRectF(self.rect()).center(), scale)


class Disc(QAbstractButton):
    """A round button. A click leaves the focus where it is, so that Space still plays."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._face = Picture()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def dress(self, face: Picture, name: str, tip: str) -> None:
        if (face, name) != (self._face, self.accessibleName()):
            self._face = face
            self.setAccessibleName(name)
            self.setToolTip(tip)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(_DISC_SIDE, _DISC_SIDE) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = QRectF(self.rect()), scale_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.isChecked() or self.underMouse():
                ring = palette.TEAL[1] if self.hasFocus() else palette.RULE
                painter.setPen(QPen(QColor(ring), (2 if self.hasFocus() else 1) * scale))
                is_lit = self.isChecked() or not self.isCheckable()
                painter.setBrush(QColor(palette.GLOW if is_lit else palette.IVORY))
                painter.drawEllipse(area.adjusted(scale, scale, -scale, -scale))
            size = (area.height() - 2 * _RING * scale) / self._face.bounds.height()
            stamp(painter, self._face, area.center() + QPointF(0, self.isDown() * scale), size)


class Words(QLabel):
    """In the largest type in which all of it fits. What is left over is in its tip."""

    def __init__(self) -> None:
        super().__init__()
        self._whole, self._size = "", 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str) -> None:
        self._whole = text
        self.setAccessibleName(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        font = self.font()
        for size in _TYPE_SIZES:
            font.setPixelSize(round(size * scale_of(self)))
            metrics = QFontMetrics(font)
            rows = _rows(self._whole, metrics, self.width() - _OVERHANG)
            if len(rows) <= (most := max(1, self.height() // metrics.lineSpacing())):
                break
        if font.pixelSize() != self._size:
            self._size = font.pixelSize()
            self.setStyleSheet(f"Words {{ font-size: {self._size}px; }}")
        self.setText("\n".join(rows[:most]) + _MORE * (len(rows) > most))
        self.setToolTip(plain_tip(self._whole) if len(rows) > most else "")


def plain_tip(*paragraphs: str) -> str:
    """Qt wraps only a tip of rich text, and would read a name as markup."""
    return "<qt>{}</qt>".format("<br>".join(map(escape, paragraphs)))


def _rows(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    rows: list[str] = []
    for word in text.split():
        if rows and metrics.horizontalAdvance(f"{rows[-1]} {word}{_MORE}") <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
