"""What training needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from boardgames.core.evaluation import Evaluator
from boardgames.core.neural_network import Encoding, Features, Network, Rows
from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State


@dataclass(frozen=True)
class Schedule:
    generations: int
    games: int
    """The number of games in each generation. The models take turns to play them."""
    memory: int
    """How many of the latest generations' games are learned from."""
    averaged: int
    """How many of the last generations have their weights averaged in the end."""
    strong_decay: int
    """In how many of the last generations the hidden units are pulled more strongly to 0."""
    steps: int
    """The number of steps of gradient descent in each generation."""
    units: int
    """The number of units in the network's hidden layer."""
    decay: float
    """How firmly the weights are pulled to 0, as if by so many positions of evidence."""
    play_off: int
    """The number of games between the two models at the end. With none, only a network learns."""
    taught: int = 0
    """How many of the first generations are played by the game's `teacher`."""
    rate: float = 0.004
    """The largest step of gradient descent."""


class Player(Protocol):
    """A model as it plays the training games."""

    def evaluator(self, state: State) -> Evaluator: ...

    def luck(self, before: State, move: Move, after: State, rng: Rng) -> list[float]:
        """Return how much better than usual each seat's draws have been. The average is 0."""


class TrainingSpec(ABC):
    game: ClassVar[str]
    features: ClassVar[Features]
    weights_file: ClassVar[Path]
    schedule: ClassVar[Schedule]
    is_relative: ClassVar[bool]
    """True if only the differences between the seats' worths are learned.

    If not, the first feature is always 1, and its weights are the level of each stage.
    """
    hide_hand_every: ClassVar[int]
    """One sample in this many is learned without the hand, as a rival's has to be valued."""
    random_moves: ClassVar[int] = 0
    """How many actions in a thousand are random, so that poor positions are learned too."""

    @abstractmethod
    def new_game(self, seed: int) -> State:
        """Return a new game. Successive seeds cycle through the player counts and rule sets."""

    @abstractmethod
    def player(self, network: Network) -> Player: ...

    @abstractmethod
    def first_guess(self, stage: int) -> list[float]:
        """Return each feature's starting weight in points. Training pulls towards it."""

    def first_units(self) -> list[list[int]]:
        """Return each feature's weights in the hidden units that are taken over from a model."""
        return [[] for _feature in self.features.all]

    def teacher(self) -> Player:
        """Return the finished model that plays the first generations, if any are `taught`."""
        raise NotImplementedError

    def shares(self, stage: int) -> list[float]:
        """Return how much a stage takes of each set of linear weights, in multiples of 1/8.

        There are sets for its part, its period and the periods to come.
        """
        period, part = divmod(stage, self.features.parts)
        left, parts = self.features.periods - 1 - period, range(self.features.parts)
        return [
            *(3 * (left > 0), left),
            *[2 * (part == one) for one in parts],
            *[3 * (part == one and not left) for one in parts],
            *[period == one for one in range(self.features.periods)],
        ]

    @abstractmethod
    def encoder_for(self, rows: Rows) -> Callable[[State], list[Encoding]]:
        """Return a function that encodes every seat, with its hand."""

    @abstractmethod
    def is_sample(self, event: Event | None, turns: int) -> bool:
        """Return whether to learn from the position at a turn's last `event` or after an action."""

    @abstractmethod
    def trace(self, encoding: Encoding, players: int) -> float:
        """Return λ: at 0 earlier positions learn from this estimate, and at 1 from what follows."""

    @abstractmethod
    def outcome(self, state: State) -> list[float]:
        """Return each seat's worth in a finished game."""
