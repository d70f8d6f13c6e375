"""The position that a scenario starts from: a stored position with defaults for what it omits."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.utopia.material import CARDS_PER_PEOPLE, PEOPLES, PRIVILEGES
from boardgames.utopia.save import Position, dump_position, restore_board, restore_position
from boardgames.utopia.state import UtopiaState

T = TypeVar("T")

_PLAYER: Json = {"hand": [], "princes": {}, "privileges": PRIVILEGES, "owed": 0}
_TABLE: Json = {
    **{name: [] for name in ("acted", "discards", "waiting", "taken", "departed", "surprised")},
    **{name: [] for name in ("deck", "bag", "turned", "unpaid_peoples")},
    **dict.fromkeys(("surprise", "named_by", "turned_into", "unpaid_wonder")),
    "monuments": {},
    "wonders": {},
}


def from_short_form(content: Json, start: Json, seed: int, rules: str) -> UtopiaState:
    """Fill up the deck and the bag. `start` lists their tops, from the first that is drawn."""
    rng, position = Rng.seeded(seed), {"chance": "0" * 16} | _TABLE | start
    if isinstance(players := start.get("players"), list):
        position["players"] = [_PLAYER | p if isinstance(p, dict) else p for p in players]
    given = Position.model_validate(position)
    board = restore_board(content, len(given.players), rules)
    cards = [*given.discards, *given.turned, *(c for player in given.players for c in player.hand)]
    guests = filter(None, (*given.waiting, *given.taken, *given.departed, given.surprise))
    position["deck"] = _pile(given.deck, PEOPLES * CARDS_PER_PEOPLE, cards, rng)
    position["bag"] = _pile(given.bag, board.guests, guests, rng)
    position["chance"] = start.get("chance", f"{rng.state:016x}")
    return restore_position(content, position, seed, rules)


def to_short_form(state: UtopiaState) -> Json:
    position = dump_position(state)
    del position["deck"], position["bag"], position["chance"]
    for player in position["players"]:
        player["princes"] = {people: at for people, at in player["princes"].items() if at}
    position["players"] = [_without(_PLAYER, player) for player in position["players"]]
    return _without(_TABLE, position)


def _without(defaults: Json, fields: Json) -> Json:
    return {name: value for name, value in fields.items() if (name, value) not in defaults.items()}


def _pile(top: list[T], box: Iterable[T], elsewhere: Iterable[T], rng: Rng) -> list[T]:
    rest = list((Counter(box) - Counter([*top, *elsewhere])).elements())
    rng.shuffle(rest)
    return [*rest, *reversed(top)]
