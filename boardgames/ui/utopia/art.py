"""Draws Utopia's pieces and cards.

The origin is at the foot of a standing piece, and at the centre of a flat one.
"""

from functools import lru_cache

from boardgames.core.i18n import cached_by_language
from boardgames.core.seats import Colour
from boardgames.ui.render import palette
from boardgames.ui.render.materials import counter, ribbon, stack
from boardgames.ui.render.picture import (
    FLAT,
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
    disc,
    picture,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.utopia import words
from boardgames.utopia.material import Guest, Island, People

CARD_SIZE = (112, 160)
PILE_SCALE = 0.86
PRIVILEGE = picture(Art("utopia/privilege"))
FACE_DOWN_GUEST = picture(Art("utopia/guest-back", scale=1.15))
INVITATION = picture(Art("utopia/invitation", scale=1.3))

ISLAND_INK = {
    Island.WATER: "#1e5786",
    Island.EARTH: "#406028",
    Island.FIRE: "#96341f",
    Island.WIND: "#5a4e86",
}
_NAME_SIZE = 21  # This is still legible on a pile.
_NAME_LENGTH = 102
_GUEST_SCALE = 1.08
_CARD_SHADOW = Shadow(-1, 4, 4, 0.6)


@lru_cache(maxsize=512)
def princes(
    colour: Colour, people: People, count: int = 1, scale: float = 1, *, numbered: bool = True
) -> Picture:
    """Draw equal princes. Several stand one behind the other, with their number."""
    name = f"utopia/prince-{colour}-{people}"
    if count < 2:
        return picture(Art(name, scale=scale))
    front, back = Art(name, scale=scale), Art(name, -6 * scale, -4 * scale, scale)
    return picture(back, front, *prince_count(count, scale).layers * numbered)


@lru_cache(maxsize=64)
def prince_count(count: int, scale: float) -> Picture:
    """Draw the number of princes on a dark tab at their feet, below the owner's mark."""
    top = -4 * scale
    tab = Box(-12, top, 24, 15, 4, Ink("#1c1410", palette.CREAM, 1))
    return picture(tab, Text(f"×{count}", 0, top + 12.8, 17, palette.IVORY, Face.BOLD), shadow=FLAT)


@lru_cache(maxsize=32)
def monument(people: People, scale: float = 1) -> Picture:
    return picture(Art(f"utopia/monument-{people}", scale=scale))


@lru_cache(maxsize=8)
def on_scale(people: People) -> Picture:
    """Draw a people's figure on the prestige scale: its monument and its face."""
    return picture(Art(f"utopia/monument-{people}", -5), Art(f"utopia/head-{people}", 29, -49))


@lru_cache(maxsize=32)
def monument_on_base(colour: Colour, people: People) -> Picture:
    return picture(Art(f"utopia/base-{colour}"), Art(f"utopia/monument-{people}", 0, -6, 0.95))


def wonder(island: Island, scale: float = 1) -> Picture:
    return picture(Art(f"utopia/wonder-{island}", scale=scale))


def wonder_on_base(colour: Colour, island: Island) -> Picture:
    return picture(Art(f"utopia/base-wonder-{colour}"), Art(f"utopia/wonder-{island}", 0, -9))


@lru_cache(maxsize=128)
def guests(guest: Guest, count: int = 1) -> Picture:
    name = f"utopia/guest-{guest.people}-{guest.island}"
    if count < 2:
        return picture(Art(name, scale=_GUEST_SCALE))
    under, top = Art(name, -3, 4, _GUEST_SCALE), Art(name, scale=_GUEST_SCALE)
    return picture(under, top, counter(-13, 20, count, 10.5))


def card_face(people: People | None, x: float = 0, y: float = 0, rotation: float = 0) -> Group:
    """Draw a card, or a back for None. The name runs up the left edge, which a fan shows."""
    left, top = -CARD_SIZE[0] / 2, -CARD_SIZE[1] / 2
    layers: list[Layer] = [Art(f"utopia/card-{people or 'back'}", left, top)]
    if people is not None:
        name = Text(
            words.people(people), 0, 0, _NAME_SIZE, palette.IVORY, Face.BOLD, max_width=_NAME_LENGTH
        )
        layers.append(Group((name,), left + 22.5, top + 100, rotation=-90))
    return Group(tuple(layers), x, y, rotation=rotation)


@cached_by_language(maxsize=128)
def cards(people: People | None, count: int = 1, spread: float = 0, privileges: int = 0) -> Picture:
    """Draw equal cards `spread` apart, or as a pile with a count if `spread` is 0."""
    rise = 0 if spread else min(9, 24 / max(1, count - 1))
    layers: list[Layer] = [
        card_face(people, -spread * n, -rise * n) for n in reversed(range(count))
    ]
    if count > 1 and not spread:
        layers.append(counter(-10, 60, count, 14))
    layers += [Art("utopia/privilege", -7, 26 - 16 * n, 0.8) for n in range(privileges)]
    return picture(*layers, shadow=_CARD_SHADOW)


@cached_by_language(maxsize=32)
def pile(top_cards: tuple[People | None, ...], size: int) -> Picture:
    """Draw a pile whose face-up cards lie a little askew."""
    faces = [
        card_face(people, rotation=0 if people is None else n * 7 % 11 - 5)
        for n, people in enumerate(top_cards, size - len(top_cards))
    ]
    card = picture(card_face(None)).scaled(PILE_SCALE)
    return stack(card, size, picture(*faces).scaled(PILE_SCALE))


def label_width(name: str) -> float:
    return min(text_width(name, Face.ITALIC, 17), 90) + 27


@lru_cache(maxsize=128)
def district_label(name: str, value: int, island: Island) -> Picture:
    width = label_width(name)
    pennant = ((0, -10), (width, -10), (width - 4, 0.5), (width, 11), (0, 11))
    return picture(
        Shape(pennant, Ink(palette.PAPER, "#8a6e44", 0.7)),
        Text(name, 18, 5.5, 17, "#47301a", Face.ITALIC, LEFT, 90),
        *district_value(value, island),
        shadow=None,
    )


def district_name_tag(name: str) -> Picture:
    """Return the label for a photo, on which the value is printed already."""
    plate = Box(13, -8, label_width(name) - 17, 18, 4, Ink(palette.faint(palette.PAPER, 0.85)))
    return picture(plate, Text(name, 18, 5.5, 17, "#47301a", Face.ITALIC, LEFT, 90), shadow=None)


def district_value(value: int, island: Island) -> tuple[Layer, ...]:
    plate = disc(0, 0, 13.5, Ink(palette.IVORY, ISLAND_INK[island], 2.2))
    return plate, Text(str(value), 0, 7, 22, face=Face.BOLD)


@cached_by_language(maxsize=8)
def island_label(island: Island) -> Picture:
    return picture(ribbon(words.island_name(island), ISLAND_INK[island], 17), shadow=FLAT)


@lru_cache(maxsize=4)
def track_space(number: int, width: float, height: float, *, ends_game: bool) -> Picture:
    """Draw a space of the score track like the printed ones. The origin is its middle."""
    left, top = -width / 2, -height / 2
    layers: list[Layer] = [
        Box(left, top, width, height, 3, Ink("#9c2b24" if ends_game else "#1d5670")),
        Box(left + 2.1, top + 2.1, width - 4.2, height - 4.2, 2, Ink(None, "#f2d488", 0.7)),
    ]
    is_wide, is_tall = width > height, height > width
    has_spot = is_tall or (is_wide and number < 100)
    x, y = -14.5 * (is_wide and has_spot), 6 - 15 * is_tall
    if has_spot:
        layers.append(disc(11.5 * is_wide, 11.5 * is_tall, 10, Ink(palette.faint("#f2d488", 0.2))))
    layers.append(Text(str(number), x, y, 18.5, palette.CREAM, Face.BOLD))
    return picture(*layers, shadow=None)


def points(amount: int, colour: Colour) -> Picture:
    return picture(
        disc(0, 0, 24, Ink(palette.OWNER[colour], palette.GLOW, 3)),
        Text(f"+{amount}", 0, 8.5, 27, palette.on_owner(colour), Face.BOLD),
    )


@lru_cache(maxsize=16)
def price_tag(card_count: int, privileges: int) -> Picture:
    card = (
        Box(-11, -15, 22, 30, 3, Ink(palette.IVORY, "#14233c")),
        Box(-8.5, -12.5, 17, 25, 2, Ink("#1d6a99")),
        Text(str(card_count), 0, 6.5, 20, "#ffffff", Face.BOLD),
    )
    tokens = [Art("utopia/privilege", 7 + 9 * n, -22 - 5 * n, 0.6) for n in range(privileges)]
    return picture(Group(card, rotation=-8), *tokens, shadow=FLAT)
