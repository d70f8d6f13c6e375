"""Pictures become pixmaps at the device's resolution, with their shadows baked in.

Drawing SVG or a shadow effect on every frame is tens of times slower than copying a pixmap.
"""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from boardgames.ui.render.disk_cache import PIXEL_FORMAT
from boardgames.ui.render.picture import Art, Clipped, Group, Layer, Picture, Shadow
from boardgames.ui.render.plates import Plate, plates
from boardgames.ui.render.recent import Recent

CACHE_PIXELS = 4_000_000
_SUPERSAMPLED_PIXELS = 60_000  # fine lines of small pieces gain from it; panels only get slow
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Raster(NamedTuple):
    pixmap: QPixmap
    corner: QPointF
    """The top left corner, in pixels from the picture's origin."""
    density: float
    """Pixels per table unit."""


class RasterCache:
    """Keeps the most recently used pixmaps, up to a number of pixels."""

    def __init__(self, pixels: int = CACHE_PIXELS) -> None:
        self._rasters: Recent[tuple[Picture, float], Raster] = Recent(pixels)

    def make_room(self, pixels: int) -> None:
        self._rasters.pixels = max(self._rasters.pixels, pixels)

    def find(self, picture: Picture, density: float) -> Raster | None:
        return self._rasters.find((picture, picture.density or density))

    def get(self, picture: Picture, density: float) -> Raster:
        if (raster := self.find(picture, density)) is not None:
            return raster
        return self.keep(picture, rasterise(picture, density))

    def keep(self, picture: Picture, raster: Raster) -> Raster:
        pixels = raster.pixmap.width() * raster.pixmap.height()
        return self._rasters.keep((picture, raster.density), raster, pixels)


def plates_for(picture: Picture, density: float) -> set[Plate]:
    """The art that drawing it would have to wait for."""
    density = picture.density or density
    return set(_plates_in(picture.group, density * _fineness(_area(picture, density))))


def rasterise(picture: Picture, density: float) -> Raster:
    plates().make(plates_for(picture, density))
    return next(filter(None, drawing(picture, density)))


def drawing(picture: Picture, density: float) -> Iterator[Raster | None]:
    """Yields after each stroke, and last the raster. It uses the sizes of art that are at hand."""
    density = picture.density or density
    area = _area(picture, density)
    fineness = _fineness(area)
    image = _blank(area.size() * fineness)
    with QPainter(image) as painter:
        painter.setRenderHints(_SMOOTH)
        painter.scale(fineness, fineness)
        painter.translate(-area.x(), -area.y())
        painter.scale(density, density)
        yield from picture.group.strokes(painter)
    body = _resized(image, area.size())
    image = QImage(body)
    for shadow in _shadows(picture.shadow):
        cast = yield from _shadow_of(body, shadow, density)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setOpacity(shadow.opacity)
            painter.drawImage(0, 0, cast)
    yield Raster(QPixmap.fromImage(image), QPointF(area.topLeft()), density)


def _shadows(shadow: Shadow | None) -> Iterator[Shadow]:
    """From the top down."""
    if shadow is not None:
        if shadow.rim is not None:
            yield shadow._replace(colour=shadow.rim, spread=shadow.spread / 2, blur=0)
        yield shadow


def _area(picture: Picture, density: float) -> QRect:
    bounds = picture.bounds.adjusted(-2, -2, 2, 2)  # italics lean out of their box
    if shadow := picture.shadow:
        reach = 2 * shadow.blur + shadow.spread
        cast = bounds.translated(shadow.dx, shadow.dy).adjusted(-reach, -reach, reach, reach)
        bounds = bounds.united(cast)
    return QRect(
        math.floor(bounds.x() * density),
        math.floor(bounds.y() * density),
        math.ceil(bounds.width() * density) + 1,
        math.ceil(bounds.height() * density) + 1,
    )


def _fineness(area: QRect) -> int:
    return 2 if area.width() * area.height() < _SUPERSAMPLED_PIXELS else 1


def _plates_in(layer: Layer, scale: float) -> Iterator[Plate]:
    match layer:
        case Art():
            yield Plate.of(layer.name, scale * layer.scale)
        case Clipped():
            yield from _plates_in(layer.layer, scale)
        case Group():
            for part in layer.layers:
                yield from _plates_in(part, scale * layer.scale)


def _shadow_of(image: QImage, shadow: Shadow, density: float) -> Generator[None, None, QImage]:
    yield
    silhouette = _blank(image.size())
    turns = [math.tau * step / 8 for step in range(8 if shadow.spread else 1)]
    with QPainter(silhouette) as painter:
        for turn in turns:
            dx = shadow.dx + shadow.spread * math.cos(turn)
            dy = shadow.dy + shadow.spread * math.sin(turn)
            painter.drawImage(QPointF(dx * density, dy * density), image)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(silhouette.rect(), QColor(shadow.colour))
    # Shrinking and enlarging again is a blur, and twice makes it a smooth one.
    for radius in (shadow.blur * density, shadow.blur * density * 0.7):
        if radius > 1:
            small = (image.size() / radius).expandedTo(QSize(1, 1))
            for size in (small, image.size()):
                yield
                silhouette = _resized(silhouette, size)
    yield
    return silhouette


def _blank(size: QSize) -> QImage:
    image = QImage(size, PIXEL_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
