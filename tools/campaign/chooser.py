"""Decides between a campaign's games, by the rules of thumb with which `normal` values cards."""

from collections.abc import Iterator, Sequence
from functools import cache

from boardgames.settlers.abilities.locations import LOCATION_PRICE
from boardgames.settlers.ai.card_values import SOLO_CARD, USE_SHARE, CardValues, Situation
from boardgames.settlers.campaign.content import FINALE, USUAL_ROUNDS, Advance, DeckCard, Province
from boardgames.settlers.campaign.run import Run, card_stock
from boardgames.settlers.cards import CardSet, Kind, card_set
from boardgames.settlers.conditions import Conditions, Lasting, SeatConditions, with_lasting
from boardgames.settlers.goods import CARDS, SWORD, VP, WORKER, Rates
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.packs import standard_content
from boardgames.settlers.table import ROUNDS, SetUp

_POINT_PER_GAME = 0.1
"""The worth of a VP for each game that is left. It buys things, but wins no game by itself."""
_USED_SHARE = 0.8
"""The share of its uses for which a realm's action finds the goods. It is there from the start."""


class RealmValues(CardValues):
    """What things are worth to a realm over the rounds of one game."""

    def __init__(self, run: Run, offered: Sequence[Lasting]) -> None:
        self._point = _POINT_PER_GAME * (FINALE + 1 - run.number)
        realm = (*(p.effect for p in run.provinces), *(advance.gift for advance in run.advances))
        known = Conditions(seats=(SeatConditions(lasting=(*realm, *offered)),))
        owned = Conditions(seats=(SeatConditions(lasting=realm),))
        cards = with_lasting(_cards(run.faction), known)
        set_up = SetUp(cards, (run.faction,), run.rules, (), owned)
        built, deck = tuple(effect.key for effect in realm), len(cards.decks[run.faction])
        super().__init__(Situation(set_up, 0, ROUNDS - USUAL_ROUNDS, built, (), 0, 0, deck))

    def _rates(self, shares: Rates) -> Iterator[Rates]:
        """A card is worth at most the workers that buy it, and a sword at least what it razes."""
        for rates in super()._rates(shares):
            most = WORKERS_PER_EXCHANGE * rates[WORKER]
            cards = {card: min(rates[card], most) for card in CARDS}
            sword = max(rates[SWORD], SOLO_CARD / LOCATION_PRICE)
            yield rates | cards | {SWORD: sword, VP: self._point}

    def gift(self, effect: Lasting) -> float:
        share = _USED_SHARE / USE_SHARE if effect.kind is Kind.ACTION else 1
        return share * self._use_of(effect.key) + sum(map(self.one_more, effect.colours))

    def province(self, province: Province) -> float:
        upkeep = province.upkeep
        goods = sum(self.deal[good] for good in upkeep.goods)
        cost = goods + SOLO_CARD * upkeep.rival + self._point * upkeep.points
        return self.gift(province.gift) - cost

    def purchase(self, offer: Advance | DeckCard) -> float:
        return self.gift(offer.gift) if isinstance(offer, Advance) else self.held[f"{offer.id}.1"]


@cache
def _cards(faction: str) -> CardSet:
    standard = standard_content()
    return card_set(standard.model_copy(update={"cards": (*standard.cards, *card_stock(faction))}))


def best_province(run: Run) -> Province:
    """Return the province whose gift outweighs its upkeep most."""
    offers = run.province_offers
    return max(offers, key=RealmValues(run, [province.gift for province in offers]).province)


def best_purchase(run: Run) -> Advance | DeckCard | None:
    """Return the affordable offer that is worth most for its price, if there is one."""
    offers: list[Advance | DeckCard] = [*run.advance_offers, *run.card_offers]
    if not (affordable := [offer for offer in offers if offer.price <= run.points]):
        return None
    values = RealmValues(run, [advance.gift for advance in run.advance_offers])
    return max(affordable, key=lambda offer: values.purchase(offer) / offer.price)
