"""What goods, cards and hoards are worth to one empire, by the rules of thumb."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import attrgetter
from types import MethodType
from typing import NamedTuple, TypeVar
from weakref import ref

from boardgames.settlers import parts as p
from boardgames.settlers.abilities import STANDING, Census, expected_gains
from boardgames.settlers.abilities.activation import expected_firings
from boardgames.settlers.abilities.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.ai.hoards import hoard_worth, pieces_a_round, profit_of_filling
from boardgames.settlers.cards import COMMON_LOCATION_VP, FACTION_LOCATION_VP, Card, Design, Kind
from boardgames.settlers.conditions import LASTING
from boardgames.settlers.goods import (
    CARD,
    COMMON_CARD,
    FACTION_CARD,
    HOUSE,
    Amounts,
    Good,
    Goods,
    Rates,
    count_goods,
    sum_amounts,
    worth,
)
from boardgames.settlers.rounds import faction_locations, upkeep_paid
from boardgames.settlers.solo import PLAYER, RIVAL
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import BARE, ROUNDS, Empire, Location, SetUp, Table

# These rules of thumb were set by trial in self-play. Each is in points unless it is a share.
# A row of five numbers has one for each round.
RESOURCE_WORTH = (2.25, 1.75, 1.25, 0.9, 0.65)
"""What a resource adds to the final score. An early one builds what pays in every round."""
IN_RESOURCES = {
    Good.WOOD: 1.0,
    Good.STONE: 1.0,
    Good.FOOD: 0.85,
    Good.GOLD: 1.2,
    Good.WORKER: 0.7,
    Good.SWORD: 0.9,
    Good.RESOURCE: 1.05,
    Good.SAMURAI: 0.3,
}
"""What each good is worth, as a multiple of `RESOURCE_WORTH`."""
USUAL_NEED = {
    Good.WOOD: 3.0,
    Good.STONE: 2.5,
    Good.FOOD: 1.0,
    Good.GOLD: 1.5,
    Good.WORKER: 3.0,
    Good.SWORD: 1.5,
}
"""How many an empire can use in a round, besides those that its action locations take."""
SCARCITY = 0.3
"""A good's worth grows with the ratio of need to income, raised to this power."""
STEADINESS = 2.0
"""This is added to need and to income, so that the first piece does not swing a good's worth."""
FACTION_CARD_WORTH = (8.0, 5.9, 4.0, 2.2, 0.1)
"""The worth of an unseen card, apart from building it in the round in which it is drawn."""
COMMON_CARD_WORTH = (1.6, 1.3, 1.0, 0.5, 0.1)
FRESH_CARD = 0.7
"""The extra worth of a card that comes in a later round, together with the goods to build it."""
DRAWS_PER_ROUND = 4
"""A faction deck with fewer cards than this for each later round is expected to run out."""
HELD_SHARE = 0.66
"""The share of the profit of playing it next round that a hand card has now."""
FULL_HAND = 6
"""The number of hand cards that a player can expect to play before long."""
CROWDED_SHARE = 0.88
"""The share of their worth that all cards keep for each hand card beyond `FULL_HAND`."""
PRICED_DEAL_SHARE = 0.88
"""The share of its worth that an unseen faction card keeps if a deal costs food.

It keeps that share again for each faction card that is already waiting in the hand.
"""
ANY_CARD = 0.35
"""The least that a hand card is worth before the last round, as it can be razed or discarded."""
HOUSE_WORTH = (2.3, 2.2, 2.0, 1.5, 0.0)
"""The worth of having something to give up for a faction card in a later round."""
KEPT_SHARE = 0.3
"""The chance that a location which is best given up stays to the end, so that its own VP count."""
USE_SHARE = 0.45
"""The share of its uses in later rounds for which an action finds the goods."""
COLOUR_GROWTH = 0.5
"""How many more locations of a colour, or samurai, a card will count in later rounds."""
SOLO_CARD = 3.0
"""The worth of one more faction location or one card fewer for the rival. These decide the game."""
ATTACKED_SHARE = 0.25
"""The share of common locations with a raze field that the rival collects."""
FORESIGHT = 0.5
"""The share of their worth that goods in later rounds have for the easy level."""


def scarcity(income: Amounts, demand: Amounts) -> Rates:
    """Return each good's worth in resources. It is higher if the empire needs more than it gets."""
    shares = IN_RESOURCES.copy()
    for good, usual in USUAL_NEED.items():
        need, supply = usual + demand.get(good, 0), income.get(good, 0)
        shares[good] *= ((need + STEADINESS) / (supply + STEADINESS)) ** SCARCITY
    return shares


def rates_in(round_: int, shares: Rates, *, solo: bool, fresh: bool) -> Rates:
    """Return what goods are worth in a round. `fresh` means that the round has not begun."""
    resource = RESOURCE_WORTH[round_ - 1]
    rates = {good: share * resource for good, share in shares.items()}
    rates.update(_fixed_rates(round_, solo, fresh))
    return rates


@cache
def _fixed_rates(round_: int, solo: bool, fresh: bool) -> Rates:
    """Return the rates of the goods whose worth does not depend on how scarce they are."""
    place, extra = round_ - 1, FRESH_CARD * fresh
    faction_card = FACTION_CARD_WORTH[place] + extra
    if solo and (fresh or round_ < ROUNDS):
        faction_card += SOLO_CARD * HELD_SHARE
    return {
        Good.VP: 1.0,
        Good.HOUSE: HOUSE_WORTH[place] + extra,
        Good.COMMON_CARD: COMMON_CARD_WORTH[place] + extra,
        Good.FACTION_CARD: faction_card,
        Good.CARD: faction_card,
    }


@cache
def _usual_rates(round_: int, solo: bool) -> Rates:
    return rates_in(round_, IN_RESOURCES, solo=solo, fresh=True)


K = TypeVar("K")
V = TypeVar("V")


class MethodCache(dict[K, V]):
    """The results of one of its owner's methods, computed on demand and read like a dict."""

    __slots__ = ("_function", "_owner")

    def __init__(self, method: Callable[[K], V]) -> None:
        assert isinstance(method, MethodType)
        # A reference cycle would leave thousands of owners to the garbage collector.
        self._owner, self._function = ref(method.__self__), method.__func__

    def __missing__(self, key: K) -> V:
        value: V = self._function(self._owner(), key)
        self[key] = value
        return value


class Situation(NamedTuple):
    """All that the worth of a card depends on. None of it is secret."""

    set_up: SetUp
    seat: int
    round: int
    built: tuple[str, ...]
    deals: Goods
    samurai: int
    surplus_cards: int
    deck: int
    """The number of cards in the faction deck, or 0 if there is no later round to need them."""
    waiting_cards: int = 0
    """The number of faction cards in the hand if a deal costs food. Otherwise none has to wait."""


class CardValues:
    """Values each card by its parts, as an addition to the empire as it stands.

    `now` holds what goods are worth in this round, and `later` what they are worth in each later
    one.
    """

    thinning = 0.0
    """What one card fewer in the faction deck costs in later rounds. Only the model knows."""

    def __init__(self, situation: Situation) -> None:
        set_up = self.set_up = situation.set_up
        self._situation = situation
        self._opposing_workers = set_up.opposing_workers[situation.seat]
        self.census = census_of(situation)
        usual = _usual_rates(situation.round, set_up.is_solo)
        self._counters: list[p.Gain] = []
        income = [count_goods(set_up.boards[situation.seat].produces), Counter(situation.deals)]
        demand = []
        for key in situation.built:
            card = set_up.cards[key]
            if card.is_production:
                income.append(expected_gains(card.design.effect, self.census, usual))
                if card.counts:
                    self._counters += [x for x in card.design.effect if type(x) is p.Gain and x.per]
            elif (design := best_alternative(card, self.census, usual)).pay:
                demand.append(count_goods(design.pay, design.uses * USE_SHARE))
        self.income = sum_amounts(income)
        self.upkeep = upkeep_paid(set_up.upkeep[situation.seat], self.income)
        if self.upkeep:
            self.income = sum_amounts([self.income, count_goods(self.upkeep, -1)])
        self._hand_room = CROWDED_SHARE**situation.surplus_cards
        self.now, *self.later = self._rates(scarcity(self.income, sum_amounts(demand)))

        self.deal = MethodCache(self._deal)
        """The worth of all that a deal will still bring, by its good."""
        self.location = MethodCache(self._location)
        """The worth of each card as a location: its final points and its use in later rounds."""
        self.held = MethodCache(self._held)
        """The worth of keeping each card in the hand for a later round."""
        self.profit_of_use = MethodCache(self._profit_of_use)
        """What one use of each built card is expected to make in this round."""
        self.later_pieces = MethodCache(self._later_pieces)
        """How many pieces can be hoarded on each card, or tucked under it, in later rounds."""
        self._in_later_rounds = MethodCache(self._worth_in_later_rounds)

    def gains(self, effects: p.Effects) -> Amounts:
        """Return what the effects of a built card are expected to bring in this round."""
        return expected_gains(effects, self.census, self.now)

    def census_with(self, card: Card, growth: float = 0) -> Census:
        """Return the things that a card counts. It counts itself, whether it is built or not."""
        if not card.counts:
            return {}
        own = () if card.key in self._situation.built else card.counts_as
        return {k: self.census.get(k, 0) + (k in own) + growth for k in card.counts}

    def one_more(self, thing: str) -> float:
        """Return what one more location of a colour, or one more samurai, adds to later income."""
        return sum(
            self.deal[good]
            for gain in self._counters
            if gain.per == thing and (gain.cap is None or self.census[thing] < gain.cap)
            for good in gain.goods
        )

    def _later_pieces(self, key: str) -> float:
        return len(self.later) * pieces_a_round(self.set_up.cards[key].design, self.income)

    def _rates(self, shares: Rates) -> Iterator[Rates]:
        """Yield what goods are worth in this round and in each later one."""
        situation = self._situation
        for round_ in range(situation.round, ROUNDS + 1):
            is_later = round_ > situation.round
            rates = rates_in(round_, shares, solo=self.set_up.is_solo, fresh=is_later)
            rates[COMMON_CARD] *= self._hand_room
            rates[FACTION_CARD] *= self._hand_room
            if self.set_up.full_rules and not self.set_up.is_solo:  # Solo needs every faction card.
                waiting = 0 if is_later else situation.waiting_cards
                rates[FACTION_CARD] *= PRICED_DEAL_SHARE ** (1 + waiting)
            if is_later and situation.deck < DRAWS_PER_ROUND * (ROUNDS - situation.round):
                rates[FACTION_CARD] = rates[COMMON_CARD]
            rates[CARD] = max(rates[COMMON_CARD], rates[FACTION_CARD])
            yield rates

    def _profit_of_use(self, key: str) -> float:
        return profit_of_use(self.set_up.cards[key], self.census, self.now)

    def _deal(self, good: Good) -> float:
        return sum([rates[good] for rates in self.later])

    def _location(self, key: str) -> float:
        card = self.set_up.cards[key]
        points = self._final_points(card) + self._use_of(key)
        if self._counters:
            points += sum(map(self.one_more, card.counts_as))
        usual = COMMON_LOCATION_VP if card.is_common else FACTION_LOCATION_VP
        return max(points, self.now[HOUSE] + KEPT_SHARE * (card.points - usual))

    def _use_of(self, key: str) -> float:
        return self._in_later_rounds[key]

    def _final_points(self, card: Card) -> float:
        solo = self.set_up.is_solo and card.deck != LASTING
        if card.is_common:
            return card.points - SOLO_CARD * ATTACKED_SHARE * (solo and bool(card.raze))
        return card.points + SOLO_CARD * solo

    def _held(self, key: str) -> float:
        if not self.later:
            return 0.0
        card, rates = self.set_up.cards[key], self.later[0]
        profit = self._final_points(card) + self._in_later_rounds[key]
        if card.design.bonus:
            profit += worth(expected_gains(card.design.bonus, self.census_with(card), rates), rates)
        profit -= sum(map(rates.__getitem__, card.price)) + card.houses * rates[HOUSE]
        if card.deal and self.set_up.full_rules:  # A free deal gains nothing by waiting.
            price = worth(count_goods(PRICE_UNDER_FULL_RULES), rates)
            profit = max(profit, self.deal[card.deal] - price)
        return self._hand_room * (ANY_CARD + HELD_SHARE * max(profit, 0))

    def _worth_in_later_rounds(self, key: str) -> float:
        if not self.later:
            return 0.0
        card = self.set_up.cards[key]
        design = card.design
        if design.standing:
            rule, deals = STANDING[type(design.standing)], self._situation.deals
            usual = sum([rule.worth_per_round(design.standing, deals, r) for r in self.later])
            return max(usual, profit_of_filling(design, self.income, self.later))
        census = self.census_with(card, COLOUR_GROWTH)
        design = best_alternative(card, census, self.later[0])
        net = dict(expected_gains(design.effect, census, self.later[0]))
        if design.pay or design.discard:
            for good, count in price_of(design).items():
                net[good] = net.get(good, 0) - count
        points = 0.0
        for rates in self.later:
            if (profit := worth(net, rates)) > 0:
                points += profit
        return points * times_a_round(design, opposing_workers=self._opposing_workers)


def census_of(situation: Situation) -> Census:
    cards = situation.set_up.cards
    locations = [thing for card in situation.built for thing in cards[card].counts_as]
    return Counter(locations + ["samurai"] * situation.samurai)


def times_a_round(design: Design, *, opposing_workers: int) -> float:
    if design.when:
        return expected_firings(design.when, opposing_workers=opposing_workers)
    return design.uses * USE_SHARE if design.kind is Kind.ACTION else 1


def price_of(design: Design) -> Amounts:
    """Return the price of one use. Whatever is discarded is taken to be worth one resource."""
    return count_goods((*design.pay, Good.RESOURCE) if design.discard else design.pay)


def best_alternative(card: Card, census: Census, rates: Rates) -> Design:
    """Return the card's design, with the most profitable of any priced options as its only one."""
    if len(card.alternatives) == 1:
        return card.design
    return max(card.alternatives, key=lambda design: _profit(design, census, rates))


def profit_of_use(card: Card, census: Census, rates: Rates) -> float:
    return max(0.0, _profit(best_alternative(card, census, rates), census, rates))


def _profit(design: Design, census: Census, rates: Rates) -> float:
    gains = expected_gains(design.effect, census, rates)
    return worth(gains, rates) - worth(price_of(design), rates)


_GOOD, _SAMURAI = attrgetter("good"), attrgetter("samurai")


def situation_of(state: SettlersState, seat: int) -> Situation:
    table, empire = state.table, state.table.empires[seat]
    deck, hand = state.decks[table.set_up.factions[seat]], state.hands[seat]
    cards = table.set_up.cards
    return Situation(
        table.set_up,
        seat,
        table.round,
        tuple(empire.locations),
        tuple(map(_GOOD, empire.deals)),
        sum(map(_SAMURAI, empire.locations.values())),
        max(len(hand) - FULL_HAND, 0),
        len(deck) if table.round < ROUNDS else 0,
        sum([not cards[key].is_common for key in hand]) if table.set_up.full_rules else 0,
    )


class ShortSightedValues(CardValues):
    """The card values of the easy level, which thinks little of later rounds."""

    def _rates(self, shares: Rates) -> Iterator[Rates]:
        now, *later = super()._rates(shares)
        yield now
        for rates in later:
            yield {good: FORESIGHT * rate for good, rate in rates.items()}


FindValues = Callable[[Situation], CardValues]
"""A function that returns card values. They are cached for as long as an empire stays the same."""
_usual_values = lru_cache(maxsize=32)(CardValues)
short_sighted_values: FindValues = lru_cache(maxsize=32)(ShortSightedValues)


def usual_values(situation: Situation) -> CardValues:
    """The rules of thumb ask only whether the deck will last, so most draws change no value."""
    enough = DRAWS_PER_ROUND * (ROUNDS - situation.round)
    return _usual_values(situation._replace(deck=enough if situation.deck >= enough else 0))


# What lies on the table


def worth_of_table(table: Table, seat: int, values: CardValues) -> float:
    """Return the worth of a seat's score, foundations, deals and locations, lent ones included."""
    empire, points = table.empires[seat], worth_besides_locations(table, seat, values)
    for card, at in empire.locations.items():
        if at is BARE:
            points += values.location[card]
        elif at.lender is None:
            points += location_worth(empire, card, at, values)
    return points


def worth_besides_locations(table: Table, seat: int, values: CardValues) -> float:
    """Return `worth_of_table` without the locations that stand in the seat's empire."""
    empire = table.empires[seat]
    points = empire.score + len(empire.foundations) * values.now[HOUSE]
    points += sum(map(values.deal.__getitem__, map(_GOOD, empire.deals)))
    for holder in table.empires:
        if holder is not empire:
            for card, at in holder.locations.items():
                if at is not BARE and at.lender == seat:
                    points += location_worth(empire, card, at, values)
    return points


def location_worth(owner: Empire, card: str, at: Location, values: CardValues) -> float:
    """Return the worth of a location, with what is hoarded on it or tucked under it."""
    if not (at.hoard or at.tucked):
        return values.location[card]
    design = values.set_up.cards[card].design
    return values.location[card] + hoard_worth(design, at, owner.supply, values.later_pieces[card])


def rival_cards(table: Table) -> int:
    """Return how many cards the solo rival has collected or is about to collect."""
    return len(table.collection) + len(table.empires[RIVAL].locations)


def solo_lead(table: Table) -> int:
    """Return how many more faction locations the player has than the rival has cards."""
    return faction_locations(table, PLAYER) - rival_cards(table)
