"""Card stock and the ornaments that are printed on it."""

from functools import lru_cache

from PySide6.QtCore import QRectF

from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import Art, Box, Group, Ink, Layer, Picture, Shadow, picture
from boardgames.ui.render.weave import two_tone
from boardgames.ui.settlers.faces.inks import Livery, lit
from boardgames.ui.settlers.faces.sizes import Size

_MOTIF_LENGTH, _MOTIF_HEIGHT = 10, 8
_CARD_SHADOW = Shadow(1.2, 2.4, 2.5, 0.65)


def box(area: QRectF, radius: float, ink: Ink) -> Box:
    return Box(area.x(), area.y(), area.width(), area.height(), radius, ink)


def band(livery: Livery, x: float, y: float, length: float, height: float, turn: int = 0) -> Group:
    """A border motif, repeated from (x, y) to the right, or at an angle to that."""
    repeats = max(1, round(length / height * _MOTIF_HEIGHT / _MOTIF_LENGTH))
    motifs = (Art(f"settlers/frames/motif-{livery}", n * _MOTIF_LENGTH) for n in range(repeats))
    return Group(tuple(motifs), x, y, length / repeats / _MOTIF_LENGTH, turn)


def border(livery: Livery, path: QRectF, height: float, foot: bool = True) -> list[Layer]:
    """Bands along the sides of a rectangle, clear of its corners."""
    gap = height * 0.8
    across, down = path.width() - 2 * gap, path.height() - 2 * gap
    rails = (path.top(), path.bottom()) if foot else (path.top(),)
    return [
        *(band(livery, path.left() + gap, y, across, height) for y in rails),
        *(band(livery, x, path.top() + gap, down, height, 90) for x in (path.left(), path.right())),
    ]


def finish(area: QRectF, corner: float) -> Group:
    """The linen surface and the cut edge, which go over the print."""
    face = area.adjusted(2, 2, -2, -2)
    edge = box(area.adjusted(0.4, 0.4, -0.4, -0.4), corner, Ink(None, faint("#fff0d0", 0.3), 0.8))
    return Group((two_tone(face.x(), face.y(), face.width(), face.height(), 6), edge))


def printed_card(size: Size, colour: str, *layers: Layer) -> Picture:
    blank, *surface = _stock(size, colour)
    return picture(blank, *layers, *surface, shadow=_CARD_SHADOW)


@lru_cache(maxsize=64)
def _stock(size: Size, colour: str) -> tuple[Layer, ...]:
    """What lies under the print, and then what lies over it."""
    blank = box(size.area, size.corner, Ink(lit(colour)))
    # On the smallest cards the finish would not show, and there can be dozens of them to draw.
    return (blank,) if size.is_brief else (blank, finish(size.area, size.corner))
