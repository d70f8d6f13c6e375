"""Checks a pack against the cards that it is applied to, and explains every mistake in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from boardgames.core.errors import BadInput, quoted
from boardgames.core.game import BadPack, Json
from boardgames.core.i18n import _, pgettext
from boardgames.core.i18n import number as in_figures
from boardgames.core.pictures import is_picture_id
from boardgames.core.text_files import MEGABYTE
from boardgames.settlers import goods
from boardgames.settlers.cards import (
    COMMON,
    MOST_DESIGNS,
    MOST_FACTIONS,
    Content,
    Copy,
    Design,
    Faction,
    deck_sizes,
    overfull_decks,
    too_many_entries,
)
from boardgames.settlers.goods import Good, UnknownGood
from boardgames.settlers.packs.fields import ENTRIES, PARTS, FieldPath, Pack
from boardgames.settlers.packs.reading import LARGEST_PACK, PackFile, read_pack
from boardgames.settlers.packs.sheets import Origin
from boardgames.settlers.packs.spelling import Refused, make_id, normalise, plain_name
from boardgames.settlers.packs.toml_text import MOST_VALUES
from boardgames.settlers.packs.vocabulary import meaning, nearest, unknown
from boardgames.settlers.parts import Occasion, Part, PricedOption, Trigger

MOST_MISTAKES = 50
"""No more mistakes are listed, as finding the nearest word for thousands would take minutes."""


@dataclass(frozen=True)
class CardPool:
    """The factions and designs by id, after some packs have been applied.

    An entry that is replaced keeps its place, so that a seed still deals as it did.
    """

    factions: Mapping[str, Faction]
    designs: Mapping[str, Design]
    replaced: frozenset[str] = frozenset()
    """The decks that a pack has emptied."""

    @property
    def decks(self) -> list[str]:
        return [COMMON, *self.factions]

    def deck_sizes(self) -> Counter[str]:
        return deck_sizes(self.designs.values())

    def with_pack(self, pack: Pack) -> "CardPool":
        kept = {d.id: d for d in self.designs.values() if d.deck not in pack.replace}
        return CardPool(
            {**self.factions, **{faction.id: faction for faction in pack.faction}},
            kept | {design.id: design for design in pack.card},
            self.replaced.union(pack.replace),
        )

    def content(self) -> Content:
        return Content(factions=tuple(self.factions.values()), cards=tuple(self.designs.values()))


Origins = Mapping[FieldPath, Origin]
_NO_ORIGINS: Origins = MappingProxyType({})


class Mistake(NamedTuple):
    place: FieldPath
    text: str

    def describe(self, pack: Json, origins: Origins = _NO_ORIGINS) -> str:
        """Return the mistake with its place, as in "card 3 'Mill', effect 1, goods: ..."."""
        entry = self.place[:2] if self.place[:2] in origins else ()
        if self.place and entry in origins:
            label = _label(_at(pack, entry)) if entry else None
            return f"{origins[entry].describe(self.place[len(entry) :], label)}: {self.text}"
        steps: list[str] = []
        for depth, step in enumerate(self.place, 1):
            if isinstance(step, str):
                steps.append(step if step.isidentifier() else quoted(step))
            elif isinstance(self.place[depth - 2], int):
                steps.append(_("part {number}").format(number=step + 1))
            else:
                steps[-1] += f" {step + 1}"
                if depth == 2 and (name := _label(_at(pack, self.place[:2]))):
                    steps[-1] += f" {quoted(name)}"
        return f"{', '.join(steps)}: {self.text}" if steps else self.text


class Checked(NamedTuple):
    pack: Pack | None
    """The pack, if it has no mistake."""
    mistakes: list[Mistake]


def load_pack(path: Path, pool: CardPool, pictures: Collection[str]) -> tuple[Pack, PackFile]:
    """Return the pack in a file and the file as it was read, or raise `BadPack`."""
    try:
        file = with_deck_of_sheet(read_pack(path), pool)
    except BadInput as error:
        raise BadPack([_line(path, str(error))]) from error
    pack, mistakes = _check(file.tables, pool, pictures, file.origins)
    if pack is None:
        raise BadPack([_line(path, m.describe(file.tables, file.origins)) for m in mistakes])
    return pack, file


def check_tables(tables: Json, pool: CardPool, pictures: Collection[str]) -> Checked:
    """Check a pack's tables, which may be in any spelling and are left unchanged."""
    return _check(normalise(tables), pool, pictures, _NO_ORIGINS)


def with_ids(tables: Json, pool: CardPool) -> Json:
    """Return a copy of normalised tables in which entries have ids, and decks go by their ids."""
    tables = tables | {
        kind: [dict(entry) if isinstance(entry, dict) else entry for entry in tables[kind]]
        for kind in ENTRIES
    }
    for _place, faction in _numbered_entries(tables, "faction"):
        if name := plain_name(faction):
            faction.setdefault("id", make_id(name))
    _identify_decks(tables, pool)
    _give_card_ids(tables, pool)
    return tables


def with_deck_of_sheet(file: PackFile, pool: CardPool) -> PackFile:
    """Put the cards of a workbook's only sheet of cards into the deck that its title names."""
    if file.sheet_title is None:
        return file
    titled = with_ids(file.tables | {"deck": make_id(file.sheet_title), "card": []}, pool)
    if titled["deck"] not in (*pool.decks, *(faction.get("id") for faction in titled["faction"])):
        return file
    cards = [card | {"deck": titled["deck"]} for card in file.tables["card"]]
    return replace(file, tables=file.tables | {"card": cards})


def _check(tables: Json, pool: CardPool, pictures: Collection[str], origins: Origins) -> Checked:
    tables = with_ids(tables, pool)
    # These checks read the raw tables, so mistakes in other fields do not hold them up.
    found = chain(
        _bad_ids(tables, origins),
        _unknown_decks(tables, pool),
        _unknown_pictures(tables, pictures),
        _ignored_fields(tables),
    )
    pack = None
    try:
        pack = Pack.model_validate(tables)
    except ValidationError as error:
        more = (m for m in mistakes_in(error, tables) if not _is_inherited(m.place, tables))
        found = chain(found, more)
    else:
        found = chain(found, exceeded_limits(pool.with_pack(pack)))
    mistakes = sorted(islice(found, MOST_MISTAKES), key=_file_order)
    return Checked(None if mistakes else pack, mistakes)


def _line(path: Path, text: str) -> str:
    return f"{path}: {text}{'' if text.endswith(('?', '.)')) else '.'}"


def _file_order(mistake: Mistake) -> tuple[int, FieldPath]:
    match mistake.place:
        case ("faction" | "card" as kind, int(), *_):
            return 1 + (kind == "card"), mistake.place[:2]
    return 0, ()


def _numbered_entries(tables: Json, kind: str) -> list[tuple[FieldPath, Json]]:
    return [((kind, n), entry) for n, entry in enumerate(tables[kind]) if isinstance(entry, dict)]


def _identify_decks(tables: Json, pool: CardPool) -> None:
    """Put a deck's id in place of its name, which may be in any language."""
    factions: list[tuple[object, object]] = [
        (faction.id, faction.name) for faction in pool.factions.values()
    ]
    factions += [(f.get("id"), f.get("name")) for _place, f in _numbered_entries(tables, "faction")]
    ids: dict[str, object] = {}
    for deck, names in factions:
        spellings = names.values() if isinstance(names, Mapping) else [names]
        ids |= {make_id(name): deck for name in spellings if isinstance(name, str)}
    ids |= {deck: deck for deck in (COMMON, *(f[0] for f in factions)) if isinstance(deck, str)}

    def identified(deck: object) -> object:
        return ids.get(deck) or meaning(deck, [COMMON]) or deck if isinstance(deck, str) else deck

    for table in (tables, *(card for _place, card in _numbered_entries(tables, "card"))):
        if "deck" in table:
            table["deck"] = identified(table["deck"])
    if isinstance(tables.get("replace"), list):
        tables["replace"] = list(map(identified, tables["replace"]))


def _give_card_ids(tables: Json, pool: CardPool) -> None:
    """Make the missing ids from the names."""
    cards = [card for _place, card in _numbered_entries(tables, "card")]
    ids = CardIds(cards, pool)
    for card in cards:
        if "id" not in card and (name := plain_name(card)):
            card["id"] = ids.claim(make_id(name), card.get("deck"))


class CardIds:
    """Gives ids to the cards of a pack that state none, in the order of the file."""

    def __init__(self, cards: Iterable[Json], pool: CardPool) -> None:
        self._decks: dict[str, object] = {d.id: d.deck for d in pool.designs.values()}
        self._decks |= {c["id"]: c.get("deck") for c in cards if isinstance(c.get("id"), str)}

    def claim(self, wanted: str, deck: object) -> str:
        """Return the id, with the card's deck in front if another deck uses it."""
        while deck and isinstance(deck, str) and self._decks.setdefault(wanted, deck) != deck:
            wanted = make_id(f"{deck} {wanted}")
        return wanted


def _is_inherited(place: FieldPath, tables: Json) -> bool:
    """Return whether a field is bad only because the name or deck that it is taken from is bad."""
    match place:
        case (str(kind), int(number), "id"):
            return "id" not in tables[kind][number]
        case ("card", int(number), "deck"):
            return "deck" in tables and tables["card"][number]["deck"] == tables["deck"]
    return False


def _bad_ids(tables: Json, origins: Origins) -> Iterator[Mistake]:
    twice = {
        "faction": _("faction {number} is {name!r} too"),
        "card": _("card {number} is {name!r} too; use “copies”, or give each an id of its own"),
    }
    in_a_sheet = _("{row} is {name!r} too; give each its own name or id, or use “copies”")
    for kind, message in twice.items():
        numbers: dict[str, int] = {}
        for number, entry in enumerate(tables[kind]):
            if not isinstance(entry, dict) or not isinstance(name := entry.get("id"), str):
                continue
            if (first := numbers.setdefault(name, number)) != number:
                origin = origins.get((kind, first))
                text = (in_a_sheet if origin else message).format(
                    number=first + 1, name=name, row=origin and origin.row_name()
                )
                yield Mistake((kind, number, "id"), text)
            elif (kind, name) == ("faction", COMMON):
                yield Mistake((kind, number, "id"), _("this is the id of the common deck"))


def _unknown_decks(tables: Json, pool: CardPool) -> Iterator[Mistake]:
    added = [faction.get("id") for _place, faction in _numbered_entries(tables, "faction")]
    decks = dict.fromkeys(deck for deck in (*pool.decks, *added) if isinstance(deck, str))
    named: dict[FieldPath, object] = {("deck",): tables.get("deck")}
    if isinstance(replaced := tables.get("replace"), list):
        named |= {("replace", n): deck for n, deck in enumerate(replaced)}
    for place, card in _numbered_entries(tables, "card"):
        if card.get("deck") != tables.get("deck"):
            named[*place, "deck"] = card.get("deck")
    for place, deck in named.items():
        if isinstance(deck, str) and deck and deck not in decks:
            yield Mistake(place, unknown(deck, decks))


def _unknown_pictures(tables: Json, pictures: Collection[str]) -> Iterator[Mistake]:
    for place, card in _numbered_entries(tables, "card"):
        picture = card.get("picture")
        is_stock = isinstance(picture, str) and picture and not is_picture_id(picture)
        if is_stock and picture not in pictures:
            yield Mistake((*place, "picture"), unknown(picture, pictures))


def _ignored_fields(tables: Json) -> Iterator[Mistake]:
    """Yield the fields that the rules would ignore, against their author's intention."""
    for place, card in _numbered_entries(tables, "card"):
        if card.get("deck") == COMMON and card.get("deal"):
            yield Mistake((*place, "deal"), _("only a faction card can be a deal"))
        if isinstance(when := card.get("when"), dict):
            for field, trigger in (("of", "build"), ("at_least", "vp")):
                if field in when and when.get("on") in get_args(Occasion) and when["on"] != trigger:
                    text = _('it only goes with on = "{trigger}"').format(trigger=trigger)
                    yield Mistake((*place, "when", field), text)
        for field in ("effect", "bonus"):
            yield from _ignored_caps((*place, field), card.get(field))


def _ignored_caps(place: FieldPath, value: object) -> Iterator[Mistake]:
    if isinstance(value, list):
        for number, item in enumerate(value):
            yield from _ignored_caps((*place, number), item)
    elif isinstance(value, dict):
        if value.get("do") == "gain" and "cap" in value and "per" not in value:
            yield Mistake((*place, "cap"), _("it only goes with “per”"))
        for field in ("options", "effect"):
            yield from _ignored_caps((*place, field), value.get(field))


def exceeded_limits(pool: CardPool) -> Iterator[Mistake]:
    if len(pool.factions) > MOST_FACTIONS or len(pool.designs) > MOST_DESIGNS:
        yield Mistake((), too_many_entries())
    for problem in overfull_decks(pool.designs.values()):
        yield Mistake((), problem)
    entries = chain(pool.factions.values(), pool.designs.values())
    # The limits apply to all packs of a game together, so that its saves stay within theirs.
    text = "".join(entry.model_dump_json(exclude_defaults=True) for entry in entries)
    if len(text) > LARGEST_PACK or sum(map(text.count, ",[{")) > MOST_VALUES:
        message = _("the cards of a game can take up at most {size} MB and {n} values in all")
        yield Mistake((), message.format(size=LARGEST_PACK // MEGABYTE, n=in_figures(MOST_VALUES)))


# Pydantic's errors in the words of a pack

_MOST_DETAILS = 500
_TABLES: dict[str, type[Part]] = {
    "faction": Faction,
    "card": Design,
    "copies": Copy,
    "when": Trigger,
}


def mistakes_in(error: ValidationError, pack: Json) -> Iterator[Mistake]:
    """Yield one mistake for each place at which pydantic found something wrong."""
    found: dict[FieldPath, list[ErrorDetails]] = defaultdict(list)
    for detail in error.errors(include_url=False)[:_MOST_DETAILS]:
        found[_place(detail, pack)].append(detail)
    # A list with a bad entry is not also called too short, nor a misspelt field missing.
    enclosing = {place[:end] for place in found for end in range(len(place))}
    misspelt = {
        (*place[:-1], _nearest_field(place, pack))
        for place, (detail, *_others) in found.items()
        if detail["type"] == "extra_forbidden"
    }
    for place, details in found.items():
        if details[0]["type"] == "extra_forbidden":
            text = unknown(place[-1], _fields_beside(place, pack))
            yield Mistake(place[:-1], _("the field {mistake}").format(mistake=text))
        elif details[0]["type"].startswith("union_tag"):
            yield Mistake((*place, "do"), _explain(details))
        elif place not in enclosing and not (details[0]["type"] == "missing" and place in misspelt):
            yield _at_its_field(Mistake(place, _explain(details)))


def _at_its_field(mistake: Mistake) -> Mistake:
    """Move a whole card's mistake, such as "uses: only an action…", to the field that it names."""
    field, _colon, text = mistake.text.partition(": ")
    is_table = len(mistake.place) == 2 or mistake.place[-1:] == ("when",)
    if is_table and field in Design.model_fields:
        return Mistake((*mistake.place, field), text)
    return mistake


def _label(entry: object) -> object:
    return (plain_name(entry) or entry.get("id")) if isinstance(entry, dict) else None


def _at(value: Any, place: FieldPath) -> Any:
    for step in place:
        value = value[step]
    return value


def _place(detail: ErrorDetails, pack: Json) -> FieldPath:
    """Return pydantic's location without the labels that it adds for the members of a union."""
    place: list[str | int] = []
    value: Any = pack
    tag = None
    for step in detail["loc"]:
        is_key = isinstance(value, dict) and step in value
        is_index = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if step == tag:
            tag = None
        elif is_key or is_index:
            place.append(step)
            value = value[step]
            tag = value.get("do") if isinstance(value, dict) else None
    if detail["type"] == "missing" and isinstance(value, dict):
        place.append(detail["loc"][-1])
    return tuple(place)


def _nearest_field(place: FieldPath, pack: Json) -> str | None:
    fields = _fields_beside(place, pack)
    return meaning(nearest(place[-1], fields) or "", fields)


def _fields_beside(place: FieldPath, pack: Json) -> list[str]:
    holders = [step for step in place[:-1] if isinstance(step, str)]
    if not holders:
        return list(Pack.model_fields)
    if holders[-1] == "options" and isinstance(place[-3], str):
        return list(PricedOption.model_fields)
    model = _TABLES.get(holders[-1]) or PARTS[_at(pack, place[:-1])["do"]]
    return list(model.model_fields)


def _explain(details: list[ErrorDetails]) -> str:
    """Return the problem in plain words. Of a union's members, one of the right type says most."""
    detail = min(details, key=lambda detail: detail["type"].endswith("_type"))
    value, context = detail["input"], detail.get("ctx", {})
    if isinstance(value, Refused):
        return value.reason
    match detail["type"]:
        case "value_error" if isinstance(error := context["error"], UnknownGood):
            if re.search(r"[^\w ]|\d", error.word):
                message = _('{word} is not understood. Write goods like this: "2 wood, stone"')
                return message.format(word=quoted(error.word))
            return unknown(error.word, error.expected)
        case "value_error":
            return str(context["error"])
        case "union_tag_invalid":
            parts = _choices(context["expected_tags"])
            close = nearest(context["tag"], [*parts, *Good] if "gain" in parts else parts)
            return goods.unknown(context["tag"], parts, close)
        case "enum" | "literal_error":
            expected = " ".join(other.get("ctx", {}).get("expected", "") for other in details)
            return unknown(value, _choices(expected))
        case other:
            return _plain_words(other).format(**context)


def _choices(listed: str) -> list[str]:
    """Return the choices in a list of pydantic's, such as "'a', 'b' or 3"."""
    return re.findall(r"(?<=')\w+(?=')|\d+", listed)


def _plain_words(problem: str) -> str:
    if problem.startswith("int_"):
        return _("it must be a whole number")
    if problem.startswith("bool_"):
        return _("it must be true or false")
    if problem.startswith("model_"):
        return _("it must be a table of fields")
    return {
        "missing": _("something is missing here"),
        "union_tag_not_found": _("something is missing here"),
        "greater_than_equal": _("it must be at least {ge}"),
        "less_than_equal": _("it must be at most {le}"),
        "too_short": _("it needs {min_length} or more entries"),
        "too_long": _("it can have at most {max_length} entries"),
        "string_too_short": pgettext("a field", "it is empty"),
        # Any text that is not empty has already been made an id.
        "string_pattern_mismatch": pgettext("a field", "it is empty"),
        "string_too_long": _("it is longer than {max_length} characters"),
        "string_type": _("it must be text in quotes"),
        "tuple_type": _("it must be a list in [brackets]"),
    }.get(problem, _("this is not allowed here"))
