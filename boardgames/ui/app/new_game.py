"""The form for a new game: its seats and rules, and the options that its game adds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Self

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QIcon,
    QKeyEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from boardgames import games
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Level
from boardgames.core.game import RULE_SETS, Game, rule_set_title
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import Match
from boardgames.core.seats import (
    HUMAN,
    LONGEST_NAME,
    Colour,
    Seat,
    computer_name,
    player_label,
    tidied,
    with_computer_names,
)
from boardgames.storage.save_index import Summary
from boardgames.ui.actions import Actions
from boardgames.ui.app.shelf_art import GameBox
from boardgames.ui.games import OPTIONS, PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.render.materials import cogs, marker, portrait
from boardgames.ui.render.picture import FLAT, Art, Box, Ink, disc, picture
from boardgames.ui.render.renderer import Renderer, rasterise
from boardgames.ui.table.game_options import GameOptions, Options
from boardgames.ui.widgets.parts import (
    Overlay,
    Page,
    Panel,
    button,
    keep_room_for,
    label,
    plain_icon,
    separator,
)
from boardgames.ui.widgets.style import scale_of

_USUAL_PLAYERS = 3
_WIDTH_THAT_SHOWS_THE_BOX = 1240
_COLUMN_WIDTH = 120
_SHOWCASE = QSize(340, 310)
_PLAYERS = (HUMAN, *(level.value for level in Level))


@dataclass
class FormState:
    """What the form is filled in with. It is updated when the form closes."""

    options: Options
    players: int = _USUAL_PLAYERS
    seats: Sequence[Seat] = ()
    rules: str = RULE_SETS[0]
    free_undo: bool = False
    open_hands: bool = False
    last: Summary | None = None

    @classmethod
    def like(cls, last: Summary | None, options: Options) -> Self:
        """Return the set-up of the last game, or the usual one if there was none."""
        if last is None:
            return cls(options)
        return cls(
            options, len(last.seats), last.seats, last.rules, last.free_undo, last.open_hands, last
        )


class SeatRow:
    """The widgets of one seat."""

    def __init__(self, number: int, extras: Sequence[QWidget]) -> None:
        self.colour, self.name, self.player = QComboBox(), QLineEdit(), QComboBox()
        self.widgets: list[QWidget] = [self.colour, self.name, self.player, *extras]
        self.vacancy, self.portrait = label(_("Empty seat"), "vacancy"), label("")
        names = _("Colour of seat {n}"), _("Name of seat {n}"), _("Player of seat {n}")
        for widget, name in zip(self.widgets, names, strict=False):
            widget.setAccessibleName(name.format(n=number + 1))
        for widget in self.widgets:
            keep_room_for(widget)  # The form keeps its shape at any number of players.
        for choice in (self.colour, self.player):
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        for colour in Colour:
            self.colour.addItem(colour_icon(colour), colour.label, colour.value)
        self.name.setMaxLength(LONGEST_NAME)
        for player in _PLAYERS:
            self.player.addItem(_player_icon(player), player_label(player), player)
        self.fill(Seat(list(Colour)[number], Level.NORMAL if number else HUMAN))

    def fill(self, seat: Seat) -> None:
        self.colour.setCurrentIndex(list(Colour).index(seat.colour))
        self.name.setText(seat.name)
        # A random player is not on offer, and Easy comes nearest.
        player = seat.player if seat.player in _PLAYERS else Level.EASY
        self.player.setCurrentIndex(_PLAYERS.index(player))

    def show_character(self, seat: Seat) -> None:
        """Show the seat's portrait, and the name that it gets if none is typed."""
        self.name.setPlaceholderText(seat.label)
        side, ratio = round(39 * scale_of(self.portrait)), self.portrait.devicePixelRatioF()
        self.portrait.setPixmap(_portrait(seat.colour, seat.is_human, side, ratio))

    def seat(self) -> Seat:
        name = tidied(self.name.text())
        return Seat(Colour(self.colour.currentData()), self.player.currentData(), name)


@cache
def colour_icon(colour: Colour) -> QIcon:
    return plain_icon(rasterise(picture(marker(colour), shadow=FLAT), density=2).pixmap)


@cache
def _player_icon(player: str) -> QIcon:
    """Return a figure for a person, and for a computer the cogs that its marker will bear."""
    signs = cogs(Seat(Colour.RED, player), 0, 0) or [Art("table/person")]
    room = Box(-26, -14, 52, 28, 0, Ink(None))
    return plain_icon(rasterise(picture(room, *signs, shadow=None), density=3).pixmap)


@cache
def _portrait(colour: Colour, is_human: bool, side: int, pixel_ratio: float) -> QPixmap:
    """Return a computer's portrait, or for a person a figure in the same frame."""
    frame = disc(0, 0, 25, Ink((palette.IVORY, palette.AGED_PAPER), palette.RULE, 1.5))
    layers = (frame, Art("table/person", scale=1.3)) if is_human else (portrait(colour),)
    pixmap = rasterise(picture(*layers, shadow=None), density=side * pixel_ratio / 54).pixmap
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def open_hands_note() -> str:
    return _("Hands are not hidden: everyone at this screen can see each other’s cards.")


def share_a_name(seats: Sequence[Seat]) -> bool:
    return len({seat.label.casefold() for seat in seats}) < len(seats)


class NewGameForm(Page):
    started = Signal(Match, object)
    """The new match, and the options' entries, with which the next form starts."""
    failed = Signal(str)

    def __init__(self, game: Game, state: FormState, actions: Actions, renderer: Renderer) -> None:
        super().__init__()
        self.game, self._state, self._actions = game, state, actions
        self.picker: Overlay | None = None
        self.counts, self.rule_sets = QButtonGroup(self), QButtonGroup(self)
        self.options = OPTIONS.get(game.id, GameOptions)(game, renderer, self)
        self.options.changed.connect(self._show_count_note)
        self.options.failed.connect(self.failed)
        self.options.picker_wanted.connect(self._open_picker)
        self.options.editor_wanted.connect(self._open_editor)
        columns, seats = self.options.seat_columns().values(), range(game.player_counts[-1])
        self.rows = [SeatRow(seat, [column[seat] for column in columns]) for seat in seats]
        self.free_undo = QCheckBox(_("Free undo"))
        self.open_hands = QCheckBox(_("Open hands"))
        self._count_note = label("", "note", wrap=True)
        self.start = button(_("Start"), self._start, primary=True)

        self._frame = Panel()
        self._column = column = QVBoxLayout(self._frame)
        column.addWidget(label(_("A new game of {game}").format(game=game.title), "heading"))
        column.addWidget(separator())
        column.addStretch()
        column.addLayout(self._count_row())
        column.addStretch()
        self._seats = self._seat_grid()
        column.addLayout(self._seats)
        column.addStretch()
        column.addWidget(separator())
        column.addLayout(self._option_grid())
        column.addStretch()
        buttons = QHBoxLayout()
        buttons.addWidget(button(_("Back"), actions.shelf.trigger))
        buttons.addStretch()
        for extra in self.options.buttons():
            buttons.addWidget(extra)
            buttons.addStretch()
        buttons.addWidget(self.start)
        column.addLayout(buttons)
        self._box: GameBox | None = None
        self._showcase = self.options.showcase() or self._box_with_blurb(renderer)
        self._views = QStackedLayout(self)
        self._views.addWidget(form := QWidget())
        page = QHBoxLayout(form)
        page.setSpacing(18)
        page.setContentsMargins(9, 4, 9, 4)  # The lowest window needs the height for the notes.
        page.addStretch()
        for part in (self._showcase, self._frame):
            page.addWidget(part, alignment=Qt.AlignmentFlag.AlignVCenter)
        page.addStretch()
        self._fill(state)
        self.setFocusProxy(self.rows[0].name)

    def closeEvent(self, event: QCloseEvent) -> None:
        state = self._state
        state.options, state.players = self.options.entries(), self.counts.checkedId()
        state.seats = [row.seat() for row in self.rows]
        state.rules = RULE_SETS[self.rule_sets.checkedId()]
        state.free_undo, state.open_hands = self.free_undo.isChecked(), self.open_hands.isChecked()

    def showEvent(self, event: QShowEvent) -> None:
        self.options.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        # A game with more than one column of its own takes room from the box beside the form.
        extra = _COLUMN_WIDTH * len(list(self.options.seat_columns())[1:])
        frame = QSize(840 + extra, 620) * scale
        showcase = _SHOWCASE * (scale * (1 - extra / _SHOWCASE.width()))
        self._frame.setMinimumSize(frame.boundedTo(self.size() - QSize(24, 24)))
        self._showcase.setVisible(self.width() >= _WIDTH_THAT_SHOWS_THE_BOX * scale)
        self._showcase.setFixedWidth(showcase.width())
        if self._box is not None:
            self._box.setFixedSize(showcase)
        self._column.setSpacing(round(5 * scale))
        self.options.magnify(scale)
        for number, row in enumerate(self.rows, 1):
            self._seats.setRowMinimumHeight(number, round(43 * scale))
            row.colour.setIconSize(QSize(26, 26) * scale)
            row.player.setIconSize(QSize(46, 26) * scale)
        self._follow_choices()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.start).click()
        elif event.key() == Qt.Key.Key_Escape:
            self._actions.shelf.trigger()
        else:
            super().keyPressEvent(event)

    def _fill(self, state: FormState) -> None:
        self.options.fill(state.options or self.options.entries_like(state.last))
        for row, seat in zip(self.rows, state.seats, strict=False):
            # The character's own name is not filled in, so that it goes when the character does.
            is_character = not seat.is_human and seat.name == computer_name(seat.colour)
            row.fill(replace(seat, name="") if is_character else seat)
        self.rule_sets.button(RULE_SETS.index(state.rules)).setChecked(True)
        self.rule_sets.idToggled.connect(self._follow_choices)
        self.counts.button(min(state.players, len(self.rows))).click()
        self.free_undo.setChecked(state.free_undo)
        self.open_hands.setChecked(state.open_hands)

    def _box_with_blurb(self, renderer: Renderer) -> QWidget:
        self._box = GameBox(self.game, renderer)
        self._box.setEnabled(False)  # This box is already open.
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
        for count in self.game.player_counts:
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
        grid.setVerticalSpacing(0)
        titles = [(_("Colour"), 2), (_("Name"), 3), (_("Played by"), 4)]
        titles += [(title, 4) for title in self.options.seat_columns()]
        for column, (title, share) in enumerate(titles, 1):
            grid.addWidget(label(title, "label"), 0, column)
            grid.setColumnStretch(column, share)
        for number, row in enumerate(self.rows, 1):
            row.colour.currentIndexChanged.connect(partial(self._swap_colours, row))
            for changed in (row.colour.currentIndexChanged, row.player.currentIndexChanged):
                changed.connect(self._follow_choices)
            row.name.textChanged.connect(self._follow_choices)
            for column, widget in enumerate((row.portrait, *row.widgets)):
                grid.addWidget(widget, number, column)
            grid.addWidget(row.vacancy, number, 1, 1, len(row.widgets))
        return grid

    def _option_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(2)
        for number, rules in enumerate(RULE_SETS):
            choice = QRadioButton(rule_set_title(rules))
            choice.setChecked(number == 0)
            self.rule_sets.addButton(choice, number)
            grid.addWidget(choice, number, 0)
            note = PRESENTERS[self.game.id].rule_set_note(rules)
            grid.addWidget(label(note, "note", wrap=True), number, 1)
        note = _(
            "Take back any move, even after cards were revealed. The statistics will note this."
        )
        grid.addWidget(self.free_undo, len(RULE_SETS), 0)
        grid.addWidget(label(note, "note", wrap=True), len(RULE_SETS), 1)
        grid.addWidget(self.open_hands, len(RULE_SETS) + 1, 0)
        grid.addWidget(label(open_hands_note(), "note", wrap=True), len(RULE_SETS) + 1, 1)
        self.options.add_rows(grid)
        return grid

    def _show_rows(self, count: int) -> None:
        for number, row in enumerate(self.rows):
            row.vacancy.setVisible(number >= count)
            for widget in (row.portrait, *row.widgets):
                widget.setVisible(number < count)
        self._follow_choices()

    def _chosen_seats(self) -> tuple[Seat, ...]:
        return with_computer_names([row.seat() for row in self.rows[: self.counts.checkedId()]])

    def _follow_choices(self) -> None:
        if self.counts.checkedButton() is None:  # The form is still being filled in.
            return
        for row, seat in zip(self.rows, seats := self._chosen_seats(), strict=False):
            row.show_character(seat)
        self.options.follow(seats, RULE_SETS[self.rule_sets.checkedId()])
        self._show_count_note()

    def _show_count_note(self) -> None:
        is_solo, goal = self.counts.checkedId() == 1, PRESENTERS[self.game.id].solo_goal()
        self._count_note.setText(goal if is_solo else self.options.first_player_note())

    def close_picker(self) -> None:
        if self.picker is not None:
            self._views.removeWidget(self.picker)
            self.picker.close()
            self.picker.deleteLater()
            self.picker = None
            self.setFocusProxy(self.rows[0].name)

    def _open_picker(self, picker: Overlay, opener: QWidget) -> None:
        self.picker = picker
        picker.left.connect(self.close_picker)
        picker.left.connect(opener.setFocus)
        self._views.setCurrentIndex(self._views.addWidget(picker))
        self.setFocusProxy(picker)
        self.setFocus()

    def _open_editor(self, page: str) -> None:
        self._actions.game_pages[page].trigger()

    def _swap_colours(self, changed: SeatRow, taken: int) -> None:
        """Give whoever had the colour the one that has just become free."""
        free = set(range(len(Colour))).difference(row.colour.currentIndex() for row in self.rows)
        for row in self.rows:
            if row is not changed and row.colour.currentIndex() == taken:
                row.colour.setCurrentIndex(min(free))

    def _start(self) -> None:
        seats = self._chosen_seats()
        if share_a_name(seats):
            self.failed.emit(_("Two players have the same name."))
            return
        seed, rules = games.fresh_seed(), RULE_SETS[self.rule_sets.checkedId()]
        try:
            state = self.game.new(len(seats), seed, rules, self.options.for_game(len(seats)))
        except BadInput as error:
            self.failed.emit(str(error))
            return
        open_hands = self.open_hands.isChecked() and sum(seat.is_human for seat in seats) > 1
        match = Match(state, seats, free_undo=self.free_undo.isChecked(), open_hands=open_hands)
        self.started.emit(match, self.options.entries_for_next_game())
