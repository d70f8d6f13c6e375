"""The cards of one game. A card goes by its key: its design's id and the number of the copy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import MappingProxyType

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.settlers.designs import COMMON, Content, Copy, Design, Faction, Kind
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.parts import BuildWithoutHouse, Gain, Hoard, RazeForVp, Tuck, every_part


@dataclass(frozen=True, slots=True)
class Card:
    """One copy of a design, with what the rules ask of it all the time worked out beforehand."""

    key: str
    design: Design = field(hash=False)
    deck: str
    is_common: bool
    price: Goods
    """The resources of its cost."""
    materials: tuple[tuple[Good, int], ...]
    """The same, as each kind and its amount."""
    houses: int
    raze: Goods
    deal: Good | None
    activations: int
    """In a round. Only an action location has any."""
    counts: tuple[str, ...]
    """The colours, or samurai, that its gains go by."""
    only_gains: bool
    """Its effect needs no target."""
    price_may_hinder: bool
    """Its effect may need the very things that it is paid with."""

    @property
    def cost(self) -> Goods:
        return self.price + (Good.HOUSE,) * self.houses


@dataclass(frozen=True)
class CardSet:
    """The cards and factions of a game. It is read-only, so all copies of a game share one.

    Get one from `card_set`.
    """

    text: str = field(repr=False)
    """The content as JSON, always in the same spelling. Card sets are compared by it."""
    content: Content = field(repr=False, compare=False)

    def __reduce__(self) -> tuple[object, ...]:
        return card_set_from_json, (self.text,)

    @cached_property
    def factions(self) -> Mapping[str, Faction]:
        return MappingProxyType({faction.id: faction for faction in self.content.factions})

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        copies = (card for design in self.content.cards for card in copies_of(design))
        return MappingProxyType({card.key: card for card in copies})

    @cached_property
    def decks(self) -> Mapping[str, tuple[str, ...]]:
        """The keys of the cards in each deck."""
        keys: dict[str, list[str]] = {deck: [] for deck in (COMMON, *self.factions)}
        for key, card in self.cards.items():
            keys[card.deck].append(key)
        return MappingProxyType({deck: tuple(keys[deck]) for deck in keys})

    @cached_property
    def triggered_by(self) -> Mapping[str, frozenset[str]]:
        """The keys of the features that wait for each occasion."""
        features: dict[str, set[str]] = {}
        for key, card in self.cards.items():
            if card.design.when is not None:
                features.setdefault(card.design.when.on, set()).add(key)
        return MappingProxyType({on: frozenset(keys) for on, keys in features.items()})

    @cached_property
    def keepers(self) -> Mapping[str, Tuck | Hoard]:
        """The features that take cards or resources as a free move."""
        standing = {key: card.design.standing for key, card in self.cards.items()}
        return MappingProxyType({k: x for k, x in standing.items() if isinstance(x, Tuck | Hoard)})


def copies_of(design: Design) -> list[Card]:
    copies = (Copy(),) * design.copies if isinstance(design.copies, int) else design.copies
    parts, cards = every_part(design.effect + design.bonus), []
    for number, copy in enumerate(copies, 1):
        cost = design.cost if copy.cost is None else copy.cost
        deal = design.deal if copy.deal is None else copy.deal
        price = tuple(good for good in cost if good is not Good.HOUSE)
        card = Card(
            key=f"{design.id}.{number}",
            design=design,
            deck=design.deck,
            is_common=design.deck == COMMON,
            price=price,
            materials=tuple((good, price.count(good)) for good in dict.fromkeys(price)),
            houses=cost.count(Good.HOUSE),
            raze=design.raze if copy.raze is None else copy.raze,
            deal=deal[0] if deal and design.deck != COMMON else None,
            activations=design.uses if design.kind is Kind.ACTION else 0,
            counts=tuple(dict.fromkeys(x.per for x in parts if type(x) is Gain and x.per)),
            only_gains=all(type(part) is Gain for part in design.effect),
            price_may_hinder=design.discard is not None or _costs_extra(design),
        )
        cards.append(card)
    return cards


def _costs_extra(design: Design) -> bool:
    """Whether its effect costs something besides the ability's price."""
    return any(type(part) in (BuildWithoutHouse, RazeForVp) for part in every_part(design.effect))


def card_set(content: Content) -> CardSet:
    return card_set_from_json(content.model_dump_json(exclude_defaults=True))


@lru_cache(maxsize=32)
def card_set_from_json(text: str) -> CardSet:
    """Return the card set, or raise `ValueError` if its cards and factions do not fit together."""
    content = Content.model_validate_json(text)
    decks = [COMMON, *(faction.id for faction in content.factions)]
    for ids in (decks, [design.id for design in content.cards]):
        if len(set(ids)) < len(ids):
            twice = next(name for name in ids if ids.count(name) > 1)
            raise BadInput(_("the id {name!r} is used twice").format(name=twice))
    for design in content.cards:
        if design.deck not in decks:
            message = _("the card {card!r} belongs to {deck!r}, which is no faction")
            raise BadInput(message.format(card=design.id, deck=design.deck))
    return CardSet(content.model_dump_json(exclude_defaults=True), content)
