"""Building locations and laying foundations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities.activation import at_once
from boardgames.settlers.abilities.supply import pay
from boardgames.settlers.agenda import automatic, decision
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.goods import GOLD, SWORD, Good, can_pay
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BARE, MOST_ACTIONS, DealKind, Empire, Location, Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState
if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


_GIVE_UP_HOUSE, _PLACE, _FIRE_BUILD = s.GiveUpHouse(), s.PlaceLocation(), s.FireFeatures("build")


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


@automatic(s.PlaceLocation)
def _place(state: SettlersState, task: Task[s.PlaceLocation]) -> Iterator[Event]:
    """Then its build bonus, its production, and the features that building it triggers."""
    assert task.source is not None
    table = state.table
    design = table.set_up.cards[task.source].design
    table.empires[task.seat].locations[task.source] = BARE
    table.push(task.then(_FIRE_BUILD))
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


def _buildable(state: SettlersState, task: Task[p.BuildWithoutHouse]) -> list[Move]:
    empire, cards = state.table.empires[task.seat], state.table.set_up.cards
    if empire.actions > MOST_ACTIONS:
        return []
    if task.part.source == "hand":
        return [
            m.pick_card(c) for c in state.hands[task.seat] if can_pay(empire.supply, cards[c].price)
        ]
    dealt = [deal.card for deal in empire.deals if deal.kind is DealKind.CARD]
    return [m.pick_deal(card) for card in dealt if can_pay(empire.supply, cards[card].price)]


@decision(p.BuildWithoutHouse, _buildable, secret=True)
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


HAND_CARD_PRICE, LOCATION_PRICE, PROTECTED_PRICE = 1, 2, 3
_FIRE_RAZE = s.FireFeatures("raze")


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
    goods, task = table.set_up.cards[card].raze, task.then(_FIRE_RAZE, card)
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
