"""A JSON object on disk that several windows read and change."""

import json
import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from boardgames.core.errors import BadInput, FileTrouble
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.storage.files import (
    MOST_VALUES,
    explained,
    free_name,
    make_folder,
    read_json,
    write_atomically,
)
from boardgames.storage.locking import locked


class Reading(NamedTuple):
    entries: Json
    """Those that are usable."""
    is_damaged: bool


class SharedFile:
    """Each change starts from what the file holds at that moment, so none undoes another."""

    def __init__(
        self, path: Path, is_usable: Callable[[str, object], bool], most_values: int = MOST_VALUES
    ) -> None:
        """`is_usable` judges one entry. It should accept the keys of later versions."""
        self.path = path
        self._is_usable = is_usable
        self._most_values = most_values

    def read(self) -> Reading:
        """Raises `FileTrouble` if the system refuses; that says nothing of the content."""
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's raises if a folder is closed)
            return Reading({}, is_damaged=os.path.lexists(self.path))
        try:
            stored = read_json(self.path, self._most_values)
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
            data = _a_line_for_each(edit(entries))
            if is_damaged:
                return self._replace_damaged(data)
            write_atomically(self.path, data)
        return None

    def _replace_damaged(self, data: bytes) -> Path:
        """By renaming, which works on whatever it is. After a failure it is where it was."""
        fresh, aside = free_name(self.path, "new"), free_name(self.path, "damaged")
        write_atomically(fresh, data)
        with ExitStack() as undo:
            undo.callback(fresh.unlink)
            self.path.rename(aside)
            undo.callback(aside.rename, self.path)
            fresh.rename(self.path)
            undo.pop_all()
        return aside


def _a_line_for_each(entries: Json) -> bytes:
    lines = (f"\n {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    return ("{" + ",".join(lines) + "\n}\n").encode()
