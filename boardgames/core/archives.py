"""Reading and writing zip archives, within limits. Nothing is ever unpacked to the disk.

A `BadInput` from this module gives the cause, and leaves naming the archive to the caller.
"""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, number
from boardgames.core.text_files import MEGABYTE

SUFFIX = ".zip"
LARGEST_ARCHIVE = 100 * MEGABYTE
"""This limits the archive, and also all that it unpacks to."""
MOST_FILES = 5000

_START = b"PK\x03\x04"
_ENTRY = b"PK\x01\x02"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks the other methods without regard to the size that the archive states."""


def is_archive(start: bytes) -> bool:
    return start.startswith(_START)


class Archive:
    """The files in a zip archive, without the folders and the hidden files that macOS adds."""

    def __init__(self, data: bytes, largest: int = LARGEST_ARCHIVE) -> None:
        """Read the list of files. `largest` limits the sum of their sizes."""
        # The files are counted first, because listing a million of them takes many seconds.
        if data.count(_ENTRY) > MOST_FILES:
            raise BadInput(_("it holds more than {n} files").format(n=number(MOST_FILES)))
        with _explaining_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        entries = self._zip.infolist()
        if sum(entry.file_size for entry in entries) > largest:
            message = _("it unpacks to more than {n} MB")
            raise BadInput(message.format(n=largest // MEGABYTE))
        if any(entry.flag_bits & 1 for entry in entries):
            raise BadInput(_("it is protected by a password"))
        if any(entry.compress_type not in _METHODS for entry in entries):
            raise BadInput(_("it is compressed in an unusual way; make an ordinary zip file"))
        named = {entry.filename.replace("\\", "/"): entry for entry in entries}
        self._entries = {name: entry for name, entry in named.items() if _is_wanted(name)}

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def size(self, name: str) -> int:
        return self._entries[name].file_size

    def read(self, name: str, largest: int) -> bytes:
        entry = self._entries[name]
        if entry.file_size > largest:
            message = _("{file} in it is larger than {n} MB")
            raise BadInput(message.format(file=name, n=largest // MEGABYTE))
        with _explaining_damage(), self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)


@contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise BadInput(_("it is damaged or incomplete")) from error


def _is_wanted(name: str) -> bool:
    parts = PurePosixPath(name).parts
    is_hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
    return not name.endswith("/") and not is_hidden


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return an archive of the files. The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
