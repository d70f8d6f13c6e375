"""Reads a pack's file of any kind into tables, whatever mistakes its fields have."""

from dataclasses import dataclass
from pathlib import Path

from boardgames.core import text_files
from boardgames.core.errors import BadInput, cause_of
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.settlers.cards import MOST_DESIGNS, MOST_FACTIONS, too_many_entries
from boardgames.settlers.packs.spelling import normalise
from boardgames.settlers.packs.toml_text import read_toml

FORMAT = 2
LARGEST_PACK = text_files.MEGABYTE


@dataclass(frozen=True, slots=True)
class PackFile:
    tables: Json
    """The pack's own fields, and the lists "faction" and "card", in the standard spelling."""


def read_pack(path: Path) -> PackFile:
    """Read a file, or raise `BadInput` with a cause that does not name it."""
    try:
        data = text_files.read_bytes(path, LARGEST_PACK)
    except OSError as error:
        raise BadInput(_("it cannot be read: {cause}").format(cause=cause_of(error))) from error
    return decode_pack(data, path.name)


def decode_pack(data: bytes, file_name: str) -> PackFile:
    """Read the bytes of a file, or raise `BadInput` with a cause that does not name it."""
    tables = normalise(read_toml(data))
    _check_format(tables.get("format"))
    if len(tables["faction"]) > MOST_FACTIONS or len(tables["card"]) > MOST_DESIGNS:
        raise BadInput(too_many_entries())
    return PackFile(tables)


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadInput(_("a pack starts with the line: format = {n}").format(n=FORMAT))
    if version > FORMAT:
        message = _("it has format {found}, and this version of the app reads up to format {known}")
        raise BadInput(message.format(found=version, known=FORMAT))
