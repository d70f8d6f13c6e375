"""What Master can do to its opponents, and what each thing would cost them."""

from functools import cached_property
from typing import NamedTuple

from boardgames.settlers.abilities.locations import LOCATION_PRICE, PROTECTED_PRICE, remains
from boardgames.settlers.ai.card_values import (
    SOLO_CARD,
    CardValues,
    MethodCache,
    location_worth,
    situation_of,
)
from boardgames.settlers.ai.evaluation import OPPONENT_GOODS_SHARE, OpponentScores
from boardgames.settlers.ai.master.appraisal import Appraisal, ValuedCard
from boardgames.settlers.ai.model import shipped_model
from boardgames.settlers.goods import HOUSE, Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import Deal, Location

DISCARD = 0.6
"""The points that it costs an opponent to discard a card of its choice."""


class Target(NamedTuple):
    """An opponent's location."""

    seat: int
    card: ValuedCard
    at: Location

    @property
    def swords(self) -> int:
        return PROTECTED_PRICE if self.at.is_protected else LOCATION_PRICE


class Opponents:
    """The opponents who have not passed. A harm is in points for the seat that does it."""

    def __init__(self, state: SettlersState, appraisal: Appraisal) -> None:
        self._state, self._table, self._appraisal = state, state.table, appraisal
        self._is_solo = state.table.set_up.is_solo
        self.seats = state.table.targets(appraisal.situation.seat)
        self._values = MethodCache(self._values_of)
        self.razing = MethodCache(self._razing)
        """The harm of razing each location."""

    @cached_property
    def locations(self) -> list[Target]:
        return [
            Target(seat, self._appraisal.card[key], at)
            for seat in self.seats
            for key, at in self._table.empires[seat].locations.items()
            if at.lender is None and not at.lasting
        ]

    @cached_property
    def razable(self) -> list[Target]:
        return [target for target in self.locations if target.card.card.raze]

    @cached_property
    def deals(self) -> list[tuple[int, Deal]]:
        return [(seat, deal) for seat in self.seats for deal in self._table.empires[seat].deals]

    @cached_property
    def scores(self) -> OpponentScores:
        seat = self._appraisal.situation.seat
        return OpponentScores(self._state, seat, shipped_model().card_values)

    def removing(self, target: Target) -> float:
        if self._is_solo:
            return SOLO_CARD + self._appraisal.solo_bonus
        seat, card, at = target
        loss = location_worth(self._table.empires[seat], card.key, at, self._values[seat])
        return self.scores.weights[seat] * loss + self.blocking(target)

    def blocking(self, target: Target) -> float:
        seat, card, at = target
        uses = card.card.activations - at.used
        if self._is_solo or at.blocked or uses <= 0:
            return 0.0
        return self._of_goods(seat, uses * self._values[seat].profit_of_use[card.key])

    def taking(self, seat: int, good: Good) -> float:
        return 0.0 if self._is_solo else self._of_goods(seat, self._values[seat].now[good])

    def breaking(self, seat: int, deal: Deal) -> float:
        return (
            0.0 if self._is_solo else self.scores.weights[seat] * self._values[seat].deal[deal.good]
        )

    def discarding(self, seat: int) -> float:
        return DISCARD * self.scores.weights[seat]

    def _razing(self, target: Target) -> float:
        harm, seat = self.removing(target), target.seat
        leaves_foundation, good = remains(self._table, seat, target.card.key)
        if leaves_foundation:
            harm -= self.scores.weights[seat] * self._values[seat].now[HOUSE]
        return harm - self.taking(seat, good) if good else harm

    def _of_goods(self, seat: int, points: float) -> float:
        return self.scores.weights[seat] * OPPONENT_GOODS_SHARE * points

    def _values_of(self, seat: int) -> CardValues:
        return shipped_model().card_values(situation_of(self._state, seat))
