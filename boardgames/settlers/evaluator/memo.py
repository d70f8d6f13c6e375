"""The results of a method, worked out on demand and as quick to read as a dict."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakMethod

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """An attribute of the object whose method it calls."""

    def __init__(self, method: Callable[[K], V]) -> None:
        # A cycle would leave thousands of owners to the garbage collector, whose pauses show.
        self._method = WeakMethod(method)

    def __missing__(self, key: K) -> V:
        method = self._method()
        assert method is not None
        value = self[key] = method(key)
        return value
