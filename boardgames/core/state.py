"""The values of any game: moves, events, positions, and what one seat sees of a position."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import ClassVar, Self

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.rng import Rng


class Move:
    """One decision. Moves are immutable and hashable, and they compare by value.

    This class is not an `ABC`, because that would slow down every `match` statement on a move.
    """

    __slots__ = ()

    @abstractmethod
    def __str__(self) -> str:
        """Return the save notation, which is stable, untranslated and unique among legal moves."""


class Event:
    """Something that happened, as immutable data. `Game.describe_event` turns it into text."""

    __slots__ = ()

    ends_turn: ClassVar[bool] = False
    """True if the mover's turn ends here. Bots evaluate the position at this event."""

    is_heading: ClassVar[bool] = False
    """True if a new part of the game begins here. The log shows such an event as a heading."""

    @property
    def actor(self) -> int | None:
        """The seat that the event is about, if there is one."""
        return None

    def seen_by(self, seat: int | None) -> Self:
        """Return this event without what is secret from `seat`. None stands for an onlooker."""
        return self

    def reveals(self, seat: int) -> bool:
        """Return whether `seat` learns something hidden here. Fair undo stops at such an event."""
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
        """Return a full position that agrees with this view, with the hidden things guessed."""


class State(ABC):
    """A position, secrets included. States are slots dataclasses, and compare with ==."""

    __slots__ = ()

    game: ClassVar[str]
    has_hands: ClassVar[bool] = True
    """True if each seat has secrets of its own, so that a shared screen needs a curtain."""
    seed: int

    @property
    @abstractmethod
    def rules(self) -> str:
        """The rule set, which is one of `RULE_SETS`."""

    @property
    @abstractmethod
    def round(self) -> int: ...

    @property
    @abstractmethod
    def to_move(self) -> int:
        """The seat that decides now. Seats count from 0."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    def mid_action(self) -> bool:
        """True while an action is half made. Its decisions are searched and undone together."""
        return False

    @property
    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's points on the score track."""

    @property
    @abstractmethod
    def winners(self) -> list[int]:
        """The winning seats. The list is empty before the end."""

    @property
    def ranks(self) -> list[tuple[int, ...]]:
        """What each seat is ranked by, such as its score and tie-breaks. More is better."""
        return [(seat in self.winners, score) for seat, score in enumerate(self.scores)]

    @property
    def win_shares(self) -> list[float]:
        """Each seat's share of the win, from 0 to 1. A shared win is split evenly."""
        winners = self.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.players)]

    @property
    def players(self) -> int:
        return len(self.scores)

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Return the legal moves in a stable order. There are none only when the game is over."""

    @abstractmethod
    def why_not(self, move: Move) -> str:
        """Return why an illegal move is refused, in the player's language."""

    @abstractmethod
    def unfold(self, move: Move) -> Iterator[Event]:
        """Make a legal move step by step, and yield each event just after it has happened."""

    def apply(self, move: Move) -> list[Event]:
        """Make a move in place, without checking that it is legal."""
        return list(self.unfold(move))

    @abstractmethod
    def copy(self) -> Self: ...

    def restore(self, snapshot: Self) -> None:
        """Go back to an earlier position in place, so that references to this state stay valid."""
        copy = snapshot.copy()
        for field in fields(self):  # type: ignore[arg-type]  # Every state is a dataclass.
            setattr(self, field.name, getattr(copy, field.name))

    def check_seat(self, seat: int | None) -> None:
        if seat is not None and not 0 <= seat < self.players:
            raise BadInput(_("There is no seat {seat} in this game.").format(seat=seat))

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """Return a snapshot of what `seat` may know. None stands for an onlooker."""

    @abstractmethod
    def reshuffle_hidden(self, seat: int | None, rng: Rng) -> None:
        """Shuffle everything that `seat` cannot see, and reseed all future draws."""


@dataclass(frozen=True, slots=True)
class Played:
    """One move of the history, with the position before it and the events that it caused."""

    before: State
    move: Move
    events: tuple[Event, ...]

    @property
    def seat(self) -> int:
        return self.before.to_move

    @property
    def ends_turn(self) -> bool:
        return any(event.ends_turn for event in self.events)
