"""Bitmaps on disk, which only save time. Any thread may call this.

They are not compressed: unpacking would take longer than reading.
"""

import os
import struct
import zlib
from contextlib import suppress
from io import BufferedReader
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

CACHE_BYTES = 200 * 2**20
PIXEL_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SUFFIX = ".pixels"
_TIDYING_BYTES = CACHE_BYTES // 10
_HEADER = struct.Struct("<2H2i")  # size and offset

_untidied = _TIDYING_BYTES


def holds(folder: Path, key: str) -> bool:
    return os.path.exists(_file(folder, key))  # noqa: PTH110 (it never raises)


def load(folder: Path, key: str) -> QImage | None:
    """None unless it is there whole. A damaged one is removed."""
    path = _file(folder, key)
    with suppress(OSError):
        with path.open("rb") as file:
            image = _read(file, os.fstat(file.fileno()).st_size)
        if image is not None:
            return image
        path.unlink()
    return None


def store(folder: Path, key: str, image: QImage) -> None:
    global _untidied
    path, image = _file(folder, key), image.convertToFormat(PIXEL_FORMAT)
    header = _HEADER.pack(image.width(), image.height(), image.offset().x(), image.offset().y())
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("wb") as file:
                file.writelines((header, image.constBits(), _checksum(header, image.constBits())))
        except OSError:
            path.unlink()  # on a full disk, saves need the room
            raise
        _untidied += image.sizeInBytes()
        if _untidied >= _TIDYING_BYTES:
            _untidied = 0
            _tidy(folder)


def _file(folder: Path, key: str) -> Path:
    return folder / f"{key}{_SUFFIX}"


def _read(file: BufferedReader, length: int) -> QImage | None:
    header = file.read(_HEADER.size)
    width, height, x, y = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if not 0 < 4 * width * height < length:
        return None
    image = QImage(width, height, PIXEL_FORMAT)
    image.setOffset(QPoint(x, y))
    file.readinto(image.bits())
    return image if file.read() == _checksum(header, image.constBits()) else None


def _checksum(header: bytes, pixels: bytes | bytearray | memoryview) -> bytes:
    return zlib.crc32(pixels, zlib.crc32(header)).to_bytes(4)


def _tidy(folder: Path) -> None:
    """Remove the files that are over the limit, those that were read longest ago first."""
    files = [(path.stat(), path) for path in folder.glob(f"*{_SUFFIX}")]
    files.sort(key=lambda file: -max(file[0].st_atime_ns, file[0].st_mtime_ns))
    totals = accumulate(status.st_size for status, _path in files)
    for total, (_status, path) in zip(totals, files, strict=True):
        if total > CACHE_BYTES - _TIDYING_BYTES:
            path.unlink(missing_ok=True)
