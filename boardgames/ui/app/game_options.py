"""The part of the new-game form that only some games have: factions, variants and packs."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QMenu

from boardgames.core.errors import BadInput
from boardgames.core.game import Game
from boardgames.core.i18n import _, as_text, listing
from boardgames.storage.files import make_folder
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import installed_packs
from boardgames.ui.app.discs import crest
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.widgets.parts import Knob, label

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
