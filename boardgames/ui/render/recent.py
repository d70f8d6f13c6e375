"""A cache of bitmaps that is bounded by their pixels."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps the most recently used values, and the last `at_least` however large they are."""

    def __init__(self, pixels: int, at_least: int = 1) -> None:
        self.pixels, self._at_least, self._held = pixels, at_least, 0
        self._kept: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def find(self, key: K) -> V | None:
        if (entry := self._kept.get(key)) is None:
            return None
        self._kept.move_to_end(key)
        return entry[0]

    def keep(self, key: K, value: V, pixels: int) -> V:
        _old, freed = self._kept.pop(key, (None, 0))
        self._kept[key] = value, pixels
        self._held += pixels - freed
        while self._held > self.pixels and len(self._kept) > self._at_least:
            self._held -= self._kept.popitem(last=False)[1][1]
        return value
