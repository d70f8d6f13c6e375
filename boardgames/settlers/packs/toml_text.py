"""Reads and writes the tables of a pack as TOML."""

import re
import tomllib
from collections import Counter

from boardgames.core import text_files
from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers.cards import MOST_DESIGNS, MOST_FACTIONS, too_many_entries
from boardgames.settlers.goods import quoted

MOST_VALUES = 50_000

_ENTRY_HEADER = re.compile(r"^ *\[\[ *(card|faction)s? *\]\]", re.MULTILINE | re.IGNORECASE)
_KEY = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_ENDLESS_KEY = re.compile(rf"(?:\. *+(?:{_KEY}) *+){{{text_files.DEEPEST}}}")
"""Matches a key with very many dots, such as a.b.c and so on, which takes quadratic time."""


def read_toml(data: bytes) -> Json:
    """Return the tables of a TOML file, or raise `BadInput`. The caller names the file."""
    text = _without_invisible(text_files.decode(data))
    if text.lstrip().startswith("{"):
        raise BadInput(_("it is JSON, like a saved game, and a pack is TOML"))
    text_files.limit_values(text, "=,[", MOST_VALUES)
    # Entries are counted before parsing, because parsing thousands of them takes a second.
    entries = Counter(map(str.lower, _ENTRY_HEADER.findall(text)))
    if entries["faction"] > MOST_FACTIONS or entries["card"] > MOST_DESIGNS:
        raise BadInput(too_many_entries())
    return _parse(text)


def read_inline(text: str) -> object:
    """Return the value of one line of TOML, such as a list or a table, or raise `BadInput`."""
    try:
        return _parse(f"value = {text}")["value"]
    except BadInput as error:
        message = _("it starts with a bracket or a quotation mark, but is not valid TOML")
        raise BadInput(message) from error


def _parse(text: str) -> Json:
    if _ENDLESS_KEY.search(text):
        raise text_files.nested_too_deeply()
    return text_files.parse(text, _toml)


def _toml(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_mistake(str(error), text)) from error


def _without_invisible(text: str) -> str:
    """Remove or replace the invisible characters that pasting leaves and that TOML forbids."""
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


def write_toml(tables: Json) -> bytes:
    """Return a file with a paragraph for each faction and card, and a line for each field."""
    own = {field: value for field, value in tables.items() if field not in ("faction", "card")}
    paragraphs = [_assignments(own)]
    for kind in ("faction", "card"):
        paragraphs += [[f"[[{kind}]]", *_assignments(entry)] for entry in tables[kind]]
    return ("\n\n".join(map("\n".join, paragraphs)) + "\n").encode()


def inline(value: object) -> str:
    """Return a value as TOML on one line. The library would spread lists and tables over many.

    >>> inline([{}, {"deal": "wood"}])
    '[{}, { deal = "wood" }]'
    """
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(_assignments(value))} }}" if value else "{}"
    import tomli_w  # Only writing needs it, so it must not slow the app's start.

    text = tomli_w.dumps({"x": value}).removeprefix("x = ").rstrip()
    return text.replace("\u00ad", "\\u00ad")  # An editor would not show a soft hyphen.


def _assignments(table: Json) -> list[str]:
    keys = (key if re.fullmatch(r"[\w-]+", key, re.ASCII) else inline(key) for key in table)
    return [f"{key} = {inline(value)}" for key, value in zip(keys, table.values(), strict=True)]
