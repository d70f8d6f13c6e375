"""What a game provides to be played on the table. It is given views, never the true state."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRectF

from boardgames.core.rng import Rng
from boardgames.core.rule_book import Edition
from boardgames.core.seats import Seat
from boardgames.core.state import Event, Move, State, View
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Layer
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.description import TableDescription
from boardgames.ui.table.seat_art import shut
from boardgames.ui.table.sprite import TABLE, EventAnimation, Key, Layout, Pointer, Sprite

V = TypeVar("V", bound=View)
S = TypeVar("S", bound=State, covariant=True)
Illustrations = Mapping[str, Callable[..., Layer]]
"""By their names in the rule book. Each is given its labels."""


class BoxArt(NamedTuple):
    """How a game's box looks on the shelf. Pictures are named by their paths under `assets/`."""

    cover: str
    """The square picture on the lid."""
    colour: str
    """The colour of the box's sides."""
    pieces: tuple[str, ...]
    """Small pictures of what is in the box, which stand on an empty shelf."""
    blurb: str
    """The game in one line, marked with `N_`."""


class Heading(NamedTuple):
    """Where the game stands, on the left end of the prompt bar."""

    title: str
    subtitle: str
    urgent: bool = False


class VariantOption(NamedTuple):
    id: str
    title: str
    note: str
    fewest_players: int


@dataclass(frozen=True, slots=True)
class LastMove:
    """The move that the player has just made, and what else they could have done."""

    move: Move
    alternatives: frozenset[Move]


@dataclass(frozen=True, slots=True)
class Tally:
    items: tuple[tuple[str, tuple[int, ...]], ...]
    """Each source of points, with its points by seat."""
    remark: str = ""
    title: str = ""
    """What the winner may call themselves, if more than the winner."""


class _Sampled(Protocol[S]):
    def sample(self, rng: Rng) -> S: ...


def world_of(view: _Sampled[S]) -> S:
    """One to try moves on. The mover's own are the same in all that agree with their view."""
    return view.sample(Rng(0))


def is_legal(view: View, move: Move) -> bool:
    return move in world_of(view).legal_moves()


def reason_against(view: View, meant: Move | str | None) -> str | None:
    """Why a gesture failed: the rules' reason for a move, or else the words already found."""
    if not isinstance(meant, Move):
        return meant
    world = world_of(view)
    return None if meant in world.legal_moves() else world.why_not(meant)


class Presenter(ABC, Generic[V]):
    """`host` is the seat whose pieces lie at the near edge; its hand shows in its own view."""

    box_art: ClassVar[BoxArt]
    bar_area: ClassVar[QRectF] = QRectF(20, 1010, 1880, 58)
    """Where the prompt bar lies."""
    panel_area: ClassVar[QRectF] = TABLE.adjusted(20, 16, -20, -88)
    """What the result and other large notes may cover."""
    lesson_areas: ClassVar[tuple[QRectF, ...]]
    """For a lesson's card, all of one size. It takes the first where it hides no step's piece."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self.is_played_at = True
        """False for a table that is only looked at, where no curtain opens."""
        self._layouts: deque[Layout] = deque(maxlen=3)

    @staticmethod
    @abstractmethod
    def rule_set_note(rules: str) -> str:
        """What sets this rule set apart, for the new-game form."""

    @staticmethod
    def solo_goal() -> str:
        """For the new-game form, if the game can be played alone."""
        return ""

    @staticmethod
    def illustrations() -> Illustrations:
        """For the rule book and the summary card, whose words are under `resources/rules`."""
        return {}

    @staticmethod
    def factions(packs: Sequence[Path]) -> dict[str, str]:
        """What each seat chooses one of, with its name. Raises `BadInput` for bad packs."""
        return {}

    @staticmethod
    def crests(packs: Sequence[Path]) -> dict[str, str]:
        """The art for each of the `factions`."""
        return {}

    @staticmethod
    def variants() -> list[VariantOption]:
        return []

    @staticmethod
    def backdrop() -> list[Sprite]:
        """The large art, which is drawn while the player is still at the shelf."""
        return []

    @abstractmethod
    def sprites(self, view: V, host: int) -> Iterator[Sprite]:
        """All that lies on the table. A generator, so that it can be read between frames."""

    def lazy_layout(self, view: V, host: int) -> Layout:
        """A move ends on the layout at which the table then rests, so the last few are kept."""
        layout = next((kept for kept in self._layouts if kept.shows(view, host)), None)
        if layout is None:
            sprites = self.sprites(view, host)
            if not self.is_played_at:
                sprites = (shut(sprite, self.seats[host]) for sprite in sprites)
            self._layouts.appendleft(layout := Layout(view, host, sprites))
        return layout

    def lay_out(self, view: V, host: int) -> list[Sprite]:
        return self.lazy_layout(view, host).finished()

    def edition(self, view: V) -> Edition:
        """Which rules this game is played by."""
        world = world_of(view)
        return Edition(world.game, world.rules, world.players)

    def rule_for(self, view: V, meant: Sequence[Move] = ()) -> str:
        """The section of the rule book for the decision at hand, or for a gesture's moves."""
        return ""

    @abstractmethod
    def heading(self, view: V) -> Heading: ...

    def animation(self, event: Event, view: V, host: int) -> EventAnimation:
        """`view` is the table just after the event. By default, what has moved glides."""
        return EventAnimation()

    def needs_hand(self, view: V) -> bool:
        """Whether the decision at hand cannot be made with the curtain closed."""
        return False

    @abstractmethod
    def choice(self, view: V, last: LastMove | None) -> Choice:
        """Every legal move as a gesture or a button."""

    def auto_move(self, view: V, last: LastMove | None) -> AutoMove | None:
        """The move to make for a player who has nothing to decide. `view` is their own."""
        return None

    def pointer(self, view: V, move: Move, shown: Mapping[Key, Sprite]) -> Pointer | None:
        """Where a planned move happens among the sprites that are `shown` now, if anywhere.

        `view` is the table as it will be just before that move.
        """
        return None

    def landmarks(self, shown: Mapping[Key, Sprite]) -> list[QRectF]:
        """What any plan is read against, so that its note should leave it in view."""
        return []

    def refusal(self, view: V, piece: Key, point: Point | None) -> str | None:
        """Why a piece cannot go to `point`, or cannot be lifted. None if it was just put back."""
        return None

    @abstractmethod
    def reading(self, view: V) -> TableDescription:
        """The position in words."""

    @abstractmethod
    def tally(self, view: V, events: Sequence[Event]) -> Tally:
        """The final score, item by item."""
