"""Reads and writes the tables of a pack as TOML."""

import re
from collections import Counter

from boardgames.core import text_files
from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.toml_text import assignments, clean_text, parse_toml
from boardgames.settlers.cards import MOST_DESIGNS, MOST_FACTIONS, too_many_entries

MOST_VALUES = 50_000

_ENTRY_HEADER = re.compile(r"^ *\[\[ *(card|faction)s? *\]\]", re.MULTILINE | re.IGNORECASE)


def read_toml(data: bytes) -> Json:
    """Return the tables of a TOML file, or raise `BadInput`. The caller names the file."""
    text = clean_text(data)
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
    given_twice = _("This field is given twice. Does each card start with [[card]]?")
    return parse_toml(text, given_twice=given_twice)


def write_toml(tables: Json) -> bytes:
    """Return a file with a paragraph for each faction and card, and a line for each field."""
    own = {field: value for field, value in tables.items() if field not in ("faction", "card")}
    paragraphs = [assignments(own)]
    for kind in ("faction", "card"):
        paragraphs += [[f"[[{kind}]]", *assignments(entry)] for entry in tables[kind]]
    return ("\n\n".join(map("\n".join, paragraphs)) + "\n").encode()
