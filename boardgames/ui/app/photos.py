"""Pictures of tables, for the shelf. Each is filed under its position, so none can be stale."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from boardgames.storage.folders import cache_folder
from boardgames.ui.render import disk_cache

_WIDTH = 512


def keep(position: str, photo: QImage) -> None:
    small = photo.scaledToWidth(_WIDTH, Qt.TransformationMode.SmoothTransformation)
    disk_cache.store(cache_folder(), _key(position), small)


def find(position: str) -> QImage | None:
    return disk_cache.load(cache_folder(), _key(position))


def _key(position: str) -> str:
    return f"photo-{position}"
