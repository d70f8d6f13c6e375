"""The form for a new game: its seats, rules, factions, variants and packs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QObject, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDesktopServices,
    QIcon,
    QKeyEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QMenu,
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
from boardgames.core.i18n import _, as_text, listing, ngettext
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
from boardgames.storage.files import make_folder
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import installed_packs
from boardgames.storage.save_index import Summary
from boardgames.ui.actions import Actions
from boardgames.ui.app.faction_picker import FactionBox, FactionPicker
from boardgames.ui.app.shelf_art import GameBox
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render import palette
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.materials import cogs, marker, portrait
from boardgames.ui.render.picture import FLAT, Art, Box, Ink, disc, picture
from boardgames.ui.render.renderer import Renderer, rasterise
from boardgames.ui.table.presenter import FactionPreview, Presenter
from boardgames.ui.widgets.parts import (
    InlaidButton,
    Page,
    Panel,
    button,
    keep_room_for,
    label,
    plain_icon,
    separator,
)
from boardgames.ui.widgets.style import scale_of

Options = dict[str, list[Any]]
"""Factions, variants and packs, as `Game.new` takes them."""

_USUAL_PLAYERS = 3
_WIDTH_THAT_SHOWS_THE_BOX = 1240
_PLAYERS = (HUMAN, *(level.value for level in Level))
_BY_LOT = "table/lot"


@dataclass
class FormState:
    """What the form is filled in with. It is updated when the form closes."""

    options: Options
    players: int = _USUAL_PLAYERS
    seats: Sequence[Seat] = ()
    rules: str = RULE_SETS[0]
    free_undo: bool = False
    open_hands: bool = False

    @classmethod
    def like(cls, last: Summary | None, options: Options) -> Self:
        """Return the set-up of the last game, or the usual one if there was none."""
        if last is None:
            return cls(options)
        return cls(
            options, len(last.seats), last.seats, last.rules, last.free_undo, last.open_hands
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


class GameOptions(QObject):
    """The choices that only some games have: factions, variants and packs."""

    failed = Signal(str)

    def __init__(self, game: Game, presenter: type[Presenter[Any]], parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._presenter = game, presenter
        self._factions = presenter.factions([])
        self._crests: dict[str, str] = {}
        self.factions = [FactionBox() for _seat in range(game.player_counts[-1]) if self._factions]
        self.variants = {variant: QCheckBox(variant.title) for variant in presenter.variants()}
        self._pack_entries: dict[Path, QAction] = {}
        self._outside_packs: list[Path] = []
        """Packs that are offered besides those in the folder, because they were opened."""
        self.pack_button = InlaidButton() if game.takes_packs else None
        for number, box in enumerate(self.factions, 1):
            box.setAccessibleName(_("Faction of seat {n}").format(n=number))
            box.activated.connect(lambda _index, box=box: self._take_from_other_seats(box))
        if self.pack_button is not None:
            self._pack_menu = QMenu(self.pack_button)
            self._pack_menu.aboutToShow.connect(self._list_packs)
            self.pack_button.setMenu(self._pack_menu)
            self._list_packs()
        self._show_packs()

    @property
    def packs(self) -> dict[Path, QAction]:
        """The menu entries of the packs that can be used."""
        return {path: entry for path, entry in self._pack_entries.items() if entry.isCheckable()}

    def add_rows(self, grid: QGridLayout) -> None:
        for variant, box in self.variants.items():
            row = grid.rowCount()
            grid.addWidget(box, row, 0)
            grid.addWidget(label(variant.note, "note", wrap=True), row, 1)

    def set_players(self, players: int) -> None:
        for variant, box in self.variants.items():
            box.setEnabled(players >= variant.fewest_players)

    def entries(self) -> Options:
        """Return all that is chosen, even what does not apply at the present number of players."""
        return {
            "factions": [box.currentData() for box in self.factions],
            "variants": [variant.id for variant, box in self.variants.items() if box.isChecked()],
            "packs": self._chosen_packs(),
        }

    def for_game(self, players: int) -> Options:
        """Return the choices that apply to a game of so many players."""
        allowed = [variant.id for variant in self.variants if players >= variant.fewest_players]
        options = self.entries()
        options["factions"] = options["factions"][:players]
        options["variants"] = [variant for variant in options["variants"] if variant in allowed]
        return {name: value for name, value in options.items() if value}

    def previews(self, rules: str) -> dict[str, FactionPreview]:
        return self._presenter.faction_previews(self._chosen_packs(), rules)

    def choose_faction(self, box: QComboBox, faction: str | None) -> None:
        box.setCurrentIndex(max(0, box.findData(faction)))
        self._take_from_other_seats(box)

    def choose_pack(self, path: Path) -> None:
        """Offer a pack from any folder and tick it, or report its mistake."""
        self._outside_packs.append(path)
        self._list_packs()
        if not self._pack_entries[path].isChecked():
            self._pack_entries[path].trigger()

    def fill(self, options: Options) -> None:
        chosen = options.get("packs", [])
        if outside := [path for path in chosen if path not in self.packs and path.is_file()]:
            self._outside_packs += outside
            self._list_packs()
        for path, action in self.packs.items():
            action.setChecked(path in chosen)
        self._show_packs()
        for variant, box in self.variants.items():
            box.setChecked(variant.id in options.get("variants", ()))
        for choice, faction in zip(self.factions, options.get("factions", ()), strict=False):
            choice.setCurrentIndex(max(0, choice.findData(faction)))

    def _chosen_packs(self) -> list[Path]:
        return [path for path, action in self.packs.items() if action.isChecked()]

    def _list_packs(self) -> None:
        """Read the folder each time, so that a pack can be put there while the form is open."""
        chosen, menu = self._chosen_packs(), self._pack_menu
        self._pack_entries.clear()
        menu.clear()
        for pack in installed_packs(self._game, also=self._outside_packs):
            name = as_text(pack.name).replace("&", "&&")  # A single & would mark a shortcut.
            if pack.problem is None:
                action = menu.addAction(name)
                action.setData(pack.name)
                action.setCheckable(True)
                action.setChecked(pack.path in chosen)
                action.triggered.connect(self._show_packs)
            else:
                action = menu.addAction(_("{pack} (has a mistake)").format(pack=name))
                action.triggered.connect(lambda _checked, why=pack.problem: self.failed.emit(why))
            self._pack_entries[pack.path] = action
        menu.addSeparator()
        menu.addAction(_("Open the folder for packs")).triggered.connect(self._open_folder)
        if chosen != self._chosen_packs():
            self._show_packs()

    def _show_packs(self) -> None:
        try:
            self._factions = self._presenter.factions(self._chosen_packs())
            self._crests = self._presenter.crests(self._chosen_packs())
        except BadInput as error:
            self.failed.emit(str(error))
        for box in self.factions:
            present = box.currentData()
            box.clear()
            box.addItem(_crest_icon(_BY_LOT), _("Random"), None)
            for faction, name in self._factions.items():
                box.addItem(_crest_icon(self._crests.get(faction, _BY_LOT)), as_text(name), faction)
            box.setCurrentIndex(max(0, box.findData(present)))
        if self.pack_button is not None:
            names = [self.packs[path].data() for path in self._chosen_packs()]
            text = _("Packs: {n}").format(n=len(names)) if names else _("Standard cards")
            self.pack_button.setText(text)
            self.pack_button.setAccessibleDescription(listing(names))

    def _take_from_other_seats(self, changed: QComboBox) -> None:
        for box in self.factions:
            if box is not changed and box.currentIndex() == changed.currentIndex():
                box.setCurrentIndex(0)

    def _open_folder(self) -> None:
        folder = packs_folder()
        try:
            make_folder(folder)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.failed.emit(_("Put packs into the folder {folder}.").format(folder=folder))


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


def _crest_icon(art: str) -> QIcon:
    return plain_icon(art_pixmap(art, 84))


def open_hands_note() -> str:
    return _("Hands are not hidden: everyone at this screen can see each other’s cards.")


def share_a_name(seats: Sequence[Seat]) -> bool:
    return len({seat.label.casefold() for seat in seats}) < len(seats)


class NewGameForm(Page):
    started = Signal(Match, object)
    """The new match, and the `Options` with which it was set up."""
    failed = Signal(str)

    def __init__(self, game: Game, state: FormState, actions: Actions, renderer: Renderer) -> None:
        super().__init__()
        self.game, self._state, self._actions, self._renderer = game, state, actions, renderer
        self.picker: FactionPicker | None = None
        self.counts, self.rule_sets = QButtonGroup(self), QButtonGroup(self)
        self.options = GameOptions(game, PRESENTERS[game.id], self)
        self.options.failed.connect(self.failed)
        factions = self.options.factions
        self.rows = [SeatRow(n, factions[n : n + 1]) for n in range(game.player_counts[-1])]
        for row, box in zip(self.rows, factions, strict=False):
            box.picker_wanted.connect(partial(self._open_picker, row, box))
        self.free_undo = QCheckBox(_("Free undo"))
        self.open_hands = QCheckBox(_("Open hands"))
        self._count_note = label("", "note", wrap=True)
        self.start = button(_("Start"), self._start, primary=True)

        self._frame = Panel()
        column = QVBoxLayout(self._frame)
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
        if self.options.pack_button is not None:
            buttons.addWidget(self.options.pack_button)
            buttons.addStretch()
        buttons.addWidget(self.start)
        column.addLayout(buttons)
        self._box = GameBox(game, renderer)
        self._box.setEnabled(False)  # This box is already open.
        self._showcase = self._box_with_blurb()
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        self._frame.setMinimumSize((QSize(840, 620) * scale).boundedTo(self.size() - QSize(24, 24)))
        self._showcase.setVisible(self.width() >= _WIDTH_THAT_SHOWS_THE_BOX * scale)
        self._box.setFixedSize(QSize(340, 310) * scale)
        self._showcase.setFixedWidth(self._box.width())
        for number, row in enumerate(self.rows, 1):
            self._seats.setRowMinimumHeight(number, round(43 * scale))
            for choice in (row.colour, *self.options.factions):
                choice.setIconSize(QSize(26, 26) * scale)
            row.player.setIconSize(QSize(46, 26) * scale)
        self._show_characters()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.start).click()
        elif event.key() == Qt.Key.Key_Escape:
            self._actions.shelf.trigger()
        else:
            super().keyPressEvent(event)

    def _fill(self, state: FormState) -> None:
        self.options.fill(state.options)
        for row, seat in zip(self.rows, state.seats, strict=False):
            # The character's own name is not filled in, so that it goes when the character does.
            is_character = not seat.is_human and seat.name == computer_name(seat.colour)
            row.fill(replace(seat, name="") if is_character else seat)
        self.counts.button(min(state.players, len(self.rows))).click()
        self.rule_sets.button(RULE_SETS.index(state.rules)).setChecked(True)
        self.free_undo.setChecked(state.free_undo)
        self.open_hands.setChecked(state.open_hands)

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
        titles = [(_("Colour"), 2), (_("Name"), 3), (_("Played by"), 4), (_("Faction"), 3)]
        for column, (title, share) in enumerate(titles[: len(self.rows[0].widgets)], 1):
            grid.addWidget(label(title, "label"), 0, column)
            grid.setColumnStretch(column, share)
        for number, row in enumerate(self.rows, 1):
            row.colour.currentIndexChanged.connect(partial(self._swap_colours, row))
            for changed in (row.colour.currentIndexChanged, row.player.currentIndexChanged):
                changed.connect(self._show_characters)
            row.name.textChanged.connect(self._show_characters)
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
        self.options.set_players(count)
        goal = PRESENTERS[self.game.id].solo_goal()
        self._count_note.setText(_("The first player is chosen at random.") if count > 1 else goal)
        for number, row in enumerate(self.rows):
            row.vacancy.setVisible(number >= count)
            for widget in (row.portrait, *row.widgets):
                widget.setVisible(number < count)
        self._show_characters()

    def _chosen_seats(self) -> tuple[Seat, ...]:
        return with_computer_names([row.seat() for row in self.rows[: self.counts.checkedId()]])

    def _show_characters(self) -> None:
        for row, seat in zip(self.rows, self._chosen_seats(), strict=False):
            row.show_character(seat)

    def _open_picker(self, row: SeatRow, box: FactionBox) -> None:
        try:
            previews = self.options.previews(RULE_SETS[self.rule_sets.checkedId()])
        except BadInput as error:
            self.failed.emit(str(error))
            return
        name = row.name.placeholderText()
        self.picker = picker = FactionPicker(name, previews, box.currentData(), self._renderer)

        def close(faction: str | None) -> None:
            self.options.choose_faction(box, faction)
            self._views.removeWidget(picker)
            picker.deleteLater()
            self.picker = None
            self.setFocusProxy(self.rows[0].name)
            box.setFocus()

        picker.chosen.connect(close)
        picker.left.connect(partial(close, box.currentData()))
        self._views.setCurrentIndex(self._views.addWidget(picker))
        self.setFocusProxy(picker)
        self.setFocus()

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
        options = self.options.for_game(len(seats))
        try:
            state = self.game.new(len(seats), seed, rules, options)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        open_hands = self.open_hands.isChecked() and sum(seat.is_human for seat in seats) > 1
        match = Match(state, seats, free_undo=self.free_undo.isChecked(), open_hands=open_hands)
        self.started.emit(match, options)
