"""Standing room in a district, which may have to hold more princes than it has slots.

Equal princes share one figure. When the slots run out, the rivals' figures shrink and close ranks;
the host's, which have to be picked up, stay large.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.ui.paint.geometry import Point, contains, polygon
from boardgames.ui.utopia.places import DistrictPlaces

OWN_SCALE = 0.9  # 24 pixels wide in a window of 1280 by 720
_RIVAL_SCALES = (0.9, 0.8, 0.7, 0.62, 0.54, 0.46, 0.38)
_GRID = 4


class Stand(NamedTuple):
    foot: Point
    scale: float


@lru_cache(maxsize=1024)
def stands(district: DistrictPlaces, own: tuple[bool, ...], *, built: bool) -> tuple[Stand, ...]:
    """A place for each figure; `own` says which are the host's."""
    slots = [*district.slots, district.monument]
    if built:
        slots = [foot for foot in slots if not _hides_monument(district, foot, 1)]
    if len(own) <= len(slots):
        return tuple(Stand(foot, 1) for foot in slots[: len(own)])
    placed = _crowd(district, sum(own), len(own) - sum(own), built)
    hosts, rivals = iter(placed), iter(placed[sum(own) :])
    return tuple(next(hosts if is_own else rivals) for is_own in own)


def _crowd(district: DistrictPlaces, own: int, rivals: int, built: bool) -> list[Stand]:
    """The host's figures first."""
    placed: list[Stand] = []
    for rival_scale in _RIVAL_SCALES:
        for order in _orders(district):
            placed = _pack(district, [OWN_SCALE] * own + [rival_scale] * rivals, built, order)
            if len(placed) == own + rivals:
                return placed
    # No game has come near this; the rest stand in a row, and the fan shows them all.
    x, y = district.monument
    unplaced = range(own + rivals - len(placed))
    return placed + [Stand((x - 40 + 6 * n, y + 20), _RIVAL_SCALES[-1]) for n in unplaced]


def _orders(district: DistrictPlaces) -> list[Callable[[Point], Point]]:
    """Outwards from the best slot looks best; row by row from a corner packs tightest."""

    def outwards(foot: Point) -> Point:
        x, y = district.slots[0]
        return abs(foot[1] - y), abs(foot[0] - x)

    def by_rows(across: int, down: int, foot: Point) -> Point:
        return foot[1] * down, foot[0] * across

    return [outwards, *(partial(by_rows, across, down) for across in (1, -1) for down in (1, -1))]


def _pack(
    district: DistrictPlaces, scales: list[float], built: bool, order: Callable[[Point], Point]
) -> list[Stand]:
    """Each figure takes the first free foot point."""
    placed: list[Stand] = []
    for scale in dict.fromkeys(scales):
        free = sorted(_feet(district, scale, built), key=order)
        for other in placed:
            free = _clear_of(other, free, scale)
        for _figure in range(scales.count(scale)):
            if not free:
                return placed
            placed.append(Stand(free[0], scale))
            free = _clear_of(placed[-1], free, scale)
    return placed


def _clear_of(other: Stand, feet: list[Point], scale: float) -> list[Point]:
    """A figure in front may cover the hem of another's robe, but not the mark on it."""
    (x, y), beside = other.foot, 20 * (scale + other.scale)
    behind, in_front = y - 54 * other.scale, y + 54 * scale
    return [f for f in feet if abs(f[0] - x) >= beside or not behind < f[1] < in_front]


def _body(foot: Point, scale: float) -> QRectF:
    return QRectF(foot[0] - 16 * scale, foot[1] - 54 * scale, 32 * scale, 54 * scale)


def _hides_monument(district: DistrictPlaces, foot: Point, scale: float) -> bool:
    """Or the mark on its base, which says whose it is."""
    x, y = district.monument
    return _body(foot, scale).intersects(QRectF(x - 27, y - 52, 54, 78))


@lru_cache(maxsize=512)
def _feet(district: DistrictPlaces, scale: float, built: bool) -> list[Point]:
    """Where a figure stands inside the district without hiding its label, anchor or monument."""
    shape = polygon(district.outline)
    kept_clear = [QRectF(district.label[0] - 14, district.label[1] - 12, 92, 24)]
    if district.pier is not None:
        kept_clear.append(QRectF(district.pier[0] - 10, district.pier[1] - 10, 20, 20))

    def has_room(x: float, y: float) -> bool:
        touching = (x - 16 * scale, y + 4), (x + 16 * scale, y + 4), (x, y - 40 * scale)
        return (
            all(contains(shape, point) for point in touching)
            and not any(map(_body((x, y), scale).intersects, kept_clear))
            and not (built and _hides_monument(district, (x, y), scale))
        )

    area = shape.boundingRect().toRect()
    columns, rows = range(area.left(), area.right(), _GRID), range(area.top(), area.bottom(), _GRID)
    return [(x, y) for y in rows for x in columns if has_room(x, y)]
