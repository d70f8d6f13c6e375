"""Where the game on the table is kept: its own copy, and the file that the player chose."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames.core.i18n import _
from boardgames.storage.folders import SUFFIX

if TYPE_CHECKING:  # the shelf does not wait for the save format
    from boardgames.core.match import Match
    from boardgames.storage.autosave import Autosaver
    from boardgames.storage.claims import Claim

_RETRY_MS = 1000


class Keeper(QObject):
    troubled = Signal(str)
    """A warning for the player."""
    relieved = Signal(str)
    """The news that a warning no longer holds."""
    writing = Signal(bool)
    """While it is, the next move had better wait: `autosave` would have to."""
    _written = Signal()
    _noted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._match: Match | None = None
        self._autosaver: Autosaver | None = None
        self._named: Claim | None = None
        self._told_cause: str | None = None
        self._may_be_dropped = True
        self._watch = QTimer(self, interval=_RETRY_MS)  # runs only while a move is not on disk
        self._watch.timeout.connect(self._try_again)
        self._written.connect(self._review, Qt.ConnectionType.QueuedConnection)
        # Queued, or the window's "Saved as" would cover it.
        self._noted.connect(self.troubled, Qt.ConnectionType.QueuedConnection)

    @property
    def file(self) -> Path | None:
        """What Save writes to."""
        return self._named.path if self._named else None

    def keep(self, match: Match, source: Path | None = None, *, intact: bool = True) -> None:
        """Look after a match from now on. A file that is not `intact` is never autosaved over."""
        from boardgames.storage.autosave import Autosaver, is_autosave
        from boardgames.storage.claims import Claim
        from boardgames.storage.save_writing import Snapshot

        self.close()
        self._match = match
        self._autosaver = Autosaver(match, source if intact else None, self._tell_written)
        if source is None:
            self.autosave()
        elif not is_autosave(source):
            self._named = Claim(source, Snapshot.of(match) if intact else None)

    def autosave(self) -> None:
        if self._autosaver is not None:
            self._may_be_dropped = False
            self._autosaver.save()
            self._watch.start()
            self.writing.emit(True)
            self._written.emit()  # a disk that is known to be stuck is not waited for

    def rescue(self) -> Path | None:
        """See that the game is on disk as it was after its last whole move, and say where."""
        return self._autosaver.rescue() if self._autosaver else None

    def may_leave(self) -> bool:
        """False, once, if leaving would lose moves that could not be written."""
        if self._autosaver is None:
            return True
        self._autosaver.retry()
        self.flush()
        if self._may_be_dropped or not self._autosaver.trouble:
            return True
        self._may_be_dropped, self._told_cause = True, self._autosaver.trouble
        self.troubled.emit(
            _("This game could not be saved. Use “Save as…”, or do that again to leave it anyway.")
        )
        return False

    def suggested_name(self) -> str:
        game = self._match.state.game if self._match else ""
        return f"{game}-{date.today()}{SUFFIX}"

    def save_to(self, path: Path) -> None:
        """Raises `BadInput`. Before another file is replaced, the player has agreed to that."""
        from boardgames.storage.claims import Claim

        if self._match is None:
            return
        named = self._named if self._named and self.file == path else Claim(path)
        copy = named.save(self._match, may_replace=named is not self._named)
        self._named, self._may_be_dropped = named, True
        if copy is not None:
            message = _(
                "Saved as {file}. Something else had changed it; that version is kept as {copy}."
            )
            self._noted.emit(message.format(file=path.name, copy=copy.name))

    def flush(self) -> None:
        if self._autosaver is not None:
            self._autosaver.flush()

    def close(self) -> None:
        """Let go of the match."""
        if self._autosaver is not None:
            self._autosaver.close()
        self._match = self._autosaver = self._named = self._told_cause = None
        self._may_be_dropped = True
        self._watch.stop()
        self.writing.emit(False)

    def _tell_written(self) -> None:
        with suppress(RuntimeError):  # an overdue write may outlast the window
            self._written.emit()

    def _try_again(self) -> None:
        self._review()
        if self._autosaver is not None:
            self._autosaver.retry()

    def _review(self) -> None:
        """Warn once for each cause: a warning after every move would be in the way."""
        if self._autosaver is None or self._autosaver.is_writing:
            return
        cause, told = self._autosaver.trouble, self._told_cause
        self._told_cause = cause
        if cause is None:
            self._watch.stop()
            if told is not None:
                self.relieved.emit(_("The game is being saved again."))
        elif cause != told:
            self.troubled.emit(_("The game is not being saved. {cause}").format(cause=cause))
        self.writing.emit(False)
