"""What a game tells the computer players. They search, and the game evaluates positions."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from boardgames.core.endings import Ending
from boardgames.core.state import Move, Played, State


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True, slots=True)
class Effort:
    """How far a search goes. Nothing counts seconds, so every machine finds the same move."""

    actions: int = 1
    """How many of the seat's own actions are planned in a row."""
    width: int = 1
    """How many unfinished lines of play are followed after each action."""
    nodes: int = 2000
    """After this many evaluations, only the best line is followed, in one guessed world."""
    spans_turns: bool = False
    """True if the planned actions span several turns, so that their order matters."""
    finalists: int = 1
    """How many of the best plans the rivals get to reply to."""
    contention: float = 0
    """The points by which a finalist may trail the best plan."""
    worlds: int = 0
    """How many guesses at the hidden things the replies are played in."""
    trust: float = 1
    """The weight, from 0 to 1, that is given to what these few replies show."""
    blur: float = 0
    """Useful moves within this many points of the best one count as equally good."""
    exact_nodes: int = 0
    """How many positions the exact search of an ending may look at. With none, there is none."""


Preview = tuple[float, bool]
"""The value after a move that has not been made, and whether the move ends the turn."""


class Evaluator(ABC):
    """Values the positions that may follow one decision, for the seat that makes it.

    It is shown guessed worlds and must not look at what was hidden when the decision began. A card
    that is drawn on the way counts as an average one.
    """

    effort = Effort()

    @abstractmethod
    def value(self, state: State) -> float:
        """Return how well the seat stands against its rivals, in points.

        A move that ends a turn is valued at that event, before whatever follows it.
        """

    def previews(self, state: State, moves: list[Move]) -> Sequence[Preview | None]:
        """Value those moves that need not be made for it, and return None for the others.

        A preview is exactly what `value` would return. Its move must finish an action, after which
        the plan goes on unless the turn has ended.
        """
        return [None] * len(moves)

    def candidates(self, state: State) -> list[Move]:
        """Return the legal moves that are worth trying. There is at least one."""
        return state.legal_moves()

    def continues_plan(self, state: State, *, turn_ended: bool) -> bool:
        """Return whether a plan goes on after an action. Rivals do not move inside a plan."""
        return not turn_ended

    def skip_ahead(self, state: State) -> State:
        """Return the position that a plan goes on from, such as the turn that a discard is for."""
        return state

    def topic(self, move: Move) -> Hashable:
        """Return a key by which a plan's moves are grouped, so that a person can follow them.

        A move whose topic is None keeps its place.
        """
        return None

    def closes_turn(self, move: Move) -> bool:
        """Return whether a move is part of ending a turn, and so does not count as an action."""
        return False

    def urgency(self, opening: Move) -> float:
        """Return the points for making a move first in a plan, which `value` cannot see."""
        return 0

    def expects_replies(self) -> bool:
        """Return whether the rivals' replies to this decision can matter."""
        return False

    def reply_key(self, opening: Move, end: State) -> Hashable:
        """Return what the replies depend on. Of plans with one key, only the best gets replies."""
        return opening

    def awaits_reply(self, state: State) -> bool:
        """At the end of a turn, return whether the next turn is still part of the replies."""
        return False

    def replier(self, state: State) -> "Evaluator | None":
        """Return the evaluator by which a rival is expected to reply. None stands for `normal`."""
        return None

    def values_after_replies(self, last_moves: list[Played]) -> list[float] | None:
        """Value some turns by their last moves, if the game has its own search for the replies."""
        return None

    def ending(self, state: State) -> Ending | None:
        """Return a search for real points, if the decision may be among the seat's last."""
        return None


@dataclass(frozen=True, slots=True)
class Plan:
    """What a search has found."""

    steps: tuple[Played, ...]
    """The moves, as far as they are certain. A step that reveals something is the last.

    They were made in a guessed world, whose secrets mean nothing, and may span several turns.
    """
    value: float
    """The evaluator's value, or real points in an ending. Compare only for one decision."""
    is_proved: bool = False
    """True if an exact search has shown that no line is better."""

    @property
    def this_turn(self) -> list[Move]:
        moves = []
        for step in self.steps:
            moves.append(step.move)
            if step.ends_turn:
                break
        return moves
