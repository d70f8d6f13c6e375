"""The log of faults in the app, which a player can send with a report."""

import faulthandler
import logging
import platform
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from boardgames.core.i18n import _
from boardgames.core.package import version
from boardgames.storage.files import locked
from boardgames.storage.folders import logs_folder

LARGEST_LOG = 256 * 2**10
_LONGEST_ENTRY = 32 * 2**10


def log_file() -> Path:
    return logs_folder() / "errors.log"


class _LogFile(RotatingFileHandler):
    def rotation_filename(self, default_name: str) -> str:
        return str(log_file().with_suffix(".old.log"))

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802 (an override)
        raise  # The caller tells the player that there is no log.


def write_to_log(text: str) -> Path | None:
    """Add an entry and return the log, or None if it cannot be written.

    The file is open only meanwhile, as Windows cannot rotate a log that another window has open.
    """
    if len(text) > _LONGEST_ENTRY:
        text = f"{text[: _LONGEST_ENTRY // 2]}\n[…]\n{text[-_LONGEST_ENTRY // 2 :]}"
    entry = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}  boardgames {version()}, "
        f"Python {platform.python_version()}, {platform.system()} {platform.release()}\n"
        f"{text.rstrip()}\n"
    )
    try:
        logs_folder().mkdir(parents=True, exist_ok=True)
        log = _LogFile(log_file(), "a", LARGEST_LOG, 1, "utf-8", errors="backslashreplace")
        with closing(log):
            log.handle(logging.makeLogRecord({"msg": entry}))
    except OSError:
        return None
    return log_file()


def show_in_terminal(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError, ValueError):  # The stream may have been closed.
            print(text.rstrip(), file=sys.stderr, flush=True)


class _ToLogAndTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        write_to_log(text := self.format(record))
        show_in_terminal(text)


@contextmanager
def logging_faults() -> Iterator[str]:
    """Send warnings and crashes to the log. Yield a notice if an earlier run died, or else "".

    Each run holds the lock of a crash file, and deletes that file when it ends. A crash file that
    nobody has locked therefore shows a death, even by a kill that left it empty. Its content shows
    none, because Windows also notes exceptions there that were handled.
    """
    handler = _ToLogAndTerminal(logging.WARNING)
    with ExitStack() as stack:
        logging.root.addHandler(handler)
        stack.callback(logging.root.removeHandler, handler)
        notice = _collect_crash_files()
        with suppress(OSError):
            path = logs_folder() / f"crash-{secrets.token_hex(4)}.log"
            stack.enter_context(locked(path))
            file = path.open("wb", buffering=0)  # A dying process cannot open a file.
            stack.callback(_delete, path)
            faulthandler.enable(stack.enter_context(file))
            stack.callback(faulthandler.disable)
        yield notice


def _collect_crash_files() -> str:
    """Move the crash files of dead runs into the log, and return the notice about them."""
    texts = []
    with suppress(OSError):
        for path in list(logs_folder().glob("crash-*.log")):
            with suppress(OSError), locked(path, wait=False):
                text = path.read_text(encoding="utf-8", errors="replace")
                path.unlink()
                texts.append(text)
    details = "".join(texts)
    if details and (log := write_to_log(f"Before this start, the app had crashed.\n{details}")):
        return _(
            "The app crashed last time. Your games are on the shelf, and the details are in {file}"
        ).format(file=log)
    return (
        _("The app did not close properly last time. Your games are on the shelf.") if texts else ""
    )


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
