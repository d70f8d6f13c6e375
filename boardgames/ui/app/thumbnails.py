"""Small pictures of tables for the shelf. Each is cached by its position, so none is stale."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from boardgames.ui.render.cache import disk_cache

_WIDTH = 512


def keep(position: str, picture: QImage) -> None:
    small = picture.scaledToWidth(_WIDTH, Qt.TransformationMode.SmoothTransformation)
    disk_cache().store(_key(position), small)


def find(position: str) -> QImage | None:
    return disk_cache().load(_key(position))


def _key(position: str) -> str:
    return f"photo-{position}"
