"""The label that points at the top of the board while a card is lifted."""

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers.goods import Good
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.render.picture import LEFT, Box, Group, Ink, Picture, Shape, Text, picture
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.empires import BOARD_WIDTH

_PAPER = "#fff0b8"
_PADDING, _POINT = 12, 12
_RISE = 14  # so that it lies over the side's caption, and hardly over the cards


@cached_by_language(maxsize=16)
def deal_label(price: Good, good: Good, *, on_left: bool) -> Picture:
    """What the deal costs and brings. The origin is the middle of the target."""
    title = Text(_("Make a deal"), 0, 7, 21, face=Face.BOLD, align=LEFT)
    x = title.bounds().right() + 24
    content = Group(
        (
            title,
            faces.icon(price, x, 0, 28),
            faces.icon("gives", x + 25, 0, 26),
            faces.goods_row((good,), x + 51, 0, 28, 40),
            Text(_("every round"), x + 71, 7, 21, face=Face.ITALIC, align=LEFT),
        )
    )
    width, side = content.bounds().width() + 2 * _PADDING, -1 if on_left else 1
    near = side * (BOARD_WIDTH / 2 + 6 + _POINT)
    left = near - width * on_left
    point = (near + side, -10), (near - side * _POINT, 0), (near + side, 10)
    layers = (
        Box(left, -20, width, 40, 8, Ink(_PAPER, palette.GOLD, 1.5)),
        Shape(point, Ink(_PAPER)),
        Group((content,), left + _PADDING),
    )
    return picture(Group(layers, 0, -_RISE))
