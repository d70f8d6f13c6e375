"""Errors whose message is one line for the player, and the exit statuses of the process."""

import errno
import os

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from boardgames.core.i18n import _

LONGEST_QUOTE = 50


class IllegalMove(ValueError):
    """The rules refuse a move, or there is none to take back. Nothing has changed."""


class BadInput(ValueError):
    """A set-up, an argument or a file's content cannot be used."""


class FileError(BadInput, OSError):
    """A file cannot be read or written."""


def quoted(value: object) -> str:
    """Return the value in quotes, on one line and cut short, for an error message."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…")


def cause_of(error: OSError) -> str:
    """Return the cause of an error in the app's language, which the system does not use."""
    usual = {
        errno.EACCES: _("Permission denied"),
        errno.EDQUOT: _("Disk quota exceeded"),
        errno.EEXIST: _("File exists"),
        errno.EFBIG: _("File too large"),
        errno.EIO: _("Input/output error"),
        errno.EISDIR: _("Is a directory"),
        errno.ENAMETOOLONG: _("File name too long"),
        errno.ENOENT: _("No such file or directory"),
        errno.ENOSPC: _("No space left on device"),
        errno.ENOTDIR: _("Not a directory"),
        errno.EPERM: _("Operation not permitted"),
        errno.EROFS: _("Read-only file system"),
    }
    if error.errno in usual and error.strerror == os.strerror(error.errno):
        return usual[error.errno]
    return error.strerror or str(error)


def first_problem(error: ValidationError) -> str:
    """Return the first thing that pydantic found wrong, and where it is."""
    problem = error.errors()[0]
    text = describe_problem(problem)
    if field := ".".join(map(str, problem["loc"])):
        text = _("{field}: {problem}").format(field=field, problem=text)
    return " ".join(text.split())


def describe_problem(problem: ErrorDetails) -> str:
    if usual := _usual_problems().get(problem["type"]):
        return usual.format_map(problem.get("ctx", {}))
    return problem["msg"].removeprefix("Value error, ")


def _usual_problems() -> dict[str, str]:
    """Return translations of pydantic's English messages, by its name for each."""
    return {
        "missing": _("Field required"),
        "extra_forbidden": _("Extra inputs are not permitted"),
        "string_type": _("Input should be a valid string"),
        "greater_than_equal": _("Input should be greater than or equal to {ge}"),
        "less_than_equal": _("Input should be less than or equal to {le}"),
        "string_too_long": _("String should have at most {max_length} characters"),
        "string_too_short": _("String should not be empty"),
        "too_long": _("List should have at most {max_length} items"),
        **dict.fromkeys(("bool_type", "bool_parsing"), _("Input should be a valid boolean")),
        **dict.fromkeys(
            ("int_type", "int_parsing", "int_from_float"), _("Input should be a valid integer")
        ),
        **dict.fromkeys(("list_type", "tuple_type"), _("Input should be a valid list")),
        **dict.fromkeys(("dict_type", "model_type"), _("Input should be a valid dictionary")),
        **dict.fromkeys(("enum", "literal_error"), _("Input should be {expected}")),
    }


FAULT = 1
BAD_INPUT = 2
NO_DISPLAY = 2
# A shell reports these two statuses for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141
