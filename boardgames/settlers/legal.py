"""Which moves are legal. That depends only on what the mover can see."""

from collections.abc import Iterator

from boardgames.core.state import Move
from boardgames.settlers import agenda
from boardgames.settlers import moves as m
from boardgames.settlers.abilities import STANDING
from boardgames.settlers.abilities.activation import can_use
from boardgames.settlers.abilities.deals import deal_price
from boardgames.settlers.abilities.locations import buildable, razable
from boardgames.settlers.abilities.open_production import usable_productions
from boardgames.settlers.abilities.supply import can_gain, samurai_posts
from boardgames.settlers.goods import DECK_GOODS, RESOURCES, SWORD, WORKER, can_pay
from boardgames.settlers.steps import OVER
from boardgames.settlers.table import MOST_ACTIONS, BaseState

WORKERS_PER_EXCHANGE = 2

_FOR_RESOURCES = [m.Exchange(good) for good in RESOURCES]
_FOR_CARDS = [m.Exchange(good) for good in DECK_GOODS]


def legal_moves(state: BaseState) -> list[Move]:
    table = state.table
    if table.agenda:
        return agenda.pending_moves(state)
    if table.phase is OVER:
        return []
    if table.acted:
        exchanges = _exchanges(state) if table.exchanging else []
        return [*exchanges, *_free_moves(state), m.END_TURN]
    if table.empires[table.turn].actions >= MOST_ACTIONS:
        return [m.PASS]
    return [*_actions(state), *_exchanges(state), *_free_moves(state), m.PASS]


def turn_goes_on(state: BaseState) -> bool:
    """Return whether any move is left after the turn's action. Without one, the turn ends."""
    return bool(state.table.exchanging and _exchanges(state)) or any(_free_moves(state))


def _actions(state: BaseState) -> list[Move]:
    """Return the legal moves that build, make a deal, raze, activate or send a worker."""
    table, seat = state.table, state.table.turn
    empire, cards, hand = table.empires[seat], table.set_up.cards, state.hands[seat]
    moves: list[Move] = [*map(m.build, buildable(empire, hand, cards))]
    if can_pay(empire.supply, deal_price(table)):
        moves += [m.make_deal(card) for card in hand if cards[card].deal]
    if empire.supply[SWORD]:
        moves += map(m.raze, razable(state, seat, locations=not table.set_up.is_peaceful))
    for card, location in empire.locations.items():
        if (activations := cards[card].activations) and not location.blocked:
            for times in range(1, activations - location.used + 1):
                if can_use(state, seat, card, times):
                    moves.append(m.activate(card, times))
    if table.set_up.card_set.open_productions:
        moves += map(m.SendWorker, usable_productions(state, seat))
    return moves


def _exchanges(state: BaseState) -> list[Move]:
    seat = state.table.turn
    if state.table.empires[seat].supply[WORKER] < WORKERS_PER_EXCHANGE:
        return []
    return [*_FOR_RESOURCES, *[x for x in _FOR_CARDS if can_gain(state, seat, x.good)]]


def _free_moves(state: BaseState) -> Iterator[Move]:
    table, seat = state.table, state.table.turn
    set_up, empire = table.set_up, table.empires[seat]
    if empire.has_shield:
        for card, location in empire.locations.items():
            is_open = not (location.shield or location.lasting)
            if is_open and (not set_up.full_rules or set_up.cards[card].is_common):
                yield m.put_shield(card)
    if empire.supply[WORKER] and set_up.boards[seat].japanese_rules:
        yield from map(m.put_samurai, samurai_posts(table, seat))
    standing = set_up.card_set.standing
    for card in empire.locations:
        if card in standing:
            yield from STANDING[type(standing[card])].free_moves(standing[card], state, card)
