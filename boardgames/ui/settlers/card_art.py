"""Draws the cards of Imperial Settlers at any size: faces, backs and attack cards."""

from collections import Counter
from functools import lru_cache

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers import words
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.conditions import Lasting
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.parts import Colour
from boardgames.ui.render.materials import two_tone
from boardgames.ui.render.palette import INK, faint
from boardgames.ui.render.picture import (
    FLAT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    box,
    covering,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face
from boardgames.ui.settlers import colours
from boardgames.ui.settlers.card_layout import (
    FORMULA_HEIGHT,
    HEADING_HEIGHT,
    ROW_MARGIN,
    SMALL_TEXT_MARGIN,
    CardLayout,
    Size,
    lay_out_card,
)
from boardgames.ui.settlers.card_pictures import picture_name
from boardgames.ui.settlers.colours import BRASS, BRONZE, PARCHMENT, BackStyle, DeckStyle
from boardgames.ui.settlers.icons import (
    Formula,
    ability_formula,
    bonus_formula,
    crest,
    formula_row,
    good_icon,
    icon,
    origin_sign,
)

# Small cards zoom in on the building. Each pair is the zoom, and the share of the crop that is
# taken from the top.
_CROPS = {
    Size.TILE: (1.22, 0.3),
    Size.SLIP: (1.1, 0.5),
    Size.TABLE: (1.08, 0.5),
    Size.HAND: (1, 0.5),
    Size.WORDED: (1, 0.55),
    Size.FULL: (1, 0.6),
}
_RIBBON_SCALE = 1.5
_CREST_RADIUS = 12


@cached_by_language(maxsize=256)
def card_face(card: Card, style: DeckStyle, size: Size) -> Picture:
    layout, is_common = lay_out_card(card, size), style == "common"
    rule = Ink(None, BRONZE if is_common else BRASS, size.width / 160)
    layers: list[Layer] = [
        covering(picture_name(card.design, style), layout.window, *_CROPS[size]),
        *(() if size is Size.SLIP else (box(layout.window, 1, rule),)),
        *_ability_panel(layout, card.design.kind, size, rule),
    ]
    if size is Size.FULL:
        layers += _motif_border(style, size.inside(size.border / 2), 9, foot=not card.deal)
    # Without the crest, only its colour would tell this card's faction.
    corner = layout.window.topLeft()
    if isinstance(card.design, Lasting):
        x, y = corner.x() + size.mark * 0.8, corner.y() + size.mark * 0.8
        layers += origin_sign(card.design.origin, x, y, size.mark * 0.66)
    elif size is Size.TABLE and not is_common:
        layers.append(crest(style, _CREST_RADIUS, corner.x() + 10, corner.y() + 10))
    layers += _badges(card, layout, size)
    layers += _name_band(layout, style, size)
    if card.deal and layout.foot.height():
        layers.append(_deal_field(card.deal, style, layout.foot.translated(0, size.border / 2)))
    return _card_with(size, colours.PAPER if is_common else colours.DECK[style], *layers)


@lru_cache(maxsize=64)
def deal_strip(good: Good, style: DeckStyle) -> Picture:
    """Draw the foot of a card that is tucked upside down under a board, with its good upright."""
    area = QRectF(-70, -12, 140, 24)
    paper = Ink(colours.gradient(style))
    foot = Group((_deal_field(good, style, area.adjusted(4, 1.5, -4, -1.5)),), rotation=180)
    square_end = box(area.adjusted(0, 12, 0, 0), 0, Ink(colours.gradient(style)[1]))
    return picture(square_end, box(area, 8, paper), foot, shadow=FLAT)


def _name_band(layout: CardLayout, style: DeckStyle, size: Size) -> list[Layer]:
    if layout.name is None:
        return []
    middle = layout.name_band.center().y()
    if size is Size.FULL:
        ribbon = Art(f"settlers/frames/ribbon-{style}", -size.width / 2, middle, _RIBBON_SCALE)
        return [ribbon, *layout.name.at(middle - 3, colours.TEXT)]
    area = layout.name_band.adjusted(0.5 - size.border, 0, size.border - 0.5, 0)
    strip = box(area, 0, Ink(colours.gradient(style), BRASS))
    return [strip, *layout.name.at(middle - 0.5, colours.TEXT)]


def _deal_field(good: Good, style: DeckStyle, foot: QRectF) -> Layer:
    """Draw a card's deal upside down, between two motif bands."""
    height = foot.height()
    start, length = height * 1.15, foot.width() / 2 - height * 1.15 - 3
    cartouche = Box(-height, -height / 2, 2 * height, height, height / 2, Ink(PARCHMENT, BRASS))
    layers = (
        motif_band(style, start, 0, length, height / 2),
        motif_band(style, -start - length, 0, length, height / 2),
        cartouche,
        good_icon(good, 0, 0, height * 0.88),
    )
    return Group(layers, 0, foot.center().y(), rotation=180)


@lru_cache(maxsize=32)
def card_back(style: BackStyle, size: Size) -> Picture:
    unit = size.width / 40
    field = size.inside(4.4 * unit)
    return _card_with(
        size,
        colours.PAPER,
        box(size.inside(1.2 * unit), size.corner * 0.6, Ink(colours.gradient(style))),
        *_motif_border(style, size.inside(2.8 * unit), 2 * unit),
        covering(f"settlers/backs/{style}", field),
        box(field, 1, Ink(None, BRASS, max(1, unit / 3))),
    )


def foundation(size: Size) -> Picture:
    """Draw a foundation, which is a common card that lies face down."""
    return card_back("common", size)


@cached_by_language(maxsize=32)
def attack_card(good: Good | None, size: Size) -> Picture:
    """Draw an attack card, or its back if `good` is None."""
    if good is None:
        return card_back("attack", size)
    window = size.inside(size.border)
    window.setHeight(size.height * 0.6)
    radius = size.width * 0.2
    y = window.bottom() + radius * (0.5 if size.is_brief else 0.15)
    rail, length = window.bottom() + radius * 0.45, window.width() / 2 - radius * 1.2
    layers: list[Layer] = [
        # This outline sets the card off from the dark cloth.
        box(size.inside(1), size.corner - 1, Ink(None, BRASS, 1.5)),
        covering(f"settlers/attacks/{good}", window, focus=0.4),
        box(window, 1, Ink(None, BRASS, max(1, size.border / 6))),
        raze_field((good,), window, size),
        motif_band("attack", window.left(), rail, length, radius * 0.4),
        motif_band("attack", window.right(), rail, length, radius * 0.4, 180),
        disc(0, y, radius, Ink(PARCHMENT, "#c8502e", radius / 8)),
        good_icon(good, 0, y, radius * 1.45),
    ]
    if not size.is_brief:
        type_size = max(SMALLEST, size.width * 0.14)
        baseline = (y + radius + size.height / 2) / 2 + type_size * 0.3
        title = Text(_("Attack"), 0, baseline, type_size, colours.TEXT, Face.TITLE)
        layers.append(title._replace(max_width=window.width()))
    return _card_with(size, colours.DECK["attack"], *layers)


# The panel that says what a card does


def _ability_panel(layout: CardLayout, kind: Kind, size: Size, rule: Ink) -> list[Layer]:
    area, ink = layout.panel, colours.KIND[kind]
    paper = rule._replace(fill=colours.PANEL[kind])
    if layout.text is None:
        width, pitch = area.width() - ROW_MARGIN, area.height() / max(1, len(layout.rows))
        icon_size = min(32, pitch - (1 if size is Size.SLIP else 3))
        rows = (
            formula_row(row, 0, area.top() + (n + 0.5) * pitch, icon_size, width)
            for n, row in enumerate(layout.rows)
        )
        frame = _kind_frame(kind, area, size.width / 60)
        return [box(area, size.corner * 0.45, paper), *frame, *rows]
    if size is Size.WORDED:
        y, text = area.top() + FORMULA_HEIGHT / 2 + SMALL_TEXT_MARGIN - 1, layout.text
        return [
            box(area, 3, paper),
            *_kind_frame(kind, area, 1.7),
            *(formula_row(row, 0, y, FORMULA_HEIGHT - 2, text.width) for row in layout.rows),
            *text.at(area.bottom() - SMALL_TEXT_MARGIN - 1 - text.height / 2, INK),
        ]
    spare = area.height() - HEADING_HEIGHT - layout.text.height
    heading = HEADING_HEIGHT + spare * 0.38
    field = area.adjusted(5, -6, -5, -5)
    return [
        box(area.adjusted(0, -12, 0, 0), 9, paper),
        box(field, 2, Ink(None, faint(ink, 0.35))),
        *_kind_frame(kind, field, 2.2),
        Text(words.kind(kind), 0, area.top() + 27, 19, ink, Face.TITLE, max_width=300),
        formula_row(layout.rows[0], 0, area.top() + 16 + heading / 2, 46, area.width() - 30),
        *layout.text.at(area.top() + heading + layout.text.height / 2, INK),
    ]


def _kind_frame(kind: Kind, area: QRectF, weight: float) -> list[Layer]:
    """Tell the kinds apart without colour: a feature has a frame, and an action dark corners."""
    ink = colours.KIND[kind]
    if kind is Kind.PRODUCTION:
        return []
    if kind is Kind.FEATURE:
        inset = weight / 2
        return [box(area.adjusted(inset, inset, -inset, -inset), weight, Ink(None, ink, weight))]
    cut = min(weight * 5.5, area.height() * 0.28)
    return [
        Shape(((x, y), (x + dx, y), (x, y + dy)), Ink(ink))
        for x, dx in ((area.left(), cut), (area.right(), -cut))
        for y, dy in ((area.top(), cut), (area.bottom(), -cut))
    ]


# What lies on the picture: cost, raze field, colours and build bonus

_MOST_SINGLY = 4
_TIGHTEST_COST = 0.8  # Icons that would lie closer than this share of their size form a row.
_RAZE_FIELD_COLOURS = ("#ffdf9a", "#f6a648")
_COLOUR_MARK = {
    Size.TILE: 17,
    Size.SLIP: 17,
    Size.TABLE: 21,
    Size.HAND: 21,
    Size.WORDED: 21,
    Size.FULL: 38,
}


def _badges(card: Card, layout: CardLayout, size: Size) -> list[Layer]:
    layers: list[Layer] = []
    window, free = layout.window, QRectF(layout.window)
    if size in (Size.HAND, Size.WORDED, Size.FULL) and cost_of(card):
        layers.append(pennant := _cost_pennant(card, window, size))
        if pennant.bounds().bottom() > window.bottom() - size.mark * 1.3:
            free.setLeft(pennant.bounds().right())
    if card.raze:
        layers.append(raze_field(card.raze, window, size))
        free = beside_raze_field(card.raze, free, size)
    if size is Size.FULL:
        free.adjust(5, 0, -5, -10)  # This keeps clear of the ribbon.
    design = card.design
    is_told = size is Size.WORDED and layout.text is not None
    has_plaque = bool(bonus_formula(design) and ability_formula(design))
    has_plaque &= not (size.is_brief or is_told)
    mark = min(_COLOUR_MARK[size], window.height() * 0.85)
    layers += _colour_marks(design.colours, free, mark, upright=has_plaque)
    if has_plaque:
        free.setRight(free.right() - mark * bool(design.colours))
        layers.append(_bonus_plaque(bonus_formula(design), free, size.mark * 0.86))
    return layers


def cost_of(card: Card) -> Goods:
    return (Good.HOUSE,) * card.houses + card.price


def raze_field(goods: Goods, window: QRectF, size: Size, *, numbered: bool = True) -> Layer:
    """Draw the raze field in the top right corner of `window`."""
    width, _height = _raze_extent(goods, size)
    return Group(_raze_field_layers(goods, size, numbered), window.right() - width, window.top())


def cost_width(card: Card, size: Size) -> float:
    """Return how far the cost reaches into the picture."""
    cost = cost_of(card)
    return size.mark * (1.7 if len(cost) > _MOST_SINGLY else 1.24) if cost else 0


def beside_raze_field(goods: Goods, window: QRectF, size: Size) -> QRectF:
    """Return the part of a picture below the raze field, or left of it if the picture is low."""
    width, height = _raze_extent(goods, size)
    if not goods:
        return QRectF(window)
    if window.height() - height >= _COLOUR_MARK[size]:
        return window.adjusted(0, height, 0, 0)
    return window.adjusted(0, 0, -width - 0.2 * size.mark, 0)


@lru_cache(maxsize=64)
def _raze_field_layers(goods: Goods, size: Size, numbered: bool) -> tuple[Layer, ...]:
    mark = size.mark
    width, height = _raze_extent(goods, size)
    outline = (
        (-0.2 * mark, 0),
        (width, 0),
        (width, height),
        (0.22 * mark, height),
        (0, height - 0.2 * mark),
    )
    layers: list[Layer] = [Shape(outline, Ink(_RAZE_FIELD_COLOURS, "#7a2410", mark / 16))]
    if size is Size.FULL:
        layers.append(icon("raze", -0.24 * mark, height / 2, 0.8 * mark))
    piece = good_icon if numbered else icon
    for n, good in enumerate(goods):
        layers.append(piece(good, (n + 0.62) * mark, height / 2, 0.96 * mark))
    return tuple(layers)


def _raze_extent(goods: Goods, size: Size) -> tuple[float, float]:
    return (len(goods) + 0.22) * size.mark, 1.16 * size.mark


def _cost_pennant(card: Card, window: QRectF, size: Size) -> Layer:
    """Draw the cost in the top left corner. A long cost gives a number for each good."""
    mark, cost = size.mark, cost_of(card)
    counted = len(cost) > _MOST_SINGLY
    entries = list(Counter(cost).items()) if counted else [(good, 1) for good in cost]
    pitch = min(mark, (window.height() - 0.7 * mark) / len(entries))
    if size is Size.WORDED and pitch < _TIGHTEST_COST * mark and not counted:
        return Group(_cost_in_a_row(cost, mark), window.left(), window.top())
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


def _cost_in_a_row(cost: Goods, mark: float) -> tuple[Layer, ...]:
    """Draw a pennant that flies to the right, for a picture that is too low for a hanging one."""
    pitch, height = 0.9 * mark, 1.16 * mark
    length = len(cost) * pitch + 0.2 * mark
    outline = (
        (0, 0),
        (length, 0),
        (length + 0.3 * mark, height / 2),
        (length, height),
        (0, height),
    )
    icons = (icon(good, 0.6 * mark + n * pitch, height / 2, mark) for n, good in enumerate(cost))
    return Shape(outline, Ink(PARCHMENT, BRONZE, mark / 24)), *icons


def _colour_marks(
    marks: tuple[Colour, ...], free: QRectF, mark: float, upright: bool
) -> list[Layer]:
    """Draw the card's colours from the bottom right corner, leftwards or upwards."""
    x, y = free.right() - mark * 0.56, free.bottom() - mark * 0.56
    rise = min(mark * 0.95, (free.height() - mark) / max(1, len(marks) - 1))
    run = min(mark * 0.95, (free.width() - mark) / max(1, len(marks) - 1))
    dx, dy = (0, rise) if upright else (run, 0)
    return [icon(f"colour-{c}", x - n * dx, y - n * dy, mark) for n, c in enumerate(marks)]


def _bonus_plaque(formula: Formula, free: QRectF, mark: float) -> Layer:
    """Draw the build bonus in the bottom left corner."""
    margin, height = mark * 0.12, mark * 1.2
    row = formula_row(formula, 0, 0, mark, free.width() - 4 * margin)
    width = row.bounds().width() + 2 * margin
    plate = Box(
        -width / 2, -height / 2, width, height, mark / 4, Ink(PARCHMENT, "#2f6a34", mark / 16)
    )
    x, y = free.left() + margin / 2 + width / 2, free.bottom() - margin / 2 - height / 2
    return Group((plate, row), x, y)


# The blank card and its ornaments

_MOTIF_LENGTH, _MOTIF_HEIGHT = 10, 8
_CARD_SHADOW = Shadow(1.2, 2.4, 2.5, 0.65)


def motif_band(
    style: BackStyle, x: float, y: float, length: float, height: float, turn: int = 0
) -> Group:
    """Repeat a deck's motif from (x, y) to the right, or at the angle `turn`."""
    repeats = max(1, round(length / height * _MOTIF_HEIGHT / _MOTIF_LENGTH))
    motifs = (Art(f"settlers/frames/motif-{style}", n * _MOTIF_LENGTH) for n in range(repeats))
    return Group(tuple(motifs), x, y, length / repeats / _MOTIF_LENGTH, turn)


def _motif_border(style: BackStyle, path: QRectF, height: float, foot: bool = True) -> list[Layer]:
    """Draw motif bands along the sides of a rectangle, clear of its corners."""
    gap = height * 0.8
    across, down = path.width() - 2 * gap, path.height() - 2 * gap
    rails = (path.top(), path.bottom()) if foot else (path.top(),)
    sides = path.left(), path.right()
    return [
        *(motif_band(style, path.left() + gap, y, across, height) for y in rails),
        *(motif_band(style, x, path.top() + gap, down, height, 90) for x in sides),
    ]


def linen_finish(area: QRectF, corner: float) -> Group:
    """Draw the linen texture and the cut edge, which go over the print."""
    face = area.adjusted(2, 2, -2, -2)
    edge = box(area.adjusted(0.4, 0.4, -0.4, -0.4), corner, Ink(None, faint("#fff0d0", 0.3), 0.8))
    return Group((two_tone(face.x(), face.y(), face.width(), face.height(), 6), edge))


def _card_with(size: Size, colour: str, *layers: Layer) -> Picture:
    blank, *surface = _blank_card(size, colour)
    return picture(blank, *layers, *surface, shadow=_CARD_SHADOW)


@lru_cache(maxsize=64)
def _blank_card(size: Size, colour: str) -> tuple[Layer, ...]:
    """Return the blank card, followed by the layers that go over the print."""
    blank = box(size.area, size.corner, Ink(colours.shaded(colour)))
    # The finish would not show on the smallest cards, and there can be dozens of them to draw.
    return (blank,) if size.is_brief else (blank, linen_finish(size.area, size.corner))
