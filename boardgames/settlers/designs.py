"""Cards and factions as packs write them and saves keep them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.settlers.parts import (
    Colour,
    Cost,
    DealField,
    Effects,
    Gains,
    Part,
    Price,
    RazeField,
    Standing,
    Stock,
    Trigger,
)

COMMON = "common"
"""The id of the deck that everyone draws from. Each faction's deck has the faction's id."""

MOST_FACTIONS = 40
MOST_DESIGNS = 2000
LARGEST_DECK = 500
LONGEST_ID = 40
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
    Mapping[str, Annotated[str, Field(min_length=1, max_length=40)]],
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


class Faction(Part):
    id: Id
    name: Names
    style: Style
    """Whose board and card frames it wears."""
    produces: Gains
    """Besides the shield, which every board gives."""
    stores: Stock = ()
    """Under the full rules."""
    japanese_rules: bool = False
    """Samurai, and razed locations that are discarded."""


class Copy(Part):
    """What one copy of a design has in place of the design's own."""

    cost: Cost | None = None
    raze: RazeField | None = None
    deal: DealField | None = None


class Design(Part):
    id: Id
    name: Names
    deck: Id
    kind: Kind
    colours: tuple[Colour, ...] = Field(default=(), max_length=3)
    cost: Cost = ()
    raze: RazeField = ()
    deal: DealField = ()
    copies: (
        Annotated[int, Field(ge=1, le=12)]
        | Annotated[tuple[Copy, ...], Field(min_length=1, max_length=12)]
    ) = 1
    picture: Id | None = None
    bonus: Effects = ()
    """Once, on being built."""
    effect: Effects = ()
    """What it produces, what activating it does, or what its trigger does."""
    pay: Price = ()
    """The cost of an action, or the optional payment of a trigger."""
    discard: Literal["card", "deal"] | None = None
    """Part of that cost."""
    uses: Literal[1, 2] = 1
    when: Trigger | None = None
    standing: Standing | None = None

    @property
    def count(self) -> int:
        """Of its copies."""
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
