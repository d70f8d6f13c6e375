"""The sizes of a card, and how its name, formula and text are fitted into it.

The picture gives way to a long name, formula or text. A slip has no picture to spare, so under a
name of two lines its panel loses the formula and keeps only the colour of the card's kind. On a
hand card a long text takes the formula's place too, and one that is longer still is left out.
"""

import re
from enum import Enum
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames.core.i18n import cached_by_language
from boardgames.core.package import RESOURCES
from boardgames.settlers import card_text, words
from boardgames.settlers.cards import Card, Design
from boardgames.settlers.words import SOFT_HYPHEN
from boardgames.ui.render.picture import CENTRE, Layer, Text
from boardgames.ui.render.text import SMALLEST, Face, text_width, wrap
from boardgames.ui.settlers.icons import (
    END,
    GIVES,
    OR,
    PLUS,
    Formula,
    ability_formula,
    bonus_formula,
    least_width,
    without_details,
)


class Size(Enum):
    TILE = 78, 84, 5, 3, 19
    """A tile shows the picture, the raze field, the colours and a short formula."""
    SLIP = 94, 86, 5, 2, 18
    """A slip is a wider tile that includes the name, for rows that are too low for a label."""
    TABLE = 120, 154, 7.5, 4.5, 21
    """A card on the table also shows the build bonus and the crest."""
    HAND = 138, 177, 9, 4.5, 22.5
    """A hand card also shows the cost and the deal."""
    WORDED = 160, 224, 10, 4.5, 22.5
    """A card of the draft, or of a hand that has room for it, also shows its ability in words."""
    FULL = 375, 525, 21, 15, 42
    """An enlarged card also shows the kind."""

    def __init__(self, width: int, height: int, corner: float, border: float, mark: float) -> None:
        self.width = width
        self.height = height
        self.corner = corner
        self.border = border
        self.mark = mark
        """The size of the icons that lie on the picture."""

    @property
    def is_brief(self) -> bool:
        """True if the card has room only for a formula without its details."""
        return self in (Size.TILE, Size.SLIP)

    @property
    def area(self) -> QRectF:
        return QRectF(-self.width / 2, -self.height / 2, self.width, self.height)

    def inside(self, margin: float) -> QRectF:
        return self.area.adjusted(margin, margin, -margin, -margin)


# Fitting names and text

_SENTENCE_GAP = re.compile(r"(?<=\.)\s")
WORD_GAP = re.compile(r"(?<!\d)\s")  # A number stays on the same line as its noun.
_MOST_CONDENSED = 0.85
_SHORT_TEXT = 4 * SMALLEST

_NameLines = tuple[str, ...]


class Lines(NamedTuple):
    """Centred lines of text, all of one size."""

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
        """Return the lines as layers, centred on (0, y)."""
        pitch = self.size * self.leading
        first = y - (self.height - pitch) / 2 + self.size * 0.31
        line = Text("", 0, 0, self.size, colour, self.face, CENTRE, self.width, self.condensed)
        return [line._replace(text=text, y=first + n * pitch) for n, text in enumerate(self.texts)]


def fit_name(name: str, face: Face, size: float, width: float) -> Lines:
    """Set a name on one line if the smallest type allows it, and else on two."""

    def widest(lines: _NameLines) -> float:
        return max(text_width(line, face, SMALLEST) for line in lines)

    name = " ".join(name.split())
    whole = (name.replace(SOFT_HYPHEN, ""),)
    if widest(whole) <= width:
        return Lines(whole, face, size, width)
    # The first of these that fits is taken: the most even break between words, the last soft
    # hyphen, and the most even break between any two letters.
    tries = [
        min(_breaks_between_words(whole[0]), key=widest, default=whole),
        *reversed(_breaks_at_soft_hyphens(name)),
        min(_breaks_between_letters(whole[0]), key=widest, default=whole),
    ]
    best = next((lines for lines in tries if widest(lines) <= width), min(tries, key=widest))
    return Lines(best, face, SMALLEST, width, 0.94)


def fit_name_condensed(name: str, face: Face, size: float, width: float) -> Lines:
    """Set a name like `fit_name`, but make the letters narrower before taking a second line."""
    lines = fit_name(name, face, size, width / _MOST_CONDENSED)
    if len(lines.texts) > 1:
        return fit_name(name, face, size, width)
    natural = text_width(lines.texts[0], face, SMALLEST)
    return lines._replace(width=width, condensed=min(1, width / (natural + 0.1)))


def _fit_text(text: str, size: int, width: float, height: float) -> Lines:
    """Set a text in the largest type that fits, if possible starting a line for each sentence.

    In the smallest type the result may be higher than `height`.
    """
    for tried in range(size, SMALLEST - 1, -1):
        for paragraphs in (_SENTENCE_GAP.split(text), text.splitlines()):
            texts = tuple(line for part in paragraphs for line in _balanced(part, tried, width))
            lines = Lines(texts, Face.BODY, tried, width, 1.04)
            if lines.height <= height:
                return lines
    return lines


def _fit_small_text(text: str, width: float, height: float) -> Lines | None:
    """Set a text in the smallest type, with narrower letters if it is long, or return None.

    A sentence starts a line of its own unless that makes the text higher.
    """
    splits = _SENTENCE_GAP.split(text), text.splitlines(), [" ".join(text.splitlines())]
    for condensed, most in ((1, _SHORT_TEXT), (0.93, height), (_MOST_CONDENSED, height)):
        wrapped = (
            tuple(line for part in parts for line in _balanced(part, SMALLEST, width / condensed))
            for parts in splits
        )
        lines = Lines(min(wrapped, key=len), Face.BODY, SMALLEST, width, 0.97, condensed)
        if lines.height <= min(most, height) and lines.is_whole:
            return lines
    return None


def _cut_to(lines: Lines, height: float) -> Lines:
    """Join the lines that have no room to the last one, which then ends in an ellipsis."""
    if lines.height <= height:
        return lines
    last = int(height / lines.size / lines.leading) - 1
    return lines._replace(texts=(*lines.texts[:last], " ".join(lines.texts[last:])))


def _balanced(text: str, size: float, width: float) -> list[str]:
    """Wrap a text as narrowly as the fewest lines allow, so that the lines are of even length."""
    lines = wrap(text, Face.BODY, size, width, WORD_GAP.split)
    for narrower in range(int(width), int(width / 2), -12):
        tighter = wrap(text, Face.BODY, size, narrower, WORD_GAP.split)
        if len(tighter) > len(lines):
            break
        lines = tighter
    return lines


def _breaks_between_words(name: str) -> list[_NameLines]:
    return [(name[:n].rstrip(), name[n:]) for n in range(1, len(name)) if name[n - 1] in " -"]


def _breaks_at_soft_hyphens(name: str) -> list[_NameLines]:
    parts = " ".join(_hyphenation().get(word, word) for word in name.split()).split(SOFT_HYPHEN)
    return [("".join(parts[:n]) + "-", "".join(parts[n:])) for n in range(1, len(parts))]


def _breaks_between_letters(name: str) -> list[_NameLines]:
    """Return every break inside a word that leaves at least two letters on each side."""
    cuts = (n for n in range(2, len(name) - 1) if name[n - 2 : n + 2].isalpha())
    return [(f"{name[:n]}-", name[n:]) for n in cuts]


@cache
def _hyphenation() -> dict[str, str]:
    """Map each long word of the shipped cards' names to its spelling with soft hyphens.

    The names themselves have none, because a save holds a copy of them.
    """
    lines = (RESOURCES / "settlers" / "hyphenation.txt").read_text(encoding="utf-8").splitlines()
    listed = (word for line in lines if not line.startswith("#") for word in line.split())
    return {word.replace("-", ""): word.replace("-", SOFT_HYPHEN) for word in listed}


# Sharing out the card's height

HEADING_HEIGHT = 86
"""The height of the kind and the formula in the panel of a full-size card."""
ROW_MARGIN = 2
FORMULA_HEIGHT, SMALL_TEXT_MARGIN = 27, 5
"""The height of the formula above the words of a hand card, and the margin round both."""

_TEXT_MARGIN = 17
_LEAST_PICTURE = 150
_LEAST_SMALL_PICTURE, _LEAST_PICTURE_WITH_FORMULA = 47, 66
_TEXT_HEIGHT = 96  # Above this height the type shrinks, before the picture gives way further.


class _Heights(NamedTuple):
    picture: float
    name: float
    deal: float
    type_size: float
    two_rows: float = 46
    """The panel's height for a formula that takes two rows."""
    least_icon: float = 18
    """The smallest icon size at which a formula stays in one row."""


_HEIGHTS = {
    Size.TILE: _Heights(53, 0, 0, 0, two_rows=38, least_icon=16),
    Size.SLIP: _Heights(42, 19, 0, 17, two_rows=34, least_icon=16),
    Size.TABLE: _Heights(88, 22, 0, 19),
    Size.HAND: _Heights(90, 24, 21, 20.5),
    Size.WORDED: _Heights(118, 23, 18, 20.5),
    Size.FULL: _Heights(264, 36, 33, 30),
}


class CardLayout(NamedTuple):
    window: QRectF
    name_band: QRectF
    panel: QRectF
    foot: QRectF
    """The area of the deal, which is empty if the card has none."""
    name: Lines | None
    rows: tuple[Formula, ...]
    text: Lines | None


def picture_window(size: Size, card: Card | None = None) -> QRectF:
    """Return the usual area of the picture, or the area on `card`, which may be lower."""
    if card is not None:
        return QRectF(lay_out_card(card, size).window)
    window = size.inside(size.border)
    window.setHeight(_HEIGHTS[size].picture)
    return window


@cached_by_language(maxsize=128)
def lay_out_card(card: Card, size: Size) -> CardLayout:
    """Share out a card's height. The result is cached, so callers must not change it."""
    usual, inside = _HEIGHTS[size], size.inside(size.border)
    foot = usual.deal if card.deal else 0
    panel = inside.height() - usual.picture - usual.name - foot
    name = _name_lines(card, size)
    band = max(usual.name, name.height + min(3, size.border / 2)) if name else 0
    formula = ability_formula(card.design) or bonus_formula(card.design)
    rows: tuple[Formula, ...] = (formula,)
    text, room = None, inside.width() - ROW_MARGIN
    if size is Size.FULL:
        taken = HEADING_HEIGHT + _TEXT_MARGIN
        height = max(panel - taken, _TEXT_HEIGHT)
        text = _fit_text(ability_text(card.design), 25, inside.width() - 28, height)
        text = _cut_to(text, panel - taken + usual.picture - _LEAST_PICTURE)
        panel = max(panel, text.height + taken)
    elif size is Size.WORDED and (text := _small_text(card, inside.height() - band - foot)):
        needed_height = text.height + 2 * SMALL_TEXT_MARGIN
        left_over = inside.height() - band - foot - needed_height - FORMULA_HEIGHT
        if left_over < _LEAST_PICTURE_WITH_FORMULA or least_width(formula, 18) > text.width:
            rows = ()
        panel = needed_height + FORMULA_HEIGHT * len(rows)
    elif size is Size.SLIP and band > usual.name:
        rows, panel = (), panel + usual.name - band
    elif least_width(formula, usual.least_icon) > room:
        needed = without_details(formula) if size.is_brief else formula
        rows = (needed,)
        if least_width(needed, usual.least_icon) > room:
            rows = _in_two_rows(needed, usual.least_icon, room)
            panel = max(panel, usual.two_rows)
    heights = (inside.height() - band - panel - foot, band, panel, foot)
    window, name_band, panel_area, foot_area = (
        QRectF(inside.left(), top, inside.width(), height)
        for top, height in zip(accumulate(heights, initial=inside.top()), heights, strict=False)
    )
    return CardLayout(window, name_band, panel_area, foot_area, name, rows, text)


def _name_lines(card: Card, size: Size) -> Lines | None:
    if size is Size.TILE:
        return None
    name = words.name_with_soft_hyphens(card.design.name)
    if size is Size.SLIP:
        return fit_name_condensed(name, Face.BODY, _HEIGHTS[size].type_size, size.width - 5)
    face, width = (Face.TITLE, 320) if size is Size.FULL else (Face.BOLD, size.width - 6)
    return fit_name(name, face, _HEIGHTS[size].type_size, width)


def _small_text(card: Card, height: float) -> Lines | None:
    """Fit a hand card's words into the height that they share with its picture."""
    width = Size.WORDED.inside(Size.WORDED.border + SMALL_TEXT_MARGIN - 1).width()
    room = height - _LEAST_SMALL_PICTURE - 2 * SMALL_TEXT_MARGIN
    text = ability_text(card.design)
    return _fit_small_text(text, width, room) if text else None


def ability_text(design: Design) -> str:
    if design.bonus and not ability_formula(design):
        return card_text.bonus(design)
    return f"{card_text.ability(design)}\n{card_text.bonus(design)}".strip()


def _in_two_rows(formula: Formula, icon_size: float, width: float) -> tuple[Formula, ...]:
    """Split a formula into two rows, at a sign if possible."""

    def widest(rows: tuple[Formula, ...]) -> float:
        return max(least_width(row, icon_size) for row in rows)

    splits = [(formula[:n], formula[n:]) for n in range(1, len(formula))]
    fitting = [split for split in splits if widest(split) <= width]
    after_arrow = [(top, foot) for top, foot in fitting if top[-1] == GIVES]
    before_sign = [(top, foot) for top, foot in fitting if foot[0] in (PLUS, OR)]
    # A card's own VP stand apart from its ability, and each priced option keeps its arrow.
    before_end = [(top, foot) for top, foot in fitting if foot[0] == END]
    between_options = [(top, foot) for top, foot in before_sign if foot[0] == OR and GIVES in foot]
    best = before_end or between_options or after_arrow or before_sign or splits
    return min(best, key=widest, default=(formula,))
