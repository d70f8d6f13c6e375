"""Brings what people type into the one spelling that the models accept.

A value that makes no sense is passed on unchanged, for `checking` to report.
"""

import re
import unicodedata
import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, partial

from boardgames.core import pictures
from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.settlers.cards import ID_PATTERN, LONGEST_ID, Copy, Design, Faction
from boardgames.settlers.packs import shorthand
from boardgames.settlers.packs.fields import ENTRIES, PARTS, FieldType, Holds, Pack, field_types
from boardgames.settlers.packs.vocabulary import keyword, meaning, whole_number
from boardgames.settlers.parts import Part, PricedOption, Trigger

DEEPEST_CHOICE = 3

Normaliser = Callable[[object], object]


@dataclass(frozen=True, slots=True)
class Refused:
    """Stands in for a bad value. No model accepts it, so the reason is reported with its place."""

    reason: str
    value: object
    """What the file holds, so that it can be shown and written again."""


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
        if (kind := meaning(key, field_types(Pack))) and kind in ENTRIES:
            entries[kind] += _each(partial(normalise_entry, ENTRIES[kind]), value)
        else:
            header[key] = value
    pack = _fields(Pack, header) | entries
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


def normalise_entry(model: type[Part], entry: object) -> object:
    """Return a card or a faction in the standard spelling."""
    if not isinstance(entry, dict):
        return entry
    match entry := _fields(model, entry):
        # The price of an only option, as in "pay worker: 2 vp", is that of the card.
        case {"effect": [{"options": [{"pay": price, "effect": effect}]}]}:
            twice = Refused(_("the effect names another price"), entry.get("pay"))
            entry |= {"effect": effect, "pay": price if entry.get("pay", price) == price else twice}
    return entry


def _fields(model: type[Part], table: Json, **others: Normaliser) -> Json:
    normalisers = {**_normalisers(model), **others}
    normalised: Json = {}
    for key, value in table.items():
        field = meaning(key, field_types(model)) or keyword(key)
        if field in normalised:
            normalised[field] = Refused(_("it is given twice"), value)
        elif field in normalisers and not isinstance(value, Refused):
            try:
                normalised[field] = normalisers[field](value)
            except ValueError as error:
                normalised[field] = Refused(str(error), value)
        else:
            normalised[field] = value
    return normalised


def _table(model: type[Part], value: object, **others: Normaliser) -> object:
    return _fields(model, value, **others) if isinstance(value, dict) else value


def _each(normaliser: Normaliser, value: object) -> list[object]:
    """Normalise each item of a list. A single value counts as a list of one."""
    return [normaliser(item) for item in (value if isinstance(value, list) else [value])]


def _word(choices: Collection[str], value: object) -> object:
    return (meaning(value, choices) or keyword(value)) if isinstance(value, str) else value


def _words(choices: Collection[str], value: object) -> list[object]:
    listed = shorthand.read_words(value, choices) if isinstance(value, str) else value
    return _each(partial(_word, choices), listed)


def _goods(value: object) -> object:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    return shorthand.read_goods(value) if isinstance(value, str) else value


def _flag(value: object) -> object:
    answer = meaning(value, ("yes", "no")) if isinstance(value, str) else None
    return value if answer is None else answer == "yes"


def _ids(value: object) -> list[object]:
    if isinstance(value, str):
        value = [word for word in value.split(",") if word.strip()]
    return _each(_id, value)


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
    number = whole_number(value) if isinstance(value, str) else value
    # A boolean would pass for 0 or 1.
    if isinstance(value, bool) or (isinstance(value, str) and number is None):
        raise ValueError(_("it must be a whole number"))
    return number


def _text(value: object) -> object:
    return (
        unicodedata.normalize("NFC", " ".join(value.split())) if isinstance(value, str) else value
    )


def _names(value: object) -> object:
    if isinstance(value, str):
        return _text(value)
    if not isinstance(value, dict):
        raise ValueError(_("it must be text in quotes"))
    names = {language.strip().lower(): _text(name) for language, name in value.items()}
    if len(names) < len(value):
        raise ValueError(_("a language is given twice"))
    return names


def _effects(value: object, depth: int = 0) -> list[object]:
    """Normalise a sequence of parts. One text in it may stand for several."""
    parts: list[object] = []
    for item in value if isinstance(value, list) else [value]:
        parts += shorthand.read_effects(item) if isinstance(item, str) else [item]
    return [_part(part, depth) for part in parts]


def _part(part: object, depth: int = 0) -> object:
    if not isinstance(part, dict):
        return part
    name = _word(PARTS, next((part[key] for key in part if keyword(key) == "do"), None))
    model = PARTS.get(name, Part) if isinstance(name, str) else Part
    options = partial(_options, depth + 1)
    return _fields(model, part, do=partial(_word, PARTS), options=options)


def _options(depth: int, value: object) -> object:
    if depth > DEEPEST_CHOICE:
        raise ValueError(_("choices can be nested at most {n} deep").format(n=DEEPEST_CHOICE))
    return _each(partial(_option, depth), value)


def _option(depth: int, value: object) -> object:
    """Normalise a sequence of parts, or a priced option, which is a table that holds one."""
    if isinstance(value, dict) and "do" not in map(keyword, value):
        return _fields(PricedOption, value, effect=partial(_effects, depth=depth))
    return _effects(value, depth)


def _standing(value: object) -> object:
    return _part(shorthand.read_standing(value) if isinstance(value, str) else value)


def _trigger(value: object) -> object:
    return _table(Trigger, shorthand.read_trigger(value) if isinstance(value, str) else value)


def _copies(value: object) -> object:
    return _each(partial(_table, Copy), value) if isinstance(value, list | dict) else _number(value)


@cache
def _normalisers(model: type[Part]) -> Mapping[str, Normaliser]:
    fields = field_types(model).items()
    return {name: _by_type(field) for name, field in fields} | _BY_NAME.get(model, {})


def _by_type(field: FieldType) -> Normaliser:
    normalisers: dict[Holds, Normaliser] = {
        Holds.GOODS: _goods,
        Holds.FLAG: _flag,
        Holds.NUMBER: _number,
        Holds.WORD: partial(_word, field.choices),
        Holds.WORDS: partial(_words, field.choices),
    }
    return normalisers.get(field.holds, lambda value: value)


_BY_NAME: dict[type[Part], dict[str, Normaliser]] = {
    Pack: {"name": _names, "deck": _id, "replace": _ids},
    Faction: {"id": _id, "name": _names},
    Design: {
        "id": _id,
        "name": _names,
        "deck": _id,
        "picture": _picture,
        "copies": _copies,
        "bonus": _effects,
        "effect": _effects,
        "when": _trigger,
        "standing": _standing,
    },
}
"""How to read the fields whose type does not say it."""
