"""The model of the timeline: a game's turns and rounds, and their replay on a scene.

A move number is the number of moves made, from 0 to `GameHistory.end`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from enum import Enum, auto
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _
from boardgames.core.match import Match, first_moves, play_on
from boardgames.core.seats import Colour, verdict
from boardgames.core.state import State
from boardgames.games import fresh_seed
from boardgames.storage.settings import Speed
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.animation import Animator, Tween
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.log import LogLine, lines_of, seat_lines
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.session import frames_of
from boardgames.ui.table.sprite import Key, Layout

_SEPARATOR = " · "

_PAUSE_MS = 900  # Without animation, playback pauses so long after each move.


class StepSize(Enum):
    MOVE = auto()
    TURN = auto()
    ROUND = auto()
    GAME = auto()


class GameHistory:
    """A copy of a match that knows where its turns and rounds begin, and describes its moves."""

    def __init__(self, match: Match, *, history_lost: bool = False) -> None:
        self.match = match = first_moves(match, len(match.history))
        self.end = len(match.history)
        self._history_lost = history_lost
        people = match.people
        self.default_host = next(iter(people), 0)
        self.viewable_seats = list(range(len(match.seats)))
        """The seats whose hands may be shown. Before the end, only a lone or an open one may."""
        if not match.is_over:
            self.viewable_seats = people if len(people) == 1 or match.open_hands else []
        moves = [(n + 1, played, match.position(n + 1)) for n, played in enumerate(match.history)]
        rounds = {n for n, played, after in moves if after.round != played.before.round}
        turns = {
            n for n, played, after in moves if played.ends_turn or after.to_move != played.seat
        }
        stops_by_size = {
            StepSize.MOVE: set(range(self.end)),
            StepSize.TURN: turns | rounds,
            StepSize.ROUND: rounds,
            StepSize.GAME: set[int](),
        }
        self._stops = {size: sorted({0, *stops, self.end}) for size, stops in stops_by_size.items()}

    def after(self, move_number: int, size: StepSize) -> int:
        """Return the move number that a step forward leads to."""
        stops = self._stops[size]
        return stops[min(bisect_right(stops, move_number), len(stops) - 1)]

    def before(self, move_number: int, size: StepSize) -> int:
        """Return the move number that a step back leads to."""
        stops = self._stops[size]
        return stops[max(bisect_left(stops, move_number) - 1, 0)]

    def rounds(self) -> list[tuple[int, int, int]]:
        """Return each round's first and last move number, and its own number."""
        spans = pairwise(self._stops[StepSize.ROUND])
        return [(first, last, self.match.position(first).round) for first, last in spans]

    def turns(self) -> list[tuple[int, int, Colour]]:
        """Return each turn's first and last move number, and its player's colour."""
        match, spans = self.match, pairwise(self._stops[StepSize.TURN])
        return [
            (first, last, match.seats[match.history[first].seat].colour) for first, last in spans
        ]

    def describe_position(self, move_number: int) -> str:
        return _("Round {round}, move {n} of {count}").format(
            round=self.match.position(move_number).round, n=move_number, count=self.end
        )

    def describe_move(self, move_number: int, reader: int | None) -> LogLine:
        """Describe the move that led to a move number, as far as `reader` may know it."""
        match = self.match
        if move_number == 0:
            return LogLine(_in_one_line([LogLine(self._describe_start()), *seat_lines(match, 0)]))
        played, then = match.history[move_number - 1], first_moves(match, move_number - 1)
        text = _in_one_line(lines_of(then, played.events, reader))
        if not text:  # The log passes over some moves.
            text = _("{name} ends the turn.") if played.ends_turn else _("{name} makes a choice.")
            text = text.format(name=then.seats[played.seat].label)
        if changes := seat_lines(match, move_number):
            text = _SEPARATOR.join((text, _in_one_line(changes)))
        if match.position(move_number).is_over:
            result = _("{verdict}.").format(verdict=verdict(match.seats, match.state.winners))
            text = _SEPARATOR.join((result, text))
        return LogLine(text, match.seats[played.seat].colour)

    def _describe_start(self) -> str:
        if self._history_lost:
            return _("The moves of this game are lost. Only its last position can be shown.")
        if not self.end:
            return _("This game has no moves to review yet.")
        if (first := self.match.start.round) > 1:
            return _("The record of this game begins here, in round {n}.").format(n=first)
        return _("The table before the first move.")


def _in_one_line(lines: list[LogLine]) -> str:
    """Join lines of the log. A heading has no full stop, so a separator sets it off."""
    text = lines[0].text if lines else ""
    for earlier, line in pairwise(lines):
        text += (_SEPARATOR if earlier.is_heading or line.is_heading else " ") + line.text
    return text


class Replay(QObject):
    """Shows a game's past positions on a scene. Only a step forward is animated."""

    changed = Signal()
    """The move number, the seat or `is_playing` has changed."""
    left = Signal()

    def __init__(self, history: GameHistory, scene: TableScene) -> None:
        super().__init__(scene)
        self.history, self.move_number = history, 0
        self.host = history.default_host
        self.is_playing = False
        self.presenter = PRESENTERS[history.match.state.game](
            history.match.seats, is_read_only=True
        )
        self.drag_and_drop = DragAndDrop(scene)
        self.animator = Animator(scene, self.presenter, self._layout)
        self._scene = scene
        self._goal = 0
        """The move number at which the running animation ends."""
        self._pause = Tween(self)
        self.animator.finished.connect(self._continue)

    @property
    def viewer(self) -> int | None:
        return self.host if self.history.viewable_seats else None

    @property
    def position(self) -> State:
        return self.history.match.position(self.move_number)

    def start(self, move_number: int | None, seat: int | None) -> None:
        """Go to a move number: by default the start of a finished game, or the end of another."""
        if seat is not None and seat in self.history.viewable_seats:
            self.host = seat
        default = 0 if self.history.match.is_over else self.history.end
        self.jump(default if move_number is None else move_number)

    def jump(self, move_number: int) -> None:
        self.stop()
        self.move_number = self._goal = move_number
        self._show_position()
        self.changed.emit()

    def back(self, size: StepSize) -> None:
        self.jump(self.history.before(self.move_number, size))

    def forward(self, size: StepSize) -> None:
        """Step forward, cutting short the last step. Only moves and turns are animated."""
        start = self.move_number if self.is_playing else self._goal
        goal = self.history.after(start, size)
        if goal == start or self._is_instant or size in (StepSize.ROUND, StepSize.GAME):
            self.jump(goal)
        else:
            self._run(start, goal, is_playing=False)

    def play_or_pause(self) -> None:
        """Start or pause playback. At the end of the game it starts again from the beginning."""
        if self.is_playing or not self.history.end:
            self.jump(self.move_number)
        else:
            self._run(self.move_number % self.history.end, self.history.end, is_playing=True)

    def look_from(self, seat: int) -> None:
        if seat in self.history.viewable_seats:
            self.host = seat
            self.jump(self.move_number)

    def branch(self) -> Match:
        return play_on(self.history.match, self.move_number, self.viewer, fresh_seed())

    def stop(self) -> None:
        self.is_playing = False
        self._pause.abandon()
        self.animator.stop()

    def back_out(self) -> None:
        self.left.emit()

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """Do nothing, because the timeline has no notes that the player can close."""

    def skip(self) -> bool:
        """Finish the running step, or pause playback. Return False if nothing was moving."""
        is_moving = self.is_playing or self.animator.running
        if is_moving:
            self.jump(self.move_number if self.is_playing else self._goal)
        return is_moving

    @property
    def _is_instant(self) -> bool:
        return self.animator.speed is Speed.INSTANT

    def _run(self, start: int, goal: int, *, is_playing: bool) -> None:
        self.stop()
        self.move_number, self._goal, self.is_playing = start, goal, is_playing
        self._show_position()
        self._show_next_move()

    def _show_next_move(self) -> None:
        played = self.history.match.history[self.move_number]
        self.move_number += 1
        self.drag_and_drop.withdraw()
        self.changed.emit()
        self.animator.run(list(frames_of(played, self.viewer, self.host)), own=False)

    def _continue(self) -> None:
        self._show_position()
        if self.move_number < self._goal:
            pause = _PAUSE_MS if self._is_instant else 0
            self._pause.start(pause, lambda _progress: None, self._show_next_move)
        elif self.is_playing:
            self.is_playing = False
            self.changed.emit()

    def _layout(self) -> Layout:
        return self.presenter.lazy_layout(self.position.view(self.viewer), self.host)

    def _show_position(self) -> None:
        self._scene.cancel_prefetches()
        self.presenter.set_seats(self.history.match.seats_at(self.move_number))
        show_position(
            self._scene, self.drag_and_drop, self.presenter, self.position, self.viewer, self.host
        )


def show_position(
    scene: TableScene,
    drag_and_drop: DragAndDrop,
    presenter: Presenter[Any],
    state: State,
    viewer: int | None,
    host: int,
) -> None:
    """Show a past position as `viewer` saw it, with what a question had laid out for them."""
    view = state.view(viewer)
    scene.show(SceneLayer.TABLE, presenter.lay_out(view, host))
    is_asked = viewer == state.to_move and not state.is_over
    drag_and_drop.offer(Choice("", props=presenter.choice(view, None).props if is_asked else ()))
