"""Catching the exceptions that nothing else does, and what the player is told of them."""

import logging
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.i18n import _
from boardgames.storage.error_log import log_file, show_in_terminal, write_to_log

_LOGGED_REPEATS = 3


class Mishap(NamedTuple):
    log: Path | None
    is_new: bool
    """As opposed to the same fault again. One in painting comes back with every frame."""

    def words(self, *of_the_game: str) -> str:
        if self.log is None:
            logged = _("No log could be written to {file}").format(file=log_file())
        else:
            logged = _("The details are in {file}").format(file=self.log)
        return "\n".join([_("Something went wrong in the app."), *of_the_game, logged])


@contextmanager
def only_logged() -> Iterator[None]:
    """For a step of recovering: its own failure must not start another recovery."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("recovering from a fault failed too")


class Mishaps(QObject):
    happened = Signal(object)
    """A `Mishap`, once the event loop has control again. Those that come together count as one."""
    _noted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.RLock()
        self._counts: Counter[object] = Counter()
        self._log: Path | None = None
        self._waiting: Mishap | None = None
        self._noted.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """PySide hands what a slot or an event handler raises to `sys.excepthook`."""
        before = sys.excepthook, threading.excepthook, sys.unraisablehook
        sys.excepthook = lambda _kind, error, _traceback: self.report(error)
        threading.excepthook = lambda news: self.report(news.exc_value)
        sys.unraisablehook = lambda news: self.report(news.exc_value)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook, sys.unraisablehook = before

    def report(self, error: BaseException | None) -> None:
        """From any thread."""
        if not isinstance(error, Exception):
            return
        with self._lock:
            mishap, waiting = self.record(error), self._waiting
            self._waiting = waiting if waiting and waiting.is_new else mishap
        if waiting is None:
            self._noted.emit()

    def record(self, error: Exception) -> Mishap:
        """Log it, and no more."""
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = type(error), *places[-1:]
        with self._lock:
            self._counts[fault] += 1
            if self._counts[fault] <= _LOGGED_REPEATS:
                text = "".join(traceback.format_exception(error))
                self._log = write_to_log(text)
                show_in_terminal(text)
            return Mishap(self._log, is_new=self._counts[fault] == 1)

    def _pass_on(self) -> None:
        with self._lock:
            mishap, self._waiting = self._waiting, None
        self.happened.emit(mishap)
