"""The host's hand: open, as backs for an onlooker, or behind the curtain."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers.goods import Goods
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import SetUp
from boardgames.ui.paint.geometry import Point, rectangle
from boardgames.ui.paint.materials import caption
from boardgames.ui.paint.picture import Group, Layer, Picture
from boardgames.ui.settlers import faces, keys, labels, pictures, places
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.fans import raised_card
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import HAND
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _HEIGHT = Size.HAND.width, Size.HAND.height
_GAP = 12  # so that a glow belongs to one card
_UNITS_PER_DEGREE = 400
_SPINE_LENGTH, _SPINE_WIDTH = 140, 22
_NEIGHBOURS_GLOW = 7
_Z = Depth.PIECES + 100


def hand_sprites(view: SettlersView, owner: Seat, host: int, tips: Tips) -> Iterator[Sprite]:
    table, backs, middle = view.table, view.hand_backs[host], places.centre(HAND)
    yield Sprite(Spot.HAND, Picture() if backs else caption(_("No cards in hand"), 300), middle)
    step = min(_WIDTH + _GAP, (HAND.width() - _WIDTH) / max(1, len(backs) - 1))
    spots = [(middle[0] + (n - (len(backs) - 1) / 2) * step, middle[1]) for n in range(len(backs))]
    if view.seat == host:
        for n, (card, at) in enumerate(zip(view.hand, spots, strict=True)):
            showing = _WIDTH if card == view.hand[-1] else min(step, _WIDTH)
            yield _card(table.set_up, card, at, _Z + n, showing, tips)
    elif not owner.is_human:
        for n, (deck, at) in enumerate(zip(backs, spots, strict=True)):
            back = pictures.back(table.set_up, deck, Size.HAND)
            yield Sprite(("back", n), back.turned(_tilt(at)), at, _Z + n)
    elif backs:
        opens = host == table.to_move and table.phase is not Phase.OVER
        yield curtain(owner, middle, opens=opens, height=HAND.height())


def _card(set_up: SetUp, key: str, at: Point, z: float, showing: float, tips: Tips) -> Sprite:
    face = pictures.face(set_up, key, Size.HAND)
    name, raze = labels.name_of(set_up, key), set_up.cards[key].raze
    sprite = Sprite(
        keys.Card(key),
        _partly_covered(face, name, raze, int(showing)).turned(_tilt(at)),
        at,
        z,
        partial(tips.card, key),
        rectangle(-_WIDTH / 2, -_HEIGHT / 2, showing, _HEIGHT),
        carried=face,
        lands_by_overlap=True,
    )
    if showing == _WIDTH:
        return sprite
    return replace(
        sprite, fan=lambda: raised_card(sprite, face, pictures.face(set_up, key, Size.FULL))
    )


@lru_cache(maxsize=128)
def _partly_covered(face: Picture, name: labels.Name, raze: Goods, showing: int) -> Picture:
    """The name and the raze field are printed again in the strip that shows."""
    window, edge = faces.picture_window(Size.HAND), showing - _WIDTH / 2
    if edge >= window.right():
        return face
    layers = [*face.layers, _name_in_strip(name, showing, window.bottom())]
    window.setRight(edge)
    if raze and (field := faces.raze_field(raze, window, Size.HAND)).bounds().left() >= window.x():
        layers.append(field)
    return replace(face, layers=tuple(layers))


def _name_in_strip(name: labels.Name, showing: float, name_top: float) -> Layer:
    """Across the strip if it fits, else along it, like the title on the spine of a book."""
    left, y, width = -_WIDTH / 2, name_top + 7, showing - _NEIGHBOURS_GLOW
    ground = Group(labels.label(name._replace(text=""), _WIDTH - 1), 0, y)
    if labels.fits(name, width):
        return Group((ground, Group(labels.lines(name, width), left + 1 + width / 2, y)))
    upright = labels.label(name, _SPINE_LENGTH, _SPINE_WIDTH)
    at = left + width - _SPINE_WIDTH / 2, (_HEIGHT - _SPINE_LENGTH) / 2 - 4
    return Group((ground, Group(upright, *at, rotation=-90)))


def _tilt(at: Point) -> int:
    return round((at[0] - HAND.center().x()) / _UNITS_PER_DEGREE)
