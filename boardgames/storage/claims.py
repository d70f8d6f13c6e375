"""Writing to a save only while it holds what this window last saw in it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage import save_format
from boardgames.storage.files import keep_copy, parse_json, read_file, write_atomically
from boardgames.storage.folders import SUFFIX
from boardgames.storage.locking import locked
from boardgames.storage.save_writing import Snapshot, to_bytes
from boardgames.storage.saves import make_way


class ChangedElsewhere(FileTrouble):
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
        except FileTrouble:
            raise
        except BadInput as error:  # too large to be a save
            raise ChangedElsewhere(self.path) from error


def _holds(data: bytes, snapshot: Snapshot) -> bool:
    """The file may have changed between being opened and being claimed."""
    try:
        document = parse_json(data)
        stored = save_format.decode_position(document)
    except BadInput:
        return False
    assert isinstance(document, dict)
    moves = [str(played.move) for played in snapshot.history]
    found = stored.identity, stored.seats, stored.marks, stored.state, document.get("moves")
    return found == (snapshot.identity, snapshot.seats, snapshot.marks, snapshot.state, moves)
