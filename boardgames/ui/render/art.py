"""The SVG files under `assets/`, as pixels. Any thread may call this.

A card's picture takes as long to draw as two frames, and a board a second, so what has been drawn
is kept on disk.
"""

import re
import zlib
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QImageReader, QPixmap

from boardgames.core.package import ASSETS
from boardgames.storage.folders import cache_folder
from boardgames.ui.render import disk_cache

_VIEW_BOX = re.compile(rb'viewBox="([^"]*)"')
_HEAD_BYTES = 1024


def art_file(name: str) -> Path:
    return ASSETS / f"{name}.svg"


@cache
def view_box(name: str) -> QRectF:
    """Shared between callers: do not change it."""
    with art_file(name).open("rb", buffering=0) as svg:
        found = _VIEW_BOX.search(svg.read(_HEAD_BYTES))
    assert found is not None, f"{name} does not begin with its viewBox"
    return QRectF(*map(float, found[1].split()))


def drawn_before(name: str, size: QSize, folder: Path) -> QImage | None:
    return disk_cache.load(folder, _key(name, size))


def draw(name: str, size: QSize, folder: Path) -> QImage:
    """From the cache in `folder`, or else from the SVG and into the cache."""
    if (image := drawn_before(name, size, folder)) is not None:
        return image
    # Unlike QSvgRenderer.render, the reader lets other Python threads run meanwhile.
    reader = QImageReader(str(art_file(name)), b"svg")
    reader.setScaledSize(size)
    image = reader.read().convertToFormat(disk_cache.PIXEL_FORMAT)
    if image.isNull():
        raise OSError(f"cannot draw {art_file(name)}: {reader.errorString()}")
    disk_cache.store(folder, _key(name, size), image)
    return image


def art_pixmap(name: str, height: int) -> QPixmap:
    """Draw small art at once, for an icon. `height` is in device pixels."""
    shape = view_box(name)
    size = QSize(round(height * shape.width() / shape.height()), height)
    return QPixmap.fromImage(draw(name, size, cache_folder()))


@cache
def _digest(name: str) -> str:
    svg = art_file(name).read_bytes()
    return f"{zlib.crc32(svg):08x}{len(svg):x}"


def _key(name: str, size: QSize) -> str:
    return f"art-{_digest(name)}-{size.width()}x{size.height()}"
