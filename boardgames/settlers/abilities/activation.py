"""Setting abilities going: activations, triggers, choices, copies and second uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import agenda
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.supply import price_tasks
from boardgames.settlers.agenda import automatic, decision, options_of
from boardgames.settlers.cards import Design, Kind
from boardgames.settlers.goods import SWORD, can_pay
from boardgames.settlers.steps import Task
from boardgames.settlers.table import MOST_REFRESHES, Location, Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


_CLOSE = s.CountVp()


def at_once(table: Table, task: Task[Any], parts: Sequence[object]) -> None:
    """Have parts happen next, as one thing for "at least N VP at once"."""
    table.push(*map(task.then, parts), task.then(_CLOSE))


def has_targets(state: SettlersState, task: Task[Any], effects: Sequence[p.AnyEffect]) -> bool:
    return all(options_of(state, task.then(part)) for part in effects if type(part) is not p.Gain)


def can_afford(state: SettlersState, seat: int, design: Design, times: int = 1) -> bool:
    empire = state.table.empires[seat]
    if design.discard is not None:
        held = state.hands[seat] if design.discard == "card" else empire.deals
        if len(held) < times:
            return False
    return can_pay(empire.supply, design.pay * times)


def can_use(state: SettlersState, seat: int, card: str, times: int = 1) -> bool:
    """Whether the price can be paid, and every part that needs a target then has one."""
    printed = state.table.set_up.cards[card]
    design = printed.design
    if not can_afford(state, seat, design, times):
        return False
    if printed.only_gains:
        return True
    task = Task(seat, None, card)
    if not printed.price_may_hinder:
        return has_targets(state, task, design.effect)
    swords = state.table.empires[seat].supply[SWORD] - design.pay.count(SWORD) * times
    if swords < times and any(type(part) is p.RazeForVp for part in design.effect):
        return False
    if not design.has_price:
        return has_targets(state, task, design.effect)
    # The price may use up what the effect needs, so each way to pay it is tried.
    trial = state.copy()
    trial.table.agenda = price_tasks(task, design, times)[::-1]
    return any(has_targets(paid, task, design.effect) for paid in _after_paying(trial))


def _after_paying(state: SettlersState) -> Iterator[SettlersState]:
    if not state.table.agenda:
        yield state
        return
    for move in agenda.pending_moves(state):
        branch = state.copy()
        list(agenda.answer(branch, move))
        yield from _after_paying(branch)


def activate(table: Table, seat: int, card: str, times: int) -> Event:
    locations, task = table.empires[seat].locations, Task(seat, s.USE, card)
    locations[card] = locations[card]._replace(used=locations[card].used + times)
    table.push(*price_tasks(task, table.set_up.cards[card].design, times), *[task] * times)
    return e.Activated(seat, card, times)


@automatic(s.Resolve)
def _resolve(state: SettlersState, task: Task[s.Resolve]) -> Iterator[Event]:
    assert task.source is not None
    table, what = state.table, task.part.what
    card, locations = table.set_up.cards[task.source], table.empires[task.seat].locations
    design = card.design
    if what == "bonus":
        at_once(table, task, design.bonus)
    elif what == "use":
        if card.only_gains or has_targets(state, task, design.effect):  # or else the use is lost
            at_once(table, task, design.effect)
    elif (location := locations.get(task.source)) is None:
        return  # it has left play
    elif what == "production":
        at_once(table, task, design.effect)
    elif _under_limit(design, location):
        locations[task.source] = location._replace(used=location.used + 1)
        at_once(table, replace(task, chain=(*task.chain, task.source)), design.effect)
        yield e.Triggered(task.seat, task.source)


@automatic(s.CountVp)
def _close(state: SettlersState, task: Task[s.CountVp]) -> Iterable[Event]:
    if not task.part.vp:
        return ()
    cards = state.table.set_up.cards
    triggers = (cards[feature].design.when for feature in task.chain)
    if not any(when and when.on == "vp" for when in triggers):
        state.table.push(task.then(s.FireFeatures("vp", task.part.vp)))
    return ()


@automatic(s.FireFeatures)
def _fire(state: SettlersState, task: Task[s.FireFeatures]) -> Iterable[Event]:
    """Features that need no payment come first."""
    table, locations = state.table, state.table.empires[task.seat].locations
    waiting = table.set_up.card_set.triggered_by.get(task.part.on)
    if not waiting or waiting.isdisjoint(locations):
        return ()
    cards = table.set_up.cards
    fired = [
        card
        for card in locations
        if card in waiting and card not in task.chain and _awaits(table, cards[card].design, task)
    ]
    if paid := tuple([card for card in fired if cards[card].design.has_price]):
        table.push(task.then(s.OfferFeatures(paid)))
    table.push(*[task.then(s.TRIGGER, card) for card in fired if card not in paid])
    return ()


def _awaits(table: Table, feature: Design, task: Task[s.FireFeatures]) -> bool:
    when = feature.when
    assert when is not None
    if when.on == "build" and when.of is not None:
        assert task.source is not None
        built = table.set_up.cards[task.source]
        return not built.is_common if when.of == "faction" else when.of in built.design.colours
    return when.on != "vp" or task.part.vp >= when.at_least


def _under_limit(design: Design, location: Location) -> bool:
    return design.when is None or design.when.limit is None or location.used < design.when.limit


def _on_offer(state: SettlersState, task: Task[s.OfferFeatures]) -> list[Move]:
    cards, locations = state.table.set_up.cards, state.table.empires[task.seat].locations
    payable = [
        m.pick_card(card)
        for card in task.part.features
        if card in locations
        and _under_limit(cards[card].design, locations[card])
        and can_use(state, task.seat, card)
    ]
    return [*payable, m.DECLINE]


@decision(s.OfferFeatures, _on_offer)
def _take_offer(
    state: SettlersState, task: Task[s.OfferFeatures], move: m.PickCard | m.Decline
) -> Iterable[Event]:
    if isinstance(move, m.PickCard):
        table, trigger = state.table, task.then(s.TRIGGER, move.card)
        if rest := tuple(card for card in task.part.features if card != move.card):
            table.push(task.then(s.OfferFeatures(rest)))
        table.push(*price_tasks(trigger, table.set_up.cards[move.card].design), trigger)
    return ()


def _possible(state: SettlersState, task: Task[p.Choose]) -> list[Move]:
    options = enumerate(task.part.options, 1)
    return [m.PickOption(n) for n, effects in options if has_targets(state, task, effects)]


@decision(p.Choose, _possible)
def _choose(state: SettlersState, task: Task[p.Choose], move: m.PickOption) -> Iterable[Event]:
    state.table.push(*map(task.then, task.part.options[move.number - 1]))
    return ()


def _copyable(state: SettlersState, task: Task[p.CopyProduction]) -> list[Move]:
    cards = state.table.set_up.cards
    return [
        m.pick_card(card)
        for card in state.table.empires[task.seat].locations
        if (design := cards[card].design).kind is Kind.PRODUCTION
        and card != task.source
        and not any(isinstance(part, p.CopyProduction) for part in p.every_part(design.effect))
    ]


@decision(p.CopyProduction, _copyable)
def _copy(state: SettlersState, task: Task[p.CopyProduction], move: m.PickCard) -> Iterable[Event]:
    effects = state.table.set_up.cards[move.card].design.effect
    state.table.push(*[task.then(part, move.card) for part in effects])
    return ()


def _spent(state: SettlersState, task: Task[p.Refresh]) -> list[Move]:
    cards = state.table.set_up.cards
    return [
        m.pick_card(card)
        for card, location in state.table.empires[task.seat].locations.items()
        if location.used
        and location.refreshed < MOST_REFRESHES
        and card != task.source
        and cards[card].design.kind is Kind.ACTION
    ]


@decision(p.Refresh, _spent)
def _refresh(state: SettlersState, task: Task[p.Refresh], move: m.PickCard) -> Iterator[Event]:
    locations = state.table.empires[task.seat].locations
    spent = locations[move.card]
    locations[move.card] = spent._replace(used=0, paid=(), refreshed=spent.refreshed + 1)
    yield e.Refreshed(task.seat, move.card)
