"""Reading and writing files so that a failure explains itself and destroys nothing."""

import errno
import json
import os
import shutil
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import cache, partial
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

from boardgames.core import reading
from boardgames.core.errors import BadInput, FileError, cause_of
from boardgames.core.game import Json
from boardgames.core.i18n import _

LARGEST_FILE = 20 * reading.MEGABYTE
MOST_VALUES = 120_000
MOST_VALUES_IN_A_LIST_OF_GAMES = 2_000_000

_TEMPORARY = ".boardgames-{}.tmp"
_LONGEST_WRITE = 60
"""Seconds, after which a temporary file must have been left by a crash."""
_RENAME_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.5) if sys.platform == "win32" else ()
"""Windows refuses to replace a file while a virus scanner or another window is reading it."""


class NotJson(BadInput):
    """The file is of another kind, or is damaged."""


@contextmanager
def explained(message: str, path: Path) -> Iterator[None]:
    """Turn the system's error into `message`, which has a {file} and a {cause}."""
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        raise FileError(message.format(file=path, cause=cause_of(error))) from error


def read_file(path: Path) -> bytes:
    with explained(_("Cannot read {file}: {cause}."), path):
        return reading.read_bytes(path, LARGEST_FILE)


def read_json(path: Path, most_values: int = MOST_VALUES) -> object:
    """Raises `FileError`, or `BadInput` with a cause that does not name the file."""
    return parse_json(read_file(path), most_values)


def parse_json(data: bytes, most_values: int = MOST_VALUES) -> object:
    text = reading.decode(data)
    reading.limit_values(text, ",[{", most_values)
    return reading.parse(text, _json)


def _json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_doubles)
    except json.JSONDecodeError as error:
        message = _("it is not valid JSON (line {line}, column {column})")
        raise NotJson(message.format(line=error.lineno, column=error.colno)) from error


def _without_doubles(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value != fields[name]:
                message = _("the field {name!r} is given twice, with different values")
                raise BadInput(message.format(name=name[:50]))
    return fields


def write_atomically(
    path: Path, data: bytes, guard: AbstractContextManager[object] | None = None
) -> None:
    """Replace the file whole or not at all, whenever the app or the machine stops.

    The replacing itself, which is brief, happens inside `guard`.
    """
    with explained(_("Cannot write {file}: {cause}."), path):
        target = Path(os.path.realpath(path))  # a link stays a link
        _require_replaceable(target)
        _clear_leftovers(target.parent)
        temporary = target.with_name(_TEMPORARY.format(os.urandom(6).hex()))
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, temporary)
            with guard or nullcontext():
                _rename(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()
        _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    with explained(_("Cannot make the folder {file}: {cause}."), folder):
        folder.mkdir(parents=True, exist_ok=True)


def free_name(path: Path, mark: str, suffix: str = "") -> Path:
    """The first of `name.mark`, `name.mark2` and so on that nothing has.

    With a `suffix`, the mark goes before it, so that the new file opens like the old one.
    """
    stem = path.name.removesuffix(suffix)
    names = (f"{stem}.{mark}{n if n > 1 else ''}{suffix}" for n in count(1))
    return next(free for free in map(path.with_name, names) if not os.path.lexists(free))


def keep_copy(path: Path, mark: str, suffix: str = "") -> Path:
    """Copy a file that is about to be replaced, never over an earlier copy."""
    copy = free_name(path, mark, suffix)
    with explained(_("Cannot read {file}: {cause}."), path):
        reading.require_plain_file(path.stat().st_mode)
        data = path.read_bytes()
    write_atomically(copy, data)
    return copy


def _require_replaceable(target: Path) -> None:
    """A rename would get rid of a device, or of a file that its owner has protected."""
    with suppress(FileNotFoundError):
        reading.require_plain_file(target.stat().st_mode)
        if not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, _("it is read-only"))


@cache  # once in each run
def _clear_leftovers(folder: Path) -> None:
    with suppress(OSError):
        for leftover in folder.glob(_TEMPORARY.format("*")):
            if leftover.stat().st_mtime < time.time() - _LONGEST_WRITE:
                leftover.unlink()


def _rename(temporary: Path, target: Path) -> None:
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def _sync_folder(folder: Path) -> None:
    """So that the rename outlasts a power cut. Windows and some network disks have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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


T = TypeVar("T")


class Writer:
    """Unlike a `ThreadPoolExecutor`, it lets the process end while the disk is stuck."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="writer", daemon=True).start()

    def submit(self, write: Callable[[], T]) -> Future[T]:
        job: Future[T] = Future()
        self._jobs.put(partial(_run, write, job))
        return job

    def close(self) -> None:
        """The thread ends after the jobs that it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()


def within(seconds: float, write: Callable[[], T]) -> T:
    """Raises `TimeoutError` rather than wait any longer."""
    with closing(Writer()) as writer:
        return writer.submit(write).result(seconds)


def _run(write: Callable[[], T], job: Future[T]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(write())
        except Exception as error:
            job.set_exception(error)


class Reading(NamedTuple):
    entries: Json
    """Those that are usable."""
    is_damaged: bool


class SharedFile:
    """Each change starts from what the file holds at that moment, so none undoes another."""

    def __init__(
        self, path: Path, is_usable: Callable[[str, object], bool], most_values: int = MOST_VALUES
    ) -> None:
        """`is_usable` judges one entry. It should accept the keys of later versions."""
        self.path = path
        self._is_usable = is_usable
        self._most_values = most_values

    def read(self) -> Reading:
        """Raises `FileError` if the system refuses; that says nothing of the content."""
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's raises if a folder is closed)
            return Reading({}, is_damaged=os.path.lexists(self.path))
        try:
            stored = read_json(self.path, self._most_values)
        except FileError:
            raise
        except BadInput:
            stored = None
        if not isinstance(stored, dict):
            return Reading({}, is_damaged=True)
        usable = {key: value for key, value in stored.items() if self._is_usable(key, value)}
        return Reading(usable, is_damaged=len(usable) < len(stored))

    def change(self, edit: Callable[[Json], Json]) -> Path | None:
        """Returns where a damaged file was set aside, if it was. Raises `FileError`."""
        make_folder(self.path.parent)
        with explained(_("Cannot write {file}: {cause}."), self.path), locked(self.path.parent):
            entries, is_damaged = self.read()
            data = _a_line_for_each(edit(entries))
            if is_damaged:
                return self._replace_damaged(data)
            write_atomically(self.path, data)
        return None

    def _replace_damaged(self, data: bytes) -> Path:
        """By renaming, which works on whatever it is. After a failure it is where it was."""
        fresh, aside = free_name(self.path, "new"), free_name(self.path, "damaged")
        write_atomically(fresh, data)
        with ExitStack() as undo:
            undo.callback(fresh.unlink)
            self.path.rename(aside)
            undo.callback(aside.rename, self.path)
            fresh.rename(self.path)
            undo.pop_all()
        return aside


def _a_line_for_each(entries: Json) -> bytes:
    lines = (f"\n {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    return ("{" + ",".join(lines) + "\n}\n").encode()
