"""A file that is being edited: its value, undo and redo, and saving as the player works."""

import os
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.storage.edited_copies import remember_copy
from boardgames.storage.files import (
    is_one_of,
    make_folder,
    read_file,
    unused_file,
    write_atomically,
)

T = TypeVar("T")

_SAVE_AFTER_MS = 700
_UNDO_STEPS = 1000


class Document(QObject, Generic[T]):
    """Holds a value that is replaced on each edit and never changed in place.

    `encode` must give equal bytes for equal values, and must accept a value that has mistakes.
    A file is only ever replaced while it holds exactly what `encode` gave for the value that was
    last read or saved. So a file that was typed by hand, or that another program has changed since,
    stays as it is, and the work goes on in a new file.
    """

    changed = Signal()
    """The value has changed, by an edit, an undo or a redo."""
    saved = Signal()
    warning = Signal(str)

    def __init__(
        self,
        value: T,
        encode: Callable[[T], bytes],
        new_file: Callable[[T], Path],
        source: Path | None = None,
        *,
        suffix: str,
    ) -> None:
        """`source` is the file that the value was read from, if any.

        `new_file` names the file to make when there is none that may be replaced. Its name ends in
        `suffix`, before which a number is added if the name is taken.
        """
        super().__init__()
        self.value, self.file = value, source
        self.original = source
        """The file that the player opened, even if the work goes on in another."""
        self._encode, self._new_file, self._suffix = encode, new_file, suffix
        self.saved_value = value
        self._written: bytes | None = None
        self._past: deque[T] = deque(maxlen=_UNDO_STEPS)
        self._future: list[T] = []
        self._merging: Hashable = None
        self._has_refused_leaving = False
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._timer.timeout.connect(self.flush)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def has_unsaved_changes(self) -> bool:
        return self.value != self.saved_value

    def edit(self, value: T, merge: Hashable = None) -> None:
        """Replace the value. Edits in a row with the same `merge` key are undone as one step."""
        if value == self.value:
            return
        if merge is None or merge != self._merging:
            self._past.append(self.value)
        self._future.clear()
        self._show(value, merge)

    def end_step(self) -> None:
        """Let the next edit be a step of its own, as when a drag ends."""
        self._merging = None

    def undo(self) -> None:
        if self._past:
            self._future.append(self.value)
            self._show(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.value)
            self._show(self._future.pop())

    def flush(self) -> bool:
        """Save any changes now. Warn and return False if that fails."""
        return not self.has_unsaved_changes or self.save()

    def save(self) -> bool:
        """Make sure that `file` holds the value. Warn and return False if that fails."""
        self._timer.stop()
        if self.file is not None and not self.has_unsaved_changes and os.path.lexists(self.file):
            return True
        before = self.file
        try:
            file = before if before and self._may_replace(before) else self._unused_file()
            make_folder(file.parent)
            write_atomically(file, data := self._encode(self.value))
        except BadInput as error:
            self.warning.emit(_("Your changes are not saved. {cause}").format(cause=error))
            return False
        self.file, self.saved_value, self._written = file, self.value, data
        if before != file and self.original is not None:
            remember_copy(self.original, file)
        if before is not None and before != file:
            news = _(
                "{old} was written outside this editor, so it stays as it is. "
                "Your changes are saved in {new}."
            )
            self.warning.emit(news.format(old=before.name, new=file.name))
        self.saved.emit()
        return True

    def require_not_open(self, target: Path) -> None:
        """Raise `BadInput` if an export would replace the file that was opened or is saved in."""
        if is_one_of(target, filter(None, (self.original, self.file))):
            message = _("{file} is open in the editor. Choose another name.")
            raise BadInput(message.format(file=target.name))

    def may_close(self) -> bool:
        """Save. If that fails, refuse once, so that the player can still rescue the work."""
        if self.flush() or self._has_refused_leaving:
            return True
        self._has_refused_leaving = True
        advice = _(
            "Your changes could not be saved. Export them to another folder, "
            "or do the same again to give them up."
        )
        self.warning.emit(advice)
        return False

    def _show(self, value: T, merge: Hashable = None) -> None:
        self.value, self._merging, self._has_refused_leaving = value, merge, False
        if not self._timer.isActive():  # Steady typing must not put off the save for ever.
            self._timer.start()
        self.changed.emit()

    def _may_replace(self, file: Path) -> bool:
        if not os.path.lexists(file):
            return True
        with suppress(BadInput):
            own = self._written or self._encode(self.saved_value)
            return os.access(file, os.W_OK) and read_file(file) == own
        return False

    def _unused_file(self) -> Path:
        return unused_file(self._new_file(self.value), self._suffix)
