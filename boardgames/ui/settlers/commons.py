"""What belongs to nobody: the general supply and the common piles."""

from collections.abc import Iterator
from functools import lru_cache, partial

from boardgames.core.i18n import _
from boardgames.settlers.designs import COMMON
from boardgames.settlers.goods import HELD
from boardgames.settlers.state import SettlersView
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.geometry import Point, corner_of, rectangle
from boardgames.ui.render.materials import caption, stack
from boardgames.ui.render.picture import Picture, Text, picture
from boardgames.ui.settlers import keys, labels, pictures, places, trays
from boardgames.ui.settlers.faces import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.places import GENERAL_SUPPLY
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table import staples
from boardgames.ui.table.sprite import Depth, Sprite

_WELL = (98, 84)
_DISCARD_SCALE = 1.3  # as wide as the deck


def common_sprites(view: SettlersView, tips: Tips) -> Iterator[Sprite]:
    set_up, corner = view.table.set_up, corner_of(GENERAL_SUPPLY)
    yield Sprite("general supply", _supply_tray(_("General supply")), corner, Depth.BOARD)
    for n, good in enumerate(HELD):
        x, y = _well_at(n)
        area, at = rectangle(-_WELL[0] / 2, -_WELL[1] / 2, *_WELL), (corner[0] + x, corner[1] + y)
        pile, tip = trays.general_pile(good), partial(tips.pile, good)
        yield Sprite(keys.Pile(good), pile, at, tip=tip, area=area)

    size, discards = view.deck_sizes[COMMON], view.table.discards[COMMON]
    top = back = pictures.back(set_up, COMMON, Size.TABLE).scaled(places.PILE_SCALE)
    if discards:
        tile = pictures.face(set_up, discards[-1], Size.TILE).scaled(_DISCARD_SCALE)
        top = labels.named_tile(tile, labels.name_of(set_up, discards[-1]))
    deck, pile = stack(back, size), pictures.untidy_pile(top, len(discards))
    yield Sprite(Spot.COMMON_DECK, deck, places.COMMON_DECK, tip=partial(tips.deck, COMMON))
    yield Sprite(Spot.DISCARDS, pile, places.DISCARDS, tip=tips.discards)
    for text, (x, y) in (
        (staples.deck_caption(size), places.COMMON_DECK),
        (_("Discards"), places.DISCARDS),
    ):
        yield Sprite(("caption", x), caption(text, 108), (x, y + 102))


def _well_at(n: int) -> Point:
    return 59 + n % 2 * 104, 76 + n // 2 * 90


@lru_cache(maxsize=4)
def _supply_tray(title: str) -> Picture:
    width = GENERAL_SUPPLY.width()
    wells = (trays.well(*_well_at(n), *_WELL) for n in range(len(HELD)))
    words = Text(title, width / 2, 25, 19, face=Face.TITLE, max_width=width - 16)
    return picture(trays.tray(width, GENERAL_SUPPLY.height()), words, *wells)
