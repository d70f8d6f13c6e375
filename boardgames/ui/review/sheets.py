"""The cardboard that the overview is printed on."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from boardgames.ui.render import palette
from boardgames.ui.render.materials import cardboard, ribbon
from boardgames.ui.render.picture import Group, Layer, picture
from boardgames.ui.table.sprite import Depth, Sprite


def titled(title: str, area: QRectF, layers: Iterable[Layer]) -> Sprite:
    """The layers are placed from the sheet's top left corner."""
    banner = Group((ribbon(title, palette.NAVY, 24),), area.width() / 2, 0)
    face = picture(cardboard(area.width(), area.height()), *layers, banner)
    return Sprite(("sheet", title), face, (area.x(), area.y()), Depth.BOARD, fixed=True)
