"""Two players take one, two or three stones in turn. Whoever takes the last one wins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, PlayerEvent, State, View

ROW = {"quick": 10, "full": 17}
"""The stones at the start, by rule set."""
MOST = 3


@dataclass(frozen=True, slots=True)
class Take(Move):
    stones: int

    def __str__(self) -> str:
        return f"take {self.stones}"


@dataclass(frozen=True, slots=True)
class Took(PlayerEvent):
    ends_turn: ClassVar[bool] = True

    stones: int


@dataclass(slots=True)
class StonesState(State):
    game: ClassVar[str] = "stones"
    has_hands: ClassVar[bool] = False

    rule_set: str
    seed: int
    first: int
    """The seat that begins."""
    takes: tuple[int, ...] = ()
    """How many stones each turn took."""

    @property
    def left(self) -> int:
        return ROW[self.rules] - sum(self.takes)

    @property
    def rules(self) -> str:
        return self.rule_set

    @property
    def round(self) -> int:
        return len(self.takes) // 2 + 1

    @property
    def to_move(self) -> int:
        return (self.first + len(self.takes)) % 2

    @property
    def is_over(self) -> bool:
        return self.left == 0

    @property
    def winners(self) -> list[int]:
        return [1 - self.to_move] if self.is_over else []

    @property
    def scores(self) -> list[int]:
        return [int(seat in self.winners) for seat in range(2)]

    def legal_moves(self) -> list[Move]:
        return [Take(stones) for stones in range(1, min(MOST, self.left) + 1)]

    def why_not(self, move: Move) -> str:
        return _("Take one, two or three of the stones that are left.")

    def unfold(self, move: Move) -> Iterator[Event]:
        assert isinstance(move, Take)
        seat = self.to_move
        self.takes += (move.stones,)
        yield Took(seat, move.stones)

    def copy(self) -> "StonesState":
        return replace(self)

    def view(self, seat: int | None) -> "StonesView":
        self.check_seat(seat)
        return StonesView(seat, replace(self, seed=0))

    def reshuffle_hidden(self, seat: int | None, rng: Rng) -> None:
        """Nothing is hidden."""


@dataclass(frozen=True, slots=True)
class StonesView(View):
    seat: int | None
    table: StonesState
    """A game with hands or a deck would leave them out here, and guess them in `sample`."""

    def sample(self, rng: Rng) -> StonesState:
        return self.table.copy()
