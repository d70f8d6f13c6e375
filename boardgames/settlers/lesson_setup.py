"""The position in which a lesson begins. It is written like a save with only the top cards."""

from collections.abc import Iterator

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.settlers.cards import COMMON, card_set
from boardgames.settlers.packs import standard_content
from boardgames.settlers.save import restore_position
from boardgames.settlers.state import SettlersState


def set_up_lesson(start: Json, seed: int, rules: str) -> SettlersState:
    """Fill up the decks with the standard cards, whatever packs are installed."""
    cards, rng = card_set(standard_content()), Rng.seeded(seed)
    placed, decks, discards = set(_texts(start)), {}, {}
    for deck in (COMMON, *(player["faction"] for player in start["players"])):
        rest = [card for card in cards.decks[deck] if card not in placed]
        rng.shuffle(rest)
        decks[deck] = [*rest, *reversed(start.get("decks", {}).get(deck, []))]
        discards[deck] = start.get("discards", {}).get(deck, [])
    filled = {"decks": decks, "discards": discards, "chance": f"{rng.state:016x}"}
    return restore_position(cards, start | filled, seed, rules)


def _texts(value: object) -> Iterator[str]:
    """Yield every string in a JSON value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
