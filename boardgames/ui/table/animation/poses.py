"""How a sprite is held at one moment, and the curves that it follows."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boardgames.core.garbage import cached_for_one_game
from boardgames.ui.render.geometry import Point, between
from boardgames.ui.render.picture import Group, Picture
from boardgames.ui.table.sprite import TABLE

_BEND, _WIDEST_BEND = 0.12, 60


class Pose(NamedTuple):
    """The arguments of `Stage.pose`."""

    at: Point
    size: float = 1
    opacity: float = 1
    turn: float = 0
    squeeze: float = 1
    z: float | None = None


def share(now: float, start: float, end: float) -> float:
    """How much of a span has passed, from 0 to 1."""
    return min(max((now - start) / (end - start), 0), 1)


def eased(t: float) -> float:
    return t * t * (3 - 2 * t)


def mixed(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def swell(t: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * t * (1 - t)


def raised(point: Point, height: float) -> Point:
    return point[0], point[1] - height


def arc(start: Point, end: Point, t: float) -> Point:
    """It bends towards the middle of the table, so it never leaves it."""
    (x, y), (mid_x, mid_y) = between(start, end, t), between(start, end, 0.5)
    side_x, side_y = start[1] - end[1], end[0] - start[0]
    inwards = side_x * (TABLE.width() / 2 - mid_x) + side_y * (TABLE.height() / 2 - mid_y)
    bend = min(_BEND, _WIDEST_BEND / max(1, math.dist(start, end))) * swell(t)
    bend = math.copysign(bend, inwards)
    return x + side_x * bend, y + side_y * bend


def hops(way: Sequence[Point], t: float, height: float) -> Point:
    """Each hop takes the same time."""
    leg = min(int(t * (len(way) - 1)), len(way) - 2)
    within = t * (len(way) - 1) - leg
    return raised(between(way[leg], way[leg + 1], within), height * swell(within))


def along(way: Sequence[Point], t: float) -> Point:
    """At an even speed."""
    left = t * sum(math.dist(*leg) for leg in pairwise(way))
    for start, end in pairwise(way):
        if left < (length := math.dist(start, end)):
            return between(start, end, left / length)
        left -= length
    return way[-1]


@cached_for_one_game(maxsize=256)
def stature(picture: Picture) -> float:
    """The height of a standing piece or half that of a flat one, were it upright.

    Of a pile or a fan it is that of the top card, as the others only stick out on one side.
    """
    upright = picture.bounds
    if picture.rotation:
        upright = Group(picture.layers, scale=picture.scale).bounds()
    above, below = -upright.top(), upright.bottom()
    return max(1, above if below < above / 2 else min(above, below))
