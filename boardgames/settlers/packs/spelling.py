"""Brings what people type into the one spelling that the models accept.

A value that makes no sense is passed on unchanged, for `checking` to report.
"""

import re
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args, get_origin

from boardgames.core import pictures
from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.settlers.cards import ID_PATTERN, LONGEST_ID
from boardgames.settlers.goods import parse_goods
from boardgames.settlers.parts import AnyEffect, AnyStanding, Trigger

DEEPEST_CHOICE = 3

Normaliser = Callable[[object], object]

_SYNONYMS = {
    "gray": "grey",
    "color": "colours",
    "colors": "colours",
    "colour": "colours",
    "effects": "effect",
}
_LISTS = {"cards": "card", "factions": "faction"}


@dataclass(frozen=True, slots=True)
class Refused:
    """Stands in for a bad value. No model accepts it, so the reason is reported with its place."""

    reason: str
    value: object
    """What the file holds, so that it can be shown and written again."""


def keyword(text: str) -> str:
    """Return the standard spelling of a field's name or of a fixed word.

    >>> keyword(" Raze for VP "), keyword("Gray")
    ('raze_for_vp', 'grey')
    """
    word = "_".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").split())
    return _SYNONYMS.get(word, word)


def make_id(text: str) -> str:
    """Return the id for a name. An id is returned unchanged.

    >>> make_id(" Sägemühle am Fluß "), make_id("3 Towers"), make_id("寺")
    ('sagemuhle-am-fluss', 'id-3-towers', 'id-524331ed')
    """
    folded = unicodedata.normalize("NFKD", " ".join(text.split())).casefold()
    if not folded or re.fullmatch(ID_PATTERN, folded):
        return folded
    letters = "".join(c for c in folded if not unicodedata.combining(c) and c not in "'’")
    words = re.findall("[a-z0-9]+", letters)
    slug = "-".join(words if words and words[0][0].isalpha() else ["id", *words])
    if words and len(slug) <= LONGEST_ID and not re.search(r"[^\W_a-z0-9]", letters):
        return slug
    # The checksum tells apart names whose letters an id cannot hold.
    checksum = f"-{zlib.crc32(folded.encode(errors='replace')):08x}"
    return slug[: LONGEST_ID - len(checksum)] + checksum


def normalise(tables: Json) -> Json:
    """Return the tables in the standard spelling. A card that names no deck gets the pack's."""
    entries: Json = {"faction": [], "card": []}
    header = {}
    for key, value in tables.items():
        if (field := _LISTS.get(keyword(key), keyword(key))) in entries:
            entries[field] += _each(_entry, value)
        else:
            header[key] = value
    pack = _fields(header, _HEADER) | entries
    for card in pack["card"]:
        if isinstance(card, dict) and "deck" in pack:
            card.setdefault("deck", pack["deck"])
    return pack


def plain_name(entry: Json) -> str | None:
    """Return the English name of a normalised entry, or else its first name."""
    names = entry.get("name")
    if isinstance(names, dict):
        names = names.get(SOURCE_LANGUAGE, next(iter(names.values()), None))
    return names if isinstance(names, str) and names else None


def _fields(table: Json, normalisers: dict[str, Normaliser]) -> Json:
    normalised: Json = {}
    for key, value in table.items():
        field = keyword(key)
        if field in normalised:
            normalised[field] = Refused(_("it is given twice"), value)
        else:
            normalised[field] = normalisers[field](value) if field in normalisers else value
    return normalised


def _table(normalisers: dict[str, Normaliser], value: object) -> object:
    return _fields(value, normalisers) if isinstance(value, dict) else value


def _each(normaliser: Normaliser, value: object) -> list[object]:
    """Normalise each item of a list. A single value counts as a list of one."""
    return [normaliser(item) for item in (value if isinstance(value, list) else [value])]


def _words(normaliser: Normaliser, value: object) -> list[object]:
    """Normalise each item of a list, which may be written as one text with commas."""
    if isinstance(value, str):
        value = [word for word in value.split(",") if word.strip()]
    return _each(normaliser, value)


def _word(value: object) -> object:
    return keyword(value) if isinstance(value, str) else value


def _id(value: object) -> object:
    return make_id(value) if isinstance(value, str) else value


def is_picture_path(value: object) -> bool:
    """Tell the path of an own picture from the name of a stock picture."""
    name = value.strip().lower() if isinstance(value, str) else ""
    return name.endswith((*pictures.SUFFIXES, ".heic")) or "/" in name or "\\" in name


def _picture(value: object) -> object:
    if is_picture_path(value):
        return str(value).strip()
    return make_id(value.strip().lower().removesuffix(".svg")) if isinstance(value, str) else value


def _number(value: object) -> object:
    if isinstance(value, bool):  # A boolean would pass for 0 or 1.
        return Refused(_("it must be a whole number"), value)
    return int(value) if isinstance(value, str) and re.fullmatch(r" *\d{1,9} *", value) else value


def _text(value: object) -> object:
    return (
        unicodedata.normalize("NFC", " ".join(value.split())) if isinstance(value, str) else value
    )


def _names(value: object) -> object:
    if isinstance(value, dict):
        names = {language.strip().lower(): _text(name) for language, name in value.items()}
        twice = len(names) < len(value)
        return Refused(_("a language is given twice"), value) if twice else names
    if isinstance(value, str | Refused):
        return _text(value)
    return Refused(_("it must be text in quotes"), value)


def _part(value: object, depth: int = 0) -> object:
    return _table(_SETTINGS | {"options": partial(_options, depth + 1)}, _spelt_out(value))


def _spelt_out(part: object) -> object:
    """Turn plain text into a table. It is goods to gain, or a part that needs no settings."""
    if not isinstance(part, str):
        return part
    try:
        parse_goods(part)
    except ValueError:
        if not re.search(r"[\d,+]", part):
            return {"do": part}
    return {"do": "gain", "goods": part}


def _options(depth: int, value: object) -> object:
    if depth > DEEPEST_CHOICE:
        return Refused(_("choices can be nested at most {n} deep").format(n=DEEPEST_CHOICE), value)
    return _each(partial(_option, depth), value)


def _option(depth: int, value: object) -> object:
    """Normalise a sequence of parts, or a priced option, which is a table that holds one."""
    parts = partial(_each, partial(_part, depth=depth))
    if isinstance(value, dict) and {"pay", "effect"} & set(map(keyword, value)):
        return _fields(value, {"effect": parts})
    return parts(value)


def _trigger(value: object) -> object:
    return _table(_SETTINGS, {"on": value} if isinstance(value, str) else value)


def _copies(value: object) -> object:
    return _each(partial(_table, {}), value) if isinstance(value, list | dict) else _number(value)


def _entry(value: object) -> object:
    return _table(_ENTRY, value)


def _holds_a_number(annotation: object) -> bool:
    return annotation is int or any(map(_holds_a_number, get_args(annotation)))


_SETTINGS: dict[str, Normaliser] = {
    name: _number if _holds_a_number(setting.annotation) else _word
    for part in (*get_args(AnyEffect | AnyStanding), Trigger)
    for name, setting in part.model_fields.items()
    if get_origin(setting.annotation) is not tuple
}
"""How each setting of a part is read. It follows from the setting's type."""
_ENTRY: dict[str, Normaliser] = {
    **dict.fromkeys(("kind", "style", "discard", "japanese_rules"), _word),
    **dict.fromkeys(("effect", "bonus"), partial(_each, _part)),
    "id": _id,
    "name": _names,
    "deck": _id,
    "picture": _picture,
    "colours": partial(_words, _word),
    "copies": _copies,
    "uses": _number,
    "when": _trigger,
    "standing": _part,
}
_HEADER: dict[str, Normaliser] = {
    "format": _number,
    "name": _names,
    "deck": _id,
    "replace": partial(_words, _id),
}
