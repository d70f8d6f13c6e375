"""The summary card, which shows the whole game on one sheet."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF

from boardgames.core.game import rule_set_title
from boardgames.core.i18n import _
from boardgames.core.rule_book import Edition, Section, summary
from boardgames.ui.render import palette
from boardgames.ui.render.figures import centred
from boardgames.ui.render.materials import paragraph
from boardgames.ui.render.picture import LEFT, RIGHT, Box, Group, Ink, Layer, Text, Trace, picture
from boardgames.ui.render.text import SMALLEST, Face, interface_scale
from boardgames.ui.table.camera import enlarged_in
from boardgames.ui.table.choice import Command
from boardgames.ui.table.common_art import FLOATING, HEAD, MARGIN, titled_panel
from boardgames.ui.table.presenter import Illustrations, Presenter
from boardgames.ui.table.prompt_bar import button_face
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Depth, Sprite

_WIDEST, _GUTTER, _SIGN = 1400, 28, 186
_PADDING, _HEADING, _LEAST_ROW, _FOOT = 7, 31, 116, 88
_LARGEST = 26


def show_summary(scene: TableScene, presenter: Presenter[Any], edition: Edition) -> None:
    """Show the whole game on one card, with a button that opens the rule book."""
    area = scene.camera.over(presenter.panel_area)
    room = scene.camera.beside_panel.adjusted(0, 8, 0, -8)
    card = summary_card(edition, presenter.illustrations(), area)
    scene.show(SceneLayer.SUMMARY, enlarged_in(room, *card))


def summary_card(edition: Edition, signs: Illustrations, area: QRectF) -> list[Sprite]:
    """Return the card, in the largest type with which it fits the area, and its button."""
    sections, width = summary(edition), min(_WIDEST, area.width())
    for size in range(round(_LARGEST * interface_scale()), SMALLEST - 1, -1):
        rows, y = _rows(sections, signs, size, width)
        if y + _FOOT <= area.height():
            break
    height, faded = y + _FOOT, palette.FADED_INK
    rules = _("Rules: {rule_set}").format(rule_set=rule_set_title(edition.rules))
    card = picture(
        titled_panel(width, height, _("How to play")),
        *rows,
        Trace(((width / 2, HEAD + 20), (width / 2, y - 4)), palette.RULE, 1.2),
        Text(rules, MARGIN + 10, y + 40, 21, faded, Face.ITALIC, LEFT),
        Text(
            _("Click or press Esc to close"),
            width - MARGIN - 10,
            y + 40,
            21,
            faded,
            Face.ITALIC,
            RIGHT,
        ),
        shadow=FLOATING,
    )
    left, top = area.center().x() - width / 2, area.center().y() - height / 2
    button = button_face(_("Open the rule book (F1)"), primary=True)
    place = area.center().x() - button.bounds.width() / 2, top + y + 10
    return [
        Sprite("summary", card, (left, top), Depth.PANEL + 1, fixed=True),
        Sprite(Command.RULES, button, place, Depth.PANEL + 2, fixed=True),
    ]


def summary_in_words(edition: Edition) -> str:
    """Return the card's text for a screen reader."""
    return "\n".join(f"{section.title}: {_prose(section)}" for section in summary(edition))


def _prose(section: Section) -> str:
    return " ".join(p.text for p in section.passages if not p.figure).replace("\n", " ")


def _rows(
    sections: Sequence[Section], signs: Illustrations, size: float, width: float
) -> tuple[list[Layer], float]:
    """Return the sections in two columns, the left one first, and the y at which they end."""
    layers: list[Layer] = []
    top, count = HEAD + 16.0, (len(sections) + 1) // 2
    column = (width - 2 * MARGIN - _GUTTER) / 2
    for n in range(count):
        pair = sections[n::count]
        texts = [_words(section, size, column) for section in pair]
        height = max(_LEAST_ROW, *(end for _text, end in texts))
        tint = Ink(palette.faint(palette.RULE, 0 if n % 2 else 0.16))
        for side, (section, (text, end)) in enumerate(zip(pair, texts, strict=True)):
            shown = [signs[p.figure.name](*p.figure.labels) for p in section.passages if p.figure]
            cell: tuple[Layer, ...] = (
                Box(0, 0, column, height, 4, tint),
                *(centred(sign, _SIGN / 2, height / 2) for sign in shown),
                Group(text, y=(height - end) / 2),
            )
            layers.append(Group(cell, MARGIN + side * (column + _GUTTER), top))
        top += height
    return layers, top


def _words(section: Section, size: float, column: float) -> tuple[tuple[Layer, ...], float]:
    """Return a section's heading and text, and their height."""
    x, width = _SIGN + 6, column - _SIGN - 14
    heading = Text(section.title, x, _PADDING + 23, 24, palette.RED_INK, Face.TITLE, LEFT, width)
    lines, end = paragraph(_prose(section), x, _PADDING + _HEADING, width, size)
    return (heading, *lines), end + _PADDING
