"""Making a name free by putting a number after it."""

from collections.abc import Callable
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def first_free(with_number: Callable[[int], T], is_taken: Callable[[T], bool]) -> T:
    """Return the first of `with_number(1)`, `with_number(2)` and so on that is not taken."""
    return next(each for each in map(with_number, count(1)) if not is_taken(each))


def numbered(name: str, n: int, longest: int | None = None, separator: str = " ") -> str:
    """Return the name for 1, and otherwise the name with the number, shortened to fit.

    >>> numbered("Mill", 1), numbered("Mill", 2), numbered("Mill", 10, longest=5)
    ('Mill', 'Mill 2', 'Mi 10')
    """
    ending = f"{separator}{n}" if n > 1 else ""
    return (name if longest is None else name[: longest - len(ending)]) + ending
