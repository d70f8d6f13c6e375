"""The SVG files under `assets/`, as pixels. Any thread may call this.

A card's picture takes as long to draw as two frames, and a board a second, so what has been drawn
is kept on disk.
"""

import re
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QImageReader

from boardgames.core.data import ASSETS
from boardgames.ui.paint import disk_cache

_VIEW_BOX = re.compile(rb'viewBox="([^"]*)"')


class _Source(NamedTuple):
    view_box: QRectF
    digest: str


def art_file(name: str) -> Path:
    return ASSETS / f"{name}.svg"


def view_box(name: str) -> QRectF:
    """Shared between callers: do not change it."""
    return _source(name).view_box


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


@cache
def _source(name: str) -> _Source:
    svg = art_file(name).read_bytes()
    found = _VIEW_BOX.search(svg)
    assert found is not None, f"{name} has no viewBox"
    return _Source(QRectF(*map(float, found[1].split())), f"{zlib.crc32(svg):08x}{len(svg):x}")


def _key(name: str, size: QSize) -> str:
    return f"art-{_source(name).digest}-{size.width()}x{size.height()}"
