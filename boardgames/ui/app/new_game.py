"""The form that sets a game up."""

import unicodedata
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices, QIcon, QKeyEvent, QResizeEvent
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
    QVBoxLayout,
    QWidget,
)

from boardgames import games
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Level
from boardgames.core.game import RULE_SETS, Game, rule_set_title
from boardgames.core.i18n import _, as_text, listing, ngettext
from boardgames.core.match import Match
from boardgames.core.seats import HUMAN, LONGEST_NAME, Colour, Seat, player_label
from boardgames.storage.files import make_folder
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import installed_packs
from boardgames.ui.app.game_box import GameBox
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.materials import cogs, marker
from boardgames.ui.render.picture import FLAT, Art, Box, Ink, picture
from boardgames.ui.render.raster import rasterise
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.widgets.parts import (
    Knob,
    Panel,
    WoodenPage,
    button,
    keep_room_for,
    label,
    plain_icon,
    rule,
)
from boardgames.ui.widgets.style import scale_of

_USUAL_PLAYERS = 3
_ROOM_FOR_THE_BOX = 1240


_PLAYERS = (HUMAN, *(level.value for level in Level))


class SeatRow:
    def __init__(self, number: int, extras: Sequence[QWidget]) -> None:
        self.colour, self.name, self.player = QComboBox(), QLineEdit(), QComboBox()
        self.widgets: list[QWidget] = [self.colour, self.name, self.player, *extras]
        self.vacancy = label(_("Empty seat"), "vacancy")
        names = _("Colour of seat {n}"), _("Name of seat {n}"), _("Player of seat {n}")
        for widget, name in zip(self.widgets, names, strict=False):
            widget.setAccessibleName(name.format(n=number + 1))
        for widget in self.widgets:
            keep_room_for(widget)  # the form keeps its shape at any player count
        for choice in (self.colour, self.player):
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        for colour in Colour:
            self.colour.addItem(disc(colour), colour.label, colour.value)
        self.colour.currentTextChanged.connect(self.name.setPlaceholderText)
        self.name.setPlaceholderText(self.colour.currentText())
        self.name.setMaxLength(LONGEST_NAME)
        for player in _PLAYERS:
            self.player.addItem(level_sign(player), player_label(player), player)
        self.fill(Seat(list(Colour)[number], Level.NORMAL if number else HUMAN))

    def fill(self, seat: Seat) -> None:
        self.colour.setCurrentIndex(list(Colour).index(seat.colour))
        self.name.setText(seat.name)
        player = seat.player if seat.player in _PLAYERS else Level.EASY  # the nearest to random
        self.player.setCurrentIndex(_PLAYERS.index(player))

    def seat(self) -> Seat:
        # Pasting can bring control characters, which have no shape.
        letters = (" " if unicodedata.category(c) == "Cc" else c for c in self.name.text())
        name = " ".join("".join(letters).split())
        return Seat(Colour(self.colour.currentData()), self.player.currentData(), name)


Options = dict[str, list[Any]]

_BY_LOT = "table/lot"


class GameOptions(QObject):
    failed = Signal(str)
    settled = Signal(object)

    def __init__(self, game: Game, presenter: type[Presenter[Any]], parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._presenter = game, presenter
        self._factions = presenter.factions([])
        self._crests: dict[str, str] = {}
        self.factions = [QComboBox() for _seat in range(game.player_counts[-1]) if self._factions]
        self.variants = {variant: QCheckBox(variant.title) for variant in presenter.variants()}
        self.packs: dict[Path, QAction] = {}
        self.pack_button = Knob() if game.takes_packs else None
        for number, box in enumerate(self.factions, 1):
            box.setAccessibleName(_("Faction of seat {n}").format(n=number))
            box.activated.connect(lambda _index, box=box: self._release_elsewhere(box))
        if self.pack_button is not None:
            self._pack_menu = QMenu(self.pack_button)
            self._pack_menu.aboutToShow.connect(self._list_packs)
            self.pack_button.setMenu(self._pack_menu)
            self._list_packs()
        self._show_packs()

    def add_rows(self, grid: QGridLayout) -> None:
        for variant, box in self.variants.items():
            row = grid.rowCount()
            grid.addWidget(box, row, 0)
            grid.addWidget(label(variant.note, "note", wrap=True), row, 1)

    def set_players(self, players: int) -> None:
        for variant, box in self.variants.items():
            box.setEnabled(players >= variant.fewest_players)

    def settle(self, players: int) -> Options:
        """What is chosen, as `new_game` takes it."""
        ticked = (v.id for v, box in self.variants.items() if box.isEnabled() and box.isChecked())
        options: Options = {
            "factions": [box.currentData() for box in self.factions[:players]],
            "variants": list(ticked),
            "packs": self._chosen_packs(),
        }
        options = {name: value for name, value in options.items() if value}
        self.settled.emit(options)
        return options

    def fill(self, options: Options) -> None:
        for path, action in self.packs.items():
            action.setChecked(path in options.get("packs", ()))
        self._show_packs()
        for variant, box in self.variants.items():
            box.setChecked(variant.id in options.get("variants", ()))
        for choice, faction in zip(self.factions, options.get("factions", ()), strict=False):
            choice.setCurrentIndex(max(0, choice.findData(faction)))

    def _chosen_packs(self) -> list[Path]:
        return [path for path, action in self.packs.items() if action.isChecked()]

    def _list_packs(self) -> None:
        """Afresh each time, so that a pack can be put into the folder while the form is open."""
        chosen, menu = self._chosen_packs(), self._pack_menu
        self.packs.clear()
        menu.clear()
        for pack in installed_packs(self._game):
            name = as_text(pack.name).replace("&", "&&")  # or it would mark a shortcut
            if pack.problem is None:
                action = self.packs[pack.path] = menu.addAction(name)
                action.setData(pack.name)
                action.setCheckable(True)
                action.setChecked(pack.path in chosen)
                action.triggered.connect(self._show_packs)
            else:
                action = menu.addAction(_("{pack} (has a mistake)").format(pack=name))
                action.triggered.connect(lambda _checked, why=pack.problem: self.failed.emit(why))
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
            box.addItem(crest(_BY_LOT), _("By lot"), None)
            for faction, name in self._factions.items():
                box.addItem(crest(self._crests.get(faction, _BY_LOT)), as_text(name), faction)
            box.setCurrentIndex(max(0, box.findData(present)))
        if self.pack_button is not None:
            names = [self.packs[path].data() for path in self._chosen_packs()]
            text = _("Packs: {n}").format(n=len(names)) if names else _("The app’s own cards")
            self.pack_button.setText(text)
            self.pack_button.setAccessibleDescription(listing(names))

    def _release_elsewhere(self, changed: QComboBox) -> None:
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
def disc(colour: Colour) -> QIcon:
    return plain_icon(rasterise(picture(marker(colour), shadow=FLAT), density=2).pixmap)


@cache
def level_sign(player: str) -> QIcon:
    """A figure for a person. For a computer, the cogs that its marker will bear."""
    signs = cogs(Seat(Colour.RED, player), 0, 0) or [Art("table/person")]
    room = Box(-26, -14, 52, 28, 0, Ink(None))
    return plain_icon(rasterise(picture(room, *signs, shadow=None), density=3).pixmap)


def crest(art: str) -> QIcon:
    return plain_icon(art_pixmap(art, 84))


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
