"""Everything that goes wrong without ending the program."""

import logging
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

_NO_DISPLAY = "This plugin does not support"
"""What Qt says of each menu only because there is no display."""


class _Listener(logging.Handler):
    def __init__(self, faults: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._faults = faults

    def emit(self, record: logging.LogRecord) -> None:
        self._faults.append(self.format(record))


@contextmanager
def collected_faults() -> Iterator[list[str]]:
    """Exceptions in slots, threads and finalisers, and what Qt, Python and the app warn of."""
    faults: list[str] = []

    def raised(error: BaseException | None) -> None:
        faults.append("".join(traceback.format_exception(error)))

    def said(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        is_news = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not (is_news or text.startswith(_NO_DISPLAY)):
            faults.append(f"Qt: {text}")

    logging.getLogger().addHandler(listener := _Listener(faults))
    before = qInstallMessageHandler(said)
    try:
        with (
            patch.object(sys, "excepthook", lambda _kind, error, _trace: raised(error)),
            patch.object(sys, "unraisablehook", lambda news: raised(news.exc_value)),
            patch.object(threading, "excepthook", lambda news: raised(news.exc_value)),
            warnings.catch_warnings(action="error"),
        ):
            yield faults
    finally:
        qInstallMessageHandler(before)
        logging.getLogger().removeHandler(listener)
