"""`python -m tools.benchmark.stalls REPORT [ARGUMENTS]` runs the app with a ticking timer.

On quitting it writes to REPORT the longest time, in seconds, for which the event loop stood still.
"""

import sys
import time
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from boardgames.cli import main

_TICK_MS = 10


def run(report: str, *arguments: str) -> int:
    ticks: list[float] = []
    event_loop = QApplication.exec

    def with_timer() -> int:
        timer = QTimer(interval=_TICK_MS)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        ticks.append(time.perf_counter())
        return event_loop()

    with patch.object(QApplication, "exec", staticmethod(with_timer)):
        status = main(arguments)
    Path(report).write_text(str(max(later - earlier for earlier, later in pairwise(ticks))))
    return status


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
