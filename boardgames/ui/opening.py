"""What the window shows first. This module does not load Qt."""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.match import Match
from boardgames.storage.saves import open_save


class Opening(NamedTuple):
    match: Match | None = None
    """Without one, the shelf."""
    source: Path | None = None
    """The save that it was read from."""
    intact: bool = True
    warning: str = ""
    history_lost: bool = False

    @classmethod
    def of_file(cls, path: Path) -> "Opening":
        """Raises `BadInput`."""
        loaded = open_save(path)
        return cls(loaded.match, path, loaded.is_intact, loaded.notice(path), loaded.history_lost)
