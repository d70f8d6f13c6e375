"""A game in which a new card can be tried at once."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from boardgames.core.game import RULE_SETS
from boardgames.settlers import parts
from boardgames.settlers.cards import COMMON, Card, Design
from boardgames.settlers.game import new_state
from boardgames.settlers.goods import HELD, Good, Goods, without
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase

PLAYER = 0


def trial_state(packs: Sequence[Path], design: Design, seed: int) -> SettlersState:
    """Return a game of two at the first player's first action, or raise `BadInput`.

    That player holds the card, and has been given what it takes to build it and to use it.
    """
    factions = [None if design.deck == COMMON else design.deck, None]
    state = new_state(2, seed, RULE_SETS[0], {"packs": packs, "factions": factions})
    while state.table.phase is not Phase.ACTIONS:
        state.apply(state.legal_moves()[0])
    state.table.first = state.table.turn = PLAYER
    card, empire = state.table.set_up.cards[f"{design.id}.1"], state.table.empires[PLAYER]
    _take(state, card.key)
    state.hands[PLAYER] += (card.key,)
    for good in _goods_for(card):
        empire.supply[good if good in HELD else Good.GOLD] += 1
    for foundation in state.decks[COMMON][: card.houses]:
        _take(state, foundation)
        empire.foundations += (foundation,)
    return state


def _goods_for(card: Card) -> Goods:
    choices = (part for part in card.design.effect if isinstance(part, parts.PricedOptions))
    prices = (option.pay for choice in choices for option in choice.options)
    return tuple(chain(card.price, card.design.pay * card.design.uses, *prices))


def _take(state: SettlersState, card: str) -> None:
    """Take a card from wherever it lies before the first action."""
    deck, table = state.table.set_up.deck_of(card), state.table

    def rest(cards: tuple[str, ...]) -> tuple[str, ...]:
        return without(cards, card) if card in cards else cards

    state.decks[deck], table.discards[deck] = rest(state.decks[deck]), rest(table.discards[deck])
    state.hands = list(map(rest, state.hands))
