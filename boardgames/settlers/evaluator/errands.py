"""The actions that an empire's cards offer this round, as errands for the plan."""

from functools import lru_cache

from boardgames.settlers import parts as p
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.effects.razing import LOCATION_PRICE
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.evaluator.hauls import counted, haul_of, total
from boardgames.settlers.evaluator.hoards import Goal
from boardgames.settlers.evaluator.memo import Memo
from boardgames.settlers.evaluator.plan import Errand, Stock
from boardgames.settlers.evaluator.rates import Haul, Rates, worth
from boardgames.settlers.goods import HELD, Good, Goods
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.scoring import COMMON_LOCATION_VP
from boardgames.settlers.table import MOST_ACTIONS

_PLACE = {good: place for place, good in enumerate(HELD)} | {Good.RESOURCE: HELD.index(Good.GOLD)}
"""In a stock. A resource of the player's choice is as handy as gold."""
_FREE = 0.1
"""What an errand without a price is taken to cost, to rank it."""
_LEAST_URGENT = 0.1
"""Below the urgency of anything that is worth its price."""


class Errands:
    """For an empire with these `features`, whose triggers add to what its actions bring."""

    def __init__(self, appraiser: Appraiser, features: tuple[str, ...]) -> None:
        self._appraiser, self._cards = appraiser, appraiser.set_up.cards
        designs = [self._cards[card].design for card in features]
        self._listeners = [(d.when, d) for d in designs if d.when and not d.has_price]
        self.from_hand = Memo(self._from_hand)
        """By card: building it, and making a deal of it."""
        self.use = Memo(self._use)
        """By action location and the uses that it has left."""
        self.draw = Memo(self._draw)
        """By deck: exchanging workers for its cards."""
        self.unseen = Memo(self._unseen)
        """By whether it is common: building a card that is yet to be drawn."""
        self.raze = Memo(self._raze)
        """By the number of rivals' locations that are open to it."""
        self.hoard = Memo(self._hoard)
        """By the goods that a hoard takes, and its goal."""

    def _from_hand(self, key: str) -> list[Errand]:
        card = self._cards[key]
        errands = [self._build(card), *([self._deal(card, card.deal)] if card.deal else ())]
        return [errand for errand in errands if errand.urgency > 0]

    def _build(self, card: Card) -> Errand:
        appraiser, design = self._appraiser, card.design
        effects = design.bonus + (design.effect if design.kind is Kind.PRODUCTION else ())
        own = [(design.when, design)] if design.when and not design.has_price else []
        for when, feature in self._listeners + own:
            if when.on == "build" and _is_awaited(card, when):
                effects += feature.effect
        haul = haul_of(effects, appraiser.census_with(card), appraiser.now)
        location = appraiser.location[card.key]
        use = self.use[card.key, design.uses] if design.kind is Kind.ACTION else None
        return self._errand(
            card.price,
            haul,
            location - appraiser.held[card.key],
            card=card.key,
            houses=card.houses,
            location=location,
            opens=use if use and use.urgency > 1 and _needs_no_target(design.effect) else None,
        )

    def _deal(self, card: Card, good: Good) -> Errand:
        appraiser, full_rules = self._appraiser, self._appraiser.set_up.full_rules
        hauls = [counted((good,))] if full_rules else []
        hauls += [appraiser.haul(d.effect) for when, d in self._listeners if when.on == "deal"]
        price = PRICE_UNDER_FULL_RULES if full_rules else ()
        points = appraiser.deal[good] - appraiser.held[card.key]
        errand = self._errand(price, total(hauls), points, card=card.key)
        # Being free, a deal would always come first, and leave no card to build.
        return errand._replace(urgency=min(errand.urgency, _LEAST_URGENT))

    def _use(self, wanted: tuple[str, int]) -> Errand:
        key, times = wanted
        appraiser, design = self._appraiser, self._cards[key].design
        haul = appraiser.haul(design.effect)
        points = haul.get(Good.VP, 0)
        echoes = [d for when, d in self._listeners if when.on == "vp" and points >= when.at_least]
        if echoes:
            haul = total([haul, *(appraiser.haul(feature.effect) for feature in echoes)])
        discarded = appraiser.now[Good.COMMON_CARD] if design.discard else 0
        return self._errand(design.pay, haul, -discarded, times=times)

    def _draw(self, deck: Good) -> Errand:
        price = (Good.WORKER,) * WORKERS_PER_EXCHANGE
        return self._errand(price, {deck: 1}, 0, times=MOST_ACTIONS)

    def _raze(self, targets: int) -> Errand:
        points = w.SOLO_CARD if self._appraiser.set_up.is_solo else w.RAZING
        return self._errand((Good.SWORD,) * LOCATION_PRICE, {}, points, times=targets)

    def _hoard(self, wanted: tuple[Goods, Goal]) -> Errand:
        goods, step = wanted
        price = goods if len(goods) == 1 else (Good.RESOURCE,)
        return self._errand(price, {}, step.per_piece, times=step.missing)

    def _unseen(self, is_common: bool) -> Errand:
        points = w.BUILT_AT_ONCE + w.SOLO_CARD * (self._appraiser.set_up.is_solo and not is_common)
        return self._errand((Good.RESOURCE,) * w.AVERAGE_COST, {}, points)

    def _errand(
        self,
        price: Goods,
        haul: Haul,
        points: float,
        *,
        times: int = 1,
        card: str | None = None,
        houses: int = 0,
        location: float | None = None,
        opens: Errand | None = None,
    ) -> Errand:
        """Goods of the haul go into the stock, for other errands. The rest of it is points."""
        rates = self._appraiser.now
        gain = points + worth(haul, rates) - houses * max(rates[Good.HOUSE], COMMON_LOCATION_VP)
        if opens:
            gain += opens.times * opens.points * (1 - 1 / opens.urgency)
        urgency = gain / (sum([rates[good] for good in price]) or _FREE)
        more, stock = split(haul, rates)
        output = stock if any(stock) else None
        return Errand(
            urgency, points + more, _cost(price), output, times, card, houses, location, opens
        )


def split(haul: Haul, rates: Rates) -> tuple[float, Stock]:
    """The whole goods that go into a stock, and the points for all that does not."""
    points, stock = 0.0, [0] * len(HELD)
    for good, count in haul.items():
        if good in _PLACE:
            stock[_PLACE[good]] += int(count)
        else:
            points += rates[good] * count
    return points, tuple(stock)


@lru_cache(maxsize=1024)
def _cost(price: Goods) -> Stock:
    return tuple(price.count(good) for good in (*HELD, Good.RESOURCE))


def _is_awaited(card: Card, when: p.Trigger) -> bool:
    if when.of == "faction":
        return not card.is_common
    return when.of is None or when.of in card.design.colours


def _needs_no_target(effects: p.Effects) -> bool:
    return all(type(part) in (p.Gain, p.Choose, p.Sift) for part in effects)


errands_for = lru_cache(maxsize=64)(Errands)
