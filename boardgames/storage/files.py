"""Reading and writing files so that a failure explains itself and destroys nothing."""

import errno
import json
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from filelock import FileLock, Timeout

from boardgames.core import text_files
from boardgames.core.errors import BadInput, FileError, cause_of
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.numbering import first_free, numbered
from boardgames.storage.folders import locks_folder

if sys.platform == "darwin":
    import fcntl

T = TypeVar("T")

LARGEST_FILE = 20 * text_files.MEGABYTE
MOST_JSON_VALUES = 2_000_000

_LOCK_TIMEOUT = 1.5
_TEMPORARY = ".boardgames-{}.tmp"
_LONGEST_WRITE = 60
"""A temporary file that is older than this many seconds was left by a crash."""
_RENAME_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.5) if sys.platform == "win32" else ()
"""Windows refuses to replace a file while a virus scanner or another window is reading it."""


class Locked(FileError):
    """Another window holds the file's lock."""


@contextmanager
def explained(message: str, path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `FileError` with `message`, which has a {file} and a {cause}."""
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        raise FileError(message.format(file=path, cause=cause_of(error))) from error


def read_file(path: Path) -> bytes:
    with explained(_("Cannot read {file}: {cause}."), path):
        return text_files.read_bytes(path, LARGEST_FILE)


def file_version(path: Path) -> tuple[int, ...] | None:
    """Return numbers that differ whenever the file does, or None if it cannot be found."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def is_one_of(path: Path, files: Iterable[Path]) -> bool:
    """Return True if a file exists and is one of these, under whatever name."""
    for file in files:
        with suppress(OSError):
            if path.samefile(file):
                return True
    return False


def parse_json(data: bytes) -> object:
    """Return the document, or raise `BadInput` with a cause that does not name the file."""
    text = text_files.decode(data)
    text_files.limit_values(text, ",[{", MOST_JSON_VALUES)
    return text_files.parse(text, text_files.parse_json_text)


def read_entries(path: Path) -> Json:
    """Return the JSON object in a file. A file that is missing or has no bytes has no entries.

    Raises `FileError` if the system refuses, and otherwise `BadInput` as `parse_json` does.
    """
    data = read_file(path) if os.path.exists(path) else b""  # noqa: PTH110 (Path's can raise)
    entries = parse_json(data) if data else {}
    if not isinstance(entries, dict):
        raise BadInput(_("it is not a JSON object"))
    return entries


def write_entries(path: Path, entries: Json) -> None:
    """Write a JSON object with one line for each entry."""
    lines = (f"\n {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    write_atomically(path, ("{" + ",".join(lines) + "\n}\n").encode())


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, whenever the app or the machine stops."""
    with explained(_("Cannot write {file}: {cause}."), path):
        target = Path(os.path.realpath(path))  # A link stays a link.
        _require_replaceable(target)
        _clear_leftovers(target.parent)
        temporary = target.with_name(_TEMPORARY.format(os.urandom(6).hex()))
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, temporary)
            _rename(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()
        _sync_folder(target.parent)


def _require_replaceable(target: Path) -> None:
    """Refuse a device or a read-only file, which a rename would replace without complaint."""
    with suppress(FileNotFoundError):
        text_files.require_plain_file(target.stat().st_mode)
        if not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, _("it is read-only"))


@cache
def _clear_leftovers(folder: Path) -> None:
    """Delete the temporary files that a crash has left. This runs once for each folder."""
    with suppress(OSError):
        for leftover in folder.glob(_TEMPORARY.format("*")):
            if leftover.stat().st_mtime < time.time() - _LONGEST_WRITE:
                leftover.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        with suppress(OSError):  # Network disks lack this call.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _rename(temporary: Path, target: Path) -> None:
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    with explained(_("Cannot make the folder {file}: {cause}."), folder):
        folder.mkdir(parents=True, exist_ok=True)


def free_name(path: Path, mark: str, suffix: str = "") -> Path:
    """Return the first of `name.mark`, `name.mark2` and so on that does not exist.

    With a `suffix`, the mark goes before it, so that the new file opens like the old one.
    """
    stem = path.name.removesuffix(suffix)
    return unused_file(path.with_name(f"{stem}.{mark}{suffix}"), suffix, separator="")


def unused_file(wanted: Path, suffix: str, separator: str = " ") -> Path:
    """Return a path that does not exist: the wanted one, or it with a number before `suffix`."""
    stem = wanted.name.removesuffix(suffix)
    return first_free(
        lambda n: wanted.with_name(numbered(stem, n, separator=separator) + suffix), os.path.lexists
    )


def keep_copy(path: Path, mark: str, suffix: str = "") -> Path:
    """Copy a file that is about to be replaced, never over an earlier copy."""
    copy = free_name(path, mark, suffix)
    with explained(_("Cannot read {file}: {cause}."), path):
        text_files.require_plain_file(path.stat().st_mode)
        data = path.read_bytes()
    write_atomically(copy, data)
    return copy


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[None]:
    """Keep other windows from writing one of the app's own files, or raise `Locked`.

    The system releases the lock when its holder dies.
    """
    make_folder(path.parent)
    lock_file = locks_folder() / f"{path.name}.lock"
    lock = FileLock(lock_file, _LOCK_TIMEOUT if wait else 0, thread_local=False)
    with ExitStack() as held:
        with explained(_("Cannot write {file}: {cause}."), lock_file):
            try:
                held.enter_context(lock)
            except Timeout as error:
                raise Locked(_("Another program is changing {file}.").format(file=path)) from error
        if sys.platform != "win32":  # On Windows, filelock deletes the file itself.
            held.callback(lock_file.unlink, missing_ok=True)
        yield


class WriterThread:
    """A thread that runs jobs in order.

    Unlike a `ThreadPoolExecutor`, it lets the process end while the disk is stuck.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="writer", daemon=True).start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put(partial(self._run, job, future))
        return future

    def close(self) -> None:
        """Let the thread end after the jobs that it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()

    @staticmethod
    def _run(job: Callable[[], T], future: Future[T]) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)


def in_background(job: Callable[[], T]) -> Future[T]:
    """Run one job in a `WriterThread` of its own."""
    with closing(WriterThread()) as thread:
        return thread.submit(job)
