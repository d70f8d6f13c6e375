"""What Imperial Settlers adds to the new-game form, such as factions, decks and packs."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations
from pathlib import Path

from PySide6.QtCore import QObject, QSize, QUrl
from PySide6.QtGui import (
    QAction,
    QDesktopServices,
    QIcon,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QMenu,
    QRadioButton,
    QWidget,
)

from boardgames.core.errors import BadInput
from boardgames.core.game import Game
from boardgames.core.i18n import _, as_text, listing, pgettext
from boardgames.core.seats import Seat
from boardgames.settlers import words
from boardgames.settlers.changed_start import describe_rival, rival_title
from boardgames.settlers.conditions import FIRST_RIVAL, RIVALS
from boardgames.settlers.decks import ALL, Deck, packs_needed, read_deck
from boardgames.settlers.packs import pool_and_pictures, standard_pool
from boardgames.settlers.table import DRAFT_VARIANTS
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.files import make_folder
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import InstalledPack, offered_packs
from boardgames.storage.pictures import keep_pictures
from boardgames.storage.save_index import Summary
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.settlers.faction_picker import FactionBox, FactionPicker
from boardgames.ui.settlers.own_decks import DeckBox
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.game_options import GameOptions, Options
from boardgames.ui.widgets.parts import (
    InlaidButton,
    label,
    plain_icon,
    without_shortcut,
)

_BY_LOT = "table/lot"
_LONGEST_NAME = 24


class SettlersOptions(GameOptions):
    def __init__(self, game: Game, renderer: Renderer, parent: QObject) -> None:
        super().__init__(game, renderer, parent)
        self._pool = standard_pool()
        """The cards with the packs that are ticked."""
        self._listed: dict[Path, InstalledPack] = {}
        self.factions = [FactionBox() for _seat in range(game.player_counts[-1])]
        self.decks = [DeckBox(self._crest_of) for _seat in self.factions]
        self.variants = {each: QCheckBox(each.title) for each in SettlersPresenter.variants()}
        self.rivals = {level: QRadioButton(rival_title(rival)) for level, rival in RIVALS.items()}
        self._notes: dict[QWidget, QWidget] = {}
        """The note beside each variant and each rival. The two share their rows."""
        self._pack_entries: dict[Path, QAction] = {}
        self._outside_packs: list[Path] = []
        """Packs that are offered besides those in the folder, because they were opened."""
        self.faction_to_build: str | None = None
        """The faction of the seat from which the deck builder is being opened."""
        self.pack_button = InlaidButton()
        for seat, box in enumerate(self.factions):
            box.setAccessibleName(_("Faction of seat {n}").format(n=seat + 1))
            box.activated.connect(lambda _index, box=box: self._take_from_other_seats(box))
            box.picker_wanted.connect(partial(self._open_picker, seat))
        for seat, deck_box in enumerate(self.decks):
            deck_box.setAccessibleName(_("Deck of seat {n}").format(n=seat + 1))
            deck_box.deck_chosen.connect(partial(self._tick_packs_and_faction, seat))
            deck_box.builder_wanted.connect(partial(self._open_deck_builder, seat))
        drafts = [box for variant, box in self.variants.items() if variant.id in DRAFT_VARIANTS]
        for one, other in permutations(drafts, 2):
            one.toggled.connect(lambda is_on, other=other: is_on and other.setChecked(False))
        levels = QButtonGroup(self)
        for choice in self.rivals.values():
            levels.addButton(choice)
        self.rivals[FIRST_RIVAL].setChecked(True)
        self._pack_menu = QMenu(self.pack_button)
        self._pack_menu.aboutToShow.connect(self._list_packs)
        self.pack_button.setMenu(self._pack_menu)
        self._list_packs()
        self._show_packs()

    @property
    def packs(self) -> dict[Path, QAction]:
        """The menu entries of the packs that can be used."""
        return {path: entry for path, entry in self._pack_entries.items() if entry.isCheckable()}

    def seat_columns(self) -> dict[str, Sequence[QWidget]]:
        return {_("Faction"): self.factions, pgettext("built deck", "Deck"): self.decks}

    def buttons(self) -> Sequence[QWidget]:
        return (self.pack_button,)

    def magnify(self, scale: float) -> None:
        for box in (*self.factions, *self.decks):
            box.setIconSize(QSize(26, 26) * scale)

    def add_rows(self, grid: QGridLayout) -> None:
        first_row, strength = grid.rowCount(), _("The rival has {strength}.")
        variants = {box: variant.note for variant, box in self.variants.items()}
        rivals = {
            choice: strength.format(strength=describe_rival(RIVALS[level]))
            for level, choice in self.rivals.items()
        }
        for notes in (variants.items(), rivals.items()):
            for row, (control, note) in enumerate(notes, first_row):
                self._notes[control] = label(note, "note", wrap=True)
                control.setAccessibleDescription(note)
                grid.addWidget(control, row, 0)
                grid.addWidget(self._notes[control], row, 1)

    def follow(self, seats: Sequence[Seat], rules: str) -> None:
        super().follow(seats, rules)
        for variant, box in self.variants.items():
            box.setEnabled(len(seats) >= variant.fewest_players)
        for control, note in self._notes.items():
            for widget in (control, note):
                widget.setVisible(isinstance(control, QRadioButton) == (len(seats) == 1))

    def entries(self) -> Options:
        return {
            "factions": [box.currentData() for box in self.factions],
            "decks": [box.choice for box in self.decks],
            "variants": [variant.id for variant, box in self.variants.items() if box.isChecked()],
            "packs": self._chosen_packs(),
            "rival": next(level for level, choice in self.rivals.items() if choice.isChecked()),
        }

    def entries_like(self, last: Summary | None) -> Options:
        levels = RIVALS.keys() & (last.variants if last else ())
        return {"rival": min(levels, default=FIRST_RIVAL)}

    def for_game(self, players: int) -> Options:
        """Tick the packs that the decks need, and return the choices."""
        for seat, box in enumerate(self.decks[:players]):
            if box.deck is not None:  # It may have gained a card from a pack since it was chosen.
                self._tick_packs_and_faction(seat, box.deck)
        allowed = [variant.id for variant in self.variants if players >= variant.fewest_players]
        options = self.entries()
        options["factions"] = options["factions"][:players]
        is_built = any(choice != ALL for choice in options["decks"][:players])
        options["decks"] = options["decks"][:players] if is_built else None
        options["variants"] = [variant for variant in options["variants"] if variant in allowed]
        if players > 1 or options["rival"] == FIRST_RIVAL:
            del options["rival"]
        return {name: value for name, value in options.items() if value}

    def choose_faction(self, box: QComboBox, faction: str | None) -> None:
        box.setCurrentIndex(max(0, box.findData(faction)))
        self._take_from_other_seats(box)

    def choose_file(self, path: Path) -> None:
        """Choose a pack or a deck from any folder, or report its mistake."""
        if kind_of(path) is FileKind.DECK:
            self._choose_deck(path)
            return
        self._outside_packs.append(path)
        self._list_packs()
        if not self._pack_entries[path].isChecked():
            self._pack_entries[path].trigger()
        if ignored := self._listed[path].ignored:
            message = _("These are no part of the pack, and were left out: {places}.")
            self.failed.emit(message.format(places=as_text("; ".join(ignored))))

    def fill(self, entries: Options) -> None:
        chosen = entries.get("packs", [])
        if outside := [path for path in chosen if path not in self.packs and path.is_file()]:
            self._outside_packs += outside
            self._list_packs()
        for path, action in self.packs.items():
            action.setChecked(path in chosen)
        self._show_packs()
        for variant, box in self.variants.items():
            box.setChecked(variant.id in entries.get("variants", ()))
        self.rivals[entries.get("rival", FIRST_RIVAL)].setChecked(True)
        for choice, faction in zip(self.factions, entries.get("factions", ()), strict=False):
            choice.setCurrentIndex(max(0, choice.findData(faction)))
        for deck_box, deck in zip(self.decks, entries.get("decks", ()), strict=False):
            deck_box.choose(deck)

    def _choose_deck(self, file: Path) -> None:
        """Give a deck to the first seat that a person has."""
        try:
            deck = read_deck(file)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        seat = next((n for n, seat in enumerate(self.seats) if seat.is_human), 0)
        self.decks[seat].choose(file)
        self._tick_packs_and_faction(seat, deck)

    def _tick_packs_and_faction(self, seat: int, deck: Deck) -> None:
        """Tick the packs that a deck takes cards from, and give its seat the deck's faction."""
        self._list_packs()
        unticked = [file for file, action in self.packs.items() if not action.isChecked()]
        if needed := packs_needed(deck, self._pool, unticked):
            for file in needed:
                self.packs[file].setChecked(True)
            self._show_packs()
        self.choose_faction(self.factions[seat], deck.faction)

    def _open_deck_builder(self, seat: int) -> None:
        self.faction_to_build = self.factions[seat].currentData()
        self.editor_wanted.emit("decks")
        self.faction_to_build = None

    def _crest_of(self, faction: str) -> QIcon:
        known = self._pool.factions.get(faction)
        return _crest_icon(f"settlers/crests/{known.style}" if known else _BY_LOT)

    def _open_picker(self, seat: int) -> None:
        try:
            previews = SettlersPresenter.faction_previews(self._chosen_packs(), self.rules)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        box = self.factions[seat]
        picker = FactionPicker(self.seats[seat].label, previews, box.currentData(), self.renderer)
        picker.chosen.connect(partial(self.choose_faction, box))
        picker.chosen.connect(picker.left)
        self.picker_wanted.emit(picker, box)

    def _chosen_packs(self) -> list[Path]:
        return [path for path, action in self.packs.items() if action.isChecked()]

    def _list_packs(self) -> None:
        """Read the folder each time, so that a pack can be put there while the form is open."""
        chosen, menu = self._chosen_packs(), self._pack_menu
        self._pack_entries.clear()
        menu.clear()
        shipped = [expansion.file for expansion in self.game.expansions.values()]
        packs = offered_packs(self.game, also=self._outside_packs)
        self._listed = {pack.path: pack for pack in packs}
        names = [pack.name for pack in packs]
        for pack in packs:
            # The editor keeps the name of a pack whose file it must not replace.
            name = f"{pack.name} ({pack.path.name})" if names.count(pack.name) > 1 else pack.name
            name = without_shortcut(as_text(name))
            if pack.path in shipped:
                name = _("Expansion: {name}").format(name=name)
            if pack.problem is None:
                action = menu.addAction(name)
                action.setData(pack.name)
                action.setCheckable(True)
                action.setChecked(pack.path in chosen)
                action.triggered.connect(self._show_packs)
            else:
                action = menu.addAction(_("{pack} (has a mistake)").format(pack=name))
                action.triggered.connect(
                    lambda _checked, p=pack: self.mistake_found.emit(p.path, p.problem)
                )
            self._pack_entries[pack.path] = action
        menu.addSeparator()
        menu.addAction(_("Card editor…"), partial(self.editor_wanted.emit, "card-editor"))
        menu.addAction(_("Open the folder for packs")).triggered.connect(self._open_folder)
        if chosen != self._chosen_packs():
            self._show_packs()

    def _show_packs(self) -> None:
        try:
            self._pool, pictures = pool_and_pictures(self._chosen_packs())
            keep_pictures(pictures)
        except BadInput as error:
            self.failed.emit(str(error))
        for box in self.factions:
            present = box.currentData()
            box.clear()
            box.addItem(_crest_icon(_BY_LOT), _("Random"), None)
            for faction in self._pool.factions.values():
                name = as_text(words.name(faction.name))
                box.addItem(self._crest_of(faction.id), name, faction.id)
            box.setCurrentIndex(max(0, box.findData(present)))
        names = [self.packs[path].data() for path in self._chosen_packs()]
        text = _("Packs: {n}").format(n=len(names)) if names else _("Add card packs")
        if len(names) == 1:
            name = names[0] if len(names[0]) <= _LONGEST_NAME else names[0][:_LONGEST_NAME] + "…"
            text = _("Pack: {name}").format(name=without_shortcut(as_text(name)))
        for expansion in self.game.expansions.values():
            if self._chosen_packs() == [expansion.file]:
                text = _("With {expansion}").format(expansion=expansion.title)
        self.pack_button.setText(text)
        self.pack_button.setAccessibleDescription(listing(names))

    def _take_from_other_seats(self, changed: QComboBox) -> None:
        for box in self.factions:
            if box is not changed and box.currentIndex() == changed.currentIndex():
                box.setCurrentIndex(0)
        self._drop_foreign_decks()

    def _drop_foreign_decks(self) -> None:
        for box, deck_box in zip(self.factions, self.decks, strict=True):
            if deck_box.deck is not None and deck_box.deck.faction != box.currentData():
                deck_box.choose(ALL)

    def _open_folder(self) -> None:
        folder = packs_folder()
        try:
            make_folder(folder)
        except BadInput as error:
            self.failed.emit(str(error))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.failed.emit(_("Put packs into the folder {folder}.").format(folder=folder))


def _crest_icon(art: str) -> QIcon:
    return plain_icon(art_pixmap(art, 84))
