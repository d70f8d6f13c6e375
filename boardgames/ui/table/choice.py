"""What the table offers the player now: which gestures there are and what each one means."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial

from PySide6.QtCore import QRectF

from boardgames.core.state import Move
from boardgames.ui.render.geometry import Outline, Point, contains, polygon
from boardgames.ui.render.picture import Picture
from boardgames.ui.table.sprite import Depth, Flight, Key, Sprite, Tip


@dataclass(frozen=True, slots=True)
class Play:
    """Moves that are made, and undone, as a whole."""

    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Amend:
    """Make another move in place of the last one; only the difference travels."""

    move: Move
    flights: tuple[Flight, ...] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    """A further question. Nothing is played until it is answered, and Esc backs out."""

    question: Callable[[], "Choice"]


@dataclass(frozen=True, slots=True)
class Call:
    """What a click does that is no move, such as in a review or on a lesson's card."""

    action: Callable[[], object]


class Command(Enum):
    """What can be asked for besides moves."""

    CANCEL = auto()
    UNDO = auto()
    REDO = auto()
    MENU = auto()
    LOG = auto()
    HELP = auto()
    RULES = auto()
    HINT = auto()
    OPEN_CURTAIN = auto()
    RESULT = auto()
    REVIEW = auto()
    TIMELINE = auto()
    NEW_DEAL = auto()
    SAME_DEAL = auto()
    SHELF = auto()


Outcome = Play | Amend | Ask | Call | Command


@dataclass(frozen=True)
class Target:
    """A place where something can be put."""

    key: Key
    outline: Outline
    spot: Point
    """Where the cost is shown."""
    z: float = Depth.LIGHT
    glow: Outline | None = None
    """What lights up, if that is not the whole outline."""
    inner: bool = False
    """It lies inside or beside a much larger target, and wins when it holds the piece's middle."""
    shy: bool = False
    """What lights up is so small that a card would hide it, so the card is held beside it."""
    gilded: bool = False
    """It lies on dark wood, where gold shows better than the usual blue."""

    @cached_property
    def lit_area(self) -> QRectF:
        return polygon(self.glow or self.outline).boundingRect()

    def holds(self, point: Point) -> bool:
        return contains(polygon(self.outline), point)


@dataclass(frozen=True, slots=True)
class Gesture:
    """Drag `source` to `target`, or click one and then the other. With no target, one click."""

    source: Key
    target: Target | None
    outcome: Outcome
    tag: Picture | None = None
    """The cost at a glance."""
    preview: Callable[[], Tip] | None = None
    """The cost and the result in words."""
    quiet: bool = False
    """Possible, but at a price that makes it unusual: it is lit less."""
    unmarked: bool = False
    """A side use of its source, which does not glow for this alone."""
    on_entry: bool = False
    """It happens as the piece enters the target, and the drag goes on with what comes of it."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    outcome: Outcome
    primary: bool = False
    apart: bool = False
    """It cannot be taken back, so it avoids the place where the last turn was ended."""
    tip: Callable[[], Tip] | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    prompt: str
    gestures: tuple[Gesture, ...] = ()
    buttons: tuple[Button, ...] = ()
    guides: Mapping[Key, str] = field(default_factory=dict)
    """The prompt while a piece is lifted."""
    props: tuple[Sprite, ...] = ()
    """Sprites that are on the table only for this choice."""
    selected: Key | None = None
    """A piece that is picked up for the player, being the only one that matters."""
    wanted: Key | None = None
    """The piece or button that a lesson asks for. The keys start there."""
    is_warning: bool = False
    """A question that the player may also answer by simply playing on."""
    crowds: Mapping[Key, tuple[Key, ...]] = field(default_factory=dict)
    """By lifted piece, or None for an empty hand: what is dimmed unless it can be chosen."""

    def drops_of(self, source: Key) -> list[Gesture]:
        return [g for g in self.gestures if g.source == source and g.target is not None]

    def click_on(self, source: Key) -> Gesture | None:
        return next((g for g in self.gestures if g.source == source and g.target is None), None)


def after_warning(text: str, anyway: Button, props: tuple[Sprite, ...] = ()) -> Ask:
    return Ask(partial(Choice, text, buttons=(anyway,), props=props, is_warning=True))


def move_behind(deed: Move | Outcome | None) -> Move | Outcome | None:
    """The one move that it makes, be it after a warning; else itself."""
    if isinstance(deed, Ask) and (question := deed.question()).is_warning:
        moves = [move_behind(button.outcome) for button in question.buttons]
        return moves[0] if len(moves) == 1 and isinstance(moves[0], Move) else deed
    return deed.moves[0] if isinstance(deed, Play) and len(deed.moves) == 1 else deed
