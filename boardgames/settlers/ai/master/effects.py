"""A quick imitation of what cards do, on a `Position`.

It need not be exact, as only the first action of a plan is played, and by the real rules. Most
methods use up the position that they are given, and return a position for each way to choose.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.abilities.activation import is_fired_by_building
from boardgames.settlers.abilities.locations import LOCATION_PRICE, remains
from boardgames.settlers.abilities.sets import count_sets
from boardgames.settlers.ai.greedy_plan import Stock
from boardgames.settlers.ai.master.appraisal import ValuedCard
from boardgames.settlers.ai.master.opponents import Opponents, Target
from boardgames.settlers.ai.master.outlook import Draws
from boardgames.settlers.ai.master.payments import LESS, ONE, pay
from boardgames.settlers.ai.master.position import SWORDS, Deal, Position
from boardgames.settlers.goods import (
    CARD,
    COMMON_CARD,
    DECK_GOODS,
    FACTION_CARD,
    HELD,
    RESOURCES,
    SWORD,
    VP,
    Good,
    Goods,
)
from boardgames.settlers.state import SettlersState

MOST_WAYS = 12
"""Of the ways to make a part's choices, only so many of the best go on to the next part."""
LONGEST_CHAIN = 3
"""Features are fired only so many steps deep."""

Ways = list[Position]


class _Gains(NamedTuple):
    stock: Stock | None
    vp: int
    others: Goods


@lru_cache(maxsize=1024)
def _sorted_out(goods: Goods) -> _Gains:
    stock = tuple(map(goods.count, HELD))
    others = tuple(good for good in goods if good not in HELD and good is not VP)
    return _Gains(stock if any(stock) else None, goods.count(VP), others)


def _narrowed(ways: Ways) -> Ways:
    if len(ways) > MOST_WAYS:
        return sorted(ways, key=Position.at_a_glance, reverse=True)[:MOST_WAYS]
    return ways


class Effects:
    """Carries out abilities for one seat, against opponents who stand still."""

    def __init__(self, state: SettlersState, start: Position) -> None:
        self.state, self.seat, self.set_up = (
            state,
            start.appraisal.situation.seat,
            state.table.set_up,
        )
        self.opponents, self.draws = Opponents(state, start.appraisal), Draws(state, start)
        self._chain: list[ValuedCard] = []
        self.is_building = False
        """True while the effects of building a card are carried out."""

    def resolve(self, position: Position, effects: p.Effects, source: ValuedCard) -> Ways:
        """Carry out one use, bonus, production or firing. There is no way if it lacks a target."""
        before = position.vp
        return self._counted(self.parts(position, effects, source), before)

    def parts(self, position: Position, effects: p.Effects, source: ValuedCard) -> Ways:
        ways = [position]
        for part in effects:
            if type(part) is p.Gain:
                goods = part.goods * ways[0].count(part) if part.per else part.goods
                if len(ways) == 1:
                    ways = self.receive(ways[0], goods)
                else:
                    ways = [way for x in ways for way in self.receive(x, goods)]
            else:
                rule = RULES[type(part)]
                ways = _narrowed([way for x in ways for way in rule(self, x, part, source)])
                if not ways:
                    break
        return ways

    def _if_possible(self, ways: Ways, effects: p.Effects, source: ValuedCard) -> Ways:
        if len(effects) == 1 and type(effects[0]) is p.Gain:
            return [way for x in ways for way in self.resolve(x, effects, source)]
        return _narrowed([w for x in ways for w in self.resolve(x.copy(), effects, source) or [x]])

    def receive(self, position: Position, goods: Goods) -> Ways:
        stock, vp, others = _sorted_out(goods)
        if stock:
            position.gain(stock)
        if vp:
            position.score(vp)
        ways = [position]
        for good in others:
            ways = _narrowed([way for x in ways for way in self._receive_one(x, good)])
        return ways

    def _receive_one(self, position: Position, good: Good) -> Ways:
        if good is Good.SAMURAI:
            if card := self.best_post(position):
                position.guard(card)
                position.moves += (m.pick_card(card.key),)
        elif good in DECK_GOODS:
            if position.deck or good is COMMON_CARD:
                self.draw(position, good)
        else:
            goods = RESOURCES if good is not CARD else DECK_GOODS[: 1 + bool(position.deck)]
            return [self.receive(position.after(m.pick_good(x)), (x,))[0] for x in goods]
        return [position]

    def best_post(self, position: Position) -> ValuedCard | None:
        """Return the location that a samurai should guard."""
        posts = [
            card
            for card in position.built
            if not (card in position.guarded or card in position.fixed)
            and not (self.set_up.full_rules and card.card.is_common)
        ]
        return max(posts, key=lambda x: (bool(x.card.raze), position.loss_of(x)), default=None)

    def draw(self, position: Position, deck: Good, *, seen: int = 1, lost: int = 1) -> None:
        """Keep the best of `seen` unknown cards. A faction deck loses `lost` cards by it."""
        position.points += self.draws.worth[deck, seen, position.draws]
        position.draws += 1
        if deck is FACTION_CARD:
            position.points -= (lost - 1) * position.appraisal.values.thinning
            position.deck -= lost

    def lose_by_razing(self, position: Position, card: ValuedCard) -> None:
        leaves_foundation, good = remains(self.state.table, self.seat, card.key)
        position.remove_location(card)
        if leaves_foundation:
            position.add_foundation(card.key)
        if good:
            position.gain(ONE[good])

    # Features

    def _counted(self, ways: Ways, before: int) -> Ways:
        """Fire the features that wait for the VP that have been gained since `before`."""
        if not ways or not ways[0].features or any(map(_waits_for_vp, self._chain)):
            return ways
        return [
            way
            for x in ways
            for way in (self.fire(x, "vp", None, x.vp - before) if x.vp > before else (x,))
        ]

    def fire(self, position: Position, on: str, card: ValuedCard | None, vp: int = 0) -> Ways:
        """Fire the features that wait for an occasion. `card` is what has been built."""
        ways = [position]
        for feature in position.features:
            when = feature.card.design.when
            if when is None or (when.on != on and not (card and when.on == "set")):
                continue
            if feature in self._chain or len(self._chain) == LONGEST_CHAIN:
                continue
            self._chain.append(feature)
            for _time in range(_times_fired(position, feature, when, card, vp)):
                ways = _narrowed([way for x in ways for way in self._fired(x, feature)])
            self._chain.pop()
        return ways

    def _fired(self, position: Position, feature: ValuedCard) -> Ways:
        design = feature.card.design
        if feature.uses and feature not in position.ready:
            return [position]
        ways, declined = [position], []
        if design.has_price:
            declined = [position.after(m.DECLINE)]
            ways = self.pay_for(position, feature, m.pick_card(feature.key), may_exchange=False)
        if feature.uses:
            for way in ways:
                way.use(feature)
        return self._if_possible(ways, design.effect, feature) + declined

    def pay_for(
        self, position: Position, card: ValuedCard, move: Move, *, may_exchange: bool = True
    ) -> Ways:
        """Return new positions in which `move` has paid for one use of a card."""
        design = card.card.design
        ways = pay(position, design.pay, move, may_exchange=may_exchange)
        if design.discard is None:
            return ways
        paid = []
        for way in ways:
            if design.discard == "card":
                for held in way.hand:
                    paid.append(way.after(m.pick_card(held.key)))
                    paid[-1].take_from_hand(held)
            else:
                for deal in one_deal_a_good(way):
                    paid.append(way.after(m.pick_deal(deal.key)))
                    paid[-1].drop_deal(deal)
        return _narrowed(paid)

    # Building, deals and razing, once they have been paid for

    def build(self, position: Position, card: ValuedCard) -> Ways:
        position.add_location(card)
        position.recent += (card,)
        ways, design = [position], card.card.design
        self.is_building = True
        if design.bonus:
            ways = self._if_possible(ways, design.bonus, card)
        if card.card.is_production:
            ways = self._if_possible(ways, design.effect, card)
        if position.features:
            ways = [way for x in ways for way in self.fire(x, "build", card)]
        self.is_building = False
        return ways

    def make_deal(self, position: Position, deal: Deal) -> Ways:
        position.add_deal(deal)
        ways = self.receive(position, (deal.good,)) if self.set_up.full_rules else [position]
        return [way for x in ways for way in self.fire(x, "deal", None)]

    def reward(self, position: Position, card: ValuedCard, vp: int = 0) -> Ways:
        """Gain a raze field, or `vp` for each of its goods."""
        goods, before = card.card.raze, position.vp
        if vp:
            position.moves += tuple(map(m.pick_good, goods))
        ways = self._counted(self.receive(position, (VP,) * vp * len(goods) or goods), before)
        return [way for x in ways for way in self.fire(x, "raze", None)]

    def razings(
        self, position: Position, move: Callable[[str], Move], vp: int = 0, *, locations: bool
    ) -> Ways:
        """Return new positions for each card that the seat has the swords to raze."""
        ways: Ways = []
        swords = position.stock[SWORDS]
        for card in position.hand if swords else ():
            if card.card.raze:
                way = position.after(move(card.key))
                way.gain(LESS[SWORD])
                way.take_from_hand(card)
                ways += self.reward(way, card, vp)
        for target in self.opponents.razable if locations and swords >= LOCATION_PRICE else ():
            if swords >= target.swords and target.card not in position.used_targets:
                way = strike(position, target, self.opponents.razing[target], move)
                way.stock = (*way.stock[:SWORDS], swords - target.swords)
                ways += self.reward(way, target.card, vp)
        return ways

    def targets(self, position: Position) -> list[Target]:
        return [x for x in self.opponents.locations if x.card not in position.used_targets]


def _waits_for_vp(feature: ValuedCard) -> bool:
    when = feature.card.design.when
    return when is not None and when.on == "vp"


def _times_fired(
    position: Position, feature: ValuedCard, when: p.Trigger, card: ValuedCard | None, vp: int
) -> int:
    if card is None:
        return when.on != "vp" or vp >= when.at_least
    if when.on == "build":
        return is_fired_by_building(when, card.card)
    built = tuple(x.card.design.colours for x in position.recent)
    before = 0 if card is feature else count_sets(when.colours, built[:-1])
    return count_sets(when.colours, built) - before


def one_deal_a_good(position: Position) -> Iterable[Deal]:
    return {deal.good: deal for deal in position.deals}.values()


def strike(
    position: Position, target: Target, harm: float, move: Callable[[str], Move] = m.pick_card
) -> Position:
    """Return a new position in which an opponent's location has been chosen, and is used up."""
    way = position.after(move(target.card.key))
    way.used_targets += (target.card,)
    way.points += harm
    return way


Rule = Callable[[Effects, Position, Any, ValuedCard], Iterable[Position]]
RULES: dict[type, Rule] = {}
"""The imitation of each part but `Gain`. Unlike the methods, it yields new positions."""


def imitates(part: type) -> Callable[[Rule], Rule]:
    """Register a function as the imitation of a part."""
    return lambda rule: RULES.setdefault(part, rule)
