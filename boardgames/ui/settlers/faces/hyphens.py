"""Where a name may be broken: between words, between the parts of a compound, or at a syllable."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from boardgames.core.package import RESOURCES

SOFT_HYPHEN = "\u00ad"

# Few names are broken, so these are compiled only when one is.
_WORD = r"[^\W\d_]+"
# Of the consonants between two vowels, the last begins a syllable. Some pairs count as one.
_VOWEL, _CONSONANT = "[aeiouyäöü]", "[b-df-hj-np-tv-xzß]"
_SYLLABLE = rf"{_VOWEL}{_CONSONANT}*?(?=(?:sch|ck|qu|[cpst]h|{_CONSONANT}){_VOWEL})"
_SHORTEST_PART = 3

Break = tuple[str, str]


def breaks(name: str) -> Iterator[list[Break]]:
    """Each way to set it in two lines, in three groups from the best to the worst."""
    plain = name.replace(SOFT_HYPHEN, "")
    yield [(plain[:n].rstrip(), plain[n:]) for n in range(1, len(plain)) if plain[n - 1] in " -"]
    marked = [found.start() - n for n, found in enumerate(re.finditer(SOFT_HYPHEN, name))]
    words = list(re.finditer(_WORD, plain))
    joints = marked or [word.start() + n for word in words if (n := _joint(word.group()))]
    yield _hyphenated(plain, joints)
    ends = sorted({*joints, *(end for word in words for end in word.span())})
    yield _hyphenated(plain, [cut for part in pairwise(ends) for cut in _syllables(plain, *part)])


def _joint(word: str) -> int | None:
    starts = range(_SHORTEST_PART, len(word))
    return next((n for n in starts if word[n:].lower() in _endings()), None)


def _syllables(text: str, start: int, end: int) -> Iterator[int]:
    cuts = (found.end() for found in re.compile(_SYLLABLE, re.I).finditer(text, start, end))
    return (cut for cut in cuts if min(cut - start, end - cut) >= 2)


def _hyphenated(text: str, cuts: list[int]) -> list[Break]:
    return [(f"{text[:n]}-", text[n:]) for n in cuts]


@cache
def _endings() -> frozenset[str]:
    lines = (RESOURCES / "settlers" / "word-endings.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
