"""What shows where an empire's next cards will go."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers import words
from boardgames.settlers.designs import Kind
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face, text_width
from boardgames.ui.paint.materials import caption
from boardgames.ui.paint.palette import faint
from boardgames.ui.paint.picture import Box, Ink, Layer, Picture, Shape, Text, disc, picture
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.arrangement import Arrangement
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.table.sprite import Depth, Sprite

_AREA = Size.TABLE.inside(4)
_FADING = (1, 0.6, 0.3)
_LABEL_WIDTH = 300


def own_markings(arrangement: Arrangement, board_width: float) -> Iterator[Sprite]:
    """The next free place of each row names its kind, and each side says whose cards it takes."""
    for place in arrangement.vacancies:
        kind, key = tuple(Kind)[place.row], ("vacancy", place.side, place.row, place.rank)
        mark = _outline(inks.KIND_INK[kind], _FADING[place.rank]) if place.rank else _named(kind)
        yield Sprite(key, mark, place.centre, Depth.PRINT)
    for side, text in ((-1, _("Faction locations")), (1, _("Common locations"))):
        width = min(text_width(text, Face.BOLD, 19), _LABEL_WIDTH)
        x = arrangement.board_x + side * (board_width / 2 + 14 + width / 2)
        if arrangement.area.left() < x + side * width / 2 < arrangement.area.right():
            at = x, arrangement.area.top() - 4
            yield Sprite(("side", side), caption(text, _LABEL_WIDTH), at, Depth.PRINT)


def far_markings(arrangement: Arrangement, seat: int) -> Iterator[Sprite]:
    for place in arrangement.vacancies:
        key = "vacancy", seat, place.side, place.row, place.rank
        yield Sprite(key, stitched_outline(place.rank), place.centre, Depth.PRINT)


def stitched_outline(rank: int) -> Picture:
    """A free place on a cloth. The further off its turn is, the fainter."""
    return _outline("#000000", _FADING[min(rank, len(_FADING) - 1)] / 2)


@lru_cache(maxsize=16)
def _outline(colour: str, strength: float) -> Picture:
    x, y, width, height = _AREA.x(), _AREA.y(), _AREA.width(), _AREA.height()
    wash = faint(inks.mixed(colour, "#000000", 0.25), 0.62 * strength)
    line = faint(inks.BRASS, 0.75 * strength)
    return picture(
        Box(x, y, width, height, 8, Ink(wash, line, 1.6)),
        Box(x + 5, y + 5, width - 10, height - 10, 5, Ink(None, line, 1, dashed=True)),
        Shape(((0, -9), (6, 0), (0, 9), (-6, 0)), Ink(line)),
        shadow=None,
    )


@cached_by_language(maxsize=len(Kind))
def _named(kind: Kind) -> Picture:
    colour, width = inks.KIND_INK[kind], _AREA.width()
    layers: list[Layer] = [
        *_outline(colour, 1).layers,
        disc(0, -16, 29, Ink(inks.PANEL[kind], inks.BRASS, 1.6)),
        faces.icon(kind.value, 0, -16, 40),
        Box(-width / 2, 26, width, 26, 0, Ink(inks.lit(colour), inks.BRASS)),
        Text(words.kind(kind), 0, 45, 19, palette.CREAM, Face.BOLD, max_width=width - 6),
    ]
    return picture(*layers, shadow=None)
