"""The card on which a plan is written out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from operator import mul
from typing import Any

from PySide6.QtCore import QRectF, QSizeF

from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, rounded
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
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, text_width, wrap
from boardgames.ui.table import arrows
from boardgames.ui.table.arrows import Mark, printed_names, raised_plates
from boardgames.ui.table.camera import enlarged, enlarged_in
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import TABLE, Depth, Key, Pointer, Sprite

NOTE = "advice"

_FLOATING = Shadow(6, 9, 8, 0.65)
_MARGIN, _INDENT = 22, 38
_SHAPES = ((470, 22), (560, 21), (640, 20), (540, SMALLEST + 1))
"""Widths with their type sizes: a long plan is set wider, and in the end small."""
_TALLEST = 430


@dataclass(frozen=True, slots=True)
class Regret:
    """What was played in place of a better plan."""

    played: Advice
    cost: str


def advice_note(title: str, advice: Advice, regret: Regret | None = None) -> Picture:
    for width, size in _SHAPES:
        sheet = _Sheet(width, size)
        sheet.plan(advice, is_better=regret is not None)
        if regret is not None:
            sheet.regret(regret)
        if sheet.y <= _TALLEST:
            break
    banner = Group((ribbon(title, palette.NAVY, 21),), width / 2, 0)
    return picture(cardboard(width, sheet.y + 14), *sheet.layers, banner, shadow=_FLOATING)


def slip(text: str, bar: QRectF) -> Sprite:
    """A line in place of the card, just above the hint's button."""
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


class _Sheet:
    """Written from the top down."""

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
                x = self._badge(str(n + 1), arrows.LATER if instruction.later else arrows.NOW)
            elif is_better:
                x = self._badge(arrows.TICK, arrows.NOW)
            self._write(instruction.text, x, Face.BOLD, palette.INK)
            self._write(instruction.reason, x, Face.BODY, palette.FADED_INK)
            self.y += 7
        if advice.reason:
            self._rule()
            self._write(advice.reason, _MARGIN, Face.BODY, palette.INK)
            self.y += 4

    def regret(self, regret: Regret) -> None:
        self._rule(_("What was played"))
        x = self._badge(arrows.CROSS, arrows.PLAYED)
        played = " ".join(instruction.text for instruction in regret.played.instructions)
        self._write(played, x, Face.BOLD, palette.RED_INK)
        self._write(regret.cost, x, Face.BODY, palette.FADED_INK)
        self.y += 4

    def _badge(self, label: str, style: arrows.Style) -> int:
        """Returns where the text beside it begins."""
        self.layers.append(arrows.badge(label, style, _MARGIN + 13, self.y + 11, 0.85))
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


_EDGE = 12
_COLUMNS, _ROWS = 24, 10
# How much worse it is to cover each of these than any other piece.
_ARROW, _ARROW_END, _ANSWER, _LANDMARK = 30, 100, 10, 60

Sight = tuple[QRectF, float]
"""An area, and how bad it is to cover it."""


def show_advice(
    scene: TableScene,
    presenter: Presenter[Any],
    title: str,
    advice: Advice,
    regret: Regret | None = None,
) -> None:
    shown = scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
    marks: list[Mark] = []
    for n, instruction in enumerate(advice.instructions, 1):
        label = str(n) if len(advice.instructions) > 1 else arrows.TICK if regret else ""
        style = arrows.LATER if instruction.later else arrows.NOW
        marks += [Mark(p, label, style) for p in _pointers(presenter, instruction, shown)]
    for instruction in regret.played.instructions if regret else ():
        pointers = _pointers(presenter, instruction, shown)
        marks += [Mark(pointer, arrows.CROSS, arrows.PLAYED) for pointer in pointers]
    marks = _untangled(marks)
    room = QRectF(0, 0, TABLE.width(), presenter.bar_area.top())
    room.setLeft(scene.camera.beside_panel.left())
    half = QSizeF(TABLE.width() / 2, room.height() - 2 * _EDGE)  # the arrows need the other
    note = enlarged(advice_note(title, advice, regret), half)
    sprites, sights = drawn_marks(marks, presenter, shown)
    corner = clearest(note.bounds, room, [(scene.camera.as_fixed(a), worth) for a, worth in sights])
    scene.show(SceneLayer.ARROWS, sprites)
    scene.show(SceneLayer.HINT, [Sprite(NOTE, note, corner, Depth.PANEL, fixed=True)])


def drawn_marks(
    marks: Sequence[Mark], presenter: Presenter[Any], shown: Mapping[Key, Sprite]
) -> tuple[list[Sprite], list[Sight]]:
    """The arrows, and all that a note beside them should leave in view."""
    names = printed_names(shown.values())
    courses = [(mark, mark.course(names)) for mark in marks]
    ringed = (mark.pointer.target for mark in marks if mark.pointer.origin is None)
    rings = [rounded(area, min(area.width(), area.height()) / 2) for area in ringed]
    plates = raised_plates(shown.values(), [*(way for _mark, way in courses), *rings])
    sights = list(_worth_seeing(courses, shown))
    sights += [(area, _LANDMARK) for area in presenter.landmarks(shown)]
    return [*arrows.mark_sprites(courses, names), *plates], sights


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


def _untangled(marks: Sequence[Mark]) -> list[Mark]:
    """One arrow across the table shows the gesture. Several would hide the board."""
    is_tangle = sum(mark.pointer.far for mark in marks) > 1
    kept: list[Mark] = []
    for mark in marks:
        shortens = is_tangle and mark.pointer.far
        _add(kept, mark._replace(pointer=mark.pointer.shortened()) if shortens else mark)
    return kept


def _add(marks: list[Mark], mark: Mark) -> None:
    """Steps of the plan that go the same way share an arrow."""
    for n, other in enumerate(marks):
        if other.pointer == mark.pointer and mark.style is not arrows.PLAYED:
            marks[n] = other._replace(label=f"{other.label}, {mark.label}")
            return
    marks.append(mark)


def _worth_seeing(
    courses: Sequence[tuple[Mark, list[Point]]], shown: Mapping[Key, Sprite]
) -> Iterator[Sight]:
    for mark, course in courses:
        yield from ((QRectF(x - 20, y - 20, 40, 40), _ARROW) for x, y in course[::4])
        ends = mark.pointer.origin, mark.pointer.target
        yield from ((end.adjusted(-20, -20, 20, 20), _ARROW_END) for end in ends if end is not None)
    for sprite in shown.values():
        if sprite.z >= Depth.PIECES and sprite.tip is not None and not sprite.fixed:
            yield sprite.bounds, _ANSWER if sprite.z >= Depth.FAN else 1


def clearest(note: QRectF, room: QRectF, sights: Sequence[Sight]) -> Point:
    """Where in `room` the note's origin goes. Of equal places, the one nearest the middle."""
    width, height = note.width(), note.height()
    free_x, free_y = room.width() - width - 2 * _EDGE, room.height() - height - 2 * _EDGE
    xs = [room.left() + _EDGE + free_x * column / _COLUMNS for column in range(_COLUMNS + 1)]
    ys = [_EDGE + free_y * row / _ROWS for row in range(_ROWS + 1)]
    # What is covered is its width times its height, so each is worked out only once.
    across = {
        x: [worth * _shared(x, width, area.x(), area.width()) for area, worth in sights] for x in xs
    }
    down = {y: [_shared(y, height, area.y(), area.height()) for area, _worth in sights] for y in ys}

    def harm(corner: Point) -> tuple[float, float]:
        x, y = corner
        return sum(map(mul, across[x], down[y])), abs(x - room.left() - free_x / 2) + abs(
            y - free_y / 2
        )

    x, y = min(product(xs, ys), key=harm)
    return x - note.left(), y - note.top()


def _shared(start: float, length: float, other_start: float, other_length: float) -> float:
    return max(0, min(start + length, other_start + other_length) - max(start, other_start))
