"""A pack that is being edited. Its tables may have mistakes, and are never changed in place."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _, language
from boardgames.core.numbering import first_free, numbered
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON, LONGEST_NAME, Design, Faction
from boardgames.settlers.packs import standard_pictures
from boardgames.settlers.packs.checking import (
    CardIds,
    CardPool,
    Mistake,
    check_tables,
    exceeded_limits,
    with_ids,
)
from boardgames.settlers.packs.reading import FORMAT
from boardgames.settlers.packs.spelling import make_id, plain_name
from boardgames.settlers.schema import completed


class Entry(NamedTuple):
    """The place of a card or a faction in a pack's tables, or that of the pack's own fields."""

    kind: Literal["pack", "faction", "card"]
    number: int = 0


PACK = Entry("pack")


def empty_pack(name: str) -> Json:
    return {"format": FORMAT, "name": {language(): name}, "faction": [], "card": []}


def editable(tables: Json, pool: CardPool) -> Json:
    """Return a file's tables with every entry a table, and every deck called by its id."""
    tables = tables | {
        kind: [entry if isinstance(entry, dict) else {"name": str(entry)} for entry in tables[kind]]
        for kind in ("faction", "card")
    }
    identified = with_ids(tables, pool)
    for card, as_written in zip(identified["card"], tables["card"], strict=True):
        if "id" not in as_written:  # Such an id follows the card's name.
            card.pop("id", None)
    return identified | {"faction": tables["faction"]}


def entries(tables: Json) -> Iterator[Entry]:
    yield PACK
    yield from (Entry("faction", n) for n in range(len(tables["faction"])))
    yield from (Entry("card", n) for n in range(len(tables["card"])))


def entry_fields(tables: Json, entry: Entry) -> Json:
    fields: Json = tables if entry == PACK else tables[entry.kind][entry.number]
    return fields


def names_in(value: object) -> dict[str, str]:
    """Return the names by language in a field that may hold anything."""
    names = value if isinstance(value, dict) else {SOURCE_LANGUAGE: value}
    return {spoken: name for spoken, name in names.items() if isinstance(name, str) and name}


def name_of(fields: Json) -> str:
    names = names_in(fields.get("name"))
    return words.name(names) if names else _("No name")


def id_of(fields: Json) -> str:
    """Return the id that an entry has or gets from its name. Two decks may both use the latter."""
    return str(fields.get("id") or make_id(plain_name(fields) or ""))


def card_ids(tables: Json, pool: CardPool) -> list[str]:
    """Return the ids that the cards have in a game, whatever mistakes they have."""
    return [str(card.get("id", "")) for card in with_ids(tables, pool)["card"]]


def replaced_by(card: Json, pool: CardPool) -> Design | None:
    design = pool.designs.get(id_of(card))
    return design if design and ("id" in card or design.deck == card.get("deck")) else None


def first_difference(old: Json, new: Json) -> Entry | None:
    """Return the entry of `new` that an edit has changed or added, or that is next to a gap."""
    for kind in ("faction", "card"):
        if old[kind] != new[kind] and new[kind]:
            pairs = enumerate(zip(old[kind], new[kind], strict=False))
            last = min(len(old[kind]), len(new[kind]) - 1)
            return Entry(kind, next((n for n, (one, other) in pairs if one != other), last))
    return None if old == new else PACK


# Changes


def with_fields(tables: Json, entry: Entry, fields: Json, pool: CardPool) -> Json:
    """Return the tables with an entry replaced. A faction takes its cards along to its new id."""
    if entry == PACK:
        return fields
    before = entry_fields(tables, entry)
    if entry.kind == "faction":
        old = id_of(before)
        is_renamed = fields.get("name") != before.get("name")
        if is_renamed and old in pool.factions:
            fields = fields | {"id": old}
        elif is_renamed or ("id" in before and "id" not in fields):
            fields = _with_own_id(fields, tables, entry, pool)
        if old not in pool.factions:
            tables = _with_deck_renamed(tables, old, id_of(fields))
    listed = list(tables[entry.kind])
    listed[entry.number] = fields
    return tables | {entry.kind: listed}


def _with_own_id(faction: Json, tables: Json, entry: Entry, pool: CardPool) -> Json:
    """Give a faction an id from its name that no other deck has, or their cards would mix."""
    others = [id_of(other) for n, other in enumerate(tables["faction"]) if n != entry.number]
    name = plain_name(faction) or "faction"
    taken = {*pool.decks, *others, ""}
    return faction | {"id": first_free(lambda n: make_id(numbered(name, n)), taken.__contains__)}


def _with_deck_renamed(tables: Json, old: str, new: str) -> Json:
    def moved(fields: Json) -> Json:
        return fields | {"deck": new} if fields.get("deck") == old else fields

    if old == new:
        return tables
    tables = moved(tables) | {"card": list(map(moved, tables["card"]))}
    if isinstance(decks := tables.get("replace"), list):
        tables["replace"] = [new if deck == old else deck for deck in decks]
    return tables


def with_new_card(tables: Json, deck: str, pool: CardPool) -> Json:
    card = completed(Design, {"name": {language(): _("New card")}, "id": "", "deck": deck}, {})
    return with_copy(tables, card, pool)


def with_copy(tables: Json, card: Json, pool: CardPool) -> Json:
    """Add a card, under a name with which it replaces no other."""
    taken = {*pool.designs, *map(id_of, tables["card"])}
    copy = {name: value for name, value in card.items() if name != "id"}
    return tables | {"card": [*tables["card"], _renamed(copy, taken.__contains__)]}


def with_new_faction(tables: Json, pool: CardPool) -> Json:
    taken = {*pool.decks, *map(id_of, tables["faction"])}
    faction = {
        "name": {language(): _("New faction")},
        "style": "barbarian",
        "produces": "4 worker, sword",
    }
    return tables | {"faction": [*tables["faction"], _renamed(faction, taken.__contains__)]}


def _renamed(fields: Json, is_taken: Callable[[str], bool]) -> Json:
    names = names_in(fields.get("name"))

    stems = {spoken: name.rstrip("0123456789 ") for spoken, name in names.items()}

    def with_number(n: int) -> Json:
        new = {spoken: numbered(stem, n, LONGEST_NAME) for spoken, stem in stems.items()}
        return fields if n == 1 else fields | {"name": new}

    return first_free(with_number, lambda each: is_taken(id_of(each))) if names else fields


def without(tables: Json, entry: Entry, pool: CardPool) -> Json:
    """Remove a card, or a faction. The cards of a faction that the pack has added go with it."""
    rest = [each for n, each in enumerate(tables[entry.kind]) if n != entry.number]
    deck, tables = id_of(entry_fields(tables, entry)), tables | {entry.kind: rest}
    if entry.kind == "faction" and deck not in (*pool.decks, *map(id_of, rest)):
        tables["card"] = [card for card in tables["card"] if card.get("deck") != deck]
        if tables.get("deck") == deck:
            del tables["deck"]
        if isinstance(decks := tables.get("replace"), list):
            tables["replace"] = [other for other in decks if other != deck]
    return tables


def merged(tables: Json, other: Json) -> Json:
    """Add the factions and cards of another pack. Each replaces its namesake in the same deck.

    The result replaces the decks that either pack does.
    """

    def key(fields: Json) -> tuple[str, str]:
        return id_of(fields), str(fields.get("deck"))

    def joined(own: list[Json], added: list[Json]) -> list[Json]:
        newer = set(map(key, added))
        return [*(fields for fields in own if key(fields) not in newer), *added]

    if replaced := _replaced_decks(other):
        own = _replaced_decks(tables)
        tables = tables | {"replace": [*own, *(deck for deck in replaced if deck not in own)]}
    return tables | {kind: joined(tables[kind], other[kind]) for kind in ("faction", "card")}


def _replaced_decks(tables: Json) -> list[object]:
    return decks if isinstance(decks := tables.get("replace"), list) else []


# Checking


@dataclass
class Report:
    """What an edited pack amounts to. An entry with a mistake is only in `mistakes`."""

    pool: CardPool
    tables: Json
    mistakes: dict[Entry, list[Mistake]] = field(default_factory=dict)
    """The places of these mistakes begin inside their entry."""
    designs: dict[Entry, Design] = field(default_factory=dict)
    factions: dict[Entry, Faction] = field(default_factory=dict)

    @cached_property
    def all_factions(self) -> Mapping[str, Faction]:
        return {**self.pool.factions, **{each.id: each for each in self.factions.values()}}

    @cached_property
    def decks(self) -> dict[str, str]:
        """The name of every deck by its id."""
        known = {deck: words.name(faction.name) for deck, faction in self.pool.factions.items()}
        own = {id_of(faction): name_of(faction) for faction in self.tables["faction"]}
        return {COMMON: _("Common cards"), **known, **own}

    @cached_property
    def all_designs(self) -> list[Design]:
        """The designs of a game that is played with this pack."""
        emptied = _replaced_decks(self.tables)
        kept = {d.id: d for d in self.pool.designs.values() if d.deck not in emptied}
        return list((kept | {design.id: design for design in self.designs.values()}).values())


class EditChecker:
    """Checks a pack after each edit. An entry that has not changed is not checked again."""

    def __init__(self, pool: CardPool) -> None:
        self._pool = pool
        self._known: dict[int, tuple[Json, Design | Faction | None, list[Mistake]]] = {}
        self._context: object = None

    def check(self, tables: Json) -> Report:
        report = Report(self._pool, tables)
        if (context := (list(report.decks), language())) != self._context:
            self._known, self._context = {}, context
        # Alone in an empty pool, a card is checked in a time that does not grow with the pack.
        any_faction = next(iter(self._pool.factions.values()))
        decks = CardPool(dict.fromkeys(report.decks.keys() - {COMMON}, any_faction), {})
        header: Json = tables | {"faction": [], "card": []}
        report.mistakes[PACK] = check_tables(header, decks, ()).mistakes
        known, self._known = self._known, {}
        ids: set[tuple[str, str]] = set()
        unstated = CardIds(tables["card"], self._pool)
        for entry in list(entries(tables))[1:]:
            fields = entry_fields(tables, entry)
            checked = known.get(id(fields)) or (fields, *_check_alone(entry.kind, fields, decks))
            self._known[id(fields)] = checked
            _fields, part, mistakes = checked
            if isinstance(part, Design) and "id" not in fields:
                own = unstated.claim(part.id, part.deck)
                part = part if own == part.id else part.model_copy(update={"id": own})
            if part is not None and (entry.kind, part.id) in ids:
                part, mistakes = None, [_namesake(fields)]
            report.mistakes[entry] = mistakes
            if isinstance(part, Design):
                report.designs[entry] = part
            elif part is not None:
                report.factions[entry] = part
            ids.add((entry.kind, part.id if part else ""))
        in_play = CardPool(report.all_factions, {each.id: each for each in report.all_designs})
        report.mistakes[PACK] += exceeded_limits(in_play)
        report.mistakes = {entry: found for entry, found in report.mistakes.items() if found}
        return report


def _check_alone(
    kind: str, fields: Json, decks: CardPool
) -> tuple[Design | Faction | None, list[Mistake]]:
    alone = {"format": FORMAT, "name": "edited", kind: [fields]}
    pack, mistakes = check_tables(alone, decks, standard_pictures())
    inside = [Mistake(mistake.place[2:], mistake.text) for mistake in mistakes]
    return (None if pack is None else getattr(pack, kind)[0]), inside


def _namesake(fields: Json) -> Mistake:
    if "id" in fields:
        return Mistake(("id",), _("another entry of this pack stands for the same thing"))
    return Mistake(("name",), _("this name is taken; for more of one card, raise its copies"))
