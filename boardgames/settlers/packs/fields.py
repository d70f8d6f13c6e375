"""What each field of a pack holds. It follows from `schema`, so a new field needs no code here."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from types import UnionType
from typing import Annotated, NamedTuple, get_args

from pydantic import Field

from boardgames.core.i18n import N_
from boardgames.settlers import schema
from boardgames.settlers.cards import MOST_FACTIONS, Design, Faction, Id, Names
from boardgames.settlers.goods import Good
from boardgames.settlers.labels import Label
from boardgames.settlers.parts import AnyEffect, AnyStanding, Part


class Pack(Part):
    """The content of a pack. The fields are named as in the file."""

    format: int
    name: Annotated[Names, Label(N_("Name"))]
    deck: Annotated[Id | None, Label(N_("Usual deck"), {None: N_("None")})] = None
    """The deck of the cards that name none."""
    replace: Annotated[tuple[Id, ...], Label(N_("Replaces"), is_set=True)] = Field(
        default=(), max_length=2 * MOST_FACTIONS
    )
    """The decks to empty before the pack's cards go in."""
    faction: tuple[Faction, ...] = ()
    card: tuple[Design, ...] = ()


FieldPath = tuple[str | int, ...]
"""The keys and indices that lead to one value in a pack."""

ENTRIES: dict[str, type[Part]] = {"faction": Faction, "card": Design}
"""The lists that a pack has besides its own fields."""


def _by_name(union: UnionType) -> dict[str, type[Part]]:
    return {get_args(part.model_fields["do"].annotation)[0]: part for part in get_args(union)}


EFFECT_PARTS = _by_name(AnyEffect)
STANDING_PARTS = _by_name(AnyStanding)
PARTS = EFFECT_PARTS | STANDING_PARTS


class Holds(Enum):
    GOODS = auto()
    FLAG = auto()
    NUMBER = auto()
    PAIRS = auto()
    """A list of pairs of numbers."""
    WORD = auto()
    WORDS = auto()
    OTHER = auto()


class FieldType(NamedTuple):
    holds: Holds
    choices: tuple[str, ...] = ()
    """The words that the field can hold."""


@cache
def field_types(model: type[Part]) -> Mapping[str, FieldType]:
    return {name: _field_type(setting.shape) for name, setting in schema.settings_of(model).items()}


def _field_type(shape: schema.Shape) -> FieldType:
    match shape:
        case schema.Several(allowed) | schema.Choice(allowed) if isinstance(allowed[0], Good):
            return FieldType(Holds.GOODS)
        case schema.Several(allowed):
            return FieldType(Holds.WORDS, tuple(map(str, allowed)))
        case schema.Choice(values):
            words = tuple(str(value) for value in values if isinstance(value, str))
            return FieldType(Holds.WORD, words) if words else FieldType(Holds.NUMBER)
        case schema.Either(shapes):
            types = (each for each in map(_field_type, shapes) if each.holds is not Holds.OTHER)
            return max(types, key=lambda each: len(each.choices), default=FieldType(Holds.OTHER))
        case schema.ListOf(schema.Setting(shape=schema.Record())):
            return FieldType(Holds.PAIRS)
    plain = {schema.Flag: Holds.FLAG, schema.Number: Holds.NUMBER}
    return FieldType(plain.get(type(shape), Holds.OTHER))
