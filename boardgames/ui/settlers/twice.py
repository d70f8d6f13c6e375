"""The tab on an action location that can be used twice at once."""

from functools import lru_cache

from boardgames.core.i18n import _
from boardgames.settlers.moves import Activate
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.picture import FLAT, Ink, Picture, Text, disc, picture
from boardgames.ui.table.sprite import Depth, Sprite, Tip

_RADIUS = 18.5


def twice_tab(move: Activate, card: Sprite) -> Sprite:
    corner = card.bounds.topLeft()
    return Sprite(move, _face(), (corner.x() + 14, corner.y() + 12), Depth.TAGS, _tip)


@lru_cache(maxsize=1)
def _face() -> Picture:
    return picture(
        disc(0, 0, _RADIUS, Ink(palette.TEAL, palette.DARK_WOOD, 1.4)),
        disc(0, 0, _RADIUS - 3, Ink(None, palette.GOLD, 1)),
        Text("×2", 0, 6.5, 21, palette.CREAM, Face.BOLD),
        shadow=FLAT,
    )


def _tip() -> Tip:
    return Tip(_("Use it twice"), _("Click here to pay twice and use it twice, as one action."))
