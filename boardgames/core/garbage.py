"""When the garbage collector keeps out of the way, and what goes when a table is left."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_emptiers: list[Callable[[], None]] = []


@contextmanager
def building_to_last() -> Iterator[None]:
    """Only for speed: loading makes many objects and hardly any garbage.

    What is alive at the end is never searched for cycles again, so make no table in here.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def cached_for_one_game(maxsize: int) -> Callable[[F], F]:
    """A large `lru_cache` would go on filling for dozens of games, with what no table shows."""

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize)(function)
        _emptiers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def forget_the_game() -> None:
    for empty in _emptiers:
        empty()


def give_memory_back() -> None:
    """After a table: it is one large cycle, and glibc would keep the room of its bitmaps."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none
            trim(0)
