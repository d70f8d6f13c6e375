"""Gettext for all text that a player sees. Translate when text is shown, never at import."""

import gettext
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar
from unicodedata import bidirectional, category

from boardgames.core.data import RESOURCES

P = ParamSpec("P")
R = TypeVar("R")

DOMAIN = "boardgames"
SOURCE_LANGUAGE = "en"
LOCALES = RESOURCES / "locale"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_TURNS_WHAT_FOLLOWS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_SHAPELESS = {"Cc", "Cs", "Zl", "Zp"}

_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    """The source language, and every one with a compiled catalogue."""
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in compiled)]


def set_language(language: str | None) -> None:
    """Speak `language` from now on; None follows the system."""
    global _catalogue
    wanted = [language] if language else None
    _catalogue = gettext.translation(DOMAIN, LOCALES, wanted, fallback=True)


def language() -> str:
    """The language now spoken, as its catalogue names it."""
    return _catalogue.info().get("language", SOURCE_LANGUAGE)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    """For a message whose translation depends on where it stands, or on what it means."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _catalogue.ngettext(singular, plural, n)


def cached_by_language(maxsize: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """`lru_cache` for a function whose result holds translated text."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        cached = lru_cache(maxsize)(lambda _spoken, *args, **kwargs: function(*args, **kwargs))
        return wraps(function)(lambda *args, **kwargs: cached(_catalogue, *args, **kwargs))

    return decorate


def N_(message: str) -> str:  # noqa: N802 (gettext's customary name)
    """Mark a constant for the catalogue; it is passed through `_` where it is shown."""
    return message


def listing(items: Sequence[str]) -> str:
    """Join words as in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{some} and {last}").format(some=", ".join(items[:-1]), last=items[-1])


def alternatives(items: Sequence[str]) -> str:
    """Join words as in "a, b or c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{some} or {last}").format(some=", ".join(items[:-1]), last=items[-1])


def as_text(name: str) -> str:
    """A name, such that it neither breaks the line that it stands in nor reorders its words."""
    if name.isascii() and name.isprintable():
        return name
    letters = [
        " " if category(letter) in _SHAPELESS else letter
        for letter in name
        if bidirectional(letter) not in _TURNS_WHAT_FOLLOWS
    ]
    if _RIGHT_TO_LEFT.intersection(map(bidirectional, letters)):
        letters = [ISOLATE, *letters, END_ISOLATE]
    return "".join(letters)
