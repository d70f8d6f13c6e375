"""What a game provides to be played on the table. It is given views, never the true state."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Fact, FactGroup
from boardgames.core.rng import Rng
from boardgames.core.rule_book import Edition
from boardgames.core.seats import Seat
from boardgames.core.state import Event, Move, State, View
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import Layer, Picture
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.common_art import without_opening
from boardgames.ui.table.log import Span
from boardgames.ui.table.sprite import TABLE, EventAnimation, Key, Layout, Pointer, Sprite, Tip

V = TypeVar("V", bound=View)
S = TypeVar("S", bound=State, covariant=True)
Illustrations = Mapping[str, Callable[..., Layer]]
"""The functions that draw a rule book's figures from their labels, by the figures' names."""
HandOrders = dict[int | None, tuple[str, ...]]
"""The order that each seat has given its hand cards, from the left."""
Reorder = Callable[[tuple[str, ...], str], None]
"""Shows the viewer's hand in a new order, and has a screen reader say the text."""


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
    """The round and phase, as the left end of the prompt bar shows them."""

    title: str
    subtitle: str
    urgent: bool = False


class VariantOption(NamedTuple):
    """A variant, as the new-game form offers it."""

    id: str
    title: str
    note: str
    fewest_players: int


class FactionPreview(NamedTuple):
    """A faction, as the new-game form's picker shows it."""

    name: str
    board: Picture
    text: str
    """How the faction plays."""


@dataclass(frozen=True, slots=True)
class LastMove:
    """The move that the player has just made, and what else they could have done."""

    move: Move
    alternatives: frozenset[Move]


@dataclass(frozen=True, slots=True)
class Tally:
    """The final score, item by item."""

    items: tuple[tuple[str, tuple[int, ...]], ...]
    """Each source of points, with its points by seat."""
    remark: str = ""
    title: str = ""
    """The title that the winner has earned, if the game gives one."""
    earners: tuple[Sequence[tuple[str, int]], ...] = ()
    """For each seat, the names and points of what makes up the first item, the best first."""
    tips: tuple[Callable[[], Tip], ...] = ()
    """For each seat, a tip that accounts for all its points."""


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that another player has done, as the recap shows it to the host."""

    seat: int | None
    """Who did it. None stands for the rival of a solo game."""
    phrase: str
    """The label's words after the player's name. `{things}` lists the things of equal phrases."""
    thing: str = ""
    mark: Key = None
    """The sprite that is framed in the player's colour, if it is still on the table."""
    near: Key = None
    """The sprite near which the label lies. A player's deeds near one sprite share a label."""
    is_on_map: bool = False
    """True if a line leads from the label to that sprite, and a glow replaces the frame."""
    origin: Key = None
    """The sprite from which an arrow leads to the marked one."""
    remark: str = ""
    """A sentence about what it means for the host."""
    is_minor: bool = False
    """True if a crowded label may leave it out. On a map, its label omits the name."""
    is_loss: bool = False
    """True if it was done against the host. Its label is then large and red."""
    picture: Picture | None = None
    """The card that the host has lost."""


class _Sampled(Protocol[S]):
    def sample(self, rng: Rng) -> S: ...


def world_of(view: _Sampled[S]) -> S:
    """Return a state that agrees with the view, to try moves on.

    The legal moves of the view's own seat are the same in every such state.
    """
    return view.sample(Rng(0))


def is_legal(view: View, move: Move) -> bool:
    return move in world_of(view).legal_moves()


def reason_against(view: View, meant: Move | str | None) -> str | None:
    """Return why the rules forbid the move that a gesture meant. A text is returned as it is."""
    if not isinstance(meant, Move):
        return meant
    world = world_of(view)
    return None if meant in world.legal_moves() else world.why_not(meant)


class TableDescription(ABC):
    """One view of the table in words."""

    @abstractmethod
    def sections(self) -> Iterator[FactGroup]:
        """Yield all that lies open on the table. Empty sections are left out of the list."""

    def result_of(self, move: Move) -> str:
        """Return what a legal move would cost and bring, as far as its description does not say."""
        return ""

    def piece(self, key: Key) -> Fact | None:
        """Describe a piece whose tip relies on its picture or its place, or else return None."""
        return None


class Presenter(ABC, Generic[V]):
    """Turns one game's views into sprites, gestures, animations and words.

    In every method, `host` is the seat whose pieces lie at the near edge of the table. Its hand is
    shown if the view is its own.
    """

    box_art: ClassVar[BoxArt]
    bar_area: ClassVar[QRectF] = QRectF(20, 1010, 1880, 58)
    """The place of the prompt bar."""
    panel_area: ClassVar[QRectF] = TABLE.adjusted(20, 16, -20, -88)
    """The area that the score pad and other large notes may cover."""
    lesson_areas: ClassVar[tuple[QRectF, ...]]
    """Places of one size for a lesson's card, which takes the first that hides nothing needed."""

    def __init__(
        self,
        seats: Sequence[Seat],
        hand_orders: HandOrders | None = None,
        *,
        is_read_only: bool = False,
    ) -> None:
        """`hand_orders` is the session's. On a table that `is_read_only`, no curtain opens."""
        self.seats = seats
        self.hand_orders: HandOrders = {} if hand_orders is None else hand_orders
        self._is_read_only = is_read_only
        self._layouts: deque[Layout] = deque(maxlen=3)

    def set_seats(self, seats: Sequence[Seat]) -> None:
        if seats != self.seats:
            self.seats = seats
            self._layouts.clear()

    @staticmethod
    @abstractmethod
    def rule_set_note(rules: str) -> str:
        """Return what sets this rule set apart, for the new-game form."""

    @staticmethod
    def solo_goal() -> str:
        """Return the goal of a solo game, if there is one, for the new-game form."""
        return ""

    @staticmethod
    def illustrations() -> Illustrations:
        """Return the figures for the rule book and the summary card in `resources/rules`."""
        return {}

    @staticmethod
    def factions(packs: Sequence[Path]) -> dict[str, str]:
        """Return the name of each faction by its id, or raise `BadInput` for a bad pack."""
        return {}

    @staticmethod
    def crests(packs: Sequence[Path]) -> dict[str, str]:
        """Return the name of each faction's crest among the assets."""
        return {}

    @staticmethod
    def faction_previews(packs: Sequence[Path], rules: str) -> dict[str, FactionPreview]:
        """Return each faction's board and way of playing, or raise `BadInput` for a bad pack."""
        return {}

    @staticmethod
    def variants() -> list[VariantOption]:
        return []

    @classmethod
    def variant_title(cls, variant: str) -> str | None:
        """Return the name of an id that `Game.variants` gives, if it has one."""
        return next((option.title for option in cls.variants() if option.id == variant), None)

    @staticmethod
    def backdrop() -> list[Sprite]:
        """Return the sprites with large art, so that they can be drawn before the table opens."""
        return []

    @abstractmethod
    def sprites(self, view: V, host: int) -> Iterator[Sprite]:
        """Yield all that lies on the table. The caller may take a few at a time between frames."""

    def lazy_layout(self, view: V, host: int) -> Layout:
        """Return the table's sprites, each made only when it is first read.

        The last few layouts are kept, as an animation ends on the one that the table then shows.
        """
        layout = next((kept for kept in self._layouts if kept.shows(view, host)), None)
        if layout is None:
            sprites = self.sprites(view, host)
            if self._is_read_only:
                sprites = (without_opening(sprite, self.seats[host]) for sprite in sprites)
            self._layouts.appendleft(layout := Layout(view, host, sprites))
        return layout

    def lay_out(self, view: V, host: int) -> list[Sprite]:
        return self.lazy_layout(view, host).finished()

    def plaque(self, seat: int, host: int) -> Key | None:
        """Return the key of the sprite that shows a seat's name. A click on it changes the seat."""
        return None

    def set_hand_order(self, seat: int, order: tuple[str, ...]) -> None:
        self.hand_orders[seat] = order
        self._layouts.clear()

    def edition(self, view: V) -> Edition:
        """Return the rules that this game is played by."""
        world = world_of(view)
        return Edition(world.game, world.rules, world.players)

    def rule_for(self, view: V, meant: Sequence[Move] = ()) -> str:
        """Return the rule book's section for the decision at hand, or for a gesture's moves."""
        return ""

    @abstractmethod
    def heading(self, view: V) -> Heading: ...

    def animation(self, event: Event, view: V, host: int) -> EventAnimation:
        """Return how to show the event that led to `view`. By default, what has moved glides."""
        return EventAnimation()

    def deeds(self, event: Event, before: V, after: V, host: int) -> Iterator[Deed]:
        """Yield what the recap shows of an event, given an onlooker's views round it."""
        return iter(())

    def needs_hand(self, view: V) -> bool:
        """Return True if the decision at hand cannot be made with the curtain closed."""
        return False

    @abstractmethod
    def choice(self, view: V, last: LastMove | None) -> Choice:
        """Return every legal move as a gesture or a button."""

    def implied_move(self, view: V) -> Move | None:
        """Return a move that need not be made by hand, as any move that may follow it makes it."""
        return None

    def with_hand_ordering(self, choice: Choice, view: V, reorder: Reorder) -> Choice:
        """Add the ways to put the hand into an order, if the game's hands have one."""
        return choice

    def auto_move(self, view: V, last: LastMove | None) -> AutoMove | None:
        """Return the move to make for a player who has nothing to decide. `view` is their own."""
        return None

    def pointer(self, view: V, move: Move, shown: Mapping[Key, Sprite]) -> Pointer | None:
        """Return where a planned move happens among the sprites that are `shown` now, if anywhere.

        `view` is the table as it will be just before that move.
        """
        return None

    def landmarks(self, shown: Mapping[Key, Sprite]) -> list[QRectF]:
        """Return the areas that a hint's note should not cover, whatever the plan is."""
        return []

    def printed_numbers(self, view: V) -> list[QRectF]:
        """Return the areas of the numbers in the board's art, which no recap line may cover."""
        return []

    def refusal(self, view: V, piece: Key, point: Point | None) -> str | None:
        """Return why a piece cannot go to `point`, or without a point why it cannot be lifted.

        Return None if the player has merely put it back.
        """
        return None

    def short_line(self, event: Event, view: V, names: Sequence[str]) -> list[Span]:
        """Return an event as the log draws it. With no spans, the log draws its whole sentence.

        `view` supplies only what never changes in a game.
        """
        return []

    def pieces_of(self, event: Event, later: Sequence[Event], view: V, host: int) -> Iterable[Key]:
        """Return the keys of the pieces that an event is about, as they lie after `later` ones.

        Keys that no sprite has are ignored.
        """
        return ()

    @abstractmethod
    def describe(self, view: V) -> TableDescription:
        """Return the position in words, for a screen reader and for the lists."""

    @abstractmethod
    def tally(self, view: V, events: Sequence[Event]) -> Tally:
        """Return the final score, item by item."""
