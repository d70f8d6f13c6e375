"""What training needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from boardgames.core.evaluation import Evaluator
from boardgames.core.network import ChanceInputs, Encoding, Features, Network, Rows
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State


@dataclass(frozen=True)
class Schedule:
    generations: int
    games: int
    """In each generation. The models take turns to play them."""
    memory: int
    """The generations whose games are learned from."""
    averaged: int
    """The last generations, whose weights are averaged in the end."""
    firm: int
    """The last generations, in which the hidden units must shed what is mere noise."""
    steps: int
    """Of gradient descent, in each generation."""
    units: int
    """Of the network's hidden layer."""
    decay: float
    """How firmly the weights are pulled to 0, as if by so many positions of evidence."""
    play_off: int
    """The games between the two models at the end."""
    exam: int
    """The winner's games against itself, to which the winning chances are fitted."""


class Pupil(Protocol):
    """A model, as it plays the practice games."""

    def evaluator(self, state: State) -> Evaluator: ...

    def signs(self, state: State) -> ChanceInputs: ...

    def luck(self, before: State, move: Move, after: State, rng: Rng) -> list[float]:
        """By seat, how much better than usual chance has been. It is 0 on average."""


class Course(ABC):
    game: ClassVar[str]
    features: ClassVar[Features]
    weights_file: ClassVar[Path]
    schedule: ClassVar[Schedule]
    is_relative: ClassVar[bool]
    """Whether only the differences between the seats' worths are learned.

    If not, the first feature is always 1, and its weights are the level of each stage.
    """
    blind_lessons: ClassVar[int]
    """One in so many is learned without the hand, as a rival's position has to be judged."""
    whims: ClassVar[int] = 0
    """Of a thousand actions, those made at random, so that poor positions are learned too."""

    @abstractmethod
    def new_game(self, seed: int) -> State:
        """The seeds go round the player counts and rule sets."""

    @abstractmethod
    def pupil(self, network: Network) -> Pupil: ...

    @abstractmethod
    def first_guess(self, stage: int) -> list[float]:
        """By feature, in points. The weights stay near it unless the games object."""

    @abstractmethod
    def surveyor(self, rows: Rows) -> Callable[[State], list[Encoding]]:
        """Describes every seat, with its hand."""

    @abstractmethod
    def is_lesson(self, event: Event | None, turns: int) -> bool:
        """Whether to learn from a position: at the `event` that ends a turn, or after an action."""

    @abstractmethod
    def trace(self, survey: Encoding, players: int) -> float:
        """What earlier positions learn from here: 0 this estimate alone, 1 only what follows."""

    @abstractmethod
    def outcome(self, state: State) -> list[float]:
        """Each seat's worth in a finished game."""
