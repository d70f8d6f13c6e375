"""From a pack's file to its tables, in whichever encoding an editor saved it."""

import re
import tomllib
from collections import Counter
from pathlib import Path

from boardgames.core import reading
from boardgames.core.errors import BadInput, cause_of
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers.designs import MOST_DESIGNS, MOST_FACTIONS, too_many_entries
from boardgames.settlers.hints import quoted

LARGEST_PACK = reading.MEGABYTE
MOST_VALUES = 50_000

_ENTRY = re.compile(r"^ *\[\[ *(card|faction)s? *\]\]", re.MULTILINE | re.IGNORECASE)
_KEY = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_ENDLESS_KEY = re.compile(rf"(?:\. *+(?:{_KEY}) *+){{{reading.DEEPEST}}}")
"""Such as a.b.c and so on, which takes the parser quadratic time."""


def read_tables(path: Path) -> Json:
    """Raises `BadInput`, which leaves naming the file to the caller."""
    try:
        data = reading.read_bytes(path, LARGEST_PACK)
    except OSError as error:
        raise BadInput(_("it cannot be read: {cause}").format(cause=cause_of(error))) from error
    text = _without_unseen(reading.decode(data))
    if text.lstrip().startswith("{"):
        raise BadInput(_("it is JSON, like a saved game, and a pack is TOML"))
    reading.limit_values(text, "=,[", MOST_VALUES)
    entries = Counter(map(str.lower, _ENTRY.findall(text)))  # parsing thousands takes a second
    if entries["faction"] > MOST_FACTIONS or entries["card"] > MOST_DESIGNS:
        raise BadInput(too_many_entries())
    if _ENDLESS_KEY.search(text):
        raise reading.nested_too_deeply()
    return reading.parse(text, _toml)


def _toml(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_mistake(str(error), text)) from error


def _without_unseen(text: str) -> str:
    """TOML forbids these characters, which come of pasting and of joining files."""
    text = re.sub(r"[^\S\r\n ]", " ", re.sub("[\ufeff\u200b\x1a]", "", text))
    return re.sub(r"\r+\n?", "\n", text)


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
