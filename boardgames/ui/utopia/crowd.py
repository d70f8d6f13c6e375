"""Standing room in a district, which may have to hold more princes than it has slots.

Equal princes share one figure. When the slots run out, the rivals' figures shrink and close ranks;
the host's, which have to be picked up, stay large.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.ui.paint.geometry import Point, contains, polygon
from boardgames.ui.utopia.places import DistrictPlaces

OWN_SCALE = 0.9  # 24 pixels wide in a window of 1280 by 720
_RIVAL_SCALES = (0.9, 0.8, 0.7, 0.62, 0.54, 0.46, 0.38)
_GRID = 3


class Stand(NamedTuple):
    foot: Point
    scale: float


@lru_cache(maxsize=1024)
def stands(district: DistrictPlaces, own: int, rivals: int, *, built: bool) -> tuple[Stand, ...]:
    """A place for each figure, the host's first."""
    wanted = own + rivals
    slots = district.slots if built else (*district.slots, district.monument)
    if wanted <= len(slots):
        return tuple(Stand(foot, 1) for foot in slots[:wanted])
    placed: list[Stand] = []
    for rival_scale in _RIVAL_SCALES:
        for sweep in range(4):
            placed = _pack(district, [OWN_SCALE] * own + [rival_scale] * rivals, built, sweep)
            if len(placed) == wanted:
                return tuple(placed)
    # No game has come near this; the rest stand in a row, and the fan shows them all.
    x, y = district.monument
    rest = [Stand((x - 40 + 6 * n, y + 20), _RIVAL_SCALES[-1]) for n in range(wanted - len(placed))]
    return (*placed, *rest)


def _pack(district: DistrictPlaces, scales: list[float], built: bool, sweep: int) -> list[Stand]:
    """Fill row by row from one of the four corners, each figure on the first free foot point."""
    placed: list[Stand] = []
    for scale in dict.fromkeys(scales):
        across, down = 1 - 2 * (sweep % 2), 1 - 2 * (sweep // 2)
        feet = sorted(_feet(district, scale, built), key=lambda p: (p[1] * down, p[0] * across))
        wanted = len(placed) + scales.count(scale)
        for foot in feet:
            if len(placed) == wanted:
                break
            if not any(_collide(Stand(foot, scale), other) for other in placed):
                placed.append(Stand(foot, scale))
        if len(placed) < wanted:
            break
    return placed


def _collide(a: Stand, b: Stand) -> bool:
    """A figure in front may cover the hem of another's robe, but not the mark on it."""
    front = a if a.foot[1] > b.foot[1] else b
    beside = abs(a.foot[0] - b.foot[0]) >= 20 * (a.scale + b.scale)
    return not beside and abs(a.foot[1] - b.foot[1]) < 54 * front.scale


@lru_cache(maxsize=512)
def _feet(district: DistrictPlaces, scale: float, built: bool) -> list[Point]:
    """Where a figure stands inside the district without hiding its label, anchor or monument."""
    shape = polygon(district.outline)
    kept_clear = [QRectF(district.label[0] - 14, district.label[1] - 12, 92, 24)]
    if built:
        kept_clear.append(QRectF(district.monument[0] - 27, district.monument[1] - 52, 54, 76))
    if district.pier is not None:
        kept_clear.append(QRectF(district.pier[0] - 10, district.pier[1] - 10, 20, 20))
    half, height = 16 * scale, 54 * scale
    area = shape.boundingRect().toRect()
    return [
        (x, y)
        for y in range(area.top(), area.bottom(), _GRID)
        for x in range(area.left(), area.right(), _GRID)
        if all(
            contains(shape, p)
            for p in ((x - half, y + 4), (x + half, y + 4), (x, y - height * 0.75))
        )
        and not any(
            QRectF(x - half, y - height, 2 * half, height).intersects(r) for r in kept_clear
        )
    ]
