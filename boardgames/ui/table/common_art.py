"""The pictures, flights and captions that the tables of all games have in common."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Fact
from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, corners
from boardgames.ui.render.materials import caption, cardboard, linen, marker, two_tone
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shadow,
    Shape,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, fit, text_width
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.sprite import Depth, Flight, Key, Sprite, Tip

CARD_GAP = 0.3


def card_flight(look: Picture, origin: Key, destination: Key) -> Flight:
    return Flight(look, origin, destination, fits=True, sound=Cue.SLIDE, gap=CARD_GAP)


def points_flight(look: Picture, cause: Key, marker: Key) -> Flight:
    return Flight(look, cause, marker, shrinks=True, grows=True, sound=Cue.COIN)


def way_to_fan(area: QRectF) -> Sprite:
    """A fan stays open while the pointer is on any of its sprites, so one covers the way there."""
    return Sprite("way to the fan", Picture(), (0, 0), Depth.BOARD - 1, area=corners(area))


def empty_hand() -> Picture:
    return caption(_("No cards in hand"), 300)


def empty_hand_in_words() -> Fact:
    return Fact(_("You hold no cards."))


def deck_caption(size: int) -> str:
    return _("Deck {n}").format(n=size)


def deck_in_words(size: int) -> str:
    return ngettext("{n} card is in the deck.", "{n} cards are in the deck.", size).format(n=size)


def off_target() -> str:
    return _("It cannot go there. Choose one of the highlighted places.")


HEAD = 84
"""The height of a folio's binding, below which the sheet begins."""
MARGIN = 40
"""The distance from the edge of a folio to its print."""
FLOATING = Shadow(8, 12, 12, 0.7)

_BORDER = 16
_CLOTH = ("#27405c", "#16263c")
_BRASS = ("#f6dd98", "#b98a2c")


def titled_panel(width: float, height: float, title: str) -> Group:
    """Return a printed sheet on a cloth-bound board, with its top left corner at the origin."""
    inner, tall = width - 2 * _BORDER, height - HEAD - _BORDER - 4
    paper = Ink((palette.IVORY, palette.AGED_PAPER), "#6a5230", 0.8)
    beneath = Ink(palette.AGED_PAPER, palette.CARDBOARD, 0.8)
    gap = text_width(title, Face.TITLE, 42) / 2 + 30
    length = min(220, width / 2 - gap - 80)
    layers: list[Layer] = [
        Box(1.5, 5, width, height, 14, Ink("#0d1724")),
        Box(0, 0, width, height, 14, Ink(_CLOTH, "#0d1724", 1.2)),
        two_tone(4, 4, width - 8, HEAD, 14),
        Box(7, 7, width - 14, height - 14, 9, Ink(None, palette.GOLD, 1.6)),
        *(Box(_BORDER, HEAD + tall - 20 + 2.5 * n, inner, 20, 4, beneath) for n in (2, 1)),
        Box(_BORDER, HEAD, inner, tall, 4, paper),
        linen(_BORDER + 2, HEAD + 2, inner - 4, tall - 4),
        Box(_BORDER, HEAD, inner, 14, 0, Ink((palette.faint(palette.INK, 0.3), "#00000000"))),
        Text(title, width / 2, HEAD / 2 + 18, 42, _BRASS[0], Face.TITLE),
    ]
    for side in (-1, 1):
        layers.append(ornament(width / 2 + side * (gap + length / 2), HEAD / 2 + 4, length))
        layers.append(_rivet(width / 2 + side * (width / 2 - 42), HEAD / 2 + 4))
    return Group(tuple(layers))


def stripe(width: float, top: float, height: float) -> Box:
    """Return the tint for a row of a folio that is `width` wide."""
    return Box(MARGIN, top, width - 2 * MARGIN, height, 4, Ink(palette.faint(palette.RULE, 0.16)))


def ornament(x: float, y: float, length: float) -> Group:
    """Return a decorative line that swells towards a lozenge."""
    gold, half = Ink(palette.GOLD, palette.RULE, 0.6), length / 2
    rules = (Shape(((s * 13, -1.8), (s * half, 0), (s * 13, 1.8)), gold) for s in (-1, 1))
    return Group((*rules, Shape(((-8, 0), (0, -7), (8, 0), (0, 7)), gold)), x, y)


def banner(text: str, widest: float, colour: str) -> Group:
    """Return a ribbon with folded ends, centred on the origin and long enough to cover a title."""
    text, size = fit(text, Face.TITLE, 46, widest - 130)
    x, y = max(text_width(text, Face.TITLE, size) / 2 + 50, min(widest / 2, 440)), 37
    hem = Ink(None, palette.GOLD, 1.4)
    layers: list[Layer] = []
    for s in (-1, 1):
        tail = (
            (x - 26, 18 - y),
            (x + 64, 18 - y),
            (x + 40, 18),
            (x + 64, y + 18),
            (x - 26, y + 18),
        )
        fold = ((x - 26, y + 18), (x, y), (x - 26, y))
        for outline, ink in (
            (tail, Ink(colour, palette.GOLD, 1.6)),
            (tail, Ink(palette.faint("#000000", 0.22))),
            (fold, Ink(palette.faint("#000000", 0.55))),
        ):
            layers.append(Shape(tuple((s * across, down) for across, down in outline), ink))
    sheen = Ink((palette.faint(palette.CREAM, 0.16), palette.faint("#000000", 0.14)))
    layers += [
        Box(-x, -y, 2 * x, 2 * y, 2, Ink(colour, palette.GOLD, 2)),
        Box(-x, -y, 2 * x, 2 * y, 2, sheen),
        Box(6 - x, 6 - y, 2 * x - 12, 2 * y - 12, 0, hem),
        Text(text, 0, size * 0.35, size, palette.CREAM, Face.TITLE),
    ]
    return Group(tuple(layers))


def _rivet(x: float, y: float) -> Group:
    head = disc(0, 0, 10, Ink(_BRASS, palette.DARK_WOOD, 1.2))
    return Group((head, disc(-2.5, -3, 3, Ink(palette.faint("#ffffff", 0.6)))), x, y)


CURTAIN = "curtain"


def curtain(owner: Seat, centre: Point, *, opens: bool, height: float = 220) -> Sprite:
    cloth = _cloth(owner, opens=opens).scaled(height / 230)
    tip = partial(
        Tip,
        _("Curtain"),
        _("The curtain hides a player’s cards. It opens only for the person whose turn it is."),
    )
    return Sprite(CURTAIN, cloth, centre, Depth.PIECES + centre[1], tip)


def without_opening(sprite: Sprite, owner: Seat) -> Sprite:
    """Return a curtain without its offer to open, and any other sprite as it is."""
    if sprite.key != CURTAIN:
        return sprite
    return replace(sprite, picture=_cloth(owner, opens=False).scaled(sprite.picture.scale))


def _cloth(owner: Seat, *, opens: bool) -> Picture:
    hint = _("Show my cards") if opens else _("These cards are hidden")
    layers: tuple[Layer, ...] = (
        Art("table/curtain"),
        *(Trace(((x, 14), (x, 82)), palette.GOLD, 2.4, (5, 3.5)) for x in (96, 324)),
        Group((cardboard(324, 100, palette.GOLD),), 48, 78),
        disc(210, 74, 27, Ink((palette.GLOW, palette.RULE), palette.DARK_WOOD, 1.2)),
        marker(owner.colour, 210, 73, 1.05),
        Text(owner.label, 210, 130, 29, palette.INK, Face.TITLE, max_width=296),
        Text(hint, 210, 160, 23, palette.RED_INK, Face.ITALIC, max_width=304),
    )
    return picture(Group(layers, -210, -115))


_FACES = Face.TITLE, Face.BOLD, Face.BODY


def player_name(player: Seat, x: float, y: float, size: float, colour: str, room: float) -> Text:
    """Return the name in capitals, or in a narrower typeface if it would have to be cut short."""
    whole = (face for face in _FACES if text_width(player.label, face, SMALLEST) <= room)
    return Text(player.label, x, y, size, colour, next(whole, _FACES[-1]), LEFT, room)
