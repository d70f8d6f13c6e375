"""What goods are worth to one empire, round by round."""

from collections.abc import Mapping

from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.goods import Good
from boardgames.settlers.table import ROUNDS

Haul = Mapping[Good, float]
"""How many of each good something is expected to bring, or to cost."""

Rates = dict[Good, float]
"""Points for one piece of each good."""


def worth(haul: Haul, rates: Rates) -> float:
    points = 0.0
    for good, count in haul.items():
        points += rates[good] * count
    return points


def scarcity(income: Haul, appetite: Haul) -> Rates:
    """Each good in resources: more if the empire's actions want more of it than comes in."""
    shares = w.IN_RESOURCES.copy()
    for good, usual in w.USUAL_NEED.items():
        need, supply = usual + appetite.get(good, 0), income.get(good, 0)
        shares[good] *= ((need + w.STEADINESS) / (supply + w.STEADINESS)) ** w.SCARCITY
    return shares


def rates_in(round_: int, shares: Rates, *, solo: bool, fresh: bool) -> Rates:
    """Cards are `fresh` if they come in a round that has not begun."""
    place, extra = round_ - 1, w.FRESH_CARD * fresh
    rates = {good: share * w.RESOURCE[place] for good, share in shares.items()}
    faction_card = w.FACTION_CARD[place] + extra
    if solo and (fresh or round_ < ROUNDS):
        faction_card += w.SOLO_CARD * w.HELD_SHARE
    rates[Good.VP] = 1.0
    rates[Good.HOUSE] = w.HOUSE[place] + extra
    rates[Good.COMMON_CARD] = w.COMMON_CARD[place] + extra
    rates[Good.FACTION_CARD] = rates[Good.CARD] = faction_card
    return rates
