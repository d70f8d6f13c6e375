"""Finding words in the rules, whatever their case and accents."""

import re

from boardgames.core.folding import folded

Span = tuple[int, int]


def hits(text: str, query: str) -> list[Span]:
    """Where the query's words stand in the text, if every one of them does.

    >>> hits("Größe und GRÜN", "grosse grun")
    [(0, 5), (10, 14)]
    >>> hits("Größe und GRÜN", "grosse blau")
    []
    """
    words = sorted(set(folded(query).split()), key=len, reverse=True)
    letters = [folded(letter) for letter in text]
    searched = "".join(letters)
    if not words or not all(word in searched for word in words):
        return []
    origins = [place for place, letter in enumerate(letters) for _part in letter]
    found = re.finditer("|".join(map(re.escape, words)), searched)
    return [(origins[each.start()], origins[each.end() - 1] + 1) for each in found]
