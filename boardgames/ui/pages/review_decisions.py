"""The panel of the review that lists a person's costliest decisions."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.bots.review import NAMED, Lapse, Review
from boardgames.core.i18n import _
from boardgames.ui.pages import review_text
from boardgames.ui.pages.review_charts import DECISIONS, titled_panel
from boardgames.ui.render import palette
from boardgames.ui.render.materials import knob, marker
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    RIGHT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, text_width, wrap
from boardgames.ui.table import arrows
from boardgames.ui.table.prompt_bar import button_face
from boardgames.ui.table.sprite import Depth, Sprite

_MARGIN, _TOP, _GAP = 22, 40, 16
_WIDTH = DECISIONS.width() - 2 * _MARGIN
_TAB_HEIGHT = 44
_HEAD, _FOOT = 62, 52
_LARGEST_FONT, _LEADING = 23, 1.17


class _Paragraph(NamedTuple):
    label: str
    rows: list[str]
    face: Face
    ink: str


def decisions_panel(remark: str) -> Sprite:
    """Return the empty panel, with a remark that is shown in place of decisions."""
    middle = DECISIONS.width() / 2
    rows = wrap(remark, Face.ITALIC, 28, _WIDTH - 80)
    layers: list[Layer] = [
        Text(row, middle, 430 + 36 * n, 28, palette.FADED_INK, Face.ITALIC, max_width=_WIDTH)
        for n, row in enumerate(rows)
    ]
    return titled_panel(_("Costliest decisions"), DECISIONS, layers)


def progress_bar(share: float) -> Sprite:
    width, percent = 460, int(share * 100)
    filled = Box(3, 3, 18 + (width - 24) * percent / 100, 20, 10, Ink(palette.TEAL))
    face = picture(
        Text(_("Going through the game…"), width / 2, -22, 28, palette.INK, Face.ITALIC),
        Box(0, 0, width, 26, 13, Ink((palette.AGED_PAPER, palette.IVORY), palette.CARDBOARD, 1.6)),
        filled,
        Text(_("{n}%").format(n=percent), width / 2, 60, 24, palette.FADED_INK, Face.BOLD),
        shadow=None,
    )
    corner = DECISIONS.center().x() - width / 2, DECISIONS.y() + 430
    return Sprite("progress", face, corner, Depth.PIECES, fixed=True)


def person_tabs(review: Review, chosen: int) -> dict[int, Sprite]:
    """Return a tab for each person by seat, or no tabs if there is only one person."""
    people = review.people if len(review.people) > 1 else []
    tabs = {}
    for n, seat in enumerate(people):
        player, pitch = review.match.seats[seat], (_WIDTH + 6) / len(people)
        face = picture(
            knob(pitch - 6, _TAB_HEIGHT, palette.TEAL if seat == chosen else palette.WALNUT),
            marker(player.colour, 22, _TAB_HEIGHT / 2, 0.7),
            Text(player.label, 40, 29, 20, palette.CREAM, Face.TITLE, LEFT, pitch - 52),
            shadow=None,
        )
        corner = DECISIONS.x() + _MARGIN + n * pitch, DECISIONS.y() + _TOP - 6
        tabs[seat] = Sprite(("person", seat), face, corner, fixed=True)
    return tabs


def decision_cards(review: Review, lapses: Sequence[Lapse], *, below_tabs: bool) -> list[Sprite]:
    """Return a card for each decision, in the largest font in which all cards fit the panel."""
    top = DECISIONS.y() + _TOP + below_tabs * (_TAB_HEIGHT + _GAP - 6)
    room = DECISIONS.bottom() - _MARGIN + _GAP - top
    texts = [_paragraphs(review, lapse) for lapse in lapses]
    for size in range(_LARGEST_FONT, SMALLEST, -1):
        cards = [[_wrapped(paragraph, size) for paragraph in each] for each in texts]
        if sum(_height(card, size) for card in cards) <= room:
            break
    while (spare := room - sum(_height(card, size) for card in cards)) < 0:
        rows = max((paragraph.rows for card in cards for paragraph in card), key=len)
        rows[-2:] = [f"{rows[-2]} …"]  # The whole text is shown on the table.
    sprites = []
    for n, (lapse, card) in enumerate(zip(lapses, cards, strict=True)):
        needed = _height(card, size)
        pitch = max(needed, min(needed + spare / len(cards), room / NAMED))
        face = _card(lapse, n + 1, card, size, pitch - _GAP)
        sprites.append(Sprite(("lapse", n), face, (DECISIONS.x() + _MARGIN, top), fixed=True))
        top += pitch
    return sprites


def _paragraphs(review: Review, lapse: Lapse) -> list[_Paragraph]:
    better, played = review_text.advice_on(review, lapse)
    now = [line for line in better.instructions if not line.later]
    later = [line.text for line in better.instructions if line.later]
    was, instead, then = _labels()
    return [
        _Paragraph(was, [line.text for line in played.instructions], Face.BOLD, palette.RED_INK),
        _Paragraph(instead, [line.text for line in now], Face.BOLD, arrows.NOW.badge),
        _Paragraph("", [now[0].reason or better.reason], Face.BODY, palette.FADED_INK),
        # What a pass gave up is often mostly in the turns after it.
        _Paragraph(then, later, Face.BOLD, arrows.LATER.badge),
    ]


def _labels() -> tuple[str, str, str]:
    return _("Played"), _("Better"), _("Then")


def _indent() -> float:
    return 34 + max(text_width(label, Face.TITLE, 18) for label in _labels())


def _wrapped(paragraph: _Paragraph, size: float) -> _Paragraph:
    rows = wrap(" ".join(paragraph.rows), paragraph.face, size, _WIDTH - _indent() - 20)
    return paragraph._replace(rows=rows)


def _height(card: Sequence[_Paragraph], size: float) -> float:
    """Return the height of a card, including the gap below it."""
    text = sum(len(paragraph.rows) * size * _LEADING + 3 for paragraph in card)
    return _HEAD + text + _FOOT + _GAP


def _card(
    lapse: Lapse, number: int, paragraphs: Sequence[_Paragraph], size: float, height: float
) -> Picture:
    title = _("Round {n}").format(n=lapse.played[0].before.round)
    button = button_face(_("Show on the table"), primary=True)
    layers: list[Layer] = [
        Box(0, 0, _WIDTH, height, 9, Ink(palette.IVORY, palette.CARDBOARD, 1.4)),
        arrows.badge(str(number), arrows.PLAYED, 34, 30),
        Text(title, 62, 39, 25, palette.INK, Face.TITLE, LEFT),
        Text(review_text.cost(lapse), _WIDTH - 20, 39, 26, palette.RED_INK, Face.BOLD, RIGHT),
        Shape(((18, 56), (_WIDTH - 18, 56)), Ink(None, palette.RULE, 1.2)),
        Group(button.layers, _WIDTH - 16 - button.bounds.width(), height - _FOOT),
    ]
    x, y = _indent(), _HEAD + size
    for label, rows, face, ink in paragraphs:
        if rows:
            layers.append(Text(label, 20, y - 1, 18, palette.FADED_INK, Face.TITLE, LEFT))
        for row in rows:
            layers.append(Text(row, x, y, size, ink, face, LEFT, _WIDTH - x - 12))
            y += size * _LEADING
        y += 3
    return picture(*layers, shadow=FLAT)
