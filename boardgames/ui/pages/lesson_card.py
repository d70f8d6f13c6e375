"""The card that shows a step of a lesson, its place on the table, and the step's arrow."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from PySide6.QtCore import QMarginsF, QRectF, QSizeF

from boardgames.core.i18n import _
from boardgames.core.state import Move, State
from boardgames.scenarios.lessons import Lesson
from boardgames.ui.keys import native_keys
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import cardboard, paragraph, ribbon
from boardgames.ui.render.picture import (
    LEFT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Text,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, interface_scale, wrap
from boardgames.ui.table.advice import WeightedArea, best_place_for_note
from boardgames.ui.table.camera import Camera, bar_headroom, enlargement_in
from boardgames.ui.table.choice import Amend, Button, Choice, Gesture, Play
from boardgames.ui.table.hint_marks import NOW, TICK, HintMark, badge
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import button_face, button_pointer
from boardgames.ui.table.sprite import TABLE, Depth, Key, Pointer, Sprite

CARD = "lesson"

_FLOATING = Shadow(6, 9, 8, 0.65)
_MARGIN, _FOOT = 20, 70
_BUTTON_MARGINS = QMarginsF(16, 0, 17, 59)
_ALWAYS_FREE = QSizeF(680, 760)
_GROWTH = 0.6  # The card grows by this share of the text size, to leave the table in view.
_SCALE_STEP = 0.1
_LARGEST, _KEYS_SIZE = 24, 19
_TASK_BACKGROUND = Ink(("#14614f", NOW.badge), palette.GOLD, 1.2)

_SHORT_ARROW = QMarginsF(110, 0, 110, 0)
_ARROW_WORTH = 30  # An area that is worth at least this much belongs to the arrow.
_SPARE = QMarginsF(19, 19, 19, 19)  # The card may cover this much of an arrow's margin.


@dataclass(frozen=True, slots=True)
class CardText:
    heading: str
    title: str
    text: str
    task: str = ""
    is_done: bool = False
    keys: str = ""
    """A line that says how to play without a mouse."""


def step_text(
    lesson: Lesson, number: int, *, is_done: bool = False, by_keys: bool = False
) -> CardText:
    """Return the card's text for a step, whose `number` counts from 0."""
    step = lesson.steps[number]
    heading = _("Step {n} of {steps}").format(n=number + 1, steps=len(lesson.steps))
    keys = _("Drag or click the pieces, or press Tab.") if number == 0 else ""
    if by_keys:
        keys = _(
            "Tab or arrows select. Enter picks up and puts down. F2: all moves. {keys}: all keys."
        ).format(keys=native_keys("Ctrl+K"))
    return CardText(heading, str(step.title), str(step.text), str(step.task), is_done, keys)


def ending_text(lesson: Lesson) -> CardText:
    return CardText(_("Lesson finished"), str(lesson.ending.title), str(lesson.ending.text))


@dataclass(frozen=True, slots=True)
class CardButton:
    """The sprite key of a button on the card."""

    label: str


def card_face(text: CardText, room: QSizeF) -> Picture:
    """Return a card as wide as the room, in the largest font that fits its height."""
    width = room.width()
    for size in range(_LARGEST, SMALLEST - 1, -1):
        layers, bottom = _lay_out_text(text, width, size)
        if bottom + _FOOT <= room.height():
            break
    # In the title font, 11 would look like II.
    banner = Group((ribbon(text.heading, palette.NAVY, 21, Face.BOLD),), width / 2, 0)
    return picture(cardboard(width, bottom + _FOOT), banner, *layers, shadow=_FLOATING)


def card_scales(face: Picture) -> list[float]:
    """Return the scales to try for the player's text size, the largest first.

    The last scale is small enough to be used anywhere.
    """
    least = enlargement_in(_ALWAYS_FREE, face.bounds.size())
    most = (1 + (interface_scale() - 1) * _GROWTH) * bar_headroom()
    return [*(most - n * _SCALE_STEP for n in range(ceil((most - least) / _SCALE_STEP))), least]


def card_sprites(
    face: Picture, scale: float, corner: Point, buttons: Sequence[Button]
) -> tuple[list[Sprite], list[Gesture]]:
    """Return the card and its buttons, and their clicks. A second button goes on the right."""
    card = Sprite(CARD, face.scaled(scale), corner, Depth.PANEL, fixed=True)
    foot = card.bounds - _BUTTON_MARGINS * scale
    sprites, clicks = [card], []
    for n, button in enumerate(buttons):
        key, tile = CardButton(button.label), button_face(button.label, primary=button.primary)
        tile = tile.scaled(scale)
        x = foot.right() - tile.bounds.width() if n else foot.left()
        sprites.append(Sprite(key, tile, (x, foot.bottom()), Depth.PANEL + 0.1, fixed=True))
        clicks.append(Gesture(key, None, button.outcome, quiet=True))
    return sprites, clicks


def _lay_out_text(text: CardText, width: float, size: float) -> tuple[list[Layer], float]:
    """Return the layers of the card's text, and the y at which they end."""
    room = width - 2 * _MARGIN
    title = Text(text.title, width / 2, 47, 26, palette.RED_INK, Face.BOLD, max_width=room)
    layers: list[Layer] = [title]
    y = 58.0
    for row in text.text.splitlines():
        lines, y = paragraph(row, _MARGIN, y, room, size)
        layers += lines
        y += 6
    if not text.task:
        return layers, y - 4
    # The task has the arrow's colour. Once it is done, it has a tick on its corner.
    rows, pitch = wrap(text.task, Face.BOLD, size, room - 16), size * 1.16
    height = len(rows) * pitch + 16
    layers.append(Box(_MARGIN - 4, y + 2, room + 8, height, 6, _TASK_BACKGROUND))
    for n, row in enumerate(rows):
        baseline = y + 10 + size * 0.85 + n * pitch
        layers.append(Text(row, _MARGIN + 8, baseline, size, palette.IVORY, Face.BOLD, LEFT, room))
    if text.is_done:
        layers.append(badge(TICK, NOW, width - _MARGIN - 6, y + height, 1.15))
    y += 2 + height
    for row in wrap(text.keys, Face.ITALIC, _KEYS_SIZE, room):
        y += _KEYS_SIZE + 3
        layers.append(Text(row, width / 2, y, _KEYS_SIZE, palette.FADED_INK, Face.ITALIC))
    return layers, y


def pointer_for(
    move: Move, state: State, presenter: Presenter[Any], choice: Choice, shown: dict[Key, Sprite]
) -> Pointer | None:
    """Point at the button or tile that makes the move, or else as a hint would."""
    for button in choice.buttons:
        outcome = button.outcome
        if outcome == Play((move,)) or (isinstance(outcome, Amend) and outcome.move == move):
            return button_pointer(button.label, shown)
    if move in shown:
        return Pointer(shown[move].bounds)
    pointer = presenter.pointer(state.view(state.to_move), move, shown)
    ways = [gesture for gesture in choice.gestures if gesture.outcome == Play((move,))]
    if pointer and pointer.origin is None and ways and all(way.target for way in ways):
        return Pointer(pointer.target, shown[ways[0].source].bounds)  # Show where the piece is.
    return pointer


def arrow_for(pointer: Pointer, card: QRectF) -> HintMark:
    """Return the step's arrow. A short arrow that would start under the card becomes a tick."""
    is_cramped = pointer.origin is None and pointer.target.intersects(card + _SHORT_ARROW)
    return HintMark(pointer, TICK if is_cramped else "", NOW)


def place_card_at(
    face: Picture,
    scales: Sequence[float],
    preferred: Sequence[Point],
    sights: Sequence[WeightedArea],
    camera: Camera,
    floor: float,
) -> tuple[float, Point]:
    """Return the first scale and corner that leave the arrow clear, or else the clearest."""
    beside = TABLE.width() * (camera.headroom - 1) / 2  # A shrunken table leaves room at its sides.
    room = QRectF(-beside, 0, TABLE.width() + 2 * beside, floor)
    if camera.panel:
        room.setLeft(camera.beside_panel.left())
    seen = [(camera.as_fixed(area), worth) for area, worth in sights]
    areas = [area - _SPARE for area, worth in seen if worth >= _ARROW_WORTH]

    def is_clear(card: QRectF) -> bool:
        return room.contains(card) and not any(map(card.intersects, areas))

    for scale in scales:
        card = face.scaled(scale).bounds
        clear = (corner for corner in preferred if is_clear(card.translated(*corner)))
        corner = next(clear, None) or best_place_for_note(card, room, seen)
        if is_clear(card.translated(*corner)):
            break
    return scale, corner
