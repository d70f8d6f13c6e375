"""Draws the arrows, rings and badges of a hint, clear of the names on the table."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QRegion

from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, between, centre_of, corners, rounded
from boardgames.ui.render.picture import (
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    Trace,
    picture,
    placing,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.table.sprite import TABLE, Depth, Pointer, Sprite

_SEGMENTS = 32
_HEAD_LENGTH, _HEAD_WIDTH = 34, 21
_LIFTED = Shadow(3, 5, 3, 0.55)
_BADGE = 16
_MOST_BEND = 130
_BENDS = (1, 0.4, 1.7)
"""The bends that an arrow may take, as multiples of the usual one, the best first."""
_SHORT = 150
_GAP = 14
_NEAR_EDGE = 860  # Below this lie the hand and the bar, over which no arrow bends.


class Style(NamedTuple):
    fill: tuple[str, str]
    badge: str
    girth: float
    dashed: bool = False


# Gold and blue already mean what can be lifted, and where it can go.
NOW = Style(("#8dffd9", "#19d3a0"), "#0b5443", 1)
LATER = Style(("#ffffff", "#dfe6ee"), "#4a5d73", 0.72)
PLAYED = Style(("#e8584a", "#b0231c"), palette.RED_INK, 0.72, dashed=True)
DONE = LATER._replace(badge=palette.FADED_INK)
GAIN, LOSS, WARNING = NOW, PLAYED, PLAYED._replace(badge="#8a4b00")

CROSS = "×"
"""The label of a move that was played, in place of a number."""
TICK = "✓"
"""The label of a better plan that has only one step, and of a step that is done."""
PLUS, MINUS = "+", "−"
_STROKES = {
    CROSS: (((-6, -6), (6, 6)), ((-6, 6), (6, -6))),
    TICK: (((-7, 0), (-2, 6), (7, -6)),),
    PLUS: (((-7, 0), (7, 0)), ((0, -7), (0, 7))),
    MINUS: (((-7, 0), (7, 0)),),
}


class HintMark(NamedTuple):
    """An arrow or a ring, with the label of its badge."""

    pointer: Pointer
    label: str
    style: Style

    def path(self, names: QRegion) -> list[Point]:
        """Return points along the mark. An arrow keeps off the `names` as far as it can."""
        pointer = self.pointer
        if pointer.origin is None:
            return list(corners(pointer.target)) if self.label else _stub(pointer.target)
        # A played move bends the other way, so it never hides under a better one.
        side, ends = 1 if self.style is PLAYED else -1, (pointer.origin, pointer.target)
        paths = (_clear_of(names, _curve(*ends, side * bend), *ends) for bend in _BENDS)
        return min(paths, key=lambda path: sum(_covers(names, point) for point in path[::2]))


def mark_sprites(paths: Sequence[tuple[HintMark, list[Point]]], names: QRegion) -> list[Sprite]:
    """Draw marks, the first on top. Badges avoid each other and, where they can, the names."""
    sprites: list[Sprite] = []
    taken: list[Point] = []
    for n, (mark, path) in enumerate(paths):
        fixed = mark.pointer.fixed
        z = (Depth.BAR + 10 if fixed else Depth.ARROWS) - n / 100
        if mark.pointer.origin is None:
            # A played move is ringed more widely, as a better one may concern the same thing.
            gap = 14 if mark.style is PLAYED else 5
            body = _ring(mark.pointer.target.adjusted(-gap, -gap, gap, gap), mark.style)
            body, spots = body if mark.label else body + _arrow(path, mark.style), path
        else:
            body = _arrow(path, mark.style)
            spots = _spots_along(path)
        sprites.append(Sprite(("arrow", n), picture(*body, shadow=_LIFTED), (0, 0), z, fixed=fixed))
        if mark.label:
            free = [s for s in spots if all(math.dist(s, t) > 2.4 * _BADGE for t in taken)]
            x, y = min(free or spots, key=lambda spot: _covers(names, spot, _BADGE))
            taken.append(spot := (max(x, _BADGE + 3), max(y, _BADGE + 3)))
            face = picture(badge(mark.label, mark.style))
            sprites.append(Sprite(("badge", n), face, spot, z + 1, fixed=fixed))
    return sprites


def badge(label: str, style: Style, x: float = 0, y: float = 0, scale: float = 1) -> Group:
    half = max(_BADGE, 0 if label in _STROKES else text_width(label, Face.BOLD, 24) / 2 + 8)
    ground = Box(-half, -_BADGE, 2 * half, 2 * _BADGE, _BADGE, Ink(style.badge, palette.CREAM, 2))
    if label not in _STROKES:
        return Group((ground, Text(label, 0, 7.5, 24, palette.IVORY, Face.BOLD)), x, y, scale)
    strokes = (Trace(stroke, palette.IVORY, 3.2) for stroke in _STROKES[label])
    return Group((ground, *strokes), x, y, scale)


def _spots_along(path: list[Point]) -> list[Point]:
    """Return places for a badge, the best first. They lie beside an arrow that is short."""
    aside = 0 if math.dist(path[0], path[-1]) > _SHORT else 2 * _BADGE
    places = (round((len(path) - 1) * share) for share in (0.4, 0.55, 0.25, 0.1, 0.7))
    return [_beside(path[n], path[n + 1], -aside) for n in places]


def _ring(area: QRectF, style: Style) -> list[Layer]:
    outline = rounded(area, area.width() / 2 if area.width() == area.height() else 14)
    return [
        Shape(outline, Ink(None, palette.NAVY, 11 * style.girth)),
        Shape(outline, Ink(None, style.fill[not style.dashed], 6 * style.girth, style.dashed)),
    ]


def _arrow(path: list[Point], style: Style) -> list[Layer]:
    """Draw an arrow as a ribbon that widens towards its head."""
    tip = path[-1]
    head = min(_HEAD_LENGTH * style.girth, math.dist(path[0], tip) / 2)
    shaft = [point for point in path if math.dist(point, tip) > head]
    neck = between(tip, shaft[-1], head / math.dist(shaft[-1], tip))
    shaft.append(neck)
    sides: tuple[list[Point], list[Point]] = [], []
    for n, point in enumerate(shaft):
        along = path[min(n + 1, len(path) - 1)] if point is not neck else tip
        width = (3.5 + 5.5 * n / (len(shaft) - 1)) * style.girth
        widths = [width, _HEAD_WIDTH * style.girth] if point is neck else [width]
        for side, sign in zip(sides, (1, -1), strict=True):
            side += [_beside(point, along, sign * each) for each in widths]
    outline = (*sides[0], tip, *reversed(sides[1]))
    layers: list[Layer] = [
        Shape(outline, Ink(None, palette.IVORY, 7.5)),
        Shape(outline, Ink(style.fill, palette.NAVY, 3)),
    ]
    if style.dashed:
        layers.append(Trace(tuple(shaft), palette.IVORY, 4, (7, 13)))
    return layers


def plain_arrow(origin: QRectF, target: QRectF, style: Style) -> list[Layer]:
    """Draw an arrow that stops short of its target, so that it can lie beneath it."""
    path = _curve(origin, target, -1)
    outside = list(takewhile(lambda point: not target.contains(*point), path))
    is_long_enough = outside and math.dist(outside[0], outside[-1]) > _HEAD_LENGTH
    return _arrow(outside if is_long_enough else path, style)


def _covers(names: QRegion, point: Point, radius: int = 8) -> bool:
    x, y = int(point[0]) - radius, int(point[1]) - radius
    return names.intersects(QRect(x, y, 2 * radius, 2 * radius))


def _clear_of(names: QRegion, path: list[Point], origin: QRectF, target: QRectF) -> list[Point]:
    """Shorten an arrow so that it covers neither the name of its origin nor that of its target.

    Players drop where the arrow points, so its tip stays well inside the target.
    """
    covering = [n for n, point in enumerate(path) if _covers(names, point)]
    first = max((n + 1 for n in covering if origin.contains(*path[n])), default=0)
    core = _core_of(target)
    last = min((n for n in covering if n and core.contains(*path[n - 1])), default=len(path))
    rest = path[first:last]
    is_arrow = len(rest) > _SEGMENTS / 4 and math.dist(rest[0], rest[-1]) > 2 * _HEAD_LENGTH
    return rest if is_arrow else path


def _core_of(area: QRectF) -> QRectF:
    across, down = area.width() / 4, area.height() / 4
    return area.adjusted(across, down, -across, -down)


def _curve(origin: QRectF, target: QRectF, side: float) -> list[Point]:
    """Return a curve between two areas' middles. The way back bends to the other side."""
    start, end = centre_of(origin), centre_of(target)
    if math.dist(start, end) < 2 * _HEAD_LENGTH:
        start = end[0] - _HEAD_LENGTH, end[1] + 2 * _HEAD_LENGTH
    length = math.dist(start, end)
    bend = min(length * 0.22, _MOST_BEND)
    bow = _beside(between(start, end, 0.5), end, side * bend)
    if bow[1] > max(start[1], end[1], _NEAR_EDGE) or not TABLE.contains(*bow):
        bow = _beside(between(start, end, 0.5), end, -side * bend)
    gap = _GAP if target.isEmpty() else min(_GAP, target.width() / 6, target.height() / 6)
    first, last = min(_GAP / length, 0.08), 1 - min(gap / length, 0.08)
    shares = (first + (last - first) * n / _SEGMENTS for n in range(_SEGMENTS + 1))
    return [between(between(start, bow, t), between(bow, end, t), t) for t in shares]


def _stub(area: QRectF) -> list[Point]:
    """Return a short arrow towards a ring, which is easily overlooked without a number."""
    x, y = centre_of(area)
    across = 1 if x < TABLE.center().x() else -1
    down, edge = (1, area.bottom()) if y < TABLE.height() / 4 else (-1, area.top())
    tip = QRectF(x + across * area.width() / 4, edge, 0, 0)
    return _curve(tip.translated(across * 90, down * 90), tip, across * down)


def _beside(point: Point, towards: Point, by: float) -> Point:
    dx, dy = towards[0] - point[0], towards[1] - point[1]
    scale = by / math.hypot(dx, dy)
    return point[0] - dy * scale, point[1] + dx * scale


# The names on the table, which arrows should not hide

_TALLEST_PLATE = 44
_ARROW_REACH = 16


def printed_names(sprites: Iterable[Sprite]) -> QRegion:
    region = QRegion()
    for sprite in sprites:
        for area in _names_on(sprite.picture):
            region += area.translated(*sprite.at).toRect()
    return region


def raised_plates(sprites: Iterable[Sprite], paths: Sequence[Sequence[Point]]) -> list[Sprite]:
    """Return copies of the name plates that a mark could not avoid, to lie on top of it."""
    points = [point for path in paths for point in path]
    raised = []
    for sprite in sprites:
        area = sprite.picture.bounds.translated(*sprite.at)
        if sprite.z < Depth.ARROWS and area.height() < _TALLEST_PLATE and _names_on(sprite.picture):
            near = area.adjusted(-_ARROW_REACH, -_ARROW_REACH, _ARROW_REACH, _ARROW_REACH)
            left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
            if any(left < x < right and top < y < bottom for x, y in points):
                key, z = ("name", sprite.key), Depth.ARROWS + 0.5
                raised.append(Sprite(key, sprite.picture, sprite.at, z, fixed=sprite.fixed))
    return raised


@lru_cache(maxsize=256)
def _names_on(picture: Picture) -> tuple[QRectF, ...]:
    return tuple(_words_in(picture.group))


def _words_in(group: Group) -> Iterator[QRectF]:
    """Yield the area of each text that has letters, and not only numbers."""
    for layer in group.layers:
        if isinstance(layer, Group):
            yield from (placing(group).mapRect(area) for area in _words_in(layer))
        elif isinstance(layer, Text) and any(map(str.isalpha, layer.text)):
            yield placing(group).mapRect(layer.bounds())
