"""One seat's empire as Master plans with it. It is quick to copy, and always knows its worth."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from boardgames.core.state import Move
from boardgames.settlers import parts as p
from boardgames.settlers.ai.card_values import SOLO_CARD, rival_cards
from boardgames.settlers.ai.catalogue import split_gains
from boardgames.settlers.ai.expected_score import pending_gains
from boardgames.settlers.ai.greedy_plan import Stock
from boardgames.settlers.ai.master.appraisal import (
    CENSUS_BITS,
    CENSUS_SHIFTS,
    Appraisal,
    ValuedCard,
)
from boardgames.settlers.goods import HELD, Good, without
from boardgames.settlers.moves import Exchange
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import MOST_REFRESHES, Cards, DealKind, Table

ValuedCards = tuple[ValuedCard, ...]

GOLD, WORKERS, SWORDS = map(HELD.index, (Good.GOLD, Good.WORKER, Good.SWORD))
"""Places in a stock."""
GOODS_SHARE, USES_SHARE = 0.8, 0.5
"""The shares of their usual worth that goods and unused actions have at a glance."""
DECIMALS = 6
"""Values are rounded to this many decimals before they are compared, to remove their noise."""

_SAMURAI = 1 << CENSUS_SHIFTS["samurai"]
_ONE_COUNT = (1 << CENSUS_BITS) - 1


class Deal(NamedTuple):
    key: str
    good: Good
    card: ValuedCard | None
    """The card, if an ability could build it."""


@dataclass(slots=True)
class Position:
    """The methods change a position in place."""

    appraisal: Appraisal
    points: float
    """The score, the worth of all that outlasts the round, and the harm done to opponents."""
    stock: Stock
    deck: int
    """The number of cards in the faction deck."""
    unused: float = 0.0
    """What the uses and firings of `ready` usually make."""
    hand: ValuedCards = ()
    """The hand cards that have been seen."""
    built: ValuedCards = ()
    features: ValuedCards = ()
    """Those of the locations that have a trigger or a standing ability."""
    ready: ValuedCards = ()
    """Each location, as often as it has uses or limited firings left."""
    fixed: ValuedCards = ()
    """The locations that cannot be given up."""
    guarded: ValuedCards = ()
    refreshed: ValuedCards = ()
    recent: ValuedCards = ()
    """The cards that have been built in this round."""
    piles: Mapping[ValuedCard, int] | None = None
    """How much has been hoarded on each location, or tucked under it."""
    foundations: Cards = ()
    deals: tuple[Deal, ...] = ()
    census: int = 0
    used_targets: tuple[object, ...] = ()
    """What the plan has already taken from the opponents."""
    vp: int = 0
    """The VP that the plan has gained, for the features that wait for them."""
    draws: int = 0
    """How many cards the plan has drawn. Their worth is among the points."""
    moves: tuple[Move, ...] = ()
    """The moves of the last action."""

    def copy(self) -> "Position":
        return Position(
            self.appraisal,
            self.points,
            self.stock,
            self.deck,
            self.unused,
            self.hand,
            self.built,
            self.features,
            self.ready,
            self.fixed,
            self.guarded,
            self.refreshed,
            self.recent,
            self.piles,
            self.foundations,
            self.deals,
            self.census,
            self.used_targets,
            self.vp,
            self.draws,
            self.moves,
        )

    def after(self, move: Move) -> "Position":
        position = self.copy()
        position.moves += (move,)
        return position

    def main_move(self) -> Move:
        """Return the first move of the last action, apart from exchanges that pay for it."""
        return next((x for x in self.moves if type(x) is not Exchange), self.moves[-1])

    def at_a_glance(self) -> float:
        """Return a rough value, in which goods and unused actions have their usual worth."""
        goods: float = sum(map(mul, self.stock, self.appraisal.prices))
        return round(self.points + GOODS_SHARE * goods + USES_SHARE * self.unused, DECIMALS)

    def if_passed(self) -> float:
        stored = self.appraisal.stored[self.features]
        return self.points + sum(map(mul, self.stock, stored)) if stored else self.points

    def count(self, gain: p.Gain) -> int:
        """Return how many times a gain gives its goods."""
        if gain.per is None:
            return 1
        count = self.census >> CENSUS_SHIFTS[gain.per] & _ONE_COUNT
        return min(count, gain.cap or count)

    def loss_of(self, card: ValuedCard) -> float:
        """Return the worth of a location with all that lies on it, but not its uses this round."""
        loss = card.built
        if card in self.guarded:
            loss += self.appraisal.samurai(card)
        if self.piles and card in self.piles:
            loss += self.appraisal.pile[card, self.piles[card]]
        return loss

    # Changes

    def gain(self, goods: Stock) -> None:
        wood, stone, food, gold, workers, swords = self.stock
        a, b, c, d, e, f = goods
        self.stock = wood + a, stone + b, food + c, gold + d, workers + e, swords + f

    def score(self, vp: int) -> None:
        self.points += vp
        self.vp += vp

    def add_to_hand(self, card: ValuedCard) -> None:
        self.hand += (card,)
        self.points += card.held

    def take_from_hand(self, card: ValuedCard) -> None:
        self.hand = without(self.hand, card)
        self.points -= card.held

    def add_location(self, card: ValuedCard) -> None:
        self.points += card.built
        self.built += (card,)
        self.census += card.census
        design = card.card.design
        if design.when or design.standing:
            self.features += (card,)
        if card.uses:
            self.ready += (card,) * card.uses
            self.unused += card.use * card.uses

    def borrow(self, card: ValuedCard, used: int) -> None:
        self.add_location(card)
        self.points -= card.built
        self.fixed += (card,)
        self.use(card, used)

    def remove_location(self, card: ValuedCard) -> None:
        self.points -= self.loss_of(card)
        self.built = without(self.built, card)
        self.census -= card.census
        if card in self.features:
            self.features = without(self.features, card)
        if card in self.ready:
            self.use(card, card.uses)
        if card in self.guarded:
            self.guarded = without(self.guarded, card)
            self.census -= _SAMURAI

    def use(self, card: ValuedCard, times: int = 1) -> None:
        while times and card in self.ready:
            self.ready = without(self.ready, card)
            self.unused -= card.use
            times -= 1

    def refresh(self, card: ValuedCard) -> None:
        uses = card.uses - self.ready.count(card)
        self.ready += (card,) * uses
        self.unused += card.use * uses
        self.refreshed += (card,)

    def guard(self, card: ValuedCard) -> None:
        self.guarded += (card,)
        self.points += self.appraisal.samurai(card)
        self.census += _SAMURAI

    def add_foundation(self, key: str) -> None:
        self.foundations += (key,)
        self.points += self.appraisal.house

    def give_up_foundation(self) -> None:
        self.foundations = self.foundations[1:]
        self.points -= self.appraisal.house

    def add_deal(self, deal: Deal) -> None:
        self.deals += (deal,)
        self.points += self.appraisal.values.deal[deal.good]

    def drop_deal(self, deal: Deal) -> None:
        self.deals = without(self.deals, deal)
        self.points -= self.appraisal.values.deal[deal.good]

    def pile_up(self, card: ValuedCard, pieces: int) -> None:
        """Add to what is hoarded on a location or tucked under it."""
        piles, worth = self.piles or {}, self.appraisal.pile
        before = piles.get(card, 0)
        self.piles = {**piles, card: before + pieces}
        self.points += worth[card, before + pieces] - worth[card, before]


def position_of(
    state: SettlersState, appraisal: Appraisal, seen: Container[str] | None = None
) -> Position:
    """Return a seat's position, with what is due to it. Cards not `seen` count as average ones."""
    table, seat, values = state.table, appraisal.situation.seat, appraisal.values
    empire, set_up = table.empires[seat], table.set_up
    points = empire.score - (SOLO_CARD * rival_cards(table) if set_up.is_solo else 0.0)
    deck = len(state.decks[set_up.factions[seat]])
    position = Position(appraisal, points, tuple(empire.supply.values()), deck)
    for key in state.hands[seat]:
        if seen is None or key in seen:
            position.add_to_hand(appraisal.card[key])
    _add_locations(position, table, seat)
    for key in empire.foundations:
        position.add_foundation(key)
    for key, good, kind in empire.deals:
        position.add_deal(Deal(key, good, appraisal.card[key] if kind is DealKind.CARD else None))
    position.recent = tuple(map(appraisal.card.__getitem__, empire.built))
    if table.agenda:
        points, goods = split_gains(pending_gains(table, seat, values), values.now)
        position.points += points
        if goods:
            position.gain(goods)
            position.stock = tuple([max(count, 0) for count in position.stock])  # after an upkeep
    return position


def _add_locations(position: Position, table: Table, seat: int) -> None:
    valued = position.appraisal.card
    for key, at in table.empires[seat].locations.items():
        card = valued[key]
        used = card.uses if at.blocked else at.used
        if at.lender is not None:
            position.borrow(card, used)
        else:
            position.add_location(card)
            position.use(card, used)
        position.refreshed += (card,) * (MOST_REFRESHES if at.blocked else at.refreshed)
        if at.lasting:
            position.fixed += (card,)
        if at.samurai:
            position.guard(card)
        if at.hoard or at.tucked:
            position.pile_up(card, len(at.hoard) + len(at.tucked))
    for empire in table.empires:
        lent = [key for key, at in empire.locations.items() if at.lender == seat]
        position.points += sum([valued[key].built for key in lent])
