"""Turns the sheets of a CSV file or a workbook into a pack's tables, and the tables into sheets.

A sheet has a header of field names, and under it one card, one faction or the pack's own fields in
each row. A `BadInput` from this module leaves naming the file to the caller.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import text_files
from boardgames.core.errors import LONGEST_QUOTE, BadInput, quoted
from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, _, folded, in_each_language, language, own_name
from boardgames.core.spreadsheets import Cell, Row, Rows, Sheet, column_letters
from boardgames.core.toml_text import inline
from boardgames.settlers.cards import (
    COMMON,
    MOST_DESIGNS,
    MOST_FACTIONS,
    Copy,
    too_many_entries,
)
from boardgames.settlers.goods import Good, unknown
from boardgames.settlers.packs import vocabulary
from boardgames.settlers.packs.fields import ENTRIES, FieldPath, Pack, field_types
from boardgames.settlers.packs.spelling import Refused
from boardgames.settlers.packs.toml_text import MOST_VALUES, read_inline
from boardgames.settlers.parts import Gain, Trigger

PACK_NAME = "pack_name"
"""The column in which a list of cards may give the name of its pack."""
HEADER_WITHIN = 30
"""The header is looked for in so many filled rows."""

_FIELDS = {
    "card": (*field_types(ENTRIES["card"]), PACK_NAME),
    "faction": tuple(field_types(ENTRIES["faction"])),
    "pack": tuple(name for name in field_types(Pack) if name not in ENTRIES),
}
_NEEDED = {"card": ("name", "kind"), "faction": ("name",), "pack": ()}
_TITLES = {"card": "Cards", "faction": "Factions", "pack": "Pack"}
_LANGUAGE_CODE = re.compile("[a-z]{2,3}([_-][a-z]{2,4})?")
_QUALIFIED = re.compile(r"(.+?) *\((.+)\)|(.+)[ _.]([a-zA-Z]{2})")
_ERROR_VALUE = re.compile(r"#[A-ZÜ/0]+[!?]|#N/?[AV]|Err:5\d\d")
_NOT_FOR_XML = re.compile(r"[\0-\x1f\ufffe\uffff]|x005F_|_x000D_")
_MISSPELT = 0.7
"""A heading that is at least this much like a field's name is taken for a mistake."""


class Column(NamedTuple):
    field: str
    of: str | int | None = None
    """The language of a name, or the number of the one copy that the column is for."""

    @property
    def heading(self) -> str:
        name = self.field.replace("_", " ")
        if self.of is None:
            return name
        return f"{name} ({self.of})" if isinstance(self.of, str) else f"{name} (copy {self.of})"


class Origin(NamedTuple):
    """Where an entry stands in the file."""

    sheet: str | None
    row: int
    cells: Mapping[Column, tuple[Cell, str]]
    """The cell and the heading of each column, whether or not the cell is filled."""

    def row_name(self, row: int | None = None) -> str:
        text = _("row {row}") if self.sheet is None else _("sheet {sheet}, row {row}")
        return text.format(sheet=quoted(self.sheet), row=row or self.row)

    def describe(self, place: FieldPath, label: object) -> str:
        """Return where a field of the entry is, as in "row 3 'Mill', column E (cost)"."""
        wanted = Column(str(place[0]) if place else "")
        match place:
            case ("copies", int(copy), str(name), *_) if Column(name, copy + 1) in self.cells:
                wanted, place = Column(name, copy + 1), place[2:]
            case ("name", str(spoken)) if Column("name", spoken) in self.cells:
                wanted, place = Column("name", spoken), place[:1]
            case ("id", *_) if wanted not in self.cells or not self.cells[wanted][0].text:
                wanted = Column("name")  # The id was made from it.
        alike = (both for column, both in self.cells.items() if column.field == wanted.field)
        cell, heading = self.cells.get(wanted) or next(alike, (None, wanted.field))
        steps = [self.row_name(cell and cell.row) + (f" {quoted(label)}" if label else "")]
        if cell:
            steps.append(_column_name(cell.column, heading))
        elif place:
            steps.append(_("column {heading}").format(heading=quoted(heading)))
        settings = [step for step in place[1:] if isinstance(step, str)]
        return ", ".join(steps + [s for s in settings[-1:] if s not in ("do", "on", "goods")])


@dataclass
class Listing:
    """What the sheets of one file hold."""

    tables: Json = field(default_factory=lambda: {kind: [] for kind in ENTRIES})
    origins: dict[FieldPath, Origin] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    """The sheets and columns that hold something, but nothing of the pack."""
    title: str | None = None
    """The title of the only sheet of cards, if nothing else names their deck."""


class _Table(NamedTuple):
    kind: str
    sheet: str | None
    header: Row
    columns: Mapping[int, Column]
    rows: Sequence[Row]


def read_sheets(sheets: Sequence[Sheet]) -> Listing:
    listing, tables = Listing(), []
    for sheet in sheets:
        if not sheet.is_hidden and (table := _table_in(sheet)):
            tables.append(table)
        elif sheet.rows:
            listing.ignored.append(_("sheet {sheet}").format(sheet=quoted(sheet.title)))
    if not tables:
        raise BadInput(_("it has no header: a row with “name”, “kind” and a card’s other fields"))
    for kind, most in (("card", MOST_DESIGNS), ("faction", MOST_FACTIONS)):
        if sum(len(_entry_rows(table)) for table in tables if table.kind == kind) > most:
            raise BadInput(too_many_entries())
    texts = (cell.text for table in tables for row in table.rows for cell in row.values())
    text_files.limit_values("".join(t for t in texts if t[0] in "[{"), "=,[", MOST_VALUES)
    card_sheets = [table for table in tables if table.kind == "card"]
    deckless = []
    for table in tables:
        listing.ignored += _unused_columns(table)
        for entry, origin in _entries(table):
            _add(listing, table.kind, entry, origin)
            if table.kind == "card" and Column("deck") not in origin.cells:
                deckless.append((entry, table.sheet))
    if "deck" not in listing.tables:
        for card, title in deckless:
            if len(card_sheets) > 1:
                card["deck"] = title
            elif not listing.tables["faction"]:
                card["deck"] = COMMON
        if deckless and len(card_sheets) == 1:
            listing.title = card_sheets[0].sheet
    return listing


def header_size(rows: Sequence[Row]) -> int:
    """Return how many fields the row that is most like a header names."""
    sizes = (len(_columns(row, kind)) for row in rows[:HEADER_WITHIN] for kind in ENTRIES)
    return max(sizes, default=0)


def _table_in(sheet: Sheet) -> _Table | None:
    """Find the header, and tell by it what the sheet lists."""
    is_pack = vocabulary.meaning(sheet.title or "", ["pack"]) is not None
    found = [
        _Table(kind, sheet.title, header, _columns(header, kind), rows[n + 1 :])
        for rows, kinds in ((sheet.rows, _FIELDS), (_transposed(sheet.rows), ["pack"]))
        for n, header in enumerate(rows[:HEADER_WITHIN])
        for kind in kinds
    ]

    def size(table: _Table) -> int:
        names = {column.field for column in table.columns.values()}
        if table.kind != "pack":
            return len(names)
        return len(names) + 1 if is_pack and names else len(names) * ("format" in names)

    best = max(found, key=size, default=None)
    return best if best and size(best) > 1 else None


def _transposed(rows: Sequence[Row]) -> list[Row]:
    """Return the first columns as rows. The pack's own fields may be listed from top to bottom."""
    columns: dict[int, dict[int, Cell]] = {}
    for row in rows[:HEADER_WITHIN]:
        for number, cell in row.items():
            columns.setdefault(number, {})[cell.row] = cell
    return [columns[number] for number in sorted(columns)[:2]]


def _columns(header: Row, kind: str) -> dict[int, Column]:
    named = {number: _column(cell.text, _FIELDS[kind]) for number, cell in header.items()}
    return {number: column for number, column in named.items() if column}


@lru_cache(maxsize=1024)  # The search for the header tries each cell several times.
def _column(heading: str, fields: tuple[str, ...]) -> Column | None:
    """Read a heading such as "Cost", "name (de)" or "deal (copy 2)"."""
    if len(heading) > 2 * LONGEST_QUOTE:
        return None
    heading = unicodedata.normalize("NFKC", heading).rstrip(":*? ")
    if name := vocabulary.meaning(heading, fields):
        return Column(name)
    if "kind" in fields and (word := vocabulary.meaning(heading, ("card", "faction"))):
        return Column("name" if word == "card" else "deck")
    if found := _QUALIFIED.fullmatch(heading):
        name = vocabulary.meaning(found[1] or found[3], fields)
        qualifier = (found[2] or found[4]).strip().lower()
        spoken = _languages().get(folded(qualifier), qualifier)
        if name in ("name", PACK_NAME) and _LANGUAGE_CODE.fullmatch(spoken):
            return Column(name, spoken)
    match [token for token in vocabulary.tokens(heading) if token.text not in "(),"]:
        case [first, copy, last] if "copy" in copy.meanings and last.number:
            if (name := first.among(field_types(Copy))) in fields:
                return Column(str(name), last.number)
    return None


def _languages() -> dict[str, str]:
    return {folded(own_name(code)): code for code in in_each_language(language)}


def _column_name(number: int, heading: str) -> str:
    text = _("column {letters} ({heading})") if heading else _("column {letters}")
    return text.format(letters=column_letters(number), heading=heading[:LONGEST_QUOTE])


def _unused_columns(table: _Table) -> Iterator[str]:
    """Yield the filled columns that name no field. Refuse one that seems to be meant as a field."""
    origin = Origin(table.sheet, 0, {})

    def refuse(cell: Cell, heading: str, text: str) -> BadInput:
        row, column = origin.row_name(cell.row), _column_name(cell.column, heading)
        return BadInput(f"{row}, {column}: {text}")

    seen: set[Column] = set()
    for number, column in table.columns.items():
        if column in seen:
            cell = table.header[number]
            raise refuse(cell, cell.text, _("it is given twice"))
        seen.add(column)
    for number in sorted({number for row in table.rows for number in row} - set(table.columns)):
        cells = [row[number] for row in table.rows if number in row and not _is_remark(row)]
        if not cells:
            continue
        first = table.header.get(number, cells[0])
        heading = first.text if number in table.header else ""
        if problem := _why_not_notes(heading, cells, _FIELDS[table.kind]):
            raise refuse(first, heading, problem)
        name = _column_name(first.column, heading)
        yield name if table.sheet is None else f"{name} · {quoted(table.sheet)}"
    for name in _NEEDED[table.kind]:
        if all(column.field != name for column in seen):
            row = origin.row_name(next(iter(table.header.values())).row)
            raise BadInput(
                _("{row}: the header needs a column “{name}”").format(row=row, name=name)
            )


def _why_not_notes(heading: str, cells: Sequence[Cell], fields: Sequence[str]) -> str | None:
    words = vocabulary.tokens(heading[:LONGEST_QUOTE])
    if heading.startswith("#") or any("notes" in word.meanings for word in words):
        return None
    settings = {*Good, *field_types(Gain), *field_types(Trigger)} - {Good.CARD, Good.HOUSE}
    # "Name (German)" and "Card effect text" are meant as fields, but "Illustrator name" is not.
    named = [
        word.among(set(fields) - {"name", "id"} if n else fields) for n, word in enumerate(words)
    ]
    close = vocabulary.nearest(heading, fields, _MISSPELT) or next(filter(None, named), None)
    looks_like_goods = all(_names_goods(cell.text) for cell in cells[:20])
    if looks_like_goods and not heading:
        return _("it holds goods, but has no heading")
    if close or looks_like_goods or vocabulary.meaning(heading, settings):
        message = _("the field {mistake} (For notes, start the heading with #.)")
        return message.format(mistake=unknown(heading, fields, close))
    return None


def _names_goods(text: str) -> bool:
    words = [word for word in vocabulary.tokens(text[:LONGEST_QUOTE]) if word.number is None]
    return bool(words) and all(word.among({*Good, "and", "nothing"}) for word in words)


def _is_remark(row: Row) -> bool:
    """Return whether a row holds only a comment that starts with #, or a line of dashes."""
    first, *others = row.values()
    return not others and (first.text[0] == "#" or not any(map(str.isalnum, first.text)))


def _entry_rows(table: _Table) -> list[Row]:
    """Return the rows that are no repeated header, remark or total."""
    kinds = {number for number, column in table.columns.items() if column == Column("kind")}

    def is_entry(row: Row) -> bool:
        first = next(iter(row.values()))
        is_total = kinds.isdisjoint(row) and vocabulary.meaning(first.text, ["total"])
        is_header = all(row[n].text == table.header[n].text for n in row if n in table.columns)
        return not (is_header or _is_remark(row) or (is_total and table.kind == "card"))

    return list(filter(is_entry, table.rows))


def _entries(table: _Table) -> Iterator[tuple[Json, Origin]]:
    for row in _entry_rows(table):
        filled = {table.columns[n]: cell for n, cell in row.items() if n in table.columns}
        first = next(iter(row.values()))
        cells = {}
        for number, column in table.columns.items():
            heading = table.header[number]
            is_upright = heading.column == number
            empty = Cell(first.row, number, "") if is_upright else Cell(number, first.column, "")
            cells[column] = filled.get(column, empty), heading.text
        values = {column: read_cell(column.field, cell) for column, cell in filled.items()}
        if entry := _entry({c: value for c, value in values.items() if value is not None}):
            yield entry, Origin(table.sheet, first.row, cells)


def read_cell(name: str, cell: Cell) -> object:
    """Return a cell's value as a TOML file would hold it, or None if it says nothing."""
    text = cell.text
    if cell.problem:
        return Refused(cell.problem, text)
    if _ERROR_VALUE.fullmatch(text):
        return Refused(_("the spreadsheet shows the error {error} here").format(error=text), text)
    if name in ("name", PACK_NAME):
        with suppress(BadInput):
            if text.startswith("{") and isinstance(names := read_inline(text), dict) and names:
                return names
        return text
    if text.startswith(("{", "[", '"', "“", "„")):
        try:
            return read_inline(re.sub("[“”„]", '"', text))  # Spreadsheets curl the quotes.
        except BadInput as error:
            return Refused(str(error), text)
    return None if text in ("-", "–", "—") else text


def _entry(values: Mapping[Column, object]) -> Json:
    entry: Json = {column.field: value for column, value in values.items() if column.of is None}
    for name in ("name", PACK_NAME):
        if names := {c.of: value for c, value in values.items() if c.field == name and c.of}:
            plain = entry.get(name, {})
            plain = plain if isinstance(plain, dict) else {SOURCE_LANGUAGE: plain}
            entry[name] = plain | names
            if names.keys() & plain.keys():
                entry[name] = Refused(_("a language is given twice"), names)
    if own := {(c.of, c.field): value for c, value in values.items() if isinstance(c.of, int)}:
        typed, highest = entry.get("copies", "1"), max(copy for copy, _name in own)
        count = vocabulary.whole_number(typed) if isinstance(typed, str) else None
        if count is None or count < highest:
            message = _("it must be a number of at least {n}, as copy {n} has a column of its own")
            entry["copies"] = Refused(message.format(n=highest), typed)
        elif count <= LONGEST_QUOTE:  # Any more are too many, which checking says.
            entry["copies"] = [
                {name: value for (copy, name), value in own.items() if copy == number}
                for number in range(1, count + 1)
            ]
    return entry


def _add(listing: Listing, kind: str, entry: Json, origin: Origin) -> None:
    own = entry if kind == "pack" else {"name": entry.pop(PACK_NAME)} if PACK_NAME in entry else {}
    for name, value in own.items():
        if listing.tables.setdefault(name, value) != value:
            message = _("{row}: the pack’s “{name}” is given twice, with different values")
            raise BadInput(message.format(row=origin.row_name(), name=name))
    if kind == "pack":
        listing.origins[()] = origin
        return
    if own:
        named = {Column("name", c.of): at for c, at in origin.cells.items() if c.field == PACK_NAME}
        listing.origins.setdefault((), origin._replace(cells=named))
    if entry:
        listing.origins[kind, len(listing.tables[kind])] = origin
        listing.tables[kind].append(entry)


# Writing


def write_sheets(tables: Json) -> dict[str, Rows]:
    """Return the rows of each sheet by its title. `tables` are in their short spelling."""
    own = {name: value for name, value in tables.items() if name not in ENTRIES}
    sheets = {_TITLES[kind]: write_rows(kind, tables[kind]) for kind in ("card", "faction")}
    return sheets | {_TITLES["pack"]: write_rows("pack", [own])}


def write_rows(kind: str, entries: Sequence[Json]) -> Rows:
    """Return a header that has every field, so that the sheet can be filled in, and the entries."""
    rows = [dict(_cells(entry)) for entry in entries]
    last = ("picture", "id", PACK_NAME)
    order = [name for name in _FIELDS[kind] if name not in last] + list(last)
    usual = [Column(name) for name in _FIELDS[kind] if name != PACK_NAME]
    columns = sorted(
        {*usual, *(column for row in rows for column in row)},
        key=lambda c: ([*order, c.field].index(c.field), c.field, str(c.of or "").rjust(9)),
    )
    return [[c.heading for c in columns], *([row.get(c, "") for c in columns] for row in rows)]


def _cells(entry: Json) -> Iterator[tuple[Column, str | int]]:
    for name, value in entry.items():
        match value:
            case dict(names) if name in ("name", PACK_NAME) and _have_columns(names):
                for spoken, text in names.items():
                    yield Column(name, None if spoken == SOURCE_LANGUAGE else spoken), text
            case list(copies) if name == "copies" and _differ(copies):
                yield Column(name), len(copies)
                for number, copy in enumerate(copies, 1):
                    for own, goods in copy.items():
                        yield Column(own, number), _cell_text(own, goods or "nothing")
            case bool():
                yield Column(name), "yes" if value else "no"
            case int() | "":
                yield Column(name), value
            case _:
                yield Column(name), _cell_text(name, value)


def _have_columns(names: Json) -> bool:
    """Return whether a column for each language gives these names back."""
    return (SOURCE_LANGUAGE in names or len(names) == 1) and all(
        _LANGUAGE_CODE.fullmatch(spoken) and _cell_text("name", text) == text
        for spoken, text in names.items()
    )


def _differ(copies: list[object]) -> bool:
    fields = field_types(Copy).keys()
    return any(copies) and all(isinstance(copy, dict) and copy.keys() <= fields for copy in copies)


def _cell_text(name: str, value: object) -> str:
    """Return text as it is if it reads back the same, and anything else as TOML."""
    is_plain = isinstance(value, str) and value and not _NOT_FOR_XML.search(value)
    if is_plain and read_cell(name, Cell(0, 0, str(value))) == value:
        return str(value)
    is_name = name in ("name", PACK_NAME) and isinstance(value, str)
    text = inline({SOURCE_LANGUAGE: value} if is_name else value)
    return re.sub("x(?=005F_|000D_)", r"\\u0078", text)  # A workbook takes these for escapes.
