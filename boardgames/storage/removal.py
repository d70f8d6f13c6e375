"""Removing a save, a pack, a deck or a map so that it can be brought back."""

import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from boardgames.core.i18n import _
from boardgames.storage.files import explained, free_name, make_folder
from boardgames.storage.folders import SUFFIX, games_folder, removed_folder

DAYS_KEPT = 30
"""A removed file can be restored for at least this many days."""

_TIME_OF_REMOVAL = "%Y-%m-%d-%H%M%S-%f"


def remove(path: Path) -> Path:
    """Set a file aside at the player's wish, and delete the old removed ones for good."""
    kept, now = set_aside(path), datetime.now(UTC)
    for folder in removed_folder().iterdir():
        with suppress(ValueError):  # The app did not make a folder with another kind of name.
            removed = datetime.strptime(folder.name, _TIME_OF_REMOVAL).replace(tzinfo=UTC)
            if now - removed > timedelta(days=DAYS_KEPT + 1):
                shutil.rmtree(folder, ignore_errors=True)
    return kept


def set_aside(path: Path) -> Path:
    """Move a file to the removed ones and return it there."""
    make_folder(kept_in := removed_folder() / datetime.now(UTC).strftime(_TIME_OF_REMOVAL))
    with explained(_("Cannot remove {file}: {cause}."), path), suppress(FileNotFoundError):
        shutil.move(path, kept_in)
    return kept_in / path.name


def restore(path: Path, folder: Path | None = None, suffix: str = SUFFIX) -> Path:
    """Move a removed file back, by default to the games folder, and return its path there."""
    make_folder(folder := folder or games_folder())
    target = folder / path.name
    if os.path.lexists(target):
        target = free_name(target, "restored", suffix)
    with explained(_("Cannot restore {file}: {cause}."), path):
        shutil.move(path, target)
    with suppress(OSError):
        path.parent.rmdir()
    return target
