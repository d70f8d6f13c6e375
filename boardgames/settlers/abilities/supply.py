"""Drawing from the decks."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.agenda import automatic, decision
from boardgames.settlers.cards import COMMON, Design, Kind
from boardgames.settlers.goods import (
    COMMON_CARD,
    FACTION_CARD,
    HELD,
    RESOURCES,
    Good,
    Goods,
    goods_of,
    ways_to_pay,
    without,
)
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Table

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState
if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState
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


_CHOICES = {
    Good.CARD: s.GainOne(DECK_GOODS),
    Good.RESOURCE: s.GainOne(RESOURCES),
    Good.SAMURAI: s.FreeSamurai(),
}


def receive(state: SettlersState, task: Task[Any], goods: Goods) -> Iterator[Event]:
    """What needs a choice, such as the deck of a card, comes last and one piece at a time."""
    seat, table = task.seat, state.table
    held, points, decks, choices = _by_kind(goods)
    if choices:
        table.push(*map(task.then, choices))
    if held:
        supply = table.empires[seat].supply
        for good in held:
            supply[good] += 1
        yield e.Gained(seat, held, task.source)
    if points:
        yield award(table, seat, points, task.source)
    for good in decks:
        yield from draw(state, seat, deck_for(state, seat, good))


@lru_cache(maxsize=1024)
def _by_kind(goods: Goods) -> tuple[Goods, int, Goods, tuple[object, ...]]:
    """What goes into the supply, the VP, the cards from a given deck, and the choices."""
    return (
        tuple(good for good in goods if good in HELD),
        goods.count(Good.VP),
        tuple(good for good in goods if good in DECK_GOODS),
        tuple(_CHOICES[good] for good in goods if good in _CHOICES),
    )


def award(table: Table, seat: int, points: int, source: str | None) -> Event:
    """The points also count towards the innermost thing that is happening "at once"."""
    table.empires[seat].score += points
    for place in range(len(table.agenda) - 1, -1, -1):
        task = table.agenda[place]
        if type(task.part) is s.CountVp:
            if task.seat == seat:
                table.agenda[place] = task.then(s.CountVp(task.part.vp + points))
            break
    return e.Scored(seat, points, source)


def amount(table: Table, seat: int, gain: p.Gain) -> Goods:
    if gain.per is None:
        return gain.goods
    locations, cards = table.empires[seat].locations, table.set_up.cards
    if gain.per == "samurai":
        times = sum(location.samurai for location in locations.values())
    else:
        times = sum(gain.per in cards[card].design.colours for card in locations)
    return goods_of(gain.goods * min(times, gain.cap or times))


@automatic(p.Gain)
def _gain(state: SettlersState, task: Task[p.Gain]) -> Iterator[Event]:
    return receive(state, task, amount(state.table, task.seat, task.part))


@automatic(s.Receive)
def _receive(state: SettlersState, task: Task[s.Receive]) -> Iterator[Event]:
    return receive(state, task, task.part.goods)


def _gainable(state: SettlersState, task: Task[s.GainOne]) -> list[Move]:
    goods = dict.fromkeys(task.part.options)
    return [m.pick_good(good) for good in goods if can_gain(state, task.seat, good)]


@decision(s.GainOne, _gainable)
def _gain_one(state: SettlersState, task: Task[s.GainOne], move: m.PickGood) -> Iterator[Event]:
    return receive(state, task, (move.good,))


def _tradable(state: SettlersState, task: Task[s.Trade]) -> list[Move]:
    trade = task.part
    goods = [good for good in dict.fromkeys(trade.goods) if good is not Good.VP or trade.vp > 1]
    return [*map(m.pick_good, goods if trade.limit else ()), m.DECLINE]


@decision(s.Trade, _tradable)
def _trade(
    state: SettlersState, task: Task[s.Trade], move: m.PickGood | m.Decline
) -> Iterable[Event]:
    trade = task.part
    if isinstance(move, m.Decline):
        return receive(state, task, trade.goods + (Good.VP,) * trade.points)
    rest = s.Trade(
        without(trade.goods, move.good), trade.vp, trade.limit - 1, trade.points + trade.vp
    )
    state.table.push(task.then(rest))
    return ()


def _siftable(state: SettlersState, task: Task[p.Sift]) -> list[Move]:
    decks = {"any": DECK_GOODS, "common": [Good.COMMON_CARD], "faction": [Good.FACTION_CARD]}
    return [m.pick_good(g) for g in decks[task.part.deck] if can_gain(state, task.seat, g)]


@decision(p.Sift, _siftable)
def _sift(state: SettlersState, task: Task[p.Sift], move: m.PickGood) -> Iterator[Event]:
    state.table.push(task.then(s.Keep(task.part.rest)))
    deck = deck_for(state, task.seat, move.good)
    return look_at(state, task.seat, deck, task.part.draw)


def _keepable(state: SettlersState, task: Task[s.Keep]) -> list[Move]:
    return [m.pick_card(card) for card in state.looking_at[task.seat]]


@decision(s.Keep, _keepable)
def _keep(state: SettlersState, task: Task[s.Keep], move: m.PickCard) -> Iterator[Event]:
    seat, table = task.seat, state.table
    deck = table.set_up.deck_of(move.card)
    rest = state.looking_at[seat] = tuple(c for c in state.looking_at[seat] if c != move.card)
    state.hands[seat] += (move.card,)
    yield e.CardKept(seat, deck, 1, (move.card,))
    if task.part.rest == "shuffle" and rest:
        state.looking_at[seat], state.decks[deck] = (
            (),
            shuffled(state, state.decks[deck] + rest),
        )
        yield e.CardsShuffledBack(seat, deck, len(rest))
    elif task.part.rest == "discard":
        for card in rest:
            state.looking_at[seat] = state.looking_at[seat][1:]
            table.discard(card)
            yield e.CardDiscarded(seat, card)


def samurai_posts(table: Table, seat: int) -> list[str]:
    cards, anywhere = table.set_up.cards, not table.set_up.full_rules
    locations = table.empires[seat].locations
    return [
        c for c, at in locations.items() if not at.samurai and (anywhere or not cards[c].is_common)
    ]


def post_samurai(table: Table, seat: int, card: str) -> Event:
    locations = table.empires[seat].locations
    locations[card] = locations[card]._replace(samurai=True)
    return e.SamuraiPlaced(seat, card)


def _unguarded(state: SettlersState, task: Task[s.FreeSamurai]) -> list[Move]:
    return [m.pick_card(card) for card in samurai_posts(state.table, task.seat)]


@decision(s.FreeSamurai, _unguarded)
def _free_samurai(
    state: SettlersState, task: Task[s.FreeSamurai], move: m.PickCard
) -> Iterator[Event]:
    yield post_samurai(state.table, task.seat, move.card)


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
