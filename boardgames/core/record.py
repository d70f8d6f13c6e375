"""Dataclasses for small values of which a game has dozens of kinds and makes thousands."""

from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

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
    for name, method in (("__eq__", _equals), ("__hash__", _hash), ("__repr__", _repr)):
        setattr(cls, name, method)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` takes long to make one up
    return dataclass(cls, slots=True, eq=False, repr=False)


def _values(record: Any) -> tuple[object, ...]:
    return tuple([getattr(record, name) for name in record.__match_args__])


def _equals(record: Any, other: object) -> bool:
    return type(record) is type(other) and _values(record) == _values(other)


def _hash(record: Any) -> int:
    return hash(_values(record))


def _repr(record: Any) -> str:
    fields = ", ".join(f"{name}={getattr(record, name)!r}" for name in record.__match_args__)
    return f"{type(record).__qualname__}({fields})"
