"""What is printed again on the strip of a hand card that its neighbour leaves in view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF

from boardgames.core.garbage import cached_for_one_game
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import Goods
from boardgames.settlers.table import SetUp
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Layer, Picture, Text
from boardgames.ui.settlers import faces, labels
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.settlers.faces.badges import cost_of, cost_width
from boardgames.ui.settlers.faces.stock import box

_WIDTH, _HEIGHT = Size.HAND.width, Size.HAND.height
_NARROWEST_LEVEL_NAME = 76
_SPINE_LENGTH, _SPINE_WIDTH = 142, 22
_NEIGHBOURS_GLOW = 7
_NARROWEST_BESIDE_COST = 48
_SMALLEST_FIELD = 0.6


def needs_upright_names(set_up: SetUp, covered: Sequence[str], showing: float) -> bool:
    """All or none, so that the eye need not turn from card to card."""
    width = int(showing) - _NEIGHBOURS_GLOW
    names = (labels.lines(labels.name_of(set_up, key), width) for key in covered)
    return showing < _WIDTH and (
        width < _NARROWEST_LEVEL_NAME or not all(n.is_whole for n in names)
    )


@cached_for_one_game(maxsize=128)
def partly_covered(
    face: Picture, name: labels.Name, card: Card, showing: int, *, upright: bool
) -> Picture:
    """The name and the raze field are printed again in the strip that shows."""
    window, edge = faces.picture_window(Size.HAND), showing - _WIDTH / 2
    if edge >= window.right():
        return face
    width = showing - _NEIGHBOURS_GLOW
    if width < _NARROWEST_BESIDE_COST:
        return replace(face, layers=(*face.layers, _narrow_strip(name, card, width)))
    lettered = _along_strip if upright else _across_strip
    window.setRight(edge)
    again = lettered(name, width, window.bottom()), *_raze_field_beside_cost(card, window)
    return replace(face, layers=(*face.layers, *again))


def _raze_field_beside_cost(card: Card, window: QRectF) -> Iterator[Layer]:
    """Smaller if it must be. Where that would make it a speck, the raised card shows it."""
    if not card.raze:
        return
    field = faces.raze_field(card.raze, QRectF(), Size.HAND)
    scale = min(1, (window.width() - cost_width(card, Size.HAND)) / field.bounds().width())
    if scale >= _SMALLEST_FIELD:
        # Shrunk, the figure on a VP would be too small to read.
        field = faces.raze_field(card.raze, QRectF(), Size.HAND, figures=scale == 1)
        yield Group((field,), window.right(), window.top(), scale)


def _across_strip(name: labels.Name, width: float, name_top: float) -> Layer:
    words = Group(tuple(labels.lines(name, width).at(0, inks.LETTERING)), 1 + (width - _WIDTH) / 2)
    return Group((labels.band(name, _WIDTH - 1), words), 0, name_top + 7)


def _along_strip(name: labels.Name, width: float, name_top: float) -> Layer:
    """Like the title on the spine of a book. The binding hides what is left of the formula."""
    left, bottom, cloth = -_WIDTH / 2, _HEIGHT / 2 - 3, Ink(name.livery)
    x, trimmed = left + width - _SPINE_WIDTH / 2, Ink(name.livery, inks.BRASS)
    spine = Box(
        x - _SPINE_WIDTH / 2, bottom - _SPINE_LENGTH, _SPINE_WIDTH, _SPINE_LENGTH, 4, trimmed
    )
    binding = Box(left + 3, name_top, _WIDTH - 6, bottom - name_top, 5, cloth)
    return Group((binding, spine, Group((_lettered(name),), x, bottom - 6, rotation=-90)))


def _narrow_strip(name: labels.Name, card: Card, width: float) -> Layer:
    """The name would cover the cost, which is printed again in the room above it."""
    words = _lettered(name)
    head = QRectF(3 - _WIDTH / 2, 3 - _HEIGHT / 2, max(width - 3, _SPINE_WIDTH), _HEIGHT - 17)
    head.setHeight(min(head.height() - words.bounds().width(), _HEIGHT / 2))
    return Group(
        (
            box(Size.HAND.inside(3), 5, Ink(name.livery)),
            box(head.adjusted(0, 0, _WIDTH / 2, 0), 3, Ink(inks.PARCHMENT, inks.BRASS)),
            *_packed(cost_of(card), head),
            Group((words,), head.center().x(), _HEIGHT / 2 - 9, rotation=-90),
        )
    )


def _lettered(name: labels.Name) -> Text:
    return Text(name.text, 0, 5.5, 18, inks.LETTERING, Face.BOLD, LEFT, _SPINE_LENGTH - 10)


def _packed(goods: Goods, area: QRectF) -> Iterator[Layer]:
    """In as many columns as leave the icons largest."""

    def size_in(columns: int) -> float:
        rows = ceil(len(goods) / columns)
        return min(Size.HAND.mark, area.width() / columns, area.height() / rows)

    columns = max(range(1, len(goods) + 1), key=size_in, default=1)
    for n, good in enumerate(goods):
        (row, column), size = divmod(n, columns), size_in(columns)
        x = area.center().x() + (column - (columns - 1) / 2) * size
        yield faces.icon(good, x, area.top() + (row + 0.5) * size, size)
