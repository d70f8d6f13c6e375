"""A picture is a value: layers of art, shapes and text round an origin, in table units."""

import math
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QTransform

from boardgames.ui.render.art import SizedArt, view_box
from boardgames.ui.render.geometry import Edges, Outline, edges_of, polygon
from boardgames.ui.render.palette import INK
from boardgames.ui.render.text import (
    DESIGN_SIZE,
    Face,
    baseline_drop,
    design_font,
    elide,
    fit,
    text_width,
)

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

ArtImages = Mapping[SizedArt, QImage | None]
"""Images that have been made ready for the art in a picture."""


class Layer(Hashable, Protocol):
    """A part of a picture.

    Layers are named tuples, which are the quickest values to make and to hash. They compare by
    their fields alone, so no two kinds of layer may have fields of the same types.
    """

    def bounds(self) -> QRectF: ...

    def paint(self, painter: QPainter) -> None: ...


class Art(NamedTuple):
    """An SVG file under `assets/`, with its own origin at (x, y)."""

    name: str
    x: float = 0
    y: float = 0
    scale: float = 1
    rotation: float = 0

    def bounds(self) -> QRectF:
        return placing(self).mapRect(view_box(self.name))

    def paint(self, painter: QPainter, images: ArtImages | None = None) -> None:
        painter.setTransform(placing(self), combine=True)
        art = SizedArt.for_scale(self.name, math.sqrt(painter.transform().determinant()))
        image = images.get(art) if images else None
        painter.drawImage(view_box(self.name), art.image() if image is None else image)


def centred_art(name: str, centre: QPointF, height: float) -> Art:
    scale = height / view_box(name).height()
    origin = centre - view_box(name).center() * scale
    return Art(name, origin.x(), origin.y(), scale)


class Text(NamedTuple):
    """One line of plain text, with its baseline at y."""

    text: str
    x: float
    y: float
    size: float
    colour: str = INK
    face: Face = Face.BODY
    align: float = CENTRE
    max_width: float = float("inf")
    condensed: float = 1
    """The share of their usual width that the letters take."""

    def fitted(self) -> tuple[str, float]:
        """Return the text and the size that fit into `max_width`."""
        return fit(self.text, self.face, self.size, self.max_width / self.condensed)

    def bounds(self) -> QRectF:
        text, size = self.fitted()
        width = text_width(text, self.face, size) * self.condensed
        return QRectF(self.x - width * self.align, self.y - size * 0.85, width, size * 1.15)

    def paint(self, painter: QPainter) -> None:
        text, size = self.fitted()
        painter.translate(self.bounds().left(), self.y)
        painter.scale(size / DESIGN_SIZE * self.condensed, size / DESIGN_SIZE)
        painter.setFont(design_font(self.face))
        painter.setPen(QColor(self.colour))
        painter.drawText(QPointF(0, 0), text)


def text_in(
    area: QRectF, text: str, face: Face, size: float, colour: str, align: float = LEFT
) -> Text:
    """Return one line at half the height of an area. It ends in dots if it is too long."""
    x, y = area.x() + area.width() * align, area.center().y() + baseline_drop(face, size)
    return Text(elide(text, face, size, area.width()), x, y, size, colour, face, align)


class Ink(NamedTuple):
    """How a box or a shape is filled and outlined."""

    fill: str | tuple[str, str] | None = None
    """One colour, or two colours that blend from top to bottom."""
    line: str | None = None
    width: float = 1
    dashed: bool = False

    def set_up(self, painter: QPainter, area: QRectF) -> None:
        if isinstance(self.fill, tuple):
            blend = QLinearGradient(area.topLeft(), area.bottomLeft())
            blend.setStops([(0, QColor(self.fill[0])), (1, QColor(self.fill[1]))])
            painter.setBrush(QBrush(blend))
        else:
            painter.setBrush(QColor(self.fill or "transparent"))
        pen = QPen(QColor(self.line or "transparent"), self.width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if self.dashed:
            pen.setDashPattern([2, 2.5])
        painter.setPen(pen)

    def around(self, area: QRectF) -> QRectF:
        """Return the area with the outer half of the line added."""
        half = self.width / 2 if self.line else 0
        return area.adjusted(-half, -half, half, half)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float
    ink: Ink

    def bounds(self) -> QRectF:
        return self.ink.around(QRectF(self.x, self.y, self.width, self.height))

    def paint(self, painter: QPainter) -> None:
        area = QRectF(self.x, self.y, self.width, self.height)
        self.ink.set_up(painter, area)
        painter.drawRoundedRect(area, self.radius, self.radius)


def box(area: QRectF, radius: float, ink: Ink) -> Box:
    return Box(area.x(), area.y(), area.width(), area.height(), radius, ink)


def plain_box(area: QRectF, radius: float, colour: str, margin: float = 0) -> Box:
    """Return a box of one colour that covers an area and a margin round it."""
    area = area.adjusted(-margin, -margin, margin, margin)
    return Box(area.x(), area.y(), area.width(), area.height(), radius + margin, Ink(colour))


def disc(x: float, y: float, radius: float, ink: Ink) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, radius, ink)


class Shape(NamedTuple):
    """A closed outline; two points make a line."""

    outline: Outline
    ink: Ink

    def bounds(self) -> QRectF:
        return self.ink.around(polygon(self.outline).boundingRect())

    def paint(self, painter: QPainter) -> None:
        self.ink.set_up(painter, self.bounds())
        painter.drawPolygon(polygon(self.outline))


class Trace(NamedTuple):
    """An open line. Its dashes are lengths in table units, drawn and left out in turn."""

    points: Outline
    colour: str
    width: float
    dashes: tuple[float, ...] = ()

    def bounds(self) -> QRectF:
        return Ink(None, self.colour, self.width).around(polygon(self.points).boundingRect())

    def paint(self, painter: QPainter) -> None:
        pen = QPen(QColor(self.colour), self.width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        if self.dashes:
            pen.setDashPattern([length / self.width for length in self.dashes])
        painter.setPen(pen)
        painter.drawPolyline(polygon(self.points))


class Group(NamedTuple):
    """Layers that are placed together."""

    layers: tuple[Layer, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    rotation: float = 0

    def bounds(self) -> QRectF:
        return placing(self).mapRect(_extent(self.layers))

    def paint(self, painter: QPainter) -> None:
        _paint_whole(painter, self)


@lru_cache(maxsize=1024)
def _extent(layers: tuple[Layer, ...]) -> QRectF:
    area = QRectF()
    for layer in layers:
        area = area.united(layer.bounds())
    return area


def placing(layer: Art | Group) -> QTransform:
    """Return the transform from the layer's own coordinates to those of its parent."""
    transform = QTransform().translate(layer.x, layer.y).rotate(layer.rotation)
    return transform.scale(layer.scale, layer.scale)


class Clipped(NamedTuple):
    """The part of a layer that lies inside a rectangle. Qt's SVG has no `clipPath` for this.

    The edge is not smoothed, so draw a line over it.
    """

    layer: Layer
    x: float
    y: float
    width: float
    height: float

    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter) -> None:
        _paint_whole(painter, self)


def covering(name: str, window: QRectF, zoom: float = 1, focus: float = 0.5) -> Clipped:
    """Return art that fills a window. `focus` is the share of the excess cut off at the top."""
    art = Art(name).bounds()
    scale = zoom * max(window.width() / art.width(), window.height() / art.height())
    x = window.center().x() - art.center().x() * scale
    y = window.top() - art.top() * scale - (art.height() * scale - window.height()) * focus
    return Clipped(Art(name, x, y, scale), window.x(), window.y(), window.width(), window.height())


class Shadow(NamedTuple):
    dx: float
    dy: float
    blur: float
    opacity: float
    colour: str = "#120a06"
    spread: float = 0
    rim: str | None = None
    """A second colour for the inner half of the spread."""


RESTING = Shadow(2.5, 3, 2.5, 0.6)
FLAT = Shadow(1, 1.5, 1.5, 0.45)
RAISED = Shadow(11, 15, 6, 0.45)


@dataclass(frozen=True)
class Picture:
    layers: tuple[Layer, ...] = ()
    shadow: Shadow | None = RESTING
    scale: float = 1
    rotation: float = 0
    density: float | None = None
    """A fixed number of pixels to a unit, for a picture too soft to gain from more."""

    @cached_property
    def group(self) -> Group:
        return Group(self.layers, scale=self.scale, rotation=self.rotation)

    @cached_property
    def bounds(self) -> QRectF:
        return self.group.bounds()

    @cached_property
    def edges(self) -> Edges:
        return edges_of(self.bounds)

    @property
    def parts(self) -> tuple[object, ...]:
        """The values of all the fields."""
        return self.layers, self.shadow, self.scale, self.rotation, self.density

    @cached_property
    def _hash(self) -> int:
        return hash(self.parts)

    def __hash__(self) -> int:
        """The hash is kept, because pictures are keys of caches and may have a hundred layers."""
        return self._hash

    def scaled(self, factor: float) -> "Picture":
        return _variant(self, scale=self.scale * factor)

    def turned(self, rotation: float) -> "Picture":
        return _variant(self, rotation=rotation)

    def casting(self, shadow: Shadow | None) -> "Picture":
        """Return the same picture with another shadow."""
        return _variant(self, shadow=shadow)


@lru_cache(maxsize=512)
def _variant(original: Picture, **changes: Any) -> Picture:
    """The cache makes the same variant the same object, whose bounds and hash are known."""
    return replace(original, **changes)


def picture(*layers: Layer, shadow: Shadow | None = RESTING) -> Picture:
    return Picture(layers, shadow)


def paint_layers(painter: QPainter, *layers: Layer) -> None:
    """Paint at once. That suits only what is plain or small; the rest goes to the renderer."""
    painter.save()
    painter.setRenderHints(SMOOTH)
    _paint_whole(painter, Group(layers))
    painter.restore()


def _paint_whole(painter: QPainter, layer: Layer) -> None:
    for _step in paint_in_steps(painter, layer, {}):
        pass


def paint_in_steps(painter: QPainter, layer: Layer, images: ArtImages) -> Iterator[None]:
    """Paint a layer, and yield after each of its parts."""
    painter.save()
    try:
        match layer:
            case Group():
                painter.setTransform(placing(layer), combine=True)
                for part in layer.layers:
                    yield from paint_in_steps(painter, part, images)
            case Clipped():
                painter.setClipRect(layer.bounds(), Qt.ClipOperation.IntersectClip)
                yield from paint_in_steps(painter, layer.layer, images)
            case Art():
                layer.paint(painter, images)
                yield
            case _:
                layer.paint(painter)
                yield
    finally:
        painter.restore()


def art_in(layer: Layer, scale: float) -> Iterator[SizedArt]:
    """Yield the art that painting the layer at that scale will ask for."""
    match layer:
        case Group():
            for part in layer.layers:
                yield from art_in(part, scale * layer.scale)
        case Clipped():
            yield from art_in(layer.layer, scale)
        case Art():
            yield SizedArt.for_scale(layer.name, scale * layer.scale)
