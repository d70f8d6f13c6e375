"""Tags for the cards that answer a question, with whatever decides it and the card does not show.

Every size of card shows its raze field, and a hand card its cost, so those need no tag.
"""

from functools import lru_cache
from typing import Any

from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import output_of
from boardgames.settlers.abilities.locations import swords_for
from boardgames.settlers.abilities.standing import standing_points
from boardgames.settlers.goods import Good
from boardgames.settlers.table import Table
from boardgames.ui.render import palette
from boardgames.ui.render.picture import FLAT, Box, Ink, Picture, picture
from boardgames.ui.settlers.card_layout import Size, lay_out_card
from boardgames.ui.settlers.icons import (
    Formula,
    Term,
    ability_formula,
    effects_formula,
    formula_row,
    goods_formula,
)
from boardgames.ui.table.sprite import Depth, Sprite

_HEIGHT = 28
_BELOW_RAZE_FIELD = 46
_PAPER = Ink(("#fff6cf", "#ffe08a"), palette.INK, 1.4)


def choice_tag(table: Table, card: str, lying: Sprite) -> Sprite | None:
    """Return the tag for a card that answers the open question. `lying` is the card's sprite."""
    area = lying.bounds
    is_small = area.height() < Size.TABLE.height * 0.9
    if not (formula := _what_decides(table, table.agenda[-1], card, is_small=is_small)):
        return None
    room = round(max(area.width(), Size.TILE.width))
    if not is_small:
        face, at = _tag(formula, room), (area.center().x(), area.top() + _BELOW_RAZE_FIELD)
    elif len(formula) == 1 and formula[0].icon == Good.VP and room >= Size.SLIP.width:
        # A loss is weighed against the card's ability, so both must show.
        face = _tag(formula, room)
        at = area.left() + face.bounds.width() / 2, area.top() + 9
    else:
        face, at = (
            _tag(formula, room, fills=room >= Size.SLIP.width),
            (area.center().x(), area.bottom() - 10),
        )
    return Sprite(("choice tag", card), face, at, Depth.TAGS)


def _what_decides(table: Table, task: s.Task[Any], key: str, *, is_small: bool) -> Formula:
    card, holder = table.set_up.cards[key], table.holder(key)
    match task.part:
        case p.DealWithLocation() if card.deal:
            return Term("deal"), *goods_formula((card.deal,))
        case p.RazeForVp():
            return (Term(Good.SWORD, swords_for(table, key)),)
        case p.CopyProduction() if all(isinstance(part, p.Gain) for part in card.design.effect):
            output = output_of(table, task.seat, card.design.effect)
            return Term("copy"), *(goods_formula(output) or (Term(label="0"),))
        case p.CopyProduction():
            return effects_formula(card.design.effect)
        case s.GiveUpHouse() | s.Strike() | p.RazeOwn() | p.RazeOpponent() | p.Remove():
            if holder is None or table.empires[holder].faction is None:
                return ()
            kept = standing_points(card.design, table.empires[holder].locations[key])
            return (Term(Good.VP, label=f"−{card.points + kept}"),)
        case p.Block() | p.Borrow() | p.Refresh() | s.OfferFeatures():
            if is_small and not lay_out_card(card, Size.SLIP).rows:
                return ability_formula(card.design)
    return ()


@lru_cache(maxsize=64)
def _tag(formula: Formula, room: float, *, fills: bool = False) -> Picture:
    signs = formula_row(formula, 0, 0, 24, room - 8)
    width = room - 3 if fills else signs.bounds().width() + 6
    plate = Box(-width / 2, -_HEIGHT / 2, width, _HEIGHT, 7, _PAPER)
    return picture(plate, signs, shadow=FLAT)
