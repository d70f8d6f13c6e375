"""The cells of a spreadsheet, their limits, and CSV files. `workbooks` reads and writes xlsx.

A `BadInput` from this module gives the cause, and leaves naming the file to the caller.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from boardgames.core import text_files
from boardgames.core.archives import Archive
from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, number

MOST_ROWS = 2500
MOST_COLUMNS = 200
MOST_CELLS = 50_000
MOST_TEXT = text_files.MEGABYTE
LARGEST_XML = 10 * text_files.MEGABYTE
"""This limits what a workbook unpacks to, without its pictures."""
MOST_ELEMENTS = 200_000

_VALUE = re.compile(rb"<(?:\w{1,9}:)?(?:v|is)>")
_TEXT = re.compile(rb"<(?:\w{1,9}:)?si[>/]")
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<]{0,40}<(?:v>[^<]|is>)')
_SEPARATORS = ",;\t|"
_NOT_TEXT = re.compile(r"'*(?:[=+\-@＝＋－＠]|(?:\d[\d .,:/%eE+-]*|true|false)$)", re.IGNORECASE)
"""Matches what a spreadsheet would take for a formula, a number or a date, unless ' precedes it."""


class Cell(NamedTuple):
    row: int
    column: int
    """Rows and columns count from 1."""
    text: str
    problem: str | None = None
    """Why the text is not what was typed, if the spreadsheet has changed it."""


Row = Mapping[int, Cell]
"""The filled cells of a row, by their columns."""
Rows = Sequence[Sequence[str | int]]
"""The values to write to a sheet."""


class Sheet(NamedTuple):
    title: str | None
    """A CSV file's only sheet has no title."""
    rows: Sequence[Row]
    """The rows that are not empty."""
    is_hidden: bool = False


class Budget:
    """Counts the filled cells of one file, and refuses the file as soon as it passes a limit."""

    def __init__(self) -> None:
        self._cells = self._text = 0

    def rows(self, cells: Iterable[Cell]) -> list[Row]:
        """Return the filled cells by row, without stray spaces and line breaks."""
        rows: dict[int, dict[int, Cell]] = {}
        for cell in cells:
            self._text += len(cell.text)
            if self._text > MOST_TEXT:
                raise _too_much_text()
            if text := " ".join(re.sub("[\u200b\ufeff]", "", cell.text).split()):
                self._count(cell)
                rows.setdefault(cell.row, {}).setdefault(cell.column, cell._replace(text=text))
        return [dict(sorted(rows[row].items())) for row in sorted(rows)]

    def _count(self, cell: Cell) -> None:
        self._cells += 1
        if self._cells > MOST_CELLS:
            raise _too_many_cells()
        if cell.row > MOST_ROWS or cell.column > MOST_COLUMNS:
            raise _beyond_the_limits(f"{column_letters(cell.column)}{cell.row}")


def _beyond_the_limits(cell: str) -> BadInput:
    message = _("its cell {cell} lies beyond the first {rows} rows and {columns} columns")
    return BadInput(message.format(cell=cell, rows=number(MOST_ROWS), columns=MOST_COLUMNS))


def _too_much_text() -> BadInput:
    message = _("its cells hold more than {n} MB of text")
    return BadInput(message.format(n=MOST_TEXT // text_files.MEGABYTE))


def _too_many_cells() -> BadInput:
    return BadInput(_("it has more than {n} filled cells").format(n=number(MOST_CELLS)))


def column_letters(column: int) -> str:
    """Return a column's name in a spreadsheet.

    >>> column_letters(1), column_letters(28)
    ('A', 'AB')
    """
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before > 0 else "") + chr(ord("A") + last)


def workbook_files(archive: Archive) -> dict[str, bytes]:
    """Return the XML files of a workbook. They are measured here, as parsing takes far longer."""
    files, size = {}, 0
    for name in archive.names:
        if name.lower().endswith((".xml", ".rels")):
            size += archive.size(name)
            if size > LARGEST_XML:
                message = _("it unpacks to more than {n} MB")
                raise BadInput(message.format(n=LARGEST_XML // text_files.MEGABYTE))
            files[name] = archive.read(name, LARGEST_XML)
    xml = b"".join(files.values())
    if xml.count(b"<") - xml.count(b"</") > MOST_ELEMENTS:
        message = _("it has more than {n} cells and formats. Copy the cards into a new workbook")
        raise BadInput(message.format(n=number(MOST_ELEMENTS)))
    if max(len(_VALUE.findall(xml)), len(_TEXT.findall(xml))) > MOST_CELLS:
        raise _too_many_cells()
    if max(map(len, xml.split(b"<"))) > MOST_TEXT:
        raise _too_much_text()
    last = column_letters(MOST_COLUMNS)
    for letters, row in _FILLED_CELL.findall(xml):
        if int(row) > MOST_ROWS or (len(letters), letters.decode()) > (len(last), last):
            raise _beyond_the_limits((letters + row).decode())
    return files


def read_csv(data: bytes, score: Callable[[Sequence[Row]], int]) -> Sheet:
    """Read a file with the separator under which its first rows get the highest `score`."""
    text = _decode(data)

    def first_rows(separator: str) -> list[Row]:
        with suppress(csv.Error, BadInput):
            records = filter(any, _records(text[: 2**16], separator, strict=False))
            return Budget().rows(_cells(islice(records, 50)))
        return []

    separator = max(_SEPARATORS, key=lambda separator: score(first_rows(separator)))
    records: list[list[str]] = []
    try:
        for record in _records(text, separator, strict=True):
            records.append(record)
    except csv.Error as error:
        message = _("row {row}: a quotation mark is not closed, or text follows it")
        raise BadInput(message.format(row=len(records) + 1)) from error
    rows = Budget().rows(_cells(records))
    _refuse_overlong_rows(rows, records, separator, score)
    return Sheet(None, rows)


def _decode(data: bytes) -> str:
    try:
        return text_files.decode(data)
    except BadInput as error:
        if isinstance(error.__cause__, UnicodeDecodeError) and b"\0" not in data:
            message = _(
                "it is not saved as Unicode (see line {line}). Save it as “CSV UTF-8” or as .xlsx"
            )
            line = data.count(b"\n", 0, error.__cause__.start) + 1
            raise BadInput(message.format(line=line)) from error
        raise


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _cells(records: Iterable[list[str]]) -> Iterator[Cell]:
    for row, record in enumerate(records, 1):
        for column, text in enumerate(record, 1):
            if text:
                yield Cell(row, column, text.removeprefix("'") if _NOT_TEXT.match(text) else text)


def _refuse_overlong_rows(
    rows: Sequence[Row],
    records: Sequence[list[str]],
    separator: str,
    score: Callable[[Sequence[Row]], int],
) -> None:
    """Refuse a row that is longer than the header, as its cells may have slipped to the right."""
    header = max(rows[:50], key=lambda row: score([row]), default=None)
    if header and score([header]) > 1:
        top = next(iter(header.values())).row
        for last in (row[max(row)] for row in rows):
            if last.row > top and last.column > len(records[top - 1]):
                message = _(
                    "row {row} has more cells than the header. "
                    "Put quotation marks round a cell that holds {separator!r}"
                )
                raise BadInput(message.format(row=last.row, separator=separator))


def write_csv(rows: Rows) -> bytes:
    """Return a file that a spreadsheet in the app's language opens with every text as text."""
    separator = ";" if "," in number(0.5, 1) else ","
    others = re.compile(f"[{_SEPARATORS.replace(separator, '')}]")
    file = io.StringIO()
    plain = csv.writer(file, delimiter=separator)
    quoting = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [f"'{c}" if isinstance(c, str) and _NOT_TEXT.match(c) else str(c) for c in row]
        # Some programs split at any separator that is not in quotes.
        (quoting if others.search("".join(cells)) else plain).writerow(cells)
    return file.getvalue().encode("utf-8-sig")
