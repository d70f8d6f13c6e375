"""Shows a hint or a review's better plan: arrows on the table, and a note that explains them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product, takewhile
from operator import mul
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QRegion

from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, between, centre_of, corners, rounded
from boardgames.ui.render.materials import cardboard, ribbon
from boardgames.ui.render.picture import (
    LEFT,
    Art,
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
from boardgames.ui.render.text import SMALLEST, Face, text_width, wrap
from boardgames.ui.table.camera import enlarged, enlarged_in
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import TABLE, Depth, Key, Pointer, Sprite

# Arrows and rings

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

CROSS = "×"
"""The label of a move that was played, in place of a number."""
TICK = "✓"
"""The label of a better plan that has only one step."""
_STROKES = {
    CROSS: (((-6, -6), (6, 6)), ((-6, 6), (6, -6))),
    TICK: (((-7, 0), (-2, 6), (7, -6)),),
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


# The note

NOTE = "advice"

_FLOATING = Shadow(6, 9, 8, 0.65)
_MARGIN, _INDENT = 22, 38
_SHAPES = ((470, 22), (560, 21), (640, 20), (540, SMALLEST + 1))
"""The widths and font sizes that are tried in turn until a plan fits on its note."""
_TALLEST = 430


@dataclass(frozen=True, slots=True)
class PlayedInstead:
    """What was played in place of a better plan."""

    played: Advice
    cost: str


def advice_note(title: str, advice: Advice, played_instead: PlayedInstead | None = None) -> Picture:
    for width, size in _SHAPES:
        writer = _NoteWriter(width, size)
        writer.plan(advice, is_better=played_instead is not None)
        if played_instead is not None:
            writer.played_instead(played_instead)
        if writer.y <= _TALLEST:
            break
    banner = Group((ribbon(title, palette.NAVY, 21),), width / 2, 0)
    return picture(cardboard(width, writer.y + 14), *writer.layers, banner, shadow=_FLOATING)


def short_note(text: str, bar: QRectF) -> Sprite:
    """Return a note of one line, which lies just above the hint's button."""
    width, height = text_width(text, Face.ITALIC, 22) + 76, 46
    face = picture(
        Box(0, 0, width, height, 7, Ink(("#223a58", "#16263c"), palette.GOLD, 1.5)),
        Art("table/icon-hint", 26, height / 2),
        Text(text, 50, 30, 22, palette.IVORY, Face.ITALIC, LEFT),
        shadow=_FLOATING,
    )
    corner = bar.right() - width - 150, bar.top() - height - 10
    room = QRectF(0, 0, bar.right(), bar.top())
    return enlarged_in(room, Sprite(NOTE, face, corner, Depth.PANEL, fixed=True))[0]


class _NoteWriter:
    """Lays out the lines of a note from the top down."""

    def __init__(self, width: float, size: float) -> None:
        self.layers: list[Layer] = []
        self.y = 32.0
        self._width, self._size = width, size

    def plan(self, advice: Advice, *, is_better: bool) -> None:
        instructions = advice.instructions
        for n, instruction in enumerate(instructions):
            if instruction.later and not instructions[n - 1].later:
                self._rule(_("In your next turns"))
            x = _MARGIN
            if len(instructions) > 1:
                x = self._badge(str(n + 1), LATER if instruction.later else NOW)
            elif is_better:
                x = self._badge(TICK, NOW)
            self._write(instruction.text, x, Face.BOLD, palette.INK)
            self._write(instruction.reason, x, Face.BODY, palette.FADED_INK)
            self.y += 7
        if advice.reason:
            self._rule()
            self._write(advice.reason, _MARGIN, Face.BODY, palette.INK)
            self.y += 4

    def played_instead(self, played_instead: PlayedInstead) -> None:
        self._rule(_("What was played"))
        x = self._badge(CROSS, PLAYED)
        played = " ".join(instruction.text for instruction in played_instead.played.instructions)
        self._write(played, x, Face.BOLD, palette.RED_INK)
        self._write(played_instead.cost, x, Face.BODY, palette.FADED_INK)
        self.y += 4

    def _badge(self, label: str, style: Style) -> int:
        """Add a badge, and return the x at which the text beside it begins."""
        self.layers.append(badge(label, style, _MARGIN + 13, self.y + 11, 0.85))
        return _MARGIN + _INDENT

    def _write(self, text: str, x: float, face: Face, colour: str) -> None:
        size, room = self._size, self._width - x - _MARGIN
        for row in wrap(text, face, size, room):
            self.layers.append(Text(row, x, self.y + size * 0.85, size, colour, face, LEFT, room))
            self.y += size * 1.16

    def _rule(self, heading: str = "") -> None:
        left, y = float(_MARGIN), self.y + (11 if heading else 3)
        if heading:
            words = Text(heading, left, y + 6, SMALLEST, palette.FADED_INK, Face.TITLE, LEFT)
            self.layers.append(words)
            left = words.bounds().right() + 10
        line = (left, y), (self._width - _MARGIN, y)
        self.layers.append(Shape(line, Ink(None, palette.RULE, 1.2)))
        self.y = y + (17 if heading else 10)


# Putting both on the table

_EDGE = 12
_COLUMNS, _ROWS = 24, 10
# Covering each of these is so many times worse than covering any other piece.
_ARROW, _ARROW_END, _ANSWER, _LANDMARK = 30, 100, 10, 60

WeightedArea = tuple[QRectF, float]
"""An area, and how bad it is to cover it."""


def show_advice(
    scene: TableScene,
    presenter: Presenter[Any],
    title: str,
    advice: Advice,
    played_instead: PlayedInstead | None = None,
) -> None:
    shown = scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
    marks: list[HintMark] = []
    for n, instruction in enumerate(advice.instructions, 1):
        label = str(n) if len(advice.instructions) > 1 else TICK if played_instead else ""
        style = LATER if instruction.later else NOW
        marks += [HintMark(p, label, style) for p in _pointers(presenter, instruction, shown)]
    for instruction in played_instead.played.instructions if played_instead else ():
        pointers = _pointers(presenter, instruction, shown)
        marks += [HintMark(pointer, CROSS, PLAYED) for pointer in pointers]
    marks = _untangled(marks)
    room = QRectF(0, 0, TABLE.width(), presenter.bar_area.top())
    room.setLeft(scene.camera.beside_panel.left())
    half = QSizeF(TABLE.width() / 2, room.height() - 2 * _EDGE)  # The arrows need the rest.
    note = enlarged(advice_note(title, advice, played_instead), half)
    sprites, areas = drawn_marks(marks, presenter, shown)
    corner = best_place_for_note(
        note.bounds, room, [(scene.camera.as_fixed(a), worth) for a, worth in areas]
    )
    scene.show(SceneLayer.ARROWS, sprites)
    scene.show(SceneLayer.HINT, [Sprite(NOTE, note, corner, Depth.PANEL, fixed=True)])


def drawn_marks(
    marks: Sequence[HintMark], presenter: Presenter[Any], shown: Mapping[Key, Sprite]
) -> tuple[list[Sprite], list[WeightedArea]]:
    """Return the marks' sprites, and the areas that a note beside them should leave in view."""
    names = printed_names(shown.values())
    paths = [(mark, mark.path(names)) for mark in marks]
    ringed = (mark.pointer.target for mark in marks if mark.pointer.origin is None)
    rings = [rounded(area, min(area.width(), area.height()) / 2) for area in ringed]
    plates = raised_plates(shown.values(), [*(way for _mark, way in paths), *rings])
    areas = list(_areas_to_keep_visible(paths, shown))
    areas += [(area, _LANDMARK) for area in presenter.landmarks(shown)]
    return [*mark_sprites(paths, names), *plates], areas


def _pointers(
    presenter: Presenter[Any], instruction: Instruction, shown: Mapping[Key, Sprite]
) -> list[Pointer]:
    found: list[Pointer] = []
    for step in instruction.steps:
        pointer = presenter.pointer(step.before.view(step.seat), step.move, shown)
        if pointer is not None and pointer not in found:
            found.append(pointer)
    # Arrows for several turns would be a tangle.
    return [pointer.shortened() for pointer in found[:1]] if instruction.later else found


def _untangled(marks: Sequence[HintMark]) -> list[HintMark]:
    """Shorten the arrows across the table to rings if there are several, which would hide it."""
    is_tangle = sum(mark.pointer.far for mark in marks) > 1
    kept: list[HintMark] = []
    for mark in marks:
        shortens = is_tangle and mark.pointer.far
        _add(kept, mark._replace(pointer=mark.pointer.shortened()) if shortens else mark)
    return kept


def _add(marks: list[HintMark], mark: HintMark) -> None:
    """Add a mark to the list. Steps of the plan that go the same way share an arrow."""
    for n, other in enumerate(marks):
        if other.pointer == mark.pointer and mark.style is not PLAYED:
            marks[n] = other._replace(label=f"{other.label}, {mark.label}")
            return
    marks.append(mark)


def _areas_to_keep_visible(
    paths: Sequence[tuple[HintMark, list[Point]]], shown: Mapping[Key, Sprite]
) -> Iterator[WeightedArea]:
    for mark, path in paths:
        yield from ((QRectF(x - 20, y - 20, 40, 40), _ARROW) for x, y in path[::4])
        ends = mark.pointer.origin, mark.pointer.target
        yield from ((end.adjusted(-20, -20, 20, 20), _ARROW_END) for end in ends if end is not None)
    for sprite in shown.values():
        if sprite.z >= Depth.PIECES and sprite.tip is not None and not sprite.fixed:
            yield sprite.bounds, _ANSWER if sprite.z >= Depth.FAN else 1


def best_place_for_note(note: QRectF, room: QRectF, areas: Sequence[WeightedArea]) -> Point:
    """Return the note's origin at which it hides the least. Ties go to the middle of the room."""
    width, height = note.width(), note.height()
    free_x, free_y = room.width() - width - 2 * _EDGE, room.height() - height - 2 * _EDGE
    xs = [room.left() + _EDGE + free_x * column / _COLUMNS for column in range(_COLUMNS + 1)]
    ys = [_EDGE + free_y * row / _ROWS for row in range(_ROWS + 1)]
    # A covered area is a width times a height, so each of these is worked out only once.
    across = {
        x: [worth * _shared(x, width, area.x(), area.width()) for area, worth in areas] for x in xs
    }
    down = {y: [_shared(y, height, area.y(), area.height()) for area, _worth in areas] for y in ys}

    def harm(corner: Point) -> tuple[float, float]:
        x, y = corner
        off_centre = abs(x - room.left() - free_x / 2) + abs(y - free_y / 2)
        return sum(map(mul, across[x], down[y])), off_centre

    x, y = min(product(xs, ys), key=harm)
    return x - note.left(), y - note.top()


def _shared(start: float, length: float, other_start: float, other_length: float) -> float:
    return max(0, min(start + length, other_start + other_length) - max(start, other_start))
