"""The computer players."""

from itertools import pairwise

from boardgames.bots.planner import decide
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Level
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.seats import LEVELS
from boardgames.core.state import Move, View

RANDOM = "random"


class Bot:
    """A computer player. It keeps to its plan for a turn while it sees what it expected."""

    def __init__(self, level: str) -> None:
        if level not in LEVELS:
            message = _("There is no computer player called {name!r}. Choose from: {choices}.")
            raise BadInput(message.format(name=level, choices=", ".join(LEVELS)))
        self.level = level
        self._planned: list[tuple[View, Move]] = []

    def choose(self, view: View, rng: Rng) -> Move:
        """Return a move. `view` belongs to the seat that is to move."""
        if self.level == RANDOM:
            return rng.choice(view.sample(rng).legal_moves())
        for expected, move in self._planned:  # kept, as a question may be put twice
            if view == expected:
                return move
        moves = decide(Level(self.level), view, rng)
        self._planned = _expectations(view, moves)
        return moves[0]


def choose(level: str, view: View, rng: Rng) -> Move:
    """Return the first move of a fresh plan. The same view and generator give the same move."""
    return Bot(level).choose(view, rng)


def _expectations(view: View, moves: list[Move]) -> list[tuple[View, Move]]:
    """Pair each move of a plan with what the seat will see before it."""
    if len(moves) == 1:
        return []
    world, expectations = view.sample(Rng(0)), [(view, moves[0])]
    for made, move in pairwise(moves):
        world.apply(made)
        expectations.append((world.view(view.seat), move))
    return expectations
