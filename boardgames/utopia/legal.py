"""Which moves are legal. That depends only on the open table and the mover's own hand."""

from boardgames.core.game import Move
from boardgames.utopia.material import (
    CARDS_TO_ADD_ANYWHERE,
    CARDS_TO_DISGRACE,
    PEOPLES,
    PRINCES_PER_MONUMENT,
    Hand,
    People,
)
from boardgames.utopia.moves import BuildMonument, BuildWonder, Dismiss, ReturnPrince
from boardgames.utopia.table import Step, Table


def legal_moves(table: Table, hand: Hand) -> list[Move]:
    catalogue, seat = table.board.moves, table.to_move
    if table.unpaid_wonder is not None:
        people = table.unpaid_peoples[0]
        districts = table.districts_with(seat, people, table.unpaid_wonder)
        return [ReturnPrince(people, district) for district in districts]
    if table.turned_into is not None:
        return _plays_of(table, hand, table.turned_into)
    match table.step:
        case Step.PLAY:
            moves = buildings(table)
            for people in PEOPLES:
                if hand[people] or table.privileges[seat]:
                    moves += _plays_of(table, hand, people)
            moves.append(catalogue.end_turn)
            return moves
        case Step.WELCOME:
            return buildings(table) + _welcomes(table)
        case Step.DISCARD | Step.DISCARD_DOWN:
            return [catalogue.discard[people] for people in PEOPLES if hand[people]]
        case Step.PLACE_SURPRISE:
            assert table.surprise is not None
            return list(catalogue.welcome[table.surprise])
        case Step.NAME_RIVAL:
            return buildings(table) + [m for m in catalogue.name_rival if m.rival != seat]
        case Step.FINISH_WELCOME:
            return [*buildings(table), catalogue.end_turn]
    return []


def buildings(table: Table) -> list[Move]:
    """The wonders and monuments that the player to move has the pieces for."""
    court, island_of = table.princes[table.to_move], table.board.island_of
    moves: list[Move] = []
    if all(court.values()):
        shared = set(table.board.islands).difference(table.wonders)
        for places in court.values():
            shared.intersection_update(map(island_of.__getitem__, places))
        moves += [BuildWonder(island) for island in table.board.islands if island in shared]
    for people, places in court.items():
        if len(places) >= PRINCES_PER_MONUMENT:
            for district in dict.fromkeys(places):
                if (
                    places.count(district) >= PRINCES_PER_MONUMENT
                    and district not in table.monuments
                    and table.monuments_left(people)
                ):
                    moves.append(BuildMonument(people, district))
    return moves if moves and table.bases_left(table.to_move) else []


def may_draw_surprise(table: Table) -> bool:
    return table.named_by is None and table.to_move not in table.surprised and table.bag_size > 0


def _welcomes(table: Table) -> list[Move]:
    catalogue = table.board.moves
    guests = dict.fromkeys(table.waiting)
    moves: list[Move] = []
    for guest in guests:
        if table.princes_left(table.to_move, guest.people):
            moves += catalogue.welcome[guest]
    if not moves:
        moves += map(Dismiss, guests)
    if may_draw_surprise(table):
        moves.append(catalogue.draw_surprise)
    return moves


def _plays_of(table: Table, hand: Hand, people: People) -> list[Move]:
    """The card moves of one people, and the privileges that lead to one."""
    turned = len(table.turned)
    cards = hand[people] + turned
    moves = card_moves(table, people, turned, cards) if cards else []
    if privileges := table.privileges[table.to_move]:
        # A privilege is legal only if the card under it can then be played.
        most = cards + min(privileges, sum(hand.values()) - hand[people])
        if most > cards and _has_card_move(table, people, turned + 1, most):
            moves += [m for m in table.board.moves.privileges[people] if hand[m.printed]]
    return moves


def card_moves(table: Table, people: People, fewest: int, most: int) -> list[Move]:
    """The card moves of one people that cost from `fewest` to `most` cards."""
    catalogue = table.board.moves
    places = table.princes[table.to_move][people]
    in_supply = table.princes_left(table.to_move, people)
    moves: list[Move] = []
    if fewest <= 1 <= most:
        for district in dict.fromkeys(places):
            moves += catalogue.move[people, 1, district]
            if places.count(district) > 1:
                moves += catalogue.move[people, 2, district]
        for district in sorted([d for d, m in table.monuments.items() if m.people is people]):
            if in_supply:
                moves.append(catalogue.add_at_monument[people][district])
            if district in places:
                moves.append(catalogue.recall[people][district])
        if table.scale[-1] is not people:
            moves.append(catalogue.raise_[people])
    if fewest <= CARDS_TO_DISGRACE <= most and table.scale[0] is not people:
        moves.append(catalogue.disgrace[people])
    if most >= CARDS_TO_ADD_ANYWHERE and in_supply:
        moves += catalogue.add_anywhere[people]
    return moves


def _has_card_move(table: Table, people: People, fewest: int, most: int) -> bool:
    can_raise = fewest == 1 and table.scale[-1] is not people  # the usual case, and quick to see
    return can_raise or bool(card_moves(table, people, fewest, most))
