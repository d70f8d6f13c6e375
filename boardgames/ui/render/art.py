"""Turns the SVG files under `assets/`, which are called art, into images.

The id of an own picture may stand for the name of art, once `own_picture_size` has found it.
The art of one card takes two frames to render and a board takes a second, so the images are cached.
"""

import math
import re
import zlib
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmap

from boardgames.core.package import ASSETS
from boardgames.core.pictures import is_picture_id
from boardgames.ui.render.cache import PIXEL_FORMAT, DiskCache, disk_cache, memory_cache
from boardgames.ui.render.own_pictures import own_picture_size, render_own_picture

_VIEW_BOX = re.compile(rb'viewBox="([^"]*)"')
_HEAD_BYTES = 1024
_STEPS_PER_DOUBLING = 2
_MAX_STRETCH = 1.1
_NEARBY_STEPS = (0, 1, 2, -1, 3, -2, 4, -3, -4)


class DrawnArt(Hashable, Protocol):
    """Art that is made at run time. It is a hashable value, and is never cached on disk."""

    def render(self, size: QSize) -> QImage:
        """Any thread may call this."""


LargeArt = str | DrawnArt


def art_file(name: str) -> Path:
    return ASSETS / f"{name}.svg"


@cache
def view_box(name: str) -> QRectF:
    """Return the art's bounds. All callers share the result, so do not change it."""
    if is_picture_id(name) and (size := own_picture_size(name)) is not None:
        return QRectF(QPointF(), size.toSizeF())
    with art_file(name).open("rb", buffering=0) as svg:
        found = _VIEW_BOX.search(svg.read(_HEAD_BYTES))
    assert found is not None, f"{name} does not begin with its viewBox"
    return QRectF(*map(float, found[1].split()))


def load_art(name: LargeArt, size: QSize, disk: DiskCache) -> QImage | None:
    """Return the image if it has been rendered before in this size."""
    return disk.load(_disk_key(name, size)) if isinstance(name, str) else None


def render_art(name: LargeArt, size: QSize, disk: DiskCache) -> QImage:
    """Load the image, or else render and store it. Any thread may call this."""
    if not isinstance(name, str):
        return name.render(size)
    if (image := load_art(name, size, disk)) is not None:
        return image
    image = render_own_picture(name, size) if is_picture_id(name) else _render_file(name, size)
    if image is None:  # The picture has been deleted while it was in use.
        (blank := QImage(size, PIXEL_FORMAT)).fill(Qt.GlobalColor.lightGray)
        return blank
    image.convertTo(PIXEL_FORMAT)
    disk.store(_disk_key(name, size), image)
    return image


def render_svg(svg: str, size: QSize) -> QImage:
    """Render the text of an SVG. Any thread may call this."""
    buffer = QBuffer()
    buffer.setData(QByteArray(svg.encode()))
    image = _read(QImageReader(buffer, b"svg"), size, "an SVG")
    image.convertTo(PIXEL_FORMAT)
    return image


def _render_file(name: str, size: QSize) -> QImage:
    return _read(QImageReader(str(art_file(name)), b"svg"), size, str(art_file(name)))


def _read(reader: QImageReader, size: QSize, source: str) -> QImage:
    """Unlike `QSvgRenderer.render`, a reader lets other Python threads run meanwhile."""
    reader.setScaledSize(size)
    if (image := reader.read()).isNull():
        raise OSError(f"cannot draw {source}: {reader.errorString()}")
    return image


def art_pixmap(name: str, height: int) -> QPixmap:
    """Render small art at once, for an icon. `height` is in device pixels."""
    shape = view_box(name)
    size = QSize(round(height * shape.width() / shape.height()), height)
    return QPixmap.fromImage(render_art(name, size, disk_cache()))


class SizedArt(NamedTuple):
    """Art in one of a few fixed sizes. Pictures use only these, so zooming seldom renders SVG."""

    name: str
    step: int
    """Step 0 has one pixel to a unit of the art, and every second step doubles that."""

    @classmethod
    def for_scale(cls, name: str, scale: float) -> "SizedArt":
        """Return the smallest size that is sharp at `scale` pixels to a unit of the art."""
        return cls(name, math.ceil(math.log2(scale / _MAX_STRETCH) * _STEPS_PER_DOUBLING))

    @property
    def size(self) -> QSize:
        exact = view_box(self.name).size() * 2 ** (self.step / _STEPS_PER_DOUBLING)
        return exact.toSize().expandedTo(QSize(1, 1))

    def image(self) -> QImage:
        """Return the image, and render it now if it is in neither cache."""
        if (image := memory_cache.find(self)) is None:
            self.store(image := render_art(self.name, self.size, disk_cache()))
        return cast(QImage, image)

    def cached_image(self) -> QImage | None:
        """Return the image if it is in memory or on disk."""
        image: QImage | None = memory_cache.find(self)
        if image is None and (image := load_art(self.name, self.size, disk_cache())) is not None:
            self.store(image)
        return image

    def nearest_image(self) -> QImage | None:
        """Return the same art in the nearest size that is in memory, if there is one."""
        found = (memory_cache.find(self._replace(step=self.step + by)) for by in _NEARBY_STEPS)
        return next((image for image in found if image is not None), None)

    def store(self, image: QImage) -> None:
        memory_cache.store(self, image, image.width() * image.height())


def _disk_key(name: str, size: QSize) -> str:
    return f"art-{_digest(name)}-{size.width()}x{size.height()}"


@cache
def _digest(name: str) -> str:
    if is_picture_id(name):
        return name
    svg = art_file(name).read_bytes()
    return f"{zlib.crc32(svg):08x}{len(svg):x}"
