"""A registry that imports what it names only when that is asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TypeVar

T = TypeVar("T")


class LazyMapping(Mapping[str, T]):
    """Each value is made once, on first use. Listing or testing the keys makes none."""

    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        self._makers = {key: cache(make) for key, make in makers.items()}

    def __getitem__(self, key: str) -> T:
        return self._makers[key]()

    def __contains__(self, key: object) -> bool:
        return key in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)
