"""A cache of bitmaps that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps the most recently used values, and always the last one."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def find(self, key: K) -> V | None:
        if (entry := self._kept.get(key)) is None:
            return None
        self._kept.move_to_end(key)
        return entry[0]

    def keep(self, key: K, value: V, pixels: int) -> V:
        _old, freed = self._kept.pop(key, (None, 0))
        self._kept[key] = value, pixels
        self._room += freed - pixels
        while self._room < 0 and len(self._kept) > 1:
            self._room += self._kept.popitem(last=False)[1][1]
        return value
