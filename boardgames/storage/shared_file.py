"""A small JSON object on disk that several windows read and change."""

import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.storage.files import explained, make_folder, read_json, write_atomically
from boardgames.storage.locking import locked


class Reading(NamedTuple):
    entries: Json
    """Those that are usable."""
    is_damaged: bool


class SharedFile:
    """Each change starts from what the file holds at that moment, so none undoes another."""

    def __init__(self, path: Path, is_usable: Callable[[str, object], bool]) -> None:
        """`is_usable` judges one entry. It should accept the keys of later versions."""
        self.path = path
        self._is_usable = is_usable

    def read(self) -> Reading:
        """Raises `FileTrouble` if the system refuses; that says nothing of the content."""
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's raises if a folder is closed)
            return Reading({}, is_damaged=os.path.lexists(self.path))
        try:
            stored = read_json(self.path)
        except FileTrouble:
            raise
        except BadInput:
            stored = None
        if not isinstance(stored, dict):
            return Reading({}, is_damaged=True)
        usable = {key: value for key, value in stored.items() if self._is_usable(key, value)}
        return Reading(usable, is_damaged=len(usable) < len(stored))

    def change(self, edit: Callable[[Json], Json]) -> Path | None:
        """Returns where a damaged file was set aside, if it was. Raises `FileTrouble`."""
        make_folder(self.path.parent)
        with explained(_("Cannot write {file}: {cause}."), self.path), locked(self.path.parent):
            entries, is_damaged = self.read()
            aside = self._set_aside() if is_damaged else None
            write_atomically(self.path, json.dumps(edit(entries), indent=1).encode() + b"\n")
        return aside

    def _set_aside(self) -> Path:
        """By renaming, which works on whatever it is. An earlier one is never replaced."""
        names = (f"{self.path.name}.damaged{n if n > 1 else ''}" for n in count(1))
        free = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        return self.path.rename(free)
