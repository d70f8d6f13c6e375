"""Saving an open game: to its own file after every move, and to the file that the player names.

`TrackedFile.write` makes every write of the window, in the format that `saves.py` defines.
"""

import os
import re
import secrets
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from hashlib import sha256
from pathlib import Path

from boardgames.core.errors import BadInput, FileError
from boardgames.core.i18n import _
from boardgames.core.match import Marks, Match
from boardgames.storage.error_log import show_in_terminal, write_to_log
from boardgames.storage.files import (
    Locked,
    WriterThread,
    explained,
    in_background,
    keep_copy,
    locked,
    make_folder,
    read_file,
    write_atomically,
)
from boardgames.storage.folders import SUFFIX, games_folder, hinted_folder
from boardgames.storage.removal import set_aside
from boardgames.storage.save_index import Summary, saved_games, with_summary
from boardgames.storage.saves import Snapshot, keep_if_damaged, open_save, peek, to_bytes

WRITE_TIMEOUT = 5.0
"""A write that has not ended after this many seconds counts as failed, and nothing waits for it."""

_ENCODING_DELAY = 0.008
"""Encoding holds the GIL, so a write waits this long for the window to draw the move first."""
_RESCUE_TIMEOUT = 5.0
_LOG_TIMEOUT = 1.0
_SHOWING_HANDS = "seats_changed", "hands_opened"
_AUTOSAVE_NAME = re.compile(rf"\w+-\d{{8}}-\d{{6}}-[0-9a-f]{{6}}{re.escape(SUFFIX)}")


@dataclass
class TrackedFile:
    """A save, with what this window last read from it or wrote to it."""

    path: Path
    known: Snapshot | None = None

    def has_changed(self) -> bool:
        """Return whether the file holds anything else, which a write would destroy."""
        try:
            with explained(_("Cannot read {file}: {cause}."), self.path):
                data = read_file(self.path) if self.path.exists() else b""
            if not data or self.known is None:
                return bool(data)
            if data == self.known.data:
                return False
            loaded = open_save(self.path)  # It may hold the same game in an earlier format.
            return not loaded.is_intact or to_bytes(loaded.match) != self.known.data
        except FileError:
            raise
        except BadInput:
            return True

    def write(self, snapshot: Snapshot) -> None:
        write_atomically(self.path, snapshot.data)
        self.known = snapshot


class Autosave:
    """Saves one match in the background. Without an `error`, the disk is never two moves behind.

    `source` is the save that the match was opened from; without one, the game is new and is written
    at once. A source that is not `intact` is never autosaved over. `named` is a file that the
    player has already chosen. `on_written` is called after each write, from any thread.
    """

    def __init__(
        self,
        match: Match,
        source: Path | None = None,
        *,
        intact: bool = True,
        named: TrackedFile | None = None,
        on_written: Callable[[], None] = lambda: None,
    ) -> None:
        if source is not None and _is_rescued(source):
            source = None
        self._match = match
        self._on_written = on_written
        self._latest = Snapshot(match)
        self._own_file = _OwnFile(self._latest, source if intact else None)
        self._thread = WriterThread()
        self._write: Future[Path] | None = None
        self._deadline = 0.0
        self.has_new_moves = False
        """True if the game has changed since it was opened or last saved by name."""
        self.marks_of_copies: frozenset[str] = frozenset()
        """The names of the marks that, as the last write found, some copy of this game has."""
        self._hinted_flag = _hinted_flag(match)
        self.named = named
        """The file that the player chose for this game."""
        if source is None:
            self.save()
        elif named is None and not is_autosave(source):
            self.named = TrackedFile(source, self._latest if intact else None)

    @property
    def file(self) -> Path | None:
        """The file that Save writes to."""
        return self.named.path if self.named else None

    @property
    def title(self) -> str | None:
        """The title that the game's file had when it was locked, which a shelf may have changed."""
        return self._own_file.title

    @property
    def is_writing(self) -> bool:
        """True while a write is running and has not yet timed out."""
        is_running = self._write is not None and not self._write.done()
        return is_running and time.monotonic() < self._deadline

    @property
    def error(self) -> str | None:
        """The reason why the last move is not on disk. It is None while it `is_writing`."""
        if self._write is None or self.is_writing:
            return None
        if not self._write.done():
            return _("The disk is not responding.")
        error = self._write.exception()
        return None if error is None else str(error) or repr(error)

    def save(self) -> None:
        """Start writing a move, after waiting for the one before. Call it before it is shown."""
        self.flush()
        self._latest, self.has_new_moves = self._snapshot(), True
        self._start_write()

    def retry(self) -> None:
        """Write again if the last write has failed."""
        if self._write is not None and self._write.done() and self.error:
            self._start_write()

    def flush(self) -> None:
        """Wait until the last move is on disk, or its write has failed or timed out."""
        if self._write is not None:
            wait([self._write], timeout=max(0, self._deadline - time.monotonic()))

    def save_as(self, path: Path) -> Path | None:
        """Write the file that the player chose, or raise `BadInput`.

        If something else has changed the game's named file, keep that version and return its copy.
        The player has agreed to replace any other file.
        """
        snapshot, copy = self._snapshot(), None
        named = self.named if self.named and self.file == path else TrackedFile(path)
        if named.has_changed() and keep_if_damaged(path) is None and named is self.named:
            copy = keep_copy(path, "other", SUFFIX)
        named.write(snapshot)
        self.named, self.has_new_moves = named, False
        return copy

    def rescue(self) -> Path | None:
        """Return a file that holds the last whole move, in the temporary folder if need be."""
        if self._write is None and self._own_file.source is not None:
            return self._own_file.source
        with suppress(Exception):  # The caller is already handling a fault.
            self.flush()
            if self._write is None or self.error:
                self._start_write()
                self.flush()
            if self._write is not None and not self.error:
                return self._write.result(timeout=0)
        with suppress(Exception):
            return in_background(partial(_write_rescued, self._latest)).result(_RESCUE_TIMEOUT)
        return None

    def rescue_unattended(self) -> None:
        """Rescue an unsaved game when the app must end, and tell the terminal and the log."""
        self.flush()
        if (cause := self.error) is None:
            return
        if (file := self.rescue()) is None:
            news = _("The last moves could not be saved. {cause}").format(cause=cause)
        else:
            news = _("Your game is saved in {file}").format(file=file)
        show_in_terminal(news)
        wait([in_background(partial(write_to_log, news))], _LOG_TIMEOUT)  # Its disk may be stuck.

    def close(self) -> None:
        """Release the game's lock once the last write has ended."""
        self.flush()
        self._thread.close()
        if self._write is not None:
            self._write.add_done_callback(lambda _write: self._own_file.unlock())

    def _snapshot(self) -> Snapshot:
        snapshot, title = Snapshot(self._match), self.title
        return snapshot if title is None else snapshot.with_title(title)

    def _start_write(self) -> None:
        earlier = self._write
        if earlier is None or earlier.done():
            self._deadline = time.monotonic() + WRITE_TIMEOUT
        self._write = self._thread.submit(partial(self._write_in_thread, self._latest))
        if earlier is not None:
            earlier.cancel()  # A disk that is stuck gets only the newest state.
        self._write.add_done_callback(lambda _write: self._on_written())

    def _write_in_thread(self, snapshot: Snapshot) -> Path:
        time.sleep(_ENCODING_DELAY)
        with suppress(OSError, BadInput):
            self._share_marks(snapshot.marks)
        return self._own_file.write(snapshot)

    def _share_marks(self, marks: Marks) -> None:
        """Share the marks with the game's other copies, which hold the same hidden cards."""
        flags = {mark: self._hinted_flag.with_suffix(f".{mark}") for mark in _SHOWING_HANDS}
        every_flag = {"hinted": self._hinted_flag, **flags}
        self.marks_of_copies = frozenset(m for m, flag in every_flag.items() if flag.exists())
        for mark, flag in flags.items():
            if getattr(marks, mark) and mark not in self.marks_of_copies:
                make_folder(hinted_folder())
                write_atomically(flag, b"")


class _OwnFile:
    """A game's file in the games folder, which is locked from its first write until `unlock`."""

    def __init__(self, opened: Snapshot, source: Path | None) -> None:
        self.source = source
        self.title: str | None = None
        """The title that the file had when it was locked. Only the shelf changes a title."""
        self._opened = opened
        self._file: TrackedFile | None = None
        self._lock = ExitStack()

    def write(self, snapshot: Snapshot) -> Path:
        """Write the game, in a new file if another window has locked or changed the old one."""
        make_folder(games_folder())
        if self._file is None and (earlier := self._earlier_file()):
            with suppress(Locked):
                self._file = self._locked(TrackedFile(earlier, self._opened))
                with suppress(BadInput):  # Another window's shelf may have changed the title.
                    self.title = peek(earlier).title
                    self._file.known = self._opened.with_title(self.title)
        if self._file is None or self._file.has_changed():
            self._file = self._locked(TrackedFile(new_autosave_path(snapshot.state.game)))
        self._file.write(snapshot if self.title is None else snapshot.with_title(self.title))
        return self._file.path

    def unlock(self) -> None:
        self._lock.close()

    def _locked(self, file: TrackedFile) -> TrackedFile:
        self.unlock()
        self._lock.enter_context(locked(file.path, wait=False))
        return file

    def _earlier_file(self) -> Path | None:
        """Return the autosave to go on in. For a named save, it is one that ends at its move."""
        if self.source is None or is_autosave(self.source):
            return self.source
        alike = [self._opened.data]
        with suppress(BadInput):  # Both files may be of an earlier format.
            alike.append(read_file(self.source))
        for path in filter(is_autosave, games_folder().iterdir()):
            with suppress(OSError, BadInput):
                if path.stat().st_size in map(len, alike) and read_file(path) in alike:
                    return path
        return None


def running_copies(match: Match) -> dict[Path, Match]:
    """Return the unfinished autosaves of the game that `match` is a copy of."""
    key, found = Summary.of(match).key, {}
    for path, summary in autosaves(match.state.game):
        if summary.key == key and not summary.is_over:
            with suppress(BadInput):
                found[path] = open_save(path).match
    return found


def remove_earlier_trials(trial: Match) -> None:
    """Remove the autosaves of other trials of this game, unless a window is playing them."""
    key = Summary.of(trial).key
    for path, summary in autosaves(trial.state.game):
        if summary.marks.trial and summary.key != key:
            with suppress(BadInput), locked(path, wait=False):
                set_aside(path)


def autosaves(game: str) -> Iterator[tuple[Path, Summary]]:
    """Yield the readable saves of a game that the app has named itself."""
    for save in saved_games():
        is_of_game = is_autosave(save.path) and save.path.name.startswith(game)
        if is_of_game and (summary := (save if save.is_read else with_summary(save)).summary):
            yield save.path, summary


def mark_as_hinted(match: Match) -> None:
    """Put the Hints mark on every running copy of the game that `match` is a copy of.

    A file that the player has named, or that an open game has locked, is not written. Such a game
    finds a flag in the data folder when it is next autosaved.
    """
    with suppress(BadInput):
        make_folder(hinted_folder())
        write_atomically(_hinted_flag(match), b"")
    for path, copy in running_copies(match).items():
        file = TrackedFile(path, Snapshot(copy))
        with suppress(BadInput), locked(path, wait=False):
            if not (copy.hinted or file.has_changed()):
                copy.hinted = True
                file.write(Snapshot(copy))


def set_title(path: Path, title: str) -> None:
    """Give a save a title, or raise `BadInput`. It keeps its date and its place on the shelf."""
    try:
        with locked(path, wait=False), explained(_("Cannot write {file}: {cause}."), path):
            status, loaded = path.stat(), open_save(path)
            if not loaded.is_intact:
                raise BadInput(_("This save is damaged, so it is left as it is, without a title."))
            loaded.match.title = title
            write_atomically(path, to_bytes(loaded.match))
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    except Locked as error:
        message = _("This game is being played in another window. Leave it there, then try again.")
        raise BadInput(message) from error


def _hinted_flag(match: Match) -> Path:
    """The name is a digest, because a save may hold any text as its identity."""
    return hinted_folder() / sha256(ascii(Summary.of(match).key).encode()).hexdigest()[:32]


def new_autosave_path(game: str) -> Path:
    return games_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """Return False for a file that the player has named, even in the games folder."""
    return path.absolute().parent == games_folder() and bool(_AUTOSAVE_NAME.fullmatch(path.name))


def _write_rescued(snapshot: Snapshot) -> Path:
    path = Path(tempfile.gettempdir(), new_autosave_path(snapshot.state.game).name)
    write_atomically(path, snapshot.data)
    return path


def _is_rescued(path: Path) -> bool:
    """Return whether a game was rescued to the temporary folder, where it must not stay."""
    if is_autosave(path) or not _AUTOSAVE_NAME.fullmatch(path.name):
        return False
    with suppress(OSError):
        return path.parent.samefile(tempfile.gettempdir())
    return False
