"""The values of any game: moves, events, positions, and what one seat sees of a position."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.rng import Rng


class Move:
    """One decision: immutable, hashable, and equal to any other that says the same.

    Not an `ABC`, as that would slow down every `match` on a move.
    """

    __slots__ = ()

    @abstractmethod
    def __str__(self) -> str:
        """The save notation: unique among the legal moves, stable, never translated."""


class Event:
    """Something that happened, as data. Each game's wording turns it into text."""

    __slots__ = ()

    ends_turn: ClassVar[bool] = False
    """What follows is no longer the mover's doing, so a bot judges the position here."""

    is_heading: ClassVar[bool] = False
    """A new part of the game begins, which the log sets off."""

    @property
    def actor(self) -> int | None:
        """The seat that it is about, if any."""
        return None

    def seen_by(self, seat: int | None) -> Self:
        """This event without what is secret from `seat`. None is an onlooker."""
        return self

    def reveals(self, seat: int) -> bool:
        """Whether `seat` learns something here that was hidden. Fair undo stops at it."""
        return False


@dataclass(frozen=True, slots=True)
class PlayerEvent(Event):
    """Something that one player does or receives."""

    seat: int

    @property
    def actor(self) -> int:
        return self.seat


class View(ABC):
    """All that one seat, or an onlooker, may know of a position. Views compare with ==."""

    __slots__ = ()

    seat: int | None

    @abstractmethod
    def sample(self, rng: Rng) -> "State":
        """A full position that agrees with this view, with the hidden things guessed."""


class State(ABC):
    """A position, secrets included. States are slots dataclasses, and compare with ==."""

    __slots__ = ()

    game: ClassVar[str]
    has_hands: ClassVar[bool] = True
    """Whether a seat has secrets of its own, so that a shared screen needs a curtain."""
    seed: int

    @property
    @abstractmethod
    def rules(self) -> str:
        """One of `RULE_SETS`."""

    @property
    @abstractmethod
    def round(self) -> int: ...

    @property
    @abstractmethod
    def to_move(self) -> int:
        """The seat that decides now, from 0."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    def mid_action(self) -> bool:
        """Whether an action is half made. Its decisions are searched and undone together."""
        return False

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """The track, by seat."""

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """The winning seats; empty before the end."""

    @property
    def win_shares(self) -> list[float]:
        """By seat. A shared win is split."""
        winners = self.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.players)]

    @property
    def players(self) -> int:
        return len(self.scores)

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """In a stable order, and empty only when the game is over."""

    @abstractmethod
    def why_not(self, move: Move) -> str:
        """Why a move that is not among the legal ones is refused, in the player's language."""

    @abstractmethod
    def unfold(self, move: Move) -> Iterator[Event]:
        """Make a legal move bit by bit: when an event is yielded, it has just happened."""

    def apply(self, move: Move) -> list[Event]:
        """Make a move in place, trusting that it is legal."""
        return list(self.unfold(move))

    @abstractmethod
    def copy(self) -> Self: ...

    def restore(self, snapshot: Self) -> None:
        """Become an earlier position again, in place, so that references to this state hold."""
        copy = snapshot.copy()
        slots: tuple[str, ...] = type(self).__slots__
        for name in slots:
            setattr(self, name, getattr(copy, name))

    def check_seat(self, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < self.players:
            raise BadInput(_("There is no seat {seat} in this game.").format(seat=seat))

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What `seat` may know, unaffected by later moves. None is an onlooker."""

    @abstractmethod
    def reshuffle_hidden(self, seat: int | None, rng: Rng) -> None:
        """Mix up everything that `seat` cannot see, future chance included."""


@dataclass(frozen=True, slots=True)
class Played:
    """One move of the history, with the snapshot that undoes it."""

    before: State
    move: Move
    events: tuple[Event, ...]

    @property
    def seat(self) -> int:
        return self.before.to_move

    @property
    def ends_turn(self) -> bool:
        return any(event.ends_turn for event in self.events)
