"""Judges a map's geometry by its shapes alone, with Qt's polygons. Lengths are in board units."""

from collections import defaultdict
from itertools import combinations, pairwise
from math import dist

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from boardgames.utopia.geometry.layout import geometry_of

OPEN_SEA = QRectF(QPointF(52, 52), QPointF(1250, 924))
NARROWEST_WATER = 8
SHORTEST_STREET = 25


def box(at, left, top, right, bottom):
    return QRectF(at[0] + left, at[1] + top, right - left, bottom - top)


def along(line, step):
    for (x0, y0), (x1, y1) in pairwise(line):
        count = 1 + int(dist((x0, y0), (x1, y1)) / step)
        yield from ((x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count))
    yield line[-1]


def sides(line):
    return {frozenset(side) for side in pairwise(line)}


class DrawnMap:
    def __init__(self, game_map):
        self.map, self.geometry = game_map, geometry_of(game_map)
        self.districts = self.geometry.districts
        self.island_of = {district.id: district.island for district in game_map.districts}
        self.names = {district.id: district.name for district in game_map.districts}
        self._polygons, self._near = {}, defaultdict(list)
        for name, district in self.districts.items():
            self._polygons[name] = polygon = QPolygonF([QPointF(*p) for p in district.outline])
            left, top, right, bottom = (int(n // 50) for n in polygon.boundingRect().getCoords())
            for x in range(left, right + 1):
                for y in range(top, bottom + 1):
                    self._near[x, y].append(name)

    def under(self, *points):
        """The districts in which any of the points lies."""
        return {
            name
            for x, y in points
            for name in self._near[x // 50, y // 50]
            if self._polygons[name].containsPoint(QPointF(x, y), Qt.FillRule.OddEvenFill)
        }

    def check(self):
        assert not self.geometry.flaws
        self.check_streets()
        self.check_bridges()
        self.check_ports()
        self.check_pieces()

    def check_streets(self):
        """Two districts touch exactly if they are linked, and all their border is paved."""
        owners, borders, paved = defaultdict(set), defaultdict(set), defaultdict(set)
        for name, district in self.districts.items():
            for side in sides(district.outline + district.outline[:1]):
                owners[side].add(name)
        for side, names in owners.items():
            if len(names) > 1:
                borders[frozenset(names)].add(side)
        for street in self.geometry.streets:
            paved[frozenset(street.between)] |= sides(street.line)
        assert borders == paved
        assert borders.keys() == set(map(frozenset, self.map.streets))
        for border in borders.values():
            assert sum(dist(*side) for side in border if len(side) == 2) >= SHORTEST_STREET - 1

        squares = defaultdict(list)
        for name, district in self.districts.items():
            for x, y in district.outline:
                squares[x // 40, y // 40].append((name, (x, y)))
        for points in squares.values():
            names = {name for name, _point in points}
            for pair in map(frozenset, combinations(names, 2)):
                if pair not in borders:
                    here, there = ([p for name, p in points if name == end] for end in pair)
                    assert min(dist(p, q) for p in here for q in there) > NARROWEST_WATER, pair

    def check_bridges(self):
        """Each bridge leads from one of its districts over water to the other."""
        drawn = [frozenset(bridge.between) for bridge in self.geometry.bridges]
        assert len(drawn) == len(set(drawn))
        assert set(drawn) == set(map(frozenset, self.map.bridges))
        for between, ends in self.geometry.bridges:
            below = [self.under(point) for point in along(ends, 10)]
            assert (below[0], below[-1]) == ({between[0]}, {between[1]})
            assert set().union(*below) == set(between)
            assert set() in below

    def check_ports(self):
        """Each port has a pier, from which a ship reaches the sea lane over water."""
        lane = self.geometry.sea_lane
        piers = {name: district.pier for name, district in self.districts.items() if district.pier}
        assert piers.keys() == {district.id for district in self.map.districts if district.port}
        for name, (foot, tip, approach) in piers.items():
            assert foot in self.districts[name].outline
            assert approach[0] == tip
            assert approach[-1] in lane
            assert not self.under(*along(approach, 10))
        assert not self.under(*lane, *(b.lighthouse for b in self.geometry.sector_borders))
        assert all(OPEN_SEA.contains(*point) for point in lane)

    def check_pieces(self):
        """Every label and piece lies on its own land, and none covers another."""
        covered = []
        for name, district in self.districts.items():
            width = 27 + 6 * min(len(self.names[name]), 15)
            (x, y), (u, v) = district.label, district.monument
            feet = [(x - 10, y), (x + width - 10, y), (u - 20, v), (u + 20, v)]
            feet += [(x + side, y) for x, y in district.slots for side in (-10, 10)]
            assert district.slots
            assert all(self.under(point) == {name} for point in feet), name
            covered += [box(district.label, -14, -14, width, 14), box((u, v), -27, -52, 27, 26)]
            covered += [box(slot, -19, -54, 19, 0) for slot in district.slots]
        for island, shape in self.geometry.islands.items():
            x, y = shape.label
            beside = self.under(*((x + u, y + v) for u in (-75, 0, 75) for v in (-12, 0, 12)))
            assert {self.island_of[name] for name in beside} == {island}
            coasts = (QPolygonF([QPointF(*p) for p in coast]) for coast in shape.coasts)
            site = QPointF(*shape.wonder_site)
            assert any(coast.containsPoint(site, Qt.FillRule.OddEvenFill) for coast in coasts)
            covered += [box(shape.label, -84, -14, 84, 14), box(site.toTuple(), -56, -46, 56, 46)]
        assert all(map(OPEN_SEA.contains, covered))
        covered += [box(shape.ship, -70, -110, 70, 15) for shape in self.geometry.islands.values()]
        covered.sort(key=QRectF.left)
        for n, area in enumerate(covered):
            assert not any(map(area.intersects, covered[n + 1 :])), area


def steps_from(origin, neighbours):
    """How many steps lead to each district that can be reached."""
    steps, queue = {origin: 0}, [origin]
    for here in queue:
        for there in neighbours(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps
