"""The players' markers as icons."""

from functools import cache

from PySide6.QtGui import QIcon

from boardgames.core.seats import Colour
from boardgames.ui.paint.materials import marker
from boardgames.ui.paint.picture import FLAT, picture
from boardgames.ui.paint.raster import rasterise
from boardgames.ui.shell.widgets import plain_icon


@cache
def disc(colour: Colour) -> QIcon:
    return plain_icon(rasterise(picture(marker(colour), shadow=FLAT), density=2).pixmap)
