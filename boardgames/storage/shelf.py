"""The games in the data folder, as the shelf lists them.

Reading a save loads its game and checks its position, so the summaries are kept in the cache.
"""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.storage.files import (
    MOST_VALUES_IN_A_LIST_OF_GAMES,
    make_folder,
    read_json,
    write_atomically,
)
from boardgames.storage.folders import SUFFIX, cache_folder, games_folder
from boardgames.storage.summary import Summary


class SavedGame(NamedTuple):
    """An entry of the shelf."""

    path: Path
    changed: float
    """In seconds since 1970. A file may claim any time at all."""
    stamp: str
    """Differs whenever the file does."""
    is_read: bool = False
    summary: Summary | None = None
    """None for a file that is not yet read, or cannot be."""

    @property
    def is_over(self) -> bool:
        """As far as is known."""
        return self.summary is not None and self.summary.is_over


def saved_games(known: Iterable[SavedGame] = ()) -> list[SavedGame]:
    """The newest first. It opens none: what is neither `known` nor cached is left to `read`."""
    at_hand, cached = {game.stamp: game for game in known if game.is_read}, _cached()
    games = []
    for game in _files():
        if summary := Summary.from_json(cached.get(game.stamp)):
            game = game._replace(is_read=True, summary=summary)
        games.append(at_hand.get(game.stamp, game))
    return sorted(games, key=lambda game: (game.changed, game.path.name), reverse=True)


def read(game: SavedGame) -> SavedGame:
    from boardgames.storage.saves import peek

    try:
        return game._replace(is_read=True, summary=Summary.of(peek(game.path)))
    except BadInput:
        pass
    except Exception:  # whatever one file does, the others must be listed
        logging.getLogger(__name__).exception("cannot sum up %s", game.path)
    return game._replace(is_read=True)


def remember(games: Iterable[SavedGame]) -> None:
    """Put these summaries in the cache, in place of all others."""
    summaries = {game.stamp: game.summary.to_json() for game in games if game.summary}
    with suppress(BadInput):  # the cache only saves time
        make_folder(cache_folder())
        write_atomically(_cache_file(), json.dumps(summaries).encode())


def sum_up_newest() -> None:
    """On quitting, while its rules are still loaded: the next start then has nothing to read."""
    if (games := saved_games()) and not games[0].is_read:
        remember([read(games[0]), *games[1:]])


def _files() -> Iterator[SavedGame]:
    paths: list[Path] = []
    with suppress(OSError):
        paths += games_folder().glob(f"[!.]*{SUFFIX}")  # macOS leaves hidden files beside ours
    for path in paths:
        with suppress(OSError):  # removed meanwhile, or a link to nothing
            status = path.stat()
            if S_ISREG(status.st_mode):
                marks = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                yield SavedGame(path, status.st_mtime, f"{path.name!a} {marks}")


def _cache_file() -> Path:
    return cache_folder() / "shelf.json"


def _cached() -> Json:
    with suppress(BadInput):
        stored = read_json(_cache_file(), MOST_VALUES_IN_A_LIST_OF_GAMES)
        if isinstance(stored, dict):
            return stored
    return {}
