"""How a card's height is shared out. The picture gives way to a long name, formula or text."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.settlers import sentences, words
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Design
from boardgames.ui.paint.fonts import Face
from boardgames.ui.settlers.faces import formulas, lettering
from boardgames.ui.settlers.faces.formulas import Formula
from boardgames.ui.settlers.faces.lettering import Lines
from boardgames.ui.settlers.faces.rows import least_width
from boardgames.ui.settlers.faces.sizes import Size

HEADING_HEIGHT = 82
"""At full size: the part of the panel for the kind and the formula."""

_TEXT_MARGIN = 10
_LEAST_PICTURE = 150
_READABLE_ICON = 18
_TWO_ROWS = 46


class _Shares(NamedTuple):
    picture: float
    name: float
    deal: float
    type_size: float


_SHARES = {
    Size.TILE: _Shares(55, 0, 0, 0),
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
        return plan_of(card, size).window
    window = size.inside(size.border)
    window.setHeight(_SHARES[size].picture)
    return window


def plan_of(card: Card, size: Size) -> Plan:
    shares, inside = _SHARES[size], size.inside(size.border)
    foot = shares.deal if card.deal else 0
    panel = inside.height() - shares.picture - shares.name - foot
    band, name, text = shares.name, None, None
    rows: tuple[Formula, ...] = (formulas.ability(card.design) or formulas.bonus(card.design),)
    if size is Size.FULL:
        name = lettering.title(words.card_name(card), Face.TITLE, shares.type_size, 320)
        spare = HEADING_HEIGHT + _TEXT_MARGIN
        text = lettering.prose(_text(card.design), 25, inside.width() - 30, max(panel - spare, 96))
        text = lettering.cut_to(text, panel - spare + shares.picture - _LEAST_PICTURE)
        panel = max(panel, text.height + spare)
    elif size is not Size.TILE:
        name = lettering.title(words.card_name(card), Face.BOLD, shares.type_size, size.width - 6)
        band = max(band, name.height + 3)
        rows = _broken(rows[0], inside.width() - 4)
        panel = max(panel, _TWO_ROWS * (len(rows) > 1))
    strips, top = [], inside.top()
    for height in (inside.height() - band - panel - foot, band, panel, foot):
        strips.append(QRectF(inside.left(), top, inside.width(), height))
        top += height
    return Plan(strips[0], strips[1], strips[2], strips[3], name, rows, text)


def _text(design: Design) -> str:
    if design.bonus and not formulas.ability(design):
        return sentences.bonus(design)
    return f"{sentences.ability(design)}\n{sentences.bonus(design)}"


def _broken(formula: Formula, width: float) -> tuple[Formula, ...]:
    """One row, or two that meet at a sign."""

    def widest(rows: tuple[Formula, ...]) -> float:
        return max(least_width(row, _READABLE_ICON) for row in rows)

    if widest((formula,)) <= width:
        return (formula,)
    splits = [(formula[:n], formula[n:]) for n in range(1, len(formula))]
    for sign in (formulas.GIVES, formulas.COLON, formulas.PLUS, formulas.OR):
        if fitting := [s for s in splits if s[0][-1] == sign and widest(s) <= width]:
            return min(fitting, key=widest)
    return min(splits, key=widest, default=(formula,))
