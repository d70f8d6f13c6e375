"""What lies on a card's picture: cost, raze field, colours and build bonus."""

from collections import Counter
from functools import lru_cache

from PySide6.QtCore import QRectF

from boardgames.settlers.cards import Card
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.parts import Colour
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.palette import INK, faint
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Shape, Text
from boardgames.ui.settlers.faces import formulas, rows
from boardgames.ui.settlers.faces.inks import BRONZE, PARCHMENT
from boardgames.ui.settlers.faces.marks import icon
from boardgames.ui.settlers.faces.sizes import Size

_MOST_SINGLY = 4
_SCORCHED = ("#ffdf9a", "#f6a648")
_COLOUR_MARK = {Size.TILE: 17, Size.SLIP: 17, Size.TABLE: 21, Size.HAND: 21, Size.FULL: 38}


def badges(card: Card, window: QRectF, size: Size) -> list[Layer]:
    layers: list[Layer] = []
    free = QRectF(window)
    if size in (Size.HAND, Size.FULL) and cost_of(card):
        layers.append(pennant := _pennant(card, window, size))
        if pennant.bounds().bottom() > window.bottom() - size.mark * 1.3:
            free.setLeft(pennant.bounds().right())
    if card.raze:
        layers.append(raze_field(card.raze, window, size))
        free = beside_raze_field(card.raze, free, size)
    if size is Size.FULL:
        free.adjust(5, 0, -5, -10)  # clear of the ribbon
    design = card.design
    has_plaque = bool(design.bonus and formulas.ability(design)) and not size.is_brief
    mark = min(_COLOUR_MARK[size], window.height() * 0.85)
    layers += _colours(design.colours, free, mark, upright=has_plaque)
    if has_plaque:
        free.setRight(free.right() - mark * bool(design.colours))
        layers.append(_plaque(formulas.bonus(design), free, size.mark * 0.86))
    return layers


def cost_of(card: Card) -> Goods:
    return (Good.HOUSE,) * card.houses + card.price


def raze_field(goods: Goods, window: QRectF, size: Size, *, figures: bool = True) -> Layer:
    """A scorched tab in the top right corner."""
    width, _height = _raze_extent(goods, size)
    return Group(_scorched_tab(goods, size, figures), window.right() - width, window.top())


def cost_width(card: Card, size: Size) -> float:
    """How far the pennant reaches into the picture."""
    cost = cost_of(card)
    return size.mark * (1.7 if len(cost) > _MOST_SINGLY else 1.24) if cost else 0


def beside_raze_field(goods: Goods, window: QRectF, size: Size) -> QRectF:
    """The part of a picture below the field, or left of it if the picture is too low."""
    width, height = _raze_extent(goods, size)
    if not goods:
        return QRectF(window)
    if window.height() - height >= _COLOUR_MARK[size]:
        return window.adjusted(0, height, 0, 0)
    return window.adjusted(0, 0, -width - 0.2 * size.mark, 0)


@lru_cache(maxsize=64)
def _scorched_tab(goods: Goods, size: Size, figures: bool) -> tuple[Layer, ...]:
    mark = size.mark
    width, height = _raze_extent(goods, size)
    outline = (
        (-0.2 * mark, 0),
        (width, 0),
        (width, height),
        (0.22 * mark, height),
        (0, height - 0.2 * mark),
    )
    layers: list[Layer] = [Shape(outline, Ink(_SCORCHED, "#7a2410", mark / 16))]
    if size is Size.FULL:
        layers.append(icon("raze", -0.24 * mark, height / 2, 0.8 * mark))
    piece = rows.single if figures else icon
    for n, good in enumerate(goods):
        layers.append(piece(good, (n + 0.62) * mark, height / 2, 0.96 * mark))
    return tuple(layers)


def _raze_extent(goods: Goods, size: Size) -> tuple[float, float]:
    return (len(goods) + 0.22) * size.mark, 1.16 * size.mark


def _pennant(card: Card, window: QRectF, size: Size) -> Layer:
    """It hangs in the top left corner. A long cost is counted."""
    mark, cost = size.mark, cost_of(card)
    counted = len(cost) > _MOST_SINGLY
    entries = list(Counter(cost).items()) if counted else [(good, 1) for good in cost]
    pitch = min(mark, (window.height() - 0.7 * mark) / len(entries))
    width, length = cost_width(card, size), len(entries) * pitch + 0.3 * mark
    outline = ((0, 0), (width, 0), (width, length), (width / 2, length + 0.3 * mark), (0, length))
    layers: list[Layer] = [
        Group((Shape(outline, Ink(faint("#20120a", 0.3))),), mark / 16, mark / 12),
        Shape(outline, Ink(PARCHMENT, BRONZE, mark / 24)),
    ]
    for n, (good, count) in enumerate(entries):
        y = 0.2 * mark + (n + 0.5) * pitch
        layers.append(icon(good, width - 0.62 * mark, y, min(mark, pitch * 1.15)))
        if counted:
            figure = max(SMALLEST, 0.72 * mark)
            layers.append(Text(str(count), 0.36 * mark, y + 0.31 * figure, figure, INK, Face.BOLD))
    return Group(tuple(layers), window.left() + (9 if size is Size.FULL else 0), window.top())


def _colours(colours: tuple[Colour, ...], free: QRectF, mark: float, upright: bool) -> list[Layer]:
    """From the bottom right corner, leftwards or upwards."""
    x, y = free.right() - mark * 0.56, free.bottom() - mark * 0.56
    rise = min(mark * 0.95, (free.height() - mark) / max(1, len(colours) - 1))
    run = min(mark * 0.95, (free.width() - mark) / max(1, len(colours) - 1))
    dx, dy = (0, rise) if upright else (run, 0)
    return [icon(f"colour-{c}", x - n * dx, y - n * dy, mark) for n, c in enumerate(colours)]


def _plaque(formula: formulas.Formula, free: QRectF, mark: float) -> Layer:
    """The build bonus, in the bottom left corner."""
    margin, height = mark * 0.12, mark * 1.2
    row = rows.row(formula, 0, 0, mark, free.width() - 4 * margin)
    width = row.bounds().width() + 2 * margin
    plate = Box(
        -width / 2, -height / 2, width, height, mark / 4, Ink(PARCHMENT, "#2f6a34", mark / 16)
    )
    x, y = free.left() + margin / 2 + width / 2, free.bottom() - margin / 2 - height / 2
    return Group((plate, row), x, y)
