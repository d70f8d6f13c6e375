"""What the window shows first. This module does not load Qt."""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.match import Match


class Opening(NamedTuple):
    match: Match | None = None
    """Without one, the shelf."""
    source: Path | None = None
    """The save that it was read from."""
    intact: bool = True
    warning: str = ""

    @classmethod
    def of_file(cls, path: Path) -> "Opening":
        """Raises `BadInput`."""
        from boardgames.storage.saves import history_lost_notice, open_save

        loaded = open_save(path)
        warning = history_lost_notice(path) if loaded.history_lost else ""
        return cls(loaded.match, path, not loaded.history_lost, warning)
