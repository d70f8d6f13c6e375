"""The statistics page: its filters, above two panels that lie on an open book."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QFocusEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.storage.results import Result
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.results_table import art_icon
from boardgames.ui.pages.statistics_counts import (
    FactionNames,
    FinishedGame,
    Person,
    SetUp,
    by_seat,
    finished_games,
    person_of,
    seat_name,
    set_up_name,
)
from boardgames.ui.pages.statistics_panels import GamesPanel, TotalsPanel
from boardgames.ui.render import palette
from boardgames.ui.render.palette import faint
from boardgames.ui.widgets.parts import Overlay, add_parts, button, combo_box, label
from boardgames.ui.widgets.style import scale_of, style_sheet

_COVER, _SHADE = "#5e1a17", "#2a1604"
_RIM, _PAGES = 9, 3
_GUTTER = 24

_WREATH, _PIECE = 300, 120


@dataclass
class StatisticsState:
    """What the page restores when it is rebuilt for another language or scale."""

    game: str | None = None
    """The id of the game. If it is None, the page shows the game that was finished last."""
    set_up: SetUp | None = None
    """The packs and variants. If it is None, the page shows those that were finished last."""
    person: Person | None = None
    unmarked_only: bool = False
    selected_key: str = ""


class StatisticsPage(Overlay):
    new_game_wanted = Signal(str)

    def __init__(self, state: StatisticsState) -> None:
        super().__init__(_("Statistics"))
        self._state = state
        self._results: Mapping[str, Result] = {}
        self._files: Mapping[str, Path] = {}
        self._factions = FactionNames(self.game, ())
        self._set_ups = [SetUp()]
        self._people: list[Person | None] = [None]
        self._scale = 0.0
        self.tabs = {game: self._make_tab(game) for game in GAMES}
        self.set_up_filter = combo_box(_("Cards, variants and house rules"))
        self.person_filter = combo_box(_("Results of"))
        self._reading = label(_("Reading…"), "onWood")
        self.totals, self.games = TotalsPanel(), GamesPanel()
        self._empty_art = EmptyStateArt()
        self._empty_state = EmptyState(lambda: self.new_game_wanted.emit(self.game))
        self._stacks = QStackedWidget(), QStackedWidget()
        self._lay_out()
        self.totals.unmarked_only.setChecked(state.unmarked_only)
        self.set_up_filter.currentIndexChanged.connect(self._choose_set_up)
        self.person_filter.currentIndexChanged.connect(self._update_panels)
        self.totals.unmarked_only.toggled.connect(self._update_panels)

    @property
    def game(self) -> str:
        return self._state.game or next(iter(GAMES))

    def fill(
        self, results: Mapping[str, Result], files: Mapping[str, Path], *, is_complete: bool
    ) -> None:
        """Show the results, given with their saves by key. Until `is_complete`, more may come."""
        is_first = not self._results
        if results and self._state.game is None:
            self._state.game = max(results.values(), key=lambda result: result.ended).game
        self._results, self._files = results, files
        self._reading.setVisible(not is_complete)
        self._update_filters()
        if is_first:
            self.games.select_game(self._state.selected_key)

    def show_game(self, game: str) -> None:
        self._state.game, self._state.set_up = game, None
        self._update_filters()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._state.selected_key = self.games.selected.key if self.games.selected else ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus on. A focus proxy would take the top row out of the tab order."""
        (self.games.list if self.games.isVisible() else self._empty_state.start).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_of(self)) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale, "statistics"))
            self._column.setContentsMargins(*(round(n * scale) for n in (16, 6, 16, 8)))
            self.set_up_filter.setMinimumWidth(round(120 * scale))  # A long name may be cut off.
            self.person_filter.setMaximumWidth(round(220 * scale))
            for table in (self.totals.table, self.games.list):
                table.set_scale(scale)

    def _make_tab(self, game: str) -> QPushButton:
        tab = button(GAMES[game].title, lambda: self.show_game(game))
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        return tab

    def _lay_out(self) -> None:
        """Add the widgets in the order in which Tab visits them."""
        self._column, top = QVBoxLayout(self), QHBoxLayout()
        self._column.addLayout(top)
        top.setContentsMargins(10, 0, 10, 0)
        top.setSpacing(8)
        top.addWidget(label(_("Statistics"), "banner"))
        top.addSpacing(16)
        filters = self.set_up_filter, self.person_filter
        add_parts(top, *self.tabs.values(), *filters, self._reading, None)
        contents = (self.totals, self._empty_art), (self.games, self._empty_state)
        for page, (filled, empty) in zip(self._stacks, contents, strict=True):
            page.addWidget(filled)
            page.addWidget(empty)
        self._column.addWidget(BookBackground(*self._stacks), 1)
        top.addWidget(self.back_button())

    def _update_filters(self) -> None:
        for game, tab in self.tabs.items():  # Tab stops at the open tab, and arrow keys change it.
            policy = Qt.FocusPolicy.StrongFocus if game == self.game else Qt.FocusPolicy.ClickFocus
            tab.setFocusPolicy(policy)
        self.tabs[self.game].setChecked(True)
        played = finished_games(self._results, self.game)
        self._factions = FactionNames(self.game, played)
        self._offer_set_ups(played)
        self._offer_people([each for each in played if each.set_up == self._shown_set_up()])
        self._empty_art.show_game(self.game)
        for stack in self._stacks:
            stack.setCurrentIndex(0 if played else 1)
        self._update_panels()

    def _offer_set_ups(self, played: list[FinishedGame]) -> None:
        latest = played[-1].set_up if played else SetUp()
        self._set_ups = sorted({latest, *(each.set_up for each in played)})
        shown = self._state.set_up if self._state.set_up in self._set_ups else latest
        names = [set_up_name(self.game, each, self._factions) for each in self._set_ups]
        _refill(self.set_up_filter, names, self._set_ups.index(shown))
        self.set_up_filter.setVisible(self._set_ups != [SetUp()])

    def _offer_people(self, played: list[FinishedGame]) -> None:
        people = by_seat(played, person_of)
        self._people = [None, *people]
        shown = self._state.person if len(people) > 1 and self._state.person in people else None
        names = (seat_name(group[-1].seats[0]) for group in people.values())
        _refill(self.person_filter, [_("Everyone"), *names], self._people.index(shown))
        self.person_filter.setVisible(len(people) > 1)

    def _shown_set_up(self) -> SetUp:
        return self._set_ups[self.set_up_filter.currentIndex()]

    def _choose_set_up(self) -> None:
        self._state.set_up = self._shown_set_up()
        self._update_filters()

    def _update_panels(self) -> None:
        state = self._state
        state.person = self._people[self.person_filter.currentIndex()]
        state.unmarked_only = self.totals.unmarked_only.isChecked()
        played = finished_games(self._results, self.game, state.person)
        listed = [finished for finished in played if finished.set_up == self._shown_set_up()]
        if state.unmarked_only:
            listed = [finished for finished in listed if not finished.result.is_marked]
        counted = [finished for finished in listed if not finished.result.struck]
        self.totals.fill(self.game, counted, self._factions)
        self.games.fill(listed, counted, self._factions, self._files)


def _refill(box: QComboBox, texts: Sequence[str], current: int) -> None:
    with QSignalBlocker(box):
        box.clear()
        box.addItems(texts)
        box.setCurrentIndex(current)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0))


class BookBackground(QWidget):
    """An open book with a cloth cover, and a widget on each of its pages."""

    def __init__(self, left: QWidget, right: QWidget) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        for page in (left, right):
            page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._row.addWidget(page, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        self._row.setContentsMargins(*(round(n * scale) for n in (28, 19, 28, 24)))
        self._row.setSpacing(round(1.5 * _GUTTER * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        cover = QRectF(0, 0, self.width() / scale, self.height() / scale - 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            _paint_cover(painter, cover)
            _paint_pages(painter, cover.adjusted(_RIM, _RIM - 1, -_RIM, -_RIM + 1))


def _paint_cover(painter: QPainter, cover: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, colour in ((4, faint(_SHADE, 0.6)), (0, _COVER)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(cover.translated(0, drop), 9, 9)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(faint(palette.GOLD, 0.75)), 1))
    painter.drawRoundedRect(cover.adjusted(3.5, 3.5, -3.5, -3.5), 6, 6)


def _paint_pages(painter: QPainter, block: QRectF) -> None:
    """Paint a stack of pages, of which the top two darken towards the fold."""
    painter.setPen(QPen(QColor(palette.RULE), 0.8))
    painter.setBrush(QColor(palette.AGED_PAPER))
    for page in range(_PAGES):
        painter.drawRect(block.adjusted(2.5 * page, _PAGES - page, -2.5 * page, -1.5 * page))
    top = block.adjusted(2.5 * _PAGES, 0, -2.5 * _PAGES, -1.5 * _PAGES)
    paper = QLinearGradient(top.topLeft(), top.topRight())
    for stop, colour in (
        (0, "#f3e6c4"),
        (0.06, palette.PAPER),
        (0.4, palette.PAPER),
        (0.5, "#efe0ba"),
    ):
        paper.setColorAt(stop, QColor(colour))
        paper.setColorAt(1 - stop, QColor(colour))
    painter.setBrush(paper)
    painter.drawRect(top)
    fold = QRectF(block.center().x() - _GUTTER, block.y(), 2 * _GUTTER, block.height())
    shade = QLinearGradient(QPointF(fold.left(), 0), QPointF(fold.right(), 0))
    for stop, depth in ((0, 0), (0.3, 0.08), (0.46, 0.26), (0.5, 0.6)):
        shade.setColorAt(stop, QColor(faint(_SHADE, depth)))
        shade.setColorAt(1 - stop, QColor(faint(_SHADE, depth)))
    painter.fillRect(fold, shade)


class EmptyStateArt(QWidget):
    """The left page of a game without results: one of its pieces in a laurel wreath."""

    def __init__(self) -> None:
        super().__init__()
        self._piece = ""

    def show_game(self, game: str) -> None:
        self._piece = PRESENTERS[game].box_art.pieces[0]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        with QPainter(self) as painter:
            for art, side, lift in (("table/laurel", _WREATH, 0), (self._piece, _PIECE, 12)):
                icon = art_icon(art, round(side * scale), self.devicePixelRatioF())
                spare = (self.size().toSizeF() - icon.deviceIndependentSize()) / 2
                corner = QPointF(spare.width(), spare.height() - lift * scale)
                painter.drawPixmap(corner.toPoint(), icon)


class EmptyState(QWidget):
    """The right page of a game without results, which invites the player to start one."""

    def __init__(self, on_new_game: Callable[[], None]) -> None:
        super().__init__()
        self.start = button(_("New game"), on_new_game, primary=True)
        words = _(
            "Finish a game, and this page will show your wins, your best scores and your "
            "progress. Lessons do not count."
        )
        self._lines = label(_("No results yet"), "heading", wrap=True), label(words, wrap=True)
        self.start.setAccessibleDescription(words)
        column = QVBoxLayout(self)
        column.setContentsMargins(40, 0, 40, 0)
        column.setSpacing(16)
        column.addStretch()
        for line in self._lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(line)
        column.addWidget(self.start, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw ruled lines above and below the text."""
        pitch = round(32 * scale_of(self))
        text_rows = range(
            self._lines[0].y() - pitch // 2, self.start.geometry().bottom() + pitch // 2
        )
        with QPainter(self) as painter:
            painter.setPen(QColor(palette.faint(palette.RULE, 0.45)))
            for y in range(pitch, self.height(), pitch):
                if y not in text_rows:
                    painter.drawLine(0, y, self.width(), y)
