"""Child processes that leave Ctrl-C to their parent and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker

SPAWN = multiprocessing.get_context("spawn")
"""Never fork: the parent may be running Qt and other threads."""


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Start children in here, so that Ctrl-C cannot reach them while they are still importing."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # its first start would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def follow_parent() -> None:
    """The first thing that a child does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
