"""The page: which game and whose results, above the open book."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QStackedWidget, QVBoxLayout

from boardgames.core.i18n import _
from boardgames.games import GAMES
from boardgames.storage.results import Result
from boardgames.ui.statistics.binding import OpenBook
from boardgames.ui.statistics.blank import Frontispiece, Invitation
from boardgames.ui.statistics.counting import Person, by_seat, outings, person
from boardgames.ui.statistics.leaves import GamesLeaf, RecordLeaf
from boardgames.ui.statistics.naming import Factions, seat_name
from boardgames.ui.widgets.overlay import Overlay
from boardgames.ui.widgets.parts import button, label
from boardgames.ui.widgets.style import scale_of, style_sheet


class StatisticsPage(Overlay):
    new_game_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__(_("Statistics"))
        self.game = next(iter(GAMES))
        self._results: Mapping[str, Result] = {}
        self._files: Mapping[str, Path] = {}
        self._factions = Factions(self.game, ())
        self._people: list[Person | None] = [None]
        self._scale = 0.0
        self.tabs = {game: self._tab(game) for game in GAMES}
        self.whose = QComboBox()
        self.whose.setAccessibleName(_("Whose results"))
        self.whose.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._reading = label(_("Reading…"), "onWood")
        self.record, self.games = RecordLeaf(), GamesLeaf()
        self._frontispiece, self._invitation = Frontispiece(), Invitation()
        self._leaves = QStackedWidget(), QStackedWidget()
        self._lay_out()
        self.whose.currentIndexChanged.connect(self._count)
        self.record.unmarked_only.toggled.connect(self._count)
        self._invitation.accepted.connect(self._ask_for_game)

    def fill(
        self, results: Mapping[str, Result], files: Mapping[str, Path], *, is_whole: bool
    ) -> None:
        """It opens at the game that was finished last. Until it `is_whole`, more may come."""
        if results and not self._results:
            self.game = max(results.values(), key=lambda result: result.ended).game
        self._results, self._files = results, files
        self._reading.setVisible(not is_whole)
        self.turn_to(self.game)

    def turn_to(self, game: str) -> None:
        self.game = game
        for tab in self.tabs.values():  # Tab stops at the open one, and the arrows turn
            tab.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tabs[game].setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.tabs[game].setChecked(True)
        played = outings(self._results, game)
        wanted = (seat.faction for each in played for seat in each.seats if seat.faction)
        self._factions = Factions(game, wanted)
        chosen, people = self._person(), by_seat(played, person)
        self._people = [None, *people]
        names = (seat_name(group[-1].seats[0]) for group in people.values())
        with QSignalBlocker(self.whose):
            self.whose.clear()
            self.whose.addItems([_("Everyone"), *names])
            is_offered = len(people) > 1 and chosen in people
            self.whose.setCurrentIndex(self._people.index(chosen) if is_offered else 0)
        self.whose.setVisible(len(people) > 1)
        self._frontispiece.show_game(game)
        for leaf in self._leaves:
            leaf.setCurrentIndex(0 if played else 1)
        self._count()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A focus proxy would cut the top row out of the order of Tab."""
        (self.games.list if self.games.isVisible() else self._invitation.start).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_of(self)) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale, "statistics"))
            self._column.setContentsMargins(*(round(n * scale) for n in (16, 6, 16, 8)))
            self.whose.setMaximumWidth(round(220 * scale))
            for ledger in (self.record.table, self.games.list):
                ledger.magnify(scale)

    def _tab(self, game: str) -> QPushButton:
        tab = button(GAMES[game].title, lambda: self.turn_to(game))
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        return tab

    def _lay_out(self) -> None:
        """Widgets are added in the order in which Tab visits them."""
        self._column, top = QVBoxLayout(self), QHBoxLayout()
        self._column.addLayout(top)
        top.setContentsMargins(10, 0, 10, 0)
        top.setSpacing(8)
        top.addWidget(label(_("Statistics"), "banner"))
        top.addSpacing(16)
        for part in (*self.tabs.values(), self.whose, self._reading):
            top.addWidget(part)
        top.addStretch()
        faces = (self.record, self._frontispiece), (self.games, self._invitation)
        for leaf, (written, blank) in zip(self._leaves, faces, strict=True):
            leaf.addWidget(written)
            leaf.addWidget(blank)
        self._column.addWidget(OpenBook(*self._leaves), 1)
        top.addWidget(self.back_button())

    def _person(self) -> Person | None:
        return self._people[max(0, self.whose.currentIndex())]

    def _count(self) -> None:
        listed = outings(self._results, self.game, self._person())
        if self.record.unmarked_only.isChecked():
            listed = [outing for outing in listed if not outing.result.is_marked]
        counted = [outing for outing in listed if not outing.result.struck]
        self.record.fill(self.game, counted, self._factions)
        self.games.fill(listed, counted, self._factions, self._files)

    def _ask_for_game(self) -> None:
        self.new_game_wanted.emit(self.game)
