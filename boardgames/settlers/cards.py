"""The cards of one game. A card goes by its key: its design's id and the number of the copy."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.settlers.designs import COMMON, Content, Copy, Design, Faction
from boardgames.settlers.goods import Good, Goods


@dataclass(frozen=True, slots=True)
class Card:
    key: str
    design: Design = field(hash=False)
    deck: str
    price: Goods
    """The resources of its cost."""
    houses: int
    raze: Goods
    deal: Good | None

    @property
    def is_common(self) -> bool:
        return self.deck == COMMON


@dataclass(frozen=True)
class CardSet:
    """Never changes, so all copies of a game share it. Get one from `card_set`."""

    text: str = field(repr=False)
    """Its content as JSON."""

    def __reduce__(self) -> tuple[object, ...]:
        return card_set_from_json, (self.text,)

    @cached_property
    def content(self) -> Content:
        return Content.model_validate_json(self.text)

    @cached_property
    def factions(self) -> dict[str, Faction]:
        return {faction.id: faction for faction in self.content.factions}

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.key: card for design in self.content.cards for card in copies_of(design)}

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """The keys in each deck."""
        return {
            deck: tuple(key for key, card in self.cards.items() if card.deck == deck)
            for deck in (COMMON, *self.factions)
        }


def copies_of(design: Design) -> list[Card]:
    copies = (Copy(),) * design.copies if isinstance(design.copies, int) else design.copies
    cards = []
    for number, copy in enumerate(copies, 1):
        cost = design.cost if copy.cost is None else copy.cost
        raze = design.raze if copy.raze is None else copy.raze
        deal = design.deal if copy.deal is None else copy.deal
        price = tuple(good for good in cost if good is not Good.HOUSE)
        deal_good = deal[0] if deal and design.deck != COMMON else None
        key, houses = f"{design.id}.{number}", cost.count(Good.HOUSE)
        cards.append(Card(key, design, design.deck, price, houses, raze, deal_good))
    return cards


def card_set(content: Content) -> CardSet:
    return card_set_from_json(content.model_dump_json(exclude_defaults=True))


@lru_cache(maxsize=32)
def card_set_from_json(text: str) -> CardSet:
    """Raises `ValueError` unless the cards and factions fit together."""
    cards = CardSet(text)
    content = cards.content
    for ids in ([COMMON, *(f.id for f in content.factions)], [d.id for d in content.cards]):
        if len(set(ids)) < len(ids):
            twice = next(name for name in ids if ids.count(name) > 1)
            raise BadInput(_("the id {name!r} is used twice").format(name=twice))
    for design in content.cards:
        if design.deck not in cards.decks:
            message = _("the card {card!r} belongs to {deck!r}, which is no faction")
            raise BadInput(message.format(card=design.id, deck=design.deck))
    return cards
