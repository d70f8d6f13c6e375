"""The short form of a line in the log: a few words, with icons and the names of cards."""

from collections.abc import Callable, Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from boardgames.ui.render.picture import Picture

NO_BREAK = "\u00a0"


class Span(NamedTuple):
    """Plain text, which may be followed by an icon."""

    text: str = ""
    icon: str = ""
    """The name of an SVG among the assets."""
    card: Callable[[], Picture] | None = None
    """Returns the card that is shown while the span is pointed at."""
    is_player: bool = False
    """True if the text is a player's name."""


def fill(template: str, spans_for: Callable[[str], Iterable[Span]]) -> Iterator[Span]:
    """Yield the spans of a format string. Whatever fills a placeholder is never parsed."""
    for text, placeholder, _format, _conversion in Formatter().parse(template):
        if text:
            yield Span(text)
        if placeholder:
            yield from spans_for(placeholder)


def joined(spans: Iterable[Span], between: str = " ") -> list[Span]:
    return [part for span in spans for part in (Span(between), span)][1:]
