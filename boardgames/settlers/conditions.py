"""Changed conditions: how a game differs from the printed set-up, and how strong the rival is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, ValidationError, model_validator

from boardgames.core.errors import BadInput, first_problem
from boardgames.core.game import Json
from boardgames.core.i18n import N_, _
from boardgames.settlers.card_changes import CardChange
from boardgames.settlers.cards import Card, CardSet, Design, Id, copies_of
from boardgames.settlers.goods import DECK_GOODS, HELD, Goods, write_goods
from boardgames.settlers.parts import GoodsReader, Hoard, Part, Stock, Tuck

LASTING = "lasting:"
"""What the key of a lasting effect begins with. It stands for its deck, which no pack can use."""
MOST_LASTING = 30
MOST_HEAD_START, MOST_ATTACKS = 30, 3


@dataclass(frozen=True, slots=True)
class Rival:
    """The strength of the solo rival."""

    head_start: Annotated[int, Field(ge=0, le=MOST_HEAD_START)] = 0
    """The cards that it has collected before the game begins."""
    cards: Annotated[int, Field(ge=1, le=4)] = 2
    """Its share of each round's draft."""
    attacks: Annotated[int, Field(ge=0, le=MOST_ATTACKS)] = 2
    """How often it attacks after each round."""


USUAL_RIVAL = Rival()
FIRST_RIVAL = "raider"
RIVALS = {
    FIRST_RIVAL: USUAL_RIVAL,
    "warlord": Rival(cards=3),
    "conqueror": Rival(head_start=2, cards=3, attacks=3),
}
"""The solo levels, from the weakest up."""
RIVAL_NAMES = {"raider": N_("Raider"), "warlord": N_("Warlord"), "conqueror": N_("Conqueror")}


class Lasting(Design):
    """An effect that works like a location, but cannot be lost or guarded, and scores nothing.

    Its `bonus` happens in the first production of the game.
    """

    deck: Literal["lasting:"] = "lasting:"
    vp: Literal[0] = 0
    upkeep: Stock = ()
    """What is paid after each production. A worker is paid for each piece that is lacking."""
    origin: Literal["province", "advance", "event"] = "event"
    """Where it comes from. That decides only its sign on the table."""

    @property
    def key(self) -> str:
        return LASTING + self.id

    @model_validator(mode="after")
    def _is_no_card(self) -> Self:
        for name in ("cost", "raze", "deal", "copies", "open"):
            if getattr(self, name) != Design.model_fields[name].default:
                raise ValueError(_("{field}: a lasting effect has none").format(field=name))
        if isinstance(self.standing, Tuck | Hoard):
            raise ValueError(_("standing: nothing can be put on a lasting effect"))
        return self


StartingGoods = Annotated[
    Goods, PlainSerializer(write_goods), PlainValidator(GoodsReader((*HELD, *DECK_GOODS), 40))
]
_Designs = Annotated[tuple[Id, ...], Field(max_length=20)]


class SeatConditions(Part):
    """What one seat has on top of the usual. A card is named by its design, once for each copy."""

    score: int = Field(default=0, ge=0, le=200)
    goods: StartingGoods = ()
    locations: _Designs = ()
    foundations: int = Field(default=0, ge=0, le=10)
    deals: _Designs = ()
    hand: _Designs = ()
    deck: _Designs = ()
    """The faction deck holds one more copy of each. They may be from an expansion."""
    lasting: tuple[Lasting, ...] = Field(default=(), max_length=MOST_LASTING)


class Conditions(Part):
    round: int = Field(default=1, ge=1, le=5)
    """The round in which the game begins."""
    rival: Rival = USUAL_RIVAL
    seats: tuple[SeatConditions, ...] = Field(default=(), max_length=4)
    """The seats at the end of the table may be left out."""
    changes: tuple[CardChange, ...] = Field(default=(), max_length=6)
    """How the decks' cards differ from the printed ones."""

    def __reduce__(self) -> tuple[Any, ...]:
        return read_conditions, (self.as_json(),)

    def as_json(self) -> Json:
        # Comparing first spares a standard game the building of pydantic's validator.
        return {} if self == USUAL else self.model_dump(mode="json", exclude_defaults=True)

    def of_seat(self, seat: int) -> SeatConditions:
        return self.seats[seat] if seat < len(self.seats) else _USUAL_SEAT

    @property
    def solo_level(self) -> str | None:
        """The id of the solo level, unless anything else has been changed as well."""
        levels = (level for level, rival in RIVALS.items() if rival == self.rival)
        return next(levels, None) if self.round == 1 and not (self.seats or self.changes) else None

    @model_validator(mode="after")
    def _lasting_effects_differ(self) -> Self:
        ids = [effect.id for seat in self.seats for effect in seat.lasting]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(_("the id {name!r} is used twice").format(name=twice[0]))
        return self


USUAL = Conditions.model_construct()
_USUAL_SEAT = SeatConditions.model_construct()


def read_conditions(value: object) -> Conditions:
    """Read the option "conditions" of a new game, or those of a stored position."""
    if value is None or value == {}:
        return USUAL
    try:
        return Conditions.model_validate(value)
    except ValidationError as error:
        message = _("The changed conditions cannot be used: {cause}.")
        raise BadInput(message.format(cause=first_problem(error))) from None


def seats_problem(conditions: Conditions, players: int) -> str | None:
    """Return why the conditions do not fit so many players, or None if they do."""
    if len(conditions.seats) > players:
        return _("The changed conditions name more seats than the game has.")
    if players > 1 and conditions.rival != USUAL_RIVAL:
        return _("Only a solo game has a rival.")
    return None


@dataclass(frozen=True)
class _CardsWithLasting(CardSet):
    """Lists the lasting effects among the cards, though they are in no deck."""

    plain: CardSet = field(repr=False, compare=False)
    lasting: tuple[str, ...] = field(repr=False)
    """Each effect as JSON."""

    def __reduce__(self) -> tuple[object, ...]:
        return _cards_with_lasting, (self.plain, self.lasting)

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        effects = map(Lasting.model_validate_json, self.lasting)
        more = {effect.key: replace(copies_of(effect)[0], key=effect.key) for effect in effects}
        return MappingProxyType({**self.plain.cards, **more})

    @cached_property
    def decks(self) -> Mapping[str, tuple[str, ...]]:
        return self.plain.decks


@lru_cache(maxsize=8)
def _cards_with_lasting(plain: CardSet, lasting: tuple[str, ...]) -> CardSet:
    return _CardsWithLasting(plain.text, plain.content, plain, lasting)


def with_lasting(cards: CardSet, conditions: Conditions) -> CardSet:
    """Return the card set in which the rules can look up the lasting effects too."""
    effects = (effect for seat in conditions.seats for effect in seat.lasting)
    lasting = tuple(effect.model_dump_json(exclude_defaults=True) for effect in effects)
    return _cards_with_lasting(cards, lasting) if lasting else cards
