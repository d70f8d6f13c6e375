"""What each field of a pack holds. It is read off the models, so a new field needs no code here."""

from collections.abc import Iterator, Mapping
from enum import Enum, StrEnum, auto
from functools import cache
from types import UnionType
from typing import Annotated, NamedTuple, get_args, get_origin

from pydantic import Field

from boardgames.core.i18n import N_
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
def fields_of(model: type[Part]) -> Mapping[str, FieldType]:
    return {name: _field_type(field.annotation) for name, field in model.model_fields.items()}


def _field_type(annotation: object) -> FieldType:
    leaves, is_list = list(_leaves(annotation)), get_origin(annotation) is tuple
    words = tuple(str(leaf) for leaf in leaves if isinstance(leaf, str))
    if any(isinstance(leaf, Good) for leaf in leaves):
        return FieldType(Holds.GOODS)
    if words:
        return FieldType(Holds.WORDS if is_list else Holds.WORD, words)
    if bool in leaves:
        return FieldType(Holds.FLAG)
    if any(leaf is int or isinstance(leaf, int) for leaf in leaves):
        return FieldType(Holds.PAIRS if is_list else Holds.NUMBER)
    return FieldType(Holds.OTHER)


def _leaves(annotation: object) -> Iterator[object]:
    """Yield the plain types and the fixed values that a type is made of."""
    if get_origin(annotation) is Annotated:
        yield from _leaves(get_args(annotation)[0])
    elif inner := get_args(annotation):
        for argument in inner:
            yield from _leaves(argument)
    elif isinstance(annotation, type) and issubclass(annotation, StrEnum):
        yield from annotation
    else:
        yield annotation
