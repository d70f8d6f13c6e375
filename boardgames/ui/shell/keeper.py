"""Where the game on the table is kept: its own copy, and the file that the player chose."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from boardgames.core.i18n import _

if TYPE_CHECKING:  # the save format loads both games, which the shelf does not wait for
    from boardgames.core.match import Match
    from boardgames.storage.autosave import Autosaver


class Keeper(QObject):
    troubled = Signal(str)
    """A warning for the player."""
    _failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file: Path | None = None
        """What Save writes to."""
        self._source: Path | None = None
        self._kept: tuple[Match, Path] | None = None
        self._told_cause = ""
        self._may_be_dropped = True
        self._failed.connect(self._warn)

    @cached_property
    def _autosaver(self) -> "Autosaver":
        from boardgames.storage.autosave import Autosaver

        return Autosaver(self._failed.emit)

    def keep(self, match: "Match", source: Path | None = None, *, intact: bool = True) -> None:
        """Look after a match from now on. A file that is not `intact` is never autosaved over."""
        from boardgames.storage.autosave import is_autosave, new_autosave_path

        self._source = source
        own_copy = source if source is not None and is_autosave(source) else None
        self.file = None if own_copy else source
        self._told_cause, self._may_be_dropped = "", True
        if own_copy is not None and intact:
            self._autosaver.resume(own_copy)
            self._kept = match, own_copy
        else:
            self._kept = match, new_autosave_path(match.state.game)
        if source is None:
            self.autosave()

    def autosave(self) -> None:
        if self._kept is not None:
            self._may_be_dropped = False
            self._autosaver.save(*self._kept)

    def rescue(self) -> Path | None:
        """See that the game is on disk as it was after its last whole move, and say where."""
        if self._kept is None:
            return None
        place = self._autosaver.rescue(self._kept[1])
        return place or (self._source if self._may_be_dropped else None)

    def may_leave(self) -> bool:
        """False, once, if leaving would lose moves that could not be written."""
        self.flush()
        if self._may_be_dropped or not self._autosaver.has_failed:
            return True
        self._may_be_dropped = True
        self.troubled.emit(
            _("This game could not be saved. Use “Save as…”, or do that again to leave it anyway.")
        )
        return False

    def suggested_name(self) -> str:
        from boardgames.storage.saves import SUFFIX

        game = self._kept[0].state.game if self._kept else ""
        return f"{game}-{date.today()}{SUFFIX}"

    def save_to(self, path: Path) -> None:
        """Raises `BadInput`."""
        from boardgames.storage.saves import save

        if self._kept is not None:
            save(self._kept[0], path)
            self.file, self._may_be_dropped = path, True
            self._source = path

    def flush(self) -> None:
        if self._kept is not None:
            self._autosaver.flush()

    def close(self) -> None:
        if self._kept is not None:
            self._autosaver.close()
        self._kept, self._may_be_dropped = None, True

    def _warn(self, cause: str) -> None:
        """Once for each cause: a warning that came back after every move would be in the way."""
        if cause != self._told_cause:
            self._told_cause = cause
            self.troubled.emit(_("The game is not being saved. {cause}").format(cause=cause))
