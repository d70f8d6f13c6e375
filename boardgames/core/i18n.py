"""Gettext for all text that a player sees. Translate when text is shown, never at import."""

import gettext
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar
from unicodedata import bidirectional, category

from boardgames.core.package import RESOURCES
from boardgames.core.system_language import system_languages

P = ParamSpec("P")
R = TypeVar("R")

DOMAIN = "boardgames"
SOURCE_LANGUAGE = "en"
SYSTEM = "system"
"""In place of a language: the first of the system's that the app speaks."""
LOCALES = RESOURCES / "locale"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_TURNS_WHAT_FOLLOWS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_SHAPELESS = {"Cc", "Cs", "Zl", "Zp"}

_catalogue = gettext.NullTranslations()
_catalogues = {SOURCE_LANGUAGE: _catalogue}


def languages() -> list[str]:
    """The source language, and every one with a compiled catalogue."""
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in compiled)]


def resolved(choice: str) -> str:
    """Which of `languages` is spoken for a language or `SYSTEM`."""
    wanted, spoken = system_languages() if choice == SYSTEM else [choice], languages()
    return next((language for language in wanted if language in spoken), SOURCE_LANGUAGE)


def set_language(choice: str) -> None:
    """Speak a language, or the `SYSTEM`'s, from now on. Until this is called, it is English."""
    global _catalogue
    _catalogue = _catalogue_of(resolved(choice))


def own_name(language: str) -> str:
    """What a language calls itself."""
    pgettext = _catalogue_of(language).pgettext  # under this name, `tools.catalogue` finds it
    return pgettext("the name of this language", "English")


def _catalogue_of(language: str) -> gettext.NullTranslations:
    if language not in _catalogues:
        with (LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
            _catalogues[language] = gettext.GNUTranslations(file)
    return _catalogues[language]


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
    """For a function whose result holds translated text."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @lru_cache(maxsize)
        def cached(_spoken: object, /, *args: P.args, **kwargs: P.kwargs) -> R:
            return function(*args, **kwargs)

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


def number(value: float, decimals: int = 0) -> str:
    """With its thousands set off."""
    marks = {".": pgettext("decimal mark", "."), ",": pgettext("between thousands", ",")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(marks))


def percent(share: float) -> str:
    """Of a share from 0 to 1."""
    return _("{n}%").format(n=number(100 * share))
