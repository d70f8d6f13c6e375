"""Shows what happened one event after the other, at the player's speed."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.core.game import Event
from boardgames.storage.settings import Speed
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation.journey import in_flight
from boardgames.ui.table.layout import Layout
from boardgames.ui.table.motion import Drop, Motion, Tween
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.session import Frame
from boardgames.ui.table.sprite import Beat, Flight, Sprite
from boardgames.ui.table.stage import Sheet, Stage

TRAVEL_MS = {Speed.SLOW: 750, Speed.NORMAL: 430, Speed.FAST: 220, Speed.INSTANT: 0}
# Of the travel time: rests round what the player did not do themselves.
_LEAD_IN, _READING = 0.25, 0.85
_OWN_LEAD_IN_MS = 45  # too short to be felt
_FADING = 0.35  # of the travel time, for an exhibit to come or go
_EXHIBIT_SLIDE = 40
_WARM_UP_MS = 1500  # the table is drawn by then
_WEIGHTIEST = (Cue.RAZE, Cue.THUD, Cue.WOOD, Cue.SLIDE)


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

    def __init__(
        self, stage: Stage, presenter: Presenter[Any], ending: Callable[[], Layout]
    ) -> None:
        """`ending` gives the table as it will be when all has been shown."""
        super().__init__(stage)
        self._ending = ending
        self.speed = Speed.NORMAL
        self.running = False
        self._stage, self._presenter = stage, presenter
        self._motion = Motion(stage)
        self._rest = Tween(self)
        self._raising = Tween(self)
        self._shots: deque[Shot] = deque()
        QTimer.singleShot(_WARM_UP_MS, self, speaker().warm_up)

    def run(
        self,
        frames: Sequence[Frame],
        *,
        own: bool,
        drop: Drop | None = None,
        instead: tuple[Flight, ...] | None = None,
    ) -> None:
        """Show a move. With `instead`, those flights alone stand for all its events."""
        by_player, joined = own, list[tuple[Event, Beat]]()
        for frame, following in zip_longest(frames, frames[1:]):
            beat = self._presenter.beat(frame.event, frame.view, frame.host)
            joined.append((frame.event, beat))
            # What ends a phase is not shown under the name of the next.
            goes_on = following is not None and (
                instead is not None or (beat.joins_next and not following.event.is_heading)
            )
            if not goes_on:
                events, beats = zip(*joined, strict=True)
                self._shots.append(Shot(events, frame, _as_one(beats, instead), own))
                own, joined = own and not any(event.ends_turn for event in events), []
        self.running = True
        self._stage.expect_nothing()
        if not (travel := TRAVEL_MS[self.speed]):
            self.skip()
            return
        self._prepare()
        lead_in = _OWN_LEAD_IN_MS if by_player else travel * _LEAD_IN
        self._rest.start(lead_in, lambda _t: None, partial(self._next, drop))

    def skip(self) -> None:
        if self.running:
            skipped = list(self._shots)
            self.stop()
            for shot in skipped:
                self.showing.emit(shot)
            self.finished.emit()
            if cue := _one_sound(skipped):
                speaker().play_if_quiet(cue)

    def stop(self) -> None:
        """Break off. The stage is left for the caller to set right."""
        self.running = False
        self._shots.clear()
        self._rest.abandon()
        self._raising.abandon()
        self._motion.stop()
        self._stage.show(Sheet.EXHIBIT, [])
        self._stage.show(Sheet.CARRIED, [])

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
            def lower(progress: float) -> None:
                self._pose_exhibit(min(1, (1 - progress) * _READING / _FADING))

            self._rest.start(0 if shot.own else travel * _READING, lower, self._next)

        self._stage.show(Sheet.EXHIBIT, _exhibit(shot))
        if shot.beat.exhibit is not None:
            self._raising.start(travel * _FADING, self._pose_exhibit, lambda: None)
        layout = self._presenter.lay_out(shot.frame.view, shot.frame.host)
        self._motion.play(layout, shot.beat, drop, travel, rest)
        self._prepare()

    def _pose_exhibit(self, showing: float) -> None:
        for key, sprite in self._stage.sprites(Sheet.EXHIBIT).items():
            at = sprite.at[0], sprite.at[1] - _EXHIBIT_SLIDE * (1 - showing) ** 2
            self._stage.pose(Sheet.EXHIBIT, key, at, opacity=showing)

    def _prepare(self) -> None:
        """Have what comes next laid out and drawn between the frames until then."""
        shot = next((shot for shot in self._shots if shot.beat.length), None)
        self._stage.expect(self._ending() if shot is None else self._wants(shot))

    def _wants(self, shot: Shot) -> Iterator[Sprite]:
        for n, flight in enumerate(shot.beat.flights):
            yield from in_flight(n, flight)
        yield from self._presenter.lazy_layout(shot.frame.view, shot.frame.host)
        yield from _exhibit(shot)


def _exhibit(shot: Shot) -> list[Sprite]:
    return [] if shot.beat.exhibit is None else [shot.beat.exhibit()]


def _as_one(beats: Sequence[Beat], instead: tuple[Flight, ...] | None) -> Beat:
    flights = tuple(flight for beat in beats for flight in beat.flights)
    return Beat(
        flights if instead is None else instead,
        length=max(beat.length for beat in beats),
        exhibit=next(filter(None, (beat.exhibit for beat in beats)), None),
        walks=tuple(walk for beat in beats for walk in beat.walks),
        shakes=next((beat.shakes for beat in beats if beat.shakes is not None), None),
        sound=next(filter(None, (beat.sound for beat in beats)), None),
        set_down=next(filter(None, (beat.set_down for beat in beats)), None),
    )


def _one_sound(shots: Sequence[Shot]) -> Cue | None:
    """What stands for all that is not shown."""
    beats = [shot.beat for shot in shots]
    cues = [cue for beat in beats for cue in (beat.sound, beat.set_down)]
    cues += [flight.sound for beat in beats for flight in beat.flights]
    return next((cue for cue in (*_WEIGHTIEST, *cues) if cue and cue in cues), None)
