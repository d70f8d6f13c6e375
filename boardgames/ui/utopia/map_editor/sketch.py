"""What the editor draws by itself: rough islands, links, and a marker for each district."""

import math
from collections.abc import Iterator
from functools import lru_cache

from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, Point, between
from boardgames.ui.render.picture import (
    FLAT,
    Art,
    Box,
    Group,
    Ink,
    Layer,
    Picture,
    Shape,
    Text,
    Trace,
    disc,
    picture,
)
from boardgames.ui.render.text import Face, text_width
from boardgames.ui.utopia.art import ISLAND_INK
from boardgames.ui.utopia.painting.landscapes import LANDSCAPES
from boardgames.utopia.geometry.shapes import LAND_AREA, SHIPS
from boardgames.utopia.map import BOARD_HEIGHT, BOARD_WIDTH, District, MapDraft
from boardgames.utopia.map_edits import links_of, place_of
from boardgames.utopia.material import Island

SHIP_SIGNS: tuple[Layer, ...] = tuple(Art("utopia/boat", x, y - 30, 1.7) for x, y in SHIPS)
"""These show where the table will lay its ships over a photo."""

_Border = tuple[Point, float]
"""A direction, and how far from the origin the land reaches in it."""

_SEA = Box(20, 20, BOARD_WIDTH - 40, BOARD_HEIGHT - 40, 0, Ink(("#2789a0", "#1f7696")))
_RADIUS, _CORNERS = 118, 16
_HALF_INLET, _HALF_CHANNEL = 12, 26
_LONGEST_NAME = 110
_ALARM = "#d92a2b"


def rough_islands(draft: MapDraft) -> Iterator[Layer]:
    """Yield the sea and the land. This is quick enough to follow a drag."""
    yield _SEA
    for district in draft.districts:
        outline = _rough_outline(place_of(district), tuple(_borders(draft, district)))
        yield Shape(outline, Ink(LANDSCAPES[district.island].ground, "#f1e2b4", 5))


def _borders(draft: MapDraft, district: District) -> Iterator[_Border]:
    """A district ends halfway to each neighbour, or sooner if no street leads there."""
    (x, y), linked = place_of(district), draft.neighbours(district.id)
    for other in draft.districts:
        gap = _HALF_CHANNEL
        if other.island is district.island:
            gap = 0 if other.id in linked else _HALF_INLET
        ox, oy = place_of(other)
        if 0 < (distance := math.hypot(ox - x, oy - y)) < 2 * (_RADIUS + gap):
            dx, dy = (ox - x) / distance, (oy - y) / distance
            yield (dx, dy), x * dx + y * dy + distance / 2 - gap


@lru_cache(maxsize=256)
def _rough_outline(place: Point, borders: tuple[_Border, ...]) -> Outline:
    (x, y), (left, top, right, bottom) = place, LAND_AREA
    angles = (math.tau * n / _CORNERS for n in range(_CORNERS))
    rim = ((x + _RADIUS * math.cos(angle), y + _RADIUS * math.sin(angle)) for angle in angles)
    outline = tuple((min(max(a, left), right), min(max(b, top), bottom)) for a, b in rim)
    for direction, limit in borders:
        outline = tuple(_cut(outline, direction, limit))
    return outline


def _cut(outline: Outline, direction: Point, limit: float) -> Iterator[Point]:
    """Yield the part of a convex outline that reaches no further in a direction than `limit`."""
    beyond = [x * direction[0] + y * direction[1] - limit for x, y in outline]
    for n, point in enumerate(outline):
        if beyond[n - 1] * beyond[n] < 0:
            yield between(outline[n - 1], point, beyond[n - 1] / (beyond[n - 1] - beyond[n]))
        if beyond[n] <= 0:
            yield point


def link_lines(draft: MapDraft, width: float) -> Iterator[Layer]:
    places = {district.id: place_of(district) for district in draft.districts}
    for a, b in links_of(draft):
        yield link_line(places[a], places[b], width, is_bridge=(a, b) in draft.bridges)


def link_line(start: Point, end: Point, width: float, *, is_bridge: bool) -> Group:
    """Draw a street as a pale line, and a bridge as a row of planks."""
    edge = Trace((start, end), palette.faint(palette.DARK_WOOD, 0.85), width + 3.5)
    if is_bridge:
        return Group((edge, Trace((start, end), "#f0a848", width, (width * 0.7, width * 1.5))))
    return Group((edge, Trace((start, end), palette.IVORY, width)))


@lru_cache(maxsize=256)
def marker(
    name: str, value: int, island: Island, *, port: bool, selected: bool, has_problem: bool
) -> Picture:
    """Draw a district's value on a token in its island's colour, above its name."""
    width = min(text_width(name, Face.BOLD, 17), _LONGEST_NAME) + 14
    plate, letters = (palette.GLOW, palette.INK) if selected else (palette.NAVY, palette.IVORY)
    layers: list[Layer] = []
    if selected:
        layers.append(disc(0, 0, 27, Ink(palette.GLOW, palette.DARK_WOOD, 1.5)))
    layers += [
        Box(-width / 2, 17, width, 22, 5, Ink(plate, palette.GOLD)),
        Text(name, 0, 33.5, 17, letters, Face.BOLD, max_width=_LONGEST_NAME),
        _token(value, island),
        *_signs(25, -11, port=port, has_problem=has_problem),
    ]
    return picture(*layers, shadow=FLAT)


@lru_cache(maxsize=256)
def ring(value: int, island: Island, *, port: bool, selected: bool, has_problem: bool) -> Picture:
    """Draw a marker that leaves the photo in view: an open ring with a small token on its rim."""
    colour, width = (palette.GLOW, 5) if selected else (ISLAND_INK[island], 3)
    return picture(
        disc(0, 0, 27, Ink(None, palette.DARK_WOOD if selected else palette.CREAM, width + 2.5)),
        disc(0, 0, 27, Ink(None, colour, width)),
        Group((_token(value, island),), 0, -36, 0.75),
        *_signs(26, -25, port=port, has_problem=has_problem),
        shadow=None,
    )


def _token(value: int, island: Island) -> Group:
    face = disc(0, -0.5, 18.5, Ink(ISLAND_INK[island], palette.CREAM, 2.4))
    figure = Text(str(value), 0, 7.5, 26, palette.IVORY, Face.BOLD)
    return Group((disc(0, 1.5, 20, Ink(palette.DARK_WOOD)), face, figure))


def _signs(x: float, y: float, *, port: bool, has_problem: bool) -> Iterator[Layer]:
    if port:
        yield Group(_ANCHOR, x, y)
    if has_problem:
        sign = disc(0, 0, 11, Ink(_ALARM, palette.IVORY, 1.8))
        yield Group((sign, Text("!", 0, 6.5, 20, "#ffffff", Face.BOLD)), -x, y)


_ANCHOR: tuple[Layer, ...] = (
    disc(0, 0, 12, Ink("#17496b", palette.CREAM, 1.8)),
    disc(0, -6.3, 1.8, Ink(None, palette.IVORY, 1.2)),
    Trace(((0, -4.5), (0, 7.5)), palette.IVORY, 1.7),
    Trace(((-3.6, -2), (3.6, -2)), palette.IVORY, 1.7),
    Trace(((-6.5, 2), (-4.2, 6), (0, 7.5), (4.2, 6), (6.5, 2)), palette.IVORY, 1.7),
)


def crosshair(point: Point) -> Group:
    """Draw the place at which Enter acts."""
    arms = (((-42, 0), (-26, 0)), ((26, 0), (42, 0)), ((0, -42), (0, -26)), ((0, 26), (0, 42)))
    layers: list[Layer] = []
    for colour, width in ((palette.DARK_WOOD, 8), (palette.GLOW, 4)):
        layers += [disc(0, 0, 33, Ink(None, colour, width))]
        layers += [Trace(arm, colour, width) for arm in arms]
    return Group(tuple(layers), *point)
