"""Which moves are legal. That depends only on what the mover can see."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from boardgames.core.game import Move
from boardgames.settlers import agenda, piles
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.abilities import can_use
from boardgames.settlers.effects.building import can_build
from boardgames.settlers.effects.deals import deal_price
from boardgames.settlers.effects.gains import samurai_posts
from boardgames.settlers.effects.razing import razable
from boardgames.settlers.goods import RESOURCES, Good, can_pay
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import MOST_ACTIONS, Variant

if TYPE_CHECKING:
    from boardgames.settlers.state import SettlersState


WORKERS_PER_EXCHANGE = 2

# Moves never change, so each is built once.
_once = lru_cache(maxsize=4096)
_build, _deal, _raze, _activate = (
    _once(m.Build),
    _once(m.MakeDeal),
    _once(m.Raze),
    _once(m.Activate),
)
_shield, _samurai = _once(m.PutShield), _once(m.PutSamurai)
_EXCHANGES = [m.Exchange(good) for good in (*RESOURCES, *piles.DECK_GOODS)]
_PASS, _END_TURN = m.Pass(), m.EndTurn()


def legal_moves(state: SettlersState) -> list[Move]:
    table = state.table
    if table.agenda:
        return agenda.pending_moves(state)
    if table.phase is Phase.OVER:
        return []
    if table.acted:
        return [*after_the_action(state), _END_TURN]
    if table.empires[table.turn].actions >= MOST_ACTIONS:
        return [_PASS]
    return [*_actions(state), *_free_moves(state), _PASS]


def after_the_action(state: SettlersState) -> list[Move]:
    """What keeps a turn from ending by itself."""
    return [*(_exchanges(state) if state.table.exchanging else ()), *_free_moves(state)]


def _actions(state: SettlersState) -> list[Move]:
    table, seat = state.table, state.table.turn
    empire, cards, hand = table.empires[seat], table.set_up.cards, state.hands[seat]
    moves: list[Move] = [_build(card) for card in hand if can_build(empire, cards[card])]
    if can_pay(empire.supply, deal_price(table)):
        moves += [_deal(card) for card in hand if cards[card].deal]
    moves += map(
        _raze, razable(state, seat, locations=Variant.PEACEFUL not in table.set_up.variants)
    )
    for card, location in empire.locations.items():
        design = cards[card].design
        if design.kind is Kind.ACTION and not location.blocked:
            for times in range(1, design.uses - location.used + 1):
                if can_use(state, seat, card, times):
                    moves.append(_activate(card, times))
    return moves + _exchanges(state)


def _exchanges(state: SettlersState) -> list[Move]:
    seat = state.table.turn
    if state.table.empires[seat].supply[Good.WORKER] < WORKERS_PER_EXCHANGE:
        return []
    return [move for move in _EXCHANGES if piles.can_gain(state, seat, move.good)]


def _free_moves(state: SettlersState) -> list[Move]:
    table, seat = state.table, state.table.turn
    set_up, empire = table.set_up, table.empires[seat]
    moves: list[Move] = []
    if empire.has_shield:
        anywhere, locations = not set_up.full_rules, empire.locations.items()
        moves += [
            _shield(c)
            for c, at in locations
            if not at.shield and (anywhere or set_up.cards[c].is_common)
        ]
    if set_up.boards[seat].japanese_rules and empire.supply[Good.WORKER]:
        moves += map(_samurai, samurai_posts(table, seat))
    for card in empire.locations:
        standing = set_up.cards[card].design.standing
        if type(standing) is p.Tuck:
            moves += [m.TuckCard(held, card) for held in state.hands[seat]]
        elif type(standing) is p.Hoard:
            moves += [
                m.HoardGood(g, card) for g in dict.fromkeys(standing.goods) if empire.supply[g]
            ]
    return moves
