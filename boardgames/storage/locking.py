"""A lock between windows, held for the moment in which one checks a file and replaces it.

The system lifts it when its holder dies. `filelock` would do, but takes longer to import than the
save format does.
"""

import errno
import os
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from boardgames.core.i18n import _

_PATIENCE = 1.5
_PAUSE = 0.002

if sys.platform == "win32":
    import msvcrt
    import tempfile

    _TAKEN = PermissionError

    def _open(folder: Path) -> int:
        return os.open(Path(tempfile.gettempdir(), stand_in(folder)), os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _release(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _TAKEN = BlockingIOError

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises `TimeoutError` if another holds on to the lock."""
    with ExitStack() as held:
        try:
            descriptor = _open(folder)
            held.callback(os.close, descriptor)
            _wait_for(descriptor)
            held.callback(_release, descriptor)
        except TimeoutError:
            raise
        except OSError:
            pass  # some network disks have no locks, and saving without one beats not saving
        yield


def stand_in(folder: Path) -> str:
    """Windows cannot lock a folder, so a temporary file of this name is locked for it."""
    spelling = os.fsencode(os.path.normcase(os.path.realpath(folder)))
    return f"boardgames-{zlib.crc32(spelling):08x}.lock"


def _wait_for(descriptor: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(_TAKEN):
            return _take(descriptor)
        time.sleep(_PAUSE)
    raise TimeoutError(errno.ETIMEDOUT, _("another program has locked its folder"))
