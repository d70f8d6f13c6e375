"""Fitting names and sentences to a card."""

import re
from typing import NamedTuple

from boardgames.ui.render.fonts import SMALLEST, Face, text_width
from boardgames.ui.render.picture import CENTRE, Layer, Text
from boardgames.ui.settlers.faces.hyphens import SOFT_HYPHEN, breaks

_SENTENCE_GAP = re.compile(r"(?<=\.)\s")
_WORD_GAP = re.compile(r"(?<!\d)\s")  # a number stays with its noun
_MOST_CONDENSED = 0.85


class Lines(NamedTuple):
    """Centred lines of one size."""

    texts: tuple[str, ...]
    face: Face
    size: float
    width: float
    leading: float = 1
    condensed: float = 1

    @property
    def height(self) -> float:
        return len(self.texts) * self.size * self.leading

    @property
    def is_whole(self) -> bool:
        room = self.width / self.condensed
        return all(text_width(text, self.face, SMALLEST) <= room for text in self.texts)

    def at(self, y: float, colour: str) -> list[Layer]:
        """With their middle at (0, y)."""
        pitch = self.size * self.leading
        first = y - (self.height - pitch) / 2 + self.size * 0.31
        line = Text("", 0, 0, self.size, colour, self.face, CENTRE, self.width, self.condensed)
        return [line._replace(text=text, y=first + n * pitch) for n, text in enumerate(self.texts)]


def title(name: str, face: Face, size: float, width: float) -> Lines:
    """On one line if the smallest type allows it, else on two."""

    def widest(lines: tuple[str, ...]) -> float:
        return max(text_width(line, face, SMALLEST) for line in lines)

    name = " ".join(name.split())
    best: tuple[str, ...] = (name.replace(SOFT_HYPHEN, ""),)
    if widest(best) <= width:
        return Lines(best, face, size, width)
    for splits in breaks(name):
        if widest(best := min([best, *splits], key=widest)) <= width:
            break
    return Lines(best, face, SMALLEST, width, 0.94)


def tight_title(name: str, face: Face, size: float, width: float) -> Lines:
    """Where a second line is dear, the letters are first made narrower."""
    lines = title(name, face, size, width / _MOST_CONDENSED)
    if len(lines.texts) > 1:
        return title(name, face, size, width)
    natural = text_width(lines.texts[0], face, SMALLEST)
    return lines._replace(width=width, condensed=min(1, width / (natural + 0.1)))


def prose(text: str, size: int, width: float, height: float) -> Lines:
    """In the largest type that fits, if possible with each sentence on lines of its own.

    In the smallest type it may be higher than asked.
    """
    for tried in range(size, SMALLEST - 1, -1):
        for paragraphs in (_SENTENCE_GAP.split(text), text.splitlines()):
            texts = tuple(line for part in paragraphs for line in _balanced(part, tried, width))
            lines = Lines(texts, Face.BODY, tried, width, 1.04)
            if lines.height <= height:
                return lines
    return lines


def cut_to(lines: Lines, height: float) -> Lines:
    """What finds no room runs on in the last line, which then ends in an ellipsis."""
    if lines.height <= height:
        return lines
    last = int(height / lines.size / lines.leading) - 1
    return lines._replace(texts=(*lines.texts[:last], " ".join(lines.texts[last:])))


def _balanced(text: str, size: float, width: float) -> list[str]:
    """As narrow as it can be in the fewest lines, so that no word stands alone in the last."""
    lines = _wrapped(text, size, width)
    for narrower in range(int(width), int(width / 2), -12):
        if len(tighter := _wrapped(text, size, narrower)) > len(lines):
            break
        lines = tighter
    return lines


def _wrapped(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in _WORD_GAP.split(text):
        if lines and text_width(longer := f"{lines[-1]} {word}", Face.BODY, size) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
