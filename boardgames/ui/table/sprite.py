"""The values in which a game describes its table: sprites, their animations and their words."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import reduce
from itertools import count, groupby

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Fact, one_line
from boardgames.core.state import View
from boardgames.ui.render.art import LargeArt
from boardgames.ui.render.geometry import Outline, Point, contains, edges, polygon
from boardgames.ui.render.picture import Group, Picture, Text
from boardgames.ui.sound.cues import Cue

Key = Hashable
"""The identity of a sprite, which stays the same from one layout to the next."""

TABLE = QRectF(0, 0, 1920, 1080)
"""The whole table. A table unit is one pixel in a window of this size."""


class Depth(IntEnum):
    """Bands of z. Standing pieces add their y, so that near ones hide far ones."""

    BOARD = 0
    LIGHT = 100
    PRINT = 200
    PIECES = 1000
    TAGS = 3000
    SPOTLIGHT = 3500
    FAN = 4000
    ARROWS = 4900
    PANEL = 5000
    FLIGHT = 6000
    BAR = 7000
    CARRIED = 8000
    TIP = 9000


@dataclass(frozen=True, slots=True)
class Tip:
    """The content of a tooltip. Without a title, it shows the picture with any text below it."""

    title: str
    text: str = ""
    picture: Picture | None = None
    is_picture_only: bool = False
    """True if the picture says it all, so that the title and the text are for screen readers."""
    on_click: Callable[[], "Tip"] | None = field(default=None, compare=False)
    """Returns the tip that a click opens if it makes no move. That stays until the next click."""


@dataclass(frozen=True, slots=True)
class Spotlight:
    """The keys of the table's sprites that are lit, and the area that is dimmed round them."""

    keys: Collection[Key]
    dimmed: QRectF | None = None
    """By default, the whole table is dimmed."""


@dataclass(frozen=True, slots=True)
class Sprite:
    key: Key
    picture: Picture
    at: Point
    z: float = Depth.PIECES
    tip: Callable[[], Tip] | None = field(default=None, compare=False)
    """The tooltip. The pointer passes through a piece that has neither a tip nor a gesture."""
    area: Outline | None = None
    """The outline that the pointer can hit, relative to `at`. The default is the picture's box."""
    carried: Picture | None = None
    """The part that the player lifts, if that is not the whole picture."""
    remainder: Picture | None = None
    """The part that stays behind when `carried` is lifted."""
    lands_by_overlap: bool = False
    """True for a card, which goes to the target it covers most. A figure goes by its foot."""
    fan: Callable[[], Sequence["Sprite"]] | None = field(default=None, compare=False)
    """Returns the sprite's crowd spread out, which is shown when the pointer rests on it."""
    stands_for: Key | None = None
    """For a copy in a fan, the key of the original, whose gestures it shares."""
    fixed: bool = False
    """True if the sprite keeps its place and size when the table is zoomed."""
    large_art: LargeArt | None = None
    """Art that fills `area` and is rendered in a thread."""
    lights: Callable[[], Spotlight] | None = field(default=None, compare=False)
    """Returns the pieces that are lit while the sprite's tooltip is open."""

    @property
    def piece(self) -> Key:
        return self.key if self.stands_for is None else self.stands_for

    @property
    def bounds(self) -> QRectF:
        own = self.picture.bounds if self.area is None else polygon(self.area).boundingRect()
        return own.translated(*self.at)

    def covers(self, point: Point) -> bool:
        """Hit-test a point. This runs for all sprites at each mouse move, so it avoids Qt."""
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        left, top, right, bottom = self.picture.edges if self.area is None else edges(self.area)
        if not (left <= x <= right and top <= y <= bottom and left < right):
            return False
        return self.area is None or contains(polygon(self.area), (x, y))


class TravelStyle(Enum):
    """How a piece gets where it is going."""

    ARC = auto()
    HOP = auto()
    """It hops from each point of its way to the next."""
    SAIL = auto()
    """It hops aboard at the first point of its way, and ashore at the last."""
    LOWER = auto()
    """It is carried to above its place, and set down with care."""
    TURN_OVER = auto()
    """It is turned over where it lies, and then sets off."""
    TUCK = auto()
    """It slides under its destination, from above."""


@dataclass(frozen=True, slots=True)
class Flight:
    """A piece travels from a sprite of the old layout to one of the new.

    The origin keeps its old look until the piece leaves, and the destination until it lands.
    Times are multiples of the time that one piece usually travels.
    """

    picture: Picture
    origin: Key
    destination: Key
    shrinks: bool = False
    """True if it ends in a place that does not show it, such as a rival's hand."""
    grows: bool = False
    """True if it comes out of a place that does not show it."""
    fits: bool = False
    """True if it leaves and lands at the size and angle of the sprites at its ends."""
    or_from: Key | None = None
    """The sprite that it comes out of if the origin is not on the table."""
    starts_as: Picture | None = None
    """The side that it shows at first, if it is turned over on the way."""
    style: TravelStyle = TravelStyle.ARC
    via: tuple[Point, ...] = ()
    vessel: Picture | None = None
    """The ship that it sails in."""
    under: Key | None = None
    """A further sprite that it is tucked under."""
    sound: Cue | None = Cue.WOOD
    """The sound of its landing."""
    length: float = 1
    gap: float = 0.15
    """The time from the start of the previous flight to the start of this one."""


@dataclass(frozen=True, slots=True)
class Walk:
    """A marker goes along a track, once all that flies to it has landed."""

    marker: Key
    spaces: tuple[Point, ...]
    """The spaces that it steps on, including the last."""


@dataclass(frozen=True, slots=True)
class Pointer:
    """Where a move happens: an arrow from `origin`, or without one a ring round `target`."""

    target: QRectF
    origin: QRectF | None = None
    fixed: bool = False
    about_origin: bool = False
    """True if the piece matters more than its target, so that a shortened pointer rings it."""
    far: bool = False
    """True if its arrow may cross the whole table. Several such arrows are shortened to rings."""

    def shortened(self) -> "Pointer":
        about = self.origin if self.about_origin and self.origin is not None else self.target
        return Pointer(about, fixed=self.fixed)


@dataclass(frozen=True, slots=True)
class EventAnimation:
    """How one event is shown."""

    flights: tuple[Flight, ...] = ()
    length: float = 1
    """The shortest duration, as a multiple of the time that one piece travels."""
    joins_next: bool = False
    """True if it is shown together with the next event, like a card and its effect."""
    exhibit: Callable[[], Sprite] | None = None
    """Returns a sprite that is held up meanwhile, such as the card that an opponent plays."""
    walks: tuple[Walk, ...] = ()
    shakes: Key | None = None
    """A sprite, such as a bag, that shakes before and while pieces come out of it."""
    sound: Cue | None = None
    """The sound at the start."""
    set_down: Cue | None = None
    """The sound of a sprite that glides to its new place without a flight."""


class Layout:
    """The sprites of one view. Each is made when first read, to spread the work over frames."""

    def __init__(self, view: View, host: int, sprites: Iterator[Sprite]) -> None:
        self._view, self._host, self._unmade = view, host, sprites
        self._made: list[Sprite] = []

    def shows(self, view: View, host: int) -> bool:
        return (self._host, self._view) == (host, view)

    def finished(self) -> list[Sprite]:
        self._made += self._unmade
        return list(self._made)

    def __iter__(self) -> Iterator[Sprite]:
        for n in count():
            if n == len(self._made):
                if (sprite := next(self._unmade, None)) is None:
                    return
                self._made.append(sprite)
            yield self._made[n]


def fact_of(tip: Tip) -> Fact:
    return Fact(tip.title, one_line(tip.text))


def fact_on(sprite: Sprite) -> Fact:
    """Return the sprite's tip, or else the text that is printed on it."""
    return Fact(printed_on(sprite)) if sprite.tip is None else fact_of(sprite.tip())


def printed_on(sprite: Sprite) -> str:
    """Return the text on a sprite. Rows in the same font are read as one paragraph."""
    runs = groupby(_texts(sprite.picture.group), key=lambda row: (row.face, row.size))
    return reduce(spoken, (one_line(*(row.text for row in rows)) for _type, rows in runs), "")


def spoken(text: str, detail: str) -> str:
    """Join a title and its text with a full stop, so that a screen reader pauses between them.

    >>> spoken("Kilns", "Nobody stands here."), spoken("Pass.", "It is final."), spoken("Undo", "")
    ('Kilns. Nobody stands here.', 'Pass. It is final.', 'Undo')
    """
    needs_stop = text and detail and text[-1] not in ".!?…:"
    return one_line(f"{text}." if needs_stop else text, detail)


def _texts(group: Group) -> Iterator[Text]:
    for layer in group.layers:
        if isinstance(layer, Group):
            yield from _texts(layer)
        elif isinstance(layer, Text):
            yield layer
