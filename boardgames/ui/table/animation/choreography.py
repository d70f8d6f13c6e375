"""What moves, changes and sounds when, between two layouts. It draws and plays nothing.

Times are in the time that one piece travels.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from boardgames.ui.render.geometry import Point
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.animation import shifts
from boardgames.ui.table.animation.journey import TUCKING, Journey, in_flight, pose_on
from boardgames.ui.table.animation.poses import Pose, mixed, stature
from boardgames.ui.table.sprite import Beat, Flight, Gait, Key, Sprite
from boardgames.ui.table.stage import Sheet

Swap = tuple[Sheet, Key, Sprite | None]

_AFTER_A_DROP = 0.65  # the piece is nearly there already
_SHAKING_FIRST = 0.5
_LONGEST_QUEUE = 2.4  # within which all pieces set off, however many they are
_BETWEEN_SOUNDS = 0.2
_ALWAYS_HEARD = (Cue.THUD, Cue.RAZE)


class Choreography:
    def __init__(
        self,
        old: Mapping[Key, Sprite],
        layout: Sequence[Sprite],
        beat: Beat,
        dropped: Sprite | None,
    ) -> None:
        """`dropped` is a piece that the player has let go of, where and as they held it."""
        self._old, self._new = old, {sprite.key: sprite for sprite in layout}
        self._beat, self._dropped = beat, dropped
        self._ways: dict[Key, list[Point]] = defaultdict(list)
        for walk in beat.walks:
            if walk.spaces and walk.marker in old and walk.marker in self._new:
                self._ways[walk.marker] += walk.spaces
        self._journeys = list(self._plan_journeys())
        haste = _AFTER_A_DROP if dropped else 1
        room_made = max((journey.makes_room for journey in self._journeys), default=0)
        self._gliding = room_made, room_made + haste
        self._changes = self._plan_changes()
        self._sounds = [(0.0, beat.sound), (room_made + haste, beat.set_down)]
        self._sounds += [(j.touches_down, j.flight.sound) for j in self._journeys]
        self._shifts = dict(self._plan_shifts())
        self._looks = self._opening_looks()
        self._swaps = deque(sorted(self._plan_swaps(), key=lambda swap: swap[0]))
        self._cues = _thinned(self._sounds)
        self._flying: set[Key] = set()
        self.length = max(beat.length * haste, *(time for time, _ in (*self._sounds, *self._swaps)))

    def opening(self) -> list[Sprite]:
        """The table as the motion begins."""
        return list(self._looks.values())

    def swaps_due(self, now: float) -> Iterator[Swap]:
        while self._swaps and self._swaps[0][0] <= now:
            sheet, key, sprite = swap = self._swaps.popleft()[1]
            if sheet is Sheet.FLIGHTS:
                self._flying ^= {key}
            elif sprite is None:
                del self._looks[key]
            else:
                self._looks[key] = sprite
            yield swap

    def poses(self, now: float) -> Iterator[tuple[Sheet, Key, Pose]]:
        for key, shift in self._shifts.items():
            if key in self._looks:
                yield Sheet.TABLE, key, shift(now, self._looks[key])
        for journey in self._journeys:
            if journey.sprites[0].key in self._flying:
                for sprite, pose in zip(journey.sprites, journey.poses(now), strict=True):
                    yield Sheet.FLIGHTS, sprite.key, pose

    def sound_due(self, now: float) -> Cue | None:
        """After a stall, only the last."""
        cue = None
        while self._cues and self._cues[0][0] <= now:
            cue = self._cues.popleft()[1]
        return cue

    def _plan_journeys(self) -> Iterator[Journey]:
        old, new, dropped = self._old, self._new, self._dropped
        for n, (flight, leaves) in enumerate(_departures(self._beat)):
            origin = old.get(flight.origin) or old.get(flight.or_from) or new.get(flight.origin)
            waiting = old if flight.destination in self._ways else new
            destination = waiting.get(flight.destination) or old.get(flight.destination)
            if origin is None or destination is None:
                continue
            start = pose_on(flight, origin, hidden=flight.grows or origin.key != flight.origin)
            flight, lands = replace(flight, origin=origin.key), leaves + flight.length
            if dropped is not None and dropped.key == flight.origin:
                start = pose_on(replace(flight, fits=True), dropped, hidden=False)
                leaves, dropped = 0, None
                if flight.gait in (Gait.ARC, Gait.HOP, Gait.SAIL):
                    flight, lands = replace(flight, gait=Gait.ARC, vessel=None), _AFTER_A_DROP
            end = pose_on(flight, destination, hidden=flight.shrinks)
            if flight.gait is Gait.TUCK:
                flight, end = _tucked(flight, destination, new.get(flight.under, destination))
            yield Journey(flight, in_flight(n, flight), start, end, leaves, lands)

    def _plan_changes(self) -> dict[Key, float]:
        """When a sprite of the table takes on its new look or goes, if not at once."""
        leaving: dict[Key, float] = defaultdict(float)
        landing: dict[Key, float] = defaultdict(float)
        for journey in self._journeys:
            origin, destination = journey.flight.origin, journey.flight.destination
            leaving[origin] = max(leaving[origin], journey.leaves)
            landing[destination] = max(landing[destination], journey.lands)
        if self._dropped is not None and self._dropped.key in leaving:
            leaving[self._dropped.key] = 0
        # A card that just goes is being hidden, so it must not linger.
        gone = {
            key: 0 if sprite.lands_by_overlap else shifts.FADING
            for key, sprite in self._old.items()
            if key not in self._new
        }
        return gone | {key: t for key, t in leaving.items() if key in self._old} | landing

    def _plan_shifts(self) -> Iterator[tuple[Key, shifts.Shift]]:
        """Of two for one sprite, the later counts."""
        old, new, beat, dropped = self._old, self._new, self._beat, self._dropped
        flown = {key for j in self._journeys for key in (j.flight.origin, j.flight.destination)}
        for key in (old.keys() ^ new.keys()) - flown:
            yield key, shifts.fading(out=key in old)
        last_off = max((journey.leaves for journey in self._journeys), default=_SHAKING_FIRST)
        if beat.shakes is not None:
            yield beat.shakes, shifts.shaking(last_off + _SHAKING_FIRST)
        for journey in self._journeys:
            if (flight := journey.flight).gait is Gait.TUCK:
                cover = shifts.covering(mixed(journey.leaves, journey.lands, TUCKING))
                yield from ((flight.destination, cover), (flight.under, cover))
        for key, after in new.items():
            before = (
                dropped if dropped and dropped.key == key and key not in flown else old.get(key)
            )
            if before is not None and before.at != after.at:
                yield key, shifts.gliding(before, after, *self._gliding)
        for key, spaces in self._ways.items():
            start = self._changes.get(key, 0)
            step = shifts.walking_time(len(spaces)) / len(spaces)
            self._sounds += [(start + step * (n + 1), Cue.STEP) for n in range(len(spaces))]
            way = old[key].at, *spaces[:-1], new[key].at
            yield key, shifts.walking(way, start, start + step * len(spaces))

    def _opening_looks(self) -> dict[Key, Sprite]:
        looks = dict(self._new)
        for key in self._changes:
            before, after = self._old.get(key), looks.pop(key, None)
            if before is not None:
                looks[key] = replace(before, at=after.at, z=after.z) if after else before
        return looks

    def _plan_swaps(self) -> Iterator[tuple[float, Swap]]:
        """A piece that has landed lies there until its destination shows it."""
        for key, time in self._changes.items():
            if key in self._new or key in self._old:
                yield time, (Sheet.TABLE, key, self._new.get(key))
        for journey in self._journeys:
            ends = (
                self._changes[journey.flight.destination] if journey.end.opacity else journey.lands
            )
            for sprite in journey.sprites:
                yield journey.leaves, (Sheet.FLIGHTS, sprite.key, sprite)
                yield ends, (Sheet.FLIGHTS, sprite.key, None)


def _departures(beat: Beat) -> Iterator[tuple[Flight, float]]:
    gaps = [flight.gap for flight in beat.flights[1:]]
    hurry = min(1, _LONGEST_QUEUE / (sum(gaps) or 1))
    first = 0 if beat.shakes is None else _SHAKING_FIRST
    return zip(beat.flights, accumulate((gap * hurry for gap in gaps), initial=first), strict=False)


def _tucked(flight: Flight, destination: Sprite, cover: Sprite) -> tuple[Flight, Pose]:
    """It is as wide as its destination, comes down from above the cover, and ends level with it."""
    size = destination.picture.bounds.width() / flight.picture.bounds.width()
    x, half = destination.at[0], stature(flight.picture) * size
    end = Pose((x, destination.bounds.top() + half), size)
    return replace(flight, via=((x, cover.bounds.top() - half),)), end


def _thinned(sounds: Sequence[tuple[float, Cue | None]]) -> deque[tuple[float, Cue]]:
    kept: deque[tuple[float, Cue]] = deque()
    last = -math.inf
    for time, cue in sorted(sounds, key=lambda sound: sound[0]):
        if cue is not None and (time - last >= _BETWEEN_SOUNDS or cue in _ALWAYS_HEARD):
            kept.append((last := time, cue))
    return kept
