"""One flight, from the moment that the piece leaves until it has landed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from boardgames.ui.render.geometry import Point, between
from boardgames.ui.render.picture import FLAT, RAISED
from boardgames.ui.table.animation.poses import (
    Pose,
    along,
    arc,
    eased,
    hops,
    mixed,
    raised,
    share,
    stature,
    swell,
)
from boardgames.ui.table.sprite import Depth, Flight, Gait, Sprite

TUCKING = 0.6
"""The share of its journey after which a card begins to slide under."""

_HIDDEN_SIZE = 0.4
_FADING = 0.15  # of the journey
_NEARER = 0.14  # how much larger it looks in mid-air
_HOP = 26
_BOARDING = 0.2
_HOVER = 44
_TOUCH_DOWN = 0.85  # of a lowering; then it rocks and settles
_TURNING_OVER = 0.5


def in_flight(n: int, flight: Flight) -> list[Sprite]:
    """The piece itself comes last, after its vessel or its other side."""
    shadow = FLAT if flight.gait in (Gait.HOP, Gait.SAIL) else RAISED
    parts = {"vessel": flight.vessel, "other side": flight.starts_as, "piece": flight.picture}
    return [
        Sprite((part, n), look.casting(shadow), (0, 0), Depth.FLIGHT + n + (part == "vessel") / 2)
        for part, look in parts.items()
        if look is not None
    ]


def pose_on(flight: Flight, place: Sprite, *, hidden: bool) -> Pose:
    """How the piece lies at one end of its flight."""
    if hidden:
        return Pose(place.at, _HIDDEN_SIZE, opacity=0)
    if not (flight.fits and place.picture.layers):
        return Pose(place.at)
    size = stature(place.picture) / stature(flight.picture)
    return Pose(place.at, size, turn=place.picture.rotation - flight.picture.rotation)


@dataclass(frozen=True, slots=True)
class Journey:
    flight: Flight
    sprites: list[Sprite]
    start: Pose
    end: Pose
    leaves: float
    lands: float

    @property
    def touches_down(self) -> float:
        return mixed(self.leaves, self.lands, _TOUCH_DOWN if self.flight.gait is Gait.LOWER else 1)

    @property
    def makes_room(self) -> float:
        """When its neighbours may close up: at once, unless it first turns over in its place."""
        is_turning = self.flight.gait is Gait.TURN_OVER
        return mixed(self.leaves, self.lands, _TURNING_OVER) if is_turning else 0

    def poses(self, now: float) -> Iterator[Pose]:
        """One for each of its sprites."""
        flight, t = self.flight, share(now, self.leaves, self.lands)
        pose = self._pose(t)
        if flight.vessel is not None:
            at_sea = share(t, _BOARDING, 1 - _BOARDING)
            showing = share(min(t, 1 - t), 0, _BOARDING / 2)
            yield Pose(along(flight.via, eased(at_sea)), opacity=showing, turn=pose.turn)
        if flight.starts_as is not None:
            span = (0, _TURNING_OVER) if flight.gait is Gait.TURN_OVER else (0.15, 0.75)
            width = math.cos(math.pi * eased(share(t, *span)))
            pose = pose._replace(squeeze=max(abs(width), 0.02))
            size = pose.size * stature(flight.picture) / stature(flight.starts_as)
            yield pose._replace(size=size, opacity=pose.opacity * (width > 0))
            pose = pose._replace(opacity=pose.opacity * (width <= 0))
        yield pose

    def _pose(self, t: float) -> Pose:
        start, end, via = self.start.at, self.end.at, self.flight.via
        match self.flight.gait:
            case Gait.ARC:
                return self._carried(arc(start, end, eased(t)), t, swell(t))
            case Gait.HOP:
                return self._carried(hops((start, *via, end), t, _HOP), t, 0)
            case Gait.SAIL:
                return self._sailing(t)
            case Gait.LOWER:
                over = arc(start, raised(end, _HOVER), eased(share(t, 0, 0.55)))
                down, settled = share(t, 0.5, _TOUCH_DOWN), share(t, _TOUCH_DOWN, 1)
                pose = self._carried(
                    raised(over, -_HOVER * down**2), t, swell(share(t, 0, _TOUCH_DOWN))
                )
                return pose._replace(turn=4 * math.sin(math.tau * settled) * (1 - settled))
            case Gait.TURN_OVER:
                gone = share(t, _TURNING_OVER + 0.1, 1)
                return self._carried(between(start, end, eased(gone)), gone, 3 * swell(t))
            case Gait.TUCK:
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
        """What comes out of hiding is soon at full size, and what goes in stays so for long."""
        start, end = self.start, self.end
        if start.opacity and end.opacity:
            size = mixed(start.size, end.size, eased(t))
        else:
            out, back = eased(share(t, 0, 0.4)), eased(share(t, 0.6, 1))
            size = mixed(mixed(start.size, 1, out), end.size, back)
            at = at[0], max(at[1], stature(self.flight.picture) * size)  # plaques lie at the edge
        opacity = min(
            mixed(start.opacity, 1, share(t, 0, _FADING)),
            mixed(1, end.opacity, share(t, 1 - _FADING, 1)),
        )
        turn = mixed(start.turn, end.turn, eased(t))
        return Pose(at, size * (1 + _NEARER * height), opacity, turn)
