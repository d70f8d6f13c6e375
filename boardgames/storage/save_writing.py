"""From a match to the bytes of a `.boardgame` file."""

import json
from dataclasses import dataclass
from typing import Self

from boardgames.core.game import State
from boardgames.core.match import Marks, Match, Played
from boardgames.core.seats import Seat
from boardgames.games import find_game
from boardgames.storage.save_format import FORMAT, SavedSeat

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
