"""Tells which kind of file a player has opened, dropped or named in a command."""

from enum import Enum, auto
from pathlib import Path

from boardgames.core.game import DECK_SUFFIX
from boardgames.storage.maps import is_map
from boardgames.storage.packs import is_pack


class FileKind(Enum):
    SAVE = auto()
    PACK = auto()
    DECK = auto()
    MAP = auto()


def kind_of(path: Path) -> FileKind:
    """A file of no known kind counts as a save, as opening one says best what is wrong."""
    if is_map(path):
        return FileKind.MAP
    if path.name.lower().endswith(DECK_SUFFIX):
        return FileKind.DECK
    return FileKind.PACK if is_pack(path) else FileKind.SAVE
