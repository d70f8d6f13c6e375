"""Catching the exceptions that nothing else catches, and telling the player about them."""

import logging
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox

from boardgames.core.i18n import _
from boardgames.storage.error_log import log_file, show_in_terminal, write_to_log
from boardgames.ui.render.text import Face, font
from boardgames.ui.widgets.style import style_sheet

_LOGGED_REPEATS = 3


class ErrorReport(NamedTuple):
    """What the player is told about an unforeseen exception."""

    log: Path | None
    is_new: bool
    """False if the same error has happened before, as one in painting does with every frame."""

    def message(self, *about_the_game: str) -> str:
        if self.log is None:
            logged = _("The error log could not be written to {file}").format(file=log_file())
        else:
            logged = _("The details are in {file}").format(file=self.log)
        return "\n".join([_("Something went wrong in the app."), *about_the_game, logged])


@contextmanager
def only_logged() -> Iterator[None]:
    """Log an exception in a step of recovering, so that it does not start another recovery."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("recovering from a fault failed too")


class ErrorHandler(QObject):
    """Logs uncaught exceptions from all threads, and reports them in the main thread."""

    happened = Signal(object)
    """Carries an `ErrorReport`. Errors that happen in one turn of the event loop count as one."""
    _queued = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lock = threading.RLock()
        self._counts: Counter[object] = Counter()
        self._log: Path | None = None
        self._waiting: ErrorReport | None = None
        self._queued.connect(self._emit_waiting, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Install the hooks. PySide hands what a slot or an event raises to `sys.excepthook`."""
        before = sys.excepthook, threading.excepthook, sys.unraisablehook
        sys.excepthook = lambda _kind, error, _traceback: self.report(error)
        threading.excepthook = lambda details: self.report(details.exc_value)
        sys.unraisablehook = lambda details: self.report(details.exc_value)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook, sys.unraisablehook = before

    def report(self, error: BaseException | None) -> None:
        """Log an error and emit `happened` soon. Any thread may call this."""
        if not isinstance(error, Exception):
            return
        with self._lock:
            report, waiting = self.record(error), self._waiting
            self._waiting = waiting if waiting and waiting.is_new else report
        if waiting is None:
            self._queued.emit()

    def record(self, error: Exception) -> ErrorReport:
        """Log an error, unless it has been logged several times already."""
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = type(error), *places[-1:]
        with self._lock:
            self._counts[fault] += 1
            if self._counts[fault] <= _LOGGED_REPEATS:
                text = "".join(traceback.format_exception(error))
                self._log = write_to_log(text)
                show_in_terminal(text)
            return ErrorReport(self._log, is_new=self._counts[fault] == 1)

    def _emit_waiting(self) -> None:
        with self._lock:
            report, self._waiting = self._waiting, None
        self.happened.emit(report)


def show_fatal_error(text: str) -> None:
    """Show an error in a dialog of its own when there is no window, and wait for the player."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, _("Boardgames"), text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    with suppress(Exception):  # The error may lie in the style.
        box.setFont(font(Face.BODY, 18))
        box.setStyleSheet(style_sheet(1))
    box.exec()
