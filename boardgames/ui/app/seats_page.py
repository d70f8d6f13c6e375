"""The pages on which the seats of a running game change, and on which a lone person resigns.

They cover the table, so the computer waits and a newcomer sees nobody's hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLabel

from boardgames.core.i18n import _
from boardgames.core.seats import Seat, computer_name, player_label
from boardgames.ui.app.new_game import SeatRow, colour_icon, open_hands_note, share_a_name
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.session import GameSession
from boardgames.ui.widgets.parts import (
    PanelPage,
    add_parts,
    button,
    label,
    separator,
)
from boardgames.ui.widgets.style import scale_of


@dataclass
class SeatsState:
    """What the page is filled in with. It is updated when the page closes."""

    seats: Sequence[Seat]
    open_hands: bool


class SeatsPage(PanelPage):
    resign_wanted = Signal()

    def __init__(self, session: GameSession, state: SeatsState, first_seat: int) -> None:
        super().__init__(_("Who plays"), 720)
        self._session, self._state = session, state
        self.rows = [self._row(number, seat) for number, seat in enumerate(state.seats)]
        self._markers = [QLabel() for _row in self.rows]
        self.open_hands = QCheckBox(_("Open hands"))
        self.open_hands.setChecked(state.open_hands)
        self.open_hands.setAccessibleDescription(open_hands_note())
        self.open_hands.toggled.connect(self._show_consequence)
        self.consequence = label("", "note", wrap=True)
        self.accept = button(_("Play on"), self._accept, primary=True)

        buttons = add_parts(QHBoxLayout(), button(_("Cancel"), self.left.emit), None)
        if len(session.match.people) == 1:
            add_parts(buttons, button(_("Resign…"), self.resign_wanted.emit), None)
        note = label(open_hands_note(), "note", wrap=True)
        hands = add_parts(QHBoxLayout(), self.open_hands, (note, 1))
        hands.setSpacing(18)
        add_parts(self.column, self._grid(), separator(), hands, separator(), self.consequence)
        self.column.addLayout(add_parts(buttons, self.accept))
        self.setFocusProxy(self.rows[first_seat].name)
        self.rows[first_seat].name.selectAll()
        self._show_consequence()

    def seats(self) -> list[Seat]:
        """Return the seats as they are filled in. A name that was not edited stays as it is."""
        return [
            replace(row.seat(), name=old.name) if row.name.text() == old.name else row.seat()
            for row, old in zip(self.rows, self._session.match.seats, strict=True)
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = scale_of(self)
        for row, marker, seat in zip(self.rows, self._markers, self._state.seats, strict=True):
            marker.setPixmap(colour_icon(seat.colour).pixmap(QSize(32, 32) * scale))
            row.player.setIconSize(QSize(46, 26) * scale)
            row.show_character(row.seat())
        self.consequence.setMinimumHeight(2 * self.consequence.fontMetrics().lineSpacing())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._state.seats, self._state.open_hands = self.seats(), self.open_hands.isChecked()

    def _row(self, number: int, seat: Seat) -> SeatRow:
        row = SeatRow(number, ())
        row.fill(seat)
        if row.player.currentData() != seat.player:  # The form does not offer the random player.
            row.player.addItem(player_label(seat.player), seat.player)
            row.player.setCurrentIndex(row.player.count() - 1)
        for unused in (row.colour, row.vacancy):
            unused.setParent(self)
            unused.hide()
        row.name.textChanged.connect(self._show_consequence)
        for changed in (row.name.textChanged, row.player.currentIndexChanged):
            changed.connect(lambda: row.show_character(row.seat()))
        row.name.returnPressed.connect(self._accept)
        row.player.currentIndexChanged.connect(partial(self._follow_player, number))
        return row

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        for column, title in enumerate((_("Name"), _("Played by")), 2):
            grid.addWidget(label(title, "label"), 0, column)
            grid.setColumnStretch(column, 1)
        for number, (row, marker) in enumerate(zip(self.rows, self._markers, strict=True), 1):
            for column, widget in enumerate((marker, row.portrait, row.name, row.player)):
                grid.addWidget(widget, number, column)
        return grid

    def _follow_player(self, number: int, _index: int) -> None:
        """A name leaves with its owner, unless the player has just typed it."""
        row, old = self.rows[number], self._session.match.seats[number]
        if not row.name.isModified():
            if row.seat().is_human == old.is_human:
                row.name.setText(old.name)
            elif old.is_human:
                others = (other.name.text() for other in self.rows if other is not row)
                row.name.setText(computer_name(old.colour, (old.name, *others)))
            else:
                row.name.clear()
        self._show_consequence()

    def _show_consequence(self) -> None:
        """Say what the changes so far would do to the game's marks, or why they cannot be made."""
        match, seats = self._session.match, self.seats()
        lines = []
        if match.replaces_a_player(seats):
            lines.append(
                _(
                    "The game will be marked “seats changed”. It stays in the statistics, but not"
                    " in your results against each computer level."
                )
            )
        if self.open_hands.isChecked() and not match.open_hands:
            lines.append(_("The game will be marked “hands opened”."))
        if share_a_name(seats):
            lines = [_("Two players have the same name.")]
        self.accept.setEnabled(not share_a_name(seats))
        usual = _("Rename a seat, hand it to the computer, take it over, or change its level.")
        before, text = self.consequence.text(), " ".join(lines) or usual
        self.consequence.setText(text)
        if before not in ("", text):
            announce(text)

    def _accept(self) -> None:
        if self.accept.isEnabled():
            self._session.change_seats(self.seats(), open_hands=self.open_hands.isChecked())
            self.left.emit()


class ResignPage(PanelPage):
    def __init__(self, session: GameSession) -> None:
        super().__init__(_("Resign this game?"), 560)
        self._session = session
        text = _("The game ends now, and the statistics count it as lost. This cannot be undone.")
        self.setAccessibleDescription(text)
        keep_playing = button(_("Keep playing"), self.left.emit, primary=True)
        keep_playing.setAccessibleDescription(text)
        buttons = add_parts(QHBoxLayout(), button(_("Resign"), self._resign), None, keep_playing)
        add_parts(self.column, label(text, wrap=True), buttons)
        self.setFocusProxy(keep_playing)

    def _resign(self) -> None:
        self._session.resign()
        self.left.emit()
