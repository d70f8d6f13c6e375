"""The log of faults in the app, for a player to send with a report."""

import faulthandler
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from boardgames.core.package import version
from boardgames.storage.folders import logs_folder

LARGEST_LOG = 256 * 2**10
_LONGEST_ENTRY = 32 * 2**10
# On Windows, faulthandler also notes exceptions that the system goes on to handle.
_DEATHS = ("Fatal Python error", "access violation", "stack overflow")


def log_file() -> Path:
    return logs_folder() / "errors.log"


def write_to_log(text: str) -> Path | None:
    """Returns the log, or None if it cannot be written. A full log replaces the one before."""
    import platform  # slow to import, and seldom needed

    if len(text) > _LONGEST_ENTRY:
        text = f"{text[: _LONGEST_ENTRY // 2]}\n[…]\n{text[-_LONGEST_ENTRY // 2 :]}"
    heading = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}  boardgames {version()}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    )
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # there is none yet, or another window has it open
            if path.stat().st_size > LARGEST_LOG:
                path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}\n{text.rstrip()}\n\n")
    except OSError:
        return None
    return path


class _ToLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        write_to_log(text := self.format(record))
        show_in_terminal(text)


def show_in_terminal(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError, ValueError):  # it may have been closed
            print(text.rstrip(), file=sys.stderr, flush=True)


@contextmanager
def logging_faults() -> Iterator[Path | None]:
    """Send `logging` and hard crashes to the log. Yields the log if the last run crashed."""
    handler = _ToLog(logging.WARNING)
    with ExitStack() as stack:
        logging.root.addHandler(handler)
        stack.callback(logging.root.removeHandler, handler)
        crash_log = None
        with suppress(OSError):
            logs_folder().mkdir(parents=True, exist_ok=True)
            # A dying process can write only to a file that is open already.
            last_words = stack.enter_context((logs_folder() / "crash.log").open("a+b", 0))
            last_words.seek(0)
            text = last_words.read(_LONGEST_ENTRY).decode(errors="replace")
            last_words.truncate(0)
            if any(death in text for death in _DEATHS):
                crash_log = write_to_log(f"Before this start, the app had crashed.\n{text}")
            faulthandler.enable(last_words)
            stack.callback(faulthandler.disable)
        yield crash_log
