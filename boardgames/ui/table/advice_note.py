"""Writes a hint, or the review's opinion of a move, on a note."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.i18n import _, ngettext, pgettext
from boardgames.ui.render import palette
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
from boardgames.ui.table.camera import enlarged_in
from boardgames.ui.table.hint_marks import (
    CROSS,
    DONE,
    GAIN,
    LATER,
    LOSS,
    MINUS,
    NOW,
    PLAYED,
    PLUS,
    TICK,
    WARNING,
    Style,
    badge,
)
from boardgames.ui.table.sprite import Depth, Sprite

NOTE = "advice"

_FLOATING = Shadow(6, 9, 8, 0.65)
_MARGIN, _INDENT = 22, 38
_SHAPES = ((470, 22), (560, 21), (640, 20), (540, SMALLEST + 1), (400, SMALLEST + 1))
"""The widths and font sizes that are tried in turn until a plan fits on its note."""
_WIDE_SHAPES = ((760, SMALLEST + 1), (940, SMALLEST + 1))
_TALLEST, _TALLEST_IF_NEEDED = 480, 760
MOST_LATER_STEPS, MOST_DONE_STEPS = 5, 3
"""A note shows so many steps of later turns, and so many of the steps that are done."""
FEW_STEPS = 3


class Detail(IntEnum):
    """How much a note says. It says less where it would otherwise cover its own steps."""

    NEXT_STEP = auto()
    FEW_STEPS = auto()
    FEWER_REASONS = auto()
    ALL = auto()


@dataclass(frozen=True, slots=True)
class PlayedInstead:
    """What was played in place of a better plan."""

    played: Advice
    cost: str


def steps_in_view(advice: Advice, detail: Detail = Detail.ALL) -> list[tuple[int, Instruction]]:
    """Return the numbered instructions that a note shows. More appear as others are ticked off."""
    numbered = list(enumerate(advice.instructions, 1))
    done = [pair for pair in numbered if not pair[1].steps]
    now = [pair for pair in numbered if pair[1].steps and not pair[1].later]
    later = [pair for pair in numbered if pair[1].steps and pair[1].later]
    if advice.is_whole and detail is Detail.ALL:
        return numbered
    if detail is Detail.NEXT_STEP:
        return (now + later)[:1]
    if detail is Detail.FEW_STEPS:
        return done[-1:] + (now + later)[:FEW_STEPS]
    return done[-MOST_DONE_STEPS:] + now + later[:MOST_LATER_STEPS]


def advice_notes(
    title: str,
    advice: Advice,
    played_instead: PlayedInstead | None = None,
    detail: Detail = Detail.ALL,
) -> Iterator[Picture]:
    """Yield the note in several shapes, the best first."""
    tall = []
    for width, size in (*_SHAPES, *(_WIDE_SHAPES if advice.is_whole else ())):
        writer = _NoteWriter(width, size, detail)
        writer.write(advice, played_instead)
        if writer.y <= _TALLEST:
            yield writer.note(title)
        else:
            tall.append(writer)
    for writer in sorted(tall, key=lambda writer: writer.y):
        if writer.y <= _TALLEST_IF_NEEDED or detail is Detail.NEXT_STEP:
            yield writer.note(title)


def short_note(text: str, bar: QRectF, place: QRectF | None = None) -> Sprite:
    """Return a note of one line, in the `place` of another or else above the hint's button."""
    width, height = text_width(text, Face.ITALIC, 22) + 76, 46
    face = picture(
        Box(0, 0, width, height, 7, Ink(("#223a58", "#16263c"), palette.GOLD, 1.5)),
        Art("table/icon-hint", 26, height / 2),
        Text(text, 50, 30, 22, palette.IVORY, Face.ITALIC, LEFT),
        shadow=_FLOATING,
    )
    corner = bar.right() - width - 150, bar.top() - height - 10
    if place is not None:
        x = min(place.center().x() - width / 2, bar.right() - width)
        corner = max(x, 0), place.center().y() - height / 2
    room = QRectF(0, 0, bar.right(), bar.top())
    return enlarged_in(room, Sprite(NOTE, face, corner, Depth.PANEL, fixed=True))[0]


class _NoteWriter:
    """Lays out the lines of a note from the top down."""

    def __init__(self, width: float, size: float, detail: Detail) -> None:
        self.layers: list[Layer] = []
        self.y = 32.0
        self._width, self._size, self._detail = width, size, detail

    def note(self, title: str) -> Picture:
        banner = Group((ribbon(title, palette.NAVY, 21),), self._width / 2, 0)
        return picture(cardboard(self._width, self.y + 14), *self.layers, banner, shadow=_FLOATING)

    def write(self, advice: Advice, played_instead: PlayedInstead | None) -> None:
        if not advice.instructions:
            self._nudge(advice)
            return
        self._steps(advice, is_better=played_instead is not None)
        if advice.reason and self._detail > Detail.NEXT_STEP:
            self._rule()
            self._write(advice.reason, _MARGIN, Face.BODY, palette.INK)
            self.y += 4
        if played_instead is not None:
            self._played_instead(played_instead)
        if advice.contrast is not None and self._detail > Detail.NEXT_STEP:
            if played_instead is None:
                self._rule(advice.contrast.heading or _("Next best"))
                self._write(advice.contrast.other, _MARGIN, Face.ITALIC, palette.INK)
                self.y += 5
            else:
                self._rule(_("Compared with that"))
            self._remark(PLUS, GAIN, advice.contrast.gains)
            self._remark(MINUS, LOSS, advice.contrast.losses)
        self._warning(advice)

    def _nudge(self, advice: Advice) -> None:
        self._write(advice.reason, _MARGIN, Face.BOLD, palette.INK)
        self.y += 6
        self._warning(advice)
        self._rule()
        more = advice.more or _("Ask again (H) to see the plan.")
        self._write(more, _MARGIN, Face.ITALIC, palette.FADED_INK)

    def _steps(self, advice: Advice, *, is_better: bool) -> None:
        shown, earlier = steps_in_view(advice, self._detail), None
        for n, instruction in shown:
            is_done, was_done = not instruction.steps, earlier is not None and not earlier.steps
            if advice.is_whole:
                pass  # Its steps keep their places as they are ticked off.
            elif is_done and earlier is None:
                self._rule(pgettext("steps of a plan", "Done"))
            elif instruction.later and not (earlier and earlier.later):
                self._rule(_("In your next turns"))
            elif was_done and not is_done:
                self._rule(pgettext("steps of a plan", "To do"))
            x = _MARGIN
            if is_done:
                x = self._badge(TICK, DONE)
            elif len(advice.instructions) > 1:
                x = self._badge(str(n), LATER if instruction.later else NOW)
            elif is_better:
                x = self._badge(TICK, NOW)
            face, ink = (Face.BODY, palette.FADED_INK) if is_done else (Face.BOLD, palette.INK)
            self._write(instruction.text, x, face, ink)
            if self._detail >= (Detail.ALL if instruction.later else Detail.FEW_STEPS):
                self._write(instruction.reason, x, Face.BODY, palette.FADED_INK)
            self.y += 7
            earlier = instruction
        if more := len(advice.instructions) - shown[-1][0]:
            text = ngettext("{n} more step follows.", "{n} more steps follow.", more)
            self._write(text.format(n=more), _MARGIN + _INDENT, Face.ITALIC, palette.FADED_INK)
            self.y += 7

    def _played_instead(self, played_instead: PlayedInstead) -> None:
        self._rule(_("What was played"))
        x = self._badge(CROSS, PLAYED)
        played = " ".join(instruction.text for instruction in played_instead.played.instructions)
        self._write(played, x, Face.BOLD, palette.RED_INK)
        self._write(played_instead.cost, x, Face.BODY, palette.FADED_INK)
        self.y += 7

    def _warning(self, advice: Advice) -> None:
        if advice.warning:
            self._rule(_("Watch out"))
            self._remark("!", WARNING, advice.warning)

    def _remark(self, label: str, style: Style, text: str) -> None:
        if text:
            self.layers.append(badge(label, style, _MARGIN + 13, self.y + 11, 0.75))
            self._write(text, _MARGIN + _INDENT, Face.BODY, palette.INK)
            self.y += 5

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
