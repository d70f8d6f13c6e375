"""What the table offers the player now: which gestures there are and what each one means."""

from collections.abc import Callable, Mapping, Sequence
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
    """Another move in place of the last one. Only `flights`, the difference, are animated."""

    move: Move
    flights: tuple[Flight, ...] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    """A further question. Nothing is played until it is answered, and Esc backs out."""

    question: Callable[[], "Choice"]


@dataclass(frozen=True, slots=True)
class Call:
    """A function to call for a click that is no move, as in a review or on a lesson's card."""

    action: Callable[[], object]


@dataclass(frozen=True, slots=True)
class EditSeat:
    """A click on a plaque, which opens the seats' page at that seat."""

    seat: int


class Command(Enum):
    """The things besides moves that the table's buttons ask for."""

    CANCEL = auto()
    UNDO = auto()
    REDO = auto()
    REPLAY = auto()
    MENU = auto()
    LOG = auto()
    HELP = auto()
    RULES = auto()
    HINT = auto()
    OPEN_CURTAIN = auto()
    CONFIRM_TURN = auto()
    RESULT = auto()
    REVIEW = auto()
    TIMELINE = auto()
    NEW_DEAL = auto()
    SAME_DEAL = auto()
    SHELF = auto()


Outcome = Play | Amend | Ask | Call | EditSeat | Command


@dataclass(frozen=True)
class Target:
    """A place where something can be put."""

    key: Key
    outline: Outline
    spot: Point
    """The point at which the cost is shown."""
    z: float = Depth.LIGHT
    glow: Outline | None = None
    """The shape that lights up, if that is not the whole outline."""
    inner: bool = False
    """True if it lies in or beside a far larger target. It wins if it holds the piece's middle."""
    is_tiny: bool = False
    """True if it is so small that a card would hide it. The card is then held beside it."""
    on_dark_wood: bool = False
    """True if it lies on dark wood, where gold shows better than the usual blue."""

    @cached_property
    def lit_area(self) -> QRectF:
        return polygon(self.glow or self.outline).boundingRect()

    def holds(self, point: Point) -> bool:
        return contains(polygon(self.outline), point)


@dataclass(frozen=True, slots=True)
class Gesture:
    """A drag from `source` to `target`, or a click on each. Without a target, a single click."""

    source: Key
    target: Target | None
    outcome: Outcome
    tag: Picture | None = None
    """A small picture of the cost."""
    preview: Callable[[], Tip] | None = None
    """The cost and the result in words."""
    quiet: bool = False
    """True for a gesture that is seldom wanted, such as a costly one. It is lit less brightly."""
    unmarked: bool = False
    """True for a minor use of the source, which does not glow for this gesture alone."""
    on_entry: bool = False
    """True if it happens as the piece enters the target. The drag goes on with its result."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    outcome: Outcome
    primary: bool = False
    apart: bool = False
    """True for a final step. It is set apart, where a second click on End turn cannot hit it."""
    tip: Callable[[], Tip] | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """One decision, with all the ways in which the player can answer it."""

    prompt: str
    gestures: tuple[Gesture, ...] = ()
    buttons: tuple[Button, ...] = ()
    guides: Mapping[Key, str] = field(default_factory=dict)
    """The prompt to show while each of these pieces is lifted."""
    props: tuple[Sprite, ...] = ()
    """Sprites that are on the table only for this choice."""
    selected: Key | None = None
    """A piece that is picked up for the player, being the only one that matters."""
    wanted: Key | None = None
    """The piece or button that a lesson asks for. The keyboard's focus starts there."""
    is_warning: bool = False
    """True for a question that the player may also answer by simply playing on."""
    crowds: Mapping[Key, tuple[Key, ...]] = field(default_factory=dict)
    """For each lifted piece, or None for no piece, the sprites to dim unless they can be chosen."""
    shifts_of: Callable[[Key], Sequence[Gesture]] = field(default=lambda _card: (), compare=False)
    """Returns the drops that move a card within the hand. They are no moves, and are not lit."""

    def drops_of(self, source: Key) -> list[Gesture]:
        return [g for g in self.gestures if g.source == source and g.target is not None]

    def click_on(self, source: Key) -> Gesture | None:
        return next((g for g in self.gestures if g.source == source and g.target is None), None)


def after_warning(text: str, anyway: Button) -> Ask:
    return Ask(partial(Choice, text, buttons=(anyway,), is_warning=True))


def move_behind(
    outcome: Move | Outcome | None, implied: Move | None = None
) -> Move | Outcome | None:
    """Return the one move that an outcome makes, even after a warning, or else the outcome.

    An `implied` move before that one does not count.
    """
    if isinstance(outcome, Play) and outcome.moves[:-1] == (implied,):
        return outcome.moves[-1]
    if isinstance(outcome, Ask) and (question := outcome.question()).is_warning:
        moves = [move_behind(button.outcome, implied) for button in question.buttons]
        return moves[0] if len(moves) == 1 and isinstance(moves[0], Move) else outcome
    return outcome.moves[0] if isinstance(outcome, Play) and len(outcome.moves) == 1 else outcome
