"""The folder of the player's own maps, and how a map is told from other files."""

import re
from contextlib import suppress
from pathlib import Path

from boardgames.core import archives, text_files
from boardgames.core.errors import BadInput
from boardgames.core.game import DECK_SUFFIX, MAP_SUFFIX, PACK_SUFFIXES, MapSummary
from boardgames.games import game_with_maps
from boardgames.storage.files import (
    make_folder,
    read_file,
    unused_file,
    write_atomically,
)
from boardgames.storage.folders import maps_folder
from boardgames.storage.pictures import keep_picture

_MAP_NAME = re.compile(r"[^.].*\.(json(\.txt)?|zip)", re.IGNORECASE)
"""This accepts the name that Notepad gives, and none of the hidden files that macOS leaves."""
_FIELD_OF_A_SAVE = re.compile(rb'"(game|seats|content)":')


def is_map(path: Path) -> bool:
    """Tell a map from a save or a pack. What the file holds counts for more than its name."""
    with suppress(OSError):
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                start = file.read(2**16)
            if start.startswith(b"PK"):
                return _holds_map(path)
            start = start.translate(None, b"\0 \t\r\n").lower()
            if _FIELD_OF_A_SAVE.search(start):
                return False
            if b'"districts":' in start:
                return True
    return MAP_SUFFIX in path.name.lower() or path.name.lower().endswith(".map.zip")


def _holds_map(path: Path) -> bool:
    try:
        archive = archives.Archive(text_files.read_bytes(path, archives.LARGEST_ARCHIVE))
    except BadInput:
        return ".map." in path.name.lower()
    names = [name.lower().removesuffix(".txt") for name in archive.names]
    if any(name.endswith(PACK_SUFFIXES) for name in names):
        return any(name.endswith(MAP_SUFFIX) for name in names)
    return any(name.endswith(".json") and not name.endswith(DECK_SUFFIX) for name in names)


def map_files() -> list[Path]:
    """Return the files in the folder for maps, in the order of their names."""
    try:
        files = [path for path in maps_folder().iterdir() if _MAP_NAME.fullmatch(path.name)]
    except OSError:
        return []
    return sorted(files, key=lambda path: (path.name.casefold(), path.name))


def new_map_file(stem: str) -> Path:
    """Return a path in the folder for maps that no file has. Raises `FileError`."""
    make_folder(maps_folder())
    return unused_file(maps_folder() / f"{stem}{MAP_SUFFIX}", MAP_SUFFIX)


def keep_photo_in(path: Path) -> None:
    """Put the photo that an archive holds with its map among the player's own pictures."""
    if path.is_file() and is_map(path):
        _keep_photo(game_with_maps().check_map(path))


def add_map(path: Path) -> Path:
    """Copy a playable map into the folder unless it is there, and return its path there."""
    _keep_photo(checked := game_with_maps().check_map(path))
    present = map_files()
    for is_same in (path.samefile, lambda other: read_file(other) == checked.data):
        for other in present:
            with suppress(BadInput, OSError):
                if is_same(other):
                    return other
    write_atomically(copy := new_map_file(checked.id), checked.data)
    return copy


def _keep_photo(checked: MapSummary) -> None:
    if checked.photo is not None:
        keep_picture(checked.photo)
