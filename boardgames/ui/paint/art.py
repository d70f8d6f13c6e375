"""The SVG files under `assets/`, as pixels. Any thread may call this.

A card's picture takes as long to draw as two frames, and a board a second, so what has been drawn
is kept on disk. It is not compressed: unpacking would take longer than reading.
"""

import re
import zlib
from contextlib import suppress
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QImageReader

from boardgames.core.data import ASSETS

CACHE_BYTES = 200 * 2**20
PIXEL_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SUFFIX = ".pixels"
_TIDYING_BYTES = CACHE_BYTES // 10
_VIEW_BOX = re.compile(rb'viewBox="([^"]*)"')

_untidied = _TIDYING_BYTES


class _Source(NamedTuple):
    view_box: QRectF
    digest: str


def art_file(name: str) -> Path:
    return ASSETS / f"{name}.svg"


def view_box(name: str) -> QRectF:
    """Shared between callers: do not change it."""
    return _source(name).view_box


def drawn_before(name: str, size: QSize, folder: Path) -> QImage | None:
    """None if the cache in `folder` does not hold it whole."""
    image = QImage(size, PIXEL_FORMAT)
    with suppress(OSError), _cached(name, size, folder).open("rb") as file:
        pixels = image.bits()
        if file.readinto(pixels) == image.sizeInBytes() and file.read() == _checksum(image):
            return image
    return None


def draw(name: str, size: QSize, folder: Path) -> QImage:
    """From the cache in `folder`, or else from the SVG and into the cache."""
    if (image := drawn_before(name, size, folder)) is not None:
        return image
    # Unlike QSvgRenderer.render, the reader lets other Python threads run meanwhile.
    reader = QImageReader(str(art_file(name)), b"svg")
    reader.setScaledSize(size)
    image = reader.read().convertToFormat(PIXEL_FORMAT)
    if image.isNull():
        raise OSError(f"cannot draw {art_file(name)}: {reader.errorString()}")
    with suppress(OSError):  # the cache only saves time
        _store(image, _cached(name, size, folder))
    return image


@cache
def _source(name: str) -> _Source:
    svg = art_file(name).read_bytes()
    found = _VIEW_BOX.search(svg)
    assert found is not None, f"{name} has no viewBox"
    return _Source(QRectF(*map(float, found[1].split())), f"{zlib.crc32(svg):08x}{len(svg):x}")


def _cached(name: str, size: QSize, folder: Path) -> Path:
    return folder / f"{_source(name).digest}-{size.width()}x{size.height()}{_SUFFIX}"


def _checksum(image: QImage) -> bytes:
    return zlib.crc32(image.constBits()).to_bytes(4)


def _store(image: QImage, path: Path) -> None:
    global _untidied
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("wb") as file:
            file.write(image.constBits())
            file.write(_checksum(image))
    except OSError:
        path.unlink()  # on a full disk, saves need the room
        raise
    _untidied += image.sizeInBytes()
    if _untidied >= _TIDYING_BYTES:
        _untidied = 0
        _tidy(path.parent)


def _tidy(folder: Path) -> None:
    """Remove the oldest files that are over the limit."""
    files = [(path.stat(), path) for path in folder.glob(f"*{_SUFFIX}")]
    files.sort(key=lambda file: -file[0].st_mtime_ns)
    totals = accumulate(status.st_size for status, _path in files)
    for total, (_status, path) in zip(totals, files, strict=True):
        if total > CACHE_BYTES - _TIDYING_BYTES:
            path.unlink(missing_ok=True)
