"""What the parts of an ability are expected to bring."""

from collections.abc import Iterable, Mapping

from boardgames.settlers import parts as p
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.rates import Haul, Rates, worth
from boardgames.settlers.goods import Good, Goods

Census = Mapping[str, float]
"""How many an empire has of each thing that a gain can count: colours, and samurai."""

_SIFTED = {"any": Good.CARD, "common": Good.COMMON_CARD, "faction": Good.FACTION_CARD}


def counted(goods: Goods, times: float = 1) -> Haul:
    return {good: goods.count(good) * times for good in goods}


def total(hauls: Iterable[Haul]) -> Haul:
    summed: dict[Good, float] = {}
    for haul in hauls:
        for good, count in haul.items():
            summed[good] = summed.get(good, 0) + count
    return summed


def haul_of(effects: p.Effects, census: Census, rates: Rates) -> Haul:
    """`rates` settle the choices."""
    if len(effects) == 1:
        return _part(effects[0], census, rates)
    return total([_part(part, census, rates) for part in effects])


def _part(part: p.AnyEffect, census: Census, rates: Rates) -> Haul:
    # Not `match`: an instance check on a pydantic model is slow, and this runs very often.
    if type(part) is p.Gain:
        times = census.get(part.per, 0) if part.per else 1
        return counted(part.goods, min(times, part.cap or times))
    if type(part) is p.Choose:
        options = [haul_of(option, census, rates) for option in part.options]
        return max(options, key=lambda haul: worth(haul, rates))
    if type(part) is p.Sift:
        return {_SIFTED[part.deck]: 1 + w.SIFTED_SHARE * (part.draw - 1)}
    if type(part) is p.Steal:
        return {Good.RESOURCE: part.count}
    return w.USUAL_HAUL[type(part)]
