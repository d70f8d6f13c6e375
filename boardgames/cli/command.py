"""What a command must provide, and how it writes to the terminal.

Results go to stdout, and everything else goes to stderr as single lines.
"""

import os
import sys
import traceback
from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from boardgames.core.errors import BadInput, FileError, cause_of
from boardgames.core.i18n import END_ISOLATE, ISOLATE, _
from boardgames.storage.error_log import write_to_log


class Command(ABC):
    summary: ClassVar[str]
    """One sentence for the help, marked with `N_`."""

    @abstractmethod
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    @abstractmethod
    def run(self, arguments: Namespace) -> int:
        """Return the exit status, or raise `BadInput`."""


@contextmanager
def loading_qt() -> Iterator[None]:
    """Turn a failed import of Qt into a plain message, since a system library may be missing."""
    try:
        yield
    except ImportError as error:
        if (error.name or "").startswith("boardgames"):
            raise
        raise BadInput(_("Cannot load Qt: {cause}.").format(cause=error)) from error


def log_unexpected(error: Exception) -> str:
    """Log an unexpected exception and return the one line that reports it."""
    if log := write_to_log("".join(traceback.format_exception(error))):
        message = _("Something went wrong in the app: {error!r}. The details are in {file}")
        return message.format(error=error, file=log)
    return _("Something went wrong in the app: {error!r}.").format(error=error)


PROGRAM = "boardgames"


def show(*lines: str) -> None:
    try:
        print(*lines, sep="\n", flush=True)
    except OSError as error:
        # Python flushes once more on leaving, and would complain of the same failure.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        message = _("Cannot write the result: {cause}.")
        raise FileError(message.format(cause=cause_of(error))) from error


def warn(message: str) -> None:
    if sys.stderr is None:  # there is no console
        write_to_log(message)
    else:
        print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Spell out line breaks and terminal codes, which a name or a path may hold."""
    text = text.replace(ISOLATE, "").replace(END_ISOLATE, "")  # few terminals know them
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def table(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """Return the lines of a table. `alignments` holds a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignments, widths, strict=True)]
    return ["  ".join(map(format, row, formats)).rstrip() for row in rows]
