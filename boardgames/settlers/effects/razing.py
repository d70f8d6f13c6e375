"""Razing, as an action and by abilities."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.agenda import decision
from boardgames.settlers.effects.abilities import at_once
from boardgames.settlers.effects.building import clear_away
from boardgames.settlers.effects.payments import pay
from boardgames.settlers.goods import SWORD, Good
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


HAND_CARD_PRICE, LOCATION_PRICE, PROTECTED_PRICE = 1, 2, 3
_FIRE = s.Fire("raze")


def swords_for(table: Table, card: str) -> int:
    """The usual price. A card that is in no empire is a hand card."""
    if (holder := table.holder(card)) is None:
        return HAND_CARD_PRICE
    return PROTECTED_PRICE if table.empires[holder].locations[card].is_protected else LOCATION_PRICE


def razable(state: SettlersState, seat: int, *, locations: bool = True) -> list[str]:
    """What the seat has the swords for."""
    table, cards = state.table, state.table.set_up.cards
    swords = table.empires[seat].supply[SWORD]
    found = [c for c in state.hands[seat] if cards[c].raze] if swords >= HAND_CARD_PRICE else []
    if locations and swords >= LOCATION_PRICE:
        found += [
            card
            for other in table.targets(seat)
            for card, location in table.empires[other].locations.items()
            if cards[card].raze and (swords >= PROTECTED_PRICE or not location.is_protected)
        ]
    return found


def raze_at_usual_price(
    state: SettlersState, task: Task[Any], card: str, vp: int = 0
) -> Iterator[Event]:
    table, seat = state.table, task.seat
    yield pay(table, seat, (SWORD,) * swords_for(table, card))
    if card in state.hands[seat]:
        state.take_from_hand(seat, card)
        table.discard(card)
        _reward(table, task, card, vp)
        yield e.HandCardRazed(seat, card)
    else:
        yield from _raze_location(table, task, card, vp)


def _raze_location(table: Table, task: Task[Any], card: str, vp: int = 0) -> Iterator[Event]:
    """Its real owner's faction decides what is left; whoever holds it gets the good."""
    holder = table.holder(card)
    assert holder is not None
    lender = clear_away(table, holder, card).lender
    owner = holder if lender is None else lender
    leaves_foundation, good = _remains(table, owner, card)
    if leaves_foundation:
        table.empires[owner].foundations += (card,)
    else:
        table.discard(card)
    _reward(table, task, card, vp)
    yield e.LocationRazed(task.seat, card, holder, leaves_foundation)
    if good is not None:
        table.empires[holder].supply[good] += 1
        yield e.Gained(holder, (good,), card)


def _remains(table: Table, owner: int, card: str) -> tuple[bool, Good | None]:
    set_up = table.set_up
    if table.empires[owner].faction is None:
        return False, None
    if set_up.boards[owner].japanese_rules:
        if not set_up.full_rules:
            return False, Good.STONE
        if not set_up.cards[card].is_common:
            return False, None
    return True, Good.WOOD


def _reward(table: Table, task: Task[Any], card: str, vp: int) -> None:
    goods, task = table.set_up.cards[card].raze, task.then(_FIRE, card)
    table.push(task)
    at_once(table, task, [s.Trade(goods, vp, len(goods)) if vp else s.Receive(goods)])


def _affordable(state: SettlersState, task: Task[p.RazeForVp]) -> list[Move]:
    return [m.pick_card(card) for card in razable(state, task.seat)]


@decision(p.RazeForVp, _affordable, secret=True)
def _raze_for_vp(
    state: SettlersState, task: Task[p.RazeForVp], move: m.PickCard
) -> Iterator[Event]:
    return raze_at_usual_price(state, task, move.card, task.part.vp)


def with_raze_field(state: SettlersState, task: Task[Any]) -> list[Move]:
    """Among the opponents' locations."""
    cards = state.table.set_up.cards
    return [
        m.pick_card(card) for card in state.table.opposing_locations(task.seat) if cards[card].raze
    ]


def _own_common(state: SettlersState, task: Task[p.RazeOwn]) -> list[Move]:
    cards, owned = state.table.set_up.cards, state.table.empires[task.seat].owned()
    return [m.pick_card(card) for card in owned if cards[card].is_common and cards[card].raze]


@decision(p.RazeOpponent, with_raze_field)
@decision(p.RazeOwn, _own_common)
def _raze_for_nothing(state: SettlersState, task: Task[Any], move: m.PickCard) -> Iterator[Event]:
    return _raze_location(state.table, task, move.card)
