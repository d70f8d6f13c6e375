"""What cards are worth by the learned model: how much each changes its verdict on the empire."""

from statistics import fmean

from boardgames.core.network import Network
from boardgames.settlers.effects.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.evaluator import features as f
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import Appraiser, Situation
from boardgames.settlers.evaluator.describer import Described
from boardgames.settlers.evaluator.hauls import counted
from boardgames.settlers.evaluator.rates import worth
from boardgames.settlers.evaluator.surveyor import Surveyor
from boardgames.settlers.goods import Good

_CARDS_SAMPLED = 15
_CHOICE = 0.5
"""More for a faction card, as it may be better still to build it at once."""


class LearnedAppraiser(Appraiser):
    """Asks the model about the empire as if the round were over, with and without each piece."""

    def __init__(
        self, situation: Situation, network: Network, surveyor: Surveyor, thumb: float
    ) -> None:
        """`thumb` is the share of the rule of thumb that is added to each location's worth."""
        super().__init__(situation)
        self._thumb = thumb
        self._network, self._stage = network, f.stage(situation.round, f.PASSED)
        self._describe = describe = surveyor.describer(self.set_up.card_set, situation.round)
        self._pieces, self._flows = surveyor.empire(situation, self.census)
        self._pieces += describe.amount(f.PARTS[f.PASSED], 1) + describe.amount(f.HAND_KNOWN, 1)
        self._total = self._pieces + describe.balance(self._flows, situation.deck)
        self._to_come = network.future_points(self._total, self._stage)
        if self.later:
            now, foundation = self.now, Described(describe.amount(f.FOUNDATIONS, 1), None)
            now[Good.HOUSE] = max(self._gain(foundation), 0)
            now[Good.FACTION_CARD] = self._faction_card()
            now[Good.CARD] = max(now[Good.FACTION_CARD], now[Good.COMMON_CARD])

    def _gain(self, piece: Described, sign: int = 1) -> float:
        """From adding a piece, or with a `sign` of -1 from not losing it."""
        total = self._total
        if piece.flows:
            flows = self._flows.plus(piece.flows, sign)
            total = self._pieces + self._describe.balance(flows, self._situation.deck)
        future_points = self._network.future_points(total + sign * piece.total, self._stage)
        return sign * (future_points - self._to_come)

    def _deal(self, good: Good) -> float:
        return max(self._gain(self._describe.deal[good]), 0) if self.later else 0.0

    def _location(self, key: str) -> float:
        return super()._location(key) + self._thumb * super()._use_of(key)

    def _use_of(self, key: str) -> float:
        if not self.later:
            return 0.0
        card = self.set_up.cards[key]
        piece = self._describe.location(card, self.census_with(card))
        return self._gain(piece, -1 if key in self._situation.built else 1)

    def _held(self, key: str) -> float:
        if not self.later:
            return 0.0
        card, describe = self.set_up.cards[key], self._describe
        total = describe.held(card, self.census) + describe.amount(f.HAND[card.is_common], 1)
        points = self._gain(Described(total, None))
        points += w.HELD_SHARE * w.SOLO_CARD * (self.set_up.is_solo and not card.is_common)
        return self._room * max(points, w.ANY_CARD)

    def _faction_card(self) -> float:
        """One that is yet to be drawn: what the deck's cards are good for, less what it loses."""
        deck = self.set_up.decks[self.set_up.factions[self._situation.seat]]
        uses = [self._best_use(key) for key in deck[:: max(len(deck) // _CARDS_SAMPLED, 1)]]
        thinner = self._describe.balance(self._flows, max(self._situation.deck - 1, 0))
        loss = self._to_come - self._network.future_points(self._pieces + thinner, self._stage)
        return fmean(uses or [0]) + _CHOICE - max(loss, 0)

    def _best_use(self, key: str) -> float:
        if (good := self.set_up.cards[key].deal) is None:
            return self.held[key]
        deal = self.deal[good]
        if self.set_up.full_rules:
            deal += self.now[good] - worth(counted(PRICE_UNDER_FULL_RULES), self.now)
        return max(self.held[key], deal)
