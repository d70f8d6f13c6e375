"""The card that says how the game is played."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import SMALLEST, Face
from boardgames.ui.paint.materials import paragraph, tab
from boardgames.ui.paint.picture import LEFT, Group, Layer, Text, picture
from boardgames.ui.table.folio import FLOATING, HEAD, MARGIN, folio, ornament, stripe
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _HEADINGS, _TAB_HEIGHT = 1340, 200, 38
_PADDING, _FOOT = 10, 74
_LARGEST = 26


def summary_card(sections: Sequence[tuple[str, str]], area: QRectF) -> Sprite:
    """In the largest type with which it fits the area."""
    for size in range(_LARGEST, SMALLEST - 1, -1):
        rows, y = _rows(sections, size)
        if y + _FOOT <= area.height():
            break
    middle, height = _WIDTH / 2, y + _FOOT
    closing = Text(_("Click to close"), middle, y + 34, 21, palette.FADED_INK, Face.ITALIC)
    gap = closing.bounds().width() / 2 + 110
    card = picture(
        folio(_WIDTH, height, _("How to play")),
        *rows,
        closing,
        *(ornament(middle + side * gap, y + 28, 170) for side in (-1, 1)),
        shadow=FLOATING,
    )
    corner = area.center().x() - middle, area.center().y() - height / 2
    return Sprite("summary", card, corner, Depth.PANEL + 1, fixed=True)


def _rows(sections: Sequence[tuple[str, str]], size: float) -> tuple[list[Layer], float]:
    """And where they end below."""
    layers: list[Layer] = []
    x, top = MARGIN + _HEADINGS + 28, HEAD + 20.0
    for n, (heading, text) in enumerate(sections):
        lines, end = paragraph(text, x, top + _PADDING + 3, _WIDTH - x - MARGIN - 12, size)
        height = max(end - top + _PADDING, _TAB_HEIGHT + 2 * _PADDING - 2)
        if n % 2 == 0:
            layers.append(stripe(_WIDTH, top, height))
        name = Text(heading, 16, 27, 23, palette.CREAM, Face.TITLE, LEFT, _HEADINGS - 36)
        label = tab(_HEADINGS, _TAB_HEIGHT, palette.TEAL[1] if n else palette.RED_INK), name
        layers += [Group(label, MARGIN + 8, top + _PADDING - 1), *lines]
        top += height
    return layers, top
