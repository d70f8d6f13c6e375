"""The first page: boxes to open, and games to continue."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.game import Game
from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.ui.games import LIDS
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.picture import Art, Box, Ink, Shadow, Text, picture
from boardgames.ui.paint.raster import RasterCache
from boardgames.ui.shell.saved_games import SavedGamesModel
from boardgames.ui.shell.style import magnification
from boardgames.ui.shell.widgets import WoodenPage, button, label, panel
from boardgames.ui.shell.wrapping import WrappingList

_BOX_ROOM = 660  # a lid of 600, its shadow and its glow


class GameBox(QAbstractButton):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._rasters = RasterCache(pixels=6_000_000)
        self.setText(game.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        counts = self._game.player_counts
        caption = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        lit = self.underMouse() or self.hasFocus()
        glow = [Box(-6, -6, 612, 612, 14, Ink(palette.GLOW))] if lit else []
        lid = picture(
            *glow,
            Art(LIDS[self._game.id].art),
            Text(caption, 296, 570, 26, palette.CREAM, Face.TITLE, max_width=520),
            shadow=Shadow(9, 12, 8, 0.7),
        )
        scale, ratio = min(self.width(), self.height()) / _BOX_ROOM, self.devicePixelRatioF()
        pixmap, corner, _density = self._rasters.get(lid, scale * ratio)
        with QPainter(self) as painter:
            painter.translate(
                round(self.width() / 2 - 304 * scale), round(self.height() / 2 - 308 * scale)
            )
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawPixmap(corner, pixmap)


class Shelf(WoodenPage):
    game_chosen = Signal(str)
    save_chosen = Signal(Path)
    removal_wanted = Signal(Path)
    open_wanted = Signal()
    menu_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.saved = SavedGamesModel(self)
        self.boxes = {game.id: GameBox(game) for game in GAMES.values()}
        self.list = WrappingList("games", _("Your games"), padding=0.45)
        self.resume = button(_("Continue"), self._resume, primary=True)
        self.remove = button(_("Remove"), self._remove)
        self._empty = label(
            _("Games are saved after every move, and wait for you here."), "note", wrap=True
        )
        self._sure = False
        self.remove.installEventFilter(self)

        top = QHBoxLayout()
        top.addWidget(label(_("Boardgames"), "banner"), 1)
        top.addWidget(button(_("Open a file…"), self.open_wanted.emit))
        top.addWidget(button(_("Menu"), self.menu_wanted.emit))
        row = QHBoxLayout()
        for game in self.boxes:
            row.addLayout(self._box_column(game), 1)
        row.addWidget(self._saved_panel(), 1)
        self._page = QVBoxLayout(self)
        self._page.addLayout(top)
        self._page.addLayout(row, 1)

    def refresh(self) -> None:
        self.saved.refresh()
        self._empty.setVisible(not self.saved.games)
        self.list.setCurrentIndex(self.saved.index(0))
        self._show_selection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = magnification(self.size())
        self._page.setContentsMargins(*(round(margin * scale) for margin in (60, 24, 60, 40)))
        self._page.setSpacing(round(12 * scale))
        self.list.setIconSize(QSize(56, 56) * scale)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click on Remove must not answer its own question."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _box_column(self, game: str) -> QVBoxLayout:
        def choose() -> None:
            self.game_chosen.emit(game)

        self.boxes[game].clicked.connect(choose)
        column = QVBoxLayout()
        column.addWidget(self.boxes[game], 1)
        centre = Qt.AlignmentFlag.AlignHCenter
        blurb = label(_(LIDS[game].blurb), "onWood", wrap=True)
        blurb.setAlignment(centre)
        column.addWidget(blurb)
        column.addWidget(button(_("New game"), choose, primary=True), alignment=centre)
        return column

    def _saved_panel(self) -> QWidget:
        self.list.setModel(self.saved)
        self.list.activated.connect(self._resume)
        self.list.selectionModel().currentChanged.connect(self._show_selection)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.remove)
        buttons.addWidget(self.resume)
        frame = panel()
        column = QVBoxLayout(frame)
        column.addWidget(label(_("Your games"), "heading"))
        column.addWidget(self._empty)
        column.addWidget(self.list, 1)
        column.addLayout(buttons)
        return frame

    def _selected(self) -> Path | None:
        index = self.list.currentIndex()
        return self.saved.games[index.row()].path if index.isValid() else None

    def _show_selection(self) -> None:
        self._sure = False
        self.remove.setText(_("Remove"))
        for action in (self.resume, self.remove):
            action.setEnabled(self._selected() is not None)

    def _resume(self) -> None:
        if path := self._selected():
            self.save_chosen.emit(path)

    def _remove(self) -> None:
        if self._sure:
            self.removal_wanted.emit(self._selected())
        else:
            self._sure = True
            self.remove.setText(_("Remove for good?"))
