"""Each game's own copy in the data folder, written in the background after every move."""

import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.storage import save_format
from boardgames.storage.files import make_folder, write_atomically
from boardgames.storage.folders import games_folder
from boardgames.storage.saves import SUFFIX, make_way, peek


class Autosaver:
    """One background writer. When the disk lags, only a game's newest state is written."""

    def __init__(self, on_failure: Callable[[str], None]) -> None:
        """`on_failure` is called in the writer's thread."""
        self._on_failure = on_failure
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._lock = threading.Lock()
        self._unwritten: dict[Path, Json] = {}
        self._own: set[Path] = set()
        """Files that this writer has taken over, and need not read again."""

    def save(self, match: Match, path: Path) -> None:
        document = save_format.encode(match)
        with self._lock:
            self._unwritten[path] = document
        self._writer.submit(self._write, path)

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
            make_folder(path.parent)
            if path not in self._own:
                make_way(path)
                self._own.add(path)
            write_atomically(path, save_format.to_bytes(document))
        except FileTrouble as error:
            self._on_failure(str(error))


def new_autosave_path(game: str) -> Path:
    return games_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    return path.absolute().parent == games_folder()


@dataclass(frozen=True, slots=True)
class SavedGame:
    """An entry of the shelf."""

    path: Path
    changed: datetime
    match: Match | None
    """Without its history; None if the file cannot be read."""


def saved_games() -> list[SavedGame]:
    """The games in the data folder, the newest first."""
    games = []
    for path in games_folder().glob(f"*{SUFFIX}"):
        try:
            changed = datetime.fromtimestamp(path.stat().st_mtime)
        except OSError:
            continue  # removed meanwhile, or a link to nothing
        try:
            games.append(SavedGame(path, changed, peek(path)))
        except BadInput:
            games.append(SavedGame(path, changed, None))
    return sorted(games, key=lambda game: game.changed, reverse=True)
