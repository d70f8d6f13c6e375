"""Reads TOML as people type it, and writes values on one line. The caller names the file."""

import re
import tomllib

from boardgames.core import text_files
from boardgames.core.errors import BadInput, quoted
from boardgames.core.game import Json
from boardgames.core.i18n import _

_KEY = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_ENDLESS_KEY = re.compile(rf"(?:\. *+(?:{_KEY}) *+){{{text_files.DEEPEST}}}")
"""Matches a key with very many dots, such as a.b.c and so on, which takes quadratic time."""
_PACK_LINE = re.compile(rb"(?im)^(format=|\[\[(card|faction))")


def is_toml_pack(start: bytes) -> bool:
    """Return whether a file that starts with these bytes is a pack in TOML."""
    return bool(_PACK_LINE.search(text_files.visible(start).replace(b"\t", b"")))


def clean_text(data: bytes) -> str:
    """Return a file's text without the invisible characters from pasting that TOML forbids."""
    text = re.sub("[\ufeff\u200b\x1a]", "", text_files.decode(data))
    return re.sub(r"\r+\n?", "\n", re.sub(r"[^\S\r\n ]", " ", text))


def parse_toml(text: str, *, given_twice: str) -> Json:
    """Return the tables, or raise `BadInput`. `given_twice` explains a field that is repeated."""

    def parse(text: str) -> Json:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise BadInput(_syntax_mistake(str(error), text, given_twice)) from error

    if _ENDLESS_KEY.search(text):
        raise text_files.nested_too_deeply()
    return text_files.parse(text, parse)


def _syntax_mistake(cause: str, text: str, given_twice: str) -> str:
    # Before Python 3.14, the error has its line only in its message.
    place = re.search(r"\(at line (\d+), column \d+\)$", cause)
    if place is None:
        return _("it is not valid TOML: {cause}").format(cause=cause)
    line = text.split("\n")[int(place[1]) - 1].strip()
    cause = cause[: place.start()].strip()
    if cause == "Invalid value":
        cause = _('Put text in straight quotes ("…"), and write true and false in lower case')
    elif cause == "Cannot overwrite a value":
        cause = given_twice
    message = _("line {number} is not valid TOML: {line}. {cause}")
    return message.format(number=place[1], line=quoted(line), cause=cause)


def inline(value: object) -> str:
    """Return a value as TOML on one line. The library would spread lists and tables over many.

    >>> inline([{}, {"deal": "wood"}])
    '[{}, { deal = "wood" }]'
    """
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(assignments(value))} }}" if value else "{}"
    import tomli_w  # Only writing needs it, so it must not slow the app's start.

    text = tomli_w.dumps({"x": value}).removeprefix("x = ").rstrip()
    return text.replace("\u00ad", "\\u00ad")  # An editor would not show a soft hyphen.


def assignments(table: Json) -> list[str]:
    keys = (key if re.fullmatch(r"[\w-]+", key, re.ASCII) else inline(key) for key in table)
    return [f"{key} = {inline(value)}" for key, value in zip(keys, table.values(), strict=True)]
