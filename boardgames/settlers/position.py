"""A position as it is stored in a save."""

from boardgames.core.game import Json
from boardgames.settlers.cards import CardSet
from boardgames.settlers.state import SettlersState


def dump_position(state: SettlersState) -> Json:
    raise NotImplementedError


def restore_position(cards: CardSet, data: Json, seed: int, rules: str) -> SettlersState:
    raise NotImplementedError
