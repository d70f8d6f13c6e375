"""What hides a hand while several people share the screen."""

from functools import partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face
from boardgames.ui.paint.geometry import Point
from boardgames.ui.paint.picture import Art, Group, Text, picture
from boardgames.ui.table.sprite import Depth, Sprite, Tip

CURTAIN = "curtain"


def curtain(owner: Seat, centre: Point, *, opens: bool, height: float = 220) -> Sprite:
    hint = _("Click to show your cards") if opens else _("These cards are hidden")
    layers = (
        Art("table/curtain"),
        Text(owner.label, 210, 112, 28, palette.CREAM, Face.TITLE, max_width=260),
        Text(hint, 210, 144, 22, palette.CREAM, Face.ITALIC, max_width=260),
    )
    cloth = picture(Group(layers, -210, -115)).scaled(height / 230)
    tip = partial(Tip, _("Curtain"), _("It opens only for the person whose turn it is."))
    return Sprite(CURTAIN, cloth, centre, Depth.PIECES + centre[1], tip)
