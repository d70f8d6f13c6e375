"""Paying with goods and hand cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.agenda import decision
from boardgames.settlers.designs import Design, Kind
from boardgames.settlers.goods import Goods, goods_of, ways_to_pay
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


def pay(table: Table, seat: int, goods: Goods, onto: str | None = None) -> Event:
    empire = table.empires[seat]
    for good in goods:
        empire.supply[good] -= 1
    if onto is not None:
        location = empire.locations[onto]
        empire.locations[onto] = location._replace(paid=location.paid + goods)
    return e.Paid(seat, goods, onto)


def price_tasks(task: Task[Any], design: Design, times: int = 1) -> list[Task[Any]]:
    """The price of an action, which goes on its card, or of a trigger."""
    parts: list[object] = []
    if design.pay:
        parts.append(s.Pay(goods_of(design.pay * times), onto_source=design.kind is Kind.ACTION))
    if design.discard is not None:
        parts += [s.DiscardCard() if design.discard == "card" else s.DiscardDeal()] * times
    return [task.then(part) for part in parts]


def _payments(state: SettlersState, task: Task[s.Pay]) -> list[Move]:
    supply = state.table.empires[task.seat].supply
    return [m.pay_with(way) for way in ways_to_pay(supply, task.part.price)]


@decision(s.Pay, _payments)
def _pay(state: SettlersState, task: Task[s.Pay], move: m.PayWith) -> Iterator[Event]:
    yield pay(state.table, task.seat, move.goods, task.source if task.part.onto_source else None)


def _hand_cards(state: SettlersState, task: Task[s.DiscardCard]) -> list[Move]:
    return [m.pick_card(card) for card in state.hands[task.seat]]


@decision(s.DiscardCard, _hand_cards)
def _discard(state: SettlersState, task: Task[s.DiscardCard], move: m.PickCard) -> Iterator[Event]:
    state.take_from_hand(task.seat, move.card)
    state.table.discard(move.card)
    yield e.CardDiscarded(task.seat, move.card)
