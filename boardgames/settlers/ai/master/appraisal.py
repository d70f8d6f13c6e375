"""What one seat's cards, deals and goods are worth to Master, as its empire stands."""

from dataclasses import dataclass
from operator import mul

from boardgames.settlers import parts as p
from boardgames.settlers.abilities.standing import goods_stored_by
from boardgames.settlers.ai.card_values import MethodCache, Situation
from boardgames.settlers.ai.catalogue import ActionCatalogue, catalogue_for
from boardgames.settlers.ai.expected_score import GUARDED_SHARE, MOST_SWORDS, STORED_SHARE
from boardgames.settlers.ai.greedy_plan import Stock
from boardgames.settlers.ai.hoards import hoard_worth
from boardgames.settlers.ai.model import shipped_model
from boardgames.settlers.cards import COMMON, Card
from boardgames.settlers.goods import HELD, HOUSE, Good
from boardgames.settlers.table import Location

CENSUS_BITS = 16
CENSUS_SHIFTS = {thing: CENSUS_BITS * n for n, thing in enumerate((*p.Colour, COMMON, "samurai"))}
"""Where a census, which is one integer, holds the number of each thing that a gain can count."""

_NO_GOODS = dict.fromkeys(HELD, 0)


@dataclass(slots=True, eq=False)
class ValuedCard:
    card: Card
    key: str
    held: float
    """The worth of keeping it for a later round."""
    built: float
    """Its final points as a location, and its use in later rounds."""
    use: float
    """What one use or firing is expected to make in this round."""
    uses: int
    """The uses or firings that it has in a round, or 0 if they are not limited."""
    census: int


Features = tuple[ValuedCard, ...]


class Appraisal:
    """The model's values of one empire in one round, in the form that a `Position` needs."""

    def __init__(
        self, situation: Situation, opposing_swords: float = 0, solo_bonus: float = 0
    ) -> None:
        """`opposing_swords` is how many could raze the seat's locations in each later round."""
        self.situation, self.set_up = situation, situation.set_up
        self.values = values = shipped_model().card_values(situation)
        self.solo_bonus = solo_bonus
        """What a card of lead over the solo rival is worth on top, while the win is not safe."""
        self.house = values.now[HOUSE]
        self.prices = [values.now[good] for good in HELD]
        self._risk = GUARDED_SHARE * min(opposing_swords, MOST_SWORDS) * len(values.later)
        self.card = MethodCache(self._card)
        """Each card, by its key."""
        self.pile = MethodCache(self._pile)
        """The worth of what is hoarded on a card or tucked under it, by the card and the number."""
        self.catalogue = MethodCache(self._catalogue)
        """The actions for the greedy plan, by the empire's features."""
        self.stored = MethodCache(self._stored)
        """The worth of each good that is left over, or None, by the empire's features."""

    def samurai(self, card: ValuedCard) -> float:
        return self.values.one_more("samurai") + self._risk * card.built * bool(card.card.raze)

    def of_goods(self, stock: Stock) -> float:
        points: float = sum(map(mul, stock, self.prices))
        return points

    def _card(self, key: str) -> ValuedCard:
        card, values = self.set_up.cards[key], self.values
        when = card.design.when
        uses = card.activations or (when and when.limit) or 0
        return ValuedCard(
            card,
            key,
            values.held[key],
            values.location[key] + self.solo_bonus * (card.deck in self.set_up.factions),
            values.profit_of_use[key] if uses else 0,
            uses,
            sum([1 << CENSUS_SHIFTS[thing] for thing in card.counts_as]),
        )

    def _pile(self, pile: tuple[ValuedCard, int]) -> float:
        card, count = pile
        later_pieces = self.values.later_pieces[card.key]
        return hoard_worth(card.card.design, with_pile(card, count), _NO_GOODS, later_pieces)

    def _catalogue(self, features: Features) -> ActionCatalogue:
        return catalogue_for(self.values, tuple([card.key for card in features]))

    def _stored(self, features: Features) -> tuple[float, ...] | None:
        kept = goods_stored_by(self.set_up, self.situation.seat, [card.key for card in features])
        if not (kept and (later := self.values.later)):
            return None
        return tuple([STORED_SHARE * later[0][good] * (good in kept) for good in HELD])


def with_pile(card: ValuedCard, count: int) -> Location:
    """Return a location with so many pieces hoarded on it or cards tucked under it."""
    if type(card.card.design.standing) is p.Tuck:
        return Location(tucked=(card.key,) * count)
    return Location(hoard=(Good.FOOD,) * count)
