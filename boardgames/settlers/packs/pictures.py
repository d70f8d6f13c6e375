"""A pack's own pictures, which lie beside its file or with it in a zip archive.

A file names a picture by its path. Reading puts the picture's id in place of the path.
"""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from boardgames.core import text_files
from boardgames.core.archives import LARGEST_ARCHIVE, Archive
from boardgames.core.errors import BadInput, cause_of, quoted
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.core.pictures import LARGEST_PICTURE, Finder, OwnPicture, is_picture_id
from boardgames.settlers.packs.spelling import Refused, is_picture_path, plain_name

FOLDER = "pictures"
MOST_PIXELS_IN_ALL = 2_000_000_000
_LONGEST_SIDE_PASSED_ON = 1200
_MOST_NAMED = 10

Reader = Callable[[PurePosixPath], bytes]
"""A function that returns a file by its path from the pack's folder, or raises `BadInput`."""


def folder_reader(folder: Path) -> Reader:
    return partial(_read_from_folder, folder)


def archive_reader(archive: Archive, folder: PurePosixPath) -> Reader:
    names = {_folded(name): name for name in archive.names}

    def read(path: PurePosixPath) -> bytes:
        if (name := names.get(_folded(str(folder / path)))) is None:
            raise BadInput(_("it is not in the archive"))
        return archive.read(name, LARGEST_PICTURE)

    return read


def read_pictures(cards: Iterable[object], read: Reader) -> tuple[OwnPicture, ...]:
    """Return the pictures that the cards name by path, and give each card its picture's id.

    A path that cannot be used becomes a mistake at its card. Too much in all raises `BadInput`.
    """
    naming: dict[str, list[Json]] = {}
    for card in cards:
        if isinstance(card, dict) and is_picture_path(card.get("picture")):
            naming.setdefault(card["picture"], []).append(card)

    def refuse(path: str, error: BadInput) -> None:
        reason = _("{file} cannot be used: {cause}").format(file=quoted(path), cause=error)
        for card in naming[path]:
            card["picture"] = Refused(reason, path)

    pictures: dict[str, OwnPicture] = {}
    size = pixels = 0
    for path in naming:
        try:
            size += len(data := read(_inside(path)))
            pictures[path] = picture = OwnPicture.of_bytes(data)
            pixels += picture.size[0] * picture.size[1]
        except BadInput as error:
            refuse(path, error)
        if size > LARGEST_ARCHIVE or pixels > MOST_PIXELS_IN_ALL:
            message = _("its pictures have more than {size} MB or {n} megapixels in all")
            megabytes = LARGEST_ARCHIVE // text_files.MEGABYTE
            raise BadInput(message.format(size=megabytes, n=MOST_PIXELS_IN_ALL // 1_000_000))
    for path, picture in list(pictures.items()):
        try:
            picture.require_whole()
        except BadInput as error:
            refuse(path, error)
            del pictures[path]
        else:
            for card in naming[path]:
                card["picture"] = picture.id
    return tuple(dict.fromkeys(pictures.values()))


def with_paths(tables: Json, find: Finder) -> tuple[Json, dict[str, bytes]]:
    """Return the tables with paths in place of the pictures' ids, and the files at those paths.

    The id of a picture that is gone stays as it is.
    """
    files: dict[str, bytes] = {}

    @cache
    def path_of(picture_id: str) -> str:
        if (picture := find(picture_id)) is None:
            return picture_id
        small = picture.to_pass_on(_LONGEST_SIDE_PASSED_ON)
        files[path := f"{FOLDER}/{small.id}.jpg"] = small.data
        return path

    cards = [
        card | {"picture": path_of(card["picture"])}
        if isinstance(card, dict) and is_picture_id(card.get("picture"))
        else card
        for card in tables.get("card", ())
    ]
    return tables | {"card": cards}, files


def lost_pictures_warning(tables: Json, find: Finder) -> str:
    """Return a sentence that names the cards whose own picture is gone, or "" if there are none."""
    is_gone = cache(lambda picture: find(picture) is None)
    names = [
        quoted(plain_name(card) or card.get("id"))
        for card in tables["card"]
        if is_picture_id(card.get("picture")) and is_gone(card["picture"])
    ]
    message = _("The pictures of these cards are gone, and were left out: {cards}.")
    shown = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"]
    return message.format(cards=", ".join(shown)) if names else ""


def _inside(text: str) -> PurePosixPath:
    path = PureWindowsPath(text)  # This understands both kinds of slash, and drives.
    if path.anchor or ".." in path.parts:
        raise _outside()
    return PurePosixPath(*path.parts)


def _read_from_folder(folder: Path, path: PurePosixPath) -> bytes:
    try:
        file = folder
        for part in path.parts:
            # A pack from Windows or macOS may spell a name in another letter case.
            alike = (entry for entry in file.iterdir() if _folded(entry.name) == _folded(part))
            file = file / part if (file / part).exists() else next(alike, file / part)
        if not file.resolve().is_relative_to(folder.resolve()):
            raise _outside()
        text_files.require_plain_file(file.stat().st_mode)
        return text_files.read_bytes(file, LARGEST_PICTURE)
    except OSError as error:
        raise BadInput(cause_of(error)) from error


def _outside() -> BadInput:
    return BadInput(_("a picture must lie in the pack’s own folder, or in a folder inside it"))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
