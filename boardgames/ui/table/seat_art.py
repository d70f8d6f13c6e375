"""Art that every game's seats share: the curtain that hides a hand, and the player's name."""

from dataclasses import replace
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point
from boardgames.ui.render.materials import cardboard, marker
from boardgames.ui.render.picture import (
    LEFT,
    Art,
    Group,
    Ink,
    Layer,
    Picture,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import SMALLEST, Face, text_width
from boardgames.ui.table.sprite import Depth, Sprite, Tip

CURTAIN = "curtain"


def curtain(owner: Seat, centre: Point, *, opens: bool, height: float = 220) -> Sprite:
    cloth = _cloth(owner, opens=opens).scaled(height / 230)
    tip = partial(Tip, _("Curtain"), _("It opens only for the person whose turn it is."))
    return Sprite(CURTAIN, cloth, centre, Depth.PIECES + centre[1], tip)


def without_opening(sprite: Sprite, owner: Seat) -> Sprite:
    """Return a curtain without its offer to open, and any other sprite as it is."""
    if sprite.key != CURTAIN:
        return sprite
    return replace(sprite, picture=_cloth(owner, opens=False).scaled(sprite.picture.scale))


def _cloth(owner: Seat, *, opens: bool) -> Picture:
    hint = _("Click to show your cards") if opens else _("These cards are hidden")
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
