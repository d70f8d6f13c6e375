"""When the garbage collector keeps out of the way, and when it does a thorough job."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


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


def give_memory_back() -> None:
    """After a table: it is one large cycle, and glibc would keep the room of its bitmaps."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none
            trim(0)
