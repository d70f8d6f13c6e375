"""Drawing from the decks."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from boardgames.core.state import Event
from boardgames.settlers import events as e
from boardgames.settlers.designs import COMMON
from boardgames.settlers.goods import COMMON_CARD, FACTION_CARD, Good

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState

DECK_GOODS = (COMMON_CARD, FACTION_CARD)


def deck_for(state: SettlersState, seat: int, good: Good) -> str:
    return COMMON if good is COMMON_CARD else state.table.set_up.factions[seat]


def can_gain(state: SettlersState, seat: int, good: Good) -> bool:
    """An empty deck cannot be chosen; other goods never run out."""
    if good is COMMON_CARD:
        return bool(state.decks[COMMON] or state.table.discards[COMMON])
    return good is not FACTION_CARD or bool(state.decks[deck_for(state, seat, good)])


def take(state: SettlersState, deck: str, count: int) -> Generator[Event, None, tuple[str, ...]]:
    """Return the top cards, as many as there are. Only the common deck is refilled."""
    discards = state.table.discards
    if deck == COMMON and len(state.decks[deck]) < count and discards[deck]:
        # Slipping them under the last few cards equals shuffling when those run out.
        state.decks[deck], discards[deck] = shuffled(state, discards[deck]) + state.decks[deck], ()
        yield e.DeckReshuffled()
    pile = state.decks[deck]
    state.decks[deck] = pile[:-count]
    return pile[: -count - 1 : -1]


def draw(state: SettlersState, seat: int, deck: str) -> Iterator[Event]:
    if cards := (yield from take(state, deck, 1)):
        state.hands[seat] += cards
        yield e.CardDrawn(seat, deck, 1, cards)


def look_at(state: SettlersState, seat: int, deck: str, count: int) -> Iterator[Event]:
    if cards := (yield from take(state, deck, count)):
        state.looking_at[seat] = cards
        yield e.CardsLookedAt(seat, deck, len(cards), cards)


def shuffled(state: SettlersState, cards: tuple[str, ...]) -> tuple[str, ...]:
    pile = list(cards)
    state.rng.shuffle(pile)
    return tuple(pile)
