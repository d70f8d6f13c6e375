"""Opening and writing the saves that a player or a program names."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from boardgames.core.errors import BadInput, FileError, IllegalMove, first_problem
from boardgames.core.game import Json
from boardgames.core.i18n import _, number
from boardgames.core.match import Marks, Match
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour, Seat
from boardgames.core.state import Played, State
from boardgames.games import find_game
from boardgames.storage.files import NotJson, explained, keep_copy, read_json, write_atomically

T = TypeVar("T")


def load(path: str | os.PathLike[str]) -> Match:
    """Open a save, or raise `ValueError` saying why not. Warns if its history is lost."""
    loaded = open_save(Path(path))
    if loaded.history_lost:
        warnings.warn(history_lost_notice(Path(path)), stacklevel=2)
    return loaded.match


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a save, or raise `ValueError` saying why not.

    A file that cannot be read as a save is never replaced. One whose moves cannot be replayed is
    first copied to `<name>.original`.
    """
    file = Path(path)
    data = to_bytes(match)
    make_way(file)
    write_atomically(file, data)


def make_way(file: Path) -> Path | None:
    """See that replacing a file loses nothing: return a copy of it, or raise `FileError`."""
    with explained(_("Cannot write {file}: {cause}."), file):
        occupied = file.exists() and not (file.is_file() and file.stat().st_size == 0)
    if occupied:
        try:
            present = open_save(file)
        except BadInput as error:
            message = _("{file} is not a readable save, so it is left alone. Choose another name.")
            raise FileError(message.format(file=file)) from error
        if present.history_lost:
            return keep_copy(file, "original")
    return None


def open_save(path: Path) -> Loaded:
    return _read(path, decode)


def peek(path: Path) -> Match:
    """The seats and the present position of a save, without its history."""
    return _read(path, decode_position)


def history_lost_notice(path: Path) -> str:
    return _(
        "The moves in {file} do not lead to its position. Play goes on from that position, "
        "but earlier moves cannot be stepped through. The original file is kept."
    ).format(file=path.name)


def _read(path: Path, decode: Callable[[object], T]) -> T:
    try:
        return decode(read_json(path))
    except FileError:
        raise
    except NotJson as error:
        message = _(
            "Cannot open {file}: it is not a saved game, or is damaged. In detail: {cause}."
        )
        raise BadInput(message.format(file=path, cause=error)) from error
    except BadInput as error:
        message = _("Cannot open {file}: {cause}.")
        raise BadInput(message.format(file=path, cause=str(error).rstrip("."))) from error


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


# Only without `indent` is the encoder the quick one, written in C.
_one_line = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A match as it was after a whole move. Cheap to take, and safe to hand to another thread."""

    identity: str | None
    seats: tuple[Seat, ...]
    free_undo: bool
    marks: Marks
    history: tuple[Played, ...]
    state: State

    @classmethod
    def of(cls, match: Match) -> Self:
        set_up = match.identity, match.seats, match.free_undo, match.marks
        return cls(*set_up, tuple(match.history), match.state.copy())

    @property
    def start(self) -> State:
        return self.history[0].before if self.history else self.state


class Encoder:
    """For the snapshots of one match. What they share is encoded only once."""

    def __init__(self) -> None:
        self._unchanging: list[str] = []
        self._played: list[Played] = []
        self._moves: list[str] = []

    def encode(self, snapshot: Snapshot) -> bytes:
        state = snapshot.state
        game = find_game(state.game)
        self._unchanging = self._unchanging or _fields(
            content=game.dump_content(state), start=game.dump_position(snapshot.start)
        )
        self._follow(snapshot.history)
        seats = [SavedSeat.model_validate(seat).model_dump(mode="json") for seat in snapshot.seats]
        options = {"rules": state.rules, "free_undo": snapshot.free_undo}
        fields = [
            *_fields(format=FORMAT, game=game.id, identity=snapshot.identity, seats=seats),
            *_fields(options=options, marks=snapshot.marks._asdict(), seed=state.seed),
            *self._unchanging,
            f'"moves": {_block("[]", self._moves, 1)}',
            *_fields(position=game.dump_position(state)),
        ]
        return f"{_block('{}', fields, 0)}\n".encode()

    def _follow(self, history: tuple[Played, ...]) -> None:
        kept = min(len(history), len(self._played))
        while kept and history[kept - 1] is not self._played[kept - 1]:  # undone meanwhile
            kept -= 1
        self._moves[kept:] = [_one_line(str(played.move)) for played in history[kept:]]
        self._played[kept:] = history[kept:]


def to_bytes(match: Match) -> bytes:
    return Encoder().encode(Snapshot.of(match))


def _fields(**values: object) -> list[str]:
    return [f'"{name}": {_laid_out(value, 1)}' for name, value in values.items()]


def _laid_out(value: object, depth: int) -> str:
    """For people to read: a line for each field of a position, each player and each card."""
    if isinstance(value, dict) and depth == 1:
        lines = [f"{_one_line(name)}: {_laid_out(part, 2)}" for name, part in value.items()]
        return _block("{}", lines, depth)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return _block("[]", [*map(_one_line, value)], depth)
    return _one_line(value)


def _block(brackets: str, lines: list[str], depth: int) -> str:
    margin = "\n" + " " * depth
    body = f",{margin} ".join(lines)
    return f"{brackets[0]}{margin} {body}{margin}{brackets[1]}" if lines else brackets
