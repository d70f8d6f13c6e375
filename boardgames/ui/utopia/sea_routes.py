"""Draws the routes that princes can sail in one game, along the sea lane.

The routes between two islands share a stretch of sea, from which they branch out to each port.
Routes between the ports of one island, where the rules allow them, run closer to its coast.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, cycle, pairwise, product
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, Point, between
from boardgames.ui.render.picture import Ink, Layer, Picture, Shadow, Shape, Trace
from boardgames.ui.table.sprite import Depth, Sprite, Tip
from boardgames.ui.utopia.places import Places, places_for
from boardgames.utopia.map import Board


class _Line(NamedTuple):
    colour: str
    offset: float
    """Its distance from the sea lane, away from the coast."""
    dash: int
    """The length of its dashes in steps, which tells lines apart without their colour."""


_BETWEEN_ISLANDS = _Line(palette.IVORY, 4, 4), _Line("#ffd54a", -4, 7)
_ROUND_AN_ISLAND = _Line("#ffd2c4", -11, 1)
_CASING = Shadow(0, 0, 0.8, 0.6, palette.NAVY, spread=1)
_STEP, _GAP = 2.5, 3
_JETTY = 44  # A route ends this far from the anchor of its port.
_TILE = 200  # The routes are cut into squares, as one picture would be as large as the board.


class Route(NamedTuple):
    """A line through the sea. It ends at a port, and begins at one or out at sea."""

    line: _Line
    points: Outline


def routes(board: Board) -> Iterator[Route]:
    places = places_for(board.map)
    landings = {
        port: (*at.approach[-2::-1], at.pier)
        for port in board.districts
        if (at := places.districts[port]).pier
    }
    stops = {port: places.stop_for(port) for port in landings}
    crossings = defaultdict(list)
    for a, b in combinations(sorted(stops, key=stops.__getitem__), 2):
        if board.can_sail(board.districts[a], board.districts[b]):
            crossings[frozenset((board.island_of[a], board.island_of[b]))].append((a, b))
    forks = {}
    for islands, pairs in crossings.items():
        shortest = min((places.along_lane(stops[a], stops[b]) for a, b in pairs), key=len)
        forks[islands] = shortest[(len(shortest) - 1) // 2]
    # Routes that follow each other round the coast take turns with the two kinds of line.
    between_two = sorted((islands for islands in forks if len(islands) > 1), key=forks.__getitem__)
    lines = dict(zip(between_two, cycle(_BETWEEN_ISLANDS)))
    for islands, pairs in crossings.items():
        ports = sorted({port for pair in pairs for port in pair}, key=stops.__getitem__)
        if line := lines.get(islands):
            for port in ports:
                way = _along(places, forks[islands], stops[port], line)
                yield Route(line, (*way, *landings[port]))
        else:
            for a, b in pairwise(ports):
                way = _along(places, stops[a], stops[b], _ROUND_AN_ISLAND)
                yield Route(_ROUND_AN_ISLAND, (*landings[a][::-1], *way, *landings[b]))


@lru_cache(maxsize=8)
def route_sprites(board: Board) -> tuple[Sprite, ...]:
    tiles: dict[Point, dict[Layer, None]] = defaultdict(dict)
    for route in routes(board):
        for (x, y), mark in _marks(route):
            tiles[x // _TILE, y // _TILE][mark] = None
    return tuple(
        Sprite(("routes", tile), Picture(tuple(marks), _CASING), (0, 0), Depth.BOARD + 1, _tip)
        for tile, marks in tiles.items()
    )


def _tip() -> Tip:
    text = _(
        "Princes can sail between the ports that a dashed line joins. "
        "The colours only tell neighbouring routes apart."
    )
    return Tip(_("Sea route"), text)


def _along(places: Places, start: int, end: int, line: _Line) -> Iterator[Point]:
    lane = places.sea_lane
    for n in places.along_lane(start, end):
        (x1, y1), (x2, y2) = lane[max(n - 1, 0)], lane[min(n + 1, len(lane) - 1)]
        share = line.offset / math.hypot(x2 - x1, y2 - y1)
        yield lane[n][0] + (y1 - y2) * share, lane[n][1] + (x2 - x1) * share


def _marks(route: Route) -> Iterator[tuple[Point, Layer]]:
    """Yield the dashes and arrowheads of a route, each with a point that it lies at."""
    line, is_coastal = route.line, route.line is _ROUND_AN_ISLAND
    piers = route.points[-1], route.points[0 if is_coastal else -1]
    steps = _even_steps(_rounded(route.points))
    way = [p for p in steps if all(math.dist(p, pier) > _JETTY for pier in piers)]
    if len(way) < 5:  # The route is too short for an arrowhead.
        return
    for n in range(0, len(way) - line.dash - _GAP, line.dash + _GAP):
        yield way[n], Trace((way[n], way[n + line.dash]), line.colour, 2.8)
    for tip, behind in ((way[-1], way[-5]), (way[0], way[4]))[: 1 + is_coastal]:
        (x, y), across = behind, ((tip[1] - behind[1]) / 2, (behind[0] - tip[0]) / 2)
        head = tip, (x + across[0], y + across[1]), (x - across[0], y - across[1])
        yield tip, Shape(head, Ink(line.colour, palette.NAVY, 0.8))


def _rounded(points: Outline) -> Outline:
    """Cut each corner off three times, which leaves a smooth curve."""
    for _round in range(3):
        cuts = (between(a, b, share) for (a, b), share in product(pairwise(points), (0.25, 0.75)))
        points = points[0], *cuts, points[-1]
    return points


def _even_steps(points: Outline) -> Iterator[Point]:
    ahead = 0.0
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while ahead < length:
            yield between(a, b, ahead / length)
            ahead += _STEP
        ahead -= length
