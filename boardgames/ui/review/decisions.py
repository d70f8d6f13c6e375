"""The sheet that lists a person's costliest decisions."""

from collections.abc import Sequence

from boardgames.bots.review import NAMED, Lapse, Review
from boardgames.core.i18n import _
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face, text_width, wrap
from boardgames.ui.paint.materials import knob, marker
from boardgames.ui.paint.picture import (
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
from boardgames.ui.review import remarks
from boardgames.ui.review.places import DECISIONS
from boardgames.ui.review.sheets import titled
from boardgames.ui.table.advice import arrows
from boardgames.ui.table.prompt_bar import button_face
from boardgames.ui.table.sprite import Depth, Sprite

_MARGIN, _TOP, _GAP = 22, 40, 16
_WIDTH = DECISIONS.width() - 2 * _MARGIN
_TAB_HEIGHT = 44
_SIZE, _PITCH = 23, 27


def sheet(remark: str) -> Sprite:
    middle = DECISIONS.width() / 2
    rows = wrap(remark, Face.ITALIC, 28, _WIDTH - 80)
    layers: list[Layer] = [
        Text(row, middle, 430 + 36 * n, 28, palette.FADED_INK, Face.ITALIC, max_width=_WIDTH)
        for n, row in enumerate(rows)
    ]
    return titled(_("Costliest decisions"), DECISIONS, layers)


def progress(share: float) -> Sprite:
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
    """None, if there is nobody to choose between."""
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


def lapse_cards(review: Review, lapses: Sequence[Lapse], *, below_tabs: bool) -> list[Sprite]:
    top = DECISIONS.y() + _TOP + below_tabs * (_TAB_HEIGHT + _GAP - 6)
    pitch = (DECISIONS.bottom() - _MARGIN + _GAP - top) / NAMED
    return [
        Sprite(
            ("lapse", n),
            _card(review, lapse, n + 1, pitch - _GAP),
            (DECISIONS.x() + _MARGIN, top + n * pitch),
            fixed=True,
        )
        for n, lapse in enumerate(lapses)
    ]


def _card(review: Review, lapse: Lapse, number: int, height: float) -> Picture:
    better, played = remarks.advice_on(review, lapse)
    now = [line for line in better.instructions if not line.later]
    later = [line.text for line in better.instructions if line.later]
    title = _("Round {n}").format(n=lapse.played[0].before.round)
    button = button_face(_("Show on the table"), primary=True)
    layers: list[Layer] = [
        Box(0, 0, _WIDTH, height, 9, Ink(palette.IVORY, palette.CARDBOARD, 1.4)),
        arrows.badge(str(number), arrows.PLAYED, 34, 30),
        Text(title, 62, 39, 25, palette.INK, Face.TITLE, LEFT),
        Text(remarks.cost(lapse), _WIDTH - 20, 39, 26, palette.RED_INK, Face.BOLD, RIGHT),
        Shape(((18, 56), (_WIDTH - 18, 56)), Ink(None, palette.RULE, 1.2)),
        Group(button.layers, _WIDTH - 16 - button.bounds.width(), height - 54),
    ]
    labels = _("Played"), _("Better"), _("Then")
    x = 34 + max(text_width(label, Face.TITLE, 18) for label in labels)
    paragraphs = [
        (labels[0], [line.text for line in played.instructions], Face.BOLD, palette.RED_INK, 2),
        (labels[1], [line.text for line in now], Face.BOLD, arrows.NOW.badge, 3),
        ("", [now[0].reason or better.reason], Face.BODY, palette.FADED_INK, 3),
        # What a pass gave up is often mostly in the turns after it.
        (labels[2], later, Face.BOLD, arrows.LATER.badge, 2),
    ]
    y = 86.0
    for label, sentences, face, ink, most in paragraphs:
        # The rows end above the button, and the plan leaves one for its reason.
        lowest = height - 62 - (label == labels[1]) * (_PITCH + 3)
        room = min(most, int((lowest - y) // _PITCH) + 1)
        rows = _rows(" ".join(sentences), face, _WIDTH - x - 20, room)
        if rows:
            layers.append(Text(label, 20, y - 1, 18, palette.FADED_INK, Face.TITLE, LEFT))
        for row in rows:
            layers.append(Text(row, x, y, _SIZE, ink, face, LEFT, _WIDTH - x - 12))
            y += _PITCH
        y += 3
    return picture(*layers, shadow=FLAT)


def _rows(text: str, face: Face, width: float, most: int) -> list[str]:
    """What does not fit is left for the table to tell."""
    rows = wrap(text, face, _SIZE, width)
    if len(rows) <= most or most <= 0:
        return rows[: max(0, most)]
    return [*rows[: most - 1], f"{rows[most - 1]} …"]
