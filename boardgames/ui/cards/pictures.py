"""What the browser prints besides the cards themselves."""

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.materials import counter
from boardgames.ui.render.picture import Box, Group, Ink, Layer, Picture, Text, disc, picture
from boardgames.ui.render.weave import two_tone
from boardgames.ui.settlers.faces import Size, card_back

_BAIZE = ("#34503f", "#22382c")


def unreadable(name: str, size: Size) -> Picture:
    """Stands for a broken pack: a card that lies face down under a red band."""
    width = Size.HAND.width
    band = (
        Box(-width / 2, -6, width, 56, 0, Ink(palette.RED_INK, palette.GOLD, 1.4)),
        disc(0, -26, 25, Ink(palette.RED_INK, palette.GOLD, 2)),
        Text("!", 0, -13, 40, palette.CREAM, Face.TITLE),
        Text(name, 0, 19, 19, palette.CREAM, Face.BOLD, max_width=width - 10),
        Text(_("cannot be read"), 0, 40, 17, palette.CREAM, Face.ITALIC, max_width=width - 6),
    )
    return picture(card_back("common", size).group, Group(band, scale=size.width / width))


def with_copies(face: Picture, copies: int) -> Picture:
    """Several copies lie in a small pile, with their number on its corner."""
    if copies < 2:
        return face
    area, edge = Size.HAND.area, Ink("#efe4c8", "#6a5230", 0.6)
    pile = [
        Box(area.x() + 1.4 * n, area.y() + 1.8 * n, area.width(), area.height(), 9, edge)
        for n in range(min(copies - 1, 3), 0, -1)
    ]
    return picture(*pile, face.group, counter(area.right() - 1, area.bottom() - 1, copies, 10.5))


def baize(width: float, height: float) -> Group:
    """The cloth on which the cards are laid out."""
    stitches = Ink(None, palette.faint(palette.GOLD, 0.55), 1.4, dashed=True)
    return Group(
        (
            Box(1, 1, width - 2, height - 2, 12, Ink(_BAIZE, palette.DARK_WOOD, 2)),
            two_tone(5, 5, width - 10, height - 10, 12),
            Box(8, 8, width - 16, height - 16, 7, stitches),
        )
    )


def empty_place(area: QRectF) -> Box:
    mark = Ink(palette.faint("#000000", 0.18), palette.faint(palette.CREAM, 0.4), 1.6, dashed=True)
    return Box(area.x(), area.y(), area.width(), area.height(), area.width() / 16, mark)


def nothing_found(width: float) -> Picture:
    """Three cards face down, round the origin, over a few words."""
    fan: list[Layer] = [
        Group((card_back(style, Size.HAND).group,), 92 * side, 16 * abs(side) - 90, 1.2, 14 * side)
        for style, side in (("barbarian", -1), ("egyptian", 1), ("roman", 0))
    ]
    advice = _("Try fewer words, or fewer filters.")
    return picture(
        *fan,
        Text(_("No such card"), 0, 100, 46, palette.CREAM, Face.TITLE, max_width=width),
        Text(advice, 0, 144, 29, palette.CREAM, Face.ITALIC, max_width=width),
    )
