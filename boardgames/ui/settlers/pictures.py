"""Cards with what lies on them, piles, and small counters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from boardgames.core.i18n import _
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Kind
from boardgames.settlers.empire import Deal, Location
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.table import ATTACK_CARDS, SetUp
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.materials import counter
from boardgames.ui.paint.picture import FLAT, LEFT, Box, Group, Ink, Layer, Picture, Text, picture
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.faces import Size

_SHADE = Ink(palette.faint("#1c1024", 0.62))
_FELT_VEIL = Ink(palette.faint("#3b5840", 0.68))
_STRIP = 22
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


def piece(good: Good | str, size: float = 44) -> Picture:
    return picture(faces.token(good, 0, 0, size))


def is_spent(card: Card, location: Location) -> bool:
    is_action = card.design.kind is Kind.ACTION
    return location.blocked or (is_action and location.used >= card.design.uses)


def built(set_up: SetUp, key: str, location: Location, size: Size) -> Picture:
    """A spent action darkens only its picture, under the goods that were paid."""
    card, window = face(set_up, key, size), faces.picture_window(size, set_up.cards[key])
    x, y, unit = window.center().x(), window.center().y(), size.width * 0.3
    layers: list[Layer] = []
    if is_spent(set_up.cards[key], location):
        layers.append(Box(window.x(), window.y(), window.width(), window.height(), 2, _SHADE))
    layers += _lying(location.paid, x, y + 4, unit * 1.15, window.width() - unit * 1.3)
    guards = ["shield"] * location.shield + ["samurai"] * location.samurai
    # On the right, where an overlapped card still shows.
    for n, guard in enumerate(guards):
        layers.append(
            faces.token(guard, window.right() - unit * (0.6 + 0.75 * n), y + unit * 0.3, unit * 1.3)
        )
    if location.blocked:
        layers.append(faces.icon("block", x, y, unit * 1.5))
    if location.lender is not None:
        layers.append(
            faces.icon("borrow", window.left() + unit * 0.6, window.top() + unit * 0.6, unit)
        )
    if kept := len(location.tucked) + len(location.hoard):
        layers.append(counter(window.left() + 14, window.bottom() - 14, kept))
    return replace(card, layers=(*card.layers, *layers)) if layers else card


def _lying(goods: Goods, x: float, y: float, size: float, room: float) -> list[Layer]:
    step = min(size * 0.7, room / max(1, len(goods) - 1))
    middle = (len(goods) - 1) / 2
    return [faces.token(good, x + (n - middle) * step, y, size) for n, good in enumerate(goods)]


@lru_cache(maxsize=256)
def heap(good: Good | str, count: int) -> Picture:
    """Up to five pieces in a well of the host's tray, over their number."""
    places = ((0, 0), (-6, -14), (6, 14), (5, -28), (-5, 28))
    shown = sorted(places[: min(count, len(places))], key=lambda place: place[1])
    pieces = [faces.token(good, x, y, 44) for x, y in shown]
    empty = [faces.icon(good, 0, 0, 34), Box(-22, -22, 44, 44, 8, _FELT_VEIL)]
    return picture(*(pieces or empty), counter(0, 70, count, 17), shadow=FLAT if count else None)


@lru_cache(maxsize=8)
def general_pile(good: Good) -> Picture:
    places = ((-6, -22), (20, -16), (-22, -6), (2, 0), (24, 10), (-18, 18), (6, 21))
    return picture(*(faces.token(good, x, y, 40) for x, y in places))


def own_deals(deals: Sequence[Deal], style: faces.DeckStyle) -> Picture:
    """Strips that peep out above the origin. More than three share the strips, with numbers."""
    if len(deals) <= _MOST_STRIPS:
        strips = [(faces.deal_strip(d.good, style).group, n) for n, d in enumerate(deals)]
        return picture(*(Group((strip,), 0, -12 - n * _STRIP) for strip, n in reversed(strips)))
    kinds = list(Counter(deal.good for deal in deals).items())
    per_strip = -(-len(kinds) // _MOST_STRIPS)
    layers: list[Layer] = []
    for row in reversed(range(_MOST_STRIPS)):
        y, goods = -12 - row * _STRIP, kinds[row * per_strip :][:per_strip]
        layers.append(Box(-76, y - 12, 152, 28, 5, Ink(palette.PAPER, "#6a5230")))
        for n, (good, count) in enumerate(goods):
            layers += tally(good, count, (n - (len(goods) - 1) / 2) * 48 - 9, y - 1, 20)
    return picture(*layers)


def spine_deals(deals: Sequence[Deal]) -> Picture:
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
def sword_tag(swords: int) -> Picture:
    ground = Box(-21, -13, 42, 26, 6, Ink(palette.IVORY, palette.INK))
    return picture(ground, *tally(Good.SWORD, swords, -7, 0, 21), shadow=FLAT)


def points(amount: int) -> Picture:
    return picture(faces.goods_row((Good.VP,) * amount, 0, 0, 52, 80))


def passed_label() -> Group:
    words = Text(_("Passed"), 0, 6, 19, face=Face.BOLD, max_width=64)
    return Group((Box(-37, -13, 74, 26, 13, Ink(palette.PAPER)), words))
