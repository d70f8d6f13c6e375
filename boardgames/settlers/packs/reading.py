"""Reads a pack's file of any kind into tables, whatever mistakes its fields have."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath, PurePosixPath

from boardgames.core import archives, text_files
from boardgames.core.archives import Archive, is_archive
from boardgames.core.errors import BadInput
from boardgames.core.game import PACK_SUFFIXES, Json
from boardgames.core.i18n import _
from boardgames.core.pictures import OwnPicture
from boardgames.core.spreadsheets import Sheet, read_csv, workbook_files
from boardgames.core.toml_text import is_toml_pack
from boardgames.settlers.cards import LONGEST_NAME, MOST_DESIGNS, MOST_FACTIONS, too_many_entries
from boardgames.settlers.packs.fields import FieldPath
from boardgames.settlers.packs.pictures import archive_reader, folder_reader, read_pictures
from boardgames.settlers.packs.sheets import Origin, header_size, read_sheets
from boardgames.settlers.packs.spelling import normalise
from boardgames.settlers.packs.toml_text import read_toml

FORMAT = 2
LARGEST_PACK = text_files.MEGABYTE
"""This limits a pack that is a text file."""
LARGEST_WORKBOOK = 20 * text_files.MEGABYTE

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""An .xls file starts with these bytes, and so does a workbook that has a password."""
_SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls")


@dataclass(frozen=True, slots=True)
class PackFile:
    tables: Json
    """The pack's own fields, and the lists "faction" and "card", in the standard spelling."""
    origins: Mapping[FieldPath, Origin] = field(default_factory=dict)
    """In a spreadsheet, where each card and faction stands, and under () the pack's own fields."""
    ignored: tuple[str, ...] = ()
    """The sheets and columns that hold something, but nothing of the pack."""
    pictures: tuple[OwnPicture, ...] = ()
    """The own pictures that came with the file. In the tables, cards name them by id."""
    sheet_title: str | None = None
    """The title of the only sheet of cards, if nothing else in the file names their deck."""


def read_pack(path: Path) -> PackFile:
    """Read a file, or raise `BadInput` with a cause that does not name it."""
    is_zip = path.suffix.lower() == archives.SUFFIX
    data = text_files.read_or_refuse(path, archives.LARGEST_ARCHIVE if is_zip else LARGEST_WORKBOOK)
    if is_zip:
        archive = Archive(data)
        inner = _pack_in(archive)
        file = decode_pack(archive.read(inner, LARGEST_WORKBOOK), PurePosixPath(inner).name)
        read = archive_reader(archive, PurePosixPath(inner).parent)
    else:
        file, read = decode_pack(data, path.name), folder_reader(path.parent)
    return replace(file, pictures=read_pictures(file.tables["card"], read))


def _pack_in(archive: Archive) -> str:
    # Excel leaves a file that begins with ~$ beside an open workbook.
    packs = [n for n in archive.names if n.lower().endswith(PACK_SUFFIXES) and "~$" not in n]
    if len(packs) != 1:
        message = _("it must hold one .toml, .csv or .xlsx file, and holds {n}")
        raise BadInput(message.format(n=len(packs)))
    return packs[0]


def decode_pack(data: bytes, file_name: str) -> PackFile:
    """Read the bytes of a file, or raise `BadInput` with a cause that does not name it."""
    if sheets := _sheets_in(data, file_name):
        listing = read_sheets(sheets)
        tables = normalise({"format": FORMAT, "name": name_of_list(file_name)} | listing.tables)
        file = PackFile(tables, listing.origins, tuple(listing.ignored), sheet_title=listing.title)
    else:
        file = PackFile(tables := normalise(read_toml(data)))
    _check_format(tables.get("format"))
    if len(tables["faction"]) > MOST_FACTIONS or len(tables["card"]) > MOST_DESIGNS:
        raise BadInput(too_many_entries())
    return file


def name_of_list(file_name: str) -> str:
    """Return the name of a pack whose spreadsheet gives none."""
    stem = PurePath(file_name).stem.encode(errors="replace").decode()
    return " ".join(stem.split())[:LONGEST_NAME].strip() or "?"


def _sheets_in(data: bytes, file_name: str) -> list[Sheet]:
    """Return the sheets of a spreadsheet, or none for TOML. The content counts before the name."""
    if data.startswith(_OLD_OFFICE):
        raise BadInput(_("it is an old .xls file, or has a password. Save it as .xlsx without one"))
    if is_archive(data):
        archive = Archive(data, LARGEST_WORKBOOK)
        if "xl/workbook.xml" not in archive.names:
            raise BadInput(_("it is not an .xlsx workbook. Save it as .xlsx or as “CSV UTF-8”"))
        files = workbook_files(archive)
        from boardgames.core.workbooks import read_workbook  # It would slow the app's start.

        return read_workbook(files) or [Sheet(None, [])]
    if len(data) > LARGEST_PACK:
        raise BadInput(_("it is larger than {n} MB").format(n=LARGEST_PACK // text_files.MEGABYTE))
    name = file_name.lower()
    is_toml = name.endswith(".toml.txt") or is_toml_pack(data[:4096])
    return [read_csv(data, header_size)] if name.endswith(_SHEET_SUFFIXES) and not is_toml else []


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadInput(_("a pack starts with the line: format = {n}").format(n=FORMAT))
    text_files.refuse_newer_format(version, FORMAT)
