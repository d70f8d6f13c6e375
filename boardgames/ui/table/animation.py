"""Plays the events of a move one after another, at the speed that the player has chosen."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from boardgames.core.state import Event
from boardgames.storage.settings import Speed
from boardgames.ui.render.geometry import Point
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation_plan import AnimationPlan, in_flight
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import CARRIED, Pose, SceneLayer, TableScene
from boardgames.ui.table.session import Frame
from boardgames.ui.table.sprite import EventAnimation, Flight, Key, Layout, Sprite

TRAVEL_MS = {Speed.SLOW: 750, Speed.NORMAL: 430, Speed.FAST: 220, Speed.INSTANT: 0}
# These are the pauses before and after another player's move, as shares of the travel time.
_LEAD_IN, _READING = 0.25, 0.85
_OWN_LEAD_IN_MS = 45  # This is too short to be noticed.
_FADING = 0.35  # An exhibit takes this share of the travel time to come or go.
_EXHIBIT_SLIDE = 40
_WARM_UP_MS = 1500  # The table has been drawn by then.
_LOUDEST_FIRST = (Cue.RAZE, Cue.THUD, Cue.WOOD, Cue.SLIDE)


class Tween(QObject):
    """Calls `step` with 0 to 1 over some time, and then `done`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._calls: tuple[Callable[[float], None], Callable[[], None]] | None = None
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._calls is not None

    def start(self, ms: float, step: Callable[[float], None], done: Callable[[], None]) -> None:
        self.abandon()
        self._clock.setDuration(max(1, round(ms)))
        self._calls = step, done
        step(0)
        self._clock.start()

    def finish(self) -> None:
        if calls := self._calls:
            self.abandon()
            calls[1]()

    def abandon(self) -> None:
        self._calls = None
        self._clock.stop()

    def _tick(self, progress: float) -> None:
        if self._calls:
            self._calls[0](progress)


@dataclass(frozen=True, slots=True)
class Drop:
    """The point at which the player let go of a piece, and from which it travels on."""

    piece: Key
    at: Point


@dataclass(frozen=True, slots=True)
class AnimationStep:
    """One or more events that are shown at once, and the frame that they end on."""

    events: tuple[Event, ...]
    frame: Frame
    animation: EventAnimation
    own: bool
    """True if the player has just done this, and so needs no time to take it in."""


class Animator(QObject):
    showing = Signal(object)
    """An `AnimationStep` begins, or is skipped."""
    finished = Signal()

    def __init__(
        self, scene: TableScene, presenter: Presenter[Any], final_layout: Callable[[], Layout]
    ) -> None:
        """`final_layout` returns the table as it will be when everything has been shown."""
        super().__init__(scene)
        self._final_layout = final_layout
        self.speed = Speed.NORMAL
        self.running = False
        self._is_asked_for = False
        self._scene, self._presenter = scene, presenter
        self._motion = Tween(self)
        self._pause = Tween(self)
        self._exhibit_fade = Tween(self)
        self._steps: deque[AnimationStep] = deque()
        QTimer.singleShot(_WARM_UP_MS, self, speaker().warm_up)

    def run(
        self,
        frames: Sequence[Frame],
        *,
        own: bool,
        drop: Drop | None = None,
        instead: tuple[Flight, ...] | None = None,
        is_asked_for: bool = False,
    ) -> None:
        """Show a move. With `instead`, those flights alone stand for all its events.

        What the player has asked to see is shown even if animations are switched off.
        """
        self._is_asked_for = is_asked_for
        by_player, joined = own, list[tuple[Event, EventAnimation]]()
        for frame, following in zip_longest(frames, frames[1:]):
            animation = self._presenter.animation(frame.event, frame.view, frame.host)
            joined.append((frame.event, animation))
            # What ends a phase is not shown under the name of the next.
            goes_on = following is not None and (
                instead is not None or (animation.joins_next and not following.event.is_heading)
            )
            if not goes_on:
                events, animations = zip(*joined, strict=True)
                self._steps.append(AnimationStep(events, frame, _as_one(animations, instead), own))
                own, joined = own and not any(event.ends_turn for event in events), []
        self.running = True
        self._scene.cancel_prefetches()
        if not (travel := self._travel_ms()):
            self.skip()
            return
        self._prefetch_next()
        lead_in = _OWN_LEAD_IN_MS if by_player else travel * _LEAD_IN
        self._pause.start(lead_in, lambda _t: None, partial(self._next, drop))

    def skip(self) -> None:
        if self.running:
            skipped = list(self._steps)
            self.stop()
            for step in skipped:
                self.showing.emit(step)
            self.finished.emit()
            if cue := _one_sound(skipped):
                speaker().play_if_quiet(cue)

    def stop(self) -> None:
        """Stop at once. The caller must then give the scene a layout."""
        self.running = False
        self._steps.clear()
        for tween in (self._pause, self._exhibit_fade, self._motion):
            tween.abandon()
        for layer in (SceneLayer.FLIGHTS, SceneLayer.EXHIBIT, SceneLayer.CARRIED):
            self._scene.show(layer, [])

    def _travel_ms(self) -> int:
        return TRAVEL_MS[self.speed] or TRAVEL_MS[Speed.NORMAL] * self._is_asked_for

    def _next(self, drop: Drop | None = None) -> None:
        travel = self._travel_ms()
        if not self._steps or not travel:
            self.skip()
            return
        step = self._steps.popleft()
        self.showing.emit(step)
        if not step.animation.length:
            self._next(drop)
            return
        self._scene.show(SceneLayer.EXHIBIT, _exhibit(step))
        if step.animation.exhibit is not None:
            self._exhibit_fade.start(travel * _FADING, self._pose_exhibit, lambda: None)
        self._play(step, drop, travel)
        self._prefetch_next()

    def _play(self, step: AnimationStep, drop: Drop | None, travel_ms: float) -> None:
        """Move the table to the step's layout, pause for reading, and go on to the next step."""
        scene, layout = self._scene, self._presenter.lay_out(step.frame.view, step.frame.host)
        old = scene.sprites(SceneLayer.TABLE)
        plan = AnimationPlan(old, layout, step.animation, self._dropped_sprite(drop))
        scene.show(SceneLayer.CARRIED, [])
        scene.show(SceneLayer.TABLE, plan.opening())

        def move(progress: float) -> None:
            now = progress * plan.length
            for layer, key, sprite in plan.swaps_due(now):
                scene.swap(layer, key, sprite)
            for layer, key, pose in plan.poses(now):
                scene.pose(layer, key, pose)
            if cue := plan.sound_due(now):
                speaker().play(cue)

        def lower_exhibit(progress: float) -> None:
            self._pose_exhibit(min(1, (1 - progress) * _READING / _FADING))

        def arrive() -> None:
            scene.show(SceneLayer.FLIGHTS, [])
            scene.show(SceneLayer.TABLE, layout)
            self._pause.start(0 if step.own else travel_ms * _READING, lower_exhibit, self._next)

        self._motion.start(plan.length * travel_ms, move, arrive)

    def _dropped_sprite(self, drop: Drop | None) -> Sprite | None:
        """Return the dropped piece as it looks in the player's hand."""
        if drop is None:
            return None
        sprites = self._scene.sprites(SceneLayer.TABLE, SceneLayer.CARRIED)
        held = sprites.get(CARRIED) or sprites.get(drop.piece)
        return held and replace(held, key=drop.piece, at=drop.at)

    def _pose_exhibit(self, showing: float) -> None:
        for key, sprite in self._scene.sprites(SceneLayer.EXHIBIT).items():
            at = sprite.at[0], sprite.at[1] - _EXHIBIT_SLIDE * (1 - showing) ** 2
            self._scene.pose(SceneLayer.EXHIBIT, key, Pose(at, opacity=showing))

    def _prefetch_next(self) -> None:
        """Have the next step laid out and rendered in the idle time between frames."""
        step = next((step for step in self._steps if step.animation.length), None)
        self._scene.prefetch(self._final_layout() if step is None else self._sprites_needed(step))

    def _sprites_needed(self, step: AnimationStep) -> Iterator[Sprite]:
        for n, flight in enumerate(step.animation.flights):
            yield from in_flight(n, flight)
        yield from self._presenter.lazy_layout(step.frame.view, step.frame.host)
        yield from _exhibit(step)


def _exhibit(step: AnimationStep) -> list[Sprite]:
    return [] if step.animation.exhibit is None else [step.animation.exhibit()]


def _as_one(parts: Sequence[EventAnimation], instead: tuple[Flight, ...] | None) -> EventAnimation:
    flights = tuple(flight for part in parts for flight in part.flights)
    return EventAnimation(
        flights if instead is None else instead,
        length=max(part.length for part in parts),
        exhibit=next(filter(None, (part.exhibit for part in parts)), None),
        walks=tuple(walk for part in parts for walk in part.walks),
        shakes=next((part.shakes for part in parts if part.shakes is not None), None),
        sound=next(filter(None, (part.sound for part in parts)), None),
        set_down=next(filter(None, (part.set_down for part in parts)), None),
    )


def _one_sound(steps: Sequence[AnimationStep]) -> Cue | None:
    """Return the one sound that is played in place of all skipped steps."""
    parts = [step.animation for step in steps]
    cues = [cue for part in parts for cue in (part.sound, part.set_down)]
    cues += [flight.sound for part in parts for flight in part.flights]
    return next((cue for cue in (*_LOUDEST_FIRST, *cues) if cue and cue in cues), None)
