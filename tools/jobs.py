"""Work spread over several processes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from boardgames.core.processes import SPAWN, follow_parent, interrupts_held

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""A function like `map` that may use other processes.

The work must not be defined in a package's `__main__.py`, which those processes cannot import.
"""


@contextmanager
def mapper_for(jobs: int) -> Iterator[Mapper]:
    if jobs == 1:
        yield map
        return
    with interrupts_held():
        pool = SPAWN.Pool(jobs, initializer=follow_parent)
    with pool:
        yield pool.imap
