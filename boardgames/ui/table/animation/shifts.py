"""How a sprite that stays on the table gets from its old pose to its new one."""

import math
from collections.abc import Callable, Sequence

from boardgames.ui.render.geometry import Point, between
from boardgames.ui.table.animation.poses import Pose, arc, eased, hops, mixed, share, stature, swell
from boardgames.ui.table.sprite import Depth, Sprite

Shift = Callable[[float, Sprite], Pose]
"""The pose at a time, for the look that the sprite has just then."""

FADING = 0.5
_CARRIED_FROM = 220  # a card that goes further is lifted over the others
_STEP, _SHORTEST_WALK, _LONGEST_WALK = 0.22, 0.5, 1.7
_STEP_HEIGHT = 9
_MOST_HOPS = 10  # more would be too quick to be anything but a jitter
_SHAKES_PER_TRAVEL, _SHAKE_DEGREES = 2.6, 6


def gliding(before: Sprite, after: Sprite, start: float, end: float) -> Shift:
    """A card also turns, and grows or shrinks."""
    is_card = before.lands_by_overlap or after.lands_by_overlap
    is_carried = before.z >= Depth.CARRIED or math.dist(before.at, after.at) > _CARRIED_FROM

    def shift(now: float, look: Sprite) -> Pose:
        t = eased(share(now, start, end))
        if not is_card:
            return Pose(between(before.at, after.at, t))
        size = mixed(stature(before.picture), stature(after.picture), t) / stature(look.picture)
        turn = mixed(before.picture.rotation, after.picture.rotation, t) - look.picture.rotation
        if is_carried and now >= start and t < 1:
            at, z = arc(before.at, after.at, t), Depth.FLIGHT - 1 + after.z / Depth.TIP
            return Pose(at, size * (1 + 0.08 * swell(t)), turn=turn, z=z)
        return Pose(between(before.at, after.at, t), size, turn=turn)

    return shift


def fading(*, out: bool) -> Shift:
    def shift(now: float, look: Sprite) -> Pose:
        t = share(now, 0, FADING)
        return Pose(look.at, opacity=1 - t if out else t)

    return shift


def shaking(length: float) -> Shift:
    def shift(now: float, look: Sprite) -> Pose:
        swing = math.sin(math.tau * _SHAKES_PER_TRAVEL * now) * swell(share(now, 0, length)) ** 0.5
        return Pose(look.at, turn=_SHAKE_DEGREES * swing)

    return shift


def covering(start: float) -> Shift:
    """It lies over a card in flight, which is being tucked under it."""

    def shift(now: float, look: Sprite) -> Pose:
        return Pose(look.at, z=Depth.BAR - 1 + look.z / Depth.TIP if now >= start else None)

    return shift


def walking_time(steps: int) -> float:
    return min(max(steps * _STEP, _SHORTEST_WALK), _LONGEST_WALK)


def walking(way: Sequence[Point], start: float, end: float) -> Shift:
    height = _STEP_HEIGHT if len(way) - 1 <= _MOST_HOPS else 0

    def shift(now: float, _look: Sprite) -> Pose:
        t = share(now, start, end)
        size = 1 + 0.2 * swell(t) ** 0.5
        return Pose(hops(way, t, height), size, z=Depth.FLIGHT - 1 if 0 < t < 1 else None)

    return shift
