"""What abilities do to opponents, other than razing and deals."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.locations import clear_away, with_raze_field
from boardgames.settlers.agenda import decision
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import RESOURCES
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


def _holder(table: Table, move: m.PickCard) -> int:
    holder = table.holder(move.card)
    assert holder is not None
    return holder


def _stealable(state: SettlersState, task: Task[p.Steal]) -> list[Move]:
    table = state.table
    victims = table.targets(task.seat)
    return [m.steal_good(g, v) for v in victims for g in RESOURCES if table.empires[v].supply[g]]


@decision(p.Steal, _stealable)
def _steal(state: SettlersState, task: Task[p.Steal], move: m.StealGood) -> Iterator[Event]:
    table = state.table
    table.empires[move.seat].supply[move.good] -= 1
    table.empires[task.seat].supply[move.good] += 1
    if task.part.count > 1:
        table.push(task.then(p.Steal(do="steal", count=task.part.count - 1)))
    yield e.Stolen(task.seat, move.good, move.seat)


@decision(p.Loot, with_raze_field)
def _loot(state: SettlersState, task: Task[p.Loot], move: m.PickCard) -> Iterator[Event]:
    table = state.table
    table.push(task.then(s.GainOne(table.set_up.cards[move.card].raze), move.card))
    yield e.Looted(task.seat, move.card, _holder(table, move))


def _in_reach(state: SettlersState, task: Task[p.Remove | p.Borrow]) -> list[Move]:
    cards, any_kind = state.table.set_up.cards, task.part.target == "any"
    locations = state.table.opposing_locations(task.seat)
    return [m.pick_card(card) for card in locations if any_kind or cards[card].is_common]


@decision(p.Remove, _in_reach)
def _remove(state: SettlersState, task: Task[p.Remove], move: m.PickCard) -> Iterator[Event]:
    table, holder = state.table, _holder(state.table, move)
    clear_away(table, holder, move.card)
    table.discard(move.card)
    yield e.Removed(task.seat, move.card, holder)


@decision(p.Borrow, _in_reach)
def _borrow(state: SettlersState, task: Task[p.Borrow], move: m.PickCard) -> Iterator[Event]:
    table, holder = state.table, _holder(state.table, move)
    location = table.empires[holder].locations.pop(move.card)
    owner = holder if location.lender is None else location.lender
    lender = None if owner == task.seat else owner
    table.empires[task.seat].locations[move.card] = location._replace(lender=lender)
    yield e.Borrowed(task.seat, move.card, holder)


def _blockable(state: SettlersState, task: Task[p.Block]) -> list[Move]:
    table, cards = state.table, state.table.set_up.cards
    return [
        m.pick_card(card)
        for other in table.targets(task.seat)
        for card, location in table.empires[other].locations.items()
        if cards[card].design.kind is Kind.ACTION and not location.blocked
    ]


@decision(p.Block, _blockable)
def _block(state: SettlersState, task: Task[p.Block], move: m.PickCard) -> Iterator[Event]:
    holder = _holder(state.table, move)
    locations = state.table.empires[holder].locations
    locations[move.card] = locations[move.card]._replace(blocked=True)
    yield e.Blocked(task.seat, move.card, holder)


def _holding_cards(state: SettlersState, task: Task[p.ForceDiscard]) -> list[Move]:
    return [m.PickPlayer(other) for other in state.table.targets(task.seat) if state.hands[other]]


@decision(p.ForceDiscard, _holding_cards)
def _force_discard(
    state: SettlersState, task: Task[p.ForceDiscard], move: m.PickPlayer
) -> Iterator[Event]:
    state.table.push(Task(move.seat, s.DiscardCard(), task.source))
    yield e.DiscardDemanded(task.seat, move.seat)
