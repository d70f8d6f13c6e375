"""Cards and factions: how packs and saves write them, and the set of them that one game uses."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, SOURCE_LANGUAGE, _
from boardgames.settlers.goods import Good, Goods, goods_of
from boardgames.settlers.labels import Fields, Label
from boardgames.settlers.parts import (
    AnyStanding,
    Colour,
    Cost,
    DealField,
    Effects,
    Gain,
    Gains,
    Hoard,
    Part,
    Price,
    PricedOptions,
    RazeField,
    Standing,
    Stock,
    Trigger,
    every_part,
)

COMMON = "common"
"""The id of the deck that everyone draws from. Each faction's deck has the faction's id."""

COMMON_LOCATION_VP, FACTION_LOCATION_VP = 1, 2
"""What a location scores at the end, unless its card has its own VP."""

MOST_FACTIONS = 40
MOST_DESIGNS = 2000
LARGEST_DECK = 500
LONGEST_ID = 40
LONGEST_NAME = 40
ID_PATTERN = rf"^[a-z][a-z0-9-]{{0,{LONGEST_ID - 1}}}$"

Id = Annotated[str, Field(pattern=ID_PATTERN)]
Style = Literal["barbarian", "roman", "egyptian", "japanese"]


def _freeze_names(names: Mapping[str, str]) -> Mapping[str, str]:
    """Return the names in a read-only mapping whose order says nothing.

    Of several names without an English one, the first is shown in English. That is written down
    here, because a tool that sorts the keys of a save would change which one is the first.
    """
    if len(names) > 1:
        names = {SOURCE_LANGUAGE: next(iter(names.values())), **names}
    languages = sorted(names, key=lambda language: (language != SOURCE_LANGUAGE, language))
    return MappingProxyType({language: names[language] for language in languages})


Names = Annotated[
    Mapping[str, Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]],
    BeforeValidator(lambda name: {SOURCE_LANGUAGE: name} if isinstance(name, str) else name),
    Field(min_length=1),
    AfterValidator(_freeze_names),
    PlainSerializer(dict, return_type=dict[str, str]),
]
"""The names of one thing, by language. Plain text is the English name."""


class Kind(StrEnum):
    PRODUCTION = "production"
    FEATURE = "feature"
    ACTION = "action"


def _is(kind: Kind) -> Callable[[Fields], bool]:
    return lambda card: card.get("kind") == kind


def _is_of_a_faction(card: Fields) -> bool:
    return card.get("deck") != COMMON


def _may_have_price(card: Fields) -> bool:
    return card.get("kind") == Kind.ACTION or bool(card.get("when"))


class Faction(Part):
    id: Annotated[Id, Label(N_("Replaces"))]
    name: Annotated[Names, Label(N_("Name"))]
    style: Annotated[
        Style,
        Label(
            N_("Look"),
            {
                "barbarian": N_("Barbarian"),
                "roman": N_("Roman"),
                "egyptian": N_("Egyptian"),
                "japanese": N_("Japanese"),
            },
        ),
    ]
    """The look of the faction's board and card frames."""
    produces: Annotated[Gains, Label(N_("Produces"))]
    """What the board gains each round, besides the shield that every board gives."""
    stores: Annotated[Stock, Label(N_("Stores"), is_set=True)] = ()
    """The kinds of goods that the board keeps at clean-up by the published rule book."""
    japanese_rules: Annotated[bool, Label(N_("Japanese rules, with samurai"))] = False
    """True if the faction has samurai, and discards its razed locations."""


class Copy(Part):
    """What one copy of a design has in place of the design's own."""

    cost: Annotated[Cost | None, Label(N_("Cost"))] = None
    raze: Annotated[RazeField | None, Label(N_("Raze field"))] = None
    deal: Annotated[DealField | None, Label(N_("Deal"), applies=_is_of_a_faction)] = None


class Design(Part):
    """A card as a pack writes it. A deck may hold several copies of one design."""

    id: Annotated[Id, Label(N_("Replaces"))]
    name: Annotated[Names, Label(N_("Name"))]
    deck: Annotated[Id, Label(N_("Deck"))]
    kind: Annotated[Kind, Label(N_("Kind"))]
    colours: Annotated[tuple[Colour, ...], Label(N_("Colours"), is_set=True)] = Field(
        default=(), max_length=3
    )
    cost: Annotated[Cost, Label(N_("Cost"))] = ()
    raze: Annotated[RazeField, Label(N_("Raze field"))] = ()
    deal: Annotated[DealField, Label(N_("Deal"), applies=_is_of_a_faction)] = ()
    copies: Annotated[
        Annotated[int, Field(ge=1, le=12)]
        | Annotated[tuple[Copy, ...], Field(min_length=1, max_length=12)],
        Label(N_("Copies"), item=N_("Copy {n}"), add=N_("Add a copy")),
    ] = 1
    picture: Annotated[Id | None, Label(N_("Picture"))] = None
    bonus: Annotated[Effects, Label(N_("Build bonus"), add=N_("Add a bonus"))] = ()
    """What happens once, when the card is built."""
    effect: Annotated[
        Effects,
        Label(
            N_("Effect"),
            applies=lambda card: card.get("kind") != Kind.FEATURE or card.get("when"),
            is_needed=True,
        ),
    ] = ()
    """What the card produces, or what happens when it is activated or its trigger fires."""
    pay: Annotated[Price, Label(N_("Pay"), applies=_may_have_price)] = ()
    """The cost of an action, or the optional payment of a trigger."""
    discard: Annotated[
        Literal["card", "deal"] | None,
        Label(
            N_("Discard"),
            {None: N_("nothing"), "card": N_("a hand card"), "deal": N_("one of your deals")},
            applies=_may_have_price,
        ),
    ] = None
    """What must be discarded on top of `pay`."""
    uses: Annotated[
        Literal[1, 2],
        Label(
            N_("Usable"),
            {1: N_("once a round"), 2: N_("twice a round")},
            applies=_is(Kind.ACTION),
        ),
    ] = 1
    when: Annotated[
        Trigger | None,
        Label(
            N_("When"),
            {None: N_("No trigger")},
            applies=lambda card: card.get("kind") == Kind.FEATURE and not card.get("standing"),
            is_needed=True,
        ),
    ] = None
    standing: Annotated[
        Standing | None,
        Label(N_("Always"), {None: N_("No standing ability")}, applies=_is(Kind.FEATURE)),
    ] = None
    open: Annotated[bool, Label(N_("Open to opponents’ workers"), applies=_is(Kind.PRODUCTION))] = (
        False
    )
    """True for a production location to which opponents may send a worker for its output."""
    vp: Annotated[
        Annotated[int, Field(ge=0, le=20)] | None, Label(N_("Final VP"), {None: N_("As usual")})
    ] = None
    """What the location scores at the end, in place of the usual 1 or 2 VP."""

    @property
    def count(self) -> int:
        """The number of copies."""
        return self.copies if isinstance(self.copies, int) else len(self.copies)

    @property
    def has_price(self) -> bool:
        return bool(self.pay or self.discard)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        is_feature, is_action = self.kind is Kind.FEATURE, self.kind is Kind.ACTION
        needs_effect = not is_feature or self.when is not None
        if needs_effect and not self.effect:
            raise ValueError(_("effect: this card needs one"))
        if self.effect and not needs_effect:
            raise ValueError(_("when: a feature with an effect needs a trigger"))
        if not is_feature and (self.when or self.standing):
            raise ValueError(_("kind: only a feature has “when” or “standing”"))
        if self.when and self.standing:
            raise ValueError(_("standing: a feature has “when” or “standing”, not both"))
        if self.has_price and not (is_action or self.when):
            raise ValueError(_("pay: only an action or a trigger has a price"))
        if self.uses > 1 and not is_action:
            raise ValueError(_("uses: only an action can be used twice"))
        if self.open and self.kind is not Kind.PRODUCTION:
            raise ValueError(_("open: only a production location can be open"))
        return self

    @model_validator(mode="after")
    def _only_an_action_has_priced_options(self) -> Self:
        if PricedOptions in map(type, every_part(self.bonus)):
            raise ValueError(_("bonus: only an action’s effect can have priced options"))
        priced = [part for part in every_part(self.effect) if type(part) is PricedOptions]
        if priced and self.kind is not Kind.ACTION:
            raise ValueError(_("effect: only an action’s effect can have priced options"))
        if len(priced) > 1:
            raise ValueError(_("effect: a card can have only one list of priced options"))
        return self


class Content(Part):
    """All factions and cards of one game."""

    factions: tuple[Faction, ...] = Field(min_length=1, max_length=MOST_FACTIONS)
    cards: tuple[Design, ...] = Field(max_length=MOST_DESIGNS)

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        if problem := next(overfull_decks(self.cards), None):
            raise ValueError(problem)
        return self


def deck_sizes(designs: Iterable[Design]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for design in designs:
        sizes[design.deck] += design.count
    return sizes


def overfull_decks(designs: Iterable[Design]) -> Iterator[str]:
    for deck, size in deck_sizes(designs).items():
        if size > LARGEST_DECK:
            message = _("the deck {deck!r} would have {n} cards, and can have at most {most}")
            yield message.format(deck=deck, n=size, most=LARGEST_DECK)


def too_many_entries() -> str:
    message = _("a game can have at most {factions} factions and {designs} different cards")
    return message.format(factions=MOST_FACTIONS, designs=MOST_DESIGNS)


@dataclass(frozen=True, slots=True)
class Card:
    """One copy of a design, with the facts that the rules need most often worked out in advance."""

    key: str
    """The design's id and the number of the copy, as in "old-wood.2"."""
    design: Design = field(hash=False)
    deck: str
    is_common: bool
    is_production: bool
    price: Goods
    """The resources in the card's cost."""
    materials: tuple[tuple[Good, int], ...]
    """The resources in the card's cost, as pairs of a kind and its amount."""
    houses: int
    raze: Goods
    deal: Good | None
    points: int
    """The VP that the location scores at the end."""
    activations: int
    """How often the card can be activated in a round."""
    counts: tuple[str, ...]
    """What the card's gains count: colours, "common" or "samurai"."""
    counts_as: tuple[str, ...]
    """What the card is to a gain that counts locations: its colours, and perhaps "common"."""
    only_gains: bool
    """True if the effect consists of gains alone, which need no target."""
    price_may_hinder: bool
    """True if paying the price may use up something that the effect needs."""
    alternatives: tuple[Design, ...] = field(compare=False, repr=False)
    """One plain action for each of the card's priced options, or else only the card's design."""

    @property
    def cost(self) -> Goods:
        return self.price + (Good.HOUSE,) * self.houses


STANDARD_DECKS = {
    "common": ("741e20202c41", "9a5cbfe6ca52", "4610928c6066"),
    "barbarians": ("b49e02abe66f", "33057c861385", "e2906d86c613"),
    "egyptians": ("17a762f78de5", "28d49c125078", "f56d18970e36"),
    "japanese": ("2f710df27721", "1e5d99860b0c", "7c11c9d9733d", "962c82974919"),
    "romans": ("492b0c10f499", "6f900d2aa817", "0f362b12225d", "299e6da958e9"),
}
"""The digests of the standard decks, in this version and in earlier ones whose saves still open.

A save holds its cards but not the names of its packs, so a deck with any other digest comes from a
pack. After a change to the standard cards, add their new digests here.
"""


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
    def deck_digests(self) -> Mapping[str, str]:
        """A digest of each deck's cards and faction."""
        stored = json.loads(self.text)
        decks = {COMMON: [], **{faction["id"]: [faction] for faction in stored["factions"]}}
        for design in stored["cards"]:
            decks[design["deck"]].append(design)
        digests = {
            deck: blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=6).hexdigest()
            for deck, parts in decks.items()
        }
        return MappingProxyType(digests)

    def is_standard(self, deck: str) -> bool:
        """Return False for a deck that a pack has changed or added."""
        return self.deck_digests[deck] in STANDARD_DECKS.get(deck, ())

    @cached_property
    def triggered_by(self) -> Mapping[str, frozenset[str]]:
        """The keys of the features that wait for each occasion."""
        features: dict[str, set[str]] = {}
        for key, card in self.cards.items():
            if card.design.when is not None:
                features.setdefault(card.design.when.on, set()).add(key)
        return MappingProxyType({on: frozenset(keys) for on, keys in features.items()})

    @cached_property
    def features(self) -> frozenset[str]:
        return frozenset(k for k, card in self.cards.items() if card.design.kind is Kind.FEATURE)

    @cached_property
    def hoards(self) -> frozenset[str]:
        return frozenset(key for key, part in self.standing.items() if type(part) is Hoard)

    @cached_property
    def usable(self) -> frozenset[str]:
        """The keys of the locations that goods can be spent on: actions and hoards."""
        return self.hoards | {key for key, card in self.cards.items() if card.activations}

    @cached_property
    def open_productions(self) -> frozenset[str]:
        return frozenset(key for key, card in self.cards.items() if card.design.open)

    @cached_property
    def standing(self) -> Mapping[str, AnyStanding]:
        """The standing ability of each card that has one."""
        parts = {key: card.design.standing for key, card in self.cards.items()}
        return MappingProxyType({key: part for key, part in parts.items() if part})


def usual_vp(deck: str) -> int:
    return COMMON_LOCATION_VP if deck == COMMON else FACTION_LOCATION_VP


def copies_of(design: Design) -> list[Card]:
    copies = (Copy(),) * design.copies if isinstance(design.copies, int) else design.copies
    parts, cards = every_part(design.effect + design.bonus), []
    costs_extra = any(part.costs_extra for part in every_part(design.effect))
    usual_points = usual_vp(design.deck)
    alternatives = _alternatives(design)
    for number, copy in enumerate(copies, 1):
        cost = design.cost if copy.cost is None else copy.cost
        deal = design.deal if copy.deal is None else copy.deal
        price = tuple(good for good in cost if good is not Good.HOUSE)
        card = Card(
            key=f"{design.id}.{number}",
            design=design,
            deck=design.deck,
            is_common=design.deck == COMMON,
            is_production=design.kind is Kind.PRODUCTION,
            price=price,
            materials=tuple((good, price.count(good)) for good in dict.fromkeys(price)),
            houses=cost.count(Good.HOUSE),
            raze=design.raze if copy.raze is None else copy.raze,
            deal=deal[0] if deal and design.deck != COMMON else None,
            points=usual_points if design.vp is None else design.vp,
            activations=design.uses if design.kind is Kind.ACTION else 0,
            counts=tuple(dict.fromkeys(x.per for x in parts if type(x) is Gain and x.per)),
            counts_as=design.colours + (COMMON,) * (design.deck == COMMON),
            only_gains=all(type(part) is Gain for part in design.effect),
            price_may_hinder=design.discard is not None or costs_extra,
            alternatives=alternatives,
        )
        cards.append(card)
    return cards


def _alternatives(design: Design) -> tuple[Design, ...]:
    for place, part in enumerate(design.effect):
        if type(part) is PricedOptions:
            before, after = design.effect[:place], design.effect[place + 1 :]
            changes = (
                {"pay": goods_of(design.pay + option.pay), "effect": before + option.effect + after}
                for option in part.options
            )
            return tuple(design.model_copy(update=change) for change in changes)
    return (design,)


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
