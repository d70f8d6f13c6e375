"""Keeping the garbage collector out of the way while modules are loaded."""

import gc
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
