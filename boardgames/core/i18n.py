"""Translation of all text that a player sees. Translate when text is shown, never at import."""

import gettext
import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar
from unicodedata import bidirectional, category

from boardgames.core.package import RESOURCES

P = ParamSpec("P")
R = TypeVar("R")

DOMAIN = "boardgames"
SOURCE_LANGUAGE = "en"
SYSTEM = "system"
"""Stands for the first of the system's languages that the app has a catalogue for."""
LOCALES = RESOURCES / "locale"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_TURNS_WHAT_FOLLOWS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_SHAPELESS = {"Cc", "Cs", "Zl", "Zp"}

_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

desktop_languages: list[str] = []
"""The languages from the desktop's own settings, which count if no variable names any."""
_catalogue = gettext.NullTranslations()
_catalogues = {SOURCE_LANGUAGE: _catalogue}
_override: ContextVar[gettext.NullTranslations] = ContextVar("override")
"""The catalogue that one thread uses for a moment, in place of the app's."""


def languages() -> list[str]:
    """Return the source language and every language that has a compiled catalogue."""
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in compiled)]


def system_languages() -> list[str]:
    """Return the user's languages, the favourite first: "pt_BR" and then "pt" for pt_BR.UTF-8."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):  # As in GNU gettext, this outranks LANGUAGE.
        return []
    chosen = next(filter(None, map(os.environ.get, _LANGUAGE_VARIABLES)), None)
    found = []
    for name in chosen.split(":") if chosen else desktop_languages:
        spoken, *details = re.split("[-_]", re.split("[.@]", name)[0])
        found += [f"{spoken.lower()}_{region.upper()}" for region in details[-1:]]
        found.append(spoken.lower())
    return found


def resolved(choice: str) -> str:
    """Return which of `languages` is used for a language or for `SYSTEM`."""
    wanted, spoken = system_languages() if choice == SYSTEM else [choice], languages()
    return next((language for language in wanted if language in spoken), SOURCE_LANGUAGE)


def set_language(choice: str) -> None:
    """Use a language, or that of the `SYSTEM`, from now on. Until then English is used."""
    global _catalogue
    _catalogue = _catalogue_of(resolved(choice))


def in_each_language(function: Callable[[], R]) -> list[R]:
    """Return a function's result in each of `languages`. Other threads keep the app's language."""
    results = []
    for spoken in languages():
        before = _override.set(_catalogue_of(spoken))
        try:
            results.append(function())
        finally:
            _override.reset(before)
    return results


def own_name(language: str) -> str:
    """Return what a language calls itself."""
    pgettext = _catalogue_of(language).pgettext  # under this name, `tools.catalogue` finds it
    return pgettext("the name of this language", "English")


def translations_of(message: str) -> tuple[tuple[str, str], ...]:
    """Return each language in which a message reads otherwise than in English, with its text."""
    texts = ((each, _catalogue_of(each).gettext(message)) for each in languages())
    return tuple((each, text) for each, text in texts if text != message)


def _catalogue_of(language: str) -> gettext.NullTranslations:
    if language not in _catalogues:
        with (LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as file:
            _catalogues[language] = gettext.GNUTranslations(file)
    return _catalogues[language]


def language() -> str:
    """Return the current language, as its catalogue names it."""
    return _override.get(_catalogue).info().get("language", SOURCE_LANGUAGE)


def _(message: str) -> str:
    return _override.get(_catalogue).gettext(message)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose translation depends on where it stands or what it means."""
    return _override.get(_catalogue).pgettext(context, message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _override.get(_catalogue).ngettext(singular, plural, n)


def cached_by_language(maxsize: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Cache a function whose result holds translated text, separately for each language."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @lru_cache(maxsize)
        def cached(_spoken: object, /, *args: P.args, **kwargs: P.kwargs) -> R:
            return function(*args, **kwargs)

        return wraps(function)(
            lambda *args, **kwargs: cached(_override.get(_catalogue), *args, **kwargs)
        )

    return decorate


def N_(message: str) -> str:  # noqa: N802 (gettext's customary name)
    """Mark a constant for the catalogue. It is passed through `_` where it is shown."""
    return message


def in_language(names: Mapping[str, str]) -> str:
    """Return, as text, the one of a thing's names by language that the player reads best."""
    return as_text(names.get(language()) or names.get(SOURCE_LANGUAGE, ""))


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
    """Return a name in a form that neither breaks its line nor reorders the words around it."""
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
    """Write a number as the current language does. This is for people, never for JSON."""
    marks = {".": pgettext("decimal mark", "."), ",": pgettext("between thousands", ",")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(marks))


def percent(share: float) -> str:
    """Write a share from 0 to 1 as a percentage."""
    return _("{n}%").format(n=number(100 * share))


# Unicode does not decompose these letters, and keyboards lack this apostrophe.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'"})


def folded(text: str) -> str:
    """Return text without case and accents, as a search compares it.

    >>> folded("Große MÜHLE, Søndre Café")
    'grosse muhle, sondre cafe'
    """
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
