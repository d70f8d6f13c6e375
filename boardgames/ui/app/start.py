"""Starting Qt and the window."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from boardgames.core.errors import FAULT, NO_DISPLAY
from boardgames.core.i18n import _
from boardgames.storage.error_log import logging_faults, show_in_terminal
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.app.mishaps import Mishaps
from boardgames.ui.opening import Opening
from boardgames.ui.render.art import art_file

_LATER_MS = 400
"""For what the first paint need not wait for."""


class Application(QApplication):
    file_wanted = Signal(Path)
    """macOS opens a file by an event, not by an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(Path(event.file()))
            return True
        return super().event(event)


def run(opening: Opening) -> int:
    """Open the window, and return the exit status."""
    if not _may_have_display():
        _say_no_display()
        return NO_DISPLAY
    app = _connect()
    app.setApplicationName("boardgames")
    app.setDesktopFileName("boardgames")
    QTimer.singleShot(_LATER_MS, _set_icon)
    mishaps = Mishaps()
    with logging_faults() as crash_log, mishaps.catching():
        try:
            window = _make_window(opening, crash_log)
        except Exception as error:
            mishap = mishaps.record(error)
            from boardgames.ui.app.last_resort import tell_and_wait

            tell_and_wait(mishap.words())
            return FAULT
        mishaps.happened.connect(window.recover)
        app.file_wanted.connect(window.open, Qt.ConnectionType.QueuedConnection)
        with _closed_by_signals(window):  # from before there is a game to lose
            try:
                window.show()
                window.greet(opening)
            except Exception as error:
                mishaps.report(error)
            return app.exec()


def _set_icon() -> None:
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(art_file("icon"))))


def _make_window(opening: Opening, crash_log: Path | None) -> MainWindow:
    window = MainWindow(on_shelf=opening.match is None)
    if crash_log is not None:
        message = _(
            "The app crashed last time. Your games are on the shelf, and the details are in {file}"
        )
        window.notice.add(message.format(file=crash_log))
    return window


@contextmanager
def _closed_by_signals(window: MainWindow) -> Iterator[None]:
    """Ctrl-C and a shutdown close the window properly, so that the last move is saved."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_details: QTimer.singleShot(0, window.force_close))
    with ExitStack() as stack:
        later = QTimer(singleShot=True, interval=_LATER_MS)
        later.timeout.connect(lambda: stack.enter_context(_woken_by_signals()))
        later.start()
        yield


@contextmanager
def _woken_by_signals() -> Iterator[None]:
    """Python runs a signal handler when it next has control, and an idle Qt never hands it back."""
    import socket

    ear, bell = socket.socketpair()
    with ear, bell:
        bell.setblocking(False)
        signal.set_wakeup_fd(bell.fileno())
        alarm = QSocketNotifier(ear.fileno(), QSocketNotifier.Type.Read)
        alarm.activated.connect(lambda: ear.recv(1))
        try:
            yield
        finally:
            alarm.setEnabled(False)
            signal.set_wakeup_fd(-1)


def _may_have_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def _say_no_display() -> None:
    message = _(
        "boardgames: there is no display to open a window on; "
        "the commands simulate, check and picture work without one"
    )
    show_in_terminal(message)


def _connect() -> Application:
    """Qt aborts with a page of text if the display does not answer. One line is enough."""

    def hush(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _say_no_display()
            os._exit(NO_DISPLAY)

    qInstallMessageHandler(hush)
    app = Application(sys.argv[:1])
    qInstallMessageHandler(None)
    return app
