"""Reading and writing xlsx workbooks, within limits. Import this late, as openpyxl loads slowly.

A `BadInput` from this module gives the cause, and leaves naming the file to the caller.
"""

import io
import warnings
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from typing import Any
from xml.etree.ElementTree import iterparse

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet import _reader as sheet_xml
from openpyxl.xml.functions import iterparse as defused_iterparse

from boardgames.core.archives import zipped
from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.spreadsheets import (
    Budget,
    Cell,
    Rows,
    Sheet,
    column_letters,
)

MOST_SHEETS = 50

_WIDEST_COLUMN = 45


def read_workbook(files: Mapping[str, bytes]) -> list[Sheet]:
    """Return the sheets in the files from `workbook_files`.

    A formula gives its last result, and merged rows share their value.
    """
    checked = zipped(files)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about formatting.
            return list(_sheets(ExcelReader(io.BytesIO(checked), data_only=True, keep_links=False)))
    except BadInput:
        raise
    except Exception as error:  # openpyxl raises errors of every kind for a damaged file.
        raise BadInput(_("it is damaged, or is not an .xlsx workbook")) from error


def _sheets(reader: Any) -> Iterator[Sheet]:
    # These are the first steps of `load_workbook`. Its sheets would make an object for every cell
    # of a range, however large, or in read-only mode would not tell which cells are merged.
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    sheets = {link.target: sheet for sheet, link in reader.parser.find_sheets()}
    if len(sheets) > MOST_SHEETS:
        raise BadInput(_("it has more than {n} sheets").format(n=MOST_SHEETS))
    budget = Budget()
    for file, sheet in sheets.items():
        yield Sheet(sheet.name, budget.rows(_cells(reader, file)), sheet.state != "visible")


def _cells(reader: Any, file: str) -> Iterator[Cell]:
    book, filled = reader.wb, {}
    with reader.archive.open(file) as xml:
        # Only this slow parser refuses entities, and they must all be declared before the root.
        next(defused_iterparse(xml, events=["start"]))
        xml.seek(0)
        texts, dates = reader.shared_strings, book._date_formats
        parser = sheet_xml.WorkSheetParser(xml, texts, True, book.epoch, dates)
        element: Any
        for _event, element in iterparse(xml):
            if element.tag == sheet_xml.ROW_TAG:
                for source, parsed in zip(element, parser.parse_row(element)[1], strict=True):
                    if cell := _cell(parsed, source.find(sheet_xml.FORMULA_TAG) is not None):
                        filled[cell.row, cell.column] = cell
                        yield cell
                element.clear()
            elif element.tag.endswith("}mergeCell"):
                left, top, _right, bottom = range_boundaries(element.get("ref"))
                if left and top and bottom and (first := filled.get((top, left))):
                    yield from (first._replace(row=row) for row in range(top + 1, bottom + 1))


def _cell(parsed: Mapping[str, Any], is_formula: bool) -> Cell | None:
    value, place = parsed["value"], (parsed["row"], parsed["column"])
    if value is None and is_formula and parsed["data_type"] == "n":
        problem = _("this formula has no result yet. Open the file in a spreadsheet and save it")
        return Cell(*place, "=", problem)
    if isinstance(value, date | time | timedelta):
        problem = _(
            "the spreadsheet has made a date of this. Format the cell as text and type it again"
        )
        return Cell(*place, str(value), problem)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value).replace("_x000D_", " ")  # Excel writes a CR so.
    return Cell(*place, text) if text.strip() else None


def write_workbook(sheets: Mapping[str, Rows]) -> bytes:
    """Return a workbook in which each sheet's first row is a header, and no text is a formula."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = None
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for column, values in enumerate(zip(*rows, strict=True), 1):
            width = min(max(len(str(value)) for value in values), _WIDEST_COLUMN) + 3
            sheet.column_dimensions[column_letters(column)].width = max(width, 10)
            for row, value in enumerate(values, 1):
                if value != "":
                    cell = sheet.cell(row, column, value)
                    if isinstance(value, str):
                        cell.data_type, cell.number_format = "s", "@"
            heading = sheet.cell(1, column)
            heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="EADFC4")
    book.save(file := io.BytesIO())
    return file.getvalue()
