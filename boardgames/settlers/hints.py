"""What to say of a word that is not among those allowed."""

from collections.abc import Collection
from difflib import get_close_matches

from boardgames.core.i18n import _

LONGEST_QUOTE = 50
MOST_LISTED = 25


def quoted(value: object) -> str:
    """On one line and short, whatever was typed."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…")


def nearest(word: object, choices: Collection[str]) -> str | None:
    close = get_close_matches(str(word)[:LONGEST_QUOTE], [*map(str, choices)], n=1)
    return close[0] if close else None


def unknown(word: object, choices: Collection[str]) -> str:
    """Suggest the nearest choice, or else list them.

    >>> unknown("wod", ["wood", "stone"])
    "'wod' is unknown. Did you mean 'wood'?"
    """
    if close := nearest(word, choices):
        message = _("{word} is unknown. Did you mean {close}?")
    elif len(choices) <= MOST_LISTED:
        message = _("{word} is unknown. Choose from: {choices}")
    else:
        message = _("{word} is unknown")
    return message.format(word=quoted(word), close=quoted(close), choices=", ".join(choices))
