"""What a game tells the computer players near its end, where real points replace estimates."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core.state import Move

VICTORY = 30
"""The points that a review counts for a win that was thrown away."""

Rank = tuple[float, ...]
"""How good a result is, in points: first the win, then the seat's score, then what breaks ties."""


class Solution(NamedTuple):
    """The best line that an exact search has found."""

    moves: tuple[Move, ...]
    rank: Rank
    is_decisive: bool
    """False if more than the rank is at stake, such as another round. Estimates then decide."""
    is_complete: bool
    """True if no line was left out for lack of budget."""
    is_proved: bool
    """True if no line is better, whatever is hidden."""

    @property
    def points(self) -> float:
        return self.rank[1]


class Ending(ABC):
    """An exact search of the last moves of the seat to move, in one guessed world.

    Like an `Evaluator`, it must not count on anything that is hidden from the seat.
    """

    @abstractmethod
    def solve(
        self, budget: int, known: Iterable[Move], opening: Move | None = None
    ) -> Solution | None:
        """Return the best line, or the best that begins with `opening`.

        None leaves the decision to the estimates. `known` is a good line, and the result is never
        worse; its later moves are worked out only when they are read. `budget` is about the number
        of positions that may be looked at.
        """

    def winning_moves(self, budget: int) -> tuple[Move, ...]:
        """Return a line that is sure to win before any rival moves again, or else nothing."""
        return ()


def shortfall(best: Rank, other: Rank) -> float:
    """Return the points by which a result is worse, in the first respect in which it differs."""
    return next((a - b for a, b in zip(best, other, strict=True) if a != b), 0)
