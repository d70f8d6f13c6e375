"""The card browser of Imperial Settlers: a search, filters, a grid of cards and one large card."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QObject, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _, ngettext
from boardgames.core.pictures import is_photo
from boardgames.storage.packs import pack_files
from boardgames.ui.editing.workshop import Workshop, WorkshopPage
from boardgames.ui.render import palette
from boardgames.ui.render.materials import counter, two_tone
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.render.renderer import Raster, Renderer
from boardgames.ui.render.text import Face
from boardgames.ui.settlers.card_art import card_back
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.workshop.catalogue import CardEntry, CardQuery, catalogue
from boardgames.ui.settlers.workshop.filters import FilterPanel
from boardgames.ui.table.backgrounds import Backdrop, card_stock, draw_layer, pixels_per_unit
from boardgames.ui.widgets.parts import (
    Index,
    Role,
    SearchField,
    add_parts,
    button,
    keep_room_for,
    label,
)

_FILTERS_WIDTH, _DETAILS_WIDTH = 320, 430
_NARROWEST_FILTERS = 176
"""The pixels that the longest name of a deck needs in the smallest window."""

_CELL = Size.HAND.area.adjusted(-9, -9, 12, 12)
"""The area of a card in the grid, with room for its pile and its highlight."""
_MIN_ZOOM = 1.2

_SHADOW = (-4, -2, 10, 12)
"""How far the large card's shadow moves each of its edges."""

_FELT = ("#34503f", "#22382c")


@dataclass
class CardBrowserState:
    """What the browser restores when it is rebuilt for another language or scale."""

    query: CardQuery = field(default_factory=CardQuery)
    selected_id: str = ""


Edit = Callable[[CardEntry | None, Path | None], None]
"""Shows a card in the editor, and perhaps puts a photo on it."""


class CardBrowser(WorkshopPage):
    def __init__(self, state: CardBrowserState, workshop: Workshop, edit: Edit) -> None:
        super().__init__(_("The card browser"))
        self._state, renderer = state, workshop.renderer
        self._edit, self._files = edit, _pack_stamps()
        entries = catalogue()
        self.cards = CardListModel(entries, self)
        self._total = self._count_cards()
        self.search = SearchField(_("Search names and abilities"))
        self.count = label("", "onWood")
        self.filters, self.details = FilterPanel(entries), CardDetails(renderer)
        self.grid = CardGrid(self.cards, renderer)
        self._show_all = button(_("Show all"), self._clear)
        self._edit_button = button("", lambda: edit(self.selected, None))
        self._page_buttons = (
            button(_("Card editor"), partial(workshop.show, "card-editor")),
            button(_("Deck builder"), partial(workshop.show, "decks")),
        )
        for each in (*self._page_buttons, self._edit_button):
            each.setObjectName("narrow")
        keep_room_for(self._show_all)
        self._lay_out()
        self.search.setText(state.query.text)
        self.filters.set_query(state.query)

        self.search.textChanged.connect(self._apply_filters)
        self.search.stepped_down.connect(self.grid.setFocus)
        self.search.entered.connect(lambda: self.grid.setFocus())
        self.filters.changed.connect(self._apply_filters)
        self.search.catch_typing(self)
        self.grid.selectionModel().currentChanged.connect(self._show_selected)
        self._apply_filters()
        ids = [entry.id for entry in self.cards.entries]
        if state.selected_id in ids:
            self.grid.setCurrentIndex(self.cards.index(ids.index(state.selected_id)))

    @property
    def selected(self) -> CardEntry | None:
        index = self.grid.currentIndex()
        return self.cards.entries[index.row()] if index.isValid() else None

    @property
    def is_sharp(self) -> bool:
        """True when every card in view has been rendered."""
        widgets = self.grid.viewport(), self.details.card
        return not any(map(self.grid.renderer.has_requests, widgets))

    def take_files(self, files: Sequence[Path], at: QPoint) -> bool:
        """Put a photo on the card that it is dropped on, or else on the selected one."""
        index = self.grid.indexAt(self.grid.viewport().mapFrom(self, at))
        entry = self.cards.entries[index.row()] if index.isValid() else self.selected
        if is_photo(files[0]) and entry and entry.design:
            self._edit(entry, files[0])
            return True
        return False

    def showEvent(self, event: QShowEvent) -> None:
        """List the cards again if a pack has been edited while another page covered this one."""
        if (files := _pack_stamps()) != self._files:
            query, self._files = self.filters.query(self.search.text()), files
            self.cards.all = entries = catalogue()
            self._total = sum(entry.copies > 0 for entry in entries)
            self.filters.set_sources(entries)
            self.filters.set_query(query)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._state.query = self.filters.query(self.search.text())
        self._state.selected_id = self.selected.id if self.selected else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = pixels_per_unit(self)
        self._layout.setContentsMargins(*(round(n * scale) for n in (26, 12, 26, 22)))
        self._layout.setHorizontalSpacing(round(20 * scale))
        self._layout.setVerticalSpacing(round(8 * scale))
        self._felt_layout.setContentsMargins(*(round(n * scale) for n in (18, 13, 14, 13)))
        self.filters.setFixedWidth(max(_NARROWEST_FILTERS, round(_FILTERS_WIDTH * scale)))
        self.details.setFixedWidth(round(_DETAILS_WIDTH * scale))

    def _lay_out(self) -> None:
        """Add the widgets in the order in which Tab visits them."""
        self._layout, search_row, button_row = QGridLayout(self), QHBoxLayout(), QHBoxLayout()
        self._felt_layout = QHBoxLayout(cloth := Backdrop(felt))
        self._felt_layout.addWidget(self.grid)
        self._layout.addWidget(label(_("Cards"), "banner"), 0, 0, Qt.AlignmentFlag.AlignCenter)
        self._layout.addLayout(search_row, 0, 1)
        self._layout.addLayout(button_row, 0, 2)
        search_row.addWidget(self.search, 3)
        search_row.addWidget(self.count, 2, Qt.AlignmentFlag.AlignRight)
        self._layout.addWidget(self.filters, 1, 0, 2, 1)
        self._layout.addWidget(cloth, 1, 1)
        self._layout.addLayout(page_row := QHBoxLayout(), 2, 1)
        add_parts(page_row, *self._page_buttons, None, self._edit_button)
        self._layout.addWidget(self.details, 1, 2, 2, 1)
        add_parts(button_row, self._show_all, None, self.back_button())
        self._layout.setRowStretch(1, 1)
        self._layout.setColumnStretch(1, 1)
        self.setFocusProxy(self.search)

    def _apply_filters(self) -> None:
        """List the matching cards. The selected card stays selected if it matches."""
        selected, query = self.selected, self.filters.query(self.search.text())
        self.cards.set_query(query)
        entries = self.cards.entries
        row = next((n for n, e in enumerate(entries) if selected and e.key == selected.key), 0)
        self.grid.setCurrentIndex(self.cards.index(row))
        self.grid.scrollTo(self.grid.currentIndex())
        self._show_selected()
        if is_all := query == CardQuery():
            count = ngettext("{n} card", "{n} cards", self._total)
        else:
            count = ngettext("{found} of {n} card", "{found} of {n} cards", self._total)
        self.count.setText(count.format(found=self._count_cards(), n=self._total))
        self._show_all.setVisible(not is_all)

    def _count_cards(self) -> int:
        return sum(entry.copies > 0 for entry in self.cards.entries)

    def _show_selected(self) -> None:
        self.details.show_card(entry := self.selected)
        is_own = entry is not None and entry.own_pack is not None
        self._edit_button.setText(_("Edit") if is_own else _("Edit a copy"))
        self._edit_button.setEnabled(is_own or bool(entry and entry.design))

    def _clear(self) -> None:
        self.search.setFocus()
        self.search.clear()
        self.filters.set_query(CardQuery())


def _pack_stamps() -> list[tuple[Path, int]]:
    with suppress(OSError):
        return [(path, path.stat().st_mtime_ns) for path in pack_files()]
    return []


class CardListModel(QAbstractListModel):
    def __init__(self, entries: Sequence[CardEntry], parent: QObject) -> None:
        super().__init__(parent)
        self.all = entries
        self.entries = list(entries)

    def set_query(self, query: CardQuery) -> None:
        self.beginResetModel()
        self.entries = list(filter(query.matches, self.all))
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.entries[index.row()].name
        return self.entries[index.row()].text if role == Role.AccessibleDescriptionRole else None


class CardGrid(QListView):
    """The matching cards, side by side. Only those in view are rendered."""

    def __init__(self, cards: CardListModel, renderer: Renderer) -> None:
        super().__init__()
        self.cards, self.renderer, self.scale = cards, renderer, 1.0
        self.setAccessibleName(_("Cards found"))
        self.setStyleSheet("QListView { background: transparent; border: none; outline: none; }")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_CardDelegate(self))
        self.setModel(cards)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self.gridSize().height() // 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Size the cards to fill their rows, whether or not the scroll bar shows."""
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        columns = max(1, int(room / (_CELL.width() * _MIN_ZOOM * pixels_per_unit(self))))
        width = max(1, room // columns)
        self.scale = width / _CELL.width()
        place = QSize(width, round(_CELL.height() * self.scale))
        super().resizeEvent(event)
        if place != self.gridSize():  # Every row moves, so scroll back to the selected card.
            self.setGridSize(place)
            self.scrollTo(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = self.viewport().rect()
        if event.rect() == whole:  # The cards that are still in view are fetched again.
            self.renderer.cancel_all(self.viewport())
        super().paintEvent(event)
        if not self.cards.entries:
            width = round(whole.width() / pixels_per_unit(self)) - 40
            if raster := self.renderer.fetch(
                self.viewport(), _nothing_found(width), pixels_per_unit(self)
            ):
                with QPainter(self.viewport()) as painter:
                    raster.paint(painter, QPointF(whole.center()))


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, entry = self._grid, self._grid.cards.entries[index.row()]
        middle = QRectF(option.rect).topLeft() - _CELL.topLeft() * grid.scale
        if index == grid.currentIndex():
            has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
            draw_layer(painter, _halo(has_focus=has_focus), middle, grid.scale)
        fetch = partial(grid.renderer.fetch, grid.viewport(), scale=grid.scale)
        place = fetch(picture(_empty_place(Size.HAND.area), shadow=None))  # Render it first.
        if raster := fetch(_with_copies(entry.face(Size.HAND), entry.copies)) or place:
            raster.paint(painter, middle)


def _halo(*, has_focus: bool) -> Box:
    area = _CELL.adjusted(3, 3, -3, -3)
    glow = palette.faint(palette.GLOW, 0.9 if has_focus else 0.3)
    return Box(area.x(), area.y(), area.width(), area.height(), 13, Ink(glow, palette.GLOW, 2))


class CardDetails(QWidget):
    """The selected card at full size, above its text and its facts."""

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self.card, sheet = LargeCard(renderer), CardText()
        self.text = sheet.text
        add_parts(QVBoxLayout(self), (self.card, 14), (sheet, 10)).setContentsMargins(0, 0, 0, 0)

    def show_card(self, entry: CardEntry | None) -> None:
        self.card.show_picture(
            entry.face(Size.FULL) if entry else None, entry.name if entry else ""
        )
        self.text.setHtml(_details_html(entry) if entry else _no_selection_html())


class CardText(Backdrop):
    def __init__(self) -> None:
        super().__init__(card_stock)
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(_("About the chosen card"))
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column = add_parts(QVBoxLayout(self), self.text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = pixels_per_unit(self)
        self._column.setContentsMargins(*(round(n * scale) for n in (14, 10, 14, 14)))
        self.text.setStyleSheet(
            f"QTextEdit {{ background: transparent; border: 2px solid transparent;"
            f" border-radius: 4px; font-size: {round(22 * scale)}px;"
            f" selection-background-color: {palette.TEAL[0]}; selection-color: {palette.IVORY}; }}"
            f"QTextEdit:focus {{ border-color: {palette.TARGET_BLUE}; }}"
        )


class LargeCard(QWidget):
    """A card or a board that is as large as the widget allows."""

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._renderer = renderer
        self._shown: tuple[Raster, QPointF] | None = None
        """The last card stays until the next has been rendered, so that nothing flickers."""

    def show_picture(self, picture: Picture | None, name: str) -> None:
        self.picture = picture
        self.setAccessibleName(name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = (self.picture.bounds if self.picture else Size.FULL.area).adjusted(*_SHADOW)
        scale = min(self.width() / area.width(), self.height() / area.height())
        origin = QRectF(self.rect()).center() - area.center() * scale
        self._renderer.cancel_all(self)
        if self.picture is None:
            self._shown = None
        elif raster := self._renderer.fetch(self, self.picture, scale):
            self._shown = raster, origin
        with QPainter(self) as painter:
            if self._shown is None:
                draw_layer(painter, _empty_place(area.adjusted(4, 2, -10, -12)), origin, scale)
            else:
                self._shown[0].paint(painter, self._shown[1])


def _details_html(entry: CardEntry) -> str:
    facts = "".join(
        f'<tr><td style="color: {palette.FADED_INK}; padding-right: 12px"><i>{escape(name)}</i>'
        f"</td><td>{_html_lines(value)}</td></tr>"
        for name, value in entry.facts
    )
    title = f"font-family: Cinzel; font-weight: 700; color: {palette.RED_INK}"
    return (
        f'<div style="{title}">{escape(entry.name)}</div>'
        f'<div style="font-weight: 700; margin-bottom: 5px">{_html_lines(entry.text)}</div>'
        f'<table cellspacing="0" cellpadding="0">{facts}</table>'
    )


def _no_selection_html() -> str:
    words = escape(_("The card that you choose is described here."))
    return f'<p align="center" style="color: {palette.FADED_INK}"><br><i>{words}</i></p>'


def _html_lines(text: str) -> str:
    return escape(text).replace("\n", "<br>")


def _with_copies(face: Picture, copies: int) -> Picture:
    """Show several copies as a small pile, with their number on its corner."""
    if copies < 2:
        return face
    area, edge = Size.HAND.area, Ink("#efe4c8", "#6a5230", 0.6)
    pile = [
        Box(area.x() + 1.4 * n, area.y() + 1.8 * n, area.width(), area.height(), 9, edge)
        for n in range(min(copies - 1, 3), 0, -1)
    ]
    return picture(*pile, face.group, counter(area.right() - 1, area.bottom() - 1, copies, 10.5))


def felt(width: float, height: float) -> Group:
    """Return the cloth on which the cards lie."""
    stitches = Ink(None, palette.faint(palette.GOLD, 0.55), 1.4, dashed=True)
    return Group(
        (
            Box(1, 1, width - 2, height - 2, 12, Ink(_FELT, palette.DARK_WOOD, 2)),
            two_tone(5, 5, width - 10, height - 10, 12),
            Box(8, 8, width - 16, height - 16, 7, stitches),
        )
    )


def _empty_place(area: QRectF) -> Box:
    mark = Ink(palette.faint("#000000", 0.18), palette.faint(palette.CREAM, 0.4), 1.6, dashed=True)
    return Box(area.x(), area.y(), area.width(), area.height(), area.width() / 16, mark)


def _nothing_found(width: float) -> Picture:
    """Return three face-down cards above a message, centred on the origin."""
    fan: list[Layer] = [
        Group((card_back(style, Size.HAND).group,), 92 * side, 16 * abs(side) - 90, 1.2, 14 * side)
        for style, side in (("barbarian", -1), ("egyptian", 1), ("roman", 0))
    ]
    advice = _("Try fewer words, or fewer filters.")
    return picture(
        *fan,
        Text(_("No cards found"), 0, 100, 46, palette.CREAM, Face.TITLE, max_width=width),
        Text(advice, 0, 144, 29, palette.CREAM, Face.ITALIC, max_width=width),
    )
