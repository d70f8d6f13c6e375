"""Decides between a campaign's games, by the rules of thumb with which `normal` values cards."""

from collections.abc import Iterator, Sequence
from functools import cache

from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.ai.card_values import SOLO_CARD, USE_SHARE, CardValues, Situation
from boardgames.settlers.campaign.content import (
    USUAL_ROUNDS,
    Advance,
    DeckCard,
    Province,
)
from boardgames.settlers.campaign.run import Run, card_stock
from boardgames.settlers.cards import CardSet, Kind, card_set
from boardgames.settlers.conditions import Conditions, Lasting, SeatConditions, with_lasting
from boardgames.settlers.goods import CARDS, SWORD, VP, WORKER, Rates
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.packs import standard_content
from boardgames.settlers.table import ROUNDS, SetUp

_POINT = 0.5
"""The worth of a VP, which can be spent but wins no game."""
_USED_SHARE = 0.8
"""The share of its uses for which a realm's action finds the goods. It is there from the start."""


class _RealmValues(CardValues):
    """What things are worth to a realm over the rounds of one game."""

    def _rates(self, shares: Rates) -> Iterator[Rates]:
        """A card is worth at most the workers that buy it, and a sword at least what it razes."""
        for rates in super()._rates(shares):
            most = WORKERS_PER_EXCHANGE * rates[WORKER]
            cards = {card: min(rates[card], most) for card in CARDS}
            sword = max(rates[SWORD], SOLO_CARD / LOCATION_PRICE)
            yield rates | cards | {SWORD: sword, VP: _POINT}

    def gift(self, effect: Lasting) -> float:
        share = _USED_SHARE / USE_SHARE if effect.kind is Kind.ACTION else 1
        return share * self._use_of(effect.key) + sum(map(self.one_more, effect.colours))

    def province(self, province: Province) -> float:
        upkeep = province.upkeep
        goods = sum(self.deal[good] for good in upkeep.goods)
        return self.gift(province.gift) - goods - SOLO_CARD * upkeep.rival - _POINT * upkeep.points

    def purchase(self, offer: Advance | DeckCard) -> float:
        if isinstance(offer, Advance):
            return self.gift(offer.gift)
        return self.held[f"{offer.id}.1"]


@cache
def _cards(faction: str) -> CardSet:
    standard = standard_content()
    return card_set(standard.model_copy(update={"cards": (*standard.cards, *card_stock(faction))}))


def _values(run: Run, offered: Sequence[Lasting]) -> _RealmValues:
    """Return the values for the realm as it stands just before the first round of a game."""
    realm = (*(p.effect for p in run.provinces), *(advance.gift for advance in run.advances))
    cards = _cards(run.faction)
    known = Conditions(seats=(SeatConditions(lasting=(*realm, *offered)),))
    owned = Conditions(seats=(SeatConditions(lasting=realm),))
    set_up = SetUp(with_lasting(cards, known), (run.faction,), run.rules, (), owned)
    built, deck = tuple(effect.key for effect in realm), len(cards.decks[run.faction])
    return _RealmValues(Situation(set_up, 0, ROUNDS - USUAL_ROUNDS, built, (), 0, 0, deck))


def best_province(run: Run) -> Province:
    """Return the province whose gift outweighs its upkeep most."""
    offers = run.province_offers
    return max(offers, key=_values(run, [province.gift for province in offers]).province)


def best_purchase(run: Run) -> Advance | DeckCard | None:
    """Return the affordable offer that is worth most for its price, if there is one."""
    offers = [o for o in (*run.advance_offers, *run.card_offers) if o.price <= run.points]
    if not offers:
        return None
    values = _values(run, [offer.gift for offer in offers if isinstance(offer, Advance)])
    return max(offers, key=lambda offer: values.purchase(offer) / offer.price)
