"""The backs of the cards."""

from functools import lru_cache

from boardgames.ui.render.clipping import covering
from boardgames.ui.render.picture import Ink, Picture
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.faces.inks import Livery
from boardgames.ui.settlers.faces.sizes import Size
from boardgames.ui.settlers.faces.stock import border, box, printed_card


@lru_cache(maxsize=32)
def card_back(style: Livery, size: Size) -> Picture:
    unit = size.width / 40
    field = size.inside(4.4 * unit)
    return printed_card(
        size,
        inks.CARD_STOCK,
        box(size.inside(1.2 * unit), size.corner * 0.6, Ink(inks.lit(inks.LIVERY[style]))),
        *border(style, size.inside(2.8 * unit), 2 * unit),
        covering(f"settlers/backs/{style}", field),
        box(field, 1, Ink(None, inks.BRASS, max(1, unit / 3))),
    )


def foundation(size: Size) -> Picture:
    """A common card that lies face down."""
    return card_back("common", size)
