"""How a card's height is shared out. The picture gives way to a long name, formula or text.

A slip has no picture to spare: under a name in two lines, its panel keeps only the kind's colour.
"""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import cached_by_language
from boardgames.settlers import sentences, words
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Design
from boardgames.ui.render.fonts import Face
from boardgames.ui.settlers.faces import formulas, lettering
from boardgames.ui.settlers.faces.formulas import Formula
from boardgames.ui.settlers.faces.lettering import Lines
from boardgames.ui.settlers.faces.rows import least_width
from boardgames.ui.settlers.faces.sizes import Size

HEADING_HEIGHT = 86
"""At full size: the part of the panel for the kind and the formula."""
ROW_MARGIN = 2

_TEXT_MARGIN = 17
_LEAST_PICTURE = 150
_TEXT_HEIGHT = 96  # beyond this the type shrinks, before the picture gives way further


class _Shares(NamedTuple):
    picture: float
    name: float
    deal: float
    type_size: float
    two_rows: float = 46
    """The panel's height for a formula that takes two rows."""
    least_icon: float = 18
    """The smallest icons with which it stays in one."""


_SHARES = {
    Size.TILE: _Shares(53, 0, 0, 0, two_rows=38, least_icon=16),
    Size.SLIP: _Shares(42, 19, 0, 17, two_rows=34, least_icon=16),
    Size.TABLE: _Shares(88, 22, 0, 19),
    Size.HAND: _Shares(90, 24, 21, 20.5),
    Size.FULL: _Shares(264, 36, 33, 30),
}


class Plan(NamedTuple):
    window: QRectF
    name_band: QRectF
    panel: QRectF
    foot: QRectF
    """Where the deal is; without one, it is empty."""
    name: Lines | None
    rows: tuple[Formula, ...]
    text: Lines | None


def picture_window(size: Size, card: Card | None = None) -> QRectF:
    """Where the picture is. On some cards it ends higher than usual."""
    if card is not None:
        return QRectF(plan_of(card, size).window)
    window = size.inside(size.border)
    window.setHeight(_SHARES[size].picture)
    return window


@cached_by_language(maxsize=128)
def plan_of(card: Card, size: Size) -> Plan:
    """Shared between callers: do not change it."""
    shares, inside = _SHARES[size], size.inside(size.border)
    foot = shares.deal if card.deal else 0
    panel = inside.height() - shares.picture - shares.name - foot
    name = _name(card, size)
    band = max(shares.name, name.height + min(3, size.border / 2)) if name else 0
    formula = formulas.ability(card.design) or formulas.bonus(card.design)
    rows: tuple[Formula, ...] = (formula,)
    text, room = None, inside.width() - ROW_MARGIN
    if size is Size.FULL:
        taken = HEADING_HEIGHT + _TEXT_MARGIN
        height = max(panel - taken, _TEXT_HEIGHT)
        text = lettering.prose(_text(card.design), 25, inside.width() - 28, height)
        text = lettering.cut_to(text, panel - taken + shares.picture - _LEAST_PICTURE)
        panel = max(panel, text.height + taken)
    elif size is Size.SLIP and band > shares.name:
        rows, panel = (), panel + shares.name - band
    elif least_width(formula, shares.least_icon) > room:
        needed = formulas.brief(formula) if size.is_brief else formula
        rows = (needed,)
        if least_width(needed, shares.least_icon) > room:
            rows = _broken(needed, shares.least_icon, room)
            panel = max(panel, shares.two_rows)
    heights = (inside.height() - band - panel - foot, band, panel, foot)
    window, name_band, panel_area, foot_area = (
        QRectF(inside.left(), top, inside.width(), height)
        for top, height in zip(accumulate(heights, initial=inside.top()), heights, strict=False)
    )
    return Plan(window, name_band, panel_area, foot_area, name, rows, text)


def _name(card: Card, size: Size) -> Lines | None:
    if size is Size.TILE:
        return None
    if size is Size.SLIP:
        name = words.card_name(card)
        return lettering.tight_title(name, Face.BODY, _SHARES[size].type_size, size.width - 5)
    face, width = (Face.TITLE, 320) if size is Size.FULL else (Face.BOLD, size.width - 6)
    return lettering.title(words.card_name(card), face, _SHARES[size].type_size, width)


def _text(design: Design) -> str:
    if design.bonus and not formulas.ability(design):
        return sentences.bonus(design)
    return f"{sentences.ability(design)}\n{sentences.bonus(design)}".strip()


def _broken(formula: Formula, icon_size: float, width: float) -> tuple[Formula, ...]:
    """Two rows, which meet at a sign if they can."""

    def widest(rows: tuple[Formula, ...]) -> float:
        return max(least_width(row, icon_size) for row in rows)

    splits = [(formula[:n], formula[n:]) for n in range(1, len(formula))]
    fitting = [split for split in splits if widest(split) <= width]
    after_arrow = [(top, foot) for top, foot in fitting if top[-1] == formulas.GIVES]
    before_sign = [(top, foot) for top, foot in fitting if foot[0] in (formulas.PLUS, formulas.OR)]
    return min(after_arrow or before_sign or splits, key=widest, default=(formula,))
