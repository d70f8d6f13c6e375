"""Icons, crests and wooden pieces, each centred on a point."""

from boardgames.settlers.goods import Good
from boardgames.ui.render.picture import Art, Layer
from boardgames.ui.settlers.faces.inks import DeckStyle

_DRAWN_SIZE = 40
_CREST_RADIUS = 19.5


def icon(name: Good | str, x: float, y: float, size: float) -> Layer:
    """Flat, as it is printed."""
    return Art(f"settlers/icons/{name.replace('_', '-')}", x, y, size / _DRAWN_SIZE)


def token(name: Good | str, x: float, y: float, size: float) -> Layer:
    """The wooden piece. Its thickness shows below and to the right."""
    return Art(f"settlers/tokens/{name}", x, y, size / _DRAWN_SIZE)


def crest(style: DeckStyle, radius: float, x: float = 0, y: float = 0) -> Layer:
    return Art(f"settlers/crests/{style}", x, y, radius / _CREST_RADIUS)
