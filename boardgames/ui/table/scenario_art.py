"""The cards that open and close a scenario, and the signs for its goals and stars."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames.core.scenario import DIFFICULTIES
from boardgames.scenarios import wording
from boardgames.scenarios.judging import GoalStatus, Status, Verdict, status_of
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.picture import (
    LEFT,
    RIGHT,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import Face, wrap
from boardgames.ui.table.camera import enlargement
from boardgames.ui.table.choice import Button, Gesture
from boardgames.ui.table.common_art import (
    FLOATING,
    HEAD,
    MARGIN,
    ornament,
    stripe,
    titled_panel,
)
from boardgames.ui.table.prompt_bar import button_face
from boardgames.ui.table.sprite import Depth, Key, Sprite

CARD = "scenario"
WIDTH = 940
_INSET = MARGIN + 18
_ROW, _BUTTONS, _BUTTON_GAP, _BUTTON_SCALE = 44, 104, 14, 1.2
_TICK = ((-6, 0), (-2, 4.5), (6, -5))
_CROSS = ((-4.5, -4.5), (4.5, 4.5)), ((-4.5, 4.5), (4.5, -4.5))


def star(x: float, y: float, radius: float, *, is_lit: bool) -> Group:
    """Draw an embossed star of gold, or the hollow that is left for one."""
    points = tuple(
        (reach * math.sin(n * math.pi / 5), -reach * math.cos(n * math.pi / 5))
        for n, reach in enumerate((radius, radius * 0.48) * 5)
    )
    line = max(1, radius / 18)
    if not is_lit:
        hollow = Ink(palette.faint(palette.CARDBOARD, 0.3), palette.RULE, line)
        return Group((Shape(points, hollow),), x, y)
    shade = Ink(palette.faint("#8a4b00", 0.3))
    facets = (Shape(((0, 0), points[n], points[n + 1]), shade) for n in range(0, 10, 2))
    gold = Shape(points, Ink((palette.GLOW, "#e5a92c"), "#6b4310", line))
    return Group((gold, *facets), x, y)


def status_sign(status: Status, x: float, y: float, radius: float) -> Group:
    """Draw a ring, with a tick while the goal holds. It is filled once the goal is decided."""
    layers: list[Layer]
    if status is Status.FAILED:
        strokes = (Trace(stroke, palette.IVORY, 2.8) for stroke in _CROSS)
        layers = [disc(0, 0, 11, Ink("#b0231c", palette.CREAM, 1.2)), *strokes]
    elif status is Status.MET:
        layers = [disc(0, 0, 11, Ink("#25803c", palette.CREAM, 1.2)), Trace(_TICK, "#ffffff", 2.8)]
    else:
        layers = [disc(0, 0, 10.5, Ink(palette.IVORY, palette.RULE, 1.8))]
        layers += [Trace(_TICK, palette.GREEN_INK, 2.4)] if status is Status.HOLDING else []
    return Group(tuple(layers), x, y, radius / 11)


class CardButton(NamedTuple):
    """The sprite key of a button on a scenario's card."""

    label: str


class Card:
    """A sheet that is written from the top down, and then placed on the table with its buttons."""

    def __init__(self, heading: str, title: str, level: int = 0) -> None:
        """A card of a higher `level` lies above the others."""
        self._heading, self._level = heading, level
        self._layers: list[Layer] = [
            Text(title, WIDTH / 2, HEAD + 64, 40, palette.RED_INK, Face.BOLD, max_width=WIDTH - 120)
        ]
        self.y = HEAD + 82.0
        self._corner, self._factor = QPointF(), 1.0

    def add_difficulty(self, difficulty: int) -> None:
        for level in DIFFICULTIES:
            x, y = WIDTH / 2 + (level - 3) * 26, self.y + 10
            ink = Ink(palette.RED_INK if level <= difficulty else None, palette.RED_INK, 1.4)
            self._layers.append(Shape(((x - 8, y), (x, y - 10), (x + 8, y), (x, y + 10)), ink))
        word = wording.difficulty_name(difficulty)
        self._layers.append(Text(word, WIDTH / 2 - 72, y + 6, 20, palette.FADED_INK, align=RIGHT))
        self.y += 28

    def add_text(self, text: str) -> None:
        for paragraph in filter(None, text.splitlines()):
            self._add_lines(paragraph, Face.BODY, 25, palette.INK, _INSET)
            self.y += 4

    def add_note(self, text: str, colour: str = palette.FADED_INK) -> None:
        if text:
            self._add_lines(text, Face.ITALIC, 22, colour, None)

    def add_list(self, items: Sequence[str]) -> None:
        for item in items:
            self._layers.append(disc(_INSET + 8, self.y + 16, 3.5, Ink(palette.RED_INK)))
            self._add_lines(item, Face.BODY, 22, palette.INK, _INSET + 24)

    def add_rule(self) -> None:
        self._layers.append(ornament(WIDTH / 2, self.y + 18, 420))
        self.y += 36

    def add_goals(self, verdict: Verdict, *, has_begun: bool) -> None:
        """List the goals and below them the stars, with their figures once play has begun."""
        self._layers.append(stripe(WIDTH, self.y, _ROW * len(verdict.goals)))
        rows = [(goals, Face.BODY) for goals in verdict.stars]
        if verdict.goals_are_first_star:
            rows[0] = verdict.goals, Face.BOLD
        for goal in () if verdict.goals_are_first_star else verdict.goals:
            status = goal.status if has_begun else Status.OPEN
            self._layers.append(status_sign(status, _INSET + 16, self.y + _ROW / 2, 14))
            self._add_goal(goal, Face.BOLD, has_begun=has_begun)
        for goals, face in rows:
            is_lit = status_of((*verdict.goals, *goals)) is Status.MET
            self._layers.append(star(_INSET + 16, self.y + _ROW / 2 + 1, 18, is_lit=is_lit))
            for n, goal in enumerate(goals):
                if n:
                    self._layers.append(Text("+", _INSET + 16, self.y + 31, 27, palette.FADED_INK))
                self._add_goal(goal, face, has_begun=has_begun)
            if not goals:
                self._add_row(wording.plain_star(), Face.BODY)
        self.y += 6

    def _add_goal(self, goal: GoalStatus, face: Face, *, has_begun: bool) -> None:
        if has_begun:
            ink = palette.RED_INK if goal.status is Status.FAILED else palette.GREEN_INK
            ink = palette.INK if goal.status is Status.OPEN else ink
            figure = wording.progress_of(goal)
            self._layers.append(
                Text(figure, WIDTH - _INSET, self.y + 31, 27, ink, Face.BOLD, RIGHT)
            )
        self._add_row(goal.sentence, face)

    def _add_row(self, text: str, face: Face) -> None:
        room = WIDTH - 2 * _INSET - 200
        self._layers.append(Text(text, _INSET + 46, self.y + 31, 27, palette.INK, face, LEFT, room))
        self.y += _ROW

    def _add_lines(self, text: str, face: Face, size: int, ink: str, left: float | None) -> None:
        """Add a paragraph that begins at `left`, or else is centred."""
        room = WIDTH - _INSET - (left or _INSET)
        for line in wrap(text, face, size, room):
            self.y += size * 1.2
            x, align = (WIDTH / 2, 0.5) if left is None else (left, LEFT)
            self._layers.append(Text(line, x, self.y - 4, size, ink, face, align, room))
        self.y += 4

    def placed(self, area: QRectF, buttons: Sequence[Button]) -> tuple[list[Sprite], list[Gesture]]:
        """Return the card in the middle of an area, and the clicks on its buttons."""
        height = self.y + _BUTTONS
        self._factor = min(enlargement(), area.width() / WIDTH, area.height() / height)
        self._corner = area.center() - QPointF(WIDTH, height) * self._factor / 2
        face = picture(titled_panel(WIDTH, height, self._heading), *self._layers, shadow=FLOATING)
        sprites, clicks = [self.sprite(CARD, face, 0, 0, lift=0)], []
        tiles = [button_face(button.label, primary=button.primary) for button in buttons]
        length = sum(tile.bounds.width() + _BUTTON_GAP for tile in tiles) - _BUTTON_GAP
        scale = min(_BUTTON_SCALE, (WIDTH - 2 * MARGIN) / max(length, 1))
        x = (WIDTH - length * scale) / 2
        for button, tile in zip(buttons, tiles, strict=True):
            key = CardButton(button.label)
            sprites.append(self.sprite(key, tile.scaled(scale), x, self.y + 16))
            clicks.append(Gesture(key, None, button.outcome, quiet=True))
            x += (tile.bounds.width() + _BUTTON_GAP) * scale
        return sprites, clicks

    def on_table(self, x: float, y: float) -> Point:
        """Return where a point of the card lies, once it has been placed."""
        return self._corner.x() + x * self._factor, self._corner.y() + y * self._factor

    def sprite(self, key: Key, face: Picture, x: float, y: float, lift: float = 0.2) -> Sprite:
        face = face if self._factor == 1 else face.scaled(self._factor)
        return Sprite(key, face, self.on_table(x, y), Depth.PANEL + self._level + lift, fixed=True)
