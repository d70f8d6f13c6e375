"""Turns a picture into a pixmap at the device's resolution, with its shadow baked in.

Painting SVG or a shadow effect in every frame is tens of times slower than copying a pixmap.
"""

import hashlib
import json
import math
import sys
from collections.abc import Generator, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, qVersion
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from boardgames.core.package import ASSETS
from boardgames.ui.render.art import SizedArt
from boardgames.ui.render.cache import PIXEL_FORMAT, disk_cache, memory_cache
from boardgames.ui.render.picture import SMOOTH, ArtImages, Picture, Shadow, art_in, paint_in_steps

_SUPERSAMPLED_PIXELS = 60_000
"""Smaller pictures are painted at twice their size and shrunk, which helps their fine lines."""


class Raster(NamedTuple):
    """A rendered picture."""

    pixmap: QPixmap
    corner: QPointF
    """The top left corner, in pixels from the picture's origin."""
    density: float
    """The number of pixels to a table unit."""

    def paint(self, painter: QPainter, origin: QPointF) -> None:
        """Paint it on whole device pixels, so that it stays sharp."""
        ratio = painter.device().devicePixelRatioF()
        corner = QPointF((origin * ratio).toPoint()) + self.corner
        area = QRectF(corner / ratio, self.pixmap.size().toSizeF() / ratio)
        painter.drawPixmap(area, self.pixmap, QRectF(self.pixmap.rect()))


def rasterise(picture: Picture, density: float) -> Raster:
    """Render a picture at once. That suits icons; anything larger goes to the `Renderer`."""
    steps = rasterise_in_steps(picture, density, {})
    try:
        while True:
            next(steps)
    except StopIteration as end:
        raster: Raster = end.value
        return raster


def rasterise_in_steps(
    picture: Picture, density: float, images: ArtImages
) -> Generator[None, None, Raster]:
    """Yield wherever the work may pause. Art that `images` lacks is rendered on the spot."""
    density = picture.density or density
    area = _area(picture, density)
    supersampling = _supersampling(area)
    image = blank_image(area.size() * supersampling)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(supersampling, supersampling)
        painter.translate(-area.x(), -area.y())
        painter.scale(density, density)
        yield from paint_in_steps(painter, picture.group, images)
    body = _resized(image, area.size())
    image = QImage(body)
    for shadow in _shadows(picture.shadow):
        cast = yield from _shadow_of(body, shadow, density)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setOpacity(shadow.opacity)
            painter.drawImage(0, 0, cast)
    return Raster(QPixmap.fromImage(image), QPointF(area.topLeft()), density)


def art_needed(picture: Picture, density: float) -> set[SizedArt]:
    """Return the art that rendering the picture will ask for."""
    density = picture.density or density
    return set(art_in(picture.group, density * _supersampling(_area(picture, density))))


def blank_image(size: QSize) -> QImage:
    image = QImage(size, PIXEL_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _area(picture: Picture, density: float) -> QRect:
    bounds = picture.bounds.adjusted(-2, -2, 2, 2)  # Italics lean out of their box.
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


def _supersampling(area: QRect) -> int:
    return 2 if area.width() * area.height() < _SUPERSAMPLED_PIXELS else 1


def _shadows(shadow: Shadow | None) -> Iterator[Shadow]:
    """Yield the shadow's rim, if it has one, and then the shadow that lies beneath it."""
    if shadow is not None:
        if shadow.rim is not None:
            yield shadow._replace(colour=shadow.rim, spread=shadow.spread / 2, blur=0)
        yield shadow


def _shadow_of(image: QImage, shadow: Shadow, density: float) -> Generator[None, None, QImage]:
    yield
    silhouette = blank_image(image.size())
    angles = [math.tau * step / 8 for step in range(8 if shadow.spread else 1)]
    with QPainter(silhouette) as painter:
        for angle in angles:
            dx = shadow.dx + shadow.spread * math.cos(angle)
            dy = shadow.dy + shadow.spread * math.sin(angle)
            painter.drawImage(QPointF(dx * density, dy * density), image)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(silhouette.rect(), QColor(shadow.colour))
    # Shrinking and enlarging an image blurs it, and doing so twice makes the blur smooth.
    for radius in (shadow.blur * density, shadow.blur * density * 0.7):
        if radius > 1:
            small = (image.size() / radius).expandedTo(QSize(1, 1))
            for size in (small, image.size()):
                yield
                silhouette = _resized(silhouette, size)
    yield
    return silhouette


def _resized(image: QImage, size: QSize) -> QImage:
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


# Rasters in the caches


def find_in_memory(picture: Picture, density: float) -> Raster | None:
    raster: Raster | None = memory_cache.find((picture, picture.density or density))
    return raster


def store_in_memory(picture: Picture, raster: Raster) -> Raster:
    pixels = raster.pixmap.width() * raster.pixmap.height()
    memory_cache.store((picture, raster.density), raster, pixels)
    return raster


def load_from_disk(picture: Picture, density: float) -> Raster | None:
    density = picture.density or density
    if (image := disk_cache().load(_disk_key(picture, density))) is None:
        return None
    return Raster(QPixmap.fromImage(image), QPointF(image.offset()), density)


def store_on_disk(picture: Picture, raster: Raster) -> None:
    disk, key = disk_cache(), _disk_key(picture, raster.density)
    if key not in disk:
        image = raster.pixmap.toImage()
        image.setOffset(raster.corner.toPoint())
        disk.store(key, image)


def _disk_key(picture: Picture, density: float) -> str:
    # A picture is nested tuples, which JSON writes out much faster than `repr` does.
    return f"picture-{_digest(json.dumps((_build_id(), density, picture.parts), default=str))}"


@cache
def _build_id() -> str:
    """Return a digest that changes with the art, the fonts, this package and Qt."""
    is_bundled = getattr(sys, "frozen", False)
    code = [Path(sys.executable)] if is_bundled else Path(__file__).parent.glob("*.py")
    statuses = (file.stat() for file in (*code, *ASSETS.rglob("*.svg"), *ASSETS.rglob("*.ttf")))
    return _digest(f"{qVersion()} {sorted((s.st_size, s.st_mtime_ns) for s in statuses)}")


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=16).hexdigest()
