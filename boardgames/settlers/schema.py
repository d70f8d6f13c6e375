"""Describes the fields of a pack's models, so that an editor can offer a control for each.

All of it is read from the types and labels in `parts.py` and `cards.py`. Values are in the
spelling of a pack's tables.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import PlainValidator
from pydantic.fields import FieldInfo

from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import Good, goods_of, parse_goods, write_goods
from boardgames.settlers.labels import Fields, Label
from boardgames.settlers.parts import Colour, GoodsReader, Part


class Suggested(str):
    """A good that the player has not chosen. The first that they choose replaces it."""

    __slots__ = ()


@dataclass(frozen=True)
class Number:
    least: int
    most: int


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class Choice:
    values: tuple[Any, ...]


@dataclass(frozen=True)
class Several:
    """Some goods, which a pack writes as one text, or a list of fixed words such as colours."""

    allowed: tuple[Any, ...]
    most: int
    is_goods: bool = False

    def read(self, value: object) -> list[Any]:
        """Return the pieces in a value, or none if it makes no sense."""
        items = value if isinstance(value, list | tuple) else [value or ""]
        if self.is_goods:
            with suppress(ValueError):
                items = parse_goods(", ".join(map(str, items)))
        return [item for item in items if item in self.allowed]

    def write(self, pieces: Sequence[Any]) -> object:
        return write_goods(goods_of(pieces)) if self.is_goods else list(map(str, pieces))


@dataclass(frozen=True)
class Nested:
    model: type[Part]


@dataclass(frozen=True)
class OneOf:
    """A table whose field `tag` says which model it is, such as the `do` of a part."""

    tag: str
    models: Mapping[str, type[Part]]

    def title(self, tag: str) -> str:
        model = self.models[tag]
        return _(model.label) if model.label else settings_of(model)[self.tag].word_for(tag)


@dataclass(frozen=True)
class ListOf:
    item: "Setting"
    least: int
    most: int


@dataclass(frozen=True)
class Record:
    """A list of a fixed length, in which each place has a meaning of its own."""

    items: tuple["Setting", ...]


@dataclass(frozen=True)
class Either:
    shapes: tuple["Shape", ...]


Shape = Number | Flag | Choice | Several | Nested | OneOf | ListOf | Record | Either | None
"""None stands for a name or an id, whose choices do not follow from its type."""


@dataclass(frozen=True)
class Setting:
    """A field of a model, or an item of a list."""

    label: Label
    shape: Shape
    is_optional: bool = False
    """True if None is a value of its own."""
    is_required: bool = True
    default: object = None

    def word_for(self, value: object) -> str:
        if value in self.label.choices:
            return _(self.label.choices[value])
        match value:
            case Colour():
                return words.colour(value)
            case Good():
                return words.good(value)
            case Kind():
                return words.kind(value)
        return _("None") if value is None else _readable(str(value))

    def first_value(self, card: Fields) -> object:
        """Return a valid value to begin with. `card` has the `kind` and `deck` of the card."""
        match self.shape:
            case Number(least, _most):
                return least
            case Flag():
                return False
            case Choice(values):
                return plain(values[0])
            case Several(allowed, _most, is_goods):
                return Suggested(allowed[0]) if is_goods else [str(allowed[0])]
            case Nested(model):
                return completed(model, {}, card)
            case OneOf(tag, models):
                first = next(iter(models))
                return completed(models[first], {tag: first}, card)
            case ListOf(item, least, _most):
                return [item.first_value(card) for _n in range(max(1, least))]
            case Record(items):
                return [item.first_value(card) for item in items]
        return None


def plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


def completed(model: type[Part], table: Json, card: Fields) -> Json:
    """Return the table with a first value in each field that it needs and lacks."""
    filled = dict(table)
    for name, setting in settings_of(model).items():
        is_needed = setting.label.is_needed and setting.label.applies({**card, **filled})
        if name not in filled and (setting.is_required or is_needed):
            filled[name] = setting.first_value(card)
    return filled


def changed(
    model: type[Part], table: Json, name: str, value: object, card: Fields, set_aside: Json
) -> Json:
    """Return the table with another value in one field. None leaves the field out.

    The fields that no longer apply are moved to `set_aside`, and come back when they apply again.
    """
    settings, new = settings_of(model), {**table, name: value}
    if value is None or (value == settings[name].default and not settings[name].is_required):
        del new[name]

    def applying(fields: Json) -> set[str]:
        return {name, *(n for n, s in settings.items() if s.label.applies({**card, **fields}))}

    before = applying(table)
    while (now := applying(new)) != before:
        # A field may apply only through one that is still to be filled, so those come first.
        other = next(field for field in settings if field in (now - before or before - now))
        before ^= {other}
        if other not in now and other in new:
            set_aside[other] = new.pop(other)
        elif other in now and other in set_aside:
            new[other] = set_aside.pop(other)
        elif other in now and settings[other].label.is_needed:
            new.setdefault(other, settings[other].first_value(card))
    return {field: new[field] for field in (*settings, *new) if field in new}


@cache
def settings_of(model: type[Part]) -> Mapping[str, Setting]:
    model.model_rebuild()  # This resolves the types that refer to themselves.
    settings = {}
    for name, info in model.model_fields.items():
        item = _setting(info.annotation, info.metadata, Label(_readable(name)))
        default = None if info.is_required() else plain(info.default)
        if isinstance(default, tuple):
            default = item.shape.write(default) if isinstance(item.shape, Several) else []
        settings[name] = Setting(
            item.label, item.shape, item.is_optional, info.is_required(), default
        )
    return settings


def _readable(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _setting(annotation: Any, notes: Sequence[Any], label: Label) -> Setting:
    """Describe a type. `notes` are its limits and labels, and `label` serves if it has none."""
    if get_origin(annotation) is Annotated:
        annotation, *own = get_args(annotation)
        notes = [*own, *notes]
    notes = [x for note in notes for x in (note.metadata if type(note) is FieldInfo else [note])]
    label = next((note for note in reversed(notes) if isinstance(note, Label)), label)
    if get_origin(annotation) not in (Union, UnionType):
        return Setting(label, _shape(annotation, notes, label))
    members = [member for member in get_args(annotation) if member is not NoneType]
    shapes = [_setting(member, notes, label).shape for member in members]
    return Setting(label, _joined(shapes), is_optional=NoneType in get_args(annotation))


def _joined(shapes: Sequence[Shape]) -> Shape:
    choices = [shape for shape in shapes if isinstance(shape, Choice)]
    tagged = [shape for shape in shapes if isinstance(shape, OneOf)]
    if len(choices) == len(shapes):
        return Choice(tuple(value for choice in choices for value in choice.values))
    if len(tagged) == len(shapes):
        return OneOf(tagged[0].tag, {tag: m for each in tagged for tag, m in each.models.items()})
    return shapes[0] if len(shapes) == 1 else Either(tuple(shapes))


def _shape(annotation: Any, notes: Sequence[Any], label: Label) -> Shape:
    def limit(name: str, otherwise: int) -> int:
        return next((getattr(note, name) for note in notes if hasattr(note, name)), otherwise)

    for note in notes:
        if isinstance(note, PlainValidator) and isinstance(note.func, GoodsReader):
            return Several(note.func.allowed, note.func.most, is_goods=True)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is bool:
        return Flag()
    if annotation is int:
        return Number(limit("ge", 0), limit("le", 99))
    if origin is Literal:
        return Choice(arguments)
    if origin is tuple and arguments[-1] is not ...:
        return Record(tuple(_setting(argument, (), label) for argument in arguments))
    if origin is tuple:
        item, most = _setting(arguments[0], (), Label(label.text)), limit("max_length", 99)
        if isinstance(item.shape, Choice):
            return Several(item.shape.values, most)
        return ListOf(item, limit("min_length", 0), most)
    if origin is None and isinstance(annotation, type):
        return _shape_of_class(annotation)
    return None


def _shape_of_class(kind: type) -> Shape:
    if issubclass(kind, Enum):
        return Choice(tuple(kind))
    if not issubclass(kind, Part):
        return None
    tag, info = next(iter(kind.model_fields.items()))
    if get_origin(info.annotation) is Literal and info.is_required():
        return OneOf(tag, dict.fromkeys(get_args(info.annotation), kind))
    return Nested(kind)
