"""Two bounded caches of bitmaps, one in memory and one on disk. Losing either costs only time."""

import os
import struct
import zlib
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from io import BufferedReader
from itertools import accumulate
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from boardgames.storage.folders import cache_folder

PIXEL_FORMAT = QImage.Format.Format_ARGB32_Premultiplied

_MEMORY_PIXELS = 4_500_000
_DISK_BYTES = 200 * 2**20
_TRIM_EVERY_BYTES = _DISK_BYTES // 10
_SUFFIX = ".pixels"
_HEADER = struct.Struct("<2H2i")
"""The width, the height and the offset of an image."""


class MemoryCache:
    """Keeps the most recently used bitmaps, up to a number of pixels. It is not thread-safe."""

    def __init__(self, max_pixels: int) -> None:
        self.max_pixels = max_pixels
        self._pixels = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()

    def find(self, key: Hashable) -> Any:
        """Return what is stored under the key, or None."""
        if (entry := self._entries.get(key)) is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def store(self, key: Hashable, value: object, pixels: int) -> None:
        """The newest value always stays, however large it is."""
        _old, freed = self._entries.pop(key, (None, 0))
        self._entries[key] = value, pixels
        self._pixels += pixels - freed
        while self._pixels > self.max_pixels and len(self._entries) > 1:
            _key, (_value, freed) = self._entries.popitem(last=False)
            self._pixels -= freed

    def clear(self) -> None:
        self._entries.clear()
        self._pixels = 0


class DiskCache:
    """A folder of images, which any thread may use. No failure of the disk raises an error.

    The files are not compressed, because unpacking them would take longer than reading them.
    """

    _bytes_since_trim = _TRIM_EVERY_BYTES  # The first write of a run trims the folder.

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __contains__(self, key: str) -> bool:
        return os.path.exists(self._file(key))  # noqa: PTH110 (Path.exists may raise)

    def load(self, key: str) -> QImage | None:
        """Return None if the image is missing or damaged. A damaged file is removed."""
        path = self._file(key)
        with suppress(OSError):
            with path.open("rb") as file:
                image = _read(file)
            if image is not None:
                return image
            path.unlink()
        return None

    def store(self, key: str, image: QImage) -> None:
        path, image = self._file(key), image.convertToFormat(PIXEL_FORMAT)
        header = _HEADER.pack(image.width(), image.height(), image.offset().x(), image.offset().y())
        pixels = image.constBits()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                with path.open("wb") as file:
                    file.writelines((header, pixels, _checksum(header, pixels)))
            except OSError:
                path.unlink()  # On a full disk, the saves need the room.
                raise
            DiskCache._bytes_since_trim += image.sizeInBytes()
            if DiskCache._bytes_since_trim >= _TRIM_EVERY_BYTES:
                DiskCache._bytes_since_trim = 0
                self._trim()

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}{_SUFFIX}"

    def _trim(self) -> None:
        """Remove the least recently used files until the rest are under the limit."""
        files = [(path.stat(), path) for path in self._folder.glob(f"*{_SUFFIX}")]
        files.sort(key=lambda file: -max(file[0].st_atime_ns, file[0].st_mtime_ns))
        totals = accumulate(status.st_size for status, _path in files)
        for total, (_status, path) in zip(totals, files, strict=True):
            if total > _DISK_BYTES - _TRIM_EVERY_BYTES:
                path.unlink(missing_ok=True)


memory_cache = MemoryCache(_MEMORY_PIXELS)
"""Holds rendered art and pictures. They are values, so the whole process can share them."""


def disk_cache() -> DiskCache:
    return DiskCache(cache_folder())


def _read(file: BufferedReader) -> QImage | None:
    header = file.read(_HEADER.size)
    width, height, x, y = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if not 0 < 4 * width * height < os.fstat(file.fileno()).st_size:
        return None
    image = QImage(width, height, PIXEL_FORMAT)
    image.setOffset(QPoint(x, y))
    file.readinto(image.bits())
    return image if file.read() == _checksum(header, image.constBits()) else None


def _checksum(header: bytes, pixels: bytes | bytearray | memoryview) -> bytes:
    return zlib.crc32(pixels, zlib.crc32(header)).to_bytes(4)
