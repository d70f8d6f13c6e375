"""Cards with what lies on them, piles, and small counters."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Kind
from boardgames.settlers.empire import Deal, Location
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.table import ATTACK_CARDS, SetUp
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.materials import counter, stack
from boardgames.ui.render.picture import (
    FLAT,
    LEFT,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Text,
    disc,
    picture,
)
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.settlers.faces.badges import beside_raze_field, raze_field

_SHADE = Ink(palette.faint("#1c1024", 0.62))
_UNTIDY = (4, -3.5, 2, -1.5)
_SMALLEST_FIGURE = 24
_TALLEST_PIECE = 1.5  # of its size
_STRIP = 22
_FOOT = 60
_MOST_STRIPS = 3


def style_of(set_up: SetUp, deck: str) -> faces.DeckStyle:
    faction = set_up.card_set.factions.get(deck)
    return "common" if faction is None else faction.style


def face(set_up: SetUp, key: str, size: Size) -> Picture:
    if key in ATTACK_CARDS:
        return faces.attack_card(ATTACK_CARDS[key], size)
    card = set_up.cards[key]
    return faces.card_face(card, style_of(set_up, card.deck), size)


def back(set_up: SetUp, deck: str, size: Size) -> Picture:
    return faces.card_back(style_of(set_up, deck), size)


def askew(face: Picture, key: str, most: float = 1) -> Picture:
    """A card is always put down at the same slight angle."""
    return face.turned((crc32(key.encode()) % 5 - 2) * most / 2)


@lru_cache(maxsize=32)
def piece(good: Good | str, size: float = 44) -> Picture:
    return picture(faces.token(good, 0, 0, size))


def is_spent(card: Card, location: Location) -> bool:
    is_action = card.design.kind is Kind.ACTION
    return location.blocked or (is_action and location.used >= card.design.uses)


def built(set_up: SetUp, key: str, location: Location, size: Size) -> Picture:
    card = set_up.cards[key]
    return _built(card, style_of(set_up, card.deck), location, size)


@cached_by_language(maxsize=256)
def _built(card: Card, style: faces.DeckStyle, location: Location, size: Size) -> Picture:
    """A spent action darkens only its picture, under the goods that were paid."""
    bare = faces.card_face(card, style, size)
    if location == Location():
        return bare
    window = faces.picture_window(size, card)
    free, unit = beside_raze_field(card.raze, window, size), min(size.width, size.height) * 0.3
    x, y = window.center().x(), window.center().y()
    layers: list[Layer] = []
    if is_spent(card, location):
        layers.append(Box(window.x(), window.y(), window.width(), window.height(), 2, _SHADE))
    figure = min(
        unit * 1.15, max(free.height(), _SMALLEST_FIGURE), window.height() / _TALLEST_PIECE
    )
    level = free.center().y()
    pieces = _lying(location.paid, free.center().x(), level, figure, free.width() - figure * 1.3)
    guards = ["shield"] * location.shield + ["samurai"] * location.samurai
    # On the right, where an overlapped card still shows.
    for n, guard in enumerate(guards):
        pieces.append(faces.token(guard, free.right() - figure * (0.5 + 0.65 * n), level, figure))
    layers += (_pushed_into(window, piece) for piece in pieces)
    if location.blocked:
        layers.append(faces.icon("block", x, y, min(unit * 1.5, window.height())))
    if location.lender is not None:
        layers.append(
            faces.icon("borrow", window.left() + unit * 0.6, window.top() + unit * 0.6, unit)
        )
    if kept := len(location.tucked) + len(location.hoard):
        layers.append(counter(window.left() + 14, window.bottom() - 14, kept))
    if layers and card.raze:
        layers.append(raze_field(card.raze, window, size))
    return replace(bare, layers=(*bare.layers, *layers)) if layers else bare


def _pushed_into(window: QRectF, piece: Layer) -> Layer:
    """So that it stays on its card and off the name."""
    area = piece.bounds()
    x = max(0, window.left() - area.left()) + min(0, window.right() - area.right())
    return Group((piece,), x, min(0, window.bottom() - area.bottom()))


def _lying(goods: Goods, x: float, y: float, size: float, room: float) -> list[Layer]:
    step = min(size * 0.7, room / max(1, len(goods) - 1))
    middle = (len(goods) - 1) / 2
    return [faces.token(good, x + (n - middle) * step, y, size) for n, good in enumerate(goods)]


@lru_cache(maxsize=8)
def untidy_pile(top: Picture, size: int) -> Picture:
    """Cards that were thrown down, so that the corners of the lower ones stick out."""
    if size <= 1:
        return top if size else stack(top, 0)
    area, edge = top.bounds.adjusted(1, 1, -2, -2), Ink(inks.CARD_STOCK, "#6a5230", 0.8)
    blank = Box(area.x(), area.y(), area.width(), area.height(), 6, edge)
    lower = (Group((blank,), 0, 2, rotation=turn) for turn in _UNTIDY[: size - 1])
    return picture(*lower, stack(top, size - 1).group)


@lru_cache(maxsize=32)
def held_fan(backs: tuple[Picture, ...]) -> Picture:
    """Cards as a hand holds them, round the origin."""
    step = min(11, 44 / max(1, len(backs) - 1))
    turns = (step * (n - (len(backs) - 1) / 2) for n in range(len(backs)))
    cards = (Group((back.group,), 0, -70) for back in backs)
    return picture(*(Group((c,), 0, 70, rotation=t) for c, t in zip(cards, turns, strict=True)))


@lru_cache(maxsize=16)
def own_deals(deals: tuple[Deal, ...], style: faces.DeckStyle) -> Picture:
    """Cards that peep out above the origin. Past three, equal ones lie in piles, side by side."""
    if len(deals) <= _MOST_STRIPS:
        strips = [(faces.deal_strip(d.good, style).group, n) for n, d in enumerate(deals)]
        return picture(*(Group((strip,), 0, -12 - n * _STRIP) for strip, n in reversed(strips)))
    kinds = list(Counter(deal.good for deal in deals).items())
    rows = [kinds[row::_MOST_STRIPS] for row in range(_MOST_STRIPS)]
    layers: list[Layer] = []
    for row, piles in reversed(list(enumerate(rows))):
        width = _FOOT * _MOST_STRIPS / max(len(piles), 1.3)
        for n, (good, count) in enumerate(piles):
            x = (n - (len(piles) - 1) / 2) * width
            layers.append(Group(_foot(good, count, width - 2, style), x, -12 - row * _STRIP))
    return picture(*layers)


def _foot(good: Good, count: int, width: float, style: faces.DeckStyle) -> tuple[Layer, ...]:
    stock = Ink(inks.lit(inks.LIVERY[style]), inks.BRASS)
    cartouche = Box(-24, -10.5, 48, 20, 10, Ink(inks.PARCHMENT, inks.BRASS))
    sign = tally(good, count, -8, -0.5, 19) if count > 1 else [faces.icon(good, 0, -0.5, 19)]
    return Box(-width / 2, -12, width, 36, 7, stock), cartouche, *sign


@lru_cache(maxsize=32)
def spine_deals(deals: tuple[Deal, ...]) -> Picture:
    """A column down from the origin."""
    kinds = Counter(deal.good for deal in deals)
    layers: list[Layer] = [Box(-20, 0, 40, len(kinds) * 25 + 6, 4, Ink(palette.PAPER, "#6a5230"))]
    for n, (good, count) in enumerate(kinds.items()):
        layers += (
            tally(good, count, -7, 15 + 25 * n, 20)
            if count > 1
            else [faces.icon(good, 0, 15 + 25 * n, 22)]
        )
    return picture(*layers, shadow=FLAT) if deals else Picture()


def tally(
    good: Good | str, count: int, x: float, y: float, size: float, ink: str = palette.INK
) -> list[Layer]:
    """An icon centred on (x, y), and its number after it."""
    number = Text(
        str(count), x + size * 0.56, y + size * 0.3, max(17, size * 0.88), ink, Face.BOLD, LEFT
    )
    return [faces.icon(good, x, y, size), number]


@lru_cache(maxsize=8)
def price_tag(good: Good, count: int) -> Picture:
    ground = Box(-21, -13, 42, 26, 6, Ink(palette.IVORY, palette.INK))
    return picture(ground, *tally(good, count, -7, 0, 21), shadow=FLAT)


@lru_cache(maxsize=1)
def hammer() -> Picture:
    """Marks a hand card that can be built."""
    ground = disc(0, 0, 14, Ink(palette.GLOW, palette.INK, 1.4))
    return picture(ground, faces.icon("build", 0, 0, 22), shadow=FLAT)


def score(amount: int, x: float, y: float) -> Group:
    figures = Text(str(amount), 0, 6.5, 19, "#ffffff", Face.BOLD, max_width=28)
    return Group((faces.icon(Good.VP, 0, 0, 36 if amount < 100 else 42), figures), x, y)


def points(amount: int) -> Picture:
    return picture(faces.goods_row((Good.VP,) * amount, 0, 0, 52, 80))


def passed_label() -> Group:
    words = Text(_("Passed"), 0, 6, 19, face=Face.BOLD, max_width=66)
    return Group((Box(-37, -13, 74, 26, 13, Ink(palette.PAPER)), words))
