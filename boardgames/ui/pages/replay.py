"""How a game went: where its turns and rounds begin, and what each move did.

A place on the timeline is the number of moves made, from 0 to `Course.end`.
"""

from bisect import bisect_left, bisect_right
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, Signal

from boardgames.core.i18n import _
from boardgames.core.match import Match, first_moves, play_on
from boardgames.core.seats import Colour, verdict
from boardgames.core.state import Played, State
from boardgames.games import fresh_seed
from boardgames.storage.settings import Speed
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.animation import Animator, Tween
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.log import LogLine, lines_of
from boardgames.ui.table.past import show_position
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.session import frames_of
from boardgames.ui.table.sprite import Layout

_BETWEEN_PARTS = " · "


class Stride(Enum):
    MOVE = auto()
    TURN = auto()
    ROUND = auto()
    GAME = auto()


class Course:
    def __init__(self, match: Match, *, history_lost: bool = False) -> None:
        self.match = match = first_moves(match, len(match.history))
        self.end = len(match.history)
        self._history_lost = history_lost
        steps = [(n + 1, played, match.position(n + 1)) for n, played in enumerate(match.history)]
        rounds = {n for n, played, after in steps if after.round != played.before.round}
        turns = {
            n for n, played, after in steps if played.ends_turn or after.to_move != played.seat
        }
        places = {
            Stride.MOVE: set(range(self.end)),
            Stride.TURN: turns | rounds,
            Stride.ROUND: rounds,
            Stride.GAME: set[int](),
        }
        self._stops = {stride: sorted({0, *stops, self.end}) for stride, stops in places.items()}

    @property
    def open_seats(self) -> list[int]:
        """Those that it may be seen from. Before the end, only a person alone sees a hand."""
        if self.match.state.is_over:
            return list(range(len(self.match.seats)))
        return self._people if len(self._people) == 1 else []

    @property
    def usual_host(self) -> int:
        return next(iter(self._people), 0)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.seats) if player.is_human]

    def after(self, place: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[min(bisect_right(stops, place), len(stops) - 1)]

    def before(self, place: int, stride: Stride) -> int:
        stops = self._stops[stride]
        return stops[max(bisect_left(stops, place) - 1, 0)]

    def rounds(self) -> list[tuple[int, int, int]]:
        """Where each begins and ends, and its number."""
        spans = pairwise(self._stops[Stride.ROUND])
        return [(first, last, self.match.position(first).round) for first, last in spans]

    def turns(self) -> list[tuple[int, int, Colour]]:
        """Where each begins and ends, and whose it was."""
        match, spans = self.match, pairwise(self._stops[Stride.TURN])
        return [
            (first, last, match.seats[match.history[first].seat].colour) for first, last in spans
        ]

    def where(self, place: int) -> str:
        return _("Round {round}, move {n} of {count}").format(
            round=self.match.position(place).round, n=place, count=self.end
        )

    def told(self, place: int, reader: int | None) -> LogLine:
        """The move that led to a place, as far as `reader` may know it."""
        match = self.match
        if place == 0:
            return LogLine(self._beginning())
        played = match.history[place - 1]
        text = _in_one_line(lines_of(match, played.events, reader)) or self._untold(played)
        if match.position(place).is_over:
            result = _("{verdict}.").format(verdict=verdict(match.seats, match.state.winners))
            text = _BETWEEN_PARTS.join((result, text))
        return LogLine(text, match.seats[played.seat].colour)

    def _beginning(self) -> str:
        if self._history_lost:
            return _("The moves of this game are lost. Only its last position can be shown.")
        if not self.end:
            return _("This game holds no moves to look back on.")
        if (first := self.match.start.round) > 1:
            return _("The record of this game begins here, in round {n}.").format(n=first)
        return _("The table before the first move.")

    def _untold(self, played: Played) -> str:
        """For a move that the log passes over."""
        sentence = _("{name} ends the turn.") if played.ends_turn else _("{name} makes a choice.")
        return sentence.format(name=self.match.seats[played.seat].label)


def _in_one_line(lines: list[LogLine]) -> str:
    """A heading is no sentence, and is set off from what stands round it."""
    text = lines[0].text if lines else ""
    for earlier, line in pairwise(lines):
        text += (_BETWEEN_PARTS if earlier.is_heading or line.is_heading else " ") + line.text
    return text


_READING_MS = 900  # between moves, if no piece takes time to travel


class Replay(QObject):
    changed = Signal()
    """The place, the seat, or whether it plays."""
    left = Signal()

    def __init__(self, course: Course, scene: TableScene) -> None:
        super().__init__(scene)
        self.course, self.place = course, 0
        self.host = course.usual_host
        self.is_playing = False
        self.presenter = PRESENTERS[course.match.state.game](course.match.seats)
        self.presenter.is_played_at = False
        self.drag_and_drop = DragAndDrop(scene)
        self.animator = Animator(scene, self.presenter, self._layout)
        self._scene = scene
        self._goal = 0
        """Where the moves that are being shown lead."""
        self._reading = Tween(self)
        self.animator.finished.connect(self._go_on)

    @property
    def viewer(self) -> int | None:
        return self.host if self.course.open_seats else None

    @property
    def position(self) -> State:
        return self.course.match.position(self.place)

    def start(self, place: int | None, seat: int | None) -> None:
        """By default at the start of a finished game, and after the last move of any other."""
        if seat is not None and seat in self.course.open_seats:
            self.host = seat
        usual = 0 if self.course.match.state.is_over else self.course.end
        self.jump(usual if place is None else place)

    def jump(self, place: int) -> None:
        self.stop()
        self.place = self._goal = place
        self._come_to_rest()
        self.changed.emit()

    def back(self, stride: Stride) -> None:
        self.jump(self.course.before(self.place, stride))

    def forward(self, stride: Stride) -> None:
        """A step that is still being shown is cut short. A round would take too long to watch."""
        start = self.place if self.is_playing else self._goal
        goal = self.course.after(start, stride)
        if goal == start or self._is_instant or stride in (Stride.ROUND, Stride.GAME):
            self.jump(goal)
        else:
            self._run(start, goal, is_playing=False)

    def play_or_pause(self) -> None:
        """At the end, it plays from the start."""
        if self.is_playing or not self.course.end:
            self.jump(self.place)
        else:
            self._run(self.place % self.course.end, self.course.end, is_playing=True)

    def look_from(self, seat: int) -> None:
        if seat in self.course.open_seats:
            self.host = seat
            self.jump(self.place)

    def branch(self) -> Match:
        return play_on(self.course.match, self.place, self.viewer, fresh_seed())

    def stop(self) -> None:
        self.is_playing = False
        self._reading.abandon()
        self.animator.stop()

    def back_out(self) -> None:
        self.left.emit()

    def clear_notes(self, pressed: QPointF | None = None) -> None:
        """No note of a timeline is there to be closed."""

    def skip(self) -> bool:
        """A click on the table ends a step, and pauses the play."""
        is_moving = self.is_playing or self.animator.running
        if is_moving:
            self.jump(self.place if self.is_playing else self._goal)
        return is_moving

    @property
    def _is_instant(self) -> bool:
        return self.animator.speed is Speed.INSTANT

    def _run(self, start: int, goal: int, *, is_playing: bool) -> None:
        self.stop()
        self.place, self._goal, self.is_playing = start, goal, is_playing
        self._come_to_rest()
        self._show_next_move()

    def _show_next_move(self) -> None:
        played = self.course.match.history[self.place]
        self.place += 1
        self.drag_and_drop.withdraw()
        self.changed.emit()
        self.animator.run(list(frames_of(played, self.viewer, self.host)), own=False)

    def _go_on(self) -> None:
        self._come_to_rest()
        if self.place < self._goal:
            pause = _READING_MS if self._is_instant else 0
            self._reading.start(pause, lambda _progress: None, self._show_next_move)
        elif self.is_playing:
            self.is_playing = False
            self.changed.emit()

    def _layout(self) -> Layout:
        return self.presenter.lazy_layout(self.position.view(self.viewer), self.host)

    def _come_to_rest(self) -> None:
        self._scene.expect_nothing()
        show_position(
            self._scene, self.drag_and_drop, self.presenter, self.position, self.viewer, self.host
        )
