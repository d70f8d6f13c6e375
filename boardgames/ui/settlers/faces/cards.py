"""The face of a card, at any size."""

from functools import lru_cache

from PySide6.QtCore import QRectF

from boardgames.core.i18n import cached_by_language
from boardgames.settlers.cards import Card
from boardgames.settlers.goods import Good
from boardgames.ui.render.clipping import covering
from boardgames.ui.render.picture import FLAT, Art, Box, Group, Ink, Layer, Picture, picture
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.faces.badges import badges
from boardgames.ui.settlers.faces.inks import DeckStyle
from boardgames.ui.settlers.faces.marks import crest
from boardgames.ui.settlers.faces.panels import panel
from boardgames.ui.settlers.faces.plan import Plan, plan_of
from boardgames.ui.settlers.faces.rows import single
from boardgames.ui.settlers.faces.sizes import Size
from boardgames.ui.settlers.faces.stock import band, border, box, printed_card
from boardgames.ui.settlers.faces.vignettes import vignette

# Small cards close in on the building: the zoom, and how much of the crop is sky.
_CROPS = {
    Size.TILE: (1.22, 0.3),
    Size.SLIP: (1.1, 0.5),
    Size.TABLE: (1.08, 0.5),
    Size.HAND: (1, 0.5),
    Size.FULL: (1, 0.6),
}
_RIBBON_SCALE = 1.5
_CREST_RADIUS = 12


@cached_by_language(maxsize=256)
def card_face(card: Card, style: DeckStyle, size: Size) -> Picture:
    plan, is_common = plan_of(card, size), style == "common"
    rule = Ink(None, inks.BRONZE if is_common else inks.BRASS, size.width / 160)
    layers: list[Layer] = [
        covering(vignette(card.design, style), plan.window, *_CROPS[size]),
        *(() if size is Size.SLIP else (box(plan.window, 1, rule),)),
        *panel(plan, card.design.kind, size, rule),
    ]
    if size is Size.FULL:
        layers += border(style, size.inside(size.border / 2), 9, foot=not card.deal)
    if size is Size.TABLE and not is_common:  # it has no motif, so only colour would tell
        corner = plan.window.topLeft()
        layers.append(crest(style, _CREST_RADIUS, corner.x() + 10, corner.y() + 10))
    layers += badges(card, plan.window, size)
    layers += _name(plan, style, size)
    if card.deal and plan.foot.height():
        layers.append(_deal(card.deal, style, plan.foot.translated(0, size.border / 2)))
    return printed_card(size, inks.CARD_STOCK if is_common else inks.LIVERY[style], *layers)


@lru_cache(maxsize=64)
def deal_strip(good: Good, style: DeckStyle) -> Picture:
    """The foot of a card that is tucked upside down under a board, so its good is upright."""
    area = QRectF(-70, -12, 140, 24)
    stock = Ink(inks.lit(inks.LIVERY[style]))
    foot = Group((_deal(good, style, area.adjusted(4, 1.5, -4, -1.5)),), rotation=180)
    square_end = box(area.adjusted(0, 12, 0, 0), 0, Ink(inks.lit(inks.LIVERY[style])[1]))
    return picture(square_end, box(area, 8, stock), foot, shadow=FLAT)


def _name(plan: Plan, style: DeckStyle, size: Size) -> list[Layer]:
    if plan.name is None:
        return []
    middle = plan.name_band.center().y()
    if size is Size.FULL:
        ribbon = Art(f"settlers/frames/ribbon-{style}", -size.width / 2, middle, _RIBBON_SCALE)
        return [ribbon, *plan.name.at(middle - 3, inks.LETTERING)]
    area = plan.name_band.adjusted(0.5 - size.border, 0, size.border - 0.5, 0)
    strip = box(area, 0, Ink(inks.lit(inks.LIVERY[style]), inks.BRASS))
    return [strip, *plan.name.at(middle - 0.5, inks.LETTERING)]


def _deal(good: Good, style: DeckStyle, foot: QRectF) -> Layer:
    """Upside down, between two bands."""
    height = foot.height()
    start, length = height * 1.15, foot.width() / 2 - height * 1.15 - 3
    cartouche = Box(
        -height, -height / 2, 2 * height, height, height / 2, Ink(inks.PARCHMENT, inks.BRASS)
    )
    layers = (
        band(style, start, 0, length, height / 2),
        band(style, -start - length, 0, length, height / 2),
        cartouche,
        single(good, 0, 0, height * 0.88),
    )
    return Group(layers, 0, foot.center().y(), rotation=180)
