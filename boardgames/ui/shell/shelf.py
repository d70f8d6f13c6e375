"""The first page: boxes to open, and games to continue."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _
from boardgames.ui.games import LIDS
from boardgames.ui.shell.game_box import GameBox
from boardgames.ui.shell.saved_games import SavedGamesModel
from boardgames.ui.shell.style import magnification
from boardgames.ui.shell.widgets import WoodenPage, button, label, panel
from boardgames.ui.shell.wrapping import WrappingList

_ROWS_AT_ONCE = 40


class Shelf(WoodenPage):
    game_chosen = Signal(str)
    save_chosen = Signal(Path)
    review_wanted = Signal(Path)
    removal_wanted = Signal(Path)
    open_wanted = Signal()
    menu_wanted = Signal()
    painted = Signal()

    def __init__(self, may_read: Callable[[], bool]) -> None:
        super().__init__()
        self.boxes = {game: GameBox(lid) for game, lid in LIDS.items()}
        self.saved = SavedGamesModel(lambda game: self.boxes[game].small_lid, may_read, self)
        self.list = WrappingList("games", _("Your games"), padding=0.45)
        self.resume = button(_("Continue"), self._resume, primary=True)
        self.review = button(_("Review"), self._review)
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
        self._page.activate()  # now, or the list would first be measured for the old margins

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as opposed to the window's being minimised
            self.saved.pause_reading()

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
        self.list.setLayoutMode(WrappingList.LayoutMode.Batched)
        self.list.setBatchSize(_ROWS_AT_ONCE)
        self.saved.all_read.connect(self.list.doItemsLayout)  # the entries' heights have changed
        self.list.activated.connect(self._resume)
        self.list.selectionModel().currentChanged.connect(self._show_selection)
        buttons = QHBoxLayout()
        buttons.addWidget(self.remove)
        buttons.addStretch()
        buttons.addWidget(self.review)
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
        self.review.show()
        for action in (self.resume, self.review, self.remove):
            action.setEnabled(self._selected() is not None)

    def _resume(self) -> None:
        if path := self._selected():
            self.save_chosen.emit(path)

    def _review(self) -> None:
        if path := self._selected():
            self.review_wanted.emit(path)

    def _remove(self) -> None:
        if self._sure:
            self.removal_wanted.emit(self._selected())
        else:
            self._sure = True
            self.review.hide()  # the question needs its room
            self.remove.setText(_("Remove for good?"))
