"""The form that sets a game up."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from boardgames import games
from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS, Game, rule_set_title
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import Match
from boardgames.core.seats import Colour, Seat
from boardgames.ui.app.game_box import GameBox
from boardgames.ui.app.game_options import GameOptions
from boardgames.ui.app.seat_row import SeatRow
from boardgames.ui.games import PRESENTERS
from boardgames.ui.widgets.parts import Panel, WoodenPage, button, label, rule
from boardgames.ui.widgets.style import scale_of

_USUAL_PLAYERS = 3
_ROOM_FOR_THE_BOX = 1240


class NewGameForm(WoodenPage):
    started = Signal(Match)
    cancelled = Signal()
    failed = Signal(str)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.counts, self.rule_sets = QButtonGroup(self), QButtonGroup(self)
        self.options = GameOptions(game, PRESENTERS[game.id], self)
        self.options.failed.connect(self.failed)
        factions = self.options.factions
        self.rows = [SeatRow(n, factions[n : n + 1]) for n in range(game.player_counts[-1])]
        self.free_undo = QCheckBox(_("Free undo"))
        self._count_note = label("", "note", wrap=True)
        self.start = button(_("Start"), self._start, primary=True)

        self._frame = Panel()
        column = QVBoxLayout(self._frame)
        column.addWidget(label(_("A new game of {game}").format(game=game.title), "heading"))
        column.addWidget(rule())
        column.addStretch()
        column.addLayout(self._count_row())
        column.addStretch()
        self._seats = self._seat_grid()
        column.addLayout(self._seats)
        column.addStretch()
        column.addWidget(rule())
        column.addLayout(self._option_grid())
        column.addStretch()
        buttons = QHBoxLayout()
        buttons.addWidget(button(_("Back"), self.cancelled.emit))
        buttons.addStretch()
        if self.options.pack_button is not None:
            buttons.addWidget(self.options.pack_button)
            buttons.addStretch()
        buttons.addWidget(self.start)
        column.addLayout(buttons)
        self._box = GameBox(game)
        self._box.setEnabled(False)  # it is open already
        self._showcase = self._box_with_blurb()
        page = QHBoxLayout(self)
        page.setSpacing(18)
        page.addStretch()
        for part in (self._showcase, self._frame):
            page.addWidget(part, alignment=Qt.AlignmentFlag.AlignVCenter)
        page.addStretch()
        self.counts.button(min(_USUAL_PLAYERS, len(self.rows))).click()
        self.setFocusProxy(self.rows[0].name)

    def fill(self, seats: Sequence[Seat], rules: str, *, free_undo: bool) -> None:
        """Offer the same set-up again."""
        for row, seat in zip(self.rows, seats, strict=False):
            row.fill(seat)
        self.counts.button(len(seats)).click()
        self.rule_sets.button(RULE_SETS.index(rules)).setChecked(True)
        self.free_undo.setChecked(free_undo)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        self._frame.setMinimumSize((QSize(840, 620) * scale).boundedTo(self.size() - QSize(24, 24)))
        self._showcase.setVisible(self.width() >= _ROOM_FOR_THE_BOX * scale)
        self._box.setFixedSize(QSize(340, 310) * scale)
        self._showcase.setFixedWidth(self._box.width())
        for number, row in enumerate(self.rows, 1):
            # Qt leaves no spacing beside a row whose vacancy is hidden.
            self._seats.setRowMinimumHeight(number, round(43 * scale))
            for choice in (row.colour, *self.options.factions):
                choice.setIconSize(QSize(26, 26) * scale)
            row.player.setIconSize(QSize(46, 26) * scale)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.start).click()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _box_with_blurb(self) -> QWidget:
        blurb = label(_(self._box.box_art.blurb), "onWood", wrap=True)
        blurb.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(showcase := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._box)
        column.addWidget(blurb)
        return showcase

    def _count_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(label(_("Players"), "label"))
        for count in self._game.player_counts:
            choice = button(str(count), partial(self._show_rows, count))
            choice.setAccessibleName(ngettext("{n} player", "{n} players", count).format(n=count))
            choice.setCheckable(True)
            self.counts.addButton(choice, count)
            row.addWidget(choice)
        self._count_note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self._count_note, stretch=1)
        return row

    def _seat_grid(self) -> QGridLayout:
        grid = QGridLayout()
        titles = [(_("Colour"), 2), (_("Name"), 3), (_("Played by"), 4), (_("Faction"), 3)]
        for column, (title, share) in enumerate(titles[: len(self.rows[0].widgets)]):
            grid.addWidget(label(title, "label"), 0, column)
            grid.setColumnStretch(column, share)
        for number, row in enumerate(self.rows, 1):
            row.colour.currentIndexChanged.connect(partial(self._swap_colours, row))
            for column, widget in enumerate(row.widgets):
                grid.addWidget(widget, number, column)
            grid.addWidget(row.vacancy, number, 0, 1, len(row.widgets))
        return grid

    def _option_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(18)
        for number, rules in enumerate(RULE_SETS):
            choice = QRadioButton(rule_set_title(rules))
            choice.setChecked(number == 0)
            self.rule_sets.addButton(choice, number)
            grid.addWidget(choice, number, 0)
            note = PRESENTERS[self._game.id].rule_set_note(rules)
            grid.addWidget(label(note, "note", wrap=True), number, 1)
        note = _("Take back any move, even after cards were shown. The game is marked so.")
        grid.addWidget(self.free_undo, len(RULE_SETS), 0)
        grid.addWidget(label(note, "note", wrap=True), len(RULE_SETS), 1)
        self.options.add_rows(grid)
        return grid

    def _show_rows(self, count: int) -> None:
        self.options.set_players(count)
        goal = PRESENTERS[self._game.id].solo_goal()
        self._count_note.setText(_("Who begins is drawn by lot.") if count > 1 else goal)
        for number, row in enumerate(self.rows):
            row.vacancy.setVisible(number >= count)
            for widget in row.widgets:
                widget.setVisible(number < count)

    def _swap_colours(self, changed: SeatRow, taken: int) -> None:
        """Whoever had the colour gets the one that has just become free."""
        free = set(range(len(Colour))).difference(row.colour.currentIndex() for row in self.rows)
        for row in self.rows:
            if row is not changed and row.colour.currentIndex() == taken:
                row.colour.setCurrentIndex(min(free))

    def _start(self) -> None:
        seats = [row.seat() for row in self.rows[: self.counts.checkedId()]]
        if len({seat.label.casefold() for seat in seats}) < len(seats):
            self.failed.emit(_("Two players have the same name."))
            return
        seed, rules = games.fresh_seed(), RULE_SETS[self.rule_sets.checkedId()]
        try:
            state = self._game.new(len(seats), seed, rules, self.options.settle(len(seats)))
        except BadInput as error:
            self.failed.emit(str(error))
            return
        self.started.emit(Match(state, seats, free_undo=self.free_undo.isChecked()))
