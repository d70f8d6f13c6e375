"""The `.boardgame` file: its format, and how a program opens and writes it.

The window writes the same bytes through `autosave.py`.
"""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError, model_validator

from boardgames.core import text_files
from boardgames.core.errors import BadInput, FileError, IllegalMove, first_problem
from boardgames.core.evaluation import Level
from boardgames.core.game import Json
from boardgames.core.i18n import _, number
from boardgames.core.match import LONGEST_TITLE, Marks, Match
from boardgames.core.scenario import Scenario
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour, Seat, Seating
from boardgames.core.text_files import MEGABYTE, NotJson
from boardgames.games import find_game
from boardgames.scenarios.starting import attach
from boardgames.storage.files import (
    LARGEST_FILE,
    MOST_JSON_VALUES,
    explained,
    keep_copy,
    parse_json,
    read_file,
    write_atomically,
)

FORMAT = 3
"""A game that uses none of the fields of format 3 is written in format 2."""
MOST_VALUES = 120_000
"""The moves of a save do not count towards this limit."""
_LONGEST_ID = 64
_MOST_LISTED_ERRORS = 10_000
"""Pydantic gives its first error only together with all the others, which takes time."""


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)


class SavedSeat(_Model):
    name: str = Field(max_length=LONGEST_NAME)
    colour: Colour
    player: str

    @model_validator(mode="after")
    def _has_known_player(self) -> Self:
        if self.player not in (HUMAN, *LEVELS):
            raise ValueError(_("there is no player called {name!r}").format(name=self.player))
        return self


def _as_seats(saved: list[SavedSeat]) -> tuple[Seat, ...]:
    return tuple(Seat(seat.colour, seat.player, seat.name) for seat in saved)


class SavedSeating(_Model):
    until: int = Field(ge=0)
    seats: list[SavedSeat] = Field(max_length=len(Colour))


class SavedOptions(_Model):
    rules: Literal["quick", "full"]
    free_undo: bool
    open_hands: bool = False


class SavedMarks(_Model):
    hinted: bool
    known_deal: bool
    lesson: str | None = Field(max_length=_LONGEST_ID)
    left_lesson: bool
    seats_changed: bool = False
    hands_opened: bool = False
    trial: bool = False


class SaveFile(_Model):
    """The fields of a save.

    All fields with a default, but for the last three, are new in format 3.

    The last three are checked only when they are used, because the game can go on without either
    the `position` or the `start` and `moves`.
    """

    format: int
    game: str
    identity: str | None = Field(min_length=1, max_length=_LONGEST_ID)
    title: str = Field("", max_length=LONGEST_TITLE)
    seats: list[SavedSeat] = Field(max_length=len(Colour))
    earlier_seats: list[SavedSeating] = []
    resigned: StrictInt | None = None
    options: SavedOptions
    marks: SavedMarks
    scenario: Json | None = None
    seed: int
    content: Json
    start: object = None
    moves: object = None
    position: object = None

    @model_validator(mode="after")
    def _has_distinct_colours(self) -> Self:
        if len({seat.colour for seat in self.seats}) < len(self.seats):
            raise ValueError(_("two seats have the same colour"))
        return self

    @model_validator(mode="after")
    def _has_consistent_seats(self) -> Self:
        colours, earlier = [seat.colour for seat in self.seats], self.earlier_seats
        if any([seat.colour for seat in seating.seats] != colours for seating in earlier):
            raise ValueError(_("the earlier seats have other colours than the present ones"))
        if any(one.until > following.until for one, following in pairwise(earlier)):
            raise ValueError(_("the earlier seats are not in the order of the moves"))
        if self.resigned not in (None, *range(len(colours))):
            raise ValueError(_("the seat that has resigned does not exist"))
        return self

    def match_at(self, position: object, moves: Sequence[str] = ()) -> Match:
        """Return a match that starts from a stored position and has made these moves.

        Raises `BadInput` for a damaged position, and `IllegalMove` for a wrong move.
        """
        game = find_game(self.game)
        if not isinstance(position, dict):
            raise BadInput(_("it has no position"))
        with _refusing_invalid():
            state = game.restore(self.content, position, self.seed, self.options.rules)
        options = self.options.model_dump(exclude={"rules"})
        match = Match(state, _as_seats(self.seats), **options, **self.marks.model_dump())
        match.identity, match.title = self.identity, self.title
        for move in moves:
            match.play(move)
        match.restore_earlier_seats(
            [Seating(_as_seats(s.seats), s.until) for s in self.earlier_seats]
        )
        match.resigned = None if match.state.is_over else self.resigned
        if self.scenario is not None:
            with _refusing_invalid():
                attach(Scenario.model_validate(self.scenario), match)
        return match

    def replay(self) -> Match | None:
        """Return the match that the moves lead to, or None if they or the start are damaged."""
        if not isinstance(self.moves, list):
            return None
        try:
            return self.match_at(self.start, self.moves)
        except (BadInput, IllegalMove):
            return None


@dataclass(frozen=True, slots=True)
class Loaded:
    """An opened save, and what was wrong with it."""

    match: Match
    history_lost: bool = False
    """True if the moves do not lead to the stored position, so the match starts from that."""
    position_rebuilt: bool = False
    """True if the stored position is damaged, so the match is where the moves lead."""

    @property
    def is_intact(self) -> bool:
        return not (self.history_lost or self.position_rebuilt)

    def notice(self, path: Path) -> str:
        """Return what the player is told about the damage, or "" if there is none."""
        if self.history_lost:
            return _(
                "The moves in {file} do not lead to its position. Play goes on from that position, "
                "but earlier moves cannot be stepped through. The original file is kept."
            ).format(file=path.name)
        if self.position_rebuilt:
            return _(
                "The position in {file} is damaged, so it was rebuilt from the moves. "
                "The original file is kept."
            ).format(file=path.name)
        return ""


def load(path: str | os.PathLike[str]) -> Match:
    """Open a save, or raise `ValueError` saying why not. Warn if part of it is damaged."""
    loaded = open_save(Path(path))
    if not loaded.is_intact:
        warnings.warn(loaded.notice(Path(path)), stacklevel=2)
    return loaded.match


def open_save(path: Path) -> Loaded:
    with _refusing(path):
        return decode(_read_document(path))


def peek(path: Path) -> Match:
    """Return a save's match at its present position. This is quick, as it skips the history.

    Only a scenario's game is replayed, because its goals are judged from the history.
    """
    with _refusing(path):
        document = _read_document(path)
        with suppress(BadInput):
            file = _validate(document)
            if file.scenario is None:
                return file.match_at(file.position)
        return decode(document).match


def decode(document: object) -> Loaded:
    file = _validate(document)
    replayed = file.replay()
    try:
        stored = file.match_at(file.position)
    except BadInput:
        if replayed is None:
            raise
        return Loaded(replayed, position_rebuilt=True)
    if replayed is None or replayed.state != stored.state:
        stored.known_deal |= stored.scenario is not None  # Its goals now count from here.
        return Loaded(stored, history_lost=True)
    return Loaded(replayed)


def _read_document(path: Path) -> object:
    data = read_file(path)
    document = parse_json(data)
    moves = document.get("moves") if isinstance(document, dict) else None
    _check_limits(data, len(moves) if isinstance(moves, list) else 0)
    return document


def _check_limits(data: bytes, moves: int) -> None:
    """Raise `BadInput` for a save that is too large. Writing checks this too, as opening does."""
    values = sum(map(data.count, b",[{"))
    if len(data) > LARGEST_FILE:
        raise BadInput(_("it is larger than {n} MB").format(n=LARGEST_FILE // MEGABYTE))
    for count, most in ((values, MOST_JSON_VALUES), (values - moves, MOST_VALUES)):
        if count > most:
            raise BadInput(_("it holds more than {n} values").format(n=number(most)))


def _validate(document: object) -> SaveFile:
    if not isinstance(document, dict) or "format" not in document:
        raise BadInput(_("it is not a saved game"))
    text_files.require_format(document["format"], FORMAT)
    if document["format"] == 1:
        document = {"identity": None, "marks": Marks()._asdict(), **document}
    with _refusing_invalid():
        return SaveFile.model_validate(document)


@contextmanager
def _refusing_invalid() -> Iterator[None]:
    """Turn pydantic's list of errors into a `BadInput` of one line."""
    try:
        yield
    except ValidationError as error:
        if (errors := error.error_count()) > _MOST_LISTED_ERRORS:
            raise BadInput(_("it is damaged in {n} places").format(n=number(errors))) from error
        raise BadInput(first_problem(error)) from error


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    """Add the file's name to the cause of a `BadInput`."""
    try:
        yield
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


class Snapshot:
    """A match as it was after a whole move. It is cheap to take, and any thread may encode it."""

    def __init__(self, match: Match) -> None:
        self.state, self.marks = match.state.copy(), match.marks
        self._history, self._scenario = tuple(match.history), match.scenario
        self._fields = {
            "identity": match.identity,
            "title": match.title,
            "seats": match.seats,
            "earlier_seats": match.earlier_seats,
            "resigned": match.resigned,
            "options": {
                "rules": match.state.rules,
                "free_undo": match.free_undo,
                "open_hands": match.open_hands,
            },
            "marks": match.marks,
        }
        has_master = any(seat.player == Level.MASTER for seat in match.seats)
        added = (
            match.earlier_seats,
            match.open_hands,
            match.resigned is not None,
            match.scenario,
            has_master,
        )
        self._is_of_format_3 = any((*added, match.seats_changed, match.hands_opened, match.trial))

    def with_title(self, title: str) -> Self:
        if title == self._fields["title"]:
            return self
        titled = copy(self)
        titled._fields = self._fields | {"title": title}
        vars(titled).pop("data", None)
        return titled

    @cached_property
    def data(self) -> bytes:
        """The bytes of the save. Raises `BadInput` rather than give any that cannot be opened."""
        state, game = self.state, find_game(self.state.game)
        for_the_match = 3 if self._is_of_format_3 or self._fields["title"] else 2
        try:
            with _refusing_invalid():
                fields = {
                    "format": max(for_the_match, game.save_format(state)),
                    "game": game.id,
                    "scenario": self._scenario and self._scenario.dump(),
                    "seed": state.seed,
                    "content": game.dump_content(state),
                    "start": game.dump_position(
                        self._history[0].before if self._history else state
                    ),
                    "moves": [str(played.move) for played in self._history],
                    "position": game.dump_position(state),
                }
                file = SaveFile.model_validate(fields | self._fields)
                data = file.model_dump_json(indent=1, exclude_defaults=True).encode() + b"\n"
            _check_limits(data, len(self._history))
        except BadInput as error:
            raise BadInput(_("Cannot save the game: {cause}.").format(cause=error)) from error
        return data


def to_bytes(match: Match) -> bytes:
    return Snapshot(match).data


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a save, or raise `ValueError` saying why not.

    A file that cannot be read as a save is never replaced. One that is partly damaged is first
    copied to `<name>.original`.
    """
    data = to_bytes(match)
    keep_if_damaged(Path(path))
    write_atomically(Path(path), data)


def keep_if_damaged(path: Path) -> Path | None:
    """Copy a partly damaged save before it is replaced, and return the copy.

    Raises `FileError` if the file cannot be opened at all, as it must not be replaced.
    """
    with explained(_("Cannot write {file}: {cause}."), path):
        if not path.exists() or (path.is_file() and path.stat().st_size == 0):
            return None
    try:
        present = open_save(path)
    except BadInput as error:
        message = _(
            "{file} is not a readable saved game, so it will not be overwritten. Choose another "
            "name."
        )
        raise FileError(message.format(file=path)) from error
    return None if present.is_intact else keep_copy(path, "original")
