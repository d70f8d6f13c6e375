"""Remembers into which file an editor has saved the changes to a file that it must not replace."""

from contextlib import suppress
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.storage.files import file_version, make_folder, read_entries, write_entries
from boardgames.storage.folders import cache_folder


def remember_copy(original: Path, copy: Path) -> None:
    with suppress(BadInput):  # The copy is safe without this note.
        make_folder(cache_folder())
        write_entries(_file(), _copies() | {str(original.absolute()): str(copy)})


def edited_copy(original: Path) -> Path | None:
    """Return the copy that was made last of a file, unless it is gone."""
    copy = _copies().get(str(original.absolute()))
    return Path(copy) if isinstance(copy, str) and file_version(Path(copy)) else None


def _copies() -> Json:
    with suppress(BadInput):
        return read_entries(_file())
    return {}


def _file() -> Path:
    return cache_folder() / "edited-copies.json"
