"""Reading the text of a save, a pack or the settings, within limits on size and nesting.

A `BadInput` from this module gives the cause, and leaves naming the file to the caller.
"""

import errno
import json
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from boardgames.core.errors import BadInput, cause_of
from boardgames.core.i18n import _, number

T = TypeVar("T")

MEGABYTE = 2**20
DEEPEST = 50
"""The most levels of lists and tables that may lie inside one another."""
_NOT_VISIBLE_ASCII = bytes(b for b in range(256) if not (33 <= b <= 126 or b in b"\t\r\n"))


class NotJson(BadInput):
    """The file is of another kind, or is damaged."""


def read_bytes(path: Path, largest: int) -> bytes:
    """Read a plain file or a pipe from the shell. Raises `OSError` as well as `BadInput`."""
    mode = path.stat().st_mode
    if not (stat.S_ISFIFO(mode) and path.is_relative_to("/dev")):
        require_plain_file(mode)
    with path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise BadInput(_("it is larger than {n} MB").format(n=largest // MEGABYTE))
    return data


def read_or_refuse(path: Path, largest: int) -> bytes:
    """Like `read_bytes`, but an error of the system becomes a `BadInput` too."""
    try:
        return read_bytes(path, largest)
    except OSError as error:
        raise BadInput(_("it cannot be read: {cause}").format(cause=cause_of(error))) from error


def visible(data: bytes) -> bytes:
    """Return only the visible ASCII, tabs and line ends, which are alike in every encoding."""
    return data.translate(None, _NOT_VISIBLE_ASCII).replace(b"\r", b"\n")


def start_of(path: Path) -> bytes:
    """Return the `visible` start of a file, by which its kind is told. It may be empty."""
    with suppress(OSError):
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return visible(file.read(2**16))
    return b""


def require_format(found: object, known: int) -> None:
    """Raise `BadInput` unless the "format" of a JSON file is a version that can be read."""
    if type(found) is not int or found < 1:
        raise BadInput(_('its "format" is not a version number, such as 1'))
    refuse_newer_format(found, known)


def refuse_newer_format(found: int, known: int) -> None:
    if found > known:
        message = _("it has format {found}, and this version of the app reads up to format {known}")
        raise BadInput(message.format(found=found, known=known))


def require_plain_file(mode: int) -> None:
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, _("it is a folder"))
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, _("it is a pipe or a device"))


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16 or UTF-32. No other encoding is guessed at."""
    not_text = BadInput(_("it is not a text file, so it is damaged or of another type"))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise not_text from error
        message = _(
            "it is not saved as UTF-8 (see line {line}). "
            "Open it in a text editor, and save it with the encoding UTF-8"
        )
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(message.format(line=line)) from error
    if "\0" in text:
        raise not_text
    # Some tools add a second byte-order mark, or the character with which DOS ends a file.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise BadInput(_("it is empty"))
    return text


def limit_values(text: str, separators: str, most: int) -> None:
    """Refuse a text with too many values. They are counted by their separators, before parsing."""
    if sum(map(text.count, separators)) > most:
        raise BadInput(_("it holds more than {n} values").format(n=number(most)))


def parse(text: str, parser: Callable[[str], T]) -> T:
    """Parse a text and check its nesting. `parser` raises `BadInput` for mistakes of syntax."""
    try:
        document = parser(text)
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(_("it holds an infinite number")) from error
    except RecursionError as error:
        raise nested_too_deeply() from error
    _check_nesting(document)
    return document


def parse_json_text(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_contradictions)
    except json.JSONDecodeError as error:
        before, after = text[: error.pos].rstrip(), text[error.pos :]
        if before.endswith(",") and after.startswith(("}", "]")):
            # Before version 3.13, Python blames the bracket after a stray comma.
            error = json.JSONDecodeError(error.msg, text, len(before) - 1)
        message = _("it is not valid JSON (line {line}, column {column})")
        raise NotJson(message.format(line=error.lineno, column=error.colno)) from error


def _without_contradictions(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value != fields[name]:
                message = _("the field {name!r} is given twice, with different values")
                raise BadInput(message.format(name=name[:50]))
    return fields


def _check_nesting(document: object) -> None:
    level = [document]
    for _depth in range(DEEPEST + 1):
        holders = [value for value in level if isinstance(value, dict | list)]
        if not holders:
            return
        level = [v for held in holders for v in (held.values() if isinstance(held, dict) else held)]
    raise nested_too_deeply()


def nested_too_deeply() -> BadInput:
    return BadInput(_("it is nested too deeply, more than {n} levels").format(n=DEEPEST))
