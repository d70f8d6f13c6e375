"""Standing room in a district, which may have to hold more princes than it has slots.

Equal princes share one figure. When the slots run out, the rivals' figures shrink a little and
then close ranks; the host's, which have to be picked up, stay large and stand free.
"""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.garbage import cached_for_one_game
from boardgames.ui.render.geometry import Outline, Point, corners, polygon
from boardgames.ui.utopia.places import DistrictPlaces, Places
from boardgames.utopia.material import Island

OWN_SCALE = 0.9  # 24 pixels wide in a window of 1280 by 720
_HEIGHT = 66
_GRID = 4
_INLAND = 24  # with less land behind its feet, a figure seems to stand in the water

Landmark = tuple[float, float, float, float]
"""Left, top, width and height."""

_Ground = dict[int, int]
"""Free foot points: for each y, a number in which bit x is set. Sets would take too long."""


class Stand(NamedTuple):
    foot: Point
    scale: float


class _Ranks(NamedTuple):
    """How large figures are, and how close they stand for their size."""

    scale: float
    abreast: float = 40
    behind: float = 54
    """At this distance, a figure covers the hem of the robe behind it, but not the mark on it."""
    head_room: float = 40
    """How much of a figure is inside its district."""


_OWN = _Ranks(OWN_SCALE)
_RIVALS = (
    _Ranks(0.9),
    _Ranks(0.8),
    _Ranks(0.8, 33, 50, 24),
    _Ranks(0.74, 31, 48, 16),
    _Ranks(0.7, 28, 45, 10),
    _Ranks(0.7, 27, 33, 10),
    _Ranks(0.7, 22, 22, 10),
    _Ranks(0.7, 16, 11, 10),
)


class _Room(NamedTuple):
    district: DistrictPlaces
    landmarks: tuple[Landmark, ...]
    built: bool

    def kept_clear(self) -> list[QRectF]:
        return [QRectF(*area) for area in self.landmarks] + [_monument(self.district)] * self.built


def landmarks(
    places: Places, label_widths: Mapping[str, float], wonders: Collection[Island]
) -> tuple[Landmark, ...]:
    """The bridges, the districts' labels, and each island's sign or the wonder on it."""
    marks: list[Landmark] = [(x - 20, y - 22, 40, 36) for x, y in places.bridges.values()]
    for district, width in label_widths.items():
        x, y = places.districts[district].label
        marks.append((x - 12, y - 10, width + 12, 21))
    for island, at in places.islands.items():
        x, y = at.wonder_site
        marks.append((x - 22, y - 92, 44, 104) if island in wonders else (x - 16, y - 14, 32, 28))
    return tuple(marks)


@cached_for_one_game(maxsize=128)
def stands(
    district: DistrictPlaces, own: tuple[bool, ...], in_view: tuple[Landmark, ...], *, built: bool
) -> tuple[Stand, ...]:
    """A place for each figure; `own` says which are the host's. All keep clear of `in_view`."""
    room = _Room(district, in_view, built)
    hiding = [_hiding(area, 1) for area in room.kept_clear()]
    slots = [
        foot
        for foot in (*district.slots, district.monument)
        if not any(area.contains(*foot) for area in hiding)
    ]
    if len(own) <= len(slots):
        return tuple(Stand(foot, 1) for foot in slots[: len(own)])
    placed = _crowd(room, sum(own), len(own) - sum(own))
    hosts, rivals = iter(placed), iter(placed[sum(own) :])
    return tuple(next(hosts if is_own else rivals) for is_own in own)


def _crowd(room: _Room, own: int, rivals: int) -> list[Stand]:
    """The host's figures first."""
    district = room.district
    placed: list[Stand] = []
    # Outwards from the best slot looks best; row by row from a corner packs tightest.
    starts = district.slots[0], *corners(polygon(district.outline).boundingRect())
    for ranks in _RIVALS:
        for start in starts:
            placed = _pack(room, own, rivals, ranks, start)
            if len(placed) == own + rivals:
                return placed
    # No game has come near this; the rest stand in a row, and the fan shows them all.
    x, y = district.monument
    unplaced = range(own + rivals - len(placed))
    return placed + [Stand((x - 40 + 6 * n, y + 20), _RIVALS[-1].scale) for n in unplaced]


def _pack(room: _Room, own: int, rivals: int, rivals_ranks: _Ranks, start: Point) -> list[Stand]:
    """Each figure takes the free foot point nearest to `start`, row by row."""
    placed: list[Stand] = []
    own_ranks = _OWN._replace(head_room=rivals_ranks.head_room)
    for count, ranks in ((own, own_ranks), (rivals, rivals_ranks)):
        free = dict(_ground(room, ranks.scale, ranks.head_room)) if count else {}
        rows = sorted(free, key=lambda y: abs(y - start[1]))
        for other in placed:
            _keep_clear_of(other, free, _Ranks(ranks.scale, max(ranks.abreast, 33)))
        for _figure in range(count):
            if (y := next(filter(free.get, rows), None)) is None:
                return placed
            placed.append(Stand((_nearest(free[y], round(start[0])), y), ranks.scale))
            _keep_clear_of(placed[-1], free, ranks)
    return placed


def _keep_clear_of(other: Stand, free: _Ground, ranks: _Ranks) -> None:
    (x, y), beside = other.foot, ranks.abreast * (ranks.scale + other.scale) / 2
    top, bottom = y - ranks.behind * other.scale, y + ranks.behind * ranks.scale
    _block(free, x - beside, x + beside, top, bottom)


def _block(free: _Ground, left: float, right: float, top: float, bottom: float) -> None:
    outside = ~_between(left, right)
    for y in free:
        if top < y < bottom:
            free[y] &= outside


def _between(left: float, right: float) -> int:
    first = max(0, math.floor(left) + 1)
    return (1 << max(first, math.ceil(right))) - (1 << first)


def _nearest(row: int, x: int) -> int:
    below, above = row & _between(-1, x), row & ~_between(-1, x)
    neighbours = (part.bit_length() - 1 for part in (below, above & -above) if part)
    return min(neighbours, key=lambda column: abs(column - x))


def _monument(district: DistrictPlaces) -> QRectF:
    """With the mark on its base, which says whose it is."""
    x, y = district.monument
    return QRectF(x - 27, y - 52, 54, 78)


def _hiding(area: QRectF, scale: float) -> QRectF:
    """The foot points from which a figure or its count would cover part of `area`."""
    return area.adjusted(-16 * scale, -9, 16 * scale, _HEIGHT * scale)


@cached_for_one_game(maxsize=128)
def _ground(room: _Room, scale: float, head_room: float) -> _Ground:
    """Where a figure stands inside the district without hiding its anchor or a landmark."""
    district = room.district
    outline, area = district.outline, polygon(district.outline).boundingRect().toRect()
    columns = sum(1 << x for x in range(area.left(), area.right(), _GRID))
    behind = max(head_room * scale, _INLAND * district.north_coast)
    free = {
        y: columns & _inside(outline, y + 4, 16 * scale) & _inside(outline, y - behind, 0)
        for y in range(area.top(), area.bottom(), _GRID)
    }
    kept_clear = room.kept_clear()
    if district.pier is not None:
        kept_clear.append(QRectF(district.pier[0] - 10, district.pier[1] - 10, 20, 20))
    for sign in kept_clear:
        feet = _hiding(sign, scale).adjusted(-2, 0, 2, 1)  # for crest and glow
        if feet.intersects(area):
            _block(free, feet.left(), feet.right(), feet.top(), feet.bottom())
    return {y: row for y, row in free.items() if row}


def _inside(outline: Outline, y: float, margin: float) -> int:
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 <= y) != (y2 <= y)
    )
    spans = zip(crossings[::2], crossings[1::2], strict=True)
    return sum(_between(left + margin, right - margin) for left, right in spans)
