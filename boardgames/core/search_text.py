"""Text as a search compares it."""

import unicodedata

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
