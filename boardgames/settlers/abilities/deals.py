"""Making, reading, discarding and taking deals."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.supply import can_gain, deck_for, receive, take
from boardgames.settlers.agenda import automatic, decision
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Deal, DealKind, Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


PRICE_UNDER_FULL_RULES = (Good.FOOD,)
_SEAL, _FIRE = s.PlaceDeal(), s.FireFeatures("deal")


def deal_price(table: Table) -> Goods:
    return PRICE_UNDER_FULL_RULES if table.set_up.full_rules else ()


def deal_from_hand(state: SettlersState, seat: int, card: str) -> Event:
    table = state.table
    state.take_from_hand(seat, card)
    table.push(Task(seat, _SEAL, card))
    if price := deal_price(table):
        table.push(Task(seat, s.Pay(price), card))
    return e.CardPlayed(seat, card)


@automatic(s.PlaceDeal)
def _seal(state: SettlersState, task: Task[s.PlaceDeal]) -> Iterator[Event]:
    assert task.source is not None
    yield _make(state.table, task, task.source, DealKind.CARD)


def _make(table: Table, task: Task[Any], card: str, kind: DealKind) -> Event:
    good = table.set_up.cards[card].deal
    assert good is not None
    deal = Deal(card, good, kind)
    table.empires[task.seat].deals += (deal,)
    table.push(task.then(_FIRE, card))
    if table.set_up.full_rules:
        table.push(task.then(s.Receive((good,)), card))
    return e.DealMade(task.seat, deal)


def _discard(state: SettlersState, seat: int, card: str) -> Iterator[Event]:
    table = state.table
    holder = table.deal_holder(card)
    deal = table.empires[holder].drop_deal(card)
    if deal.kind is DealKind.LOCATION:
        card, state.markers[holder] = state.markers[holder][-1], state.markers[holder][:-1]
    table.discard(card)
    yield e.DealDiscarded(seat, deal, holder)
    if deal.kind is DealKind.LOCATION:
        yield e.MarkerDiscarded(card)


def _good_of(table: Table, card: str) -> Good:
    return next(deal.good for empire in table.empires for deal in empire.deals if deal.card == card)


def _own(state: SettlersState, task: Task[Any]) -> list[Move]:
    return [m.pick_deal(deal.card) for deal in state.table.empires[task.seat].deals]


def _opposing(state: SettlersState, task: Task[p.BreakDeal | p.TakeDeal]) -> list[Move]:
    table, to_keep = state.table, isinstance(task.part, p.TakeDeal)
    deals = [deal for other in table.targets(task.seat) for deal in table.empires[other].deals]
    return [m.pick_deal(d.card) for d in deals if not (to_keep and d.kind is DealKind.LOCATION)]


@decision(p.GainDealGood, _own)
def _gain_deal_good(
    state: SettlersState, task: Task[p.GainDealGood], move: m.PickDeal
) -> Iterator[Event]:
    return receive(state, task, (_good_of(state.table, move.card),))


@decision(s.DiscardDeal, _own)
def _discard_own(
    state: SettlersState, task: Task[s.DiscardDeal], move: m.PickDeal
) -> Iterator[Event]:
    return _discard(state, task.seat, move.card)


@decision(p.BreakDeal, _opposing)
def _break(state: SettlersState, task: Task[p.BreakDeal], move: m.PickDeal) -> Iterator[Event]:
    if task.part.gain:
        state.table.push(task.then(s.Receive((_good_of(state.table, move.card),))))
    return _discard(state, task.seat, move.card)


@decision(p.TakeDeal, _opposing)
def _take(state: SettlersState, task: Task[p.TakeDeal], move: m.PickDeal) -> Iterator[Event]:
    table = state.table
    holder = table.deal_holder(move.card)
    deal = table.empires[holder].drop_deal(move.card)
    table.empires[task.seat].deals += (deal,)
    yield e.DealTaken(task.seat, deal, holder)


def _partners(state: SettlersState, task: Task[p.DealWithLocation]) -> list[Move]:
    table, cards = state.table, state.table.set_up.cards
    if not can_gain(state, task.seat, Good.FACTION_CARD):
        return []
    taken = {deal.card for empire in table.empires for deal in empire.deals}
    return [
        m.pick_card(card)
        for other in table.targets(task.seat)
        for card, location in table.empires[other].locations.items()
        if cards[card].deal and card not in taken and location.lender != task.seat
    ]


@decision(p.DealWithLocation, _partners)
def _deal_with(
    state: SettlersState, task: Task[p.DealWithLocation], move: m.PickCard
) -> Iterator[Event]:
    deck = deck_for(state, task.seat, Good.FACTION_CARD)
    state.markers[task.seat] += yield from take(state, deck, 1)
    yield _make(state.table, task, move.card, DealKind.LOCATION)
