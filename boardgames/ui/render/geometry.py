"""Points and outlines are tuples here, so that they can be compared and be the keys of caches."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

Point = tuple[float, float]
Outline = tuple[Point, ...]
Edges = tuple[float, float, float, float]
"""The left, top, right and bottom of a rectangle."""

_SHORTEST_EDGE = 3


@lru_cache(maxsize=1024)
def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def corners(area: QRectF) -> Outline:
    return rectangle(area.x(), area.y(), area.width(), area.height())


def centre_of(area: QRectF) -> Point:
    return area.center().x(), area.center().y()


def corner_of(area: QRectF) -> Point:
    return area.x(), area.y()


def rounded(area: QRectF, radius: float) -> Outline:
    return _rounded(area.x(), area.y(), area.width(), area.height(), radius)


@lru_cache(maxsize=512)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> Outline:
    shape = _rounded_shape(round(width, 2), round(height, 2), radius)
    return tuple([(x + dx, y + dy) for dx, dy in shape])


@lru_cache(maxsize=64)
def _rounded_shape(width: float, height: float, radius: float) -> Outline:
    """Dozens of cards share one shape, and taking its points out of Qt is slow."""
    path = QPainterPath()
    path.addRoundedRect(QRectF(0, 0, width, height), radius, radius)
    return outline_of(path.toFillPolygon())


@lru_cache(maxsize=512)
def seen_from(origin: Point, outline: Outline) -> Outline:
    """Return the outline relative to a point. It is rounded, so that equal shapes compare equal."""
    return tuple((round(x - origin[0], 2), round(y - origin[1], 2)) for x, y in outline)


@lru_cache(maxsize=256)
def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    angles = (math.tau * step / 32 for step in range(32))
    return tuple((x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles)


def outline_of(shape: QPolygonF) -> Outline:
    return tuple((point.x(), point.y()) for point in shape.toList())


@lru_cache(maxsize=512)
def polygon(outline: Outline) -> QPolygonF:
    """All callers share the result, so do not change it."""
    return QPolygonF([QPointF(*point) for point in outline])


@lru_cache(maxsize=512)
def edges(outline: Outline) -> Edges:
    return edges_of(polygon(outline).boundingRect())


def edges_of(area: QRectF) -> Edges:
    return area.left(), area.top(), area.right(), area.bottom()


def contains(shape: QPolygonF, point: Point) -> bool:
    return shape.containsPoint(QPointF(*point), Qt.FillRule.OddEvenFill)


def overlap(outline: Outline, area: QRectF) -> float:
    """Return the area that an outline and a rectangle share."""
    shape = polygon(outline)
    if not shape.boundingRect().intersects(area):
        return 0
    shared = outline_of(shape.intersected(QPolygonF(area)))
    edges = zip(shared, shared[1:] + shared[:1], strict=True)
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)) / 2


@lru_cache(maxsize=128)
def inset(outline: Outline, by: float, avoiding: Outline = ()) -> Outline:
    """Shrink an outline by a margin, and lead it round an obstacle on its edge."""
    path = QPainterPath()
    path.addPolygon(polygon(outline))
    path.closeSubpath()
    stroker = QPainterPathStroker()
    stroker.setWidth(2 * by)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    obstacle = QPainterPath()
    obstacle.addPolygon(polygon(avoiding))
    parts = path.subtracted(stroker.createStroke(path)).subtracted(obstacle).toSubpathPolygons()
    return _thinned(outline_of(max(parts, key=lambda part: part.boundingRect().width())))


def _thinned(outline: Outline) -> Outline:
    """Drop points that lie close together, because a wide pen is slow at every corner."""
    kept = [outline[0]]
    for point in outline:
        if math.dist(point, kept[-1]) >= _SHORTEST_EDGE:
            kept.append(point)
    return tuple(kept)


def between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t
