"""The log as a list model, and the view that draws its short lines."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPoint,
    QPointF,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from boardgames.core.i18n import _
from boardgames.ui.keys import note_key_use
from boardgames.ui.render import palette
from boardgames.ui.render.art import view_box
from boardgames.ui.render.picture import Box, Ink, Layer, centred_art, paint_layers, plain_box
from boardgames.ui.table.log import LogLine, Span
from boardgames.ui.table.touch import is_from_touch_screen
from boardgames.ui.widgets.parts import Index, Role

CARD_INK = palette.TEAL[1]
POINTED_GROUND, SELECTED_GROUND = "#fffbe9", "#cfdfdc"

# These lengths are multiples of the font's size.
_ROW, _ICON, _MARKER, _INDENT = 1.5, 1.4, 1.05, 1.45
_ICON_LETTER = "x"
"""An icon takes the place of this letter, which is made invisible and as wide as the icon."""
_CARD_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_LINE_KEYS = {Qt.Key[f"Key_{name}"] for name in ("Up", "Down", "PageUp", "PageDown", "Home", "End")}


class LogModel(QAbstractListModel):
    """Its text, which a screen reader gets, is the whole sentence of each line."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[LogLine] = []
        self._earlier: Callable[[], list[LogLine]] | None = None

    def restart(self, earlier: Callable[[], list[LogLine]]) -> None:
        """Start a new log. Its `earlier` lines take long to word, so they wait for `catch_up`."""
        self.replace([])
        self._earlier = earlier

    def catch_up(self) -> None:
        if self._earlier is not None:
            self.replace([*self._earlier(), *self.lines])

    def replace(self, lines: Sequence[LogLine]) -> None:
        self.beginResetModel()
        self.lines, self._earlier = list(lines), None
        self.endResetModel()

    def extend(self, lines: Sequence[LogLine]) -> None:
        if not lines:
            return
        self.beginInsertRows(QModelIndex(), len(self.lines), len(self.lines) + len(lines) - 1)
        self.lines += lines
        self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        is_text = index.isValid() and role == Role.DisplayRole
        return self.lines[index.row()].text if is_text else None


class SetLine:
    """A short line, broken into rows of a given width. Its origin is its top left corner."""

    def __init__(self, line: LogLine, spans: Sequence[Span], font: QFont, width: int) -> None:
        self.spans, em = spans, font.pixelSize()
        self._layout = QTextLayout(
            "".join(s.text + _ICON_LETTER * bool(s.icon) for s in spans), font
        )
        wrapping = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        wrapping.setTextDirection(Qt.LayoutDirection.LeftToRight)
        self._layout.setTextOption(wrapping)
        formats, end, ranges = [], 0, []
        for span in spans:
            start, end = end, end + len(span.text.encode("utf-16-le")) // 2  # Qt counts so.
            formats.append(_range(start, end, _text_format(span, line)))
            if span.icon:
                formats.append(_range(end, end := end + 1, _icon_format(span.icon, font)))
            ranges.append((start, end))
        self._layout.setFormats(formats)

        self._pitch, left = round(_ROW * em), em * (0.2 if line.colour is None else _INDENT)
        self.height = top = round(em * 0.4) * line.is_heading
        self._layout.beginLayout()
        while (row := self._layout.createLine()).isValid():
            row.setLineWidth(width - left - 2)
            row.setPosition(QPointF(left, self.height + self._pitch / 2 + 0.3 * em - row.ascent()))
            self.height += self._pitch
        self._layout.endLayout()
        self._top = top

        self.cards = [(s, self._areas(*r)) for s, r in zip(spans, ranges, strict=True) if s.card]
        """Each span that stands for a card, with the areas that it covers."""
        self._layers: list[Layer] = [
            centred_art(
                span.icon, self._areas(end - 1, end)[0].center(), _icon_height(span.icon, em)
            )
            for span, (_start, end) in zip(spans, ranges, strict=True)
            if span.icon
        ]
        if line.colour is not None:
            centre = QPointF(0.7 * em, self._pitch / 2)
            self._layers.append(centred_art(f"table/marker-{line.colour}", centre, _MARKER * em))
        if line.is_heading:
            self._layers.append(plain_box(QRectF(left, self.height - 1, width, 1), 0, palette.RULE))

    def paint(self, painter: QPainter) -> None:
        self._layout.draw(painter, QPointF())
        paint_layers(painter, *self._layers)

    def _areas(self, start: int, end: int) -> list[QRectF]:
        areas = []
        for n in range(self._layout.lineCount()):
            row = self._layout.lineAt(n)
            ends = max(start, row.textStart()), min(end, row.textStart() + row.textLength())
            if ends[0] < ends[1]:
                left, right = sorted(row.cursorToX(place)[0] for place in ends)  # type: ignore[index]
                areas.append(QRectF(left, self._top + n * self._pitch, right - left, self._pitch))
        return areas


def _range(start: int, end: int, look: QTextCharFormat) -> QTextLayout.FormatRange:
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, end - start, look
    return made


def _text_format(span: Span, line: LogLine) -> QTextCharFormat:
    look, is_card_name = QTextCharFormat(), span.card is not None
    ink = palette.RED_INK if line.is_heading else CARD_INK if is_card_name else palette.INK
    look.setForeground(QColor(ink))
    if line.is_heading or span.is_player or span.icon:
        look.setFontWeight(QFont.Weight.Bold)
    if is_card_name:
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    return look


def _icon_height(icon: str, em: int) -> float:
    shape = view_box(icon)
    return _ICON * em * min(1, shape.height() / shape.width())


def _icon_format(icon: str, font: QFont) -> QTextCharFormat:
    shape, look = view_box(icon), QTextCharFormat()
    width = _icon_height(icon, font.pixelSize()) * shape.width() / shape.height()
    look.setForeground(Qt.GlobalColor.transparent)
    look.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    look.setFontLetterSpacing(width + 3 - QFontMetricsF(font).horizontalAdvance(_ICON_LETTER))
    return look


class Pointed(NamedTuple):
    row: int
    card: int | None = None
    """The place of a card among those that the line names."""


class LogList(QTableView):
    """A list that follows the newest line, unless the player has scrolled back or points at one.

    It is a table of one column, because a table lets rows be measured only as they come into view.
    A `QListView` would measure all of them again for each new line.
    """

    pointed_changed = Signal()

    def __init__(self, model: LogModel, shorten: Callable[[LogLine], list[Span]]) -> None:
        super().__init__()
        self.pointed: Pointed | None = None
        self._log, self._shorten = model, shorten
        self._set_lines: dict[int, SetLine] = {}
        self._is_following, self._is_fitting, self._is_hovered = True, False, False
        self._pointer = QPoint()
        self.setObjectName("log")
        self.setAccessibleName(_("Log"))
        self.setModel(model)
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(self._note_scrolling)
        model.rowsInserted.connect(self._fit_rows)
        model.modelReset.connect(self._start_anew)

    def set_line(self, row: int) -> SetLine:
        """Return a line as it is drawn. A player is named only in the first of their lines."""
        if row not in self._set_lines:
            line, above = self._log.lines[row], self._log.lines[row - 1]
            spans = self._shorten(line) or [Span(line.text)]
            continues = row and (above.colour, above.names) == (line.colour, line.names)
            if continues and spans[0].is_player:
                rest = spans[2:] if spans[1].text == " " else spans[1:]
                spans = [rest[0]._replace(text=rest[0].text.lstrip()), *rest[1:]]
            self._set_lines[row] = SetLine(line, spans, self.font(), self.viewport().width())
        return self._set_lines[row]

    def selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    # Measuring and scrolling

    def _start_anew(self) -> None:
        self._set_lines.clear()
        self._point_at(None)
        self._fit_rows()

    def _note_scrolling(self) -> None:
        if not self._is_fitting:
            bar = self.verticalScrollBar()
            self._is_following = bar.value() >= bar.maximum()
            self._fit_rows()
            if self._is_hovered:
                self._point_at(self._under(self._pointer))

    def _fit_rows(self) -> None:
        """Give the rows in view their true heights, and go to the end if the list follows it."""
        if self._is_fitting or not self.isVisible():
            return
        self._is_fitting, count = True, len(self._log.lines)
        stays_at_end = self._is_following and self.pointed is None
        top = max(0, self.rowAt(0))
        room = self.viewport().height() - (0 if stays_at_end else self.rowViewportPosition(top))
        for row in reversed(range(count)) if stays_at_end else range(top, count):
            self.setRowHeight(row, height := self.set_line(row).height)
            if (room := room - height) <= 0:
                break
        self.updateGeometries()
        if stays_at_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        self._is_fitting = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._is_fitting = True
        super().resizeEvent(event)
        self._is_fitting = False
        self._set_lines.clear()
        self._fit_rows()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.FontChange):
            self._is_hovered = False
            self._start_anew()
        return super().event(event)

    # Pointing

    def _point_at(self, pointed: Pointed | None) -> None:
        if pointed != self.pointed:
            self.pointed = pointed
            self.viewport().update()
            self.pointed_changed.emit()

    def _stop_pointing(self) -> None:
        self._point_at(None)
        self._fit_rows()

    def _under(self, pixel: QPoint) -> Pointed | None:
        if (row := self.rowAt(pixel.y())) < 0:
            return None
        point = QPointF(pixel.x(), pixel.y() - self.rowViewportPosition(row))
        cards = enumerate(self.set_line(row).cards)
        hit = (n for n, (_span, areas) in cards if any(area.contains(point) for area in areas))
        return Pointed(row, next(hit, None))

    def _point_by_keys(self, step: int = 0) -> None:
        """Point at the current line, and at its first card or one `step` on from the last."""
        if (row := self.currentIndex().row()) >= 0:
            self._is_hovered, cards = False, len(self.set_line(row).cards)
            last = self.pointed.card if step and self.pointed else None
            self._point_at(Pointed(row, ((last or 0) + step) % cards if cards else None))
            self.setRowHeight(row, self.set_line(row).height)
            self.scrollTo(self.currentIndex())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A tap points at a line until the next tap. A swipe points at none."""
        note_key_use(self, uses=False)
        super().mouseReleaseEvent(event)
        if is_from_touch_screen(event):
            moving = QScroller.State.Dragging, QScroller.State.Scrolling
            is_swipe = QScroller.scroller(self.viewport()).state() in moving
            self._is_hovered = False
            self._point_at(None if is_swipe else self._under(event.position().toPoint()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not is_from_touch_screen(event):  # A finger that moves scrolls, and selects nothing.
            super().mouseMoveEvent(event)
            self._is_hovered, self._pointer = True, event.position().toPoint()
            self._point_at(self._under(self._pointer))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self._is_hovered:
            self._is_hovered = False
            self._stop_pointing()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CARD_STEPS or event.key() in _LINE_KEYS:
            note_key_use(self)
            if not self.visualRect(self.currentIndex()).intersects(self.viewport().rect()):
                self._start_in_view()
            if event.key() in _LINE_KEYS:
                super().keyPressEvent(event)
            self._point_by_keys(_CARD_STEPS.get(event.key(), 0))
            event.accept()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        else:
            event.ignore()  # Esc and copying are for the panel.

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Let Home and End go to the first and last line. In a table, that would need Ctrl."""
        return super().moveCursor(action, modifiers | Qt.KeyboardModifier.ControlModifier)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.PopupFocusReason):
            self._start_in_view()
        super().focusInEvent(event)

    def _start_in_view(self) -> None:
        """Make the lowest line in view the current one, without lighting or selecting it."""
        if self._log.lines:
            row = self.rowAt(self.viewport().height() - 1) % len(self._log.lines)
            keep_selection = QItemSelectionModel.SelectionFlag.NoUpdate
            self.selectionModel().setCurrentIndex(self._log.index(row), keep_selection)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._stop_pointing()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: LogList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, pointed = self._view.set_line(index.row()), self._view.pointed
        is_pointed = pointed is not None and pointed.row == index.row()
        is_selected = QStyle.StateFlag.State_Selected in option.state
        ground = SELECTED_GROUND if is_selected else POINTED_GROUND if is_pointed else None
        has_focus = QStyle.StateFlag.State_HasFocus in option.state
        edge = CARD_INK if has_focus else palette.RULE if is_pointed else None
        area = option.rect
        layers = [Box(0.5, 0.5, area.width() - 1, area.height() - 1, 4, Ink(ground, edge))]
        if pointed is not None and is_pointed and pointed.card is not None:
            layers += [plain_box(part, 4, palette.GLOW) for part in line.cards[pointed.card][1]]
        painter.save()
        painter.translate(area.topLeft())
        paint_layers(painter, *layers)
        line.paint(painter)
        painter.restore()
