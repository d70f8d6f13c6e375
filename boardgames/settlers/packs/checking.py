"""From a file to a pack that fits the box it goes into, or to all its mistakes at once."""

from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.i18n import number as in_figures
from boardgames.core.packs import BadPack
from boardgames.core.reading import MEGABYTE
from boardgames.settlers import hints
from boardgames.settlers.designs import (
    COMMON,
    MOST_DESIGNS,
    MOST_FACTIONS,
    overfull_decks,
    too_many_entries,
)
from boardgames.settlers.packs.box import FORMAT, Box, Pack
from boardgames.settlers.packs.mistakes import Mistake, Place, mistakes_in
from boardgames.settlers.packs.reading import LARGEST_PACK, MOST_VALUES, read_tables
from boardgames.settlers.packs.spelling import make_id, plain_name, tidy
from boardgames.settlers.parts import Trigger

MOST_MISTAKES = 50
"""Finding the nearest word for each of thousands would take minutes."""
_TRIGGERS = get_args(Trigger.model_fields["on"].annotation)


def load_pack(path: Path, box: Box, pictures: Collection[str]) -> Pack:
    """Raises `BadPack`."""
    try:
        tables = tidy(read_tables(path))
        _check_format(tables.get("format"))
        if len(tables["faction"]) > MOST_FACTIONS or len(tables["card"]) > MOST_DESIGNS:
            raise BadInput(too_many_entries())
    except BadInput as error:
        raise BadPack([_line(path, str(error))]) from error
    _give_ids(tables, box)
    # These read the tables, so that they are not held up by mistakes in other fields.
    found = chain(
        _bad_ids(tables),
        _unknown_decks(tables, box),
        _unknown_pictures(tables, pictures),
        _idle_fields(tables),
    )
    pack = None
    try:
        pack = Pack.model_validate(tables)
    except ValidationError as error:
        more = (m for m in mistakes_in(error, tables) if not _is_inherited(m.place, tables))
        found = chain(found, more)
    else:
        found = chain(found, _too_much(box.with_pack(pack)))
    mistakes = sorted(islice(found, MOST_MISTAKES), key=_file_order)
    if pack is None or mistakes:
        raise BadPack([_line(path, mistake.told(tables)) for mistake in mistakes])
    return pack


def _line(path: Path, text: str) -> str:
    return f"{path}: {text}{'' if text.endswith('?') else '.'}"


def _file_order(mistake: Mistake) -> tuple[int, Place]:
    match mistake.place:
        case ("faction" | "card" as kind, int(), *_):
            return 1 + (kind == "card"), mistake.place[:2]
    return 0, ()


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadInput(_("a pack starts with the line: format = {n}").format(n=FORMAT))
    if version > FORMAT:
        message = _("it has format {found}, and this version of the app reads up to format {known}")
        raise BadInput(message.format(found=version, known=FORMAT))


def _entries(tables: Json, kind: str) -> list[tuple[Place, Json]]:
    return [((kind, n), entry) for n, entry in enumerate(tables[kind]) if isinstance(entry, dict)]


def _give_ids(tables: Json, box: Box) -> None:
    """A name may come up in several decks, so it stands for a card only within its own."""
    for _place, faction in _entries(tables, "faction"):
        if name := plain_name(faction):
            faction.setdefault("id", make_id(name))
    cards = [card for _place, card in _entries(tables, "card")]
    decks: dict[str, object] = {design.id: design.deck for design in box.designs.values()}
    decks |= {card["id"]: card.get("deck") for card in cards if isinstance(card.get("id"), str)}
    for card in cards:
        if "id" not in card and (name := plain_name(card)):
            deck, card["id"] = card.get("deck"), make_id(name)
            while deck and isinstance(deck, str) and decks.setdefault(card["id"], deck) != deck:
                card["id"] = make_id(f"{deck} {card['id']}")


def _is_inherited(place: Place, tables: Json) -> bool:
    """Whether a field is bad only because the name or the deck that it is taken from is."""
    match place:
        case (str(kind), int(number), "id"):
            return "id" not in tables[kind][number]
        case ("card", int(number), "deck"):
            return "deck" in tables and tables["card"][number]["deck"] is tables["deck"]
    return False


def _bad_ids(tables: Json) -> Iterator[Mistake]:
    twice = {
        "faction": _("faction {number} is {name!r} too"),
        "card": _("card {number} is {name!r} too; use “copies”, or give each an id of its own"),
    }
    for kind, message in twice.items():
        numbers: dict[str, int] = {}
        for number, entry in enumerate(tables[kind]):
            if not isinstance(entry, dict) or not isinstance(name := entry.get("id"), str):
                continue
            if (first := numbers.setdefault(name, number)) != number:
                yield Mistake((kind, number, "id"), message.format(number=first + 1, name=name))
            elif (kind, name) == ("faction", COMMON):
                yield Mistake((kind, number, "id"), _("this is the id of the common deck"))


def _unknown_decks(tables: Json, box: Box) -> Iterator[Mistake]:
    added = [faction.get("id") for _place, faction in _entries(tables, "faction")]
    decks = dict.fromkeys(deck for deck in (*box.decks, *added) if isinstance(deck, str))
    named: dict[Place, object] = {("deck",): tables.get("deck")}
    if isinstance(replaced := tables.get("replace"), list):
        named |= {("replace", n): deck for n, deck in enumerate(replaced)}
    for place, card in _entries(tables, "card"):
        if card.get("deck") != tables.get("deck"):
            named[*place, "deck"] = card.get("deck")
    for place, deck in named.items():
        if isinstance(deck, str) and deck and deck not in decks:
            yield Mistake(place, hints.unknown(deck, decks))


def _unknown_pictures(tables: Json, pictures: Collection[str]) -> Iterator[Mistake]:
    for place, card in _entries(tables, "card"):
        if isinstance(picture := card.get("picture"), str) and picture and picture not in pictures:
            yield Mistake((*place, "picture"), hints.unknown(picture, pictures))


def _idle_fields(tables: Json) -> Iterator[Mistake]:
    """The rules would pass over these, and the card would not do what its author meant."""
    for place, card in _entries(tables, "card"):
        if card.get("deck") == COMMON and card.get("deal"):
            yield Mistake((*place, "deal"), _("only a faction card can be a deal"))
        if isinstance(when := card.get("when"), dict):
            for field, trigger in (("of", "build"), ("at_least", "vp")):
                if field in when and when.get("on") in _TRIGGERS and when["on"] != trigger:
                    text = _('it only goes with on = "{trigger}"').format(trigger=trigger)
                    yield Mistake((*place, "when", field), text)
        for field in ("effect", "bonus"):
            yield from _idle_caps((*place, field), card.get(field))


def _idle_caps(place: Place, value: object) -> Iterator[Mistake]:
    if isinstance(value, list):
        for number, item in enumerate(value):
            yield from _idle_caps((*place, number), item)
    elif isinstance(value, dict):
        if value.get("do") == "gain" and "cap" in value and "per" not in value:
            yield Mistake((*place, "cap"), _("it only goes with “per”"))
        yield from _idle_caps((*place, "options"), value.get("options"))


def _too_much(box: Box) -> Iterator[Mistake]:
    if len(box.factions) > MOST_FACTIONS or len(box.designs) > MOST_DESIGNS:
        yield Mistake((), too_many_entries())
    for problem in overfull_decks(box.designs.values()):
        yield Mistake((), problem)
    entries = chain(box.factions.values(), box.designs.values())
    # All packs of a game together, so that its saves stay within their own limits.
    text = "".join(entry.model_dump_json(exclude_defaults=True) for entry in entries)
    if len(text) > LARGEST_PACK or sum(map(text.count, ",[{")) > MOST_VALUES:
        message = _("the cards of a game can take up at most {size} MB and {n} values in all")
        yield Mistake((), message.format(size=LARGEST_PACK // MEGABYTE, n=in_figures(MOST_VALUES)))
