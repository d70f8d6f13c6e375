"""The pack that is open in the card editor. It outlives the editor's widgets."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Self

from PySide6.QtCore import Signal

from boardgames.core.errors import BadInput
from boardgames.core.game import PACK_SUFFIX, Json
from boardgames.core.i18n import _, listing
from boardgames.games import game_with_packs
from boardgames.settlers.cards import COMMON, MOST_DESIGNS, MOST_FACTIONS, Design, too_many_entries
from boardgames.settlers.packs import editing, pool_and_pictures, pool_with, standard_pool
from boardgames.settlers.packs.checking import with_deck_of_sheet
from boardgames.settlers.packs.editing import PACK, EditChecker, Entry
from boardgames.settlers.packs.pictures import lost_pictures_warning
from boardgames.settlers.packs.reading import PackFile, read_pack
from boardgames.settlers.packs.spelling import make_id
from boardgames.settlers.packs.writing import encode_pack, export_pack, table_of
from boardgames.storage.files import read_file
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import installed_packs, pack_files, write_pack
from boardgames.storage.pictures import find_picture, keep_picture, keep_pictures
from boardgames.ui.editing.document import Document
from boardgames.ui.settlers.own_decks import own_decks


class EditedPack(Document[Json]):
    shown_changed = Signal()
    """The `report` or the chosen `entry` has changed."""

    def __init__(self, tables: Json, source: Path | None = None, after: Sequence[Path] = ()):
        """`after` are the packs that this one builds on."""
        pool, pictures = pool_and_pictures(after)
        keep_pictures(pictures)
        tables = editing.editable(tables, pool)
        super().__init__(tables, _encode, _new_file, source, suffix=PACK_SUFFIX)
        self.after, self.pool = after, pool
        self.note = ""
        """What the player is still to be told about the file that was opened."""
        self._checker = EditChecker(self.pool)
        self.report = self._checker.check(tables)
        self.entry = next(iter(self.report.mistakes), Entry("card") if tables["card"] else PACK)
        self.photo_to_crop: Path | None = None
        """A photo that was dropped on a card before the editor was shown."""
        self._ids_in_decks: set[str] = set()
        self.changed.connect(self._follow_value)

    @classmethod
    def new(cls) -> Self:
        tables = editing.empty_pack(_("My cards"))
        return cls(editing.with_new_card(tables, COMMON, pool_with(())))

    @classmethod
    def of_file(cls, path: Path) -> Self:
        """Open a pack of any kind, whatever mistakes its fields have, or raise `BadInput`."""
        file = _read(path)
        pack = cls(file.tables, path, _packs_built_on(path, file.tables))
        pack.note = _note_on_ignored_parts(file)
        return pack

    @classmethod
    def latest(cls) -> Self:
        """Return the pack that the editor has written last, or else a new one."""
        with suppress(OSError):
            own = (path for path in pack_files() if path.suffix == PACK_SUFFIX)
            for path in sorted(own, key=lambda path: path.stat().st_mtime, reverse=True):
                with suppress(BadInput):
                    if _encode(_read(path).tables) == read_file(path):
                        return cls.of_file(path)
        return cls.new()

    @property
    def fields(self) -> Json:
        return editing.entry_fields(self.value, self.entry)

    def choose(self, entry: Entry) -> None:
        if entry != self.entry:
            self.entry = entry
            self.end_step()
            self.shown_changed.emit()

    def show_design(self, design: Design, *, as_copy: bool) -> None:
        if as_copy:
            self.add_copy(table_of(design))
        else:
            own = (entry for entry, each in self.report.designs.items() if each.id == design.id)
            self.choose(next(own, self.entry))

    def is_outdated(self) -> bool:
        """Return True if there is nothing to save, and another program has changed the file."""
        with suppress(BadInput):
            if self.file is not None and not self.has_unsaved_changes:
                return _encode(editing.editable(_read(self.file).tables, self.pool)) != _encode(
                    self.value
                )
        return False

    def check_again(self) -> None:
        """Bring the report into the current language."""
        self.report = self._checker.check(self.value)

    def find_cards_in_decks(self) -> None:
        """Note which of the pack's cards the player's decks hold, so that those keep their ids."""
        held = {card for deck in own_decks().values() for card in deck.cards}
        own = set(editing.card_ids(self.value, self.pool)) - self.pool.designs.keys()
        self._ids_in_decks = held & own

    def set_fields(self, fields: Json, merge: Hashable = None) -> None:
        is_renamed = self.entry.kind == "card" and fields.get("name") != self.fields.get("name")
        if is_renamed and "id" not in fields and self._ids_in_decks:
            ids = editing.card_ids(self.value, self.pool)
            # A name that is being typed may for a moment be that of another card.
            if (old := ids[self.entry.number]) in self._ids_in_decks and ids.count(old) == 1:
                fields = fields | {"id": old}
        self.edit(editing.with_fields(self.value, self.entry, fields, self.pool), merge)

    def set_picture(self, picture: str | None) -> None:
        others = {name: value for name, value in self.fields.items() if name != "picture"}
        self.set_fields(others | {"picture": picture} if picture else others)

    def add_card(self) -> None:
        """Add a card to the deck of the chosen entry."""
        own = (
            editing.id_of(self.fields) if self.entry.kind == "faction" else self.fields.get("deck")
        )
        deck = next(d for d in (own, self.value.get("deck"), COMMON) if str(d) in self.report.decks)
        self._grow(editing.with_new_card(self.value, str(deck), self.pool))

    def add_copy(self, card: Json) -> None:
        tables = self.value if card is self.fields else self._without_blank()
        if str(card.get("deck")) not in self.report.decks:  # Its faction is another pack's.
            card = card | {"deck": next(iter(self.pool.factions))}
        self._grow(editing.with_copy(tables, card, self.pool))

    def add_faction(self) -> None:
        self._grow(editing.with_new_faction(self.value, self.pool))

    def add_from(self, path: Path) -> None:
        """Add the cards and factions of a file, or raise `BadInput`."""
        file = _read(path)
        self._grow(editing.merged(self._without_blank(), editing.editable(file.tables, self.pool)))
        if ignored := _note_on_ignored_parts(file):
            self.warning.emit(ignored)

    def export(self, path: Path) -> str:
        """Write the kind of file that the name ends in. Return any warning, or raise `BadInput`."""
        self.require_not_open(path)
        try:
            files = export_pack(self.value, path.name, find_picture)
        except BadInput as error:
            message = _("Cannot write {file}: {cause}.")
            raise BadInput(message.format(file=path.name, cause=error)) from error
        write_pack(path.parent, files)
        return lost_pictures_warning(self.value, find_picture)

    def delete(self) -> None:
        if self.entry != PACK:
            self.edit(editing.without(self.value, self.entry, self.pool))

    def _without_blank(self) -> Json:
        """Return the tables, without the card that a new pack begins with if that is untouched."""
        return self.value | {"card": []} if self.file is None and not self.can_undo else self.value

    def _grow(self, tables: Json) -> None:
        if len(tables["card"]) > MOST_DESIGNS or len(tables["faction"]) > MOST_FACTIONS:
            self.warning.emit(_("The pack is full: {limit}.").format(limit=too_many_entries()))
        else:
            self.edit(tables)

    def _follow_value(self) -> None:
        """Show the entry that has changed, so that the player also sees what an undo has done."""
        self.entry = editing.first_difference(self.report.tables, self.value) or self.entry
        self.report = self._checker.check(self.value)
        self.shown_changed.emit()


def _read(path: Path) -> PackFile:
    try:
        file = with_deck_of_sheet(read_pack(path), standard_pool())
        for picture in file.pictures:
            keep_picture(picture)
    except BadInput as error:
        message = _("Cannot open {file}: {cause}.")
        raise BadInput(message.format(file=path.name, cause=error)) from error
    return file


def _packs_built_on(path: Path, tables: Json) -> Sequence[Path]:
    """Return the packs that come before this one, if it needs a faction that they add."""

    def mistakes(after: Sequence[Path]) -> int:
        pool = pool_with(after)
        return len(EditChecker(pool).check(editing.editable(tables, pool)).mistakes)

    if mistakes(()):
        listed = installed_packs(game_with_packs(), also=[path])
        earlier = takewhile(lambda pack: pack.path != path, listed)
        with suppress(BadInput):
            return min([], [pack.path for pack in earlier if not pack.problem], key=mistakes)
    return []


def _note_on_ignored_parts(file: PackFile) -> str:
    message = _("The file also holds {parts}, which the editor leaves out.")
    return message.format(parts=listing(file.ignored)) if file.ignored else ""


def file_stem(tables: Json) -> str:
    return make_id(editing.name_of(tables))


def _encode(tables: Json) -> bytes:
    return encode_pack(tables, f"pack{PACK_SUFFIX}")


def _new_file(tables: Json) -> Path:
    return packs_folder() / f"{file_stem(tables)}{PACK_SUFFIX}"
