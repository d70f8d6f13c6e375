"""The page on which the map editor opens: the player's own maps, and the ways to begin one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout

from boardgames.core.errors import BadInput
from boardgames.core.game import MAP_SUFFIX
from boardgames.core.i18n import _
from boardgames.core.numbering import first_free, numbered
from boardgames.storage import removal
from boardgames.storage.folders import maps_folder
from boardgames.ui.editing.workshop import Workshop
from boardgames.ui.keys import on_activated
from boardgames.ui.render import palette
from boardgames.ui.render.picture import SMOOTH, Art, Group, Layer, paint_layers
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia.map_display import MapLoader
from boardgames.ui.utopia.map_editor.board_image import BoardImage
from boardgames.ui.utopia.map_editor.page import MapPage, read_with_photo
from boardgames.ui.utopia.map_editor.panels import tab
from boardgames.ui.utopia.own_maps import OwnMap, own_maps
from boardgames.ui.utopia.places import BOARD_WITH_EDGE
from boardgames.ui.utopia.widget_image import fitted_board
from boardgames.ui.widgets.parts import Panel, WrappingList, add_parts, label
from boardgames.ui.widgets.style import scale_of
from boardgames.utopia import map_edits
from boardgames.utopia.map import LONGEST_MAP_NAME, MapDraft, shipped_map, shipped_map_ids

_LIST_WIDTH = 290
_PLAYERS_ON_NEW_ISLANDS = 4


class MapTile(QAbstractButton):
    """A button that shows a board above its caption."""

    def __init__(self, caption: str, renderer: Renderer, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(caption)
        self._board = BoardImage(renderer, self)
        self._draft = map_edits.empty_map("")
        self.emblem: tuple[Layer, ...] = ()
        """What lies on the board, in the board's coordinates."""
        self._caption = label(caption, "onWood", wrap=True)
        self._caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._caption.setParent(self)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.clicked.connect(lambda: on_click())

    def show_map(self, draft: MapDraft) -> None:
        self._draft = map_edits.editable(draft)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = fitted_board(QRectF(3, 3, self.width() - 6, self._caption.y() - 6))
        scale = area.width() / BOARD_WITH_EDGE.width()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self._board.paint(painter, area, self._draft, None, 0)
            paint_layers(painter, Group(self.emblem, area.x(), area.y(), scale))
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(QColor(palette.GLOW), 4 if self.hasFocus() else 2))
                painter.drawRoundedRect(area, 4, 4)
        self._board.request_painting(self._draft, area)

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def heightForWidth(self, width: int) -> int:
        board = round(width * BOARD_WITH_EDGE.height() / BOARD_WITH_EDGE.width())
        return board + self._caption_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = self._caption_height()
        self._caption.setGeometry(0, self.height() - height, self.width(), height)

    def _caption_height(self) -> int:
        return 2 * self._caption.fontMetrics().lineSpacing() + 2


class MapStartPage(MapPage):
    begun = Signal(object, object)
    """A new `MapDraft`, and the `QImage` of a photo to crop for it or None."""

    def __init__(self, workshop: Workshop, in_view: MapDraft | None) -> None:
        """`in_view` is the map of the open game, or the one that the new-game form shows."""
        super().__init__(workshop)
        self._own: dict[Path, OwnMap] = {}
        self._removed: list[Path] = []
        self.new_maps = self._tiles_for_new_maps()
        self.copies = [self._tile_for_copy(shipped_map(each)) for each in shipped_map_ids()]
        if in_view is not None and in_view.id not in shipped_map_ids():
            self.copies.append(self._tile_for_copy(in_view))

        self._model = QStandardItemModel(self)
        self.list = WrappingList("maps", _("Your maps"), padding=0.3)
        self.list.setEditTriggers(WrappingList.EditTrigger.NoEditTriggers)
        self.list.setModel(self._model)
        on_activated(self.list, lambda _index: self._open())
        self._none_yet = label(_("The maps that you make are kept here."), "note", wrap=True)
        self._none_yet.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.open, self.copy = tab(_("Open"), self._open), tab(_("Copy"), self._copy_own)
        self.delete = tab(_("Delete"), self._delete)
        self.restore = tab(_("Bring back the deleted map"), self._restore)
        self._lay_out()

    def _tiles_for_new_maps(self) -> list[MapTile]:
        renderer, loader = self._workshop.renderer, MapLoader(self)
        empty = MapTile(_("An empty sea"), renderer, self._begin_empty)
        photo = MapTile(_("A photo of your board"), renderer, self.ask_for_photo)
        photo.emblem = (Art("utopia/photo", 660, 488, 4.4, -6),)
        new = MapTile(_("New islands"), renderer, lambda: self._copy(loader.map))
        loader.changed.connect(lambda: new.show_map(loader.map) if loader.map else None)
        loader.players = _PLAYERS_ON_NEW_ISLANDS
        loader.draw_again()
        return [empty, photo, new]

    def _tile_for_copy(self, original: MapDraft) -> MapTile:
        caption = original.title if original.id in shipped_map_ids() else _("The map you just saw")
        tile = MapTile(caption, self._workshop.renderer, partial(self._copy, original))
        tile.setAccessibleName(_copy_name(original.title))
        tile.show_map(original)
        return tile

    def _lay_out(self) -> None:
        """Add the widgets in the order in which Tab visits them."""
        page, top, middle, tiles = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        add_parts(page, top, (middle, 1)).setContentsMargins(20, 6, 20, 10)
        add_parts(middle, (tiles, 1)).setSpacing(18)
        rows = {_("Begin a new map with"): self.new_maps, _("Or with a copy of"): self.copies}
        for heading, row in rows.items():
            add_parts(tiles, None, label(heading, "headingOnWood"))
            add_parts(tiles, add_parts(QHBoxLayout(), *((tile, 1) for tile in row)))
        add_parts(tiles, None).setSpacing(6)
        self._panel = Panel()
        add_parts(
            QVBoxLayout(self._panel),
            label(_("Your maps"), "heading"),
            (self.list, 1),
            (self._none_yet, 1),
            self.restore,
            add_parts(QHBoxLayout(), self.open, self.copy, self.delete),
        ).setContentsMargins(0, 0, 0, 0)
        middle.addWidget(self._panel)
        add_parts(top, label(_("Map editor"), "banner"), None, self.back_button())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(round(_LIST_WIDTH * scale_of(self)))

    def showEvent(self, event: QShowEvent) -> None:
        document = self._workshop.document
        self._list_own_maps(document.file if document else None)

    # New maps

    def _begin_empty(self) -> None:
        self.begun.emit(map_edits.empty_map(self._free_name(_("My map"))), None)

    def take_photo(self, image: QImage) -> None:
        self.begun.emit(map_edits.empty_map(self._free_name(_("My board"))), image)

    def _copy(self, original: MapDraft | None) -> None:
        if original is not None:
            name = self._free_name(_copy_name(original.title))
            self.begun.emit(map_edits.copy_of(original, name), None)

    def _free_name(self, name: str) -> str:
        taken = {own.draft.name for own in self._own.values() if own.draft}
        return first_free(
            lambda n: map_edits.tidy_name(numbered(name, n, LONGEST_MAP_NAME)), taken.__contains__
        )

    # The player's own maps

    @property
    def _chosen(self) -> Path:
        return list(self._own)[self.list.currentIndex().row()]

    def _list_own_maps(self, chosen: Path | None) -> None:
        self._own = own_maps()
        self._model.clear()
        for file, own in self._own.items():
            self._model.appendRow(item := QStandardItem(own.text))
            if file == chosen or self._model.rowCount() == 1:
                self.list.setCurrentIndex(item.index())
        for widget in (self.list, self.open, self.copy, self.delete):
            widget.setVisible(bool(self._own))
        self._none_yet.setVisible(not self._own)
        self.restore.setVisible(bool(self._removed))

    def _open(self) -> None:
        self._workshop.edit(self._chosen)

    def _copy_own(self) -> None:
        try:
            original = read_with_photo(self._chosen)
        except BadInput as error:
            self._workshop.warn(str(error))
        else:
            self._copy(original)

    def _delete(self) -> None:
        try:
            self._removed.append(removal.remove(self._chosen))
        except BadInput as error:
            self._workshop.warn(str(error))
        self._list_own_maps(None)

    def _restore(self) -> None:
        try:
            self._list_own_maps(removal.restore(self._removed.pop(), maps_folder(), MAP_SUFFIX))
        except BadInput as error:
            self._workshop.warn(str(error))
            self._list_own_maps(None)


def _copy_name(name: str) -> str:
    return _("Copy of {name}").format(name=name)
