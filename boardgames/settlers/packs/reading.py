"""From a pack's file to its tables, in whichever encoding an editor saved it."""

import codecs
import re
import tomllib
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers.hints import quoted

LARGEST_PACK = 2**20


def read_tables(path: Path) -> Json:
    """Raises `BadInput`, which leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_PACK + 1)
    except OSError as error:
        raise BadInput(_("it cannot be read: {cause}").format(cause=error.strerror)) from error
    if len(data) > LARGEST_PACK:
        raise BadInput(_("it is larger than {n} MB").format(n=LARGEST_PACK // 2**20))
    text = _decode(data)
    if not text.strip():
        raise BadInput(_("it is empty"))
    if text.lstrip().startswith("{"):
        raise BadInput(_("it is JSON, like a saved game, and a pack is TOML"))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_mistake(str(error), text)) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_("it is nested too deeply or holds an endless number")) from error


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # TOML forbids these unseen characters, which come of pasting and of joining files.
            text = re.sub(r"[^\S\r\n]", " ", re.sub("[\ufeff\u200b\x1a]", "", text))
            return re.sub(r"\r+\n?", "\n", text)
    raise BadInput(_("it is not text; save it as plain text in UTF-8"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:  # a pack starts with an ASCII character
        return ("utf-16-le" if data[0] else "utf-16-be",)
    return ("utf-8", "cp1252")


def _syntax_mistake(cause: str, text: str) -> str:
    # Before Python 3.14, the error has its line only in its message.
    place = re.search(r"\(at line (\d+), column \d+\)$", cause)
    if place is None:
        return _("it is not valid TOML: {cause}").format(cause=cause)
    line = text.split("\n")[int(place[1]) - 1].strip()
    cause = cause[: place.start()].strip()
    if cause == "Invalid value":
        cause = _('Put text in straight quotes ("…"), and write true and false in lower case')
    elif cause == "Cannot overwrite a value":
        cause = _("This field is given twice. Does each card start with [[card]]?")
    message = _("line {number} is not valid TOML: {line}. {cause}")
    return message.format(number=place[1], line=quoted(line), cause=cause)
