"""The position in which a scenario begins. It is written like a save with only the top cards."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.settlers.cards import COMMON, CardSet
from boardgames.settlers.save import dump_position, restore_position
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ATTACK, ATTACK_CARDS, Cards


class _Player(BaseModel):
    model_config = ConfigDict(defer_build=True)

    faction: str | None = None


class _Piles(BaseModel):
    """What must be read before the rest can be filled in."""

    model_config = ConfigDict(defer_build=True)

    players: list[_Player]
    decks: dict[str, Cards] = {}
    """The top cards of each deck, starting with the first that is drawn."""
    discards: dict[str, Cards] = {}


def from_short_form(cards: CardSet, start: Json, seed: int, rules: str) -> SettlersState:
    """Fill up the decks with the cards that the position does not name."""
    piles, rng = _Piles.model_validate(start), Rng.seeded(seed)
    # A card that was built in this round may since have been discarded, and shuffled into its deck.
    unbuilt = [player | {"built": []} for player in start["players"]]
    placed = set(_texts(start | {"players": unbuilt}))
    whole = {**cards.decks, ATTACK: tuple(ATTACK_CARDS)}
    decks, discards = dict(piles.decks), dict(piles.discards)
    for deck in (COMMON, *(player.faction or ATTACK for player in piles.players)):
        rest = [card for card in whole.get(deck, ()) if card not in placed]
        rng.shuffle(rest)
        decks[deck] = (*rest, *reversed(piles.decks.get(deck, ())))
        discards.setdefault(deck, ())
    players = [{"faction": None} | player for player in start["players"]]
    filled = {"players": players, "decks": decks, "discards": discards}
    return restore_position(cards, {"chance": f"{rng.state:016x}"} | start | filled, seed, rules)


def to_short_form(state: SettlersState) -> Json:
    position = dump_position(state)
    del position["decks"], position["chance"]
    position["discards"] = {deck: pile for deck, pile in position["discards"].items() if pile}
    if state.table.set_up.is_solo:
        del position["players"][-1]["faction"]
    return position


def _texts(value: object) -> Iterator[str]:
    """Yield every string in a JSON value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
