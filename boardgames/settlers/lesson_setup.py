"""A position that is written by hand: a stored one, whose decks list only their top cards."""

from collections.abc import Iterator

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.settlers.cards import COMMON, card_set
from boardgames.settlers.packs import standard_content
from boardgames.settlers.save import restore_position
from boardgames.settlers.state import SettlersState


def set_up_lesson(sketch: Json, seed: int, rules: str) -> SettlersState:
    """With the standard cards, whatever packs are installed."""
    cards, rng = card_set(standard_content()), Rng.seeded(seed)
    placed, decks, discards = set(_texts(sketch)), {}, {}
    for deck in (COMMON, *(player["faction"] for player in sketch["players"])):
        rest = [card for card in cards.decks[deck] if card not in placed]
        rng.shuffle(rest)
        decks[deck] = [*rest, *reversed(sketch.get("decks", {}).get(deck, []))]
        discards[deck] = sketch.get("discards", {}).get(deck, [])
    filled = {"decks": decks, "discards": discards, "chance": f"{rng.state:016x}"}
    return restore_position(cards, sketch | filled, seed, rules)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
