"""The card that says how the game is played."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.materials import cardboard, paragraph, ribbon
from boardgames.ui.paint.picture import LEFT, Group, Layer, Shadow, Text, picture
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _MARGIN, _HEADINGS = 1120, 36, 170


def summary_card(sections: Sequence[tuple[str, str]], area: QRectF) -> Sprite:
    layers: list[Layer] = [Group((ribbon(_("How to play"), palette.NAVY, 26),), _WIDTH / 2, 0)]
    x, y = _MARGIN + _HEADINGS, 44.0
    for heading, text in sections:
        layers.append(
            Text(heading, _MARGIN, y + 20, 22, palette.RED_INK, Face.TITLE, LEFT, _HEADINGS - 12)
        )
        rows, y = paragraph(text, x, y, _WIDTH - x - _MARGIN, 23)
        layers += rows
        y += 14
    layers.append(Text(_("Click to close"), _WIDTH / 2, y + 16, 19, palette.FADED_INK, Face.ITALIC))
    height = y + 36
    card = picture(cardboard(_WIDTH, height), *layers, shadow=Shadow(8, 12, 12, 0.7))
    corner = area.center().x() - _WIDTH / 2, area.center().y() - height / 2
    return Sprite("summary", card, corner, Depth.PANEL + 1, fixed=True)
