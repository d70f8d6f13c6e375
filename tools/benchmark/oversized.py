"""Files past each limit, and faulty ones just within them, which are the slowest to refuse."""

import json
from typing import NamedTuple

from boardgames.core.match import Match
from boardgames.core.packs import PACK_SUFFIX
from boardgames.games import new_game
from boardgames.settlers.cards import MOST_DESIGNS, MOST_FACTIONS
from boardgames.settlers.packs import reading
from boardgames.storage.files import DEEPEST_JSON, LARGEST_FILE
from boardgames.storage.folders import SUFFIX
from boardgames.storage.saves import MOST_VALUES, to_bytes

PACK_HEAD = 'format = 1\nname = "Large"\ndeck = "common"\n'
_DECKS = ("common", "romans", "egyptians", "barbarians", "japanese")


class BadFile(NamedTuple):
    suffix: str
    content: bytes
    cause: str
    """Part of the refusal."""


def cards(count: int, more: str = "") -> str:
    """For a pack, spread over the standard decks."""
    return "".join(
        f'[[card]]\nname = "Card {n}"\ndeck = "{_DECKS[n % len(_DECKS)]}"\nkind = "production"\n'
        f'colours = "red"\ncost = "2 wood, stone"\neffect = "food, vp"\n{more.format(n=n)}'
        for n in range(count)
    )


def past_the_limits() -> dict[str, BadFile]:
    return _saves() | _packs()


def faulty_throughout() -> dict[str, BadFile]:
    values, lines = MOST_VALUES - 10_000, reading.MOST_VALUES - 100
    pictures = cards(MOST_DESIGNS, 'picture = "common-hill-mill-{n}"\n')
    fields = "".join(f"field{n} = 1\n" for n in range(lines))
    return {
        "a huge draft": _changed("settlers", "position.offer", ["hut.1"] * values, "do not add up"),
        "empty tasks": _changed("settlers", "position.agenda", [{}] * (values // 2), "damaged in"),
        "unknown pictures": _pack(pictures, "Did you mean"),
        "unknown goods": _pack(cards(MOST_DESIGNS, 'raze = "wod{n}"\n'), "Did you mean"),
        "unknown fields": _pack(fields, "is unknown"),
    }


def _saves() -> dict[str, BadFile]:
    def designs(count: int, copies: int) -> list[object]:
        card = {"name": "Hut", "deck": "common", "kind": "feature", "copies": copies}
        return [card | {"id": f"hut-{n}"} for n in range(count)]

    district = {"id": "reeds", "name": "Reeds", "island": "fire", "value": 1}
    nearly_all = MOST_VALUES - 10_000
    return {
        "a save too large": _save("{" + " " * LARGEST_FILE, "larger than"),
        "a save of too many values": _save("[" + "{}," * (LARGEST_FILE // 4), "values"),
        "a save a level too deep": _save(
            "[" * (DEEPEST_JSON + 1) + "]" * (DEEPEST_JSON + 1), "too deeply"
        ),
        "a save far too deep": _save("[" * nearly_all, "too deeply"),
        "a save with an endless number": _save("1" * 10**7, "endless number"),
        "a position of too many values": _changed(
            "utopia", "position.deck", ["maya"] * MOST_VALUES, "values"
        ),
        "a save of too many cards": _changed(
            "settlers", "content.cards", designs(5 * MOST_DESIGNS, 1), "at most 2000"
        ),
        "a save with too large a deck": _changed(
            "settlers", "content.cards", designs(MOST_DESIGNS, 12), "at most 500"
        ),
        "a save with too large a map": _changed(
            "utopia", "content.districts", [district] * 20_000, "at most 100"
        ),
    }


def _packs() -> dict[str, BadFile]:
    faction = '[[faction]]\nname = "Folk {}"\nstyle = "roman"\nproduces = "wood"\n'
    nearly_all = reading.MOST_VALUES - 100
    return {
        "a pack too large": _pack("#" * reading.LARGEST_PACK, "larger than"),
        "a pack of too many values": _pack(f"a = [{'1,' * 500_000}]", "values"),
        "a pack too deep": _pack("a = " + "[" * nearly_all, "too deeply"),
        "a pack with an endless key": _pack("a." * 400_000 + "a = 1", "too deeply"),
        "a pack of too many cards": _pack(cards(nearly_all // 10), "at most 40 factions and 2000"),
        "a pack of too many factions": _pack(
            "".join(map(faction.format, range(50 * MOST_FACTIONS))), "at most 40 factions"
        ),
        "a pack with too large a deck": _pack(cards(300, "copies = 12\n"), "at most 500"),
    }


def _save(text: str, cause: str) -> BadFile:
    return BadFile(SUFFIX, text.encode(), cause)


def _changed(game: str, place: str, value: object, cause: str) -> BadFile:
    holder = document = json.loads(to_bytes(Match(new_game(game, seed=1))))
    del document["start"]  # Otherwise a damaged position would be rebuilt from the moves.
    *way, last = place.split(".")
    for step in way:
        holder = holder[step]
    holder[last] = value
    return _save(json.dumps(document), cause)


def _pack(text: str, cause: str) -> BadFile:
    return BadFile(PACK_SUFFIX, (PACK_HEAD + text).encode(), cause)
