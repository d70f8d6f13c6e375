"""Where the game on the table is kept: its own copy, and the file that the player chose."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from boardgames.core.match import Match
from boardgames.storage.autosave import Autosaver, is_autosave, new_autosave_path
from boardgames.storage.saves import SUFFIX, save


class Keeper(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file: Path | None = None
        """What Save writes to."""
        self._autosaver = Autosaver(self.failed.emit)
        self._kept: tuple[Match, Path] | None = None

    def keep(self, match: Match, source: Path | None = None, *, intact: bool = True) -> None:
        """Look after a match from now on. A file that is not `intact` is never autosaved over."""
        own_copy = source is not None and is_autosave(source)
        self.file = None if own_copy else source
        resumed = source if own_copy and intact else None
        self._kept = match, resumed or new_autosave_path(match.state.game)
        if source is None:
            self.autosave()

    def autosave(self) -> None:
        if self._kept is not None:
            self._autosaver.save(*self._kept)

    def suggested_name(self) -> str:
        if self.file is not None or self._kept is None:
            return self.file.name if self.file else ""
        return f"{self._kept[0].state.game}-{date.today()}{SUFFIX}"

    def save_to(self, path: Path) -> None:
        """Raises `BadInput`."""
        if self._kept is not None:
            save(self._kept[0], path)
            self.file = path

    def flush(self) -> None:
        self._autosaver.flush()

    def close(self) -> None:
        self._kept = None
        self._autosaver.close()
