"""The attack cards of the solo game."""

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers.goods import Good
from boardgames.ui.render.clipping import covering
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.picture import Ink, Layer, Picture, Text, disc
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.faces.backs import card_back
from boardgames.ui.settlers.faces.badges import raze_field
from boardgames.ui.settlers.faces.rows import single
from boardgames.ui.settlers.faces.sizes import Size
from boardgames.ui.settlers.faces.stock import band, box, printed_card


@cached_by_language(maxsize=32)
def attack_card(good: Good | None, size: Size) -> Picture:
    """None is the back. The good is repeated in the corner, to show where cards overlap."""
    if good is None:
        return card_back("attack", size)
    window = size.inside(size.border)
    window.setHeight(size.height * 0.6)
    radius = size.width * 0.2
    y = window.bottom() + radius * (0.5 if size.is_brief else 0.15)
    rail, length = window.bottom() + radius * 0.45, window.width() / 2 - radius * 1.2
    layers: list[Layer] = [
        box(size.inside(1), size.corner - 1, Ink(None, inks.BRASS, 1.5)),  # it lies on dark cloth
        covering(f"settlers/attacks/{good}", window, focus=0.4),
        box(window, 1, Ink(None, inks.BRASS, max(1, size.border / 6))),
        raze_field((good,), window, size),
        band("attack", window.left(), rail, length, radius * 0.4),
        band("attack", window.right(), rail, length, radius * 0.4, 180),
        disc(0, y, radius, Ink(inks.PARCHMENT, "#c8502e", radius / 8)),
        single(good, 0, y, radius * 1.45),
    ]
    if not size.is_brief:
        type_size = max(SMALLEST, size.width * 0.14)
        baseline = (y + radius + size.height / 2) / 2 + type_size * 0.3
        layers.append(
            Text(
                _("Attack"),
                0,
                baseline,
                type_size,
                inks.LETTERING,
                Face.TITLE,
                max_width=window.width(),
            )
        )
    return printed_card(size, inks.LIVERY["attack"], *layers)
