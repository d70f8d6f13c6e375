"""What holds in every position, so that a stored one can be trusted to play on."""

from collections import Counter

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.utopia.material import (
    CARDS_DEALT,
    CARDS_PER_PEOPLE,
    GUESTS_PER_PLAYER,
    HAND_LIMIT,
    PEOPLES,
    PRIVILEGES,
    cards_in,
)
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table


def check(state: UtopiaState) -> None:
    """Raise `BadInput` at the first thing that cannot be."""
    _check_seats(state.table)
    _check_board(state.table)
    _check_guests(state)
    _check_cards(state)
    _check_pending_action(state.table)
    _require(state.is_over or bool(state.legal_moves()), _("the player to move has no move"))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadInput(otherwise)


def _check_seats(table: Table) -> None:
    seats = list(range(table.board.players))
    owners = [*table.wonders.values(), *(m.owner for m in table.monuments.values())]
    mentioned = {table.to_move, table.named_by or 0, *table.acted, *table.surprised, *owners}
    _require(mentioned.issubset(seats), _("it names a seat that is not in the game"))
    _require(sorted(table.standing) == seats, _("the standing does not list each seat once"))
    scores = [table.scores[seat] for seat in table.standing]
    _require(scores == sorted(scores, reverse=True), _("the standing contradicts the scores"))
    if table.named_by is None:
        in_turn = table.to_move not in table.acted
    else:
        extra_turn = table.step in (Step.WELCOME, Step.FINISH_WELCOME)
        in_turn = extra_turn and table.named_by != table.to_move
    _require(in_turn, _("the player to move has had their turn"))
    _require(table.step is not Step.OVER or table.is_last_round, _("the game ended too early"))


def _check_board(table: Table) -> None:
    board, seats = table.board, range(table.board.players)
    _require(sorted(table.scale) == sorted(PEOPLES), _("the scale does not list each people once"))
    places = {d for court in table.princes for districts in court.values() for d in districts}
    _require(
        places.union(table.monuments).issubset(board.districts)
        and set(table.wonders).issubset(board.islands),
        _("a piece stands outside the open districts"),
    )
    supplies = [
        *(table.princes_left(seat, people) for seat in seats for people in PEOPLES),
        *map(table.monuments_left, PEOPLES),
        *map(table.bases_left, seats),
    ]
    _require(min(supplies) >= 0, _("there are more pieces than the box holds"))


def _check_guests(state: UtopiaState) -> None:
    table, board = state.table, state.table.board
    guests = (*state.bag, *table.waiting, *table.taken, *table.departed, table.surprise)
    _require(Counter(filter(None, guests)) == Counter(board.guests), _("the guests do not add up"))
    arrivals = GUESTS_PER_PLAYER * board.players
    off_the_bag = len(table.waiting) + len(table.taken)
    if table.phase == 1:
        someone_waits = bool(table.waiting) or table.step is Step.FINISH_WELCOME
        fitting = someone_waits and off_the_bag == arrivals
    else:
        fitting = off_the_bag == 0 and len(state.bag) >= arrivals
    _require(fitting, _("the guests do not fit the phase"))
    if table.surprise is None:
        placeable = table.step is not Step.PLACE_SURPRISE
    else:
        has_prince = table.princes_left(table.to_move, table.surprise.people) > 0
        placeable = has_prince and table.step is Step.PLACE_SURPRISE
    _require(placeable, _("the surprise guest does not fit the step"))


def _check_cards(state: UtopiaState) -> None:
    table = state.table
    hands = [cards_in(hand) for hand in state.hands]
    cards = Counter((*state.deck, *table.discards, *table.turned, *(c for h in hands for c in h)))
    _require(cards == Counter(PEOPLES * CARDS_PER_PEOPLE), _("the cards do not add up"))
    for seat, hand in enumerate(hands):
        dealt = table.phase == 2 and seat not in table.acted
        most = HAND_LIMIT + CARDS_DEALT * dealt
        _require(table.owed[seat] <= len(hand) <= most, _("a hand has an impossible size"))
    if table.step is Step.DISCARD:
        fitting = table.owed[table.to_move] > 0
    else:
        over_limit = len(hands[table.to_move]) > HAND_LIMIT
        fitting = not any(table.owed) and (table.step is not Step.DISCARD_DOWN or over_limit)
    _require(fitting, _("the cards to discard do not fit the step"))


def _check_pending_action(table: Table) -> None:
    seat, island = table.to_move, table.unpaid_wonder
    if table.turned_into is None:
        fitting = not table.turned
    else:
        spent = PRIVILEGES - table.privileges[seat]
        fitting = (
            table.step is Step.PLAY
            and island is None
            and 0 < len(table.turned) <= spent
            and table.turned_into not in table.turned
        )
    _require(fitting, _("the cards under a privilege do not fit the step"))
    if island is None:
        fitting = not table.unpaid_peoples
    else:
        fitting = (
            table.step in (Step.WELCOME, Step.FINISH_WELCOME, Step.NAME_RIVAL, Step.PLAY)
            and table.wonders.get(island) == seat
            and bool(table.unpaid_peoples)
            and all(table.districts_with(seat, people, island) for people in table.unpaid_peoples)
        )
    _require(fitting, _("the princes owed for a wonder do not fit the board"))
