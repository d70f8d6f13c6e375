"""Values card moves and welcomes without making them.

Many of them differ only in where the mover's princes of one people stand. The rivals and the
mover's other peoples are then encoded once for all.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from boardgames.core.evaluation import Preview
from boardgames.core.neural_network import Network
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.actions import take_guest
from boardgames.utopia.ai.distances import CACHE_SIZE, Places
from boardgames.utopia.ai.encoder import Change, Encoder, Holdings, Situation
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, Guest
from boardgames.utopia.rounds import end_turn
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

Changes = dict[int, Change]
"""What some moves do to the mover's princes and cards, by each move's index."""
Outlook = tuple[Situation, float]
"""The mover's situation, and the worth of the average rival."""

_INDEX = {people: index for index, people in enumerate(PEOPLES)}
_CACHED_TABLES = 128


class Previewer:
    """A preview is the mover's lead over the average rival, as `UtopiaEvaluator` computes it."""

    def __init__(
        self, encoder: Encoder, network: Network, worth: Callable[[Holdings], float]
    ) -> None:
        self._encoder, self._network, self._worth = encoder, network, worth
        self._outlooks: Callable[..., dict[object, Outlook]] = lru_cache(_CACHED_TABLES)(
            lambda _situation, *_rivals: {}
        )
        """The outlooks known so far after each side effect. They hold for most of a turn."""

    def previews(self, state: UtopiaState, moves: list[Move]) -> list[Preview | None]:
        found: list[Preview | None] = [None] * len(moves)
        seat, step = state.table.to_move, state.table.step
        if step is Step.PLAY:
            own, rivals = self._holdings(state, seat)
            outlooks = self._outlooks(own.situation, *rivals)
            for effect, changes in _card_changes(state.table, moves).items():
                if (outlook := outlooks.get(effect)) is None:
                    after = state.copy()
                    after.apply(moves[min(changes)])
                    outlook = outlooks[effect] = self._outlook(after, seat)
                for index, lead in self._leads(own, outlook, changes):
                    found[index] = lead, False
        elif step is Step.WELCOME:
            own, _rivals = self._holdings(state, seat)
            for guest, changes in _welcome_changes(state.table, moves).items():
                outlook = self._outlook(_without(state, guest), seat)
                for index, lead in self._leads(own, outlook, changes):
                    found[index] = lead, True
        return found

    def _holdings(self, state: UtopiaState, seat: int) -> tuple[Holdings, list[Holdings]]:
        holdings = self._encoder.holdings(state, (seat,))
        return holdings.pop(seat), holdings

    def _outlook(self, state: UtopiaState, seat: int) -> Outlook:
        own, rivals = self._holdings(state, seat)
        return own.situation, sum(map(self._worth, rivals)) / len(rivals)

    def _leads(self, own: Holdings, outlook: Outlook, changes: Changes) -> list[tuple[int, float]]:
        situation, rival = outlook
        points, stage, future = situation.points, situation.stage, self._network.future_points
        totals = self._encoder.totals_after(own, situation, changes.values())
        return [
            (index, points + future(total, stage) - rival)
            for index, total in zip(changes, totals, strict=True)
        ]


@lru_cache(maxsize=CACHE_SIZE)
def after_moving(places: Places, origin: str, destination: str, count: int) -> Places:
    first = places.index(origin)
    return tuple(sorted(places[:first] + (destination,) * count + places[first + count :]))


def _card_changes(table: Table, moves: list[Move]) -> dict[object, Changes]:
    """Group the card moves by their side effect, which is on the scores or on the scale."""
    seat, turned = table.to_move, len(table.turned)
    changes: dict[object, Changes] = defaultdict(dict)
    for index, move in enumerate(moves):
        if not isinstance(move, m.CardMove):
            continue
        effect: object = None
        places = table.princes[seat][move.people]
        if type(move) is m.MovePrinces:
            places = after_moving(places, move.origin, move.destination, move.count)
        elif type(move) is m.AddAtMonument or type(move) is m.AddAnywhere:
            places = tuple(sorted((*places, move.district)))
            if (host := table.monuments.get(move.district)) and host.owner != seat:
                effect = type(move), host.owner
        elif type(move) is m.Recall:
            first = places.index(move.district)
            effect, places = m.Recall, places[:first] + places[first + 1 :]
        else:
            effect = type(move), move.people
        changes[effect][index] = _INDEX[move.people], places, move.cost - turned
    return changes


def _welcome_changes(table: Table, moves: list[Move]) -> dict[Guest, Changes]:
    """Group the welcomes by guest, but for those that allow a building, where the turn goes on."""
    table = table.copy()
    princes = table.princes[table.to_move]
    changes: dict[Guest, Changes] = defaultdict(dict)
    for index, move in enumerate(moves):
        if type(move) is m.Welcome:
            people, before = move.people, princes[move.people]
            princes[people] = places = tuple(sorted((*before, move.district)))
            if not buildings(table):
                guest = Guest(people, table.board.island_of[move.district])
                changes[guest][index] = _INDEX[people], places, 0
            princes[people] = before
    return changes


def _without(state: UtopiaState, guest: Guest) -> UtopiaState:
    """Return the position just as the turn ends, with the guest taken but no prince placed."""
    after = state.copy()
    take_guest(after.table, guest)
    next(end_turn(after))
    return after
