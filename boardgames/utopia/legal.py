"""Which moves are legal. That depends only on the open table and the mover's own hand."""

from collections.abc import Callable
from functools import lru_cache

from boardgames.core.state import Move
from boardgames.utopia.material import (
    CARDS_TO_ADD_ANYWHERE,
    CARDS_TO_DISGRACE,
    PEOPLES,
    PRINCES_PER_MONUMENT,
    PRINCES_PER_PEOPLE,
    Hand,
    People,
)
from boardgames.utopia.moves import BuildMonument, BuildWonder, Dismiss, ReturnPrince
from boardgames.utopia.table import Step, Table


def legal_moves(table: Table, hand: Hand) -> list[Move]:
    if table.unpaid_wonder is not None:
        people = table.unpaid_peoples[0]
        districts = table.districts_with(table.to_move, people, table.unpaid_wonder)
        return [ReturnPrince(people, district) for district in districts]
    if table.turned_into is not None:
        return _plays_of(table, hand, table.turned_into)
    return _MOVES_AT[table.step](table, hand)


def buildings(table: Table, seat: int | None = None) -> list[Move]:
    """Return the wonders and monuments that a seat (by default the mover) has the pieces for."""
    seat = table.to_move if seat is None else seat
    princes = table.princes[seat]
    moves: list[Move] = []
    if all(princes.values()):
        for island, districts in table.board.districts_on.items():
            if island not in table.wonders and not any(map(districts.isdisjoint, princes.values())):
                moves.append(BuildWonder(island))
    for people, places in princes.items():
        if len(places) >= PRINCES_PER_MONUMENT:
            for district in _crowded(places):
                if district not in table.monuments and table.monuments_left(people):
                    moves.append(BuildMonument(people, district))
    return moves if moves and table.bases_left(seat) else []


@lru_cache(maxsize=4096)
def _crowded(places: tuple[str, ...]) -> tuple[str, ...]:
    """Return the districts where enough of these princes stand for a monument."""
    if len(places) - len(set(places)) < PRINCES_PER_MONUMENT - 1:
        return ()
    return tuple([d for d in dict.fromkeys(places) if places.count(d) >= PRINCES_PER_MONUMENT])


def may_draw_surprise(table: Table) -> bool:
    return table.named_by is None and table.to_move not in table.surprised and table.bag_size > 0


def _welcomes(table: Table, hand: Hand) -> list[Move]:
    prebuilt, princes = table.board.moves, table.princes[table.to_move]
    guests = dict.fromkeys(table.waiting)
    moves: list[Move] = []
    for guest in guests:
        if len(princes[guest.people]) < PRINCES_PER_PEOPLE:
            moves += prebuilt.welcome[guest]
    if not moves:
        moves += map(Dismiss, guests)
    if may_draw_surprise(table):
        moves.append(prebuilt.draw_surprise)
    return buildings(table) + moves


def _after_a_welcome(table: Table, hand: Hand) -> list[Move]:
    return [*buildings(table), table.board.moves.end_turn]


def _places_for_the_surprise(table: Table, hand: Hand) -> list[Move]:
    assert table.surprise is not None
    return list(table.board.moves.welcome[table.surprise])


def _after_a_surprise(table: Table, hand: Hand) -> list[Move]:
    return buildings(table) + [m for m in table.board.moves.name_rival if m.rival != table.to_move]


def _discards(table: Table, hand: Hand) -> list[Move]:
    return [move for people, move in table.board.moves.discard.items() if hand[people]]


def _plays(table: Table, hand: Hand) -> list[Move]:
    moves, has_privilege = buildings(table), table.privileges[table.to_move]
    for people in PEOPLES:
        if has_privilege:
            moves += _plays_of(table, hand, people)
        elif hand[people]:
            moves += card_moves(table, people, 0, hand[people])
    moves.append(table.board.moves.end_turn)
    return moves


_MOVES_AT: dict[Step, Callable[[Table, Hand], list[Move]]] = {
    Step.WELCOME: _welcomes,
    Step.FINISH_WELCOME: _after_a_welcome,
    Step.PLACE_SURPRISE: _places_for_the_surprise,
    Step.NAME_RIVAL: _after_a_surprise,
    Step.DISCARD: _discards,
    Step.PLAY: _plays,
    Step.DISCARD_DOWN: _discards,
    Step.SCORE: lambda table, hand: [],
    Step.OVER: lambda table, hand: [],
}


def _plays_of(table: Table, hand: Hand, people: People) -> list[Move]:
    """Return the card moves of one people, and the privileges that lead to one."""
    turned = len(table.turned)
    cards = hand[people] + turned
    moves = card_moves(table, people, turned, cards) if cards else []
    if privileges := table.privileges[table.to_move]:
        # A privilege is legal only if the card under it can then be played.
        most = cards + min(privileges, sum(hand.values()) - hand[people])
        if most > cards and _has_card_move(table, people, turned + 1, most):
            moves += [m for m in table.board.moves.cards[people].privileges if hand[m.printed]]
    return moves


def card_moves(table: Table, people: People, fewest: int, most: int) -> list[Move]:
    """Return the card moves of one people that cost from `fewest` to `most` cards."""
    prebuilt = table.board.moves.cards[people]
    places = table.princes[table.to_move][people]
    in_supply = len(places) < PRINCES_PER_PEOPLE
    moves: list[Move] = []
    if fewest <= 1 <= most:
        last = before_last = None
        for district in places:  # sorted, so princes that stand together follow each other
            if district != last:
                moves += prebuilt.move_one[district]
            elif district != before_last:
                moves += prebuilt.move_two[district]
            last, before_last = district, last
        for district in table.monuments_of(people):
            if in_supply:
                moves.append(prebuilt.add_at_monument[district])
            if district in places:
                moves.append(prebuilt.recall[district])
        if table.scale[-1] is not people:
            moves.append(prebuilt.raise_)
    if fewest <= CARDS_TO_DISGRACE <= most and table.scale[0] is not people:
        moves.append(prebuilt.disgrace)
    if most >= CARDS_TO_ADD_ANYWHERE and in_supply:
        moves += prebuilt.add_anywhere
    return moves


def _has_card_move(table: Table, people: People, fewest: int, most: int) -> bool:
    can_raise = fewest == 1 and table.scale[-1] is not people  # the usual case, and quick to see
    return can_raise or bool(card_moves(table, people, fewest, most))
