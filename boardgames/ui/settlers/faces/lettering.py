"""Fitting names and sentences to a card."""

from typing import NamedTuple

from boardgames.ui.paint.fonts import SMALLEST, Face, text_width, wrap
from boardgames.ui.paint.picture import Layer, Text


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
    cuts = range(1, len(name))
    at_gaps = [(name[:n].rstrip(), name[n:]) for n in cuts if name[n - 1] in " -"]
    in_words = [(f"{name[:n]}-", name[n:]) for n in cuts if name[n - 1 : n + 1].isalpha()]
    splits = [split for split in at_gaps if fits(*split)] or at_gaps + in_words
    return Lines(min(splits, key=widest, default=(name,)), face, SMALLEST, width, 0.94)


def prose(text: str, size: float, width: float, height: float) -> Lines:
    """In the largest type that fits; it may be higher than asked in the smallest."""
    while True:
        lines = Lines(tuple(wrap(text, Face.BODY, size, width)), Face.BODY, size, width, 1.04)
        if lines.height <= height or size <= SMALLEST:
            return _balanced(text, lines)
        size = max(SMALLEST, size - 1)


def cut_to(lines: Lines, height: float) -> Lines:
    """What finds no room runs on in the last line, which then ends in an ellipsis."""
    if lines.height <= height:
        return lines
    last = int(height / lines.size / lines.leading) - 1
    return lines._replace(texts=(*lines.texts[:last], " ".join(lines.texts[last:])))


def _balanced(text: str, lines: Lines) -> Lines:
    """As narrow as it can be in as many lines, so that no word stands alone in the last."""
    for width in range(int(lines.width), int(lines.width / 2), -12):
        narrower = wrap(text, lines.face, lines.size, width)
        if len(narrower) > len(lines.texts):
            break
        lines = lines._replace(texts=tuple(narrower))
    return lines
