"""Fitting names and sentences to a card."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from boardgames.ui.paint.fonts import SMALLEST, Face, text_width
from boardgames.ui.paint.picture import Layer, Text

_SENTENCE_GAP = re.compile(r"(?<=\.)\s")
_WORD_GAP = re.compile(r"(?<!\d)\s")  # a number stays with its noun
_SYLLABLE = re.compile(r"(?<=\w\w)(?:sch|[cpst]h|[b-df-hj-np-tv-xz])[aeiouyäöü]\w")  # a guess
_JOINT = re.compile(r"(?<=\w\wen|\wngs)[b-df-hj-np-tv-xz][aeiouäöü]\w\w")  # of a German compound


class Lines(NamedTuple):
    """Centred lines of one size."""

    texts: tuple[str, ...]
    face: Face
    size: float
    width: float
    leading: float = 1

    @property
    def height(self) -> float:
        return len(self.texts) * self.size * self.leading

    def at(self, y: float, colour: str) -> list[Layer]:
        """With their middle at (0, y)."""
        pitch = self.size * self.leading
        first = y - (self.height - pitch) / 2 + self.size * 0.31
        return [
            Text(text, 0, first + n * pitch, self.size, colour, self.face, max_width=self.width)
            for n, text in enumerate(self.texts)
        ]


def title(name: str, face: Face, size: float, width: float) -> Lines:
    """On one line if the smallest type allows it, else on two."""

    def fits(*lines: str) -> bool:
        return all(text_width(line, face, SMALLEST) <= width for line in lines)

    def widest(lines: tuple[str, str]) -> float:
        return max(text_width(line, face, SMALLEST) for line in lines)

    name = " ".join(name.split())
    if fits(name):
        return Lines((name,), face, size, width)
    at_gaps = [(name[:n].rstrip(), name[n:]) for n in range(1, len(name)) if name[n - 1] in " -"]
    at_joints = _hyphenated(name, (found.start() for found in _JOINT.finditer(name)))
    cuts = [found.start() for found in _SYLLABLE.finditer(name)] or range(1, len(name))
    splits = (
        [split for split in at_gaps if fits(*split)]
        or [split for split in at_joints if fits(*split)]
        or at_gaps + _hyphenated(name, cuts)
    )
    return Lines(min(splits, key=widest, default=(name,)), face, SMALLEST, width, 0.94)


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


def _hyphenated(name: str, cuts: Iterable[int]) -> list[tuple[str, str]]:
    return [(f"{name[:n]}-", name[n:]) for n in cuts]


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
