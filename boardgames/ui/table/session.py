"""Between the match and the table: who may move, who may see, undo and redo. It draws nothing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.state import Event, Move, Played, View
from boardgames.ui.table.presenter import LastMove
from boardgames.ui.table.script import Script


@dataclass(frozen=True, slots=True)
class Frame:
    """An event, and the table just after it, as they may be shown."""

    event: Event
    view: View
    host: int


def frames_of(played: Played, viewer: int | None, host: int) -> Iterator[Frame]:
    state = played.before.copy()
    for event in state.unfold(played.move):
        yield Frame(event.seen_by(viewer), state.view(viewer), host)


def amendable(history: Sequence[Played], seat: int) -> LastMove | None:
    """The last move, if it is the seat's own and may still be made differently."""
    if not history:
        return None
    played = history[-1]
    if played.seat != seat or any(e.ends_turn or e.reveals(seat) for e in played.events):
        return None
    return LastMove(played.move, frozenset(played.before.legal_moves()))


class GameSession(QObject):
    changed = Signal()
    """The match has gained or lost moves."""
    marked = Signal()
    """One of the match's `marks` has been set. Whoever sets it emits this, so that it is saved."""

    def __init__(self, match: Match, only_for: int | None = None) -> None:
        """`only_for` is a seat that has the screen to itself, whoever plays it."""
        super().__init__()
        self.match = match
        self.was_obvious: Callable[[Played], bool] = lambda _played: False
        """Which moves undo steps over."""
        self.script = Script()
        self._obvious: deque[tuple[Played, bool]] = deque(maxlen=8)
        people = [n for n, seat in enumerate(match.seats) if seat.is_human]
        self._people = people if only_for is None else [only_for]
        self._undone: list[list[Move]] = []
        movers = (played.seat for played in reversed(match.history))
        self._at_the_mouse = next((seat for seat in movers if seat in self._people), None)
        self._host = self._people[0] if self._people else 0
        self._hand_shown = len(self._people) == 1 or not match.state.has_hands
        self.pass_the_mouse()

    def go_on_from(self, other: "GameSession") -> None:
        """In place of another one of the same match: with its redo, its mouse and its curtain."""
        self._undone, self._at_the_mouse = other._undone, other._at_the_mouse
        self._host, self._hand_shown = other._host, other._hand_shown

    @property
    def shares_screen(self) -> bool:
        return len(self._people) > 1

    @property
    def person_to_move(self) -> bool:
        return not self.match.state.is_over and self.match.state.to_move in self._people

    @property
    def host(self) -> int:
        """Whose pieces lie at the near edge of the table."""
        return self._host

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be on the screen."""
        return self._host if self._hand_shown else None

    @property
    def log_reader(self) -> int | None:
        """The log stays on screen when the mouse is passed, so then it is an onlooker's."""
        return None if self.shares_screen else self.viewer

    def view(self) -> View:
        return self.match.state.view(self.viewer)

    def last_move(self) -> LastMove | None:
        """The move that the player to move may still amend."""
        return amendable(self.match.history, self.match.state.to_move)

    def play(self, moves: Sequence[Move], *, amending: bool = False) -> list[Frame]:
        """Make all of the moves or, raising `IllegalMove`, none."""
        match, mover = self.match, self.match.state.to_move
        replaced = [match.undo()] if amending else []
        first = len(match.history)
        try:
            for move in moves:
                match.play(move)
            self.script.check()
        except IllegalMove:
            self._rewind(first)
            for move in replaced:
                match.play(move)
            raise
        self._undone.clear()
        if mover in self._people:
            self._at_the_mouse = mover
        self._close_curtain()
        self.changed.emit()
        made, viewer = match.history[first:], self.viewer
        return [frame for played in made for frame in frames_of(played, viewer, self._host)]

    def pass_the_mouse(self) -> None:
        """Turn the table to the person who moves next, once the last move has been shown."""
        self._close_curtain()
        if self.person_to_move:
            self._host = self.match.state.to_move

    def take_over(self) -> list[Event]:
        """Open the curtain for the person to move, and return what happened since their turn."""
        self._hand_shown, self._at_the_mouse = True, self._host
        missed: list[Event] = []
        for played in self.match.history:
            events = list(played.events)
            if played.seat == self._host:
                ends = [n for n, event in enumerate(events) if event.ends_turn]
                missed = events[ends[0] + 1 :] if ends else []
            else:
                missed += events
        return [event.seen_by(self._host) for event in missed]

    def why_no_undo(self) -> str | None:
        try:
            self._undo_point()
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def undo(self) -> None:
        """Take back the last action of a person, or raise `IllegalMove`."""
        self._undone.append(self._rewind(self._undo_point()))
        self._after_jump()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def why_no_redo(self) -> str | None:
        return None if self.can_redo else _("There is no move to make again.")

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise IllegalMove(reason)
        for move in self._undone.pop():
            self.match.play(move)
        self._after_jump()

    def _undo_point(self) -> int:
        def is_stepped_over(played: Played) -> bool:
            return self.script.was_obvious(played, usually=self._recall_obvious(played))

        return undo_point(self.match, self._at_the_mouse, is_stepped_over)

    def _recall_obvious(self, played: Played) -> bool:
        """The prompt bar asks at each step of a drag, and finding out takes half a frame."""
        known = next((answer for asked, answer in self._obvious if asked is played), None)
        if known is None:
            self._obvious.appendleft((played, known := self.was_obvious(played)))
        return known

    def _after_jump(self) -> None:
        self.pass_the_mouse()
        self.changed.emit()

    def _rewind(self, point: int) -> list[Move]:
        moves = self.match.moves[point:]
        for _move in moves:
            self.match.undo()
        return moves

    def _close_curtain(self) -> None:
        state = self.match.state
        if (
            state.has_hands
            and self.shares_screen
            and (state.is_over or state.to_move != self._host)
        ):
            self._hand_shown = False


def undo_point(match: Match, person: int | None, was_obvious: Callable[[Played], bool]) -> int:
    """How many moves remain when `person` takes back their last action, and the replies to it.

    An obvious move counts as a reply, or the table would only make it again.
    Raises `IllegalMove` with the reason if there is none, or if fair undo forbids it.
    """
    for point in reversed(range(len(match.history))):
        played = match.history[point]
        begins_action = point == 0 or not played.before.mid_action
        if match.seats[played.seat].is_human and begins_action and not was_obvious(played):
            break
    else:
        raise IllegalMove(_("There is no move to take back."))
    if match.free_undo:
        return point
    if played.seat != person:
        raise IllegalMove(_("Another person’s move cannot be taken back."))
    if any(event.reveals(played.seat) for later in match.history[point:] for event in later.events):
        raise IllegalMove(_("That cannot be taken back: something hidden has been revealed since."))
    return point
