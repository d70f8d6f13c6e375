"""What the trained model is told about an empire: what its cards do, never which cards they are.

What happens in every round is counted once for each later round. All amounts are in quarters. The
weights are stored under the features' names, and a feature without weights counts for nothing.
"""

from collections.abc import Container, Hashable, Iterable
from functools import lru_cache
from operator import add, mul, sub
from typing import NamedTuple, get_args

from boardgames.core.neural_network import Encoding, Features, Rows
from boardgames.settlers import parts as p
from boardgames.settlers.abilities import STANDING, Census, expected_gains
from boardgames.settlers.ai.card_values import (
    DRAWS_PER_ROUND,
    IN_RESOURCES,
    USUAL_NEED,
    Situation,
    best_alternative,
    census_of,
    price_of,
    profit_of_use,
    rates_in,
    situation_of,
    times_a_round,
)
from boardgames.settlers.ai.hoards import HOARDED_PER_ROUND, hoard_goal
from boardgames.settlers.cards import Card, Design, Kind
from boardgames.settlers.conditions import LASTING
from boardgames.settlers.goods import (
    CARDS,
    HELD,
    Amounts,
    Good,
    count_goods,
    worth,
)
from boardgames.settlers.rounds import (
    projected_score,
    stored_goods,
    upkeep_paid,
)
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Table

QUARTERS = 4
OPPOSING_WORKERS = 2
"""The workers that the model takes the opponents' boards to produce, at any table."""
PREPARING, ACTING, PASSED = range(3)
"""The three parts of a round, as one empire goes through them."""

FEATURES = Features(periods=ROUNDS, parts=3)


def _one(name: str, usual: float = 1, *, secret: bool = False) -> int:
    return FEATURES.one(name, round(usual * QUARTERS), secret=secret)


_GAINS = (*HELD, Good.VP, Good.CARD)
_ALIKE = {
    Good.COMMON_CARD: Good.CARD,
    Good.FACTION_CARD: Good.CARD,
    Good.RESOURCE: Good.GOLD,
    Good.SAMURAI: Good.WORKER,
    Good.HOUSE: Good.VP,
}


def _by_good(name: str, usual: float, *, secret: bool = False) -> dict[Good, int]:
    rows = {good: _one(f"{name}: {good}", usual, secret=secret) for good in _GAINS}
    return rows | {good: rows[like] for good, like in _ALIKE.items()}


def _by_kind(name: str, usual: float, *, secret: bool = False) -> dict[Kind, int]:
    return {kind: _one(f"{name}: {kind}", usual, secret=secret) for kind in Kind}


def _by_deck(name: str, usual: float, *, secret: bool = False) -> list[int]:
    """Declare two features, and return them in a list that is indexed by `Card.is_common`."""
    return [_one(f"{name}: {deck}", usual, secret=secret) for deck in ("faction", "common")]


def _by_part(name: str, parts: object, usual: float) -> dict[type, int]:
    return {part: _one(f"{name}: {part.__name__}", usual) for part in get_args(parts)}


# The game
ALWAYS = FEATURES.one("always")
PERIODS = [_one(f"round {number + 1}", 0.25) for number in range(ROUNDS)]
PARTS = [_one(f"part: {part}", 0.25) for part in ("preparing", "acting", "passed")]
RIVALS = _one("rivals", 2)
SOLO, FULL_RULES = _one("solo", 0.5), _one("full rules", 0.5)
SAMURAI_RULES = _one("may post samurai")

# Income: the board, deals and production
INCOME = _by_good("income", 3)
INCOME_WORTH = _one("usual worth of the income", 3)
DEALS = _one("deals", 2)

# Locations
LOCATIONS = _by_deck("locations", 1)
RAZABLE_WORTH = _one("usual worth of locations that can be razed", 6)
FOUNDATIONS = _one("foundations")
COUNTERS = _one("locations that count others", 3)
USES = _one("uses of actions", 4)
ACTIONS_TAKE = _by_good("actions take", 6)
ACTIONS_GIVE = _by_good("actions give", 6)
ACTIONS_WORTH = _one("usual profit of actions", 2)
TRIGGERS = {
    on: _one(f"usual worth of triggers on {on}", 3) for on in get_args(p.Occasion) if on != "set"
}
TRIGGERS["set"] = TRIGGERS["build"]  # The standard cards, which train the model, have no sets.
TRIGGERS_GIVE_VP = _one("victory points from triggers", 4)
TRIGGERS_WORTH = _one("usual worth of triggers", 2)
PART_USES = _by_part("uses of", p.AnyEffect, 3)
STANDING_ROUNDS = _by_part("rounds of", p.AnyStanding, 2)
HOARDED = _one("progress of hoards", 2)

# Income against what the actions could take
USABLE = [_one(f"income that actions can use: {good}", 3) for good in (*HELD, "any")]
SURPLUS = [_one(f"income beyond all need: {good}", 3) for good in (*HELD, "any")]

# The rest of this round
SUPPLY = _by_good("supply", 1)
STORED = _one("goods that are stored")
UNUSED_WORTH = _one("usual profit of unused actions", 2)

# Cards
DECK = _one("cards in the faction deck", 3)
DECK_SHORTAGE = _one("cards that the faction deck will lack", 3)
HAND = _by_deck("hand cards", 1)
CROWDED = {size: _one(f"hand cards beyond {size}", 2) for size in (3, 6)}
HAND_KNOWN = _one("hand known", secret=True)
HAND_SEEN = _by_deck("known hand cards", 1, secret=True)
HAND_PROFIT = _by_deck("usual profit of building hand cards", 1.5, secret=True)
HAND_WORTH = _by_kind("usual worth of hand cards", 4, secret=True)
HAND_VP = _by_kind("victory points that hand cards bring", 6, secret=True)
HAND_PRICE = _one("resources that hand cards cost", 3, secret=True)
HAND_HOUSES = _one("houses that hand cards cost", 2, secret=True)
HAND_DEALS = _one("usual worth of hand cards as deals", 3, secret=True)


def stage(round_: int, part: int) -> int:
    return (round_ - 1) * FEATURES.parts + part


_HALF = 0.501
"""Amounts round up from just under a half, where floating-point noise cannot tip them."""
_MOST = 500
"""The cap on any amount for one card, whatever a pack contains."""


class Flows(NamedTuple):
    """What an empire, or one piece of it, gets and could spend in each later round."""

    income: tuple[float, ...]
    """The income of each good of `HELD`, and then of cards."""
    demand: tuple[float, ...]
    """What the actions could take of each good of `HELD`, and then of any resource."""

    def plus(self, other: "Flows", sign: int = 1) -> "Flows":
        join = add if sign > 0 else sub
        return Flows(
            tuple(map(join, self.income, other.income)),
            tuple(map(join, self.demand, other.demand)),
        )


class EncodedPiece(NamedTuple):
    """A card, deal or board as the model sees it. `total` is the sum of its features' rows."""

    total: int
    flows: Flows | None


_NOTHING = (0.0,) * (len(HELD) + 1)
_NEEDS = [USUAL_NEED[good] for good in HELD]
_SHARES = [IN_RESOURCES[good] for good in HELD]
_BUILDING = 7
"""The resources that an empire usually spends on building in a round."""
_WORKERS_PER_DRAW = 3
_WORKERS = HELD.index(Good.WORKER)


class CardEncoder:
    """Encodes the cards of one card set, as they lie at the end of one round."""

    def __init__(self, rows: Rows, round_: int) -> None:
        self._rows = rows
        self.now, *self._later = [
            rates_in(later, IN_RESOURCES, solo=False, fresh=later > round_)
            for later in range(round_, ROUNDS + 1)
        ]
        self._next = (*self._later, self.now)[0]
        self._locations: dict[Hashable, EncodedPiece] = {}
        self._hand_cards: dict[Hashable, int] = {}
        self._cached_one_balance = lru_cache(maxsize=4096)(self._one_balance)
        self._cached_goods_balance = lru_cache(maxsize=4096)(self._goods_balance)
        self._cached_deck_balance = lru_cache(maxsize=4096)(self._deck_balance)
        self.board = lru_cache(maxsize=64)(lambda goods: self.income(count_goods(goods)))
        self.deal = {good: self._deal(good) for good in Good}

    def amount(self, feature: int, amount: float) -> int:
        if amount <= 0:
            return 0
        return self._rows[feature] * int((amount if amount < _MOST else _MOST) * QUARTERS + _HALF)

    def goods(self, features: dict[Good, int], gains: Amounts, times: float = 1) -> int:
        return sum([self.amount(features[good], count * times) for good, count in gains.items()])

    def income(self, gains: Amounts) -> EncodedPiece:
        total = self.goods(INCOME, gains, len(self._later))
        total += self.amount(INCOME_WORTH, self._over_the_rounds(gains, {}))
        held = [gains.get(good, 0) for good in HELD]
        held[HELD.index(Good.GOLD)] += gains.get(Good.RESOURCE, 0)
        return EncodedPiece(total, Flows((*held, sum([gains.get(c, 0) for c in CARDS])), _NOTHING))

    def balance(self, flows: Flows, deck: int) -> int:
        """Encode how an empire's income meets its needs, and how long its deck will last."""
        of_deck = self._cached_deck_balance(flows.income[-1], flows.income[_WORKERS], deck)
        return self._cached_goods_balance(flows) + of_deck

    def _goods_balance(self, flows: Flows) -> int:
        rounds, (income, demand) = len(self._later), flows
        total = sum(map(self._cached_one_balance, range(len(HELD)), income, demand))
        supply = sum(map(mul, income, _SHARES)) - _BUILDING
        total_demand = sum(map(mul, demand, _SHARES)) + demand[-1]
        total += self.amount(USABLE[-1], rounds * min(supply, total_demand))
        return total + self.amount(SURPLUS[-1], rounds * (supply - total_demand))

    def _deck_balance(self, cards: float, workers: float, deck: int) -> int:
        rounds = len(self._later)
        draws = rounds * (1 + cards + workers / _WORKERS_PER_DRAW)
        total = self.amount(DECK, min(deck, 2 * DRAWS_PER_ROUND * rounds))
        return total + self.amount(DECK_SHORTAGE, draws - deck)

    def _one_balance(self, place: int, supply: float, demand: float) -> int:
        rounds = len(self._later)
        usable = self.amount(USABLE[place], rounds * min(supply, demand))
        return usable + self.amount(SURPLUS[place], rounds * (supply - demand - _NEEDS[place] / 2))

    def location(self, card: Card, census: Census) -> EncodedPiece:
        key = _with_counts(card, census)
        if key not in self._locations:
            self._locations[key] = self._location(card, census)
        return self._locations[key]

    def held(self, card: Card, census: Census) -> int:
        """Encode what only its owner knows of a hand card."""
        key = _with_counts(card, census)
        if key not in self._hand_cards:
            self._hand_cards[key] = self._held(card, census)
        return self._hand_cards[key]

    def _deal(self, good: Good) -> EncodedPiece:
        total, flows = self.income({good: 1})
        return EncodedPiece(total + self.amount(DEALS, 1), flows)

    def _location(self, card: Card, census: Census) -> EncodedPiece:
        design, rounds, flows = best_alternative(card, census, self._next), len(self._later), None
        gains = expected_gains(design.effect, census, self._next)
        usual = self._usual_worth(design, gains)
        total = self.amount(LOCATIONS[card.is_common], card.deck != LASTING)
        total += self.amount(RAZABLE_WORTH, usual * bool(card.raze))
        total += self.amount(COUNTERS, rounds * bool(card.counts))
        times = rounds * (design.uses if design.kind is Kind.ACTION else _times(design))
        for kind in dict.fromkeys(map(type, p.every_part(design.effect))):
            total += self.amount(PART_USES[kind], times * (kind is not p.Gain))
        if design.kind is Kind.PRODUCTION:
            more, flows = self.income(gains)
            total += more
        elif design.kind is Kind.ACTION:
            total += self.amount(USES, times) + self.amount(ACTIONS_WORTH, usual)
            total += self.goods(ACTIONS_TAKE, price_of(design), times)
            total += self.goods(ACTIONS_GIVE, gains, times)
            wants = [design.pay.count(good) * design.uses for good in (*HELD, Good.RESOURCE)]
            flows = Flows(_NOTHING, tuple(wants))
        elif design.when:
            total += self.amount(TRIGGERS[design.when.on], usual)
            total += self.amount(TRIGGERS_WORTH, usual)
            total += self.amount(TRIGGERS_GIVE_VP, times * gains.get(Good.VP, 0))
        elif design.standing:
            total += self.amount(STANDING_ROUNDS[type(design.standing)], rounds)
        return EncodedPiece(total, flows)

    def _held(self, card: Card, census: Census) -> int:
        design, rates = card.design, self._next
        total = self.amount(HAND_SEEN[card.is_common], 1)
        census = {thing: census.get(thing, 0) + (thing in card.counts_as) for thing in card.counts}
        design = best_alternative(card, census, rates)
        gains = expected_gains(design.effect, census, rates)
        bonus = expected_gains(design.bonus, census, rates)
        usual = self._usual_worth(design, gains) + worth(bonus, rates)
        points = len(self._later) * _times(design) * gains.get(Good.VP, 0) + bonus.get(Good.VP, 0)
        price = worth(count_goods(card.price), rates) + card.houses * rates[Good.HOUSE]
        profit = usual + card.points - price
        total += self.amount(HAND_PROFIT[card.is_common], max(profit, 0))
        total += self.amount(HAND_WORTH[design.kind], usual)
        total += self.amount(HAND_VP[design.kind], points)
        total += self.amount(HAND_PRICE, len(card.price)) + self.amount(HAND_HOUSES, card.houses)
        if card.deal:
            total += self.amount(HAND_DEALS, sum([r[card.deal] for r in self._later[1:]]))
        return total

    def _usual_worth(self, design: Design, gains: Amounts) -> float:
        if design.standing:
            return STANDING[type(design.standing)].usual_worth * len(self._later)
        return _times(design) * self._over_the_rounds(gains, price_of(design))

    def _over_the_rounds(self, gains: Amounts, price: Amounts) -> float:
        return sum([max(worth(gains, rates) - worth(price, rates), 0) for rates in self._later])


def _summed(rows: Iterable[tuple[float, ...]]) -> tuple[float, ...]:
    return tuple(map(sum, zip(*rows, strict=True)))


def _with_counts(card: Card, census: Census) -> Hashable:
    """Return all that a card's encoding depends on."""
    return (card.key, *[census.get(thing, 0) for thing in card.counts]) if card.counts else card.key


def _times(design: Design) -> float:
    return times_a_round(design, opposing_workers=OPPOSING_WORKERS)


_PART_OF_ROUND = {Phase.CARDS: PREPARING, Phase.PRODUCTION: PREPARING, Phase.ACTIONS: ACTING}


class EmpireEncoder:
    """Encodes whole empires."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self.card_encoder = lru_cache(maxsize=4 * ROUNDS)(
            lambda cards, round_: CardEncoder(rows, round_)
        )

    def encode(self, state: SettlersState, known: Container[int]) -> list[Encoding]:
        """Encode each seat. Of a hand, only the backs are used unless its seat is `known`."""
        return [self._encode_seat(state, seat, seat in known) for seat in state.table.set_up.seats]

    def empire(self, situation: Situation, census: Census) -> tuple[int, Flows]:
        """Encode the board, the deals and the locations, but not yet their balance."""
        set_up = situation.set_up
        encode = self.card_encoder(set_up.card_set, situation.round)
        board = set_up.boards[situation.seat]
        pieces = [
            encode.board(board.produces),
            *[encode.deal[good] for good in situation.deals],
            *[encode.location(set_up.cards[card], census) for card in situation.built],
        ]
        total = (
            self._rows[ALWAYS]
            + encode.amount(PERIODS[situation.round - 1], 1)
            + encode.amount(RIVALS, set_up.players - 1)
            + encode.amount(SOLO, set_up.is_solo)
            + encode.amount(FULL_RULES, set_up.full_rules)
            + encode.amount(SAMURAI_RULES, board.japanese_rules)
            + sum([piece.total for piece in pieces])
        )
        incomes, demands = zip(*[piece.flows for piece in pieces if piece.flows], strict=True)
        flows = Flows(_summed(incomes), _summed(demands))
        if upkeep := set_up.upkeep[situation.seat]:
            paid = encode.board(upkeep_paid(upkeep, dict(zip(HELD, flows.income, strict=False))))
            assert paid.flows is not None
            return total - paid.total, flows.plus(paid.flows, -1)
        return total, flows

    def _encode_seat(self, state: SettlersState, seat: int, is_known: bool) -> Encoding:
        table, empire, hand = state.table, state.table.empires[seat], state.hands[seat]
        encode, cards = self.card_encoder(table.set_up.card_set, table.round), table.set_up.cards
        situation = situation_of(state, seat)
        census = census_of(situation)
        part = PASSED if empire.passed else _PART_OF_ROUND.get(table.phase, PASSED)
        total, flows = self.empire(situation, census)
        total += encode.balance(flows, situation.deck) + encode.amount(PARTS[part], 1)
        total += encode.amount(FOUNDATIONS, len(empire.foundations))
        total += encode.amount(HAND_KNOWN, is_known)
        total += sum([encode.amount(row, len(hand) - size) for size, row in CROWDED.items()])
        for card in hand:
            total += encode.amount(HAND[cards[card].is_common], 1)
            total += encode.held(cards[card], census) if is_known else 0
        if part == PREPARING:
            total += encode.goods(SUPPLY, dict(zip(HELD, flows.income, strict=False)))
        total += _goods(encode, table, seat, census, part)
        return Encoding(projected_score(table, seat), stage(table.round, part), total)


def _goods(encode: CardEncoder, table: Table, seat: int, census: Census, part: int) -> int:
    empire, total = table.empires[seat], 0
    for card, at in empire.locations.items():
        design = table.set_up.cards[card].design
        if at.hoard or at.tucked:
            step = hoard_goal(design, at, empire.supply, HOARDED_PER_ROUND * (ROUNDS - table.round))
            total += encode.amount(HOARDED, step.per_piece * step.gathered)
        if part != PASSED and design.kind is Kind.ACTION and not at.blocked:
            unused = max(design.uses - at.used, 0)
            profit = profit_of_use(table.set_up.cards[card], census, encode.now)
            total += encode.amount(UNUSED_WORTH, unused * profit)
    if part == PASSED:
        stored = sum([empire.supply[good] for good in stored_goods(table, seat)])
        return total + encode.amount(STORED, stored * (table.round < ROUNDS))
    return total + encode.goods(SUPPLY, empire.supply) * (part == ACTING)
