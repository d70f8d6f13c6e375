"""What an empire would produce next round."""

from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.gains import amount
from boardgames.settlers.goods import Good, Goods, goods_of
from boardgames.settlers.parts import AnyEffect, Choose, Gain, Sift
from boardgames.settlers.scoring import owned_locations
from boardgames.settlers.table import Table

_CARDS = (Good.COMMON_CARD, Good.FACTION_CARD)


def production(table: Table, seat: int) -> Goods:
    """A choice counts as its first option; what depends on a target is left out."""
    goods = [
        *table.set_up.boards[seat].produces,
        *(deal.good for deal in table.empires[seat].deals),
    ]
    for card in owned_locations(table, seat):
        design = table.set_up.cards[card].design
        if design.kind is Kind.PRODUCTION:
            goods += _output(table, seat, design.effect)
    return goods_of(Good.CARD if good in _CARDS else good for good in goods)


def _output(table: Table, seat: int, effects: tuple[AnyEffect, ...]) -> list[Good]:
    goods: list[Good] = []
    for part in effects:
        match part:
            case Gain():
                goods += amount(table, seat, part)
            case Choose():
                goods += _output(table, seat, part.options[0])
            case Sift():
                goods.append(Good.CARD)
    return goods
