"""Searches who will welcome which of the waiting guests, up to the end of phase 1.

What some guests are worth to a seat hardly depends on where the rivals place theirs. So each seat's
guests are placed apart, once, and the search over the order of choices only adds up gains.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle, islice
from operator import attrgetter, itemgetter
from typing import NamedTuple

from boardgames.core.state import Move, Played
from boardgames.utopia import moves as m
from boardgames.utopia.actions import build_monument, build_wonder, pay_wonder
from boardgames.utopia.ai.encoder import Holdings
from boardgames.utopia.ai.evaluation import UNBUILT_PENALTY, Model
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import PEOPLES, Guest
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step

Guests = tuple[Guest, ...]
_PEOPLE = attrgetter("people")


class _Placed(NamedTuple):
    gain: float
    """What the guests have added to the seat's lead."""
    state: UtopiaState


class _Placer:
    """Finds what any guests would bring one seat, each in the best district."""

    def __init__(self, model: Model, start: UtopiaState, seat: int, viewer: int) -> None:
        self._model, self._seat, self._known = model, seat, (viewer,)
        self._placed: dict[Guests, _Placed] = {(): _Placed(0, start)}

    def gain(self, guests: Guests) -> float:
        return self._with(guests).gain

    def _with(self, guests: Guests) -> _Placed:
        if (placed := self._placed.get(guests)) is None:
            placed = self._placed[guests] = self._place(self._with(guests[:-1]), guests[-1])
        return placed

    def _place(self, before: _Placed, guest: Guest) -> _Placed:
        seat, people, state = self._seat, guest.people, before.state.copy()
        if not state.table.princes_left(seat, people):
            return before
        own = self._model.encoder.holdings(state, self._known)[seat]
        princes, worth = state.table.princes[seat], self._model.worth(own)
        options: list[tuple[float, tuple[str, ...], UtopiaState]] = []
        for welcome in state.table.board.moves.welcome[guest]:
            places = tuple(sorted((*own.princes[PEOPLES.index(people)], welcome.district)))
            princes[people] = places
            gain = self._model.worth(Holdings(own[0], tuple(princes.values()), *own[2:])) - worth
            for building in buildings(state.table, seat):
                built = _built(state, seat, building)
                lead = self._lead(built) - self._lead(before.state)
                options.append((lead, built.table.princes[seat][people], built))
                gain -= UNBUILT_PENALTY
            options.append((gain, places, state))
        gain, places, state = max(options, key=itemgetter(0))
        state.table.princes[seat][people] = places
        return _Placed(before.gain + gain, state)

    def _lead(self, state: UtopiaState) -> float:
        return self._model.lead(state, self._seat, self._known)


def _built(state: UtopiaState, seat: int, building: Move) -> UtopiaState:
    state = state.copy()
    table, mover = state.table, state.to_move
    table.to_move = seat
    if isinstance(building, m.BuildMonument):
        list(build_monument(table, building.people, building.district))
    elif isinstance(building, m.BuildWonder):
        list(build_wonder(table, building.island))
        unpaid = table.unpaid_peoples
        pay_wonder(table, [(p, table.districts_with(seat, p, building.island)[0]) for p in unpaid])
    table.to_move = mover
    return state


class GuestSearch:
    """A single rival is expected to choose what hurts most, and each of several what it likes best.

    Nobody is expected to draw a surprise guest later on.
    """

    def __init__(self, model: Model, seat: int) -> None:
        self._model, self._seat = model, seat
        self._placers: dict[tuple[object, ...], _Placer] = {}
        """Most turns leave the rivals as they are, so that their placers serve again."""

    def lead_after(self, last: Played) -> float:
        """Return the seat's lead at the end of the phase, after the last move of its turn."""
        assert isinstance(last.before, UtopiaState)
        state, seat = last.before.copy(), self._seat
        table = state.table
        if not isinstance(last.move, m.DrawSurprise):
            any(event.ends_turn for event in state.unfold(last.move))
            extra_turn = [] if table.named_by is None else [table.to_move]
            lead = self._lead(state, extra_turn + table.queue(), ())
            return lead - UNBUILT_PENALTY * bool(buildings(table, seat))
        named = next(rival for rival in reversed(table.standing) if rival != seat)
        first = [named] + [rival for rival in table.queue() if rival != seat]
        bag = Counter(sorted(state.bag))  # Only its order is secret.
        leads = [count * self._lead(state, first, (guest,)) for guest, count in bag.items()]
        return sum(leads) / bag.total()

    def _lead(self, state: UtopiaState, first: list[int], own: Guests) -> float:
        """Return the lead if the `first` seats choose, and then all in their standing."""
        waiting, end = state.table.waiting, state.copy()
        order = tuple(islice(chain(first, cycle(state.table.standing)), len(waiting)))
        table = end.table
        table.waiting, table.acted, table.surprised, table.named_by = (), (), (), None
        table.step, table.to_move = Step.FINISH_WELCOME, self._seat
        city = *table.monuments.items(), *table.wonders, *table.scores
        placers = [
            self._placers.setdefault(
                (seat, *princes.values(), *city), _Placer(self._model, end, seat, self._seat)
            )
            for seat, princes in enumerate(table.princes)
        ]
        taken = tuple(own if seat == self._seat else () for seat in range(len(placers)))
        gain = self._gain(placers, order, waiting, taken, {})
        return self._model.lead(end, self._seat, (self._seat,)) + gain

    def _gain(
        self,
        placers: list[_Placer],
        order: tuple[int, ...],
        waiting: Guests,
        taken: tuple[Guests, ...],
        known: dict[tuple[Guests, ...], float],
    ) -> float:
        """Return what the guests add to the seat's lead, once each seat in `order` has chosen."""
        if not order:
            gains = list(map(_Placer.gain, placers, taken))
            return gains.pop(self._seat) - sum(gains) / len(gains)
        if taken not in known:
            seat, choices = order[0], list(_choices(waiting, taken[order[0]]))
            if seat != self._seat and len(placers) > 2:
                choices = [max(choices, key=lambda choice: placers[seat].gain(choice[1]))]
            known[taken] = (max if seat == self._seat else min)(
                self._gain(
                    placers, order[1:], left, (*taken[:seat], own, *taken[seat + 1 :]), known
                )
                for left, own in choices
            )
        return known[taken]


def _choices(waiting: Guests, own: Guests) -> Iterator[tuple[Guests, Guests]]:
    """Yield the guests that are left and those of the chooser, for each different choice."""
    for place, guest in enumerate(waiting):
        if guest not in waiting[:place]:
            # Only among the guests of one people does the order of their coming matter.
            yield waiting[:place] + waiting[place + 1 :], tuple(sorted((*own, guest), key=_PEOPLE))
