"""What the moves of a turn do. Every event is yielded just after it has happened on the table."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from boardgames.core.state import Event, Move
from boardgames.settlers import agenda, rounds
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import opponents  # noqa: F401 (importing it registers its rules)
from boardgames.settlers.abilities.activation import activate
from boardgames.settlers.abilities.deals import deal_from_hand
from boardgames.settlers.abilities.locations import build_from_hand, raze_at_usual_price
from boardgames.settlers.abilities.open_production import send_worker
from boardgames.settlers.abilities.standing import hoard_good, tuck_card
from boardgames.settlers.abilities.supply import post_samurai
from boardgames.settlers.agenda import Events
from boardgames.settlers.goods import WORKER, Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE, turn_goes_on
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState


def make(state: BaseState, move: Move) -> Iterator[Event]:
    """Make a legal move and all that follows from it, up to the next decision."""
    table = state.table
    if table.agenda:
        yield from agenda.answer(state, move)
    elif action := _ACTIONS.get(type(move)):
        if not table.acted:
            table.empires[table.turn].actions += 1
        table.acted, table.exchanging = True, type(move) is m.Exchange
        yield from action(state, table.turn, move)
    else:
        yield from _other_move(state, table.turn, move)
    if table.agenda:
        yield from agenda.run(state)
    if table.acted and not table.agenda and not turn_goes_on(state):
        yield from rounds.end_turn(table)


def _build(state: BaseState, seat: int, move: m.Build) -> Events:
    return [build_from_hand(state, Task(seat, None), move.card, houses=True)]


def _make_deal(state: BaseState, seat: int, move: m.MakeDeal) -> Events:
    return [deal_from_hand(state, seat, move.card)]


def _raze(state: BaseState, seat: int, move: m.Raze) -> Events:
    return raze_at_usual_price(state, Task(seat, None), move.card)


def _activate(state: BaseState, seat: int, move: m.Activate) -> Events:
    return [activate(state.table, seat, move.card, move.times)]


def _send_worker(state: BaseState, seat: int, move: m.SendWorker) -> Events:
    return send_worker(state.table, seat, move.card)


def _exchange(state: BaseState, seat: int, move: m.Exchange) -> Events:
    table = state.table
    table.empires[seat].supply[WORKER] -= WORKERS_PER_EXCHANGE
    table.push(*_after_an_exchange(table.clockwise(seat), move.good))
    return [e.exchanged(seat, move.good)]


_ACTIONS: dict[type, Callable[[BaseState, int, Any], Events]] = {
    m.Build: _build,
    m.MakeDeal: _make_deal,
    m.Raze: _raze,
    m.Activate: _activate,
    m.SendWorker: _send_worker,
    m.Exchange: _exchange,
}


@cache
def _after_an_exchange(seats: tuple[int, ...], good: Good) -> tuple[Task[Any], ...]:
    """Return the tasks that give the first seat its good and then fire the others' features."""
    watchers = [Task(other, s.FireFeatures("opponent_exchange")) for other in seats[1:]]
    return Task(seats[0], s.Receive((good,))), *watchers


def _other_move(state: BaseState, seat: int, move: Move) -> Iterator[Event]:
    table, empire = state.table, state.table.empires[seat]
    locations = empire.locations
    match move:
        case m.Pass():
            yield from rounds.pass_round(table)
        case m.EndTurn():
            yield from rounds.end_turn(table)
        case m.PutShield():
            empire.has_shield = False
            locations[move.card] = locations[move.card]._replace(shield=True)
            yield e.Shielded(seat, move.card)
        case m.PutSamurai():
            empire.supply[WORKER] -= 1
            yield post_samurai(table, seat, move.card)
        case m.TuckCard():
            yield from tuck_card(state, seat, move)
        case m.HoardGood():
            yield hoard_good(table, seat, move)
        case _:
            raise TypeError(f"not a move of a turn in Imperial Settlers: {move!r}")
