"""Choosing a map from a list, beside a large picture of it."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QModelIndex, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.picture import SMOOTH, Box, Group, Ink, paint_layers, text_in
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.render.text import Face
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.utopia.map_display import MapChoice, MapDisplay, MapLoader
from boardgames.ui.utopia.own_maps import own_maps
from boardgames.ui.widgets.parts import (
    Index,
    Overlay,
    Panel,
    add_parts,
    button,
    keep_room_for,
    label,
)
from boardgames.ui.widgets.scrolling import adapt_scrolling
from boardgames.ui.widgets.style import scale_of
from boardgames.utopia.map import RANDOM, shipped_map, shipped_map_ids
from boardgames.utopia.set_up_text import suited_players

_LIST_WIDTH, _ENTRY_HEIGHT = 290, 60


class MapPicker(Overlay):
    chosen = Signal(object)
    """The `MapChoice`."""
    editor_wanted = Signal()

    def __init__(self, present: MapChoice, players: int, renderer: Renderer) -> None:
        super().__init__(_("Choose a map"))
        self._sources: list[str | Path] = []
        self.loader = MapLoader(self)
        self.display = MapDisplay(self.loader, renderer)
        self.list, self._model = QListView(), QStringListModel(self)
        self.list.setObjectName("maps")
        self.list.setAccessibleName(_("Maps"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setItemDelegate(_EntryDelegate(self.list))
        self.list.setModel(self._model)
        self.draw_again = button(_("Draw again"), self.loader.draw_again)
        self.choose = button(_("Play on this map"), self._choose, primary=True)
        self.editor = button(_("Map editor…"), self.editor_wanted.emit)
        keep_room_for(self.draw_again)

        self._panel = Panel()
        add_parts(QVBoxLayout(self._panel), (self.list, 1), self.editor).setContentsMargins(
            0, 0, 0, 0
        )
        banner, back = label(self.accessibleName(), "banner"), button(_("Back"), self.left.emit)
        top = add_parts(QHBoxLayout(), (banner, 1), self.draw_again, self.choose, back)
        middle = add_parts(QHBoxLayout(), self._panel, (self.display, 1))
        middle.setSpacing(18)
        add_parts(QVBoxLayout(self), top, (middle, 1)).setContentsMargins(20, 6, 20, 8)
        self.loader.changed.connect(self._follow_loader)
        self.loader.load(present, players)
        self.list.selectionModel().currentChanged.connect(self._show_entry)
        self.list.doubleClicked.connect(self.choose.click)
        self.setFocusProxy(self.list)
        adapt_scrolling(self)

    def showEvent(self, event: QShowEvent) -> None:
        """List the maps each time, as the editor may have covered this page and changed them."""
        present, entries = self.loader.choice.source, dict(_entries())
        self._sources = list(entries)
        self._model.setStringList(list(entries.values()))
        row = self._sources.index(present) if present in entries else 0
        self.list.setCurrentIndex(self._model.index(row, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(round(_LIST_WIDTH * scale_of(self)))
        self.list.scheduleDelayedItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.list.hasFocus():
            self.choose.click()
        else:
            super().keyPressEvent(event)

    def _show_entry(self, index: QModelIndex) -> None:
        if index.isValid():
            choice = self.loader.choice._replace(source=self._sources[index.row()])
            self.loader.load(choice, self.loader.players)

    def _follow_loader(self) -> None:
        self.draw_again.setVisible(self.loader.choice.source == RANDOM)
        self.choose.setEnabled(not self.loader.problem)
        if self.isVisible() and (self.loader.map or self.loader.problem):
            announce(self.display.caption.text())

    def _choose(self) -> None:
        self.chosen.emit(self.loader.choice)
        self.left.emit()


class _EntryDelegate(QStyledItemDelegate):
    """Sets an entry's first line as a title, and its second as a note."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(_ENTRY_HEIGHT * scale_of(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scale, (title, note) = scale_of(self._view), index.data().split("\n")
        area = QRectF(1, 2, option.rect.width() / scale - 2, _ENTRY_HEIGHT - 4)
        is_current = index.row() == self._view.currentIndex().row()
        ink, faded = (palette.IVORY,) * 2 if is_current else (palette.INK, palette.FADED_INK)
        edge = palette.GOLD if is_current and self._view.hasFocus() else palette.RULE
        paper = Ink(palette.TEAL if is_current else palette.IVORY, edge, 2 if is_current else 1)
        layers = (
            Box(area.x(), area.y(), area.width(), area.height(), 5, paper),
            text_in(area.adjusted(10, 5, -8, -26), title, Face.TITLE, 17, ink),
            text_in(area.adjusted(10, 28, -8, -5), note, Face.ITALIC, 16, faded),
        )
        painter.save()
        painter.setRenderHints(SMOOTH)
        paint_layers(painter, Group(layers, option.rect.x(), option.rect.y(), scale))
        painter.restore()


def _entries() -> Iterator[tuple[str | Path, str]]:
    """Yield each map on offer, with its name and a second line."""
    for game_map in map(shipped_map, shipped_map_ids()):
        yield game_map.id, f"{game_map.title}\n{suited_players(game_map)}"
    yield RANDOM, _("New islands") + "\n" + _("Different in every game")
    yield from ((file, own.text) for file, own in own_maps().items())
