"""The trained model, and the card values that the hard level takes from it."""

from functools import cache, lru_cache
from statistics import fmean

from boardgames.core.neural_network import Network
from boardgames.core.package import RESOURCES
from boardgames.settlers.abilities import STANDING
from boardgames.settlers.abilities.deals import PRICE_UNDER_FULL_RULES
from boardgames.settlers.ai import features as f
from boardgames.settlers.ai.card_values import (
    ANY_CARD,
    HELD_SHARE,
    SOLO_CARD,
    CardValues,
    FindValues,
    MethodCache,
    Situation,
    times_a_round,
)
from boardgames.settlers.ai.features import FEATURES, EmpireEncoder, EncodedPiece, Flows
from boardgames.settlers.ai.hoards import profit_of_filling
from boardgames.settlers.goods import Good, count_goods, worth
from boardgames.settlers.parts import Hoard

WEIGHTS = RESOURCES / "settlers" / "weights.json"
RULE_OF_THUMB_SHARE = 0.1
"""In play, this share of the rules of thumb separates locations that the model values alike."""


_CARDS_SAMPLED = 15
_CHOICE = 0.5
"""The extra worth of a faction card, because building it at once may be better still."""


class LearnedValues(CardValues):
    """Asks the model about the empire as if the round were over, with and without each piece."""

    def __init__(
        self,
        situation: Situation,
        network: Network,
        encoder: EmpireEncoder,
        rule_of_thumb_share: float,
    ) -> None:
        """Each location is also worth `rule_of_thumb_share` of what the rules of thumb say."""
        super().__init__(situation)
        self._rule_of_thumb_share = rule_of_thumb_share
        self._network, self._stage = network, f.stage(situation.round, f.PASSED)
        self._encode = encode = encoder.card_encoder(self.set_up.card_set, situation.round)
        self._pieces, self._flows = encoder.empire(situation, self.census)
        self._pieces += encode.amount(f.PARTS[f.PASSED], 1) + encode.amount(f.HAND_KNOWN, 1)
        self._total = self._pieces + encode.balance(self._flows, situation.deck)
        self._in_hand = [encode.amount(feature, 1) for feature in f.HAND]
        card_set = self.set_up.card_set
        self._untold = card_set.hoards.union(card_set.triggered_by.get("opponent_exchange", ()))
        self._with_flows = MethodCache(self._total_with_flows)
        self._future_points = network.future_points(self._total, self._stage)
        if self.later:
            self.thinning = self._thinning()
            now, foundation = self.now, EncodedPiece(encode.amount(f.FOUNDATIONS, 1), None)
            now[Good.HOUSE] = max(self._gain(foundation), 0)
            now[Good.FACTION_CARD] = self._faction_card()
            now[Good.CARD] = max(now[Good.FACTION_CARD], now[Good.COMMON_CARD])

    def _gain(self, piece: EncodedPiece, sign: int = 1) -> float:
        """Return the points from adding a piece, or with a `sign` of -1 from not losing it."""
        total = self._with_flows[piece.flows, sign] if piece.flows else self._total
        future_points = self._network.future_points(total + sign * piece.total, self._stage)
        return sign * (future_points - self._future_points)

    def _total_with_flows(self, change: tuple[Flows, int]) -> int:
        return self._pieces + self._encode.balance(self._flows.plus(*change), self._situation.deck)

    def _deal(self, good: Good) -> float:
        return max(self._gain(self._encode.deal[good]), 0) if self.later else 0.0

    def _location(self, key: str) -> float:
        points, share = super()._location(key), self._rule_of_thumb_share
        return points + share * super()._use_of(key) if share else points

    def _use_of(self, key: str) -> float:
        if not self.later:
            return 0.0
        card = self.set_up.cards[key]
        piece = self._encode.location(card, self.census_with(card))
        points = self._gain(piece, -1 if key in self._situation.built else 1)
        return points + self._untold_worth(key) if key in self._untold else points

    def _untold_worth(self, key: str) -> float:
        """Return what a card gains by that which the model is not told, by the rules of thumb.

        That is the scale of a hoard, and how many workers the opponents have to exchange.
        """
        design = self.set_up.cards[key].design
        if design.when is None:
            profit = profit_of_filling(design, self.income, self.later)
            return max(profit - STANDING[Hoard].usual_worth * len(self.later), 0)
        told = times_a_round(design, opposing_workers=f.OPPOSING_WORKERS)
        times = times_a_round(design, opposing_workers=self._opposing_workers)
        return (1 - told / times) * super()._use_of(key) if times > told else 0.0

    def _held(self, key: str) -> float:
        if not self.later:
            return 0.0
        card = self.set_up.cards[key]
        total = self._total + self._encode.held(card, self.census) + self._in_hand[card.is_common]
        points = self._network.future_points(total, self._stage) - self._future_points
        if key in self._untold:
            points += HELD_SHARE * self._untold_worth(key)
        if self.set_up.is_solo and not card.is_common:
            points += HELD_SHARE * SOLO_CARD
        return self._hand_room * max(points, ANY_CARD)

    def _faction_card(self) -> float:
        """Return the worth of an undrawn card: the deck's average, less the cost of thinning it."""
        deck = self.set_up.decks[self.set_up.factions[self._situation.seat]]
        uses = [self._best_use(key) for key in deck[:: max(len(deck) // _CARDS_SAMPLED, 1)]]
        return fmean(uses or [0]) + _CHOICE - self.thinning

    def _thinning(self) -> float:
        thinner = self._pieces + self._encode.balance(self._flows, max(self._situation.deck - 1, 0))
        return max(self._future_points - self._network.future_points(thinner, self._stage), 0)

    def _best_use(self, key: str) -> float:
        if (good := self.set_up.cards[key].deal) is None:
            return self.held[key]
        deal = self.deal[good]
        if self.set_up.full_rules:
            deal += self.now[good] - worth(count_goods(PRICE_UNDER_FULL_RULES), self.now)
        return max(self.held[key], deal)


class Model:
    def __init__(self, network: Network, rule_of_thumb_share: float = 0) -> None:
        self.network = network
        self.encoder = encoder = EmpireEncoder(network.rows)
        self.card_values: FindValues = lru_cache(32)(
            lambda own: LearnedValues(own, network, encoder, rule_of_thumb_share)
        )


@cache
def shipped_model() -> Model:
    return Model(Network.load(FEATURES, WEIGHTS), RULE_OF_THUMB_SHARE)
