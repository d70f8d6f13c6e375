"""What a game tells the computer players. The search is theirs, the judgement is the game's."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from boardgames.core.state import Move, Played, State


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Effort:
    """How far a search goes. Nothing here counts seconds, so every machine finds the same."""

    actions: int = 1
    """Of the seat's own, in a row."""
    width: int = 1
    """The unfinished lines that are followed after each action."""
    nodes: int = 2000
    """Once so many positions are judged, only the best line is followed, and in one world."""
    spans_turns: bool = False
    """Whether those are several turns, so that it matters which of them comes first."""
    finalists: int = 1
    """The plans to which the rivals get to reply."""
    contention: float = 0
    """The points by which a finalist may trail the best plan."""
    worlds: int = 0
    """Guesses at the hidden things, in each of which the replies are played."""
    trust: float = 1
    """The share that counts of what so few replies show."""
    blur: float = 0
    """Useful moves within so many points of the best look alike."""


class Evaluator(ABC):
    """Advises the seat to move during one decision, on the positions that may follow.

    It is shown guessed worlds, and must not look at what was hidden when the decision began:
    a card drawn on the way counts as an average one.
    """

    effort = Effort()

    @abstractmethod
    def value(self, state: State) -> float:
        """How well the seat stands against its rivals, in points.

        A move that ends a turn is judged at that event, before whatever follows it.
        """

    def candidates(self, state: State) -> list[Move]:
        """The legal moves that are worth trying: at least one."""
        return state.legal_moves()

    def continues_plan(self, state: State, *, turn_ended: bool) -> bool:
        """Whether a plan goes on after an action. Past the turn's end, the rivals stand still."""
        return not turn_ended

    def skip_ahead(self, state: State) -> State:
        """Where a plan goes on from: a game may skip ahead to the turn that a decision is for."""
        return state

    def topic(self, move: Move) -> Hashable:
        """Moves of one topic are made together, so that a person can follow. None stays put."""
        return None

    def closes_turn(self, move: Move) -> bool:
        """Whether a move is part of ending a turn, and so costs a longer plan no action."""
        return False

    def urgency(self, opening: Move) -> float:
        """The points for making a move before the plan's others, which `value` cannot see."""
        return 0

    def expects_replies(self) -> bool:
        """Whether the rivals' answer to this decision can matter."""
        return False

    def reply_key(self, opening: Move, end: State) -> Hashable:
        """What the replies to a plan depend on. Of plans alike in this, only the best gets any."""
        return opening

    def awaits_reply(self, state: State) -> bool:
        """At the end of anyone's turn: whether the next one is still part of that answer."""
        return False


@dataclass(frozen=True, slots=True)
class Plan:
    """What a search has found."""

    steps: tuple[Played, ...]
    """As far as they are certain: a step that reveals something is the last.

    They were made in a guessed world, whose secrets mean nothing, and may span several turns.
    """
    value: float
    """As the judge has it. Only plans for the same decision can be compared."""

    @property
    def this_turn(self) -> list[Move]:
        moves = []
        for step in self.steps:
            moves.append(step.move)
            if step.ends_turn:
                break
        return moves
