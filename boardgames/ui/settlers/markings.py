"""What shows where an empire's next cards will go."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.core.i18n import _, cached_by_language
from boardgames.settlers import words
from boardgames.settlers.designs import Kind
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face, text_width
from boardgames.ui.render.geometry import Outline
from boardgames.ui.render.materials import caption
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import Box, Ink, Layer, Picture, Shape, Text, Trace, disc, picture
from boardgames.ui.settlers import faces
from boardgames.ui.settlers.arrangement import Arrangement
from boardgames.ui.settlers.faces import Size, inks
from boardgames.ui.table.sprite import Depth, Sprite

_AREA = Size.TABLE.inside(4)
_FADING = (1, 0.6, 0.3)
_LABEL_WIDTH = 300
_GABLE = (0, -22), (24, -1), (17, -1), (17, 20), (5, 20), (5, 5)
_HOUSE = (*_GABLE, *((-x, y) for x, y in reversed(_GABLE)))


def own_markings(arrangement: Arrangement, board_width: float) -> Iterator[Sprite]:
    """The next free place of each row names its kind, and each side says whose cards it takes."""
    for place in arrangement.vacancies:
        kind, key = tuple(Kind)[place.row], ("vacancy", place.side, place.row, place.rank)
        mark = _hollow(inks.KIND_INK[kind], _FADING[place.rank]) if place.rank else _named(kind)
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
        yield Sprite(key, hollow_in_cloth(place.rank), place.centre, Depth.PRINT)


def hollow_in_cloth(rank: int, *, for_location: bool = True) -> Picture:
    """A free place on a cloth. The further off its turn is, the fainter."""
    return _hollow("#000000", _FADING[min(rank, len(_FADING) - 1)] / 2, stamped=for_location)


@lru_cache(maxsize=16)
def _hollow(colour: str, strength: float, *, stamped: bool = True) -> Picture:
    """A shallow hollow, `stamped` with a house."""
    x, y, width, height = _AREA.x(), _AREA.y(), _AREA.width(), _AREA.height()
    dark = inks.mixed(colour, "#000000", 0.25)
    floor = faint(inks.mixed(dark, "#000000", 0.5), 0.75 * strength), faint(dark, 0.6 * strength)
    light = faint(palette.CREAM, 0.5 * strength)
    stamp = [Shape(_HOUSE, Ink(faint(inks.BRASS, 0.3 * strength)))] if stamped else []
    return picture(
        Box(x, y, width, height, 9, Ink(floor)),
        Trace(_lower_lip(x, y + height, width), light, 1.6),
        *stamp,
        shadow=None,
    )


def _lower_lip(x: float, y: float, width: float) -> Outline:
    """The edge of a hollow that catches the light."""
    return (x + 1, y - 4), (x + 7, y), (x + width - 7, y), (x + width - 1, y - 4)


@cached_by_language(maxsize=len(Kind))
def _named(kind: Kind) -> Picture:
    colour, width = inks.KIND_INK[kind], _AREA.width()
    layers: list[Layer] = [
        *_hollow(colour, 1).layers[:-1],  # without the house
        disc(0, -16, 29, Ink(inks.PANEL[kind], inks.BRASS, 1.6)),
        faces.icon(kind.value, 0, -16, 40),
        Box(-width / 2, 26, width, 26, 0, Ink(inks.lit(colour), inks.BRASS)),
        Text(words.kind(kind), 0, 45, 19, palette.CREAM, Face.BOLD, max_width=width - 6),
    ]
    return picture(*layers, shadow=None)
