"""The first page: boxes to open, and games to continue."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _, pgettext
from boardgames.games import GAMES
from boardgames.ui.actions import Actions
from boardgames.ui.app.bookcase import DEPTH, paint_niche
from boardgames.ui.app.box_buttons import BoxButtons
from boardgames.ui.app.game_box import GameBox
from boardgames.ui.app.save_cards import SaveCards
from boardgames.ui.app.saved_games import SavedGamesModel
from boardgames.ui.games import PRESENTERS
from boardgames.ui.keys import on_activated
from boardgames.ui.widgets.parts import WoodenPage, button, keep_room_for, label
from boardgames.ui.widgets.style import scale_of

_ROOM_FOR_BLURBS = 670  # in a lower window, the two buttons beside a box leave them too little


class Shelf(WoodenPage):
    game_chosen = Signal(str)
    lesson_chosen = Signal(str)
    save_chosen = Signal(Path)
    review_wanted = Signal(Path)
    timeline_wanted = Signal(Path)
    removal_wanted = Signal(Path)
    painted = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.boxes = {game.id: GameBox(game) for game in GAMES.values()}
        self._blurbs = {
            game: label(_(box.box_art.blurb), "onWood", wrap=True)
            for game, box in self.boxes.items()
        }
        self.offers = {game.id: BoxButtons(game) for game in GAMES.values()}
        self.saved = SavedGamesModel(self)
        self.list = SaveCards(self.saved, lambda game: self.boxes[game].art)
        on_activated(self.list, self._resume)
        self.list.selectionModel().currentChanged.connect(self._show_selection)
        self.saved.all_read.connect(self._show_selection)
        self.resume = button(_("Continue"), self._resume, primary=True)
        self.review = button(_("Review"), self._review)
        self.timeline = button(_("Timeline"), self._step_through)
        self.remove = button(_("Remove"), self._remove)
        self._welcome: QWidget | None = None
        self._sure = False
        self.remove.installEventFilter(self)

        top = QHBoxLayout()
        top.addWidget(label(_("Boardgames"), "banner"), 1)
        top.addWidget(button(_("Rules"), actions.rules.trigger))
        top.addWidget(button(_("Cards"), actions.cards.trigger))
        top.addWidget(button(_("Open a file…"), actions.open.trigger))
        top.addWidget(button(_("Settings"), actions.settings.trigger))
        top.addWidget(button(_("Menu"), actions.menu.trigger))
        self._upper, self._lower = QHBoxLayout(), QHBoxLayout()
        for game in self.boxes:
            self._upper.addWidget(self.boxes[game], 3)
            self._upper.addLayout(self._beside_box(game), 2)
        self._lower.addWidget(self.list)
        bottom = QHBoxLayout()
        bottom.addWidget(button(_("Statistics"), actions.statistics.trigger))
        bottom.addStretch()
        for action in (self.remove, self.timeline, self.review, self.resume):
            bottom.addWidget(action)
            keep_room_for(action)
        self._page = QVBoxLayout(self)
        self._page.addLayout(top)
        self._page.addLayout(self._upper, 1)
        self._page.addWidget(label(_("Your games"), "plate"), 0, Qt.AlignmentFlag.AlignHCenter)
        self._page.addLayout(self._lower)
        self._page.addLayout(bottom)
        for part in (top, self._upper, bottom):
            part.setSpacing(8)

    def refresh(self) -> None:
        self.saved.refresh()
        self._show_welcome(is_empty=not self.saved.games)
        self.setFocusProxy(self.list if self.saved.games else None)  # type: ignore[arg-type]
        self.list.setCurrentIndex(self.saved.index(0))
        self._show_selection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)

        def scaled(*lengths: int) -> list[int]:
            return [round(length * scale) for length in lengths]

        self._page.setContentsMargins(*scaled(26, 6, 26, 8))
        self._page.setSpacing(round(11 * scale))
        self._upper.setContentsMargins(*scaled(DEPTH, 10, DEPTH + 12, 0))
        self._lower.setContentsMargins(*scaled(12, 8, 12, 0))
        for blurb in self._blurbs.values():
            blurb.setVisible(self.height() >= _ROOM_FOR_BLURBS * scale)
        self.list.magnify(scale)
        self._size_welcome()
        self._page.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for niche in (self._upper, self._lower):
                paint_niche(painter, QRectF(niche.geometry()), scale_of(self))
        self.painted.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as opposed to the window's being minimised
            self.saved.pause_reading()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click on Remove must not answer its own question."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _beside_box(self, game: str) -> QVBoxLayout:
        offers = self.offers[game]
        offers.game_wanted.connect(self.game_chosen)
        offers.lesson_wanted.connect(self.lesson_chosen)
        offers.save_wanted.connect(self.save_chosen)
        for changed in (self.saved.modelReset, self.saved.dataChanged):
            changed.connect(lambda: offers.follow(self.saved.games))
        self.boxes[game].clicked.connect(lambda: self.game_chosen.emit(game))
        above, column = QVBoxLayout(), QVBoxLayout()
        above.addStretch()
        above.addWidget(self._blurbs[game])
        column.setSpacing(14)
        column.addLayout(above, 5)  # a fixed share keeps the games' buttons in line
        column.addWidget(offers, alignment=Qt.AlignmentFlag.AlignLeft)
        column.addStretch(2)
        return column

    def _show_welcome(self, *, is_empty: bool) -> None:
        if is_empty and self._welcome is None:
            from boardgames.ui.app.still_life import StillLife

            first, *_others, last = (presenter.box_art for presenter in PRESENTERS.values())
            self._welcome = StillLife(first, last)
            self._lower.addWidget(self._welcome)
            self._size_welcome()
        if self._welcome is not None:
            self._welcome.setVisible(is_empty)
        for part in (self.list, self.remove, self.timeline, self.review, self.resume):
            part.setVisible(not is_empty)

    def _size_welcome(self) -> None:
        if self._welcome is not None:
            self._welcome.setFixedHeight(self.list.minimumHeight())

    def _selected(self) -> Path | None:
        index = self.list.currentIndex()
        return self.saved.games[index.row()].path if index.isValid() else None

    def _show_selection(self) -> None:
        self._sure = False
        self.remove.setText(_("Remove"))
        index = self.list.currentIndex()
        is_over = index.isValid() and self.saved.games[index.row()].is_over
        self.resume.setText(pgettext("a finished game", "Open") if is_over else _("Continue"))
        for action in (self.resume, self.review, self.timeline, self.remove):
            action.setEnabled(self._selected() is not None)

    def _resume(self) -> None:
        if path := self._selected():
            self.save_chosen.emit(path)

    def _review(self) -> None:
        if path := self._selected():
            self.review_wanted.emit(path)

    def _step_through(self) -> None:
        if path := self._selected():
            self.timeline_wanted.emit(path)

    def _remove(self) -> None:
        if self._sure:
            self.removal_wanted.emit(self._selected())
        else:
            self._sure = True
            self.remove.setText(_("Remove for good?"))
