"""The first page: boxes to open, and saved games to continue, remove or restore."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.errors import BadInput, FileError
from boardgames.core.game import Game
from boardgames.core.i18n import _, pgettext
from boardgames.games import GAMES
from boardgames.scenarios.lessons import Due, lesson_for, progress
from boardgames.storage import removal, save_index
from boardgames.storage.autosave import set_title
from boardgames.storage.results import counts
from boardgames.storage.save_index import SavedGame
from boardgames.storage.saves import open_save
from boardgames.ui.actions import Actions
from boardgames.ui.app.result_recorder import ResultRecorder, store_for
from boardgames.ui.app.saved_games import RemovedGamesModel, SaveCards, SavedGamesModel
from boardgames.ui.app.shelf_art import NICHE_DEPTH, GameBox, WelcomeCard, paint_niche
from boardgames.ui.app.shelf_booklet import ShelfBooklet
from boardgames.ui.games import PRESENTERS
from boardgames.ui.keys import on_activated
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.widgets.parts import Page, button, label
from boardgames.ui.widgets.style import scale_of

_HEIGHT_FOR_BLURBS = 670
"""In a lower window, the two buttons beside a box leave its blurb too little room."""


@dataclass
class ShelfState:
    """What the shelf keeps when it is built again in another language or size."""

    selected: Path | None = None
    shows_removed: bool = False


class Shelf(Page):
    """The games' boxes in the upper niche, and the saved or the removed games in the lower one."""

    game_chosen = Signal(str)
    lesson_chosen = Signal(str)
    save_chosen = Signal(Path)
    review_wanted = Signal(Path)
    timeline_wanted = Signal(Path)
    warning = Signal(str)
    confirmed = Signal(str)
    painted = Signal()

    def __init__(
        self, actions: Actions, state: ShelfState, renderer: Renderer, recorder: ResultRecorder
    ) -> None:
        super().__init__()
        self._state, self._recorder = state, recorder
        self._progress_timer = QTimer(self, singleShot=True, interval=0)
        self._progress_timer.timeout.connect(self.show_progress)
        self._has_progress = False
        self.boxes = {game.id: GameBox(game, renderer) for game in GAMES.values()}
        self._blurbs = {
            game: label(_(box.box_art.blurb), "blurb", wrap=True)
            for game, box in self.boxes.items()
        }
        self.offers = {game.id: BoxButtons(game) for game in GAMES.values()}
        self.booklets = {
            game: ShelfBooklet(game, GAMES[game].title, actions)
            for game in dict.fromkeys(game for game, _kind in actions.booklets)
        }
        self._heading = label("", "plate")
        first, *_others, last = (presenter.box_art for presenter in PRESENTERS.values())
        self._welcome = WelcomeCard(first, last)

        self.saved = SavedGamesModel(self)
        self.list = SaveCards(self.saved, lambda game: self.boxes[game].art, renderer)
        resume = partial(self._emit_selected, self.save_chosen)
        on_activated(self.list, lambda _index: resume())
        self.list.selectionModel().currentChanged.connect(self._show_selection)
        self.saved.all_read.connect(self._show_selection)
        self.saved.all_read.connect(self._renew_progress)
        self.resume = button(_("Continue"), resume, primary=True)
        self.resume.installEventFilter(self)
        self.review = button(_("Review"), partial(self._emit_selected, self.review_wanted))
        self.timeline = button(_("Timeline"), partial(self._emit_selected, self.timeline_wanted))
        self.remove = button(_("Remove"), self._remove)
        self.retitle = button(_("Title…"), self._edit_title)
        self.saved.title_typed.connect(self._set_title)

        self.removed = RemovedGamesModel(self)
        self.removed_list = SaveCards(self.removed, lambda game: self.boxes[game].art, renderer)
        self.removed_list.setAccessibleName(_("Removed games"))
        on_activated(self.removed_list, lambda _index: self._restore())
        self.restore = button(_("Restore"), self._restore, primary=True)
        self.switch = button("", self._switch_list)
        self._lay_out(actions)

    def _lay_out(self, actions: Actions) -> None:
        top = QHBoxLayout()
        top.addWidget(label(_("Boardgames"), "banner"), 1)
        top.addWidget(button(_("Rules"), actions.rules.trigger))
        top.addWidget(button(_("Cards"), actions.game_pages["cards"].trigger))
        top.addWidget(button(_("Open a file…"), actions.open.trigger))
        top.addWidget(button(_("Settings"), actions.settings.trigger))
        top.addWidget(button(_("Menu"), actions.menu.trigger))
        self._upper, self._lower = QHBoxLayout(), QHBoxLayout()
        for game in self.boxes:
            self._upper.addWidget(self.boxes[game], 3)
            self._upper.addLayout(self._beside_box(game), 2)
        for part in (self.list, self.removed_list, self._welcome):
            self._lower.addWidget(part)
        bottom = QHBoxLayout()
        bottom.addWidget(button(_("Statistics"), actions.statistics.trigger))
        bottom.addWidget(self.switch)
        bottom.addStretch()
        for each in (
            self.remove,
            self.retitle,
            self.timeline,
            self.review,
            self.resume,
            self.restore,
        ):
            bottom.addWidget(each)
        self._page = QVBoxLayout(self)
        self._page.addLayout(top)
        self._page.addLayout(self._upper, 1)
        self._page.addWidget(self._heading, 0, Qt.AlignmentFlag.AlignHCenter)
        self._page.addLayout(self._lower)
        self._page.addLayout(bottom)
        for row in (top, self._upper, bottom):
            row.setSpacing(8)

    def refresh(self) -> None:
        """List the games again. The selected game stays so, or else the first one is selected."""
        selected = self._state.selected
        self._list_games()
        rows = {game.path: row for row, game in enumerate(self.saved.games)}
        self.list.setCurrentIndex(self.saved.index(rows.get(selected, 0) if selected else 0))
        self._show_selection()

    def show_progress(self) -> None:
        """Fill in the booklets. This waits for the first painting, so that it delays no start."""
        self._has_progress = True
        progress = self._recorder.progress(self.saved.games)
        for game, booklet in self.booklets.items():
            booklet.show_progress(progress, is_new_player=self.offers[game].leads_with_lesson)

    def _renew_progress(self) -> None:
        self._has_progress = False
        self.update()

    def _fit_blurbs(self) -> None:
        for blurb in self._blurbs.values():
            blurb.setVisible(self.height() >= _HEIGHT_FOR_BLURBS * scale_of(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)

        def scaled(*lengths: int) -> list[int]:
            return [round(length * scale) for length in lengths]

        self._page.setContentsMargins(*scaled(26, 6, 26, 8))
        self._page.setSpacing(round(11 * scale))
        self._upper.setContentsMargins(*scaled(NICHE_DEPTH, 2, NICHE_DEPTH + 12, 0))
        self._lower.setContentsMargins(*scaled(12, 8, 12, 0))
        self._fit_blurbs()
        for booklet in self.booklets.values():
            booklet.make_room_for(max(each.line_count for each in self.booklets.values()))
        self.list.magnify(scale)
        self.removed_list.magnify(scale)
        self._welcome.setFixedHeight(self.list.minimumHeight())
        self._page.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for niche in (self._upper, self._lower):
                paint_niche(painter, QRectF(niche.geometry()), scale_of(self))
        self.painted.emit()
        if not self._has_progress:
            self._progress_timer.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let a click on the wood end the typing of a title."""
        if self.list.state() == SaveCards.State.EditingState:
            self.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.saved.read_more()
        self._renew_progress()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A spontaneous event only minimises the window.
            self.saved.pause_reading()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep a double click on Restore from reaching Continue, which takes its place."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _beside_box(self, game: str) -> QVBoxLayout:
        offers = self.offers[game]
        offers.game_wanted.connect(self.game_chosen)
        offers.lesson_wanted.connect(self.lesson_chosen)
        offers.save_wanted.connect(self.save_chosen)
        for changed in (self.saved.modelReset, self.saved.dataChanged):
            changed.connect(lambda: offers.follow(self.saved.games))
        self.boxes[game].clicked.connect(lambda: self.game_chosen.emit(game))
        column = QVBoxLayout()
        column.setSpacing(5)
        column.addStretch()
        column.addWidget(self._blurbs[game])
        column.addWidget(offers, alignment=Qt.AlignmentFlag.AlignLeft)
        if booklet := self.booklets.get(game):
            booklet.lesson_wanted.connect(offers.first.click)
            column.addWidget(booklet)
        return column

    def _list_games(self) -> None:
        """List the saved games and the removed ones, and select none of the saved ones."""
        self.saved.refresh()
        has_removed = bool(save_index.removed_games())
        self._state.shows_removed &= has_removed
        self.switch.setVisible(has_removed)
        self._show_list()

    def _switch_list(self) -> None:
        self._state.shows_removed = not self._state.shows_removed
        self._show_list()

    def _show_list(self) -> None:
        """Show either the saved games or the removed ones, each with their buttons."""
        shows_removed = self._state.shows_removed
        shows_saved = bool(self.saved.games) and not shows_removed
        if shows_removed:
            self.removed.refresh()
            self.removed_list.setCurrentIndex(self.removed.index(0))
        heading = _("Removed games, kept for {n} days").format(n=removal.DAYS_KEPT)
        self._heading.setText(heading if shows_removed else _("Your games"))
        self.switch.setText(_("Your games") if shows_removed else _("Removed games"))
        self._welcome.setVisible(not (shows_saved or shows_removed))
        for part in (self.removed_list, self.restore):
            part.setVisible(shows_removed)
        for part in (self.list, self.remove, self.retitle, self.timeline, self.review, self.resume):
            part.setVisible(shows_saved)
        first = self.removed_list if shows_removed else self.list if shows_saved else None
        self.setFocusProxy(first)  # type: ignore[arg-type]

    def _selected(self) -> SavedGame | None:
        index = self.list.currentIndex()
        return self.saved.games[index.row()] if index.isValid() else None

    def _show_selection(self) -> None:
        game = self._selected()
        self._state.selected = game.path if game else None
        is_over = game is not None and game.is_over
        self.resume.setText(pgettext("a finished game", "Open") if is_over else _("Continue"))
        for each in (self.resume, self.review, self.timeline, self.remove):
            each.setEnabled(game is not None)
        self.retitle.setEnabled(game is not None and game.summary is not None)

    def _emit_selected(self, signal: SignalInstance) -> None:
        if game := self._selected():
            signal.emit(game.path)

    def _edit_title(self) -> None:
        self.list.scrollTo(index := self.list.currentIndex())
        self.list.edit(index)

    def _set_title(self, path: Path, title: str) -> None:
        try:
            set_title(path, title)
        except BadInput as error:
            self.warning.emit(str(error))

    def _remove(self) -> None:
        """Remove the selected game and select none, so that another click or key removes none."""
        if (game := self._selected()) is None or not self._record_result(game):
            return
        try:
            removal.remove(game.path)
        except FileError as error:
            self.warning.emit(str(error))
            return
        self._list_games()
        self.switch.setFocus()
        self._show_selection()
        self.confirmed.emit(_("The game was removed. You can restore it under “Removed games”."))

    def _record_result(self, game: SavedGame) -> bool:
        """Return whether statistics and progress can do without this save. If not, say so."""
        summary = save_index.with_summary(game).summary
        if summary is None or not (counts(summary) or summary.scenario):
            return True
        warnings = [_("This game stays on the shelf, because its result could not be recorded.")]
        store = store_for(summary, warnings.append)
        store.record([(summary, game.changed)])
        if not (is_recorded := store.has_recorded(summary)):
            self.warning.emit("\n".join(warnings))
        return is_recorded

    def _restore(self) -> None:
        if not (index := self.removed_list.currentIndex()).isValid():
            return
        try:
            self._state.selected = removal.restore(self.removed.games[index.row()].path)
        except FileError as error:
            self.warning.emit(str(error))
        else:
            self._state.shows_removed = False
        self.refresh()
        self.setFocus()


class BoxButtons(QWidget):
    """The two buttons beside a game's box. A new player is offered the lesson first."""

    game_wanted = Signal(str)
    lesson_wanted = Signal(str)
    save_wanted = Signal(Path)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._has_lesson = game.id, game.has_lesson
        self._commands: list[Callable[[], None]] = []
        self.leads_with_lesson = False
        self.first = button("", lambda: self._commands[0](), primary=True)
        self.second = button("", lambda: self._commands[1]())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for each in (self.first, self.second):
            each.setAccessibleDescription(game.title)
            column.addWidget(each)
        if not self._has_lesson:
            self.second.hide()
        self.follow(())

    def follow(self, saves: Sequence[SavedGame]) -> None:
        """Label the buttons to suit these saves, of which the newest comes first."""
        own = [save for save in saves if save.summary and save.summary.game == self._game]
        lessons = [save for save in own if save.summary and save.summary.marks.lesson]
        lesson = _("Lesson"), partial(self.lesson_wanted.emit, self._game)
        if lessons and _is_in_lesson(lessons[0]):
            lesson = _("Continue lesson"), partial(self.save_wanted.emit, lessons[0].path)
        offers = [lesson, (_("New game"), partial(self.game_wanted.emit, self._game))]
        has_played = len(own) > len(lessons) or not all(map(_is_in_lesson, lessons))
        self.leads_with_lesson = self._has_lesson and not has_played
        if not self.leads_with_lesson:
            offers.reverse()
        self._commands = [command for _text, command in offers]
        self.first.setText(offers[0][0])
        self.second.setText(offers[1][0])


@lru_cache(maxsize=64)
def _is_in_lesson(save: SavedGame) -> bool:
    """Return whether a lesson has steps left. Only its moves show that it was played to the end."""
    if save.summary is None or save.summary.marks.left_lesson:
        return False
    try:
        reached = progress(lesson_for(save.summary.game), open_save(save.path).match)
    except BadInput:
        return False
    return reached is not None and reached.due is not Due.NOTHING
