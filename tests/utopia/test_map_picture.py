"""The map's data, its hit outlines and the painted board agree. Lengths are in board units."""

import json
import re
from functools import cache
from itertools import combinations, pairwise, product
from math import dist

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from boardgames.core.package import ASSETS, RESOURCES
from boardgames.utopia.map import standard_map

MAP = standard_map()
PLACES = json.loads((RESOURCES / "utopia" / "four_isles.places.json").read_bytes())
PICTURE = ASSETS / "utopia" / "board.svg"
DISTRICTS = [district.id for district in MAP.districts]
PORTS = [district.id for district in MAP.districts if district.port]
STREETS = sorted("-".join(sorted(street)) for street in MAP.streets)
BRIDGES = sorted("-".join(sorted(bridge)) for bridge in MAP.bridges)
CORNERS = {"water": "top left", "earth": "bottom left", "fire": "top right", "wind": "bottom right"}

STEP = 3  # between the points that stand for a line or an area
STREET_WIDTH = 11


@pytest.fixture(scope="module")
def renderer(qapp):
    return QSvgRenderer(str(PICTURE))


def painted(renderer, element):
    """A grid of the points that one element of the picture covers."""
    bounds = renderer.boundsOnElement(element)
    size = bounds.size() / STEP
    image = QImage(size.toSize(), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter, element, QRectF(QPointF(), size))
    return [
        (bounds.x() + (x + 0.5) * STEP, bounds.y() + (y + 0.5) * STEP)
        for x, y in product(range(image.width()), range(image.height()))
        if image.pixelColor(x, y).alphaF() > 0.5
    ]


@cache
def area(district):
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*xy) for xy in PLACES["districts"][district]["outline"]]))
    path.closeSubpath()
    return path


@cache
def edge(district, margin):
    """The band within `margin` of a district's outline."""
    stroker = QPainterPathStroker()
    stroker.setWidth(2 * margin)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(area(district))


def within(shape, points):
    return [point for point in points if shape.contains(QPointF(*point))]


def districts_under(points):
    return {district for district in DISTRICTS if within(area(district), points)}


@cache
def outline(district):
    """Points all along a district's outline."""
    corners = PLACES["districts"][district]["outline"]
    points = []
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        n = 1 + int(dist((x0, y0), (x1, y1)) / STEP)
        points += [(x0 + (x1 - x0) * i / n, y0 + (y1 - y0) * i / n) for i in range(n)]
    return points


def border(a, b):
    return within(edge(b, margin=2), outline(a))


def span(points):
    return max((dist(*pair) for pair in combinations(points, 2)), default=0)


def corner_of(x, y):
    width, height = PLACES["size"]
    return f"{'top' if y < height / 2 else 'bottom'} {'left' if x < width / 2 else 'right'}"


@pytest.mark.parametrize(
    ("kind", "names"),
    [("district", DISTRICTS), ("street", STREETS), ("bridge", BRIDGES), ("port", PORTS)],
)
def test_the_picture_has_the_parts_that_the_data_lists_and_no_others(kind, names):
    drawn = re.findall(rf'id="{kind}-([a-z-]+)"', PICTURE.read_text(encoding="utf-8"))
    assert sorted(drawn) == sorted(names)


def test_two_districts_share_a_border_exactly_when_a_street_joins_them():
    lengths = {f"{a}-{b}": span(border(a, b)) for a, b in combinations(sorted(DISTRICTS), 2)}
    assert sorted(pair for pair, length in lengths.items() if length) == STREETS
    assert min(lengths[street] for street in STREETS) > 4 * STREET_WIDTH


@pytest.mark.parametrize("street", STREETS)
def test_a_drawn_street_runs_along_the_whole_border(renderer, street):
    a, b = street.split("-")
    paving = painted(renderer, f"street-{street}")
    assert within(edge(b, STREET_WIDTH), within(edge(a, STREET_WIDTH), paving)) == paving
    gaps = [min(dist(point, stone) for stone in paving) for point in border(a, b)]
    assert max(gaps) < 2 * STREET_WIDTH  # the paving stops at the beach


@pytest.mark.parametrize("bridge", BRIDGES)
def test_a_drawn_bridge_stands_in_its_two_districts_and_no_other(renderer, bridge):
    assert districts_under(painted(renderer, f"bridge-{bridge}")) == set(bridge.split("-"))


@pytest.mark.parametrize("port", PORTS)
def test_an_anchor_lies_in_its_port_beside_the_pier(renderer, port):
    anchor = renderer.boundsOnElement(f"port-{port}").center().toTuple()
    assert districts_under([anchor]) == {port}
    assert dist(anchor, PLACES["districts"][port]["pier"]) < STREET_WIDTH


def test_only_ports_have_a_pier():
    assert {name for name, place in PLACES["districts"].items() if place["pier"]} == set(PORTS)


@pytest.mark.parametrize("district", DISTRICTS)
def test_a_hit_outline_covers_the_painted_district(renderer, district):
    ground = painted(renderer, f"district-{district}")
    assert len(within(area(district), ground)) > 0.97 * len(ground)


@pytest.mark.parametrize("district", DISTRICTS)
def test_the_pieces_of_a_district_stand_inside_it(district):
    place = PLACES["districts"][district]
    feet = [place["monument"], *place["slots"]]
    assert within(area(district), feet) == feet
    assert districts_under(feet) == {district}


@pytest.mark.parametrize(("island", "corner"), CORNERS.items())
def test_an_island_lies_in_its_corner_with_its_ship_further_out(island, corner):
    bounds = QRectF()
    for district in MAP.districts:
        if district.island == island:
            bounds |= area(district.id).boundingRect()
    centre, place = bounds.center().toTuple(), PLACES["islands"][island]
    assert corner_of(*centre) == corner_of(*place["ship"]) == corner
    middle = [length / 2 for length in PLACES["size"]]
    assert dist(place["ship"], middle) > dist(centre, middle)
    assert bounds.contains(*place["wonder_site"])
    assert not districts_under([place["ship"], place["wonder_site"]])
