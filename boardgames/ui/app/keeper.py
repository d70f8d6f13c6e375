"""Where the game on the table is kept: its own copy, and the file that the player chose."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames.core.i18n import _
from boardgames.storage.error_log import show_in_terminal, write_to_log
from boardgames.storage.folders import SUFFIX

if TYPE_CHECKING:  # the shelf does not wait for the save format
    from boardgames.core.match import Match
    from boardgames.storage.autosave import Autosaver, Claim

_RETRY_MS = 1000
_SECOND_TRY_SECONDS = 10.0
"""For this long after a warning, an unsaved game may be left."""
_LOG_SECONDS = 1.0


class Keeper(QObject):
    troubled = Signal(str)
    """A warning for the player."""
    failing = Signal(str)
    """A warning that holds until it is `relieved`."""
    relieved = Signal(str)
    """The news that the game is being saved again."""
    writing = Signal(bool)
    """Whether a move is on its way to the disk. Until it is there, the next `autosave` blocks."""
    _written = Signal()
    _noted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.named: Claim | None = None
        """On the file that the player chose for this game."""
        self._earlier_file: Path | None = None
        self._match: Match | None = None
        self._autosaver: Autosaver | None = None
        self._told_cause: str | None = None
        self._has_new_moves = False  # since the game was opened, or saved by name
        self._may_leave_until = 0.0
        self._watch = QTimer(self, interval=_RETRY_MS)  # runs only while a move is not on disk
        self._watch.timeout.connect(self._try_again)
        self._written.connect(self._review, Qt.ConnectionType.QueuedConnection)
        # Queued, or the window's "Saved as" would cover it.
        self._noted.connect(self.troubled, Qt.ConnectionType.QueuedConnection)

    @property
    def file(self) -> Path | None:
        """What Save writes to."""
        return self.named.path if self.named else None

    @property
    def last_file(self) -> Path | None:
        """Of this game or an earlier one."""
        return self.file or self._earlier_file

    @property
    def trouble(self) -> str | None:
        return self._autosaver.trouble if self._autosaver else None

    def keep(self, match: Match, source: Path | None = None, *, intact: bool = True) -> None:
        """Look after a match from now on. A file that is not `intact` is never autosaved over."""
        from boardgames.storage.autosave import Autosaver, Claim, is_autosave, is_refuge
        from boardgames.storage.saves import Snapshot

        self.close()
        if source is None and match.identity is None:
            match.identity = os.urandom(8).hex()
        if source is not None and is_refuge(source):
            source = None
        self._match = match
        self._autosaver = Autosaver(match, source if intact else None, self._tell_written)
        if source is None:
            self.autosave()
        elif not is_autosave(source):
            self.named = Claim(source, Snapshot.of(match) if intact else None)

    def autosave(self) -> None:
        if self._autosaver is not None:
            self._has_new_moves = True
            self._autosaver.save()
            self._watch.start()
            self.writing.emit(True)
            self._written.emit()  # a disk that is known to be stuck is not waited for

    def save_marks(self) -> None:
        """If they have changed, as they can without a move."""
        if self._autosaver is not None and self._autosaver.lacks_marks:
            self.autosave()

    def rescue(self) -> Path | None:
        """See that the game is on disk as it was after its last whole move, and say where."""
        return self._autosaver.rescue() if self._autosaver else None

    def rescue_unattended(self) -> None:
        """The app must end, and nobody can be asked: the terminal and the log get the news."""
        self.flush()
        if (cause := self.trouble) is None:
            return
        from boardgames.storage.files import within

        if (file := self.rescue()) is None:
            news = _("The last moves could not be saved. {cause}").format(cause=cause)
        else:
            news = _("Your game is saved in {file}").format(file=file)
        show_in_terminal(news)
        with suppress(TimeoutError):  # the log may be on the same disk
            within(_LOG_SECONDS, partial(write_to_log, news))

    def may_leave(self) -> bool:
        """False if leaving would lose moves, unless the player has just been told so."""
        if self._autosaver is None:
            return True
        is_second_try = time.monotonic() < self._may_leave_until
        self._autosaver.retry()
        self.flush()
        if is_second_try or not (self._has_new_moves and self.trouble):
            return True
        self._may_leave_until = time.monotonic() + _SECOND_TRY_SECONDS
        self.troubled.emit(
            _(
                "This game could not be saved. Keep it with “Save as…” in the menu, "
                "or leave a second time to give it up."
            )
        )
        return False

    def suggested_name(self) -> str:
        game = self._match.state.game if self._match else ""
        return f"{game}-{date.today()}{SUFFIX}"

    def save_to(self, path: Path) -> None:
        """Raises `BadInput`. Before another file is replaced, the player has agreed to that."""
        from boardgames.storage.autosave import Claim

        if self._match is None:
            return
        named = self.named if self.named and self.file == path else Claim(path)
        copy = named.save(self._match, may_replace=named is not self.named)
        self.named, self._has_new_moves = named, False
        if copy is not None:
            message = _(
                "Saved as {file}. Something else had changed it; that version is kept as {copy}."
            )
            self._noted.emit(message.format(file=path.name, copy=copy.name))

    def flush(self) -> None:
        self.save_marks()
        if self._autosaver is not None:
            self._autosaver.flush()

    def close(self) -> None:
        """Let go of the match."""
        if self._autosaver is not None:
            self._autosaver.close()
        self._earlier_file = self.last_file
        self._match = self._autosaver = self.named = self._told_cause = None
        self._has_new_moves, self._may_leave_until = False, 0.0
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
            self.failing.emit(_("The game is not being saved. {cause}").format(cause=cause))
        self.writing.emit(False)
