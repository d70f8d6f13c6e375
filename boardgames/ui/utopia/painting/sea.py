"""Paints the water: the open sea, the shallows, the channels between islands, and what floats."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from boardgames.ui.utopia.painting import svg
from boardgames.ui.utopia.painting.land import CLIFF_HEIGHT
from boardgames.ui.utopia.painting.outlines import (
    Room,
    beside,
    box_at,
    closed,
    distance_to,
    inset,
    moved,
    spaced,
)
from boardgames.utopia.geometry.shapes import (
    ISLAND_LABEL_BOX,
    SHIP_BOX,
    Box,
    Geometry,
    Line,
    Point,
)

SEA: Line = ((46, 46), (1404, 46), (1404, 930), (46, 930))
"""It reaches a little way under the score track."""
_PRESTIGE_CLIFF: Box = (1226, 170, 1404, 790)
_CLIFF_FOOT: Line = ((1290, 215), (1268, 400), (1254, 530), (1272, 745), (1385, 768))
_FOAM = "#eafcf6"
_STEP = 12
_WIDEST_CHANNEL = 260
"""Between islands that are further apart than this lies open sea."""

GRADIENTS = (
    '<radialGradient id="sea" cx="0.48" cy="0.5" r="0.72"><stop offset="0" stop-color="#2f93a6"/>'
    '<stop offset="0.7" stop-color="#23809c"/><stop offset="1" stop-color="#175c80"/>'
    "</radialGradient>" + svg.glow("depth", "#0c3c60", 0.3) + svg.glow("shoal", "#7fe0d0", 0.25)
)


class _Midstream(NamedTuple):
    """A point halfway across a channel."""

    at: Point
    half_width: float
    direction: Point


def sea(geometry: Geometry, chance: Random) -> Iterator[str]:
    coasts = [
        moved(coast, 0, CLIFF_HEIGHT / 2)
        for island in geometry.islands.values()
        for coast in island.coasts
    ]
    channel = _channel(geometry)
    room = _open_sea(geometry, coasts, channel)
    yield svg.fill(svg.areas(SEA), "url(#sea)")
    for at in room.places_for((-6, -6, 6, 6), chance, 240):
        gradient = chance.choice(("depth", "shoal"))
        yield svg.patch(gradient, at, chance.uniform(30, 44), chance.uniform(16, 34))
    yield from _shallows(coasts)
    yield from _deep_water(channel, chance)
    rims = [coast for island in geometry.islands.values() for coast in island.coasts]
    yield svg.fill(svg.areas(*(moved(rim, 5, CLIFF_HEIGHT + 5) for rim in rims)), "#06243c", 0.22)
    yield from _surf(rims, channel)
    for island in geometry.islands.values():
        yield from chain.from_iterable(map(_lake, island.lakes))
    yield from _afloat(geometry, room, channel, chance)


def _channel(geometry: Geometry) -> list[_Midstream]:
    """Return the middles of the largest circles of water that touch two islands."""
    rims = {
        island: [spaced(closed(coast), _STEP) for coast in shape.coasts]
        for island, shape in geometry.islands.items()
    }
    found: list[_Midstream] = []
    for island, own in rims.items():
        others = [complex(*p) for other in rims if other is not island for p in chain(*rims[other])]
        for rim in own:
            for point, offshore in zip(rim, beside(rim, -1), strict=True):
                start = complex(*point)
                outwards = complex(*offshore) - start
                radius = _largest_circle(start, outwards, others)
                middle = start + outwards * radius
                at = middle.real, middle.imag + CLIFF_HEIGHT / 2
                if radius < _WIDEST_CHANNEL / 2 and distance_to(at, rim) > 0.6 * radius:
                    found.append(_Midstream(at, radius, (-outwards.imag, outwards.real)))
    within_lane = Room(geometry.sea_lane)
    return [m for m in _thinned(found, 6) if within_lane.fits(box_at((-32, -32, 32, 32), m.at))]


def _thinned(channel: list[_Midstream], side: float) -> list[_Midstream]:
    """Keep one point in each square of a grid."""
    return list({(each.at[0] // side, each.at[1] // side): each for each in channel}.values())


def _largest_circle(start: complex, outwards: complex, others: list[complex]) -> float:
    """Return the radius of the largest empty circle that touches the coast at `start`."""
    ways = (way for other in others if abs(way := other - start) < _WIDEST_CHANNEL)
    curvature = max((2 * (outwards / way).real for way in ways if way), default=0)
    return 1 / max(curvature, 1 / _WIDEST_CHANNEL)


def _shallows(coasts: list[Line]) -> Iterator[str]:
    for n, width in enumerate((48, 38, 29, 22, 15, 10)):
        water = svg.areas(*(inset(coast, -width, width / 8, step=10) for coast in coasts))
        yield svg.fill(water, "#8ae6d2", 0.09 + 0.032 * n, holes=False)
        yield svg.stroke(svg.lines(_CLIFF_FOOT), "#8ae6d2", 1.5 * width, 0.06 + 0.02 * n)
    for n, width in enumerate((15, 26, 38)):
        for coast in coasts:
            ripple = svg.areas(inset(coast, -width, 1.5, step=9))
            yield svg.stroke(ripple, _FOAM, 1, 0.42 - 0.11 * n, (46, 9, 14, 7, 80, 16))


def _deep_water(channel: list[_Midstream], chance: Random) -> Iterator[str]:
    """Paint the channels as rows of dark discs that merge."""
    tones = [("#123658", 48, 0.1), ("#123658", 42, 0.16), ("#123658", 36, 0.26)]
    tones += [("#123658", 31, 0.45), ("#0d2646", 22, 0.5), ("#091a36", 15, 0.35)]
    for colour, radius, opacity in tones:
        points = _thinned(channel, radius / 2.6)
        discs = (svg.disc(each.at, radius * min(each.half_width / 28, 1.3)) for each in points)
        yield svg.fill("".join(discs), colour, opacity, holes=False)
    currents = []
    for (x, y), half_width, (dx, dy) in channel:
        if half_width < 45 and chance.random() < 0.3:
            aside, length = chance.uniform(-14, 14), chance.uniform(3, 11)
            ends = (-length, length)
            currents.append([(x - dy * aside + dx * n, y + dx * aside + dy * n) for n in ends])
    yield svg.stroke(svg.lines(*currents), "#6fa2cc", 0.9, 0.3)


def _surf(rims: list[Line], channel: list[_Midstream]) -> Iterator[str]:
    """Paint a white line round the land, except in the channels."""
    narrows = [at for at, half_width, _along in channel[::3] if half_width < 42]
    for rim in rims:
        stretches: list[list[Point]] = [[]]
        for point in closed(spaced(closed(rim), 5)):
            if distance_to(point, narrows) > 48:
                stretches[-1].append(point)
            else:
                stretches.append([])
        lines = (moved(line, 0, dy) for line in stretches if line[1:] for dy in (0, CLIFF_HEIGHT))
        yield svg.stroke(svg.lines(*lines), "#f2fff8", 5, 0.75)


def _lake(outline: Line) -> Iterator[str]:
    """Paint a lake deep in its middle, so that it cannot be taken for a pond of the scenery."""
    yield svg.fill(svg.areas(outline), "#62c0c2")
    for depth, colour in ((2.5, "#3f9fb2"), (5.5, "#23809c"), (9, "#175c80"), (14, "#124a70")):
        yield svg.fill(svg.areas(moved(inset(outline, depth, 1, step=4), 0, 1.5)), colour)
    yield svg.stroke(
        svg.areas(moved(inset(outline, 4, step=4), 0, 1)), _FOAM, 0.9, 0.5, (14, 9, 5, 11)
    )


def _open_sea(geometry: Geometry, coasts: list[Line], channel: list[_Midstream]) -> Room:
    room = Room(((58, 58), (1392, 58), (1392, 920), (58, 920)))
    room.take(_PRESTIGE_CLIFF)
    for coast in coasts:
        room.take_area(inset(coast, -16, step=14))
    for at, _half_width, _along in channel[::2]:
        room.take(box_at((-30, -30, 30, 30), at))
    for island in geometry.islands.values():
        room.take(box_at(SHIP_BOX, island.ship))
        room.take(box_at(ISLAND_LABEL_BOX, island.label))
    for district in geometry.districts.values():
        if district.pier is not None:
            room.take_line((district.pier.foot, district.pier.tip), 24)
    for bridge in geometry.bridges:
        room.take_line(bridge.ends, 26)
    for border in geometry.sector_borders:
        room.take(box_at((-32, -64, 32, 20), border.lighthouse))
    return room


def _afloat(
    geometry: Geometry, room: Room, channel: list[_Midstream], chance: Random
) -> Iterator[str]:
    """Paint the compass, some boats and the waves."""
    yield from _compass(geometry, channel)
    routes = [closed(geometry.sea_lane)]
    routes += [district.pier.approach for district in geometry.districts.values() if district.pier]
    sailed = [point for route in routes for point in spaced(route, 10)]
    places = room.places_for((-12, -18, 12, 3), chance, 900)
    for at in islice((at for at in places if distance_to((at[0], at[1] - 8), sailed) > 19), 5):
        yield svg.use("boat", at, 1.1)
        room.take(box_at((-40, -34, 40, 16), at))
    for at in room.places_for((-10, -3, 10, 0), chance, 2000):
        yield svg.use("wave", at, chance.uniform(0.7, 1))
        room.take(box_at((-30, -20, 30, 20), at))


def _compass(geometry: Geometry, channel: list[_Midstream]) -> Iterator[str]:
    """Put a compass rose in the channel, as near to the middle of the board as it has room."""
    taken = [point for bridge in geometry.bridges for point in spaced(bridge.ends, 15)]
    taken += [district.pier.tip for district in geometry.districts.values() if district.pier]
    for x, y in (island.label for island in geometry.islands.values()):
        taken += [(x + dx, y) for dx in (-70, 0, 70)]
    free = (at for at, half, _along in channel if half > 29 and distance_to(at, taken) > 58)
    at = min(free, key=partial(math.dist, (650, 488)), default=None)
    if at is not None and math.dist(at, (650, 488)) < 280:
        yield svg.use("compass", at)
