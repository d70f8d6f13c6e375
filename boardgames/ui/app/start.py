"""Starts Qt, opens the window, and runs the event loop."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from boardgames.core.errors import FAULT, NO_DISPLAY
from boardgames.core.i18n import _
from boardgames.storage.error_log import logging_faults, show_in_terminal
from boardgames.ui.app.errors import ErrorHandler, show_fatal_error
from boardgames.ui.app.main_window import MainWindow
from boardgames.ui.opening import Opening
from boardgames.ui.render.art import art_file


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS asks for a file to be opened by an event, not by an argument."""

    def __init__(self, arguments: list[str]) -> None:
        """Qt needs all `arguments`, or macOS would report each of them as a file to open."""
        # PySide crashes on a file name that is not valid Unicode.
        super().__init__([word.encode(errors="replace").decode() for word in arguments])
        self.setApplicationName("boardgames")
        self.setDesktopFileName("boardgames")
        self.setWindowIcon(QIcon(str(art_file("icon"))))
        # By default, Tab on macOS stops only at text fields and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(opening: Opening) -> int:
    """Open the window, and return the exit status."""
    if not _may_have_display():
        _say_no_display()
        return NO_DISPLAY
    app = _start_qt()
    error_handler = ErrorHandler(app)
    with logging_faults() as crash_notice, error_handler.catching():
        try:
            window = _make_window(opening, crash_notice)
        except Exception as error:
            show_fatal_error(error_handler.record(error).message())
            return FAULT
        error_handler.happened.connect(window.recover)
        app.file_opened.connect(window.open, Qt.ConnectionType.QueuedConnection)
        with _closed_by_signals(window):  # This begins before there is a game to lose.
            try:
                window.show()
                window.start_on(opening)
            except Exception as error:
                error_handler.report(error)
            return app.exec()


def _make_window(opening: Opening, crash_notice: str) -> MainWindow:
    window = MainWindow(on_shelf=opening.match is None)
    if crash_notice:
        window.notice.add(crash_notice)
    return window


@contextmanager
def _closed_by_signals(window: MainWindow) -> Iterator[None]:
    """Let Ctrl-C and a shutdown close the window properly, so that the last move is saved.

    Python runs a signal handler only when it next has control, which an idle Qt never hands back.
    So each signal also writes a byte to a socket that Qt watches.
    """
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_details: QTimer.singleShot(0, window.force_close))
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, window)
        notifier.activated.connect(lambda: reader.recv(1))
        try:
            yield
        finally:
            notifier.setEnabled(False)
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


def _start_qt() -> Application:
    """If the display does not answer, say so in one line where Qt would print a page and abort."""

    def on_message(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _say_no_display()
            os._exit(NO_DISPLAY)

    qInstallMessageHandler(on_message)
    app = Application(sys.argv)
    qInstallMessageHandler(None)
    return app
