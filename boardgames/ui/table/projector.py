"""Shows what happened one event after the other, at the player's speed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.core.game import Event
from boardgames.storage.settings import Speed
from boardgames.ui.table.controller import Frame
from boardgames.ui.table.motion import Drop, Motion, Tween
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.sprite import Beat, Flight
from boardgames.ui.table.stage import Stage

TRAVEL_MS = {Speed.SLOW: 750, Speed.NORMAL: 430, Speed.FAST: 220, Speed.INSTANT: 0}
_READING = 1.0  # of the travel time: a rest after what the player did not do themselves
_AFTER_A_DROP = 0.65  # the piece is nearly there already


@dataclass(frozen=True, slots=True)
class Shot:
    """One or more events that are shown at once, and the frame that they end on."""

    events: tuple[Event, ...]
    frame: Frame
    beat: Beat
    own: bool
    """The player has just done this, and needs no time to take it in."""


class Projector(QObject):
    showing = Signal(object)
    """A shot begins, or is skipped."""
    finished = Signal()

    def __init__(self, stage: Stage, presenter: Presenter[Any]) -> None:
        super().__init__(stage)
        self.speed = Speed.NORMAL
        self.running = False
        self._presenter = presenter
        self._motion = Motion(stage)
        self._rest = Tween(self)
        self._shots: deque[Shot] = deque()

    def run(
        self,
        frames: Sequence[Frame],
        *,
        own: bool,
        drop: Drop | None = None,
        instead: tuple[Flight, ...] | None = None,
    ) -> None:
        """Show a move. With `instead`, those flights alone stand for all its events."""
        events: tuple[Event, ...] = ()
        flights: tuple[Flight, ...] = ()
        length = 0.0
        for frame in frames:
            beat = self._presenter.beat(frame.event, frame.view, frame.host)
            events, flights = (*events, frame.event), flights + beat.flights
            length = max(length, beat.length)
            if frame is frames[-1] or not (beat.joins_next or instead is not None):
                beat = Beat(flights if instead is None else instead, length)
                self._shots.append(Shot(events, frame, beat, own))
                own = own and not any(event.ends_turn for event in events)
                events, flights, length = (), (), 0
        self.running = True
        self._next(drop)

    def skip(self) -> None:
        if self.running:
            skipped = list(self._shots)
            self.stop()
            for shot in skipped:
                self.showing.emit(shot)
            self.finished.emit()

    def stop(self) -> None:
        """Break off. The stage is left for the caller to set right."""
        self.running = False
        self._shots.clear()
        self._rest.abandon()
        self._motion.stop()

    def _next(self, drop: Drop | None = None) -> None:
        travel = TRAVEL_MS[self.speed]
        if not self._shots or not travel:
            self.skip()
            return
        shot = self._shots.popleft()
        self.showing.emit(shot)
        if not shot.beat.length:
            self._next(drop)
            return

        def rest() -> None:
            self._rest.start(0 if shot.own else travel * _READING, lambda _t: None, self._next)

        layout = self._presenter.lay_out(shot.frame.view, shot.frame.host)
        ms = travel * shot.beat.length * (_AFTER_A_DROP if drop else 1)
        self._motion.play(layout, shot.beat.flights, drop, ms, rest)
