"""Text as a search sees it: without case and accents."""

import unicodedata

# Letters that Unicode does not take apart, and the apostrophe that keyboards lack.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'"})


def folded(text: str) -> str:
    """
    >>> folded("Große MÜHLE, Søndre Café")
    'grosse muhle, sondre cafe'
    """
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
