"""Pieces travelling from one layout to the next."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from boardgames.core.record import record
from boardgames.ui.paint.geometry import Point, between
from boardgames.ui.paint.picture import RAISED
from boardgames.ui.table.sprite import Depth, Flight, Key, Sprite
from boardgames.ui.table.stage import Sheet, Stage

_EASING = QEasingCurve(QEasingCurve.Type.InOutCubic)
_STAGGER = 0.35  # of the whole time, over which several pieces set off
_SETTLING = 0.6  # of the travel time, for what a landing pushes on, such as a score marker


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


@record
class Drop:
    """Where the player let go of a piece: it travels on from there."""

    piece: Key
    at: Point


@record
class _Journey:
    sprite: Sprite
    start: Point
    end: Point
    shrinks: bool
    delay: float


class Motion:
    """Takes the table to a new layout, after which the stage shows just that layout."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._tween = Tween(stage)

    def play(
        self,
        layout: Sequence[Sprite],
        flights: Sequence[Flight],
        drop: Drop | None,
        ms: float,
        done: Callable[[], None],
    ) -> None:
        old, new = self._stage.sprites(Sheet.TABLE), {sprite.key: sprite for sprite in layout}
        journeys = _journeys(flights, old, new, drop)
        starts = {key: sprite.at for key, sprite in old.items()}
        if drop is not None and all(flight.origin != drop.piece for flight in flights):
            starts[drop.piece] = drop.at
        awaited = {flight.destination for flight in flights}
        meanwhile = [
            replace(old[key], z=sprite.z) if key in awaited else sprite
            for key, sprite in new.items()
            if key in old or key not in awaited
        ]

        def land() -> None:
            held = {sprite.key: sprite.at for sprite in meanwhile}
            if any(new[key].at != at for key, at in held.items()):
                self._travel(layout, held, [], ms * _SETTLING, done)
            else:
                self._arrive(layout)
                done()

        self._travel(meanwhile, starts, journeys, ms, land)

    def stop(self) -> None:
        self._tween.abandon()
        self._stage.show(Sheet.FLIGHTS, [])

    def _arrive(self, layout: Sequence[Sprite]) -> None:
        self.stop()
        self._stage.show(Sheet.TABLE, layout)

    def _travel(
        self,
        layout: Sequence[Sprite],
        starts: dict[Key, Point],
        journeys: Sequence[_Journey],
        ms: float,
        done: Callable[[], None],
    ) -> None:
        stage = self._stage
        glides = [(s, starts[s.key]) for s in layout if starts.get(s.key, s.at) != s.at]
        stage.show(Sheet.TABLE, layout)
        stage.show(Sheet.FLIGHTS, [journey.sprite for journey in journeys])
        span = 1 - max((journey.delay for journey in journeys), default=0)

        def step(progress: float) -> None:
            eased = _EASING.valueForProgress(progress)
            for sprite, start in glides:
                stage.pose(Sheet.TABLE, sprite.key, between(start, sprite.at, eased))
            for journey in journeys:
                t = _EASING.valueForProgress((progress - journey.delay) / span)
                size = (1 + 0.15 * math.sin(math.pi * t)) * (1 - 0.6 * t * t * journey.shrinks)
                visible = progress >= journey.delay and not (journey.shrinks and t >= 1)
                at = between(journey.start, journey.end, t)
                stage.pose(Sheet.FLIGHTS, journey.sprite.key, at, size, float(visible))

        def arrive() -> None:
            self._arrive(layout)
            done()

        self._tween.start(ms, step, arrive)


def in_flight(n: int, flight: Flight, at: Point) -> Sprite:
    return Sprite(n, flight.picture.casting(RAISED), at, Depth.FLIGHT + n)


def _journeys(
    flights: Sequence[Flight], old: dict[Key, Sprite], new: dict[Key, Sprite], drop: Drop | None
) -> list[_Journey]:
    journeys = []
    for n, flight in enumerate(flights):
        origin = old.get(flight.origin) or old.get(flight.or_from) or new.get(flight.origin)
        destination = new.get(flight.destination) or old.get(flight.destination)
        if origin is None or destination is None:
            continue
        start, delay = origin.at, _STAGGER * n / len(flights)
        if drop is not None and drop.piece == flight.origin:
            start, delay, drop = drop.at, 0, None
        sprite = in_flight(n, flight, start)
        journeys.append(_Journey(sprite, start, destination.at, flight.shrinks, delay))
    return journeys
