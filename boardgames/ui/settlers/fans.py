"""What opens where the pointer rests on cards that cover each other."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from boardgames.ui.render.geometry import corner_of
from boardgames.ui.render.materials import cardboard
from boardgames.ui.render.picture import RAISED, Group, Picture, picture
from boardgames.ui.settlers.faces import Size
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import TABLE, Depth, Sprite

_MARGIN = 12
_PITCH = Size.TABLE.width + 6
_RISE, _OVERLAP = 22, 2


def spread_row(
    cards: Sequence[tuple[Sprite, Picture]], row: QRectF, empire: QRectF
) -> list[Sprite]:
    """Each card with its face at table size, on a sheet that leaves its empire in view."""
    step = min(_PITCH, (TABLE.width() - 4 * _MARGIN) / len(cards))
    sheet = QRectF(0, 0, step * len(cards) + 2 * _MARGIN, Size.TABLE.height + 2 * _MARGIN)
    left = row.center().x() - sheet.width() / 2
    sheet.moveLeft(min(max(left, _MARGIN), TABLE.width() - sheet.width() - _MARGIN))
    above = empire.top() - sheet.height()
    sheet.moveTop(above if above > 0 else empire.bottom())
    way = QRectF(row.left(), sheet.center().y(), row.width(), 1).united(row)
    ground = picture(cardboard(sheet.width(), sheet.height()), shadow=RAISED)
    sprites = [
        staples.way_to_fan(way),
        Sprite("fan", ground, corner_of(sheet), Depth.FAN),
    ]
    for n, (card, face) in enumerate(cards):
        at = sheet.left() + _MARGIN + (n + 0.5) * step, sheet.center().y()
        key, z = ("fanned", card.key), Depth.FAN + len(cards) - n
        sprites.append(Sprite(key, face, at, z, card.tip, stands_for=card.key))
    return sprites


def raised_card(card: Sprite, face: Picture, enlarged: Picture) -> list[Sprite]:
    """It grows from its foot, and so hides the card itself.

    It keeps its strip as its area, so the pointer can go on to its neighbours.
    """
    grown = Group(face.layers, 0, -_RISE / 2, 1 + (_RISE + 2 * _OVERLAP) / Size.HAND.height)
    raised = picture(grown, shadow=RAISED).turned(card.picture.rotation)
    x, y = card.at
    above = y - _RISE - (Size.HAND.height + Size.FULL.height) / 2 - _MARGIN
    copy = replace(card, key=("raised", card.key), picture=raised, z=Depth.FAN, tip=None, fan=None)
    return [
        replace(copy, stands_for=card.key),
        Sprite("enlarged", enlarged.casting(RAISED), (x, above), Depth.TIP, area=()),
    ]
