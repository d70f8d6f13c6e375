"""Writes the tables of a pack as a file, in the shortest spelling that reads back the same.

The tables may have mistakes, so that unfinished work can be saved.
"""

from pathlib import PurePath

from boardgames.core import archives
from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.core.pictures import Finder
from boardgames.core.spreadsheets import write_csv
from boardgames.settlers.cards import Design
from boardgames.settlers.packs import sheets, shorthand
from boardgames.settlers.packs.fields import ENTRIES, Pack
from boardgames.settlers.packs.pictures import with_paths
from boardgames.settlers.packs.reading import FORMAT, name_of_list
from boardgames.settlers.packs.spelling import Refused, normalise, normalise_entry
from boardgames.settlers.packs.toml_text import write_toml
from boardgames.settlers.parts import Part

_IN_ARCHIVE = "pack.toml"


def table_of(part: Part) -> Json:
    """Return a pack, a faction or a design as a file would hold it."""
    return part.model_dump(mode="json", exclude_defaults=True)


def export_pack(tables: Json, file_name: str, find: Finder) -> dict[str, bytes]:
    """Return a pack and its own pictures as files, by their paths from one folder.

    A name that ends in .zip gives one archive. Raises `BadInput` with the cause.
    """
    tables, pictures = with_paths(tables, find)
    if is_zip(file_name):
        pack = {_IN_ARCHIVE: encode_pack(tables, _IN_ARCHIVE)}
        return {file_name: archives.zipped(pack | pictures)}
    return pictures | {file_name: encode_pack(tables, file_name)}


def is_zip(file_name: str) -> bool:
    return file_name.lower().endswith(archives.SUFFIX)


def encode_pack(tables: Json, file_name: str) -> bytes:
    """Return a file of the kind that its name ends in, or raise `BadInput` with the cause."""
    pack = _shortened(tables)
    match PurePath(file_name).suffix.lower():
        case ".toml":
            for card in pack["card"]:
                if "deck" in pack and card["deck"] == pack["deck"]:
                    del card["deck"]
            return write_toml(pack)
        case ".csv":
            return write_csv(sheets.write_rows("card", _bare_cards(pack, file_name)))
        case ".xlsx":
            from boardgames.core.workbooks import write_workbook  # It would slow the app's start.

            return write_workbook(sheets.write_sheets(pack))
    raise BadInput(_("its name must end in .toml, .csv, .xlsx or .zip"))


def _bare_cards(pack: Json, file_name: str) -> list[Json]:
    """Return the cards of a pack that has nothing else. They give its name unless the file does."""
    if pack["faction"]:
        raise BadInput(_("a CSV file holds only cards, and this pack has factions. Use .xlsx"))
    if pack.get("replace"):
        raise BadInput(_("a CSV file holds only cards, and this pack replaces decks. Use .xlsx"))
    if not pack["card"]:
        raise BadInput(_("a CSV file holds only cards, and this pack has none. Use .xlsx"))
    name = pack.get("name")
    named = {} if name in (None, name_of_list(file_name)) else {sheets.PACK_NAME: name}
    return [card | named for card in pack["card"]]


def _shortened(tables: Json) -> Json:
    pack = _short_fields(Pack, {"format": FORMAT} | _as_typed(normalise(_as_typed(tables))))
    for kind in ENTRIES:
        if not all(isinstance(entry, dict) for entry in pack[kind]):
            raise BadInput(_("each faction and each card must be a table of fields"))
        pack[kind] = [_short_fields(ENTRIES[kind], entry) for entry in pack[kind]]
    return pack | {"format": FORMAT}


def _as_typed(table: Json) -> Json:
    """Return a copy without fields that are None, and with refused values as they were typed."""
    return {field: _typed(value) for field, value in table.items() if value is not None}


def _typed(value: object) -> object:
    if isinstance(value, Refused):
        return _typed(value.value)
    if isinstance(value, list | tuple):
        return list(map(_typed, value))
    return _as_typed(value) if isinstance(value, dict) else value


def _short_fields(model: type[Part], table: Json) -> Json:
    """Return the fields in their short spelling, and in the order of the model."""
    order = dict.fromkeys((*model.model_fields, *table))
    return {field: _short(field, table[field]) for field in order if field in table}


def _short(field: str, value: object) -> object:
    match field, value:
        case "name", dict(names) if list(names) == [SOURCE_LANGUAGE]:
            return names[SOURCE_LANGUAGE]
        case "colours" | "replace", list(words) if all(isinstance(word, str) for word in words):
            return ", ".join(words)
        case "effect" | "bonus", list(parts):
            text = shorthand.write_effects(parts)
        case "when" | "standing", dict():
            text = shorthand.write_part(value)
        case _:
            return value
    return text if normalise_entry(Design, {field: text}) == {field: value} else value
