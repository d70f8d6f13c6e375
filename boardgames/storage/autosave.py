"""Each game's own copy in the data folder, written in the background after every move."""

import re
import secrets
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from stat import S_ISREG

from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.storage import save_format
from boardgames.storage.files import make_folder, write_atomically
from boardgames.storage.folders import games_folder
from boardgames.storage.saves import SUFFIX, make_way

_Stamp = tuple[int, int, int]
_OWN_NAME = re.compile(rf"\w+-\d{{8}}-\d{{6}}-[0-9a-f]{{6}}{re.escape(SUFFIX)}")


class Autosaver:
    """One background writer. When the disk lags, only a game's newest state is written."""

    def __init__(self, on_failure: Callable[[str], None]) -> None:
        """`on_failure` is called in the writer's thread."""
        self._on_failure = on_failure
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._lock = threading.Lock()
        self._unwritten: dict[Path, Json] = {}
        self._stamps: dict[Path, _Stamp | None] = {}
        """How each file was when this writer last left it."""
        self._instead: dict[Path, Path] = {}
        self._last: tuple[Path, Json] | None = None
        self.has_failed = False
        """Whether the last write did."""

    def resume(self, path: Path) -> None:
        """Take over a file that has just been read."""
        self.flush()
        self._stamps[path] = _stamp(path)
        self._instead.pop(path, None)

    def save(self, match: Match, path: Path) -> None:
        document = save_format.encode(match)
        with self._lock:
            self._unwritten[path] = document
        self._last = path, document
        self._writer.submit(self._write, path)

    def rescue(self, path: Path) -> Path | None:
        """Where the state last handed in for `path` is; in the temporary folder if need be."""
        self.flush()
        if self._last is None or self._last[0] != path:
            return None
        if not self.has_failed:
            return self._instead.get(path, path)
        with suppress(OSError):
            refuge = Path(tempfile.gettempdir(), path.name)
            write_atomically(refuge, save_format.to_bytes(self._last[1]))
            return refuge
        return None

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, path: Path) -> None:
        with self._lock:
            document = self._unwritten.pop(path, None)
        if document is None:
            return
        try:
            target = self._target(path, document["game"])
            write_atomically(target, save_format.to_bytes(document))
            self._stamps[target], self.has_failed = _stamp(target), False
        except Exception as error:  # nobody waits for this thread, so nothing may pass in silence
            self.has_failed = True
            self._on_failure(str(error) or repr(error))

    def _target(self, path: Path, game: str) -> Path:
        """If someone else, such as a second window, has changed the file, both versions stay."""
        target = self._instead.get(path, path)
        make_folder(target.parent)
        if target not in self._stamps:
            make_way(target)
        elif _stamp(target) not in (None, self._stamps[target]):
            target = self._instead[path] = target.with_name(new_autosave_path(game).name)
        return target


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_ino, status.st_mtime_ns, status.st_size) if S_ISREG(status.st_mode) else None


def new_autosave_path(game: str) -> Path:
    return games_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """As opposed to a file that the player has named, even in the same folder."""
    return path.absolute().parent == games_folder() and bool(_OWN_NAME.fullmatch(path.name))
