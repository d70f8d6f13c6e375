"""The host's hand: open, as backs for an onlooker, or behind the curtain."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from boardgames.core.seats import Seat
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import SetUp
from boardgames.ui.render.geometry import Point, centre_of, rectangle
from boardgames.ui.render.picture import Picture
from boardgames.ui.settlers import keys, labels, pictures
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.fans import raised_card
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import HAND
from boardgames.ui.settlers.strips import needs_upright_names, partly_covered
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table import staples
from boardgames.ui.table.curtain import curtain
from boardgames.ui.table.sprite import Depth, Sprite

_WIDTH, _HEIGHT = Size.HAND.width, Size.HAND.height
_GAP = 6
_UNITS_PER_DEGREE = 110
_SAG = 10  # of the fan's ends
_Z = Depth.PIECES + 100


def hand_sprites(view: SettlersView, owner: Seat, host: int, tips: Tips) -> Iterator[Sprite]:
    table, backs, middle = view.table, view.hand_backs[host], centre_of(HAND)
    yield Sprite(Spot.HAND, Picture() if backs else staples.empty_hand(), middle)
    step = min(_WIDTH + _GAP, (HAND.width() - _WIDTH) / max(1, len(backs) - 1))
    spots = [_in_fan((n - (len(backs) - 1) / 2) * step) for n in range(len(backs))]
    if view.seat == host:
        upright = needs_upright_names(table.set_up, view.hand[:-1], step)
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


def _card(
    set_up: SetUp, key: str, at: Point, z: float, showing: float, tips: Tips, *, upright: bool
) -> Sprite:
    face = pictures.face(set_up, key, Size.HAND)
    name, card = labels.name_of(set_up, key), set_up.cards[key]
    sprite = Sprite(
        keys.Card(key),
        partly_covered(face, name, card, int(showing), upright=upright).turned(_tilt(at)),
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


def _tilt(at: Point) -> int:
    return round((at[0] - HAND.center().x()) / _UNITS_PER_DEGREE)
