"""Starting Qt and the window."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.ui.paint.picture import art_file
from boardgames.ui.shell.window import MainWindow

NO_DISPLAY = 2


def run(opening: Match | Path | None) -> int:
    """Open the window on a new match, a save or the shelf, and return the exit status."""
    if not _may_have_display():
        _say_no_display()
        return NO_DISPLAY
    app = _connect()
    app.setApplicationName("boardgames")
    app.setWindowIcon(QIcon(str(art_file("icon"))))
    window = MainWindow()
    with _closed_by_signals(window):  # from before there is a game to lose
        window.show()
        if isinstance(opening, Match):
            window.begin(opening)
        elif opening is not None:
            window.open(opening)
        return app.exec()


@contextmanager
def _closed_by_signals(window: MainWindow) -> Iterator[None]:
    """Ctrl-C and a shutdown close the window properly, so that the last move is saved."""
    # Python runs a signal handler when it next has control, and an idle Qt never hands it back.
    ear, bell = socket.socketpair()
    with ear, bell:
        bell.setblocking(False)
        signal.set_wakeup_fd(bell.fileno())
        alarm = QSocketNotifier(ear.fileno(), QSocketNotifier.Type.Read)
        alarm.activated.connect(lambda: ear.recv(1))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_details: QTimer.singleShot(0, window.close))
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
    print(message, file=sys.stderr, flush=True)


def _connect() -> QApplication:
    """Qt aborts with a page of text if the display does not answer. One line is enough."""

    def hush(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            _say_no_display()
            os._exit(NO_DISPLAY)

    qInstallMessageHandler(hush)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return app
