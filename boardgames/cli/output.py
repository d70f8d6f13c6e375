"""Writing to the terminal: results on stdout, and all else as single lines on stderr."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from boardgames.core.errors import FileError, cause_of
from boardgames.core.i18n import END_ISOLATE, ISOLATE, _
from boardgames.storage.error_log import write_to_log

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
    """The lines of a table, with one of `<` and `>` in `alignments` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignments, widths, strict=True)]
    return ["  ".join(map(format, row, formats)).rstrip() for row in rows]
