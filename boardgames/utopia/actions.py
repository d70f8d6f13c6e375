"""What each move does. Every event is yielded just after it has happened on the table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from boardgames.core.state import Event, Move
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import rounds
from boardgames.utopia.events import Reason
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import (
    HOSTING_POINTS,
    PEOPLES,
    PRINCES_PER_MONUMENT,
    RECALL_POINTS,
    WONDER_POINTS,
    Guest,
    Island,
    Monument,
    People,
)
from boardgames.utopia.table import Step, Table

if TYPE_CHECKING:
    from boardgames.utopia.state import UtopiaState


_AFTER_A_GUEST = (Step.FINISH_WELCOME, Step.NAME_RIVAL)


def make(state: UtopiaState, move: Move) -> Iterator[Event]:
    table = state.table
    match move:
        case m.CardMove():
            yield pay(state, move)
            yield from card_effect(table, move)
        case m.Welcome():
            yield welcome(table, move.people, move.district)
        case m.Discard():
            yield from discard(state, move.people)
        case m.EndTurn():
            yield from rounds.end_turn(state)
        case m.DrawSurprise():
            yield from draw_surprise(state)
        case m.NameRival():
            yield from rounds.name_rival(table, move.rival)
        case m.UsePrivilege():
            yield use_privilege(state, move.printed, move.people)
        case m.BuildMonument():
            yield from build_monument(table, move.people, move.district)
        case m.BuildWonder():
            yield from build_wonder(table, move.island)
        case m.ReturnPrince():
            yield pay_wonder(table, [(move.people, move.district)])
        case m.Dismiss():
            take_guest(table, move.guest)
            yield e.GuestDismissed(table.to_move, move.guest, surprise=False)
        case _:
            raise TypeError(f"not a move of Utopia: {move!r}")
    if table.step in _AFTER_A_GUEST and not table.mid_action:
        yield from _end_turn_without_choice(state)


def _end_turn_without_choice(state: UtopiaState) -> Iterable[Event]:
    """In phase 1 a player is not asked to end a turn in which nothing else can be done."""
    table = state.table
    if table.step is Step.FINISH_WELCOME:
        return () if buildings(table) else rounds.end_turn(state)
    if table.board.players == 2 and not buildings(table):
        return rounds.name_rival(table, 1 - table.to_move)
    return ()


def welcome(table: Table, people: People, district: str) -> Event:
    guest = Guest(people, table.board.island_of[district])
    surprise = table.step is Step.PLACE_SURPRISE
    if surprise:
        see_off_surprise(table, guest)
    else:
        take_guest(table, guest)
    table.place_princes(table.to_move, people, district)
    return e.GuestWelcomed(table.to_move, guest, district, surprise)


def take_guest(table: Table, guest: Guest) -> None:
    place = table.waiting.index(guest)
    table.waiting = table.waiting[:place] + table.waiting[place + 1 :]
    table.taken += (guest,)
    table.step = Step.FINISH_WELCOME


def draw_surprise(state: UtopiaState) -> Iterator[Event]:
    table, seat = state.table, state.to_move
    table.surprise = guest = state.bag.pop()
    table.surprised += (seat,)
    table.step = Step.PLACE_SURPRISE
    yield e.SurpriseDrawn(seat, guest)
    if not table.princes_left(seat, guest.people):
        see_off_surprise(table, guest)
        yield e.GuestDismissed(seat, guest, surprise=True)


def see_off_surprise(table: Table, guest: Guest) -> None:
    table.surprise = None
    table.departed += (guest,)
    table.step = Step.NAME_RIVAL


def build_monument(table: Table, people: People, district: str) -> Iterator[Event]:
    """Trade three princes for a monument; the island's wonder, if any, pays its owner."""
    seat, site = table.to_move, table.board.districts[district]
    table.remove_princes(seat, people, district, PRINCES_PER_MONUMENT)
    yield e.PrincesReturned(seat, ((people, district),) * PRINCES_PER_MONUMENT)
    table.monuments[district] = Monument(seat, people)
    yield e.MonumentBuilt(seat, people, district)
    if (owner := table.wonders.get(site.island)) is not None:
        yield table.award(owner, site.value, Reason.WONDER_TOLL, district)


def build_wonder(table: Table, island: Island) -> Iterator[Event]:
    """Trade a prince of each people for a wonder. Those that leave no choice go back at once."""
    seat = table.to_move
    table.wonders[island] = seat
    table.unpaid_wonder, table.unpaid_peoples = island, PEOPLES
    yield e.WonderBuilt(seat, island)
    yield table.award(seat, WONDER_POINTS, Reason.WONDER, island)
    places = {people: table.districts_with(seat, people, island) for people in PEOPLES}
    if obvious := [(people, found[0]) for people, found in places.items() if len(found) == 1]:
        yield pay_wonder(table, obvious)


def pay_wonder(table: Table, princes: list[tuple[People, str]]) -> Event:
    for people, district in princes:
        table.remove_princes(table.to_move, people, district)
        table.unpaid_peoples = tuple(p for p in table.unpaid_peoples if p is not people)
    if not table.unpaid_peoples:
        table.unpaid_wonder = None
    return e.PrincesReturned(table.to_move, tuple(princes))


def discard(state: UtopiaState, people: People) -> Iterator[Event]:
    table, seat = state.table, state.to_move
    state.hands[seat][people] -= 1
    table.discards += (people,)
    if table.step is Step.DISCARD:
        table.owed[seat] -= 1
        yield e.CardDiscarded(seat, (people,))
        rounds.call_next_discard(table)
    else:
        yield e.CardDiscarded(seat, (people,))
        yield from rounds.end_turn(state)


def use_privilege(state: UtopiaState, printed: People, people: People) -> Event:
    table, seat = state.table, state.to_move
    table.privileges[seat] -= 1
    state.hands[seat][printed] -= 1
    table.turned += (printed,)
    table.turned_into = people
    return e.PrivilegeUsed(seat, (printed,), people)


def pay(state: UtopiaState, move: m.CardMove) -> Event:
    """Discard the cards under a privilege, as printed, and the rest of the cost from the hand."""
    table = state.table
    from_hand = move.cost - len(table.turned)
    cards = table.turned + (move.people,) * from_hand
    state.hands[table.to_move][move.people] -= from_hand
    table.discards += cards
    table.turned, table.turned_into = (), None
    return e.CardsPlayed(table.to_move, cards, move.people)


def card_effect(table: Table, move: m.CardMove) -> Iterator[Event]:
    seat, people = table.to_move, move.people
    match move:
        case m.MovePrinces():
            table.remove_princes(seat, people, move.origin, move.count)
            table.place_princes(seat, people, move.destination, move.count)
            yield e.PrincesMoved(seat, people, move.count, move.origin, move.destination)
        case m.AddAtMonument():
            yield from add_prince(table, people, move.district, pays_owner=True)
        case m.AddAnywhere():
            pays_owner = table.board.adding_anywhere_pays_owner
            yield from add_prince(table, people, move.district, pays_owner=pays_owner)
        case m.Recall():
            table.remove_princes(seat, people, move.district)
            yield e.PrinceRecalled(seat, people, move.district)
            yield table.award(seat, RECALL_POINTS, Reason.RECALL, move.district)
        case m.Raise():
            place = table.scale.index(people)
            table.scale.insert(place + 1, table.scale.pop(place))
            yield e.PeopleRaised(seat, people, table.prestige(people))
        case m.Disgrace():
            table.scale.remove(people)
            table.scale.insert(0, people)
            yield e.PeopleDisgraced(seat, people)


def add_prince(table: Table, people: People, district: str, *, pays_owner: bool) -> Iterator[Event]:
    table.place_princes(table.to_move, people, district)
    yield e.PrinceAdded(table.to_move, people, district)
    monument = table.monuments.get(district)
    if pays_owner and monument is not None and monument.owner != table.to_move:
        yield table.award(monument.owner, HOSTING_POINTS, Reason.HOSTING, district)
