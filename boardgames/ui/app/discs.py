"""The players' markers, levels and crests as icons."""

from functools import cache

from PySide6.QtGui import QIcon

from boardgames.core.seats import Colour, Seat
from boardgames.ui.app.prints import small_art
from boardgames.ui.render.materials import cogs, marker
from boardgames.ui.render.picture import FLAT, Art, Box, Ink, picture
from boardgames.ui.render.raster import rasterise
from boardgames.ui.widgets.icons import plain_icon


@cache
def disc(colour: Colour) -> QIcon:
    return plain_icon(rasterise(picture(marker(colour), shadow=FLAT), density=2).pixmap)


@cache
def level_sign(player: str) -> QIcon:
    """A figure for a person. For a computer, the cogs that its marker will bear."""
    signs = cogs(Seat(Colour.RED, player), 0, 0) or [Art("table/person")]
    room = Box(-26, -14, 52, 28, 0, Ink(None))
    return plain_icon(rasterise(picture(room, *signs, shadow=None), density=3).pixmap)


def crest(art: str) -> QIcon:
    return plain_icon(small_art(art, 84))
