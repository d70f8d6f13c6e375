"""The cards that were found, side by side. Only those in view are drawn."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.core.i18n import _
from boardgames.ui.cards import pictures
from boardgames.ui.cards.entry import Entry, Query
from boardgames.ui.printed.mats import draw, unit
from boardgames.ui.printed.printer import Printer, put
from boardgames.ui.render import palette
from boardgames.ui.render.picture import Box, Ink, Picture, picture
from boardgames.ui.settlers.faces import Size
from boardgames.ui.widgets.parts import Index, Role

_PLACE = Size.HAND.area.adjusted(-9, -9, 12, 12)
"""A card with the room for its pile and its halo."""
_LEAST_ZOOM = 1.2


class Found(QAbstractListModel):
    def __init__(self, entries: Sequence[Entry], parent: QObject) -> None:
        super().__init__(parent)
        self._all = entries
        self.entries = list(entries)

    def ask(self, query: Query) -> None:
        self.beginResetModel()
        self.entries = list(filter(query.finds, self._all))
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008 (Qt's own default)
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.entries[index.row()].name
        if role == Role.UserRole:
            return self.entries[index.row()].id
        return self.entries[index.row()].text if role == Role.AccessibleDescriptionRole else None


class Spread(QListView):
    def __init__(self, found: Found) -> None:
        super().__init__()
        self.found, self.printer, self.scale = found, Printer(self.viewport()), 1.0
        self.setAccessibleName(_("Cards found"))
        self.setStyleSheet("QListView { background: transparent; border: none; outline: none; }")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Dealer(self))
        self.setModel(found)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.gridSize().height() // 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The cards grow to fill their rows, and keep that size with or without a scroll bar."""
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        columns = max(1, int(room / (_PLACE.width() * _LEAST_ZOOM * unit(self))))
        width = max(1, room // columns)
        self.scale = width / _PLACE.width()
        place = QSize(width, round(_PLACE.height() * self.scale))
        super().resizeEvent(event)
        if place != self.gridSize():  # every row moves, and the chosen card must stay in view
            self.setGridSize(place)
            self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        whole = self.viewport().rect()
        if not self.found.entries:
            width = round(whole.width() / unit(self)) - 40
            make = partial(pictures.nothing_found, width)
            if raster := self.printer.fetch(width, make, unit(self)):
                with QPainter(self.viewport()) as painter:
                    put(painter, raster, QPointF(whole.center()))
        if event.rect() == whole:
            self.printer.drop_the_rest()


class _Dealer(QStyledItemDelegate):
    def __init__(self, spread: Spread) -> None:
        super().__init__(spread)
        self._spread = spread

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._spread.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        spread, entry = self._spread, self._spread.found.entries[index.row()]
        middle = QRectF(option.rect).topLeft() - _PLACE.topLeft() * spread.scale
        if index == spread.currentIndex():
            has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
            draw(painter, _halo(has_focus=has_focus), middle, spread.scale)
        place = spread.printer.fetch("place", _place, spread.scale)  # asked first, drawn first
        if raster := spread.printer.fetch(entry, partial(_small, entry), spread.scale) or place:
            put(painter, raster, middle)


def _place() -> Picture:
    return picture(pictures.empty_place(Size.HAND.area), shadow=None)


def _small(entry: Entry) -> Picture:
    return pictures.with_copies(entry.face(Size.HAND), entry.copies)


def _halo(*, has_focus: bool) -> Box:
    area = _PLACE.adjusted(3, 3, -3, -3)
    glow = palette.faint(palette.GLOW, 0.9 if has_focus else 0.3)
    return Box(area.x(), area.y(), area.width(), area.height(), 13, Ink(glow, palette.GLOW, 2))
