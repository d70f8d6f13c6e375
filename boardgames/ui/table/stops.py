"""Where the keys can stop on a table, and which stop comes next."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.ui.render.geometry import Point, centre_of
from boardgames.ui.table.choice import Gesture
from boardgames.ui.table.sprite import Sprite
from boardgames.ui.table.table_keys import Way

_ROW = 30, 70  # how far below the first of a row the others may lie: at least, and at most
_DETOUR = 2.5  # how much worse a unit sideways is than one straight on


class Stop(NamedTuple):
    thing: Sprite | Gesture
    area: QRectF
    rank: int
    """In reading order, all of a lower rank come first."""

    @property
    def middle(self) -> Point:
        return centre_of(self.area)


def at_sprite(sprite: Sprite) -> Stop:
    return Stop(sprite, sprite.bounds, sprite.fixed)


def at_target(drop: Gesture) -> Stop:
    """What a piece is usually for comes first."""
    assert drop.target is not None
    return Stop(drop, drop.target.lit_area, 2 * drop.quiet + drop.unmarked)


def reading_order(stops: Iterable[Stop]) -> list[Stop]:
    """Row by row. Pieces lie askew, so a row is a band and not a line."""
    rows: list[list[Stop]] = []
    for stop in sorted(stops, key=lambda stop: (stop.rank, stop.middle[1])):
        if rows and _joins(rows[-1][0], stop):
            rows[-1].append(stop)
        else:
            rows.append([stop])
    return [stop for row in rows for stop in sorted(row, key=lambda stop: stop.middle[0])]


def _joins(first: Stop, stop: Stop) -> bool:
    depth = min(max(first.area.height() / 2, _ROW[0]), _ROW[1])
    return stop.rank == first.rank and stop.middle[1] - first.middle[1] <= depth


def following(stops: Sequence[Stop], here: Stop | None, by: int) -> Stop:
    """Round and round. `here` need not be one of the stops."""
    if here is None:
        return reading_order(stops)[0 if by > 0 else -1]
    order = reading_order([here, *(stop for stop in stops if stop.thing is not here.thing)])
    place = next(n for n, stop in enumerate(order) if stop is here)
    return order[(place + by) % len(order)]


def towards(stops: Iterable[Stop], here: Stop, way: Way) -> Stop | None:
    """What lies ahead wins over what lies more to the side than ahead."""
    costs = []
    for stop in stops:
        x, y = stop.middle[0] - here.middle[0], stop.middle[1] - here.middle[1]
        ahead, aside = x * way[0] + y * way[1], abs(x * way[1] + y * way[0])
        if ahead > max(1, aside / 8):  # a neighbour in the row that lies askew is not above
            costs.append(((aside > ahead, ahead + _DETOUR * aside), stop))
    return min(costs, key=lambda pair: pair[0])[1] if costs else None


def nearest(stops: Iterable[Stop], point: Point) -> Stop | None:
    return min(stops, key=lambda stop: math.dist(stop.middle, point), default=None)
