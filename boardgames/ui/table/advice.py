"""Shows a hint or a review's better plan: arrows on the table, and a note that explains them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from operator import mul
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from boardgames.core.descriptions import Advice, Instruction
from boardgames.ui.render.geometry import Point, rounded
from boardgames.ui.render.picture import (
    Picture,
)
from boardgames.ui.table.advice_note import NOTE, Detail, PlayedInstead, advice_notes, steps_in_view
from boardgames.ui.table.camera import enlarged
from boardgames.ui.table.hint_marks import (
    CROSS,
    LATER,
    NOW,
    PLAYED,
    TICK,
    HintMark,
    mark_sprites,
    printed_names,
    raised_plates,
)
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import TABLE, Depth, Key, Pointer, Sprite

_EDGE = 12
_COLUMNS, _ROWS = 24, 10
# Covering each of these is so many times worse than covering any other piece.
_ARROW, _ARROW_END, _ANSWER, _LANDMARK = 30, 100, 10, 60
_LANDMARK_UNDER_LONG_NOTE = 3
"""A note that cannot be shortened would hide many pieces just to spare one landmark."""
_OF_STEPS = (_ARROW, _ARROW_END)
_ATTEMPTS = (
    (Detail.ALL, (*_OF_STEPS, _LANDMARK)),
    (Detail.FEWER_REASONS, (*_OF_STEPS, _LANDMARK)),
    (Detail.FEW_STEPS, (*_OF_STEPS, _LANDMARK)),
    (Detail.FEW_STEPS, _OF_STEPS),
    (Detail.NEXT_STEP, _OF_STEPS),
)
"""How much a note says, and what it must keep clear of, in the order in which these are tried."""
_NEVER = 1e6
_WIDEST_BADGE = 160

WeightedArea = tuple[QRectF, float]
"""An area, and how bad it is to cover it."""


def show_advice(
    scene: TableScene,
    presenter: Presenter[Any],
    title: str,
    advice: Advice,
    played_instead: PlayedInstead | None = None,
    *,
    has_arrows: bool = True,
    stays: bool = False,
) -> None:
    """Show a note and its arrows. The note gets smaller until it covers none of its steps.

    A note that `stays` keeps the place of the one before it, unless a step needs that place.
    """
    shown = scene.sprites(SceneLayer.TABLE, SceneLayer.PROPS, SceneLayer.BAR)
    room = QRectF(0, 0, TABLE.width(), presenter.bar_area.top())
    room.setLeft(scene.camera.beside_panel.left())
    half = QSizeF(TABLE.width() / 2, room.height() - 2 * _EDGE)  # The arrows need the rest.

    @cache
    def arrows(detail: Detail) -> tuple[list[Sprite], list[WeightedArea]]:
        steps = steps_in_view(advice, detail) if has_arrows else []
        marks = _marks(presenter, steps, len(advice.instructions), played_instead, shown)
        sprites, areas = drawn_marks(marks, presenter, shown)
        return sprites, [(scene.camera.as_fixed(area), worth) for area, worth in areas]

    def layouts() -> Iterator[_Layout]:
        for detail, keeps_clear in _ATTEMPTS:
            for face in advice_notes(title, advice, played_instead, detail):
                yield _Layout(enlarged(face, half), *arrows(detail), keeps_clear)

    last = scene.sprites(SceneLayer.HINT).get(NOTE) if stays else None
    if advice.is_whole and (faces := [enlarged(f, half) for f in advice_notes(title, advice)]):
        areas = [
            (a, _LANDMARK_UNDER_LONG_NOTE if n == _LANDMARK else n)
            for a, n in arrows(Detail.ALL)[1]
        ]
        face, place = _least_harmful(faces, room, areas, last)
        scene.show(SceneLayer.ARROWS, arrows(Detail.FEW_STEPS)[0])
        scene.show(SceneLayer.HINT, [Sprite(NOTE, face, place, Depth.PANEL, fixed=True)])
        return
    for layout in layouts():
        if (corner := layout.free_place(room, last.at if last else None)) is not None:
            break
    else:  # The table is zoomed in so far that one step fills the window.
        corner = best_place_for_note(layout.note.bounds, room, layout.areas)
    scene.show(SceneLayer.ARROWS, layout.arrows)
    scene.show(SceneLayer.HINT, [Sprite(NOTE, layout.note, corner, Depth.PANEL, fixed=True)])


def _least_harmful(
    faces: Sequence[Picture], room: QRectF, areas: Sequence[WeightedArea], last: Sprite | None
) -> tuple[Picture, Point]:
    """Return the shape and the place in which a note that cannot be shortened hides the least."""

    def harm(placed: tuple[Picture, Point]) -> float:
        place = placed[0].bounds.translated(*placed[1])
        covered = ((place.intersected(area), worth) for area, worth in areas)
        return sum(worth * part.width() * part.height() for part, worth in covered)

    if last is not None:
        alike = (face for face in faces if face.bounds.width() == last.picture.bounds.width())
        for face in alike:
            place = face.bounds.translated(*last.at)
            steps = (area for area, worth in areas if worth in _OF_STEPS)
            if room.contains(place) and not any(map(place.intersects, steps)):
                return face, last.at
    return min(((face, best_place_for_note(face.bounds, room, areas)) for face in faces), key=harm)


class _Layout(NamedTuple):
    note: Picture
    arrows: list[Sprite]
    areas: list[WeightedArea]
    keeps_clear: tuple[float, ...]
    """The weights of the areas that the note may not touch at all."""

    def free_place(self, room: QRectF, favourite: Point | None) -> Point | None:
        barred = [(area, worth) for area, worth in self.areas if worth in self.keeps_clear]
        bounds = self.note.bounds

        def is_free(corner: Point) -> bool:
            place = bounds.translated(*corner)
            return room.contains(place) and not any(place.intersects(a) for a, _worth in barred)

        if favourite is not None and is_free(favourite):
            return favourite
        if not is_free(best_place_for_note(bounds, room, barred)):
            return None
        never = [(area, _NEVER) for area, _worth in barred]
        return best_place_for_note(bounds, room, [*self.areas, *never])


def _marks(
    presenter: Presenter[Any],
    steps: Sequence[tuple[int, Instruction]],
    count: int,
    played_instead: PlayedInstead | None,
    shown: Mapping[Key, Sprite],
) -> list[HintMark]:
    marks: list[HintMark] = []
    for n, instruction in steps:
        label = str(n) if count > 1 else TICK if played_instead else ""
        style = LATER if instruction.later else NOW
        marks += [HintMark(p, label, style) for p in _pointers(presenter, instruction, shown)]
    for instruction in played_instead.played.instructions if played_instead else ():
        pointers = _pointers(presenter, instruction, shown)
        marks += [HintMark(pointer, CROSS, PLAYED) for pointer in pointers]
    return _untangled(marks)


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
    sprites = mark_sprites(paths, names)
    areas += [(s.bounds, _ARROW) for s in sprites if s.picture.bounds.width() < _WIDEST_BADGE]
    return [*sprites, *plates], areas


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
        yield from ((QRectF(x - 20, y - 20, 40, 40), _ARROW) for x, y in path[::2])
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
