"""`python -m tools.benchmark.stalls REPORT [ARGUMENTS]` is `boardgames [ARGUMENTS]` with a pulse.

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

_PULSE_MS = 10


def run(report: str, *arguments: str) -> int:
    beats: list[float] = []
    event_loop = QApplication.exec

    def with_pulse() -> int:
        pulse = QTimer(interval=_PULSE_MS)
        pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
        pulse.start()
        beats.append(time.perf_counter())
        return event_loop()

    with patch.object(QApplication, "exec", staticmethod(with_pulse)):
        status = main(arguments)
    Path(report).write_text(str(max(later - earlier for earlier, later in pairwise(beats))))
    return status


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
