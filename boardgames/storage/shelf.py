"""The games in the data folder, as the shelf lists them."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.match import Match
from boardgames.storage.folders import games_folder
from boardgames.storage.saves import SUFFIX, peek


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
