"""What a game must provide. The match, the bots, the saves and the table know only this."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from boardgames.core.chance import Chance
from boardgames.core.data import RESOURCES
from boardgames.core.errors import BadInput
from boardgames.core.i18n import SOURCE_LANGUAGE, _

if TYPE_CHECKING:
    from boardgames.core.advice import Advice
    from boardgames.core.judging import Judge, Level
    from boardgames.core.match import Played
    from boardgames.core.packs import PackSummary
    from boardgames.core.telling import MoveWords

Json = dict[str, Any]

RULE_SETS = ("quick", "full")


def rule_set_title(rules: str) -> str:
    return _("Quick rules") if rules == "quick" else _("Full rules")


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
    def sample(self, chance: Chance) -> "State":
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
    def reshuffle_hidden(self, seat: int | None, chance: Chance) -> None:
        """Mix up everything that `seat` cannot see, future chance included."""


class Game(ABC):
    """A box on the shelf: how to set it up, store it, judge it and tell of it."""

    id: ClassVar[str]
    name: ClassVar[str]
    """The English title, marked with `N_`."""
    player_counts: ClassVar[range]
    option_names: ClassVar[frozenset[str]] = frozenset()

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def has_lesson(self) -> bool:
        return (RESOURCES / "lessons" / f"{self.id}.toml").exists()

    @property
    def has_rule_book(self) -> bool:
        return (RESOURCES / "rules" / SOURCE_LANGUAGE / f"{self.id}.md").exists()

    @property
    def takes_packs(self) -> bool:
        return "packs" in self.option_names

    def check_pack(self, path: Path, after: Sequence[Path] = ()) -> "PackSummary":
        """What a pack changes when it follows those of `after`. Raises `BadPack`."""
        raise BadInput(_("{game} takes no packs.").format(game=self.title))

    def new(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        """Check a set-up and lay it out."""
        if type(players) is not int or players not in self.player_counts:
            fewest, most = self.player_counts[0], self.player_counts[-1]
            message = _("{game} is for {fewest} to {most} players, not {players!r}.")
            raise BadInput(
                message.format(game=self.title, fewest=fewest, most=most, players=players)
            )
        if type(seed) is not int:
            raise BadInput(_("The seed must be a whole number, not {seed!r}.").format(seed=seed))
        if rules not in RULE_SETS:
            message = _("There is no rule set called {name!r}. Choose from: {choices}.")
            raise BadInput(message.format(name=rules, choices=", ".join(RULE_SETS)))
        if unknown := sorted(options.keys() - self.option_names):
            message = _("{game} has no option called {name!r}.")
            raise BadInput(message.format(game=self.title, name=unknown[0]))
        return self.set_up(players, seed, rules, options)

    @abstractmethod
    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        """The starting position of a checked set-up."""

    def arrange(self, sketch: Json, seed: int, rules: str) -> State:
        """A position for a lesson. Its piles name only what is drawn first; the seed adds the rest.

        Raises `ValueError` unless the position can occur. By default the sketch is a whole one.
        """
        return self.restore({}, sketch, seed, rules)

    def dump_content(self, state: State) -> Json:
        """The map or cards in use, so that a save outlives changes to them."""
        return {}

    @abstractmethod
    def dump_position(self, state: State) -> Json: ...

    @abstractmethod
    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        """The inverse of the two dumps. Raises `ValueError` unless the position can occur."""

    @abstractmethod
    def judge(self, state: State, level: "Level") -> "Judge":
        """For the decision that is due in `state`."""

    @abstractmethod
    def winning_chances(self, view: View) -> list[float]:
        """By seat, from 0 to 1, between equal players and going by the open table alone."""

    @abstractmethod
    def tell(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        """An event as a sentence, or None if it is not worth one.

        `view` gives what never changes in a game, such as the names on the map.
        """

    def advise(self, steps: Sequence["Played"], names: Sequence[str]) -> "Advice":
        """One seat's moves in a row, as a hint. It tells nothing that the seat could not know."""
        from boardgames.core.advice import Advice, Instruction

        def bare(step: "Played") -> Instruction:
            words = self.word_moves(step.before.view(step.seat), names)[step.move]
            return Instruction(words.text, (step,))

        return Advice(tuple(map(bare, steps)))

    def factions(self, state: State) -> tuple[str, ...]:
        """Their ids by seat, in a game that has them."""
        return ()

    def solo_title(self, score: int) -> str:
        """What the winner of a solo game may call themselves, in a game that says."""
        return ""

    @abstractmethod
    def word_moves(self, view: View, names: Sequence[str]) -> dict[Move, "MoveWords"]:
        """Every legal move, for the seat whose view this is and who is to move."""

    def is_even(self, state: State) -> bool:
        """False while only some seats have had what all are about to get. Charts leave that out."""
        return True

    def projected_scores(self, state: State) -> list[int]:
        """By seat, with what the end of the game would add to the track."""
        return state.scores
