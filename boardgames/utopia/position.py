"""A position as it is stored in a save."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from boardgames.core.game import Json
from boardgames.core.rng import Rng
from boardgames.utopia.board import board_for
from boardgames.utopia.invariants import check
from boardgames.utopia.map import Id, Map
from boardgames.utopia.material import (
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
    """In hexadecimal, as many JSON tools round numbers of 64 bits."""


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


def restore_position(game_map: Map, data: Json, seed: int, rules: str) -> UtopiaState:
    position = Position.model_validate(data)
    position.waiting = tuple(sorted(position.waiting))
    players = position.players
    table = Table(
        **{name: getattr(position, name) for name in OpenFields.model_fields},
        board=board_for(game_map, len(players), rules),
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
