"""What the moves of a turn do. Every event is yielded just after it has happened on the table."""

from collections.abc import Iterator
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
from boardgames.settlers.goods import WORKER, Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE, after_the_action
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState


def make(state: BaseState, move: Move) -> Iterator[Event]:
    """Make a legal move and all that follows from it, up to the next decision."""
    table = state.table
    yield from agenda.answer(state, move) if table.agenda else _turn_move(state, move)
    if table.agenda:
        yield from agenda.run(state)
    if table.acted and not table.agenda and not after_the_action(state):
        yield from rounds.end_turn(table)


def _turn_move(state: BaseState, move: Move) -> Iterator[Event]:
    table, seat = state.table, state.table.turn
    match move:
        case m.Build() | m.MakeDeal() | m.Raze() | m.Activate() | m.Exchange() | m.SendWorker():
            if not table.acted:
                table.empires[seat].actions += 1
            table.acted, table.exchanging = True, isinstance(move, m.Exchange)
            yield from _action(state, seat, move)
        case m.EndTurn():
            yield from rounds.end_turn(table)
        case m.Pass():
            yield from rounds.pass_round(table)
        case _:
            yield from _free_move(state, seat, move)


def _action(state: BaseState, seat: int, move: Move) -> Iterator[Event]:
    table = state.table
    match move:
        case m.Build():
            yield build_from_hand(state, Task(seat, None), move.card, houses=True)
        case m.MakeDeal():
            yield deal_from_hand(state, seat, move.card)
        case m.Raze():
            yield from raze_at_usual_price(state, Task(seat, None), move.card)
        case m.Activate():
            yield activate(table, seat, move.card, move.times)
        case m.SendWorker():
            yield from send_worker(table, seat, move.card)
        case m.Exchange():
            table.empires[seat].supply[WORKER] -= WORKERS_PER_EXCHANGE
            table.push(*_after_an_exchange(table.clockwise(seat), move.good))
            yield e.Exchanged(seat, move.good)


@cache
def _after_an_exchange(seats: tuple[int, ...], good: Good) -> tuple[Task[Any], ...]:
    """Return the tasks that give the first seat its good and then fire the others' features."""
    watchers = [Task(other, s.FireFeatures("opponent_exchange")) for other in seats[1:]]
    return Task(seats[0], s.Receive((good,))), *watchers


def _free_move(state: BaseState, seat: int, move: Move) -> Iterator[Event]:
    table, empire = state.table, state.table.empires[seat]
    locations = empire.locations
    match move:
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
