"""The folder in which the app keeps own pictures, each under its id.

Saves, and the files of the editors, name pictures by id alone. They open without a lost picture.
"""

from collections.abc import Iterable
from contextlib import suppress

from boardgames.core.errors import BadInput
from boardgames.core.pictures import OwnPicture, is_picture_id
from boardgames.storage.files import make_folder, write_atomically
from boardgames.storage.folders import pictures_folder


def keep_picture(picture: OwnPicture) -> None:
    """Put a picture into the folder unless it is there, or raise `FileError`."""
    file = pictures_folder() / picture.id
    with suppress(OSError):
        if file.stat().st_size == len(picture.data):
            return
    make_folder(file.parent)
    write_atomically(file, picture.data)


def keep_pictures(pictures: Iterable[OwnPicture]) -> None:
    """Keep those that a pack brings. If the disk refuses, its cards have stand-ins for now."""
    with suppress(BadInput):
        for picture in pictures:
            keep_picture(picture)


def find_picture(picture_id: str | None) -> OwnPicture | None:
    """Return the picture with that id, or None if it is gone or has been changed."""
    if picture_id is not None and is_picture_id(picture_id):
        with suppress(BadInput):
            picture = OwnPicture.of_file(pictures_folder() / picture_id)
            return picture if picture.id == picture_id else None
    return None
