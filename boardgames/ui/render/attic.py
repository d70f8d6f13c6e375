"""The finished pictures of a table that was left, kept on disk so that it reopens quickly."""

import hashlib
import json
import os
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, qVersion
from PySide6.QtGui import QPixmap

from boardgames.core.package import ASSETS
from boardgames.storage.folders import cache_folder
from boardgames.ui.render import disk_cache
from boardgames.ui.render.picture import Picture
from boardgames.ui.render.raster import Raster


def put_away(picture: Picture, raster: Raster) -> None:
    folder, key = cache_folder(), _key(picture, raster.density)
    if not disk_cache.holds(folder, key):
        image = raster.pixmap.toImage()
        image.setOffset(raster.corner.toPoint())
        disk_cache.store(folder, key, image)


def fetch(picture: Picture, density: float) -> Raster | None:
    density = picture.density or density
    image = disk_cache.load(cache_folder(), _key(picture, density))
    if image is None:
        return None
    return Raster(QPixmap.fromImage(image), QPointF(image.offset()), density)


def _key(picture: Picture, density: float) -> str:
    """A picture is nested tuples, which JSON writes out much faster than `repr` does."""
    described = json.dumps((_edition(), density, picture.parts), default=str).encode()
    return f"picture-{hashlib.blake2s(described, digest_size=16).hexdigest()}"


@cache
def _edition() -> int:
    """Changes with whatever turns a picture into pixels: the art, the fonts, this code and Qt."""
    is_bundled = getattr(sys, "frozen", False)
    files = [sys.executable] if is_bundled else list(map(str, Path(__file__).parent.glob("*.py")))
    files += (f"{folder}/{name}" for folder, _below, names in os.walk(ASSETS) for name in names)
    stamps = sorted(map(_stamp, files))
    return int.from_bytes(
        hashlib.blake2s(f"{qVersion()} {stamps}".encode(), digest_size=8).digest()
    )


def _stamp(file: str) -> tuple[int, int]:
    try:
        status = os.stat(file)  # noqa: PTH116 (hundreds of them, on the way to the first frame)
    except OSError:
        return 0, 0
    return status.st_size, status.st_mtime_ns
