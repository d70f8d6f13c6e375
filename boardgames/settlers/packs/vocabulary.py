"""The words that players use for a pack's keywords, in each of the app's languages.

They come from the translation catalogues, so a new language needs no code. One phrase may have
several meanings, and the place where it stands decides between them.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from boardgames.core.errors import LONGEST_QUOTE
from boardgames.core.i18n import (
    _,
    alternatives,
    folded,
    in_each_language,
    listing,
    pgettext,
)
from boardgames.settlers import goods, words
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.packs.fields import ENTRIES, PARTS, Pack, field_types
from boardgames.settlers.parts import Colour, Trigger
from boardgames.settlers.schema import settings_of

LONGEST_TEXT = 1000
"""No longer text is searched for words."""

_MODELS = (Pack, *ENTRIES.values(), Trigger, *PARTS.values())
_PIECE = re.compile(r"\d+|[^\W\d_]+|[-=]>|[^\s_]")
_FIGURES = re.compile(r"[+-]?\d{1,9}([.,]\d\d?|([.,]\d+)?[eE][+-]?\d\d?)?")
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_AROUND_NUMBERS = ("times", "filler", "copies", "limit", "vp")
_SIGNS = {
    "and": ", + &",
    "then": ";",
    "gives": ": -> => →",
    "times": "x × *",
    "nothing": "- – — 0",
    "yes": "x ✓ ✔ 1",
    "no": "0",
}


class Token(NamedTuple):
    """A number, a sign, a known phrase or an unknown word."""

    text: str
    meanings: Collection[str]

    def among(self, choices: Collection[str]) -> str | None:
        return next((meaning for meaning in self.meanings if meaning in choices), None)

    @property
    def number(self) -> int | None:
        figures = self.text if self.text.isdecimal() else self.among(("1", "2", "3"))
        return None if figures is None else int(figures)


def keyword(text: str) -> str:
    """Return a field's name or a fixed word in lower case, with underscores between its words.

    >>> keyword(" Raze for VP ")
    'raze_for_vp'
    """
    return "_".join(unicodedata.normalize("NFKC", text).lower().replace("-", " ").split())


def meaning(text: str, choices: Collection[str]) -> str | None:
    """Return the choice that a text stands for.

    >>> meaning("Rot", ["red"]), meaning("Raze token", ["sword"]), meaning("Rot", ["sword"])
    ('red', 'sword', None)
    """
    if (word := keyword(text)) in choices:  # The standard packs need no catalogue.
        return word
    if len(text) > LONGEST_TEXT:
        return None
    return Token(text, _phrases().get(_key(_pieces(text)), ())).among(choices)


def whole_number(text: str) -> int | None:
    """Return a number as people and spreadsheets write it, or None for any other text.

    >>> [whole_number(text) for text in ("2", "2,0", "2.00E+00", "2x", "2 VP", "twice", "2.5")]
    [2, 2, 2, 2, 2, 2, None]
    """
    text = unicodedata.normalize("NFKC", text).strip()
    if _FIGURES.fullmatch(text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    words = tokens(text) if len(text) <= LONGEST_QUOTE else []
    words = [word for word in words if not word.among(_AROUND_NUMBERS)]
    return words[0].number if len(words) == 1 else None


def tokens(text: str) -> list[Token]:
    """Split a text into the longest phrases that are known."""
    pieces, phrases, found, start = _pieces(text), _phrases(), [], 0
    key = _key(pieces)
    while start < len(pieces):
        ends = range(min(len(pieces), start + _longest_from().get(key[start], 1)), start, -1)
        end = next((end for end in ends if key[start:end] in phrases), start + 1)
        meanings = phrases.get(key[start:end], ())
        if pair := next((both for both in meanings if " " in both), None):
            found += [Token(word, (word,)) for word in pair.split()]
        else:
            found.append(Token(" ".join(pieces[start:end]), meanings))
        start = end
    return found


def unknown(word: object, choices: Collection[str]) -> str:
    """Return a message that suggests the nearest choice in any language, or else lists them."""
    return goods.unknown(word, choices, nearest(word, choices))


def nearest(word: object, choices: Collection[str], cutoff: float = 0.6) -> str | None:
    """Return the spelling of a choice, in any language, that a word is most like."""
    typed = keyword(str(word)[:LONGEST_QUOTE])
    if close := goods.nearest(typed, choices, cutoff=0.75):
        return close
    spelt = {choice: choice for choice in choices}
    spelt |= {keyword(phrase): phrase for word, phrase in _spellings() if word in choices}
    close = goods.nearest(typed, spelt, cutoff)
    return close if close is None or close in choices else spelt[close]


def _pieces(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).replace(words.SOFT_HYPHEN, "")
    return _PIECE.findall(_HYPHEN.sub(" ", text.strip().rstrip(".")))


def _key(pieces: list[str]) -> tuple[str, ...]:
    return tuple(map(folded, pieces))


@cache
def _phrases() -> Mapping[tuple[str, ...], Collection[str]]:
    """Return the meanings of each phrase. A phrase that is a keyword means that first."""
    phrases: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    signs = [(word, sign) for word, all_signs in _SIGNS.items() for sign in all_signs.split()]
    for word, phrase in (*((word, word) for word in _keywords()), *signs, *_spellings()):
        phrases[_key(_pieces(phrase))][str(word)] = None
    return dict(phrases)


@cache
def _longest_from() -> Mapping[str, int]:
    """Return the length of the longest phrase that starts with each word."""
    return {phrase[0]: len(phrase) for phrase in sorted(_phrases(), key=len) if phrase}


def _keywords() -> Iterator[str]:
    yield from Good
    for model in _MODELS:
        for name, field in field_types(model).items():
            yield from (name, *field.choices)


@cache
def _spellings() -> list[tuple[str, str]]:
    """Return pairs of a keyword, or of two in a row, and a phrase that stands for it."""
    spoken = in_each_language(lambda: [*_printed(), *_labels(), *_typed()])
    return [pair for pairs in spoken for pair in pairs]


def _printed() -> Iterator[tuple[str, str]]:
    """Yield the words that the app prints in the current language."""
    for good in Good:
        yield good, words.good(good)
        for n in (1, 2, 5):  # Some languages have a third form, for five and more.
            yield good, " ".join(words.amount(good, n).replace(str(n), "").split())
    yield from ((good, words.any_amount(good)) for good in HELD)
    for deck, good in (("common", Good.COMMON_CARD), ("faction", Good.FACTION_CARD)):
        yield deck, words.good(good)
        yield deck, words.amount(good, 2).replace("2", "").strip()
    for colour in Colour:
        yield colour, words.colour(colour)
        yield colour, words.location(colour)
        yield colour, words.location(colour).split(maxsplit=1)[-1]  # This drops the article.
        yield f"per {colour}", words.per_location(colour)
    yield from ((kind, words.kind(kind)) for kind in Kind)
    yield from {
        "per common": words.per_location("common"),
        "per samurai": _("per samurai"),
        "nothing": _("nothing"),
        "and": listing(["", ""]),
        "or": alternatives(["", ""]),
        "then": _("{first}, then {second}").format(first="", second="").strip(", "),
        "pay": _("pay {goods}").format(goods=""),
        "common": _("Common cards"),
        "pack": _("Pack"),
        "card": _("Cards"),
    }.items()
    yield "gain", _("gain {goods}").format(goods="")
    yield "gain", _("draw {goods}").format(goods="")


def _labels() -> Iterator[tuple[str, str]]:
    """Yield what the card editor calls each part, each field and each choice."""
    yield from ((name, _(part.label)) for name, part in PARTS.items() if part.label)
    for model in _MODELS:
        for name, setting in settings_of(model).items():
            yield name, _(setting.label.text)
            for value, english_name in setting.label.choices.items():
                if isinstance(value, str):
                    yield value, _(english_name)


def _typed() -> Iterator[tuple[str, str]]:
    """Yield more words that players type. A translation may list any number of them."""
    lists = {
        "sword": pgettext("words in a pack", "raze token, raze tokens"),
        "vp": pgettext("words in a pack", "victory points, point, points, VPs"),
        "house": pgettext("words in a pack", "house, houses"),
        "resource": pgettext("words in a pack", "resource, resources"),
        "grey": pgettext("words in a pack", "gray"),
        "purple": pgettext("words in a pack", "violet"),
        "common": pgettext("words in a pack", "common"),
        "faction": pgettext("words in a pack", "faction, factions, a faction location"),
        "name": pgettext("words in a pack", "card name, title"),
        "pack_name": pgettext("words in a pack", "pack name"),
        "kind": pgettext("words in a pack", "type, card type"),
        "colours": pgettext("words in a pack", "colour, color, colors"),
        "cost": pgettext("words in a pack", "costs, build cost, building cost"),
        "copies": pgettext("words in a pack", "quantity, qty, count"),
        "copy": pgettext("words in a pack", "copy"),
        "effect": pgettext("words in a pack", "effect, effects, ability"),
        "bonus": pgettext("words in a pack", "build bonus, building bonus"),
        "when": pgettext("words in a pack", "when, trigger, each time, whenever"),
        "pay": pgettext("words in a pack", "pay, spend"),
        "build": pgettext("words in a pack", "build, building"),
        "raze": pgettext("words in a pack", "raze, razing"),
        "steal": pgettext("words in a pack", "steal"),
        "store": pgettext("words in a pack", "store, keep"),
        "gives": pgettext("words in a pack", "to"),
        "per": pgettext("words in a pack", "per, for each, for every"),
        "cap": pgettext("words in a pack", "max, at most, up to"),
        "limit": pgettext("words in a pack", "max, at most, up to, a round, per round"),
        "filler": pgettext("words in a pack", "you, you own, times"),
        "1": pgettext("words in a pack", "a, an, one, once"),
        "2": pgettext("words in a pack", "two, twice"),
        "3": pgettext("words in a pack", "three"),
        "yes": pgettext("words in a pack", "yes, true"),
        "no": pgettext("words in a pack", "no, false"),
        "nothing": pgettext("words in a pack", "none, free"),
        "total": pgettext("words in a pack", "total, sum"),
        "notes": pgettext("words in a pack", "note, notes, comment, comments"),
    }
    for word, phrases in lists.items():
        yield from ((word, phrase.strip()) for phrase in phrases.split(","))
