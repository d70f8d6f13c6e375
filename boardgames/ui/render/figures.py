"""The parts from which the rule books' figures are put together: rows, arrows and labels."""

import math
from typing import TypeGuard, cast

from PySide6.QtCore import QRectF

from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, between
from boardgames.ui.render.picture import (
    Art,
    Box,
    Clipped,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    disc,
)
from boardgames.ui.render.text import Face, text_width, wrap

WIDTH = 760
"""The width of a column of the book. No figure is wider."""

Part = Layer | Picture

_PADDING = 20
_LABEL_SIZE, _LABEL_PITCH = 20, 22
_GROUND = Ink(("#efe0b8", "#e4cf9d"), palette.RULE, 1)
_HEAD = 15
_SCENE = QRectF(24, 200, 552, 310)


def placed(part: Part, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    """Place a part with its own origin at (x, y)."""
    return Group((part.group if isinstance(part, Picture) else part,), x, y, scale, turn)


def centred(part: Part, x: float = 0, y: float = 0, scale: float = 1) -> Group:
    middle = placed(part, scale=scale).bounds().center()
    return placed(part, x - middle.x(), y - middle.y(), scale)


def row(*parts: Part, gap: float = 6) -> Group:
    """Set parts side by side, centred on the origin."""
    return _in_row([centred(part) for part in parts], gap)


def column(*parts: Part, gap: float = 14) -> Group:
    layers, top = [], 0.0
    for part in parts:
        height = placed(part).bounds().height()
        layers.append(centred(part, 0, top + height / 2))
        top += height + gap
    return centred(Group(tuple(layers)))


def steps(*parts: Part | tuple[Part, str], gap: float = 24, label_width: float = 190) -> Group:
    """Return a row in which any part may have a label. The labels stand on one line."""
    labelled = [part if _is_labelled(part) else (cast(Part, part), "") for part in parts]
    foot = max(placed(part).bounds().height() for part, _label in labelled) / 2
    cells = [
        Group((centred(part), *_lines(text, foot + 24, label_width))) for part, text in labelled
    ]
    return _in_row(cells, gap)


def plate(*rows: Part) -> Group:
    """Set rows on a tinted ground that is as wide as the column."""
    content = column(*rows, gap=22)
    height = content.bounds().height() + 2 * _PADDING
    return Group(
        (Box(0.5, 0.5, WIDTH - 1, height, 8, _GROUND), placed(content, WIDTH / 2, height / 2))
    )


def view_of(art: Layer, area: QRectF, scale: float = 1) -> Group:
    """Return a part of large art in a thin frame, with its top left corner at the origin."""
    width, height = area.width() * scale, area.height() * scale
    shown = placed(art, -area.x() * scale, -area.y() * scale, scale)
    frame = Box(1, 1, width - 2, height - 2, 1, Ink(None, palette.DARK_WOOD, 2))
    return Group((Clipped(shown, 1, 1, width - 2, height - 2), frame))


def cover(lid: str) -> Group:
    """Return the scene on a box's lid, between its title and its foot."""
    return view_of(Art(lid), _SCENE, WIDTH / _SCENE.width())


def label(text: str, x: float = 0, y: float = 0, align: float = 0.5) -> Text:
    """Return a line of italic text whose middle is at y."""
    return Text(text, x, y + 6, _LABEL_SIZE, palette.INK, Face.ITALIC, align)


def figures(text: str, size: float = 40) -> Text:
    """Return a number, or a sign such as plus, in large red type."""
    return Text(text, 0, 0, size, palette.RED_INK, Face.BOLD)


def tag(text: str, x: float, y: float, face: Face = Face.ITALIC) -> Group:
    """Return a label on a slip of paper, which can be read on top of art."""
    half = text_width(text, face, _LABEL_SIZE) / 2 + 9
    slip = Box(-half, -14, 2 * half, 28, 5, Ink(palette.IVORY, palette.DARK_WOOD, 1.2))
    return Group((slip, Text(text, 0, 6.5, _LABEL_SIZE, palette.INK, face)), x, y)


def leader(start: Point, end: Point) -> Group:
    """Return a line from a label to what it names."""
    lines = Trace((start, end), palette.IVORY, 4.5), Trace((start, end), palette.RED_INK, 1.8)
    return Group((*lines, disc(*end, 4.5, Ink(palette.RED_INK, palette.IVORY, 1.5))))


def arrow(start: Point = (0, 0), end: Point = (46, 0), bow: float = 0) -> Group:
    """Return an arrow that bends to its left by `bow`, which is a share of its length."""
    (x, y), dx, dy = between(start, end, 0.5), end[0] - start[0], end[1] - start[1]
    bend = x + dy * bow, y - dx * bow
    course = [
        between(between(start, bend, n / 24), between(bend, end, n / 24), n / 24) for n in range(25)
    ]
    shaft = tuple(point for point in course if math.dist(point, end) >= _HEAD - 2)
    turn = math.degrees(math.atan2(end[1] - shaft[-1][1], end[0] - shaft[-1][0]))
    head = (0, 0), (-_HEAD - 3, -10), (-_HEAD - 3, 10)
    return Group(
        (
            Trace(shaft, palette.IVORY, 10),
            placed(Shape(head, Ink(palette.IVORY, palette.IVORY, 4)), *end, turn=turn),
            Trace(shaft, palette.RED_INK, 6),
            placed(Shape(head, Ink(palette.RED_INK)), *end, turn=turn),
        )
    )


def _is_labelled(part: object) -> TypeGuard[tuple[Part, str]]:
    return type(part) is tuple  # A layer is a named tuple.


def _lines(text: str, top: float, width: float) -> list[Layer]:
    lines = wrap(text, Face.ITALIC, _LABEL_SIZE, width)
    return [label(line, 0, top + n * _LABEL_PITCH - 4) for n, line in enumerate(lines)]


def _in_row(cells: list[Group], gap: float) -> Group:
    areas = [cell.bounds() for cell in cells]
    layers, left = [], -(sum(area.width() + gap for area in areas) - gap) / 2
    for cell, area in zip(cells, areas, strict=True):
        layers.append(placed(cell, left - area.left()))
        left += area.width() + gap
    return Group(tuple(layers))
