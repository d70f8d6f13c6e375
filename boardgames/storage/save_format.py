"""From the content of a `.boardgame` file to a match. `save_writing` goes the other way."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from boardgames.core.errors import BadInput, IllegalMove, first_problem
from boardgames.core.game import Json, State
from boardgames.core.i18n import _
from boardgames.core.match import Marks, Match
from boardgames.core.numbers import number
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour, Seat
from boardgames.games import find_game

FORMAT = 2
MOST_MOVES = 50_000
_LONGEST_ID = 64
_MOST_LISTED = 10_000
"""Pydantic gives its first finding only together with all the others, which takes time."""


class SavedSeat(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)

    name: str = Field(max_length=LONGEST_NAME)
    colour: Colour
    player: str

    @model_validator(mode="after")
    def _has_known_player(self) -> Self:
        if self.player not in (HUMAN, *LEVELS):
            raise ValueError(_("there is no player called {name!r}").format(name=self.player))
        return self


class SavedOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: Literal["quick", "full"]
    free_undo: bool


class SavedMarks(BaseModel):
    model_config = ConfigDict(extra="forbid")

    hinted: bool
    known_deal: bool
    lesson: str | None = Field(max_length=_LONGEST_ID)
    left_lesson: bool


class SaveFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    game: str
    identity: str | None = Field(min_length=1, max_length=_LONGEST_ID)
    seats: list[SavedSeat] = Field(max_length=len(Colour))
    options: SavedOptions
    marks: SavedMarks
    seed: int
    content: Json
    position: Json
    # A damaged history costs only the history, so it is checked by replaying it.
    start: object = None
    moves: object = None

    @model_validator(mode="after")
    def _has_distinct_colours(self) -> Self:
        if len({seat.colour for seat in self.seats}) < len(self.seats):
            raise ValueError(_("two seats have the same colour"))
        return self


@dataclass(frozen=True, slots=True)
class Loaded:
    match: Match
    history_lost: bool
    """The moves did not lead to the stored position, so the match starts from that."""


def decode_position(document: object) -> Match:
    """The match without its history: quick, as nothing is replayed."""
    file = _validate(document)
    return _match_at(file, _restore(file, file.position))


def decode(document: object) -> Loaded:
    file = _validate(document)
    stored = _match_at(file, _restore(file, file.position))
    replayed = _replay(file)
    if replayed is not None and replayed.state == stored.state:
        return Loaded(replayed, history_lost=False)
    return Loaded(stored, history_lost=True)


def _validate(document: object) -> SaveFile:
    if not isinstance(document, dict) or "format" not in document:
        raise BadInput(_("it is not a saved game"))
    version = document["format"]
    if type(version) is not int or version < 1:
        raise BadInput(_('its "format" is not a version number, such as 1'))
    if version > FORMAT:
        message = _("it has format {found}, and this version of the app reads up to format {known}")
        raise BadInput(message.format(found=version, known=FORMAT))
    if isinstance(moves := document.get("moves"), list) and len(moves) > MOST_MOVES:
        raise BadInput(_("it has more than {n} moves").format(n=number(MOST_MOVES)))
    try:
        return SaveFile.model_validate(_from_format_1(document) if version == 1 else document)
    except ValidationError as error:
        raise _refusal(error) from error


def _from_format_1(document: Json) -> Json:
    return {"identity": None, "marks": Marks()._asdict(), **document, "format": 2}


def _restore(file: SaveFile, position: Json) -> State:
    try:
        return find_game(file.game).restore(file.content, position, file.seed, file.options.rules)
    except ValidationError as error:
        raise _refusal(error) from error


def _refusal(error: ValidationError) -> BadInput:
    if error.error_count() > _MOST_LISTED:
        return BadInput(_("it is damaged in {n} places").format(n=number(error.error_count())))
    return BadInput(first_problem(error))


def _match_at(file: SaveFile, state: State) -> Match:
    seats = [Seat(seat.colour, seat.player, seat.name) for seat in file.seats]
    match = Match(state, seats, free_undo=file.options.free_undo, **file.marks.model_dump())
    match.identity = file.identity
    return match


def _replay(file: SaveFile) -> Match | None:
    start, moves = file.start, file.moves
    if not isinstance(start, dict) or not isinstance(moves, list):
        return None
    try:
        match = _match_at(file, _restore(file, start))
        for move in moves:
            match.play(move)
    except (BadInput, IllegalMove):
        return None
    return match
