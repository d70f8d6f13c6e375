"""The features of single cards. Their "usual worth" is the rule of thumb's, in any empire."""

from operator import add, mul, sub
from typing import NamedTuple

from boardgames.core.network import Rows
from boardgames.settlers import parts as p
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Design, Kind
from boardgames.settlers.evaluator import features as f
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import price_of, times_a_round
from boardgames.settlers.evaluator.hauls import Census, counted, haul_of
from boardgames.settlers.evaluator.rates import Haul, rates_in, worth
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.scoring import COMMON_LOCATION_VP, FACTION_LOCATION_VP
from boardgames.settlers.table import ROUNDS

_HALF = 0.501
"""Rounds up from just under a half, where the noise of floating point cannot tip it."""
_MOST = 500
"""Of any amount for one card, whatever a pack may do."""


class Flows(NamedTuple):
    """In each later round. They can be added to and taken from each other."""

    income: tuple[float, ...]
    """Of each of `HELD`, then of cards."""
    appetite: tuple[float, ...]
    """Of the actions, likewise; its last number is for any resource."""

    def plus(self, other: "Flows", sign: int = 1) -> "Flows":
        join = add if sign > 0 else sub
        return Flows(
            tuple(map(join, self.income, other.income)),
            tuple(map(join, self.appetite, other.appetite)),
        )


class Described(NamedTuple):
    total: int
    flows: Flows | None


_NOTHING = (0.0,) * (len(HELD) + 1)
_CARDS = (Good.CARD, Good.COMMON_CARD, Good.FACTION_CARD)
_NEEDS = [w.USUAL_NEED[good] for good in HELD]
_SHARES = [w.IN_RESOURCES[good] for good in HELD]
_BUILDING = 7
"""The resources that an empire usually spends on building in a round."""
_WORKERS_PER_DRAW = 3


class Describer:
    """Of the cards of one card set, as they lie at the end of one round."""

    def __init__(self, rows: Rows, round_: int) -> None:
        self._rows = rows
        self.now, *self._later = [
            rates_in(later, w.IN_RESOURCES, solo=False, fresh=later > round_)
            for later in range(round_, ROUNDS + 1)
        ]
        self._next = (*self._later, self.now)[0]
        self._locations: dict[tuple[object, ...], Described] = {}
        self._hand_cards: dict[tuple[object, ...], int] = {}
        self.deal = {good: self._deal(good) for good in Good}

    def amount(self, feature: int, amount: float) -> int:
        if amount <= 0:
            return 0
        return self._rows[feature] * int(min(amount, _MOST) * f.QUARTERS + _HALF)

    def goods(self, features: dict[Good, int], haul: Haul, times: float = 1) -> int:
        return sum([self.amount(features[good], count * times) for good, count in haul.items()])

    def income(self, haul: Haul) -> Described:
        total = self.goods(f.INCOME, haul, len(self._later))
        total += self.amount(f.INCOME_WORTH, self._over_the_rounds(haul, {}))
        held = [haul.get(good, 0) for good in HELD]
        held[HELD.index(Good.GOLD)] += haul.get(Good.RESOURCE, 0)
        return Described(total, Flows((*held, sum([haul.get(c, 0) for c in _CARDS])), _NOTHING))

    def balance(self, flows: Flows, deck: int) -> int:
        """How an empire's income meets its needs, and how long its faction deck will last."""
        rounds, (income, appetite), total = len(self._later), flows, 0
        for place, need in enumerate(_NEEDS):
            if supply := income[place]:
                total += self.amount(f.FED[place], rounds * min(supply, appetite[place]))
                total += self.amount(f.GLUT[place], rounds * (supply - appetite[place] - need / 2))
        supply = sum(map(mul, income, _SHARES)) - _BUILDING
        demand = sum(map(mul, appetite, _SHARES)) + appetite[-1]
        total += self.amount(f.FED[-1], rounds * min(supply, demand))
        total += self.amount(f.GLUT[-1], rounds * (supply - demand))
        draws = rounds * (1 + income[-1] + income[HELD.index(Good.WORKER)] / _WORKERS_PER_DRAW)
        total += self.amount(f.DECK, min(deck, 2 * w.DRAWS_PER_ROUND * rounds))
        return total + self.amount(f.DECK_SHORTAGE, draws - deck)

    def location(self, card: Card, census: Census) -> Described:
        key = card.key, *[census.get(thing, 0) for thing in card.counts]
        if key not in self._locations:
            self._locations[key] = self._location(card, census)
        return self._locations[key]

    def held(self, card: Card, census: Census) -> int:
        """What only its owner knows of a hand card."""
        key = card.key, *[census.get(thing, 0) for thing in card.counts]
        if key not in self._hand_cards:
            self._hand_cards[key] = self._held(card, census)
        return self._hand_cards[key]

    def profit_now(self, design: Design, census: Census) -> float:
        """Of one use."""
        haul = haul_of(design.effect, census, self.now)
        return max(worth(haul, self.now) - worth(price_of(design), self.now), 0)

    def _deal(self, good: Good) -> Described:
        total, flows = self.income({good: 1})
        return Described(total + self.amount(f.DEALS, 1), flows)

    def _location(self, card: Card, census: Census) -> Described:
        design, rounds, flows = card.design, len(self._later), None
        haul = haul_of(design.effect, census, self._next)
        usual = self._usual_worth(design, haul)
        total = self.amount(f.LOCATIONS[card.is_common], 1)
        total += self.amount(f.RAZABLE_WORTH, usual * bool(card.raze))
        total += self.amount(f.COUNTERS, rounds * bool(card.counts))
        times = rounds * (design.uses if design.kind is Kind.ACTION else _times(design))
        for kind in dict.fromkeys(map(type, p.every_part(design.effect))):
            total += self.amount(f.PART_USES[kind], times * (kind is not p.Gain))
        if design.kind is Kind.PRODUCTION:
            more, flows = self.income(haul)
            total += more
        elif design.kind is Kind.ACTION:
            total += self.amount(f.USES, times) + self.amount(f.ACTIONS_WORTH, usual)
            total += self.goods(f.ACTIONS_TAKE, price_of(design), times)
            total += self.goods(f.ACTIONS_GIVE, haul, times)
            wants = [design.pay.count(good) * design.uses for good in (*HELD, Good.RESOURCE)]
            flows = Flows(_NOTHING, tuple(wants))
        elif design.when:
            total += self.amount(f.TRIGGERS[design.when.on], usual)
            total += self.amount(f.TRIGGERS_WORTH, usual)
            total += self.amount(f.TRIGGERS_GIVE_VP, times * haul.get(Good.VP, 0))
        elif design.standing:
            total += self.amount(f.STANDING[type(design.standing)], rounds)
        return Described(total, flows)

    def _held(self, card: Card, census: Census) -> int:
        design, rates = card.design, self._next
        total = self.amount(f.HAND_SEEN[card.is_common], 1)
        census = {thing: census.get(thing, 0) + (thing in design.colours) for thing in card.counts}
        haul, bonus = haul_of(design.effect, census, rates), haul_of(design.bonus, census, rates)
        usual = self._usual_worth(design, haul) + worth(bonus, rates)
        points = len(self._later) * _times(design) * haul.get(Good.VP, 0) + bonus.get(Good.VP, 0)
        price = worth(counted(card.price), rates) + card.houses * rates[Good.HOUSE]
        profit = usual + (COMMON_LOCATION_VP if card.is_common else FACTION_LOCATION_VP) - price
        total += self.amount(f.HAND_PROFIT[card.is_common], max(profit, 0))
        total += self.amount(f.HAND_WORTH[design.kind], usual)
        total += self.amount(f.HAND_VP[design.kind], points)
        total += self.amount(f.HAND_PRICE, len(card.price)) + self.amount(
            f.HAND_HOUSES, card.houses
        )
        if card.deal:
            total += self.amount(f.HAND_DEALS, sum([r[card.deal] for r in self._later[1:]]))
        return total

    def _usual_worth(self, design: Design, haul: Haul) -> float:
        if design.standing:
            return w.STANDING * len(self._later)
        return _times(design) * self._over_the_rounds(haul, price_of(design))

    def _over_the_rounds(self, haul: Haul, price: Haul) -> float:
        return sum([max(worth(haul, rates) - worth(price, rates), 0) for rates in self._later])


def _times(design: Design) -> float:
    return times_a_round(design, solo=False)
