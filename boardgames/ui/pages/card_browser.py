"""The browser's page: a search above the filters, the cards found and the chosen one."""

from collections.abc import Sequence
from functools import partial
from html import escape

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
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _, ngettext
from boardgames.ui.pages.card_catalogue import Entry, Query, catalogue
from boardgames.ui.pages.card_filters import Filters
from boardgames.ui.pages.mat import Mat, card_stock, draw, unit
from boardgames.ui.pages.printer import Printer, put
from boardgames.ui.render import palette
from boardgames.ui.render.materials import counter, two_tone
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.render.raster import Raster
from boardgames.ui.render.text import Face
from boardgames.ui.settlers.card_art import card_back
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.widgets.parts import Index, Overlay, Role, button, keep_room_for, label
from boardgames.ui.widgets.search_field import SearchField

_FILTERS_WIDTH, _CLOSE_UP_WIDTH = 320, 430


class CardBrowser(Overlay):
    def __init__(self) -> None:
        super().__init__(_("The card browser"))
        entries = catalogue()
        self.found = Found(entries, self)
        self._total = self._cards_found()
        self.search = SearchField(_("Search names and abilities"))
        self.count = label("", "onWood")
        self.filters, self.spread, self.close_up = Filters(entries), Spread(self.found), CloseUp()
        self._show_all = button(_("Show all"), self._clear)
        keep_room_for(self._show_all)
        self._lay_out()

        self.search.textChanged.connect(self._sift)
        self.search.stepped_down.connect(self.spread.setFocus)
        self.search.entered.connect(lambda: self.spread.setFocus())
        self.filters.changed.connect(self._sift)
        self.search.catch_typing(self)
        self.spread.selectionModel().currentChanged.connect(self._hold_up)
        self._sift()

    @property
    def chosen(self) -> Entry | None:
        index = self.spread.currentIndex()
        return self.found.entries[index.row()] if index.isValid() else None

    @property
    def is_sharp(self) -> bool:
        return self.spread.printer.is_done and self.close_up.card.printer.is_done

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._grid.setContentsMargins(*(round(n * scale) for n in (26, 12, 26, 22)))
        self._grid.setHorizontalSpacing(round(20 * scale))
        self._grid.setVerticalSpacing(round(8 * scale))
        self._cloth.setContentsMargins(*(round(n * scale) for n in (18, 13, 14, 13)))
        self.filters.setFixedWidth(round(_FILTERS_WIDTH * scale))
        self.close_up.setFixedWidth(round(_CLOSE_UP_WIDTH * scale))

    def _lay_out(self) -> None:
        """Widgets are added in the order in which Tab visits them."""
        self._grid, asking, leaving = QGridLayout(self), QHBoxLayout(), QHBoxLayout()
        self._cloth = QHBoxLayout(cloth := Mat(baize))
        self._cloth.addWidget(self.spread)
        self._grid.addWidget(label(_("Cards"), "banner"), 0, 0, Qt.AlignmentFlag.AlignCenter)
        self._grid.addLayout(asking, 0, 1)
        self._grid.addLayout(leaving, 0, 2)
        asking.addWidget(self.search, 3)
        asking.addWidget(self.count, 2, Qt.AlignmentFlag.AlignRight)
        for column, part in enumerate((self.filters, cloth, self.close_up)):
            self._grid.addWidget(part, 1, column)
        leaving.addWidget(self._show_all)
        leaving.addStretch()
        leaving.addWidget(self.back_button())
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(1, 1)
        self.setFocusProxy(self.search)

    def _sift(self) -> None:
        """The chosen card stays chosen for as long as it is found."""
        chosen, query = self.chosen, self.filters.query(self.search.text())
        self.found.ask(query)
        entries = self.found.entries
        self.spread.setCurrentIndex(
            self.found.index(entries.index(chosen) if chosen and chosen in entries else 0)
        )
        self.spread.scrollTo(self.spread.currentIndex())
        self._hold_up()
        if is_all := query == Query():
            count = ngettext("{n} card", "{n} cards", self._total)
        else:
            count = ngettext("{found} of {n} card", "{found} of {n} cards", self._total)
        self.count.setText(count.format(found=self._cards_found(), n=self._total))
        self._show_all.setVisible(not is_all)

    def _cards_found(self) -> int:
        return sum(entry.copies > 0 for entry in self.found.entries)

    def _hold_up(self) -> None:
        self.close_up.hold_up(self.chosen)

    def _clear(self) -> None:
        self.search.setFocus()
        self.search.clear()
        self.filters.clear()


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
            make = partial(nothing_found, width)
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
    return picture(empty_place(Size.HAND.area), shadow=None)


def _small(entry: Entry) -> Picture:
    return with_copies(entry.face(Size.HAND), entry.copies)


def _halo(*, has_focus: bool) -> Box:
    area = _PLACE.adjusted(3, 3, -3, -3)
    glow = palette.faint(palette.GLOW, 0.9 if has_focus else 0.3)
    return Box(area.x(), area.y(), area.width(), area.height(), 13, Ink(glow, palette.GLOW, 2))


_LARGE_PLACE = Size.FULL.area.adjusted(-4, -2, 10, 12)
"""The card with its shadow."""


class CloseUp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card, self.words = _LargeCard(), QTextEdit(readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName(_("About the chosen card"))
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.words.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sheet = QVBoxLayout(sheet := Mat(card_stock))
        self._sheet.addWidget(self.words)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.card, 14)
        column.addWidget(sheet, 10)

    def hold_up(self, entry: Entry | None) -> None:
        self.card.entry = entry
        self.card.setAccessibleName(entry.name if entry else "")
        self.card.update()
        self.words.setHtml(_described(entry) if entry else _nothing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._sheet.setContentsMargins(*(round(n * scale) for n in (14, 10, 14, 14)))
        self.words.setStyleSheet(
            f"QTextEdit {{ background: transparent; border: 2px solid transparent;"
            f" border-radius: 4px; font-size: {round(22 * scale)}px;"
            f" selection-background-color: {palette.TEAL[0]}; selection-color: {palette.IVORY}; }}"
            f"QTextEdit:focus {{ border-color: {palette.TARGET_BLUE}; }}"
        )


class _LargeCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.printer = Printer(self)
        self._shown: Raster | None = None
        """It stays until the next card is drawn, so that nothing flickers."""

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _LARGE_PLACE.width(), self.height() / _LARGE_PLACE.height())
        middle = QRectF(self.rect()).center() - _LARGE_PLACE.center() * scale
        if self.entry is None:
            self._shown = None
        else:
            make = partial(self.entry.face, Size.FULL)
            self._shown = self.printer.fetch(self.entry, make, scale) or self._shown
        self.printer.drop_the_rest()
        with QPainter(self) as painter:
            if self._shown is None:
                draw(painter, empty_place(Size.FULL.area), middle, scale)
            else:
                put(painter, self._shown, middle)


def _described(entry: Entry) -> str:
    facts = "".join(
        f'<tr><td style="color: {palette.FADED_INK}; padding-right: 12px"><i>{escape(name)}</i>'
        f"</td><td>{_lines(value)}</td></tr>"
        for name, value in entry.facts
    )
    title = f"font-family: Cinzel; font-weight: 700; color: {palette.RED_INK}"
    return (
        f'<div style="{title}">{escape(entry.name)}</div>'
        f'<div style="font-weight: 700; margin-bottom: 5px">{_lines(entry.text)}</div>'
        f'<table cellspacing="0" cellpadding="0">{facts}</table>'
    )


def _nothing() -> str:
    words = escape(_("The card that you choose is described here."))
    return f'<p align="center" style="color: {palette.FADED_INK}"><br><i>{words}</i></p>'


def _lines(text: str) -> str:
    return escape(text).replace("\n", "<br>")


_BAIZE = ("#34503f", "#22382c")


def with_copies(face: Picture, copies: int) -> Picture:
    """Several copies lie in a small pile, with their number on its corner."""
    if copies < 2:
        return face
    area, edge = Size.HAND.area, Ink("#efe4c8", "#6a5230", 0.6)
    pile = [
        Box(area.x() + 1.4 * n, area.y() + 1.8 * n, area.width(), area.height(), 9, edge)
        for n in range(min(copies - 1, 3), 0, -1)
    ]
    return picture(*pile, face.group, counter(area.right() - 1, area.bottom() - 1, copies, 10.5))


def baize(width: float, height: float) -> Group:
    """The cloth on which the cards are laid out."""
    stitches = Ink(None, palette.faint(palette.GOLD, 0.55), 1.4, dashed=True)
    return Group(
        (
            Box(1, 1, width - 2, height - 2, 12, Ink(_BAIZE, palette.DARK_WOOD, 2)),
            two_tone(5, 5, width - 10, height - 10, 12),
            Box(8, 8, width - 16, height - 16, 7, stitches),
        )
    )


def empty_place(area: QRectF) -> Box:
    mark = Ink(palette.faint("#000000", 0.18), palette.faint(palette.CREAM, 0.4), 1.6, dashed=True)
    return Box(area.x(), area.y(), area.width(), area.height(), area.width() / 16, mark)


def nothing_found(width: float) -> Picture:
    """Three cards face down, round the origin, over a few words."""
    fan: list[Layer] = [
        Group((card_back(style, Size.HAND).group,), 92 * side, 16 * abs(side) - 90, 1.2, 14 * side)
        for style, side in (("barbarian", -1), ("egyptian", 1), ("roman", 0))
    ]
    advice = _("Try fewer words, or fewer filters.")
    return picture(
        *fan,
        Text(_("No such card"), 0, 100, 46, palette.CREAM, Face.TITLE, max_width=width),
        Text(advice, 0, 144, 29, palette.CREAM, Face.ITALIC, max_width=width),
    )
