"""A game that the window is to open. The commands use this before they load Qt."""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.match import Match
from boardgames.storage.saves import open_save


class Opening(NamedTuple):
    match: Match | None = None
    """Without a match, the window shows the shelf."""
    source: Path | None = None
    """The save that the match was read from."""
    intact: bool = True
    """False if the save is damaged, and so must not be written over."""
    warning: str = ""
    history_lost: bool = False
    form_file: Path | None = None
    """A pack, a deck or a map to choose in the new-game form."""

    @classmethod
    def of_file(cls, path: Path) -> "Opening":
        """Read a save, or raise `BadInput`."""
        loaded = open_save(path)
        return cls(loaded.match, path, loaded.is_intact, loaded.notice(path), loaded.history_lost)
