"""The place where cards and answers are laid out to be chosen from, over the score track."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers.table import SetUp
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import corner_of
from boardgames.ui.render.materials import cardboard
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Text, picture
from boardgames.ui.render.weave import two_tone
from boardgames.ui.settlers import keys, pictures
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import SCORE
from boardgames.ui.table.sprite import Depth, Key, Sprite, Tip

CARD_PANEL = QRectF(SCORE.right() - 486, SCORE.top(), 486, SCORE.height())
CHIP_WIDTH = 190
CLEAR_OF_GLOW = 22
"""The gap at which the glows of two answers stay apart."""

_TITLE = 48
_WIDEST_PITCH, _LOWEST_CHIP, _HIGHEST_CHIP = 76, 36, 52
_MOST_GLOWING = 7
_ENLARGED = 1.16
_CHIPS_PER_COLUMN = 12


class Chip(NamedTuple):
    """One answer, drawn round the origin."""

    key: Key
    layers: Sequence[Layer]
    tip: Callable[[], Tip]


def card_panel(
    title: str, cards: Sequence[str], set_up: SetUp, tip: Callable[[str], Tip]
) -> Iterator[Sprite]:
    yield felt_sheet(title, CARD_PANEL)
    per_row, scale = (2, _ENLARGED) if len(cards) <= 4 else (3, 1)
    across, down = Size.HAND.width * scale + 15, Size.HAND.height * scale + 16
    rows = [cards[n : n + per_row] for n in range(0, len(cards), per_row)]
    for r, row in enumerate(rows):
        y = CARD_PANEL.center().y() + _TITLE / 3 + (r - (len(rows) - 1) / 2) * down
        for n, card in enumerate(row):
            x = CARD_PANEL.center().x() + (n - (len(row) - 1) / 2) * across
            face = pictures.face(set_up, card, Size.HAND).scaled(scale)
            yield Sprite(
                keys.Card(card),
                pictures.askew(face, card, 1.5),
                (x, y),
                Depth.FAN + 1,
                partial(tip, card),
                carried=pictures.face(set_up, card, Size.HAND),
                lands_by_overlap=True,
            )


def chips_can_glow(chips: int) -> bool:
    return chips <= _MOST_GLOWING


def _chip_area(chips: int) -> QRectF:
    further_columns = (chips - 1) // _CHIPS_PER_COLUMN
    return SCORE.adjusted(-further_columns * (CHIP_WIDTH + 14), 0, 0, 0)


def chip_panel(title: str, chips: Sequence[Chip]) -> Iterator[Sprite]:
    columns = -(-len(chips) // _CHIPS_PER_COLUMN)
    rows, area = -(-len(chips) // columns), _chip_area(len(chips))
    yield felt_sheet(title, area)
    pitch = min(_WIDEST_PITCH, (area.height() - _TITLE - 2) / rows)
    gap = CLEAR_OF_GLOW if chips_can_glow(len(chips)) else 9
    height = min(max(_LOWEST_CHIP, pitch - gap), _HIGHEST_CHIP)
    ground = Group((cardboard(CHIP_WIDTH, height),), -CHIP_WIDTH / 2, -height / 2)
    for n, chip in enumerate(chips):
        column, row = divmod(n, rows)
        x = area.left() + SCORE.width() / 2 + column * (CHIP_WIDTH + 14)
        y = area.center().y() + _TITLE / 3 + (row - (rows - 1) / 2) * pitch
        yield Sprite(chip.key, picture(ground, *chip.layers), (x, y), Depth.FAN + 3, chip.tip)


def felt_sheet(title: str, area: QRectF) -> Sprite:
    width, height = area.width(), area.height()
    felt = Box(7, 40, width - 14, height - 47, 4, Ink(("#2f4a36", "#47674a")))
    words = Text(title, width / 2, 30, 21, face=Face.TITLE, max_width=width - 20)
    nap = two_tone(7, 40, width - 14, height - 47, 14)
    stitches = Ink(None, palette.faint(palette.GOLD, 0.6), 1.3, dashed=True)
    hem = Box(11, 44, width - 22, height - 55, 3, stitches)
    sheet = picture(cardboard(width, height), felt, nap, hem, words)
    return Sprite((Spot.PANEL, title), sheet, corner_of(area), Depth.FAN)
