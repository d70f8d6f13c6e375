"""Puts advice on the stage: arrows on the table, and the note where it hides the least."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from operator import mul
from typing import Any

from PySide6.QtCore import QRectF, QSizeF

from boardgames.core.advice import Advice, Instruction
from boardgames.ui.render.geometry import Point, rounded
from boardgames.ui.table.advice import arrows
from boardgames.ui.table.advice.arrows import Mark
from boardgames.ui.table.advice.names import printed_names, raised_plates
from boardgames.ui.table.advice.note import NOTE, Regret, advice_note
from boardgames.ui.table.enlarging import enlarged
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.sprite import TABLE, Depth, Key, Pointer, Sprite
from boardgames.ui.table.stage import Sheet, Stage

_EDGE = 12
_COLUMNS, _ROWS = 24, 10
# How much worse it is to cover each of these than any other piece.
_ARROW, _ARROW_END, _ANSWER, _LANDMARK = 30, 100, 10, 60

Sight = tuple[QRectF, float]
"""An area, and how bad it is to cover it."""


def show_advice(
    stage: Stage,
    presenter: Presenter[Any],
    title: str,
    advice: Advice,
    regret: Regret | None = None,
) -> None:
    shown = stage.sprites(Sheet.TABLE, Sheet.PROPS, Sheet.BAR)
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
    room.setLeft(stage.camera.beside_panel.left())
    half = QSizeF(TABLE.width() / 2, room.height() - 2 * _EDGE)  # the arrows need the other
    note = enlarged(advice_note(title, advice, regret), half)
    sprites, sights = drawn_marks(marks, presenter, shown)
    corner = clearest(note.bounds, room, [(stage.camera.as_fixed(a), worth) for a, worth in sights])
    stage.show(Sheet.ARROWS, sprites)
    stage.show(Sheet.HINT, [Sprite(NOTE, note, corner, Depth.PANEL, fixed=True)])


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
