"""What lies on the table, as values. A game lays sprites out; the stage shows and moves them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import reduce
from itertools import count, groupby

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Fact, one_line
from boardgames.core.state import View
from boardgames.ui.render.geometry import Outline, Point, contains, edges, polygon
from boardgames.ui.render.picture import Group, Picture, Text
from boardgames.ui.sound.cues import Cue

Key = Hashable
"""Names a sprite from one layout to the next."""

TABLE = QRectF(0, 0, 1920, 1080)
"""In table units, which are pixels in a window of this size."""


class Depth(IntEnum):
    """Bands of z. Standing pieces add their y, so that near ones hide far ones."""

    BOARD = 0
    LIGHT = 100
    PRINT = 200
    PIECES = 1000
    TAGS = 3000
    FAN = 4000
    ARROWS = 4900
    PANEL = 5000
    FLIGHT = 6000
    BAR = 7000
    CARRIED = 8000
    TIP = 9000


@dataclass(frozen=True, slots=True)
class Tip:
    """Without a title, the picture speaks for itself and any text stands under it."""

    title: str
    text: str = ""
    picture: Picture | None = None


@dataclass(frozen=True, slots=True)
class Sprite:
    key: Key
    picture: Picture
    at: Point
    z: float = Depth.PIECES
    tip: Callable[[], Tip] | None = field(default=None, compare=False)
    """Only a sprite with a tip or a gesture notices the pointer."""
    area: Outline | None = None
    """Where it is hit, from its origin, if that is not the box round its picture."""
    carried: Picture | None = None
    """What is in the hand when it is lifted, if that is not all of it."""
    remainder: Picture | None = None
    """What then stays behind."""
    lands_by_overlap: bool = False
    """A card goes to the target that it covers most, a figure to where its foot stands."""
    fan: Callable[[], Sequence["Sprite"]] | None = field(default=None, compare=False)
    """A roomier view of its surroundings, which opens on hover."""
    stands_for: Key | None = None
    """The sprite whose gestures a copy in a fan shares."""
    fixed: bool = False
    """Not zoomed with the table."""
    large_art: str | None = None
    """The SVG that fills `area`, drawn in the background."""

    @property
    def piece(self) -> Key:
        return self.key if self.stands_for is None else self.stands_for

    @property
    def bounds(self) -> QRectF:
        own = self.picture.bounds if self.area is None else polygon(self.area).boundingRect()
        return own.translated(*self.at)

    def covers(self, point: Point) -> bool:
        """Every sprite is asked at each move of the mouse, so most are ruled out without Qt."""
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        left, top, right, bottom = self.picture.edges if self.area is None else edges(self.area)
        if not (left <= x <= right and top <= y <= bottom and left < right):
            return False
        return self.area is None or contains(polygon(self.area), (x, y))


class TravelStyle(Enum):
    """How a piece gets where it is going."""

    ARC = auto()
    HOP = auto()
    """From each point of its way to the next."""
    SAIL = auto()
    """It hops aboard at the first point of its way, and ashore at the last."""
    LOWER = auto()
    """It is carried to above its place, and set down with care."""
    TURN_OVER = auto()
    """Where it lies, before it sets off."""
    TUCK = auto()
    """It slides under its destination, from above."""


@dataclass(frozen=True, slots=True)
class Flight:
    """A piece travels from a sprite of the old layout to one of the new.

    The origin keeps its old look until the piece leaves, and the destination until it lands.
    Times are in the time that one piece travels.
    """

    picture: Picture
    origin: Key
    destination: Key
    shrinks: bool = False
    """It ends somewhere that does not show it, such as a rival's hand."""
    grows: bool = False
    """It comes out of such a place."""
    fits: bool = False
    """It leaves and lands at the size and angle of what lies there."""
    or_from: Key | None = None
    """What it comes out of if the origin is not on the table."""
    starts_as: Picture | None = None
    """Its other side, if it is turned over on the way."""
    style: TravelStyle = TravelStyle.ARC
    via: tuple[Point, ...] = ()
    vessel: Picture | None = None
    """What it sails in."""
    under: Key | None = None
    """What else it is tucked under."""
    sound: Cue | None = Cue.WOOD
    """Of its landing."""
    length: float = 1
    gap: float = 0.15
    """How long after the piece before it it sets off."""


@dataclass(frozen=True, slots=True)
class Walk:
    """A marker goes along a track, once all that flies to it has landed."""

    marker: Key
    spaces: tuple[Point, ...]
    """Each that it steps on, the last included."""


@dataclass(frozen=True, slots=True)
class Pointer:
    """Where a move happens: an arrow from `origin`, or without one a ring round `target`."""

    target: QRectF
    origin: QRectF | None = None
    fixed: bool = False
    about_origin: bool = False
    """What matters is the piece that goes, not where to. A later turn's move shows only that."""
    far: bool = False
    """Its arrow may cross the whole table, so several of them are shortened."""

    def shortened(self) -> "Pointer":
        about = self.origin if self.about_origin and self.origin is not None else self.target
        return Pointer(about, fixed=self.fixed)


@dataclass(frozen=True, slots=True)
class EventAnimation:
    """How one event is shown."""

    flights: tuple[Flight, ...] = ()
    length: float = 1
    """The least that it lasts, in the time that one piece travels."""
    joins_next: bool = False
    """It is shown together with the next event, like a card and its effect."""
    exhibit: Callable[[], Sprite] | None = None
    """Held up for all to read meanwhile, like the card that an opponent plays."""
    walks: tuple[Walk, ...] = ()
    shakes: Key | None = None
    """Like a bag, before and while pieces come out of it."""
    sound: Cue | None = None
    """Of its beginning."""
    set_down: Cue | None = None
    """Of a sprite that goes to its new place by itself."""


class Layout:
    """Each sprite is made when it is first read, so the work can be spread over several frames."""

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
    """Its tip, or else what is printed on it."""
    return Fact(printed_on(sprite)) if sprite.tip is None else fact_of(sprite.tip())


def printed_on(sprite: Sprite) -> str:
    """Rows in one type are a paragraph."""
    runs = groupby(_texts(sprite.picture.group), key=lambda row: (row.face, row.size))
    return reduce(spoken, (one_line(*(row.text for row in rows)) for _type, rows in runs), "")


def spoken(text: str, detail: str) -> str:
    """A reader pauses at a full stop, but not between a title and its text.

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
