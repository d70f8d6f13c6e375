"""Writes the tables of a pack as a file, in the shortest spelling that reads back the same.

The tables may have mistakes, so that unfinished work can be saved.
"""

from pathlib import PurePath

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.settlers.packs.reading import FORMAT
from boardgames.settlers.packs.spelling import Refused, normalise
from boardgames.settlers.packs.toml_text import write_toml
from boardgames.settlers.parts import Part


def table_of(part: Part) -> Json:
    """Return a pack, a faction or a design as a file would hold it."""
    return part.model_dump(mode="json", exclude_defaults=True)


def encode_pack(tables: Json, file_name: str) -> bytes:
    """Return a file of the kind that its name ends in, or raise `BadInput` with the cause."""
    if PurePath(file_name).suffix.lower() == ".toml":
        return write_toml(_shortened(tables))
    raise BadInput(_("its name must end in .toml, .csv or .xlsx"))


def _shortened(tables: Json) -> Json:
    pack = normalise(_as_typed(tables)) | {"format": FORMAT}
    for card in pack["card"]:
        if isinstance(card, dict) and "deck" in pack and card["deck"] == pack["deck"]:
            del card["deck"]
    short = _short_fields({"format": FORMAT} | _as_typed(pack))
    for kind in ("faction", "card"):
        if not all(isinstance(entry, dict) for entry in short[kind]):
            raise BadInput(_("each faction and each card must be a table of fields"))
        short[kind] = list(map(_short_fields, short[kind]))
    return short


def _as_typed(table: Json) -> Json:
    """Return a copy without fields that are None, and with refused values as they were typed."""
    return {field: _typed(value) for field, value in table.items() if value is not None}


def _typed(value: object) -> object:
    if isinstance(value, Refused):
        return _typed(value.value)
    if isinstance(value, list | tuple):
        return list(map(_typed, value))
    return _as_typed(value) if isinstance(value, dict) else value


def _short_fields(table: Json) -> Json:
    return {field: _short(field, value) for field, value in table.items()}


def _short(field: str, value: object) -> object:
    match field, value:
        case "name", dict(names) if list(names) == [SOURCE_LANGUAGE]:
            return names[SOURCE_LANGUAGE]
        case "colours" | "replace", list(words) if all(isinstance(word, str) for word in words):
            return ", ".join(words)
        case "effect" | "bonus", list(parts):
            short = list(map(_short_part, parts))
            return short[0] if len(short) == 1 else short
        case "when", {"on": str(occasion), **settings} if not settings:
            return occasion
    return value


def _short_part(part: object) -> object:
    match part:
        case {"do": "gain", "goods": str(goods), **settings} if goods and not settings:
            return goods
        case {"do": str(name), **settings} if not settings:
            return name
    return part
