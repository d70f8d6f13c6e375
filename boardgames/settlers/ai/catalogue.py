"""The actions that an empire could take, reduced to the numbers that the greedy plan needs."""

from functools import lru_cache

from boardgames.settlers import parts as p
from boardgames.settlers.abilities import EFFECTS, expected_gains
from boardgames.settlers.abilities.activation import is_fired_by_building
from boardgames.settlers.abilities.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.ai.card_values import (
    SOLO_CARD,
    CardValues,
    MethodCache,
)
from boardgames.settlers.ai.greedy_plan import (
    BY_PRIORITY,
    CandidateAction,
    Stock,
)
from boardgames.settlers.ai.hoards import HoardGoal
from boardgames.settlers.cards import COMMON_LOCATION_VP, Card, CardSet, Design
from boardgames.settlers.goods import (
    CARDS,
    HELD,
    HOUSE,
    VP,
    Amounts,
    Good,
    Goods,
    Rates,
    count_goods,
    price_counts,
    sum_amounts,
    worth,
)
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.table import MOST_ACTIONS

# These rules of thumb were set by trial in self-play. Each is in points unless it is a share.
BUILT_AT_ONCE = 1.3
"""The extra worth of an unseen card if the player can spare the goods for an average one."""
AVERAGE_COST = 2
"""The number of resources that an average card costs."""
RAZING = 2.0
"""What two swords gain if there is a location to raze."""
GIVEN_SHARE = 0.6
"""The share of its worth that a worker given to the only opponent counts against the seat."""

_PLACE = {good: place for place, good in enumerate(HELD)} | {Good.RESOURCE: HELD.index(Good.GOLD)}
"""Each good's index in a stock. A resource of the player's choice is as useful as gold."""
_CARDS = frozenset(CARDS)
_FREE = 0.1
"""The cost that is assumed for a free action, so that it can be ranked."""
_LOWEST_PRIORITY = 0.1
"""A priority below that of any action that is worth its price."""


class ActionCatalogue:
    """The candidate actions of an empire with these `features`, whose free triggers add to them."""

    def __init__(self, values: CardValues, features: tuple[str, ...]) -> None:
        self._values, self.cards = values, values.set_up.cards
        designs = [self.cards[card].design for card in features]
        self._free_triggers = [(d.when, d) for d in designs if d.when]
        self._on_vp = [(when, d) for when, d in self._free_triggers if when.on == "vp"]
        self._on_deal = [d for when, d in self._free_triggers if when.on == "deal"]
        self._house = max(values.now[HOUSE], COMMON_LOCATION_VP)
        self._deal_price = PRICE_UNDER_FULL_RULES if values.set_up.full_rules else ()
        self._worth_of_deal_price = worth(count_goods(self._deal_price), values.now) or _FREE
        self._deals = MethodCache(self._any_deal)
        self.from_hand = MethodCache(self._from_hand)
        """Building each card, and making a deal with it."""
        self.build = MethodCache(self._plain_build)
        """Building each card."""
        self.deal = MethodCache(self._deal)
        """Making a deal with each card."""
        self.raze_hand_card = MethodCache(self._raze_hand_card)
        """Razing each hand card."""
        self.exchange = MethodCache(self._exchange)
        """Exchanging one pair of workers, by the good."""
        self.use = MethodCache(self._use)
        """The ways to activate a location, by its card and the uses that it has left."""
        self.send_worker = MethodCache(self._send_worker)
        """Using an open production, by its card and the workers that it still takes."""
        self.for_set = MethodCache(self._for_set)
        """Building a card for a share of a set's reward, by the card and that share's points."""
        self.draw = MethodCache(self._draw)
        """Exchanging workers for cards, by the deck."""
        self.unseen = MethodCache(self._unseen)
        """Building a card that is yet to be drawn, by whether it is a common card."""
        self.raze = MethodCache(self._raze)
        """Razing, by the number of opponents' locations that could be razed."""
        self.hoard = MethodCache(self._hoard)
        """Hoarding, by the goods that the hoard takes and its goal."""
        self.new_hoard = MethodCache(self._new_hoard)
        """Building a hoard and then filling it, by the card and its goal."""

    def _from_hand(self, key: str) -> list[CandidateAction]:
        build = self.build[key]
        actions = [build] if build.priority > 0 else []
        if self.cards[key].deal and (deal := self.deal[key]).priority > 0:
            actions.append(deal)
        return actions

    def _plain_build(self, key: str) -> CandidateAction:
        return self._build(self.cards[key])

    def _raze_hand_card(self, key: str) -> CandidateAction:
        values = self._values
        fired = [values.gains(d.effect) for when, d in self._free_triggers if when.on == "raze"]
        gains = sum_amounts([count_goods(self.cards[key].raze), *fired])
        return self._action((Good.SWORD,), gains, -values.held[key], card=key)

    def _exchange(self, good: Good) -> CandidateAction:
        return self._action((Good.WORKER,) * WORKERS_PER_EXCHANGE, {good: 1}, 0)

    def _build(
        self, card: Card, extra_points: float = 0, opens: CandidateAction | None = None
    ) -> CandidateAction:
        values, design = self._values, card.design
        effects = design.bonus + design.effect if card.is_production else design.bonus
        for when, feature in self._free_triggers:
            if is_fired_by_building(when, card):
                effects += feature.effect
        if design.when and not design.has_price and is_fired_by_building(design.when, card):
            effects += design.effect
        gains = expected_gains(effects, values.census_with(card), values.now) if effects else {}
        location = values.location[card.key]
        if card.activations and (card.only_gains or _needs_no_target(card)):
            opens = max(self.use[card.key, card.activations], key=BY_PRIORITY)
        return self._action(
            card.price,
            gains,
            location - values.held[card.key] + extra_points,
            card=card.key,
            houses=card.houses,
            location=location,
            opens=opens if opens and opens.priority > 1 else None,
        )

    def _for_set(self, wanted: tuple[str, float]) -> CandidateAction:
        return self._build(self.cards[wanted[0]], wanted[1])

    def _deal(self, key: str) -> CandidateAction:
        good = self.cards[key].deal
        assert good is not None
        deal, held = self._deals[good], self._values.held[key]
        priority = deal.priority - held / self._worth_of_deal_price
        if not self._deal_price:  # A free deal would always come first, and leave no card to build.
            priority = min(priority, _LOWEST_PRIORITY)
        return CandidateAction(
            priority, deal.points - held, deal.cost, deal.output, card=key, cards=deal.cards
        )

    def _any_deal(self, good: Good) -> CandidateAction:
        """Return a deal for this good, before the loss of its card is counted."""
        values = self._values
        amounts = [count_goods((good,))] if values.set_up.full_rules else []
        amounts += [values.gains(design.effect) for design in self._on_deal]
        return self._action(self._deal_price, sum_amounts(amounts), values.deal[good])

    def _use(self, wanted: tuple[str, int]) -> list[CandidateAction]:
        key, times = wanted
        designs = self.cards[key].alternatives
        if len(designs) == 1:
            return [self._activation(designs[0], times=times)]
        return [self._activation(d, card=f"{key} {n}") for d in designs for n in range(times)]

    def _activation(
        self, design: Design, times: int = 1, card: str | None = None
    ) -> CandidateAction:
        discarded = self._values.now[Good.COMMON_CARD] if design.discard else 0
        gains = self._gains_with_triggers(design)
        return self._action(design.pay, gains, -discarded, times=times, card=card)

    def _send_worker(self, wanted: tuple[str, int]) -> CandidateAction:
        key, times = wanted
        opponents = self._values.set_up.players - 1
        given = GIVEN_SHARE * self._values.now[Good.WORKER] / opponents if opponents else 0
        gains = self._gains_with_triggers(self.cards[key].design)
        return self._action((Good.WORKER,), gains, -given, times=times)

    def _gains_with_triggers(self, design: Design) -> Amounts:
        values = self._values
        gains = values.gains(design.effect)
        if self._on_vp and (points := gains.get(VP)):
            fired = [values.gains(d.effect) for when, d in self._on_vp if points >= when.at_least]
            return sum_amounts([gains, *fired])
        return gains

    def _draw(self, deck: Good) -> CandidateAction:
        price = (Good.WORKER,) * WORKERS_PER_EXCHANGE
        return self._action(price, {deck: 1}, 0, times=MOST_ACTIONS)

    def _raze(self, targets: int) -> CandidateAction:
        points = SOLO_CARD if self._values.set_up.is_solo else RAZING
        return self._action((Good.SWORD,) * LOCATION_PRICE, {}, points, times=targets)

    def _hoard(self, wanted: tuple[Goods, HoardGoal]) -> CandidateAction:
        goods, step = wanted
        price = goods if len(goods) == 1 else (Good.RESOURCE,)
        return self._action(price, {}, step.per_piece, times=step.missing)

    def _new_hoard(self, wanted: tuple[str, HoardGoal]) -> CandidateAction:
        card, goal = self.cards[wanted[0]], wanted[1]
        assert type(card.design.standing) is p.Hoard
        return self._build(card, opens=self.hoard[card.design.standing.goods, goal])

    def _unseen(self, is_common: bool) -> CandidateAction:
        points = BUILT_AT_ONCE + SOLO_CARD * (self._values.set_up.is_solo and not is_common)
        return self._action((Good.RESOURCE,) * AVERAGE_COST, {}, points)

    def _action(
        self,
        price: Goods,
        gains: Amounts,
        points: float,
        *,
        times: int = 1,
        card: str | None = None,
        houses: int = 0,
        location: float | None = None,
        opens: CandidateAction | None = None,
    ) -> CandidateAction:
        """Return an action. The goods that it gains go into the stock, and the rest is points."""
        rates = self._values.now
        gain, output = points - houses * self._house, None
        cards = 0
        if gains:
            gain += worth(gains, rates)
            more, output = split_gains(gains, rates)
            points += more
            if not _CARDS.isdisjoint(gains):
                cards = int(sum([gains.get(good, 0) for good in CARDS]))
        if opens:
            gain += opens.times * opens.points * (1 - 1 / opens.priority)
        cost, worth_of_cost = price_counts(price) if price else None, 0.0
        for good in price:
            worth_of_cost += rates[good]
        priority = gain / (worth_of_cost or _FREE)
        return CandidateAction(
            priority, points, cost, output, times, card, houses, location, opens, cards
        )


def split_gains(gains: Amounts, rates: Rates) -> tuple[float, Stock | None]:
    """Return the points for the gains that cannot be held, and a stock of any that can."""
    points, stock = 0.0, [0] * len(HELD)
    for good, count in gains.items():
        if good in _PLACE:
            stock[_PLACE[good]] += int(count)
        else:
            points += rates[good] * count
    return points, tuple(stock) if any(stock) else None


def _needs_no_target(card: Card) -> bool:
    parts = (part for design in card.alternatives for part in design.effect)
    return all(EFFECTS[type(part)].is_always_usable for part in parts)


_catalogue = lru_cache(maxsize=64)(ActionCatalogue)


def catalogue_for(values: CardValues, features: tuple[str, ...]) -> ActionCatalogue:
    """Return a catalogue that is shared by the empires whose other features add to no action."""
    return _catalogue(values, _with_free_triggers(values.set_up.card_set, features))


@lru_cache(maxsize=256)
def _with_free_triggers(cards: CardSet, features: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for key in features if _adds_to_actions(cards.cards[key].design))


def _adds_to_actions(design: Design) -> bool:
    when = design.when
    return when is not None and when.on in ("build", "deal", "raze", "vp") and not design.has_price
