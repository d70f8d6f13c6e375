"""Errors whose message is one line, written for the player."""

from typing import TYPE_CHECKING

from boardgames.core.i18n import _

if TYPE_CHECKING:
    from pydantic import ValidationError


class IllegalMove(ValueError):
    """The rules refuse a move, or there is none to take back. Nothing has changed."""


class BadInput(ValueError):
    """A set-up, an argument or a file's content cannot be used."""


class FileTrouble(BadInput, OSError):
    """A file cannot be read or written."""


def first_problem(error: "ValidationError") -> str:
    """The first thing that pydantic found wrong, and where."""
    problem = error.errors()[0]
    text = problem["msg"].removeprefix("Value error, ")
    if field := ".".join(map(str, problem["loc"])):
        text = _("{field}: {problem}").format(field=field, problem=text)
    return " ".join(text.split())
