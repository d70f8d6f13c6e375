"""The line that says whose decision it is and what is wanted, with its buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Colour
from boardgames.ui.keys import native_keys
from boardgames.ui.render import palette
from boardgames.ui.render.materials import cardboard, linen, marker, tab
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Box,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, interface_scale, text_width, wrap
from boardgames.ui.table.camera import BAR_ROW, bar_row, in_bar_row
from boardgames.ui.table.choice import Button, Command, Gesture
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.sprite import Depth, Key, Pointer, Sprite, Tip

PROMPT = "prompt"
"""The key of the sprite that shows the line."""

_TAB_WIDTH = 204
_BUTTON_HEIGHT = 38
_GAP = 6
_APART = 130
_DISABLED = ("#b3a07c", "#9c8a66")
_ON_THE_BAR = Shadow(1, 1.2, 1.2, 0.4)


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    colour: Colour | None = None
    lead: str = ""
    """The words in bold that say whose decision it is."""
    refusal: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    """The key of a button in the bar."""

    label: str


def prompt_bar(
    area: QRectF,
    heading: Heading,
    line: Line,
    buttons: Sequence[Button],
    unavailable: Mapping[Command, str] | None,
) -> tuple[list[Sprite], list[Gesture]]:
    """Return the bar's sprites and the clicks on them.

    `unavailable` says why a control is greyed out. Without it, the bar has no controls.
    """
    if interface_scale() == 1:
        return bar_in_one_row(area, heading, line, buttons, unavailable)
    row = bar_row()
    words, _no_clicks = bar_in_one_row(row, heading, line, (), None)
    second, clicks = bar_in_one_row(row, heading, Line(""), buttons, unavailable)
    pressable = [sprite for sprite in second if sprite.key in {click.source for click in clicks}]
    left = min((sprite.at[0] for sprite in pressable), default=row.right()) - 2 * _GAP
    tray = Sprite("tray", _board(row.right() - left, BAR_ROW), (left, 0), Depth.BAR, fixed=True)
    return [
        *in_bar_row(0, words),
        *(in_bar_row(1, [tray, *pressable]) if pressable else ()),
    ], clicks


def bar_in_one_row(
    area: QRectF,
    heading: Heading,
    line: Line,
    buttons: Sequence[Button],
    unavailable: Mapping[Command, str] | None,
) -> tuple[list[Sprite], list[Gesture]]:
    """Return the bar as a single row in `area`, whatever the interface scale is."""
    sprites: list[Sprite] = []
    gestures: list[Gesture] = []
    x, y = area.right() - 2, area.center().y() - _BUTTON_HEIGHT / 2 - 1

    for command, icon, title, text in reversed([] if unavailable is None else _controls()):
        x -= _BUTTON_HEIGHT + _GAP
        reason = (unavailable or {}).get(command)
        tip, face = partial(Tip, title, reason or text), control_face(icon, enabled=reason is None)
        sprites.append(Sprite(command, face, (x, y), Depth.BAR + 2, tip, fixed=True))
        gestures.append(Gesture(command, None, command, quiet=True, unmarked=reason is not None))
    x -= 2 * _GAP
    for button in reversed(buttons):
        face = button_face(button.label, primary=button.primary)
        x -= face.bounds.width() + _GAP
        if button.apart and button is buttons[-1]:
            x -= _APART
        key = Answer(button.label)
        sprites.append(Sprite(key, face, (x, y), Depth.BAR + 2, button.tip, fixed=True))
        gestures.append(Gesture(key, None, button.outcome, quiet=True))

    corner = area.x(), area.y()
    parts: dict[Key, Picture] = {
        "bar": _board(area.width(), area.height()),
        "heading": heading_face(heading, area.height()),
        PROMPT: _words(line, x - area.x() - 2 * _GAP, area.height()),
    }
    for n, (name, part) in enumerate(parts.items()):
        sprites.append(Sprite(name, part, corner, Depth.BAR + n / 2, fixed=True))
    return sprites, gestures


def button_pointer(label: str, shown: Mapping[Key, Sprite]) -> Pointer | None:
    """Return a pointer at a button, if the bar has that button now."""
    button = shown.get(Answer(label))
    return None if button is None else Pointer(button.bounds, fixed=True)


def _controls() -> list[tuple[Command, str, str, str]]:
    undo = _("Take back your last move ({keys}).").format(keys=native_keys("Ctrl+Z"))
    redo = _("Redo the move that you took back ({keys}).").format(keys=native_keys("Ctrl+Shift+Z"))
    log = _("Show or hide the story of the game ({keys}).").format(keys=native_keys("Ctrl+L"))
    card = _("Show a summary of the rules ({keys}).").format(keys=native_keys("Shift+F1"))
    return [
        (Command.HINT, "hint", _("Hint"), _("Get a nudge, and then a plan with its reasons (H).")),
        (Command.UNDO, "undo", _("Undo"), undo),
        (Command.REDO, "redo", _("Redo"), redo),
        (
            Command.REPLAY,
            "replay",
            _("Replay"),
            _("Show again what happened since your last turn (R)."),
        ),
        (Command.LOG, "log", _("Log"), log),
        (Command.HELP, "help", _("How to play"), card),
        (Command.MENU, "menu", _("Menu"), _("New game, open, save, speed and more (F10).")),
    ]


def _board(width: float, height: float) -> Picture:
    return picture(cardboard(width, height))


def heading_face(heading: Heading, height: float) -> Picture:
    middle, room = _TAB_WIDTH / 2 - 4, _TAB_WIDTH - 24
    return picture(
        tab(_TAB_WIDTH, height, palette.RED_INK if heading.urgent else palette.NAVY),
        Text(heading.title, middle, height / 2 - 3, 20, "#f6dd98", Face.TITLE, max_width=room),
        Text(heading.subtitle, middle, height / 2 + 17, 18, palette.CREAM, max_width=room),
        shadow=None,
    )


@lru_cache(maxsize=32)
def control_face(icon: str, *, enabled: bool, primary: bool = False) -> Picture:
    """Draw a control as a turned wooden disc, or a disabled one as the hollow for that disc."""
    r = _BUTTON_HEIGHT / 2
    sign = Art(f"table/icon-{icon}", r, r, 0.92)
    if not enabled:
        hollow = disc(r, r + 1, r, Ink(_DISABLED[::-1], palette.CARDBOARD))
        return picture(hollow, sign, shadow=None)
    top = palette.TEAL if primary else palette.WALNUT
    return picture(
        disc(r, r + 3, r, Ink(palette.DARK_WOOD)),
        disc(r, r, r, Ink(("#c08d52", "#4a2b14"), palette.DARK_WOOD)),
        disc(r, r, r - 2.6, Ink(top[::-1], palette.faint(palette.DARK_WOOD, 0.5), 0.7)),
        sign,
        shadow=_ON_THE_BAR,
    )


@lru_cache(maxsize=64)
def button_face(label: str, *, primary: bool) -> Picture:
    """Draw a button as a printed cardboard tile, with its grey core showing below."""
    width, height = text_width(label, Face.TITLE, 18) + 40, _BUTTON_HEIGHT
    y = height / 2
    diamonds = (
        Shape(((x - 3, y), (x, y - 4.5), (x + 3, y), (x, y + 4.5)), Ink(palette.GOLD))
        for x in (11, width - 11)
    )
    return picture(
        Box(0, 3.5, width, height, 6, Ink("#a8946e", palette.DARK_WOOD)),
        Box(
            0,
            0,
            width,
            height,
            6,
            Ink(palette.TEAL if primary else palette.WALNUT, palette.DARK_WOOD),
        ),
        linen(2, 2, width - 4, height - 4),
        Box(3.5, 3.5, width - 7, height - 7, 3.5, Ink(None, palette.GOLD, 1.1)),
        *diamonds,
        Text(label, width / 2, 25.5, 18, palette.CREAM, Face.TITLE),
        shadow=_ON_THE_BAR,
    )


def _words(line: Line, right: float, height: float) -> Picture:
    """Draw the text in one large row if it fits, or else in two smaller ones."""
    layers: list[Layer] = []
    x = _TAB_WIDTH + 12.0
    if line.colour is not None:
        layers.append(marker(line.colour, x + 15, height / 2, 0.85))
        x += 39
    if line.lead:
        lead = Text(line.lead, x, height / 2 + 7.5, 23, palette.INK, Face.BOLD, LEFT, 190)
        layers.append(lead)
        x = lead.bounds().right() + 10
    face, ink = (Face.BOLD, palette.RED_INK) if line.refusal else (Face.BODY, palette.INK)
    for size, most_rows in ((23, 1), (21, 1), (19, 2), (SMALLEST, 2)):
        rows = wrap(line.text, face, size, right - x)
        if len(rows) <= most_rows:
            break
    if len(rows) > 1:
        rows = _halves(line.text, face, size)
    for n, row in enumerate(rows):
        baseline = height / 2 + size * 0.32 + (n - (len(rows) - 1) / 2) * size * 1.08
        layers.append(Text(row, x, baseline, size, ink, face, LEFT, right - x))
    return picture(*layers, shadow=None)


def _halves(text: str, face: Face, size: float) -> list[str]:
    """Break the text into two rows that are as even as possible."""
    words = [word for word in text.replace("\n", " ").split(" ") if word]
    breaks = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(len(words), 0, -1))
    return min(breaks, key=lambda rows: max(text_width(row, face, size) for row in rows))
