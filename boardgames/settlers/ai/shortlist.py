"""Judges the simple moves of a turn by their numbers, so that only the best need to be made.

Making a move by the rules takes several times as long as the greedy plan that follows it.
"""

from functools import lru_cache
from operator import add
from typing import NamedTuple

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.abilities.activation import can_afford
from boardgames.settlers.ai.card_values import location_worth
from boardgames.settlers.ai.catalogue import ActionCatalogue
from boardgames.settlers.ai.expected_score import SURE_SHARE, ExpectedScore, Prospects
from boardgames.settlers.ai.greedy_plan import BY_PRIORITY, CandidateAction, Stock, plan_points
from boardgames.settlers.cards import Card, CardSet
from boardgames.settlers.goods import HOUSE, Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import Table

CARDS_TRIED = 2
"""How many of the least valuable cards are tried when one must be given up or discarded."""
UNUSED_ACTIVATION = 0.5
"""The worth of an unused activation, when choosing which locations to give up for a house."""
_FORCED = 1000.0
"""These points make the greedy plan take an action, whatever it really brings."""


class _SimpleCards(NamedTuple):
    to_build: frozenset[str]
    to_activate: frozenset[str]


def estimates(
    state: SettlersState, moves: list[Move], now: Prospects, expected: ExpectedScore
) -> dict[Move, float]:
    """Return the points that each simple move leads to. They compare only with each other."""
    found: dict[Move, float] = {}
    after_house, simple = None, _simple(state.table.set_up.card_set)
    for move in moves:
        if action := _as_action(state, move, now.catalogue, simple):
            loss, prospects = 0.0, now
            if action.houses:
                loss, prospects = after_house = after_house or _after_house(state, now, expected)
            twice = type(move) is m.Activate and move.times > 1
            found[move] = _points_after(action, prospects, twice=twice) - loss
    return found


def _as_action(
    state: SettlersState, move: Move, catalogue: ActionCatalogue, simple: _SimpleCards
) -> CandidateAction | None:
    """Return a move as numbers, unless it does more than those can tell."""
    table = state.table
    if type(move) is m.Build:
        is_simple = move.card in simple.to_build and not _collects_sets(table)
        return catalogue.build[move.card] if is_simple else None
    if type(move) is m.MakeDeal:
        return catalogue.deal[move.card]
    if type(move) is m.Exchange:
        return catalogue.exchange[move.good]
    if type(move) is m.Raze and move.card in state.hands[table.turn]:
        return catalogue.raze_hand_card[move.card]
    if type(move) is m.Activate and move.card in simple.to_activate:
        return _uses_left(table, move.card, catalogue)[0]
    return None


def _collects_sets(table: Table) -> bool:
    waiting = table.set_up.card_set.triggered_by.get("set")
    return waiting is not None and not waiting.isdisjoint(table.empires[table.turn].locations)


def _uses_left(table: Table, card: str, catalogue: ActionCatalogue) -> list[CandidateAction]:
    uses = table.set_up.cards[card].activations - table.empires[table.turn].locations[card].used
    return catalogue.use[card, uses] if uses > 0 else []


@lru_cache(maxsize=8)
def _simple(card_set: CardSet) -> _SimpleCards:
    cards = card_set.cards.values()
    return _SimpleCards(
        frozenset(card.key for card in cards if _is_simple_to_build(card)),
        frozenset(c.key for c in cards if _are_gains(c.design.effect) and not c.design.discard),
    )


def _is_simple_to_build(card: Card) -> bool:
    design = card.design
    if card.houses > 1 or design.when or design.standing or not _are_gains(design.bonus):
        return False
    if card.is_production:
        return _are_gains(design.effect)
    parts = p.every_part(design.effect)
    return not design.discard and all(type(part) in (p.Gain, p.Choose, p.Sift) for part in parts)


def _are_gains(effects: p.Effects) -> bool:
    """A samurai is no simple gain, as its worth depends on what it guards."""
    return all(type(part) is p.Gain and Good.SAMURAI not in part.goods for part in effects)


def _after_house(
    state: SettlersState, now: Prospects, expected: ExpectedScore
) -> tuple[float, Prospects]:
    """Return the loss from giving up the likeliest house, and the prospects without it."""
    table, houses, actions = state.table, now.houses[:], now.actions
    empire, card = table.empires[table.turn], houses_to_try(state, expected)[0]
    if card in empire.foundations:
        loss = expected.values.now[HOUSE]
        houses.remove(loss)
    else:
        at = empire.locations[card]
        houses.remove(expected.values.location[card])
        loss = location_worth(empire, card, at, expected.values)
        loss += expected.protection(empire, card, samurai=at.samurai) if at.is_protected else 0
        if lost := _uses_left(table, card, now.catalogue):
            actions = [action for action in actions if action not in lost]
    return loss, now._replace(houses=houses, actions=actions)


def _points_after(action: CandidateAction, prospects: Prospects, *, twice: bool) -> float:
    """What is done counts in full, and what is planned after it counts at its share."""
    actions, times = prospects.actions[:], 1 + twice
    if action.cards or action.times > 1 or action.card is None:
        if action in actions:
            actions.remove(action)
        if action.times > times:
            actions.append(action.again or action.repeat())
        actions += [prospects.catalogue.unseen[False]] * (action.cards * times)
        actions.sort(key=BY_PRIORITY)
    cost, output = action.cost, action.output
    if twice:
        cost, output = _doubled(cost), _doubled(output)
    points = times * action.points / SURE_SHARE + _FORCED
    actions.append(
        CandidateAction(0, points, cost, output, 1, action.card, 0, action.location, action.opens)
    )
    planned = plan_points(prospects.stock, actions, prospects.houses[:], prospects.stored)
    return SURE_SHARE * (planned - _FORCED)


def _doubled(stock: Stock | None) -> Stock | None:
    return stock and tuple(map(add, stock, stock))


def houses_to_try(state: SettlersState, expected: ExpectedScore) -> list[str]:
    """Return the foundation or the locations that are best given up, the best first."""
    empire, values = state.table.empires[state.to_move], expected.values
    if empire.foundations:
        return [empire.foundations[0]]

    def loss(card: str) -> float:
        at, printed = empire.locations[card], state.table.set_up.cards[card]
        unused = printed.activations and printed.activations - at.used
        if unused and not can_afford(state, state.to_move, printed.design):
            unused = 0
        return location_worth(empire, card, at, values) + UNUSED_ACTIVATION * unused

    return sorted(empire.owned(), key=loss)[:CARDS_TRIED]
