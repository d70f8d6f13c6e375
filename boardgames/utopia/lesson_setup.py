"""The position that a lesson starts from: a stored position with defaults for what it omits."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.utopia.map import board_for, standard_map
from boardgames.utopia.material import CARDS_PER_PEOPLE, PEOPLES, PRIVILEGES
from boardgames.utopia.save import restore_position
from boardgames.utopia.state import UtopiaState

T = TypeVar("T")

_PLAYER: Json = {"hand": [], "princes": {}, "privileges": PRIVILEGES, "owed": 0}
_TABLE: Json = {
    **dict.fromkeys(("acted", "discards", "waiting", "taken", "departed", "surprised"), ()),
    **dict.fromkeys(("deck", "bag", "turned", "unpaid_peoples"), ()),
    **dict.fromkeys(("surprise", "named_by", "turned_into", "unpaid_wonder")),
    "monuments": {},
    "wonders": {},
}


def set_up_lesson(start: Json, seed: int, rules: str) -> UtopiaState:
    rng, position = Rng.seeded(seed), _TABLE | start
    position["players"] = players = [_PLAYER | player for player in start["players"]]
    board = board_for(standard_map(), len(players), rules)
    cards = [*position["discards"], *(card for player in players for card in player["hand"])]
    guests = [tuple(g) for place in ("waiting", "taken", "departed") for g in position[place]]
    position["deck"] = _pile(position["deck"], PEOPLES * CARDS_PER_PEOPLE, cards, rng)
    position["bag"] = _pile([*map(tuple, position["bag"])], board.guests, guests, rng)
    position["chance"] = f"{rng.state:016x}"
    return restore_position(board.map.dump(), position, seed, rules)


def _pile(top: list[T], box: Iterable[T], elsewhere: list[T], rng: Rng) -> list[T]:
    rest = list((Counter(box) - Counter([*top, *elsewhere])).elements())
    rng.shuffle(rest)
    return [*rest, *reversed(top)]
