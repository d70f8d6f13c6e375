"""Pictures become pixmaps at the device's resolution, with their shadows baked in.

Drawing SVG or a shadow effect on every frame is tens of times slower than copying a pixmap.
"""

import math
from collections import OrderedDict
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from boardgames.ui.paint.picture import Picture, Shadow

CACHE_PIXELS = 12_000_000
_SUPERSAMPLED_PIXELS = 60_000  # fine lines of small pieces gain from it; panels only get slow


class Raster(NamedTuple):
    pixmap: QPixmap
    corner: QPointF
    """The top left corner, in pixels from the picture's origin."""
    density: float
    """Pixels per table unit."""


class RasterCache:
    """Keeps the most recently used pixmaps, up to a number of pixels."""

    def __init__(self, pixels: int = CACHE_PIXELS) -> None:
        self._room = pixels
        self._rasters: OrderedDict[tuple[Picture, float], Raster] = OrderedDict()

    def get(self, picture: Picture, density: float) -> Raster:
        key = picture, picture.density or density
        if (raster := self._rasters.get(key)) is not None:
            self._rasters.move_to_end(key)
            return raster
        raster = self._rasters[key] = rasterise(*key)
        self._room -= _pixels(raster)
        while self._room < 0:
            self._room += _pixels(self._rasters.popitem(last=False)[1])
        return raster


def _pixels(raster: Raster) -> int:
    return raster.pixmap.width() * raster.pixmap.height()


def rasterise(picture: Picture, density: float) -> Raster:
    bounds = picture.bounds.adjusted(-2, -2, 2, 2)  # italics lean out of their box
    if shadow := picture.shadow:
        reach = 2 * shadow.blur + shadow.spread
        cast = bounds.translated(shadow.dx, shadow.dy).adjusted(-reach, -reach, reach, reach)
        bounds = bounds.united(cast)
    area = QRect(
        math.floor(bounds.x() * density),
        math.floor(bounds.y() * density),
        math.ceil(bounds.width() * density) + 1,
        math.ceil(bounds.height() * density) + 1,
    )
    fineness = 2 if area.width() * area.height() < _SUPERSAMPLED_PIXELS else 1
    image = _blank(area.size() * fineness)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing)
        painter.scale(fineness, fineness)
        painter.translate(-area.x(), -area.y())
        painter.scale(density, density)
        picture.group.paint(painter)
    image = _resized(image, area.size())
    if shadow:
        cast_shadow, rim = _shadow_of(image, shadow, density), None
        if shadow.rim is not None:
            inner = shadow._replace(colour=shadow.rim, spread=shadow.spread / 2, blur=0)
            rim = _shadow_of(image, inner, density)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setOpacity(shadow.opacity)
            if rim is not None:
                painter.drawImage(0, 0, rim)
            painter.drawImage(0, 0, cast_shadow)
    return Raster(QPixmap.fromImage(image), QPointF(area.topLeft()), density)


def _shadow_of(image: QImage, shadow: Shadow, density: float) -> QImage:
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
            silhouette = _resized(_resized(silhouette, small), image.size())
    return silhouette


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
