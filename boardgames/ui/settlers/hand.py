"""The host's hand: open, as backs for an onlooker, or behind the curtain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers.goods import Goods
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import SetUp
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.geometry import Point, rectangle
from boardgames.ui.paint.materials import caption
from boardgames.ui.paint.picture import LEFT, Box, Group, Ink, Layer, Picture, Text
from boardgames.ui.settlers import faces, keys, labels, pictures, places
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.settlers.fans import raised_card
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import HAND
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _HEIGHT = Size.HAND.width, Size.HAND.height
_GAP = 6
_UNITS_PER_DEGREE = 110
_SAG = 10  # of the fan's ends
_NARROWEST_LEVEL_NAME = 76
_SPINE_LENGTH, _SPINE_WIDTH = 142, 22
_NEIGHBOURS_GLOW = 7
_Z = Depth.PIECES + 100


def hand_sprites(view: SettlersView, owner: Seat, host: int, tips: Tips) -> Iterator[Sprite]:
    table, backs, middle = view.table, view.hand_backs[host], places.centre(HAND)
    yield Sprite(Spot.HAND, Picture() if backs else caption(_("No cards in hand"), 300), middle)
    step = min(_WIDTH + _GAP, (HAND.width() - _WIDTH) / max(1, len(backs) - 1))
    spots = [_in_fan((n - (len(backs) - 1) / 2) * step) for n in range(len(backs))]
    if view.seat == host:
        upright = _needs_upright_names(table.set_up, view.hand[:-1], step)
        for n, (card, at) in enumerate(zip(view.hand, spots, strict=True)):
            showing = _WIDTH if card == view.hand[-1] else min(step, _WIDTH)
            yield _card(table.set_up, card, at, _Z + n, showing, tips, upright=upright)
    elif not owner.is_human:
        for n, (deck, at) in enumerate(zip(backs, spots, strict=True)):
            back = pictures.back(table.set_up, deck, Size.HAND)
            yield Sprite(("back", n), back.turned(_tilt(at)), at, _Z + n)
    elif backs:
        opens = host == table.to_move and table.phase is not Phase.OVER
        yield curtain(owner, middle, opens=opens, height=HAND.height())


def _in_fan(from_middle: float) -> Point:
    reach = (HAND.width() - _WIDTH) / 2
    sag = round(_SAG * (from_middle / reach) ** 2)
    return HAND.center().x() + from_middle, HAND.top() + _HEIGHT / 2 + sag


def _needs_upright_names(set_up: SetUp, covered: Sequence[str], showing: float) -> bool:
    """All or none, so that the eye need not turn from card to card."""
    width = int(showing) - _NEIGHBOURS_GLOW
    names = (labels.lines(labels.name_of(set_up, key), width) for key in covered)
    return showing < _WIDTH and (
        width < _NARROWEST_LEVEL_NAME or not all(n.is_whole for n in names)
    )


def _card(
    set_up: SetUp, key: str, at: Point, z: float, showing: float, tips: Tips, *, upright: bool
) -> Sprite:
    face = pictures.face(set_up, key, Size.HAND)
    name, raze = labels.name_of(set_up, key), set_up.cards[key].raze
    sprite = Sprite(
        keys.Card(key),
        _partly_covered(face, name, raze, int(showing), upright=upright).turned(_tilt(at)),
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
def _partly_covered(
    face: Picture, name: labels.Name, raze: Goods, showing: int, *, upright: bool
) -> Picture:
    """The name and the raze field are printed again in the strip that shows."""
    window, edge = faces.picture_window(Size.HAND), showing - _WIDTH / 2
    if edge >= window.right():
        return face
    lettered = _along_strip if upright else _across_strip
    layers = [*face.layers, lettered(name, showing - _NEIGHBOURS_GLOW, window.bottom())]
    window.setRight(edge)
    if raze and (field := faces.raze_field(raze, window, Size.HAND)).bounds().left() >= window.x():
        layers.append(field)
    return replace(face, layers=tuple(layers))


def _across_strip(name: labels.Name, width: float, name_top: float) -> Layer:
    words = Group(tuple(labels.lines(name, width).at(0, inks.LETTERING)), 1 + (width - _WIDTH) / 2)
    return Group((labels.band(name, _WIDTH - 1), words), 0, name_top + 7)


def _along_strip(name: labels.Name, width: float, name_top: float) -> Layer:
    """Like the title on the spine of a book. The binding hides what is left of the formula."""
    left, bottom, cloth = -_WIDTH / 2, _HEIGHT / 2 - 3, Ink(name.livery)
    x, trimmed = left + width - _SPINE_WIDTH / 2, Ink(name.livery, inks.BRASS)
    spine = Box(
        x - _SPINE_WIDTH / 2, bottom - _SPINE_LENGTH, _SPINE_WIDTH, _SPINE_LENGTH, 4, trimmed
    )
    binding = Box(left + 3, name_top, _WIDTH - 6, bottom - name_top, 5, cloth)
    words = Text(name.text, 0, 5.5, 18, inks.LETTERING, Face.BOLD, LEFT, _SPINE_LENGTH - 10)
    return Group((binding, spine, Group((words,), x, bottom - 6, rotation=-90)))


def _tilt(at: Point) -> int:
    return round((at[0] - HAND.center().x()) / _UNITS_PER_DEGREE)
