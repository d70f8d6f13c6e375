"""The card on which a plan is written out."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from boardgames.core.advice import Advice
from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import SMALLEST, Face, text_width, wrap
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
from boardgames.ui.table.advice import arrows
from boardgames.ui.table.enlarging import enlarged_in
from boardgames.ui.table.sprite import Depth, Sprite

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
