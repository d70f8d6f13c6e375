"""The ruled table that the statistics use: its cells, model, view and delegate."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from boardgames.ui.render import palette
from boardgames.ui.render.art import render_art, view_box
from boardgames.ui.render.cache import disk_cache
from boardgames.ui.render.text import Face, font
from boardgames.ui.widgets.parts import Index, Role

LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_PAD, _ICON, _ICON_ROOM = 3, 21, 26
_ICON_GROUPS = {
    1: (_ICON, [(0, 0)]),
    2: (15, [(-4, -4), (4, 4)]),
    3: (13, [(0, -5), (-5, 4), (6, 4)]),
}
"""The size of the icons and their offsets, by how many of them share one icon's place."""
_BAR, _FIGURE = 34, 46
_MAX_SPACING = 28
_WIDEST = 0.25  # No column but the wide one takes more than this share of the table.
_TEXT_SIZE, _SMALL_SIZE, _MIN_SIZE = 17, 14, 12


class Cell(NamedTuple):
    text: str
    note: str = ""
    """A second, smaller line."""
    face: Face = Face.BODY
    colour: str = palette.INK
    icon: str | None = None
    """The name of the art that stands before the text."""
    icon_count: int = 1
    """How often the icon is drawn, from 1 to 3."""
    share: float | None = None
    """A fraction from 0 to 1, which is drawn as a bar before the text."""
    is_struck: bool = False

    @property
    def may_be_elided(self) -> bool:
        """True for the cells that hold names, which may be too long to fit."""
        return bool(self.note or self.icon)


class Column(NamedTuple):
    title: str
    align: Qt.AlignmentFlag = LEFT


class ResultsModel(QAbstractTableModel):
    """A table model that makes each row on demand, because there may be thousands."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self._count = 0
        self._row: Callable[[int], Sequence[Cell]] = lambda _row: ()

    def fill(
        self, columns: Sequence[Column], count: int, row: Callable[[int], Sequence[Cell]]
    ) -> None:
        self.beginResetModel()
        self.columns, self._count, self._row = columns, count, lru_cache(256)(row)
        self.endResetModel()

    def cell(self, index: Index) -> Cell:
        cells = self._row(index.row())
        return cells[index.column()] if index.column() < len(cells) else Cell("")

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else self._count

    def columnCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role in (Role.DisplayRole, Role.AccessibleTextRole):
            cell = self.cell(index)
            return f"{cell.text}\n{cell.note}".strip()
        if index.isValid() and role == Role.ToolTipRole and self.cell(index).may_be_elided:
            return f'<p style="white-space: pre">{escape(str(self.data(index)))}</p>'
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        if role == Role.TextAlignmentRole:
            return self.columns[section].align | Qt.AlignmentFlag.AlignVCenter
        return self.columns[section].title if role == Role.DisplayRole else None


class ResultsTable(QTableView):
    def __init__(self, name: str, row_height: int, wide_column: int) -> None:
        """The `wide_column` takes the room that the other columns leave."""
        super().__init__()
        self.rows = ResultsModel(self)
        self.scale = 1.0
        self.keeps_highlight = False
        """True if the current row stays highlighted while the focus is elsewhere."""
        self.has_bars = True
        """False while the table is too narrow to draw shares as bars."""
        self._row_height, self._wide_column = row_height, wide_column
        self.setObjectName("results")
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self.setItemDelegate(_CellDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setResizeContentsPrecision(20)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.rows.modelReset.connect(self._size_columns)

    def set_scale(self, scale: float) -> None:
        self.scale = scale
        self.verticalHeader().setDefaultSectionSize(round(self._row_height * scale))
        self._size_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the ruled lines, which continue below the last row."""
        super().paintEvent(event)
        viewport, pitch = self.viewport(), self.verticalHeader().defaultSectionSize()
        with QPainter(viewport) as painter:
            for y in range(pitch - 1 - self.verticalOffset() % pitch, viewport.height(), pitch):
                painter.fillRect(0, y, viewport.width(), 1, _faint(palette.RULE, 0.45))

    def _wanted_widths(self) -> list[int]:
        header, columns = self.horizontalHeader(), range(len(self.rows.columns))
        return [max(self.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in columns]

    def _size_columns(self) -> None:
        header, room = self.horizontalHeader(), self.viewport().width()
        self.has_bars = True
        if sum(widths := self._wanted_widths()) > room:
            self.has_bars = False
            widths = self._wanted_widths()
        spare = (room - sum(widths)) // max(1, len(widths))
        spacing = max(0, min(spare, round(_MAX_SPACING * self.scale)))
        for n, width in enumerate(widths):
            if n == self._wide_column:
                header.setSectionResizeMode(n, QHeaderView.ResizeMode.Stretch)
            else:
                self.setColumnWidth(n, min(width + spacing, round(_WIDEST * self.width())))


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, view: ResultsTable) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        cell, scale = self._view.rows.cell(index), self._view.scale
        if cell.share is not None and self._view.has_bars:
            return QSize(round((2 * _PAD + _BAR + _FIGURE) * scale), 1)
        widths = (QFontMetrics(f).horizontalAdvance(text) for text, f, _colour in self._lines(cell))
        return QSize(max(widths) + round((2 * _PAD + 2 + _ICON_ROOM * bool(cell.icon)) * scale), 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area, scale = self._view, option.rect, self._view.scale
        cell, pad = view.rows.cell(index), round(_PAD * scale)
        if view.currentIndex().row() == index.row():
            self._paint_highlight(painter, area)
        area = area.adjusted(pad, 0, -pad, -1)
        if cell.share is not None and view.has_bars:
            left, middle = area.right() - (_BAR + _FIGURE) * scale, QRectF(area).center().y()
            bar = QRectF(left, middle - 3 * scale, _BAR * scale, 7 * scale)
            painter.fillRect(bar, _faint(palette.RULE, 0.3))
            bar.setWidth(bar.width() * cell.share)
            painter.fillRect(bar, QColor(palette.TEAL[0]))
        if cell.icon is not None:
            self._paint_icons(painter, area, cell.icon, cell.icon_count)
            area.adjust(round(_ICON_ROOM * scale), 0, 0, 0)
        self._paint_text(painter, area, cell, view.rows.columns[index.column()].align)

    def _paint_icons(self, painter: QPainter, area: QRect, art: str, count: int) -> None:
        scale, (size, offsets) = self._view.scale, _ICON_GROUPS[count]
        icon = art_icon(art, round(size * scale), self._view.devicePixelRatioF())
        place = QRect(area.topLeft(), icon.deviceIndependentSize().toSize())
        place.moveCenter(QRect(area.x(), area.y(), round(_ICON * scale), area.height()).center())
        for x, y in offsets:
            painter.drawPixmap(place.topLeft() + QPoint(x, y) * scale, icon)

    def _paint_highlight(self, painter: QPainter, area: QRect) -> None:
        if self._view.hasFocus():
            painter.fillRect(area, _faint(palette.GLOW, 0.6))
            for y in (area.top(), area.bottom() - 2):
                painter.fillRect(area.x(), y, area.width(), 2, QColor(palette.TEAL[1]))
        elif self._view.keeps_highlight:
            painter.fillRect(area, _faint(palette.GLOW, 0.45))

    def _paint_text(
        self, painter: QPainter, area: QRect, cell: Cell, align: Qt.AlignmentFlag
    ) -> None:
        lines, pitch = self._lines(cell), round(18 * self._view.scale)
        top = area.center().y() + 1 - pitch * len(lines) // 2
        flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        for number, (text, text_font, colour) in enumerate(lines):
            painter.setFont(self._fitted_font(text_font, text, area.width()))
            painter.setPen(QColor(colour))
            line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(
                QRect(area.x(), top + number * pitch, area.width(), pitch), flags, line
            )

    def _fitted_font(self, text_font: QFont, text: str, width: int) -> QFont:
        """Shrink the font until the text fits, but not below the minimum size."""
        for size in range(text_font.pixelSize(), round(_MIN_SIZE * self._view.scale) - 1, -1):
            text_font.setPixelSize(size)
            if QFontMetrics(text_font).horizontalAdvance(text) < width:
                break
        return text_font

    def _lines(self, cell: Cell) -> list[tuple[str, QFont, str]]:
        scale = self._view.scale
        size = _SMALL_SIZE if cell.face is Face.TITLE else _TEXT_SIZE
        main = font(cell.face, round(size * scale))
        main.setStrikeOut(cell.is_struck)
        lines = [(cell.text, main, cell.colour)]
        if cell.note:
            lines += [(cell.note, font(Face.ITALIC, round(_SMALL_SIZE * scale)), palette.FADED_INK)]
        return lines


@lru_cache(maxsize=32)
def art_icon(art: str, side: int, pixel_ratio: float) -> QPixmap:
    """Return the art at the largest size that fits into a square."""
    pixels = round(side * pixel_ratio)
    size = view_box(art).size().scaled(pixels, pixels, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    pixmap = QPixmap.fromImage(render_art(art, size, disk_cache()))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def _faint(colour: str, opacity: float) -> QColor:
    return QColor(palette.faint(colour, opacity))
