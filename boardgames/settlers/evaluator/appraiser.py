"""What cards are worth to one empire in the rounds after this one."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from boardgames.settlers import parts as p
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Design, Kind
from boardgames.settlers.effects.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.hauls import Census, counted, haul_of, total
from boardgames.settlers.evaluator.memo import Memo
from boardgames.settlers.evaluator.rates import Haul, Rates, rates_in, scarcity, worth
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.scoring import COMMON_LOCATION_VP, FACTION_LOCATION_VP
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ROUNDS, SetUp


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
    """The cards in its faction deck."""


class Appraiser:
    """Judges a card by its parts, as an addition to the empire as it stands."""

    def __init__(self, situation: Situation) -> None:
        set_up = self.set_up = situation.set_up
        self._situation = situation
        designs = [set_up.cards[card].design for card in situation.built]
        producers = [design for design in designs if design.kind is Kind.PRODUCTION]
        self.census = census_of(situation)
        self._counters = [x for d in producers for x in d.effect if type(x) is p.Gain and x.per]

        usual = rates_in(situation.round, w.IN_RESOURCES, solo=set_up.is_solo, fresh=True)
        outputs = [haul_of(design.effect, self.census, usual) for design in producers]
        board = set_up.boards[situation.seat]
        self.income = total([counted(board.produces + situation.deals), *outputs])
        appetite = total(counted(d.pay, d.uses * w.USE_SHARE) for d in designs if d.pay)
        self._room = w.CROWDED_SHARE**situation.surplus_cards
        self.now, *self.later = self._rates(scarcity(self.income, appetite))

        self.deal = Memo(self._deal)
        """By its good: all that it will still bring."""
        self.location = Memo(self._location)
        """By card: its points at the end, and its use in later rounds."""
        self.held = Memo(self._held)
        """By card: keeping it in the hand for a later round."""
        self._by_round = Memo(self._worth_by_round)

    def haul(self, effects: p.Effects) -> Haul:
        """In this round, from a card that is built."""
        return haul_of(effects, self.census, self.now)

    def census_with(self, card: Card, growth: float = 0) -> Census:
        """A card counts for itself, built or not."""
        own = () if card.key in self._situation.built else card.design.colours
        return {k: self.census.get(k, 0) + (k in own) + growth for k in card.counts}

    def one_more(self, thing: str) -> float:
        """What production that counts a colour, or samurai, makes of one more in later rounds."""
        return sum(
            self.deal[good]
            for gain in self._counters
            if gain.per == thing and (gain.cap is None or self.census[thing] < gain.cap)
            for good in gain.goods
        )

    def _rates(self, shares: Rates) -> Iterator[Rates]:
        """For this round and each later one."""
        situation = self._situation
        for round_ in range(situation.round, ROUNDS + 1):
            is_later = round_ > situation.round
            rates = rates_in(round_, shares, solo=self.set_up.is_solo, fresh=is_later)
            rates[Good.COMMON_CARD] *= self._room
            rates[Good.FACTION_CARD] *= self._room
            if is_later and situation.deck < w.DRAWS_PER_ROUND * (ROUNDS - situation.round):
                rates[Good.FACTION_CARD] = rates[Good.COMMON_CARD]
            rates[Good.CARD] = max(rates[Good.COMMON_CARD], rates[Good.FACTION_CARD])
            yield rates

    def _deal(self, good: Good) -> float:
        return sum([rates[good] for rates in self.later])

    def _location(self, key: str) -> float:
        card = self.set_up.cards[key]
        points = self._final_points(card) + self._use_of(key)
        if self._counters:
            points += sum(map(self.one_more, card.design.colours))
        return max(points, self.now[Good.HOUSE])

    def _use_of(self, key: str) -> float:
        return sum(self._by_round[key])

    def _final_points(self, card: Card) -> float:
        solo = self.set_up.is_solo
        if card.is_common:
            return COMMON_LOCATION_VP - w.SOLO_CARD * w.ATTACKED_SHARE * (solo and bool(card.raze))
        return FACTION_LOCATION_VP + w.SOLO_CARD * solo

    def _held(self, key: str) -> float:
        if not self.later:
            return 0.0
        card, rates = self.set_up.cards[key], self.later[0]
        profit = self._final_points(card) + sum(self._by_round[key])
        if card.design.bonus:
            profit += worth(haul_of(card.design.bonus, self.census_with(card), rates), rates)
        profit -= sum([rates[good] for good in card.price]) + card.houses * rates[Good.HOUSE]
        if card.deal and self.set_up.full_rules:  # a free deal gains nothing by waiting
            price = worth(counted(PRICE_UNDER_FULL_RULES), rates)
            profit = max(profit, self.deal[card.deal] - price)
        return self._room * (w.ANY_CARD + w.HELD_SHARE * max(profit, 0))

    def _worth_by_round(self, key: str) -> list[float]:
        if not self.later:
            return []
        card = self.set_up.cards[key]
        design = card.design
        if design.standing:
            return [self._standing(design.standing, rates) for rates in self.later]
        haul = haul_of(design.effect, self.census_with(card, w.COLOUR_GROWTH), self.later[0])
        price, times = price_of(design), times_a_round(design, solo=self.set_up.is_solo)
        return [times * max(worth(haul, r) - worth(price, r), 0) for r in self.later]

    def _standing(self, standing: p.Standing, rates: Rates) -> float:
        if type(standing) is not p.DealsForVp:
            return w.STANDING
        gains = [max(standing.vp - rates[good], 0) for good in self._situation.deals]
        return sum(sorted(gains, reverse=True)[: standing.limit])


def census_of(situation: Situation) -> Census:
    cards = situation.set_up.cards
    colours = [colour for card in situation.built for colour in cards[card].design.colours]
    return Counter(colours + ["samurai"] * situation.samurai)


def times_a_round(design: Design, *, solo: bool) -> float:
    when = design.when
    if when is None:
        return design.uses * w.USE_SHARE if design.kind is Kind.ACTION else 1
    if when.on == "opponent_exchange" and solo:
        return 0
    times = w.FIRINGS[when.on]
    if when.on == "build" and when.of:
        times = w.FACTION_BUILDS if when.of == "faction" else w.COLOUR_BUILDS
    return min(times, when.limit or times)


def price_of(design: Design) -> Haul:
    """Of one use. What is discarded is taken to be the poorest of its kind."""
    return counted(design.pay + (Good.RESOURCE,) * (design.discard is not None))


Appraise = Callable[[SettlersState, int], Appraiser]
"""Finds the appraiser for a seat."""
_shared = lru_cache(maxsize=32)(Appraiser)


def appraiser_for(state: SettlersState, seat: int) -> Appraiser:
    """The same one, with all that it has worked out, for as long as the empire stays the same."""
    return _shared(situation_of(state, seat))


def situation_of(state: SettlersState, seat: int) -> Situation:
    table, empire = state.table, state.table.empires[seat]
    deck = state.decks[table.set_up.factions[seat]]
    return Situation(
        table.set_up,
        seat,
        table.round,
        built=tuple(empire.locations),
        deals=tuple([deal.good for deal in empire.deals]),
        samurai=sum([location.samurai for location in empire.locations.values()]),
        surplus_cards=max(len(state.hands[seat]) - w.FULL_HAND, 0),
        deck=len(deck),
    )
