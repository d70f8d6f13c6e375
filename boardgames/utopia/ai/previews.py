"""Values the many moves that only place or move the mover's princes, without making them.

Such moves leave the rivals and the mover's other peoples alike, so those are encoded only once.
"""

from collections.abc import Callable
from functools import lru_cache

from boardgames.core.evaluation import Preview
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.actions import take_guest
from boardgames.utopia.ai.distances import CACHE_SIZE, Places
from boardgames.utopia.ai.encoder import Change
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, Guest
from boardgames.utopia.rounds import end_turn
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step

Judge = Callable[[UtopiaState, int, list[Change]], list[float]]
"""Returns what a position is worth to a seat after each of some changes."""

_INDEX = {people: index for index, people in enumerate(PEOPLES)}


def previews_of(state: UtopiaState, moves: list[Move], judge: Judge) -> list[Preview | None]:
    previews: list[Preview | None] = [None] * len(moves)
    seat, step = state.table.to_move, state.table.step
    if step is Step.PLAY:
        if changes := _card_changes(state, moves):
            for index, value in zip(changes, judge(state, seat, [*changes.values()]), strict=True):
                previews[index] = value, False
    elif step is Step.WELCOME:
        for guest, changes in _welcome_changes(state, moves).items():
            values = judge(_without(state, guest), seat, [*changes.values()])
            for index, value in zip(changes, values, strict=True):
                previews[index] = value, True
    return previews


@lru_cache(maxsize=CACHE_SIZE)
def after_moving(places: Places, origin: str, destination: str, count: int) -> Places:
    first = places.index(origin)
    return tuple(sorted(places[:first] + (destination,) * count + places[first + count :]))


def _card_changes(state: UtopiaState, moves: list[Move]) -> dict[int, Change]:
    """Return, by the index of its move, what each card move does that brings nobody points."""
    table, changes = state.table, {}
    princes, turned = table.princes[table.to_move], len(table.turned)
    for index, move in enumerate(moves):
        if type(move) is m.MovePrinces:
            places = after_moving(princes[move.people], move.origin, move.destination, move.count)
        elif type(move) is m.AddAtMonument or type(move) is m.AddAnywhere:
            host = table.monuments.get(move.district)
            if host is not None and host.owner != table.to_move:
                continue
            places = tuple(sorted((*princes[move.people], move.district)))
        else:
            continue
        changes[index] = _INDEX[move.people], places, move.cost - turned
    return changes


def _welcome_changes(state: UtopiaState, moves: list[Move]) -> dict[Guest, dict[int, Change]]:
    """Return, by guest, what each welcome does that leaves nothing to build."""
    table = state.table.copy()
    princes = table.princes[table.to_move]
    changes: dict[Guest, dict[int, Change]] = {}
    for index, move in enumerate(moves):
        if type(move) is m.Welcome:
            people, before = move.people, princes[move.people]
            princes[people] = places = tuple(sorted((*before, move.district)))
            if not buildings(table):
                guest = Guest(people, table.board.island_of[move.district])
                changes.setdefault(guest, {})[index] = _INDEX[people], places, 0
            princes[people] = before
    return changes


def _without(state: UtopiaState, guest: Guest) -> UtopiaState:
    """Return the position just as the turn ends, with the guest taken but no prince placed."""
    after = state.copy()
    take_guest(after.table, guest)
    next(end_turn(after))
    return after
