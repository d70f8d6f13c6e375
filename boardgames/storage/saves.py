"""Opening and writing the saves that a player or a program names."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.storage import save_format
from boardgames.storage.files import NotJson, explained, keep_copy, read_json, write_atomically
from boardgames.storage.save_format import Loaded
from boardgames.storage.save_writing import to_bytes

T = TypeVar("T")


def load(path: str | os.PathLike[str]) -> Match:
    """Open a save, or raise `ValueError` saying why not. Warns if its history is lost."""
    loaded = open_save(Path(path))
    if loaded.history_lost:
        warnings.warn(history_lost_notice(Path(path)), stacklevel=2)
    return loaded.match


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a save, or raise `ValueError` saying why not.

    A file that cannot be read as a save is never replaced. One whose moves cannot be replayed is
    first copied to `<name>.original`.
    """
    file = Path(path)
    data = to_bytes(match)
    make_way(file)
    write_atomically(file, data)


def make_way(file: Path) -> Path | None:
    """See that replacing a file loses nothing: return a copy of it, or raise `FileTrouble`."""
    with explained(_("Cannot write {file}: {cause}."), file):
        occupied = file.exists() and not (file.is_file() and file.stat().st_size == 0)
    if occupied:
        try:
            present = open_save(file)
        except BadInput as error:
            message = _("{file} is not a readable save, so it is left alone. Choose another name.")
            raise FileTrouble(message.format(file=file)) from error
        if present.history_lost:
            return keep_copy(file, "original")
    return None


def open_save(path: Path) -> Loaded:
    return _read(path, save_format.decode)


def peek(path: Path) -> Match:
    """The seats and the present position of a save, without its history."""
    return _read(path, save_format.decode_position)


def history_lost_notice(path: Path) -> str:
    return _(
        "The moves in {file} do not lead to its position. Play goes on from that position, "
        "but earlier moves cannot be stepped through. The original file is kept."
    ).format(file=path.name)


def _read(path: Path, decode: Callable[[object], T]) -> T:
    try:
        return decode(read_json(path))
    except FileTrouble:
        raise
    except NotJson as error:
        message = _(
            "Cannot open {file}: it is not a saved game, or is damaged. In detail: {cause}."
        )
        raise BadInput(message.format(file=path, cause=error)) from error
    except BadInput as error:
        message = _("Cannot open {file}: {cause}.")
        raise BadInput(message.format(file=path, cause=str(error).rstrip("."))) from error
