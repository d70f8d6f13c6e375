"""From a file to its text, however an editor saved it. Saves, settings and packs all pass here.

A `BadInput` from here gives the cause, and leaves naming the file to the caller.
"""

import errno
import json
import re
import stat
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, number

T = TypeVar("T")

MEGABYTE = 2**20
DEEPEST = 50
"""Lists and tables inside one another."""

# U+07xx is left out: those are the bytes of ß or Ü before a quotation mark in Windows-1252.
_UTF_8_LETTER = re.compile("[^\0-\x7f\u0700-\u07ff\udc80-\udcff]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_OTHER_SCRIPT = re.compile("[\udc80-\udcff]{4}")  # no western word has four accents in a row


def read_bytes(path: Path, largest: int) -> bytes:
    """Raises `OSError` too. It does not wait on a device or a pipe, but for one from the shell."""
    mode = path.stat().st_mode
    if not (stat.S_ISFIFO(mode) and path.is_relative_to("/dev")):
        require_plain_file(mode)
    with path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise BadInput(_("it is larger than {n} MB").format(n=largest // MEGABYTE))
    return data


def require_plain_file(mode: int) -> None:
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, _("it is a folder"))
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, _("it is a pipe or a device"))


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte-order mark, or else Windows-1252."""
    encoding = json.detect_encoding(data)  # right for any text that starts in ASCII
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if not encoding.startswith("utf-8") or b"\0" in data:
            raise _not_text() from error
        text = _decode_western(data)
    if "\0" in text:
        raise _not_text()
    text = text.lstrip("\ufeff").rstrip("\x1a")  # a second mark, and DOS's end of the file
    if not text.strip():
        raise BadInput(_("it is empty"))
    return text


def limit_values(text: str, separators: str, most: int) -> None:
    """Counting separators is near enough, and known before any value is built."""
    if sum(map(text.count, separators)) > most:
        raise BadInput(_("it holds more than {n} values").format(n=number(most)))


def parse(text: str, parser: Callable[[str], T]) -> T:
    """`parser` raises `BadInput` for the mistakes of its own syntax."""
    try:
        document = parser(text)
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(_("it holds an endless number")) from error
    except RecursionError as error:
        raise nested_too_deeply() from error
    _check_nesting(document)
    return document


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


def _decode_western(data: bytes) -> str:
    """Any bytes make some text in Windows-1252, so the signs of a wrong guess are looked for."""
    escaped = data.decode(errors="surrogateescape")
    if found := _OTHER_SCRIPT.search(escaped):
        message = _("line {line} is neither UTF-8 nor Windows-1252; save the file as UTF-8")
    elif _UTF_8_LETTER.search(escaped) and (found := _STRAY_BYTE.search(escaped)):
        message = _("it mixes encodings: line {line} is not UTF-8, as other parts of it are")
    else:
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError as error:
            raise _not_text() from error
    raise BadInput(message.format(line=escaped.count("\n", 0, found.start()) + 1))


def _not_text() -> BadInput:
    return BadInput(_("it is not text, so it is damaged or of another kind"))
