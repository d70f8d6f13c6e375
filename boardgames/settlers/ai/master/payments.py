"""How Master pays. Workers are exchanged only when a price needs it, as part of the same step."""

from functools import lru_cache
from itertools import combinations_with_replacement

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers.ai.greedy_plan import Stock
from boardgames.settlers.ai.master.position import Position
from boardgames.settlers.goods import HELD, RESOURCES, Good, Goods, goods_of
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE

Payment = tuple[Stock, tuple[Move, ...], tuple[Move, ...]]
"""The stock that is left, the exchanges that come first, and the answer to how it is paid."""

ONE: dict[Good, Stock] = {good: tuple(int(good is x) for x in HELD) for good in HELD}
LESS: dict[Good, Stock] = {good: tuple(-n for n in one) for good, one in ONE.items()}
"""The change to a stock by one piece more of a good, and by one piece less."""

_EXCHANGES = {good: m.Exchange(good) for good in RESOURCES}


def pay(
    position: Position, price: Goods, move: Move, *, may_exchange: bool = True
) -> list[Position]:
    """Return a new position for each sensible way to pay for a move."""
    ways = []
    for stock, exchanges, answer in payments(position.stock, price):
        if may_exchange or not exchanges:
            way = position.copy()
            way.stock, way.moves = stock, (*exchanges, *way.moves, move, *answer)
            ways.append(way)
    return ways


@lru_cache(maxsize=16384)
def payments(stock: Stock, price: Goods) -> tuple[Payment, ...]:
    """Return the ways to pay that take the fewest pieces of gold or pairs of workers."""
    wood, stone, food, gold, workers, swords = stock
    found: list[Payment] = []
    fewest = len(price)
    for goods, (for_wood, for_stone, for_food, for_gold, for_workers, for_swords) in _prices(price):
        if for_workers > workers or for_swords > swords or for_gold > gold:
            break
        left = wood - for_wood, stone - for_stone, food - for_food
        if min(left) >= 0:
            found, fewest = found if fewest == 0 else [], 0
            rest = gold - for_gold, workers - for_workers, swords - for_swords
            found.append(((*left, *rest), (), (m.pay_with(goods),) * (Good.RESOURCE in price)))
            continue
        lacking = [good for good, n in zip(RESOURCES, left, strict=True) for _piece in range(-n)]
        if len(lacking) > fewest or (len(lacking) == fewest and found):
            continue
        found, fewest = [], len(lacking)
        for spent in range(min(gold - for_gold, fewest), -1, -1):
            idle = workers - for_workers - WORKERS_PER_EXCHANGE * (fewest - spent)
            if idle >= 0 and len(found) < 2:
                after = (
                    *[max(n, 0) for n in left],
                    gold - for_gold - spent,
                    idle,
                    swords - for_swords,
                )
                found.append((after, tuple(map(_EXCHANGES.__getitem__, lacking[spent:])), ()))
    return tuple(found)


@lru_cache(maxsize=1024)
def _prices(price: Goods) -> list[tuple[Goods, Stock]]:
    """Return the price for each choice of the resources that it leaves open."""
    fixed = [good for good in price if good is not Good.RESOURCE]
    choices = combinations_with_replacement(RESOURCES, len(price) - len(fixed))
    prices = [goods_of([*fixed, *chosen]) for chosen in choices]
    return [(goods, tuple(map(goods.count, HELD))) for goods in prices]
