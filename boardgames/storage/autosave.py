"""Each game's own copy in the data folder, written in the background after every move."""

from __future__ import annotations

import os
import re
import secrets
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from boardgames.core.errors import BadInput, FileError
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage import saves
from boardgames.storage.files import (
    Writer,
    keep_copy,
    locked,
    make_folder,
    parse_json,
    read_file,
    within,
    write_atomically,
)
from boardgames.storage.folders import SUFFIX, games_folder
from boardgames.storage.saves import Encoder, Snapshot, make_way, to_bytes

PATIENCE = 5.0
"""Seconds, after which a write that has not ended counts as trouble, and nothing waits for it."""

_REFUGE_PATIENCE = 5.0
_OWN_NAME = re.compile(rf"\w+-\d{{8}}-\d{{6}}-[0-9a-f]{{6}}{re.escape(SUFFIX)}")


class Autosaver:
    """Looks after one match. Unless there is `trouble`, the disk is never two moves behind."""

    def __init__(self, match: Match, source: Path | None, on_written: Callable[[], None]) -> None:
        """`source` holds the match as it is now. `on_written` follows each try, in any thread."""
        self._match = match
        self._on_written = on_written
        self._latest = Snapshot.of(match)
        self._copy = _OwnCopy(self._latest, source)
        self._writer = Writer()
        self._job: Future[Path] | None = None
        self._due = 0.0

    @property
    def is_writing(self) -> bool:
        """And may be waited for."""
        return self._job is not None and not self._job.done() and time.monotonic() < self._due

    @property
    def trouble(self) -> str | None:
        """Why the last move is not on disk, unless it `is_writing`."""
        if self._job is None or self.is_writing:
            return None
        if not self._job.done():
            return _("The disk does not answer.")
        error = self._job.exception()
        return None if error is None else str(error) or repr(error)

    @property
    def lacks_marks(self) -> bool:
        """The match has been marked since it was last saved."""
        return self._match.marks != self._latest.marks

    def save(self) -> None:
        """Call after each move, before it is shown. It waits only while it `is_writing`."""
        self.flush()
        self._latest = Snapshot.of(self._match)
        self._write_latest()

    def retry(self) -> None:
        if self._job is not None and self._job.done() and self.trouble:
            self._write_latest()

    def flush(self) -> None:
        if self._job is not None:
            wait([self._job], timeout=max(0, self._due - time.monotonic()))

    def rescue(self) -> Path | None:
        """Where the last move is safe: in the temporary folder, if the data folder fails."""
        if self._job is None and self._copy.source is not None:
            return self._copy.source
        with suppress(Exception):  # the caller is handling a crash already
            self.flush()
            if self._job is None or self.trouble:
                self._write_latest()
                self.flush()
            if self._job is not None and not self.trouble:
                return self._job.result(timeout=0)
        with suppress(Exception):
            return within(_REFUGE_PATIENCE, partial(_write_refuge, self._latest))
        return None

    def close(self) -> None:
        """A write that is overdue may still end by itself, unless the process ends first."""
        self.flush()
        self._writer.close()

    def _write_latest(self) -> None:
        earlier = self._job
        if earlier is None or earlier.done():
            self._due = time.monotonic() + PATIENCE
        self._job = self._writer.submit(partial(self._copy.write, self._latest))
        if earlier is not None:
            earlier.cancel()  # a disk that is stuck gets only the newest state
        self._job.add_done_callback(lambda _job: self._on_written())


class _OwnCopy:
    """The writer's side."""

    def __init__(self, opened: Snapshot, source: Path | None) -> None:
        self.source = source
        self._opened = opened
        self._encoder = Encoder()
        self._claim: Claim | None = None

    def write(self, snapshot: Snapshot) -> Path:
        make_folder(games_folder())
        self._claim = self._claim or self._earlier_copy() or self._new_copy()
        data = self._encoder.encode(snapshot)
        try:
            self._claim.write(data)
        except ChangedElsewhere:  # by a second window, say: both versions stay
            self._claim = self._new_copy()
            self._claim.write(data)
        return self._claim.path

    def _new_copy(self) -> Claim:
        return Claim(new_autosave_path(self._opened.state.game))

    def _earlier_copy(self) -> Claim | None:
        """A named file goes on in the copy that ended where it did, not in one more."""
        if self.source is None:
            return None
        if is_autosave(self.source):
            return Claim(self.source, self._opened)
        alike = [self._encoder.encode(self._opened)]
        with suppress(BadInput):  # both may be of an earlier format
            alike.append(read_file(self.source))
        for path in filter(is_autosave, games_folder().iterdir()):
            with suppress(OSError, BadInput):
                if path.stat().st_size in map(len, alike) and read_file(path) in alike:
                    return Claim(path, self._opened)
        return None


def mark_as_hinted(match: Match, source: Path) -> None:
    """For a game that is on no table. A file that the player has named is left alone."""
    claim = Claim(source, Snapshot.of(match))
    match.hinted = True
    if is_autosave(source):
        with suppress(BadInput):  # another window is playing it, or the disk refuses
            claim.write(to_bytes(match))


def _write_refuge(snapshot: Snapshot) -> Path:
    refuge = Path(tempfile.gettempdir(), new_autosave_path(snapshot.state.game).name)
    write_atomically(refuge, Encoder().encode(snapshot))
    return refuge


def is_refuge(path: Path) -> bool:
    """A game that was rescued to the temporary folder, which is no place to keep it."""
    if is_autosave(path) or not _OWN_NAME.fullmatch(path.name):
        return False
    with suppress(OSError):
        return path.parent.samefile(tempfile.gettempdir())
    return False


def new_autosave_path(game: str) -> Path:
    return games_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """As opposed to a file that the player has named, even in the same folder."""
    return path.absolute().parent == games_folder() and bool(_OWN_NAME.fullmatch(path.name))


class ChangedElsewhere(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(_("Something else is changing {file}.").format(file=path))


class Claim:
    """It compares what the file holds, as times and sizes can agree by chance."""

    def __init__(self, path: Path, opened: Snapshot | None = None) -> None:
        """`opened` is the game that was read from the file. Without one, it must be new."""
        self.path = path
        self._opened = opened
        self._seen = b""

    def write(self, data: bytes) -> None:
        """Raises `ChangedElsewhere` rather than replace another's version."""
        if self._opened is not None and _holds(present := self._read(), self._opened):
            self._seen = present
        write_atomically(self.path, data, guard=self._unchanged())
        self._opened, self._seen = None, data

    def save(self, match: Match, *, may_replace: bool = False) -> Path | None:
        """The player's Save, which takes the file back. Returns the copy of another's version."""
        data = to_bytes(match)
        try:
            self.write(data)
        except ChangedElsewhere:
            present = self._read()
            is_copied = make_way(self.path) is not None
            copy = None if is_copied or may_replace else keep_copy(self.path, "other", SUFFIX)
            self._opened, self._seen = None, present
            self.write(data)
            return copy
        return None

    @contextmanager
    def _unchanged(self) -> Iterator[None]:
        with locked(Path(os.path.realpath(self.path)).parent):
            if self._read() not in (self._seen, b""):
                raise ChangedElsewhere(self.path)
            yield

    def _read(self) -> bytes:
        try:
            return read_file(self.path) if self.path.exists() else b""
        except FileError:
            raise
        except BadInput as error:  # too large to be a save
            raise ChangedElsewhere(self.path) from error


def _holds(data: bytes, snapshot: Snapshot) -> bool:
    """The file may have changed between being opened and being claimed."""
    try:
        document = parse_json(data)
        stored = saves.decode_position(document)
    except BadInput:
        return False
    assert isinstance(document, dict)
    moves = [str(played.move) for played in snapshot.history]
    found = stored.identity, stored.seats, stored.marks, stored.state, document.get("moves")
    return found == (snapshot.identity, snapshot.seats, snapshot.marks, snapshot.state, moves)
