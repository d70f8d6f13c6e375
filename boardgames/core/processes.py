"""Control of processes: children that never outlive their parent, priority and memory."""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess

SPAWN = multiprocessing.get_context("spawn")
"""Children are spawned and never forked, because the parent may run Qt and other threads."""

_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_PR_SET_PDEATHSIG = 1


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Block Ctrl-C while a child is started, so that it cannot arrive during its imports."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # its first start would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def lower_priority(child: BaseProcess) -> None:
    """Lower a child's priority, so that the window's frames come first."""
    if sys.platform == "win32":
        handle = ctypes.c_void_p(child.sentinel)
        ctypes.windll.kernel32.SetPriorityClass(handle, _BELOW_NORMAL_PRIORITY_CLASS)
    elif child.pid is not None:
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, child.pid, own + _NICENESS)


def die_with_parent() -> None:
    """On Linux, have this process killed when the thread that started it ends, even if stuck."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def return_free_memory() -> None:
    """Hand freed memory back to the system. glibc would keep that of closed tables' bitmaps."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector. In a search it finds next to nothing, and takes long to look."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def follow_parent() -> None:
    """Make this child process ignore Ctrl-C and exit when its parent has. Call it early."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
