"""A position as it is stored in a save, and the checks that a stored one must pass."""

from collections import Counter
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.utopia.house_rules import HouseRules
from boardgames.utopia.map import Board, Id, Map, board_for
from boardgames.utopia.material import (
    CARDS_DEALT,
    CARDS_PER_PEOPLE,
    GUESTS_PER_PLAYER,
    HAND_LIMIT,
    LAST_ROUND,
    PEOPLES,
    PLAYER_COUNTS,
    PRIVILEGES,
    Guest,
    Island,
    Monument,
    People,
    cards_in,
    hand_of,
)
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

SeatNumber = Annotated[int, Field(ge=0, lt=PLAYER_COUNTS.stop - 1)]


class Player(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    score: int = Field(ge=0, le=9999)
    hand: list[People]
    princes: dict[People, list[Id]]
    privileges: int = Field(ge=0, le=PRIVILEGES)
    owed: int = Field(ge=0, le=2)


class OpenFields(BaseModel):
    """The fields of `Table` that are stored just as they are."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    round: int = Field(ge=1, le=LAST_ROUND)
    step: Step
    to_move: SeatNumber
    standing: list[SeatNumber]
    acted: tuple[SeatNumber, ...]
    scale: list[People]
    monuments: dict[Id, Monument]
    wonders: dict[Island, SeatNumber]
    discards: tuple[People, ...]
    waiting: tuple[Guest, ...]
    taken: tuple[Guest, ...]
    departed: tuple[Guest, ...]
    surprise: Guest | None
    surprised: tuple[SeatNumber, ...]
    named_by: SeatNumber | None
    turned: tuple[People, ...]
    turned_into: People | None
    unpaid_wonder: Island | None
    unpaid_peoples: tuple[People, ...]


class Position(OpenFields):
    players: list[Player] = Field(min_length=PLAYER_COUNTS[0], max_length=PLAYER_COUNTS[-1])
    deck: list[People]
    bag: list[Guest]
    chance: str = Field(pattern=r"^[0-9a-f]{16}$")
    """The state of the generator, in hexadecimal because many JSON tools round 64-bit numbers."""


def dump_position(state: UtopiaState) -> Json:
    table = state.table
    players = [
        Player(
            score=table.scores[seat],
            hand=cards_in(hand),
            princes={people: list(places) for people, places in table.princes[seat].items()},
            privileges=table.privileges[seat],
            owed=table.owed[seat],
        )
        for seat, hand in enumerate(state.hands)
    ]
    position = Position(
        **{name: getattr(table, name) for name in OpenFields.model_fields},
        players=players,
        deck=state.deck,
        bag=state.bag,
        chance=f"{state.rng.state:016x}",
    )
    return position.model_dump(mode="json")


def dump_content(board: Board) -> Json:
    changes = board.house_rules.changes()
    return board.map.dump() | ({"house_rules": changes} if changes else {})


def restore_board(content: Json, players: int, rules: str) -> Board:
    game_map = Map.model_validate(
        {name: content[name] for name in content if name != "house_rules"}
    )
    changes = content.get("house_rules", {})
    is_known = isinstance(changes, dict) and changes.keys() <= set(HouseRules._fields)
    _require(is_known, _("it has house rules that this version of the app does not know"))
    return board_for(game_map, players, rules, HouseRules.checked(changes, players))


def restore_position(content: Json, data: Json, seed: int, rules: str) -> UtopiaState:
    position = Position.model_validate(data)
    position.waiting = tuple(sorted(position.waiting))
    players = position.players
    table = Table(
        **{name: getattr(position, name) for name in OpenFields.model_fields},
        board=restore_board(content, len(players), rules),
        scores=[player.score for player in players],
        princes=[
            {people: tuple(sorted(player.princes.get(people, ()))) for people in PEOPLES}
            for player in players
        ],
        privileges=[player.privileges for player in players],
        owed=[player.owed for player in players],
    )
    hands = [hand_of(*player.hand) for player in players]
    rng = Rng(int(position.chance, 16))
    state = UtopiaState(table, hands, position.deck, position.bag, rng, seed)
    check(state)
    return state


def check(state: UtopiaState) -> None:
    """Raise `BadInput` at the first thing that cannot occur in a game."""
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
    places = {d for princes in table.princes for districts in princes.values() for d in districts}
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
