"""Dataclasses for small values of which a game has dozens of kinds and makes thousands."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A slots dataclass that compares and hashes by value, and is frozen for the type checker.

    `frozen=True` would make it three times as slow to create, and to import: `dataclass` compiles
    each method anew for each class, so records share all but `__init__`.

    >>> @record
    ... class Scored:
    ...     points: int
    >>> {Scored(2), Scored(2)}
    {Scored(points=2)}
    """
    return _make(cls, frozen=False)


@dataclass_transform(frozen_default=True)
def frozen_record(cls: type[T]) -> type[T]:
    """For what programs get to hold, such as moves."""
    return _make(cls, frozen=True)


def _make(cls: type[T], *, frozen: bool) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` takes long to make one up
    made: Any = dataclass(cls, slots=True, eq=False, repr=False, frozen=frozen)
    values = attrgetter("__match_args__", *made.__match_args__)

    def equals(one: T, other: object) -> bool:
        return type(one) is type(other) and values(one) == values(other)

    made.__eq__, made.__hash__, made.__repr__ = equals, lambda one: hash(values(one)), _repr
    return cast(type[T], made)


def _repr(record: Any) -> str:
    fields = ", ".join(f"{name}={getattr(record, name)!r}" for name in record.__match_args__)
    return f"{type(record).__qualname__}({fields})"
