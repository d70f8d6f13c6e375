"""The score sheet that ends a game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat, verdict
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.materials import cardboard, marker, ribbon
from boardgames.ui.paint.picture import (
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Shadow,
    Shape,
    Text,
    picture,
)
from boardgames.ui.table.presenter import Tally
from boardgames.ui.table.sprite import Depth, Sprite

_LABELS = 330
_COLUMN = 150
_ROW = 46
_FIRST_ROW = 214


def score_sheet(
    tally: Tally, seats: Sequence[Seat], winners: Sequence[int], counted: int, area: QRectF
) -> Sprite:
    """The sheet with its first `counted` items filled in. One more than all crowns the winners."""
    crowned = counted > len(tally.items)
    column = max(_COLUMN, 400 / len(seats))
    width = _LABELS + column * len(seats) + 30
    total_y = _FIRST_ROW + _ROW * len(tally.items) + 20
    height = total_y + (76 if tally.remark else 40)
    title = verdict(seats, winners) if crowned else _("Counting up")

    layers: list[Layer] = [
        cardboard(width, height),
        Group((ribbon(_("Final score"), palette.RED_INK, 26),), width / 2, 0),
        Text(title, width / 2, 72, 38, palette.INK, Face.TITLE, max_width=width - 60),
        Shape(((30, total_y - 44), (width - 30, total_y - 44)), Ink(None, palette.INK, 1.6)),
        Text(_("Total"), 40, total_y, 28, palette.INK, Face.TITLE, LEFT),
    ]
    for row, (label, _points) in enumerate(tally.items):
        y = _FIRST_ROW + row * _ROW
        if row % 2 == 0:
            stripe = Ink(palette.faint(palette.RULE, 0.16))
            layers.append(Box(30, y - 31, width - 60, _ROW, 4, stripe))
        layers.append(Text(label, 40, y, 24, palette.INK, Face.BODY, LEFT, _LABELS - 50))
    for place, seat in enumerate(tally.ranking):
        x = _LABELS + (place + 0.5) * column
        points = [by_seat[seat] for _label, by_seat in tally.items[:counted]]
        won = crowned and seat in winners
        if won:
            layers.append(Art("table/laurel", x, 118, 0.9))
        layers += [
            marker(seats[seat].colour, x, 120, 1.1),
            Text(seats[seat].label, x, 174, 21, face=Face.TITLE, max_width=column - 10),
            *(Text(str(n or "–"), x, _FIRST_ROW + row * _ROW, 26) for row, n in enumerate(points)),
            Text(
                str(sum(points)),
                x,
                total_y + 2,
                42,
                palette.RED_INK if won else palette.INK,
                Face.BOLD,
            ),
        ]
    if crowned and tally.remark:
        layers.append(
            Text(tally.remark, width / 2, total_y + 46, 21, face=Face.ITALIC, max_width=width - 60)
        )
    corner = area.center().x() - width / 2, area.center().y() - height / 2
    sheet = picture(*layers, shadow=Shadow(8, 12, 12, 0.7))
    return Sprite("score sheet", sheet, corner, Depth.PANEL, fixed=True)
