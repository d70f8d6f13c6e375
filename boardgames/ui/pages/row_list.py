"""A list of text rows under headings, for the lists of moves, of the position and of keys."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.core.i18n import folded, ngettext
from boardgames.core.state import Move
from boardgames.ui.render import palette
from boardgames.ui.render.text import Face, font
from boardgames.ui.table.choice import Outcome
from boardgames.ui.table.sprite import spoken
from boardgames.ui.widgets.parts import Index, Role
from boardgames.ui.widgets.style import scale_of

_WRAPPED = Qt.TextFlag.TextWordWrap
_SCROLL_BAR, _PADDING, _ABOVE_HEADING = 12, 3, 6
_DETAIL_SHARE = 0.39  # With two columns, the detail takes this share of the width.


class Row(NamedTuple):
    text: str
    detail: str = ""
    action: Move | Outcome | None = None
    """What Enter does on this row."""
    group_size: int = 0
    """The number of rows under this heading, or 0 if the row is no heading."""

    @property
    def spoken_text(self) -> str:
        if self.group_size:
            count = ngettext("{n} entry", "{n} entries", self.group_size).format(n=self.group_size)
            return spoken(self.text, count)
        return spoken(self.text, self.detail)


Group = tuple[str, Sequence[Row]]


def filter_rows(groups: Iterable[Group], wanted: str = "") -> Iterator[Row]:
    """Yield each heading, and under it the rows that hold every wanted word.

    A word in the heading counts for all its rows. A heading without matching rows is left out.
    """
    words = folded(wanted).split()
    for title, rows in groups:
        searched = ((row, f"{title} {row.text} {row.detail}") for row in rows)
        if found := [row for row, text in searched if all(w in folded(text) for w in words)]:
            yield Row(title, group_size=len(found))
            yield from found


class RowModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def replace(self, rows: Iterable[Row]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def update(self, rows: Iterable[Row]) -> None:
        """Change only the rows that differ, so that a screen reader keeps its place."""
        new = list(rows)
        old_titles, titles = ([row.text for row in version] for version in (self.rows, new))
        changes = SequenceMatcher(None, old_titles, titles, autojunk=False).get_opcodes()
        for _kind, start, end, new_start, new_end in reversed(changes):
            fresh = new[new_start:new_end]
            kept = start + min(end - start, len(fresh))
            if kept < end:
                self.beginRemoveRows(QModelIndex(), kept, end - 1)
                del self.rows[kept:end]
                self.endRemoveRows()
            elif more := fresh[kept - start :]:
                self.beginInsertRows(QModelIndex(), kept, kept + len(more) - 1)
                self.rows[kept:kept] = more
                self.endInsertRows()
            for n, row in zip(range(start, kept), fresh, strict=False):
                was, self.rows[n] = self.rows[n], row
                if was.spoken_text != row.spoken_text:
                    self.dataChanged.emit(self.index(n), self.index(n))

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.rows[index.row()].spoken_text
        return None


class RowList(QListView):
    """A list view of rows, in which Left and Right go from heading to heading."""

    def __init__(self, name: str, *, two_columns: bool = False) -> None:
        super().__init__()
        self.setObjectName("words")
        self.setAccessibleName(name)
        self.contents = RowModel(self)
        self.setModel(self.contents)
        self.setItemDelegate(_RowDelegate(self, two_columns=two_columns))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)  # This makes Qt measure the rows again at another width.

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.contents.rows[index.row()] if index.isValid() else None

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self.contents.index(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
            return
        here = self.currentIndex().row()
        headings = [n for n, row in enumerate(self.contents.rows) if row.group_size]
        earlier, later = [n for n in headings if n < here], [n for n in headings if n > here]
        for heading in earlier[-1:] if event.key() == Qt.Key.Key_Left else later[:1]:
            self.go_to(heading)
            self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtTop)


class _TextBlock(NamedTuple):
    text: str
    face: Face
    size: int
    colour: str
    area: QRect


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: RowList, *, two_columns: bool) -> None:
        super().__init__(view)
        self._view, self._two_columns = view, two_columns
        self._heights: dict[tuple[str, Face, int, int], int] = {}
        view.contents.modelReset.connect(self._forget_heights)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        blocks = self._blocks(self._view.contents.rows[index.row()])
        below = 0 if self._two_columns else self._scaled(_PADDING)
        return QSize(0, max(block.area.bottom() for block in blocks) + below)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row = self._view, self._view.contents.rows[index.row()]
        is_current = index.row() == view.currentIndex().row()
        has_focus = is_current and view.hasFocus()
        area = QRectF(0.5, 0.5, view.width() - self._scaled(_SCROLL_BAR), option.rect.height() - 1)
        if row.group_size:
            area.setTop(self._scaled(_ABOVE_HEADING) + 0.5)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(palette.TEAL[1] if has_focus else palette.RULE)))
        if has_focus:
            painter.setBrush(QColor(palette.TEAL[1]))
            painter.drawRoundedRect(area, 4, 4)
        elif row.group_size:
            painter.drawLine(area.bottomLeft(), area.bottomRight())
        for block in self._blocks(row):
            painter.setFont(font(block.face, block.size))
            painter.setPen(QColor(palette.IVORY if has_focus else block.colour))
            painter.drawText(block.area, _WRAPPED, block.text)
        painter.restore()

    def _blocks(self, row: Row) -> Iterator[_TextBlock]:
        """Lay out a row. Room is always left for the scroll bar, so that heights stay the same."""
        margin, top = self._scaled(2 * _PADDING), self._scaled(_PADDING)
        width = self._view.width() - self._scaled(_SCROLL_BAR) - 2 * margin
        place = QRect(margin, top, width, 0)
        if row.group_size:
            place.translate(0, self._scaled(_ABOVE_HEADING))
            yield self._block(row.text, Face.TITLE, 14, palette.RED_INK, place)
        elif self._two_columns:
            split = round(width * _DETAIL_SHARE)
            place.translate(0, -top // 2)
            keys, purpose = place.adjusted(0, 0, split - width, 0), place.adjusted(split, 0, 0, 0)
            yield self._block(row.detail, Face.BOLD, 16, palette.INK, keys)
            yield self._block(row.text, Face.BODY, 16, palette.INK, purpose)
        else:
            yield (first := self._block(row.text, Face.BOLD, 16, palette.INK, place))
            if row.detail:
                place.moveTop(first.area.bottom())
                yield self._block(row.detail, Face.BODY, 15, palette.FADED_INK, place)

    def _block(self, text: str, face: Face, size: int, colour: str, place: QRect) -> _TextBlock:
        key = text, face, (size := self._scaled(size)), place.width()
        if key not in self._heights:
            metrics = QFontMetrics(font(face, size))
            self._heights[key] = metrics.boundingRect(place, _WRAPPED, text).height()
        return _TextBlock(text, face, size, colour, place.adjusted(0, 0, 0, self._heights[key]))

    def _scaled(self, length: float) -> int:
        return round(length * scale_of(self._view))

    def _forget_heights(self) -> None:
        self._heights.clear()
