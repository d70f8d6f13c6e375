"""Quitting waits for nothing that only serves the screen."""

import subprocess
import sys

STUCK_IN_A_DRAWING = """
import threading
from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QApplication
from boardgames.ui import app
from boardgames.ui.opening import Opening
from boardgames.ui.paint import large_art

def draw(*_order):
    QMetaObject.invokeMethod(QApplication.instance(), "quit", Qt.ConnectionType.QueuedConnection)
    threading.Event().wait()

large_art.draw = draw
raise SystemExit(app.run(Opening()))
"""


def test_the_app_ends_in_the_middle_of_a_drawing():
    command = [sys.executable, "-c", STUCK_IN_A_DRAWING]
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, timeout=30, check=False)
    assert ended.returncode == 0
