"""Building locations and laying foundations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.agenda import automatic, decision
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Kind
from boardgames.settlers.empire import BARE, DealKind, Empire, Location
from boardgames.settlers.goods import GOLD, can_pay
from boardgames.settlers.steps import Task
from boardgames.settlers.table import MOST_ACTIONS, Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


_GIVE_UP_HOUSE, _PLACE, _FIRE = s.GiveUpHouse(), s.Place(), s.Fire("build")


def buildable(empire: Empire, hand: Iterable[str], cards: Mapping[str, Card]) -> list[str]:
    """The cards that there are resources and houses for. Gold makes up for missing resources."""
    supply, found = empire.supply, []
    for key in hand:
        card, gold = cards[key], supply[GOLD]
        for resource, needed in card.materials:
            if needed > supply[resource]:
                gold -= needed - supply[resource]
        if gold >= 0 and (not card.houses or empire.has_houses(card.houses)):
            found.append(key)
    return found


def build_from_hand(state: SettlersState, task: Task[Any], card: str, *, houses: bool) -> Event:
    state.take_from_hand(task.seat, card)
    _start_building(state.table, task, card, houses=houses)
    return e.CardPlayed(task.seat, card)


def _start_building(table: Table, task: Task[Any], key: str, *, houses: bool) -> None:
    card = table.set_up.cards[key]
    parts: list[object] = [s.Pay(card.price)] if card.price else []
    if houses:
        parts += [_GIVE_UP_HOUSE] * card.houses
    table.push(*[task.then(part, key) for part in (*parts, _PLACE)])


def clear_away(table: Table, holder: int, card: str) -> Location:
    """Take a location out of an empire. Whatever lies on it is lost."""
    location = table.empires[holder].locations.pop(card)
    table.discard(*location.tucked)
    return location


@automatic(s.Place)
def _place(state: SettlersState, task: Task[s.Place]) -> Iterator[Event]:
    """Then its build bonus, its production, and the features that building it triggers."""
    assert task.source is not None
    table = state.table
    design = table.set_up.cards[task.source].design
    table.empires[task.seat].locations[task.source] = BARE
    table.push(task.then(_FIRE))
    if design.kind is Kind.PRODUCTION:
        table.push(task.then(s.PRODUCTION))
    if design.bonus:
        table.push(task.then(s.BONUS))
    yield e.Built(task.seat, task.source)


def _houses(state: SettlersState, task: Task[s.GiveUpHouse]) -> list[Move]:
    empire = state.table.empires[task.seat]
    return [m.pick_card(card) for card in (*empire.foundations, *empire.owned())]


@decision(s.GiveUpHouse, _houses)
def _give_up(state: SettlersState, task: Task[s.GiveUpHouse], move: m.PickCard) -> Iterator[Event]:
    table, empire = state.table, state.table.empires[task.seat]
    if was_foundation := move.card in empire.foundations:
        empire.foundations = tuple(card for card in empire.foundations if card != move.card)
    else:
        clear_away(table, task.seat, move.card)
    table.discard(move.card)
    yield e.GivenUp(task.seat, move.card, was_foundation)


def _affordable(state: SettlersState, task: Task[p.BuildWithoutHouse]) -> list[Move]:
    empire, cards = state.table.empires[task.seat], state.table.set_up.cards
    if empire.actions > MOST_ACTIONS:
        return []
    if task.part.source == "hand":
        return [
            m.pick_card(c) for c in state.hands[task.seat] if can_pay(empire.supply, cards[c].price)
        ]
    dealt = [deal.card for deal in empire.deals if deal.kind is DealKind.CARD]
    return [m.pick_deal(card) for card in dealt if can_pay(empire.supply, cards[card].price)]


@decision(p.BuildWithoutHouse, _affordable, secret=True)
def _build_without_house(
    state: SettlersState, task: Task[p.BuildWithoutHouse], move: m.PickCard | m.PickDeal
) -> Iterator[Event]:
    # It counts as an action, or a build bonus that builds could go on for ever.
    state.table.empires[task.seat].actions += 1
    if isinstance(move, m.PickCard):
        yield build_from_hand(state, task, move.card, houses=False)
    else:
        state.table.empires[task.seat].drop_deal(move.card)
        _start_building(state.table, task, move.card, houses=False)


def _common_cards(state: SettlersState, task: Task[p.LayFoundation]) -> list[Move]:
    cards = state.table.set_up.cards
    return [m.pick_card(card) for card in state.hands[task.seat] if cards[card].is_common]


@decision(p.LayFoundation, _common_cards)
def _lay_foundation(
    state: SettlersState, task: Task[p.LayFoundation], move: m.PickCard
) -> Iterator[Event]:
    state.take_from_hand(task.seat, move.card)
    state.table.empires[task.seat].foundations += (move.card,)
    yield e.FoundationLaid(task.seat, move.card)
