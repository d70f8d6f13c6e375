"""Works out what moves, changes and sounds when, between two layouts. `animation.py` plays it.

Times are multiples of the time that one piece usually travels.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise

from boardgames.ui.render.geometry import Point, between
from boardgames.ui.render.picture import FLAT, RAISED, Group, Picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.scene import Pose, SceneLayer
from boardgames.ui.table.sprite import (
    TABLE,
    Depth,
    EventAnimation,
    Flight,
    Key,
    Sprite,
    TravelStyle,
)

_BEND, _WIDEST_BEND = 0.12, 60


# Curves


def share(now: float, start: float, end: float) -> float:
    """Return how much of a span has passed, from 0 to 1."""
    return min(max((now - start) / (end - start), 0), 1)


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


def mixed(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def swell(t: float) -> float:
    """Rise from 0 to 1 and fall back, as `t` goes from 0 to 1."""
    return 4 * t * (1 - t)


def raised(point: Point, height: float) -> Point:
    return point[0], point[1] - height


def arc(start: Point, end: Point, t: float) -> Point:
    """Return a point on a curve that bends towards the table's middle, and so never leaves it."""
    (x, y), (mid_x, mid_y) = between(start, end, t), between(start, end, 0.5)
    side_x, side_y = start[1] - end[1], end[0] - start[0]
    inwards = side_x * (TABLE.width() / 2 - mid_x) + side_y * (TABLE.height() / 2 - mid_y)
    bend = min(_BEND, _WIDEST_BEND / max(1, math.dist(start, end))) * swell(t)
    bend = math.copysign(bend, inwards)
    return x + side_x * bend, y + side_y * bend


def hops(way: Sequence[Point], t: float, height: float) -> Point:
    """Return a point on a series of hops, which all take the same time."""
    leg = min(int(t * (len(way) - 1)), len(way) - 2)
    within = t * (len(way) - 1) - leg
    return raised(between(way[leg], way[leg + 1], within), height * swell(within))


def along(way: Sequence[Point], t: float) -> Point:
    """Return a point on a way that is travelled at an even speed."""
    left = t * sum(math.dist(*leg) for leg in pairwise(way))
    for start, end in pairwise(way):
        if left < (length := math.dist(start, end)):
            return between(start, end, left / length)
        left -= length
    return way[-1]


@lru_cache(maxsize=256)
def upright_height(picture: Picture) -> float:
    """Return the height of a standing piece or half that of a flat one, without its rotation.

    For a pile or a fan this measures the top card, as the others stick out on only one side.
    """
    upright = picture.bounds
    if picture.rotation:
        upright = Group(picture.layers, scale=picture.scale).bounds()
    above, below = -upright.top(), upright.bottom()
    return max(1, above if below < above / 2 else min(above, below))


# Sprites that stay on the table

Transition = Callable[[float, Sprite], Pose]
"""A function that gives the pose at a time, for the look that the sprite has then."""

FADING = 0.5
_CARRIED_FROM = 220  # A card that goes further than this is lifted over the others.
_STEP, _SHORTEST_WALK, _LONGEST_WALK = 0.22, 0.5, 1.7
_STEP_HEIGHT = 9
_MOST_HOPS = 10  # More hops would be so quick that they looked like a jitter.
_SHAKES_PER_TRAVEL, _SHAKE_DEGREES = 2.6, 6


def gliding(before: Sprite, after: Sprite, start: float, end: float) -> Transition:
    """Move a sprite to its new place. A card also turns, and grows or shrinks."""
    is_card = before.lands_by_overlap or after.lands_by_overlap
    is_carried = before.z >= Depth.CARRIED or math.dist(before.at, after.at) > _CARRIED_FROM

    def transition(now: float, look: Sprite) -> Pose:
        t = eased(share(now, start, end))
        if not is_card:
            return Pose(between(before.at, after.at, t))
        size = mixed(
            upright_height(before.picture), upright_height(after.picture), t
        ) / upright_height(look.picture)
        turn = mixed(before.picture.rotation, after.picture.rotation, t) - look.picture.rotation
        if is_carried and now >= start and t < 1:
            at, z = arc(before.at, after.at, t), Depth.FLIGHT - 1 + after.z / Depth.TIP
            return Pose(at, size * (1 + 0.08 * swell(t)), turn=turn, z=z)
        return Pose(between(before.at, after.at, t), size, turn=turn)

    return transition


def fading(*, out: bool) -> Transition:
    def transition(now: float, look: Sprite) -> Pose:
        t = share(now, 0, FADING)
        return Pose(look.at, opacity=1 - t if out else t)

    return transition


def shaking(length: float) -> Transition:
    def transition(now: float, look: Sprite) -> Pose:
        swing = math.sin(math.tau * _SHAKES_PER_TRAVEL * now) * swell(share(now, 0, length)) ** 0.5
        return Pose(look.at, turn=_SHAKE_DEGREES * swing)

    return transition


def covering(start: float) -> Transition:
    """Raise a sprite above a flying card that is being tucked under it."""

    def transition(now: float, look: Sprite) -> Pose:
        return Pose(look.at, z=Depth.BAR - 1 + look.z / Depth.TIP if now >= start else None)

    return transition


def walking_time(steps: int) -> float:
    return min(max(steps * _STEP, _SHORTEST_WALK), _LONGEST_WALK)


def walking(way: Sequence[Point], start: float, end: float) -> Transition:
    height = _STEP_HEIGHT if len(way) - 1 <= _MOST_HOPS else 0

    def transition(now: float, _look: Sprite) -> Pose:
        t = share(now, start, end)
        size = 1 + 0.2 * swell(t) ** 0.5
        return Pose(hops(way, t, height), size, z=Depth.FLIGHT - 1 if 0 < t < 1 else None)

    return transition


# Pieces in flight

TUCKING = 0.6
"""The share of its flight after which a card begins to slide under."""

_HIDDEN_SIZE = 0.4
_FADING_SHARE = 0.15  # A piece fades in or out during this share of its flight.
_NEARER = 0.14  # A piece looks this much larger in mid-air.
_HOP = 26
_BOARDING = 0.2
_HOVER = 44
_TOUCH_DOWN = 0.85  # After this share of its flight, a lowered piece rocks and settles.
_TURNING_OVER = 0.5


def in_flight(n: int, flight: Flight) -> list[Sprite]:
    """Return the sprites of a flight. The piece comes last, after its ship or its other side."""
    shadow = FLAT if flight.style in (TravelStyle.HOP, TravelStyle.SAIL) else RAISED
    parts = {"vessel": flight.vessel, "other side": flight.starts_as, "piece": flight.picture}
    return [
        Sprite((part, n), look.casting(shadow), (0, 0), Depth.FLIGHT + n + (part == "vessel") / 2)
        for part, look in parts.items()
        if look is not None
    ]


def pose_on(flight: Flight, place: Sprite, *, hidden: bool) -> Pose:
    """Return the piece's pose at one end of its flight."""
    if hidden:
        return Pose(place.at, _HIDDEN_SIZE, opacity=0)
    if not (flight.fits and place.picture.layers):
        return Pose(place.at)
    size = upright_height(place.picture) / upright_height(flight.picture)
    return Pose(place.at, size, turn=place.picture.rotation - flight.picture.rotation)


@dataclass(frozen=True, slots=True)
class PlannedFlight:
    """A flight with its sprites, the poses at its ends, and its times."""

    flight: Flight
    sprites: list[Sprite]
    start: Pose
    end: Pose
    leaves: float
    lands: float

    @property
    def touches_down(self) -> float:
        return mixed(
            self.leaves, self.lands, _TOUCH_DOWN if self.flight.style is TravelStyle.LOWER else 1
        )

    @property
    def makes_room(self) -> float:
        """The time at which its neighbours may close up. They wait while it turns over."""
        is_turning = self.flight.style is TravelStyle.TURN_OVER
        return mixed(self.leaves, self.lands, _TURNING_OVER) if is_turning else 0

    def poses(self, now: float) -> Iterator[Pose]:
        """Yield a pose for each of the flight's sprites."""
        flight, t = self.flight, share(now, self.leaves, self.lands)
        pose = self._pose(t)
        if flight.vessel is not None:
            at_sea = share(t, _BOARDING, 1 - _BOARDING)
            showing = share(min(t, 1 - t), 0, _BOARDING / 2)
            yield Pose(along(flight.via, eased(at_sea)), opacity=showing, turn=pose.turn)
        if flight.starts_as is not None:
            span = (0, _TURNING_OVER) if flight.style is TravelStyle.TURN_OVER else (0.15, 0.75)
            width = math.cos(math.pi * eased(share(t, *span)))
            pose = pose._replace(squeeze=max(abs(width), 0.02))
            size = pose.size * upright_height(flight.picture) / upright_height(flight.starts_as)
            yield pose._replace(size=size, opacity=pose.opacity * (width > 0))
            pose = pose._replace(opacity=pose.opacity * (width <= 0))
        yield pose

    def _pose(self, t: float) -> Pose:
        start, end, via = self.start.at, self.end.at, self.flight.via
        match self.flight.style:
            case TravelStyle.ARC:
                return self._carried(arc(start, end, eased(t)), t, swell(t))
            case TravelStyle.HOP:
                return self._carried(hops((start, *via, end), t, _HOP), t, 0)
            case TravelStyle.SAIL:
                return self._sailing(t)
            case TravelStyle.LOWER:
                over = arc(start, raised(end, _HOVER), eased(share(t, 0, 0.55)))
                down, settled = share(t, 0.5, _TOUCH_DOWN), share(t, _TOUCH_DOWN, 1)
                pose = self._carried(
                    raised(over, -_HOVER * down**2), t, swell(share(t, 0, _TOUCH_DOWN))
                )
                return pose._replace(turn=4 * math.sin(math.tau * settled) * (1 - settled))
            case TravelStyle.TURN_OVER:
                gone = share(t, _TURNING_OVER + 0.1, 1)
                return self._carried(between(start, end, eased(gone)), gone, 3 * swell(t))
            case TravelStyle.TUCK:
                there, under = share(t, 0, TUCKING), share(t, TUCKING, 1)
                at = between(arc(start, via[0], eased(there)), end, eased(under))
                return self._carried(at, there, swell(there))

    def _sailing(self, t: float) -> Pose:
        start, end, via = self.start.at, self.end.at, self.flight.via
        if t < _BOARDING:
            return self._carried(hops((start, via[0]), t / _BOARDING, _HOP), t, 0)
        if t > 1 - _BOARDING:
            return self._carried(hops((via[-1], end), share(t, 1 - _BOARDING, 1), _HOP), t, 0)
        at_sea = share(t, _BOARDING, 1 - _BOARDING)
        pose = self._carried(along(via, eased(at_sea)), t, 0)
        return pose._replace(turn=6 * math.sin(2 * math.tau * at_sea))

    def _carried(self, at: Point, t: float, height: float) -> Pose:
        """Return the pose. A piece that appears grows early, and one that hides shrinks late."""
        start, end = self.start, self.end
        if start.opacity and end.opacity:
            size = mixed(start.size, end.size, eased(t))
        else:
            out, back = eased(share(t, 0, 0.4)), eased(share(t, 0.6, 1))
            size = mixed(mixed(start.size, 1, out), end.size, back)
            at = (
                at[0],
                max(at[1], upright_height(self.flight.picture) * size),
            )  # It must not leave the table's top edge.
        opacity = min(
            mixed(start.opacity, 1, share(t, 0, _FADING_SHARE)),
            mixed(1, end.opacity, share(t, 1 - _FADING_SHARE, 1)),
        )
        turn = mixed(start.turn, end.turn, eased(t))
        return Pose(at, size * (1 + _NEARER * height), opacity, turn)


# The whole plan

Swap = tuple[SceneLayer, Key, Sprite | None]

_AFTER_A_DROP = 0.65  # A dropped piece is nearly there already, so it takes less time.
_SHAKING_FIRST = 0.5
_LONGEST_QUEUE = 2.4  # All pieces set off within this time, however many they are.
_BETWEEN_SOUNDS = 0.2
_ALWAYS_HEARD = (Cue.THUD, Cue.RAZE)


class AnimationPlan:
    def __init__(
        self,
        old: Mapping[Key, Sprite],
        layout: Sequence[Sprite],
        animation: EventAnimation,
        dropped: Sprite | None,
    ) -> None:
        """`dropped` is a piece that the player has let go of, where and as they held it."""
        self._old, self._new = old, {sprite.key: sprite for sprite in layout}
        self._animation, self._dropped = animation, dropped
        self._ways: dict[Key, list[Point]] = defaultdict(list)
        for walk in animation.walks:
            if walk.spaces and walk.marker in old and walk.marker in self._new:
                self._ways[walk.marker] += walk.spaces
        self._flights = list(self._plan_flights())
        haste = _AFTER_A_DROP if dropped else 1
        room_made = max((planned.makes_room for planned in self._flights), default=0)
        self._gliding = room_made, room_made + haste
        self._changes = self._plan_changes()
        self._sounds = [(0.0, animation.sound), (room_made + haste, animation.set_down)]
        self._sounds += [(p.touches_down, p.flight.sound) for p in self._flights]
        self._transitions = dict(self._plan_transitions())
        self._looks = self._opening_looks()
        self._swaps = deque(sorted(self._plan_swaps(), key=lambda swap: swap[0]))
        self._cues = _thinned(self._sounds)
        self._flying: set[Key] = set()
        self.length = max(
            animation.length * haste, *(time for time, _ in (*self._sounds, *self._swaps))
        )

    def opening(self) -> list[Sprite]:
        """Return the table's sprites as the animation begins."""
        return list(self._looks.values())

    def swaps_due(self, now: float) -> Iterator[Swap]:
        while self._swaps and self._swaps[0][0] <= now:
            layer, key, sprite = swap = self._swaps.popleft()[1]
            if layer is SceneLayer.FLIGHTS:
                self._flying ^= {key}
            elif sprite is None:
                del self._looks[key]
            else:
                self._looks[key] = sprite
            yield swap

    def poses(self, now: float) -> Iterator[tuple[SceneLayer, Key, Pose]]:
        for key, transition in self._transitions.items():
            if key in self._looks:
                yield SceneLayer.TABLE, key, transition(now, self._looks[key])
        for planned in self._flights:
            if planned.sprites[0].key in self._flying:
                for sprite, pose in zip(planned.sprites, planned.poses(now), strict=True):
                    yield SceneLayer.FLIGHTS, sprite.key, pose

    def sound_due(self, now: float) -> Cue | None:
        """Return the sound to play now. If several are due after a stall, return the last."""
        cue = None
        while self._cues and self._cues[0][0] <= now:
            cue = self._cues.popleft()[1]
        return cue

    def _plan_flights(self) -> Iterator[PlannedFlight]:
        old, new, dropped = self._old, self._new, self._dropped
        for n, (flight, leaves) in enumerate(_departures(self._animation)):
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
                if flight.style in (TravelStyle.ARC, TravelStyle.HOP, TravelStyle.SAIL):
                    flight, lands = (
                        replace(flight, style=TravelStyle.ARC, vessel=None),
                        _AFTER_A_DROP,
                    )
            end = pose_on(flight, destination, hidden=flight.shrinks)
            if flight.style is TravelStyle.TUCK:
                flight, end = _tucked(flight, destination, new.get(flight.under, destination))
            yield PlannedFlight(flight, in_flight(n, flight), start, end, leaves, lands)

    def _plan_changes(self) -> dict[Key, float]:
        """Return when each sprite takes on its new look or goes, unless it does so at once."""
        leaving: dict[Key, float] = defaultdict(float)
        landing: dict[Key, float] = defaultdict(float)
        for planned in self._flights:
            origin, destination = planned.flight.origin, planned.flight.destination
            leaving[origin] = max(leaving[origin], planned.leaves)
            landing[destination] = max(landing[destination], planned.lands)
        if self._dropped is not None and self._dropped.key in leaving:
            leaving[self._dropped.key] = 0
        # A card that just goes is being hidden, so it must not linger.
        gone = {
            key: 0 if sprite.lands_by_overlap else FADING
            for key, sprite in self._old.items()
            if key not in self._new
        }
        return gone | {key: t for key, t in leaving.items() if key in self._old} | landing

    def _plan_transitions(self) -> Iterator[tuple[Key, Transition]]:
        """Yield the sprites' transitions. If a sprite gets two, the later one counts."""
        old, new, animation, dropped = self._old, self._new, self._animation, self._dropped
        flown = {key for p in self._flights for key in (p.flight.origin, p.flight.destination)}
        for key in (old.keys() ^ new.keys()) - flown:
            yield key, fading(out=key in old)
        last_off = max((planned.leaves for planned in self._flights), default=_SHAKING_FIRST)
        if animation.shakes is not None:
            yield animation.shakes, shaking(last_off + _SHAKING_FIRST)
        for planned in self._flights:
            if (flight := planned.flight).style is TravelStyle.TUCK:
                cover = covering(mixed(planned.leaves, planned.lands, TUCKING))
                yield from ((flight.destination, cover), (flight.under, cover))
        for key, after in new.items():
            before = (
                dropped if dropped and dropped.key == key and key not in flown else old.get(key)
            )
            if before is not None and before.at != after.at:
                yield key, gliding(before, after, *self._gliding)
        for key, spaces in self._ways.items():
            start = self._changes.get(key, 0)
            step = walking_time(len(spaces)) / len(spaces)
            self._sounds += [(start + step * (n + 1), Cue.STEP) for n in range(len(spaces))]
            way = old[key].at, *spaces[:-1], new[key].at
            yield key, walking(way, start, start + step * len(spaces))

    def _opening_looks(self) -> dict[Key, Sprite]:
        looks = dict(self._new)
        for key in self._changes:
            before, after = self._old.get(key), looks.pop(key, None)
            if before is not None:
                looks[key] = replace(before, at=after.at, z=after.z) if after else before
        return looks

    def _plan_swaps(self) -> Iterator[tuple[float, Swap]]:
        """Yield when sprites come and go. A landed piece stays until its destination shows it."""
        for key, time in self._changes.items():
            if key in self._new or key in self._old:
                yield time, (SceneLayer.TABLE, key, self._new.get(key))
        for planned in self._flights:
            ends = (
                self._changes[planned.flight.destination] if planned.end.opacity else planned.lands
            )
            for sprite in planned.sprites:
                yield planned.leaves, (SceneLayer.FLIGHTS, sprite.key, sprite)
                yield ends, (SceneLayer.FLIGHTS, sprite.key, None)


def _departures(animation: EventAnimation) -> Iterator[tuple[Flight, float]]:
    gaps = [flight.gap for flight in animation.flights[1:]]
    hurry = min(1, _LONGEST_QUEUE / (sum(gaps) or 1))
    first = 0 if animation.shakes is None else _SHAKING_FIRST
    return zip(
        animation.flights, accumulate((gap * hurry for gap in gaps), initial=first), strict=False
    )


def _tucked(flight: Flight, destination: Sprite, cover: Sprite) -> tuple[Flight, Pose]:
    """Return the way and last pose of a card that slides from above under a cover."""
    size = destination.picture.bounds.width() / flight.picture.bounds.width()
    x, half = destination.at[0], upright_height(flight.picture) * size
    end = Pose((x, destination.bounds.top() + half), size)
    return replace(flight, via=((x, cover.bounds.top() - half),)), end


def _thinned(sounds: Sequence[tuple[float, Cue | None]]) -> deque[tuple[float, Cue]]:
    kept: deque[tuple[float, Cue]] = deque()
    last = -math.inf
    for time, cue in sorted(sounds, key=lambda sound: sound[0]):
        if cue is not None and (time - last >= _BETWEEN_SOUNDS or cue in _ALWAYS_HEARD):
            kept.append((last := time, cue))
    return kept
