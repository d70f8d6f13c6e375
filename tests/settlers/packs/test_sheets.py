"""Packs as CSV files and workbooks: as people save them, and on the way out and back."""

import csv
import io
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from boardgames import new_game
from boardgames.core.archives import Archive, zipped
from boardgames.core.errors import BadInput
from boardgames.core.game import BadPack
from boardgames.core.package import RESOURCES
from boardgames.settlers.cards import MOST_DESIGNS
from boardgames.settlers.packs import (
    check_pack,
    content_with,
    open_pack,
    sheets,
    standard_pictures,
    standard_pool,
)
from boardgames.settlers.packs.checking import check_tables
from boardgames.settlers.packs.reading import decode_pack, read_pack
from boardgames.settlers.packs.writing import encode_pack, table_of
from tests.settlers.packs.test_random_packs import Author

STORED = Path(__file__).parents[2] / "saves"
HEADER = ["name", "deck", "kind", "cost", "copies", "effect"]
MILL = ["Mühle", "common", "production", "2 wood, stone", 2, "2 food"]
FORT = ["Fort", "romans", "action", "stone", 1, "1 sword or 2 vp"]
ROWS = [HEADER, MILL, FORT]


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, data):
    (path := Path(name)).write_bytes(data)
    return path


def as_csv(rows, separator=",", encoding="utf-8", name="mine.csv"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return written(name, text.getvalue().encode(encoding))


def as_xlsx(rows, change=None, **other_sheets):
    book = Workbook()
    for title, lines in {"Sheet": rows, **other_sheets}.items():
        sheet = book[title] if title in book else book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    if change:
        change(book["Sheet"])
    book.save("mine.xlsx")
    return Path("mine.xlsx")


def cards(path):
    return open_pack(path)[0].card


def mistakes(path):
    with pytest.raises(BadPack) as refusal:
        open_pack(path)
    return [line.removeprefix(f"{path}: ") for line in refusal.value.mistakes]


def valid(tables):
    pack, found = check_tables(tables, standard_pool(), standard_pictures())
    assert found == []
    return pack


def trip(tables, name):
    return valid(decode_pack(encode_pack(tables, name), name).tables)


# Reading


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_a_bare_list_is_a_pack_named_after_its_file(save):
    pack = open_pack(path := save(ROWS))[0]
    assert pack.name == {"en": "mine"}
    assert table_of(pack.card[0]) == {
        "id": "muhle",
        "name": {"en": "Mühle"},
        "deck": "common",
        "kind": "production",
        "cost": "2 wood, stone",
        "copies": 2,
        "effect": [{"do": "gain", "goods": "2 food"}],
    }
    assert "muhle.2" in new_game("settlers", packs=[path]).table.set_up.cards


LAYOUTS = {
    "columns reversed": [row[::-1] for row in ROWS],
    "capitals and spaces": [[f" {heading.upper()} " for heading in HEADER], MILL, FORT],
    "German": [["Name", "Stapel", "Art", "Kosten", "Anzahl", "Effekt"], MILL, FORT],
    "other words": [["Card", "Faction", "Type", "Costs", "Qty", "Ability"], MILL, FORT],
    "titles": [["My cards, 2nd try"], [], ["Card", "", "", "Cost"], *ROWS],
    "gaps": [
        [],
        *(["", *row[:2], "", *row[2:], ""] for row in ROWS[:2]),
        [" "],
        ["", *FORT[:2], "", *FORT[2:]],
    ],
    "remarks": [HEADER, ["# Common"], MILL, ["---"], HEADER, FORT, ["Total", "", "", "", 3]],
    "numbers": [HEADER, [*MILL[:4], 2.0, MILL[5]], [*FORT[:4], "1,0", FORT[5]]],
    "notes": [[*HEADER, "Notes", "# cots", "Artist"], [*MILL, "wood", "wood", "Ada"], FORT],
    "TOML": [
        HEADER,
        [*MILL[:3], '["2 wood", "stone"]', 2, "{ do = “gain”, goods = “2 food” }"],
        FORT,
    ],
}


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(save, layout):
    assert cards(save(LAYOUTS[layout])) == cards(as_csv(ROWS))


@pytest.mark.parametrize("separator", [";", "\t"])
@pytest.mark.parametrize(("encoding", "name"), [("utf-8-sig", "A.CSV"), ("utf-16", "a.txt")])
def test_separators_and_encodings_make_no_difference(separator, encoding, name):
    path = as_csv([["sep=", ""], *ROWS], separator, encoding, name)
    assert cards(path) == cards(as_csv(ROWS))


def test_what_is_not_read_is_listed():
    path = as_xlsx([[*HEADER, "Artist"], [*MILL, "Ada"]], Empty=[], Ideas=[["A tower?"]])
    assert [value for label, value in check_pack(path).facts if label == "Not read"] == [
        "sheet 'Ideas'",
        "column G (Artist) · 'Sheet'",
    ]


def test_columns_give_other_languages_and_single_copies():
    header = [*HEADER, "Name（Deutsch）", "deal", "Deal (copy 2)", "cost copy 3"]
    [card] = cards(as_csv([header, [*FORT[:4], 3, "vp", "Burg", "wood", "gold", "nothing"]]))
    assert card.name == {"en": "Fort", "de": "Burg"}
    assert table_of(card)["copies"] == [{}, {"deal": "gold"}, {"cost": ""}]


def test_without_a_column_the_deck_is_the_common_one_or_that_of_the_sheet():
    one, other = ([["name", "kind"], [name, "feature"]] for name in ("Hut", "Hall"))
    assert [card.deck for card in cards(as_xlsx(one))] == ["common"]
    path = as_xlsx([], Römer=one, Japanese=other)
    assert [card.deck for card in cards(path)] == ["romans", "japanese"]


@pytest.mark.parametrize("turn", [list, lambda rows: zip(*rows, strict=True)])
def test_a_workbook_has_factions_and_its_own_fields_on_further_sheets(turn):
    own = turn([["name", "deck", "replace"], ["Sea", "Sea Folk", "romans, japanese"]])
    factions = [["name", "style", "produces"], ["Sea Folk", "roman", "4 workers"]]
    pack = open_pack(as_xlsx([["name", "kind"], ["Hut", "feature"]], Pack=own, X=factions))[0]
    assert (pack.name["en"], pack.replace) == ("Sea", ("romans", "japanese"))
    assert pack.card[0].deck == pack.faction[0].id == "sea-folk"


def test_rows_share_a_merged_cell():
    path = as_xlsx(ROWS, lambda sheet: sheet.merge_cells("B2:B3"))
    assert [card.deck for card in cards(path)] == ["common", "common"]


def test_a_sheet_that_declares_entities_is_refused():
    book = Archive(as_xlsx(ROWS).read_bytes())
    start = b'<!DOCTYPE worksheet [<!ENTITY a "Fort">]><worksheet'
    files = {name: book.read(name, 2**20).replace(b"<worksheet", start) for name in book.names}
    assert mistakes(written("odd.xlsx", zipped(files))) == [
        "it is damaged, or is not an .xlsx workbook."
    ]


def test_a_stated_size_means_nothing():
    book = Archive(as_xlsx(ROWS).read_bytes())
    files = {
        name: book.read(name, 2**20).replace(b"A1:F3", b"A1:XFD1048576") for name in book.names
    }
    assert cards(written("wide.xlsx", zipped(files))) == cards(as_csv(ROWS))


@pytest.mark.parametrize("kind", ["toml", "csv", "xlsx"])
def test_the_stored_packs_of_format_2_still_mean_the_same(kind):
    """The workbook was saved by LibreOffice, and has formulas and a merged cell."""
    pack = open_pack(STORED / f"settlers-format-2.{kind}")[0]
    ferry, pan, loft, cairn = map(table_of, pack.card)
    assert pack.name == {"en": "Coast", "de": "Küste"}
    assert [option["pay"] for option in ferry["effect"][0]["options"]] == ["gold", "stone"]
    assert (ferry["name"], ferry["copies"]) == (
        {"en": "Ferry", "de": "Fähre"},
        [{}, {"deal": "vp"}],
    )
    assert (pan["deck"], pan["open"], pan["vp"], pan["copies"]) == ("romans", True, 0, 3)
    assert loft["when"] == {"on": "set", "colours": ["red", "red"], "limit": 1}
    assert (cairn["name"], cairn["standing"]["steps"]) == ({"en": "=Cairn"}, [[2, 3], [4, 7]])
    assert [faction.id for faction in pack.faction] == ([] if kind == "csv" else ["sea-folk"])


# Mistakes


def changed(column, value):
    return [
        HEADER,
        [],
        MILL,
        [value if h == column else v for h, v in zip(HEADER, FORT, strict=True)],
    ]


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (changed("cost", "2 wod"), "row 4 'Fort', column D (cost): 'wod' is unknown. Did you"),
        (
            changed("effect", "steal 9"),
            "row 4 'Fort', column F (effect), count: it must be at most",
        ),
        (changed("effect", ""), "row 4 'Fort', column F (effect): this card needs one"),
        (changed("effect", "{ do = steal }"), "row 4 'Fort', column F (effect): it starts with a"),
        (changed("copies", 1.5), "row 4 'Fort', column E (copies): it must be a whole number"),
        (changed("deck", ""), "row 4 'Fort', column B (deck): something is missing"),
        (changed("name", ""), "row 4, column A (name): something is missing"),
        (changed("name", "#REF!"), "row 4, column A (name): the spreadsheet shows the error #REF!"),
        ([*ROWS, FORT], "row 4 'Fort', column A (name): {sheet}row 3 is 'fort' too"),
        ([HEADER[:5], FORT[:5]], "row 2 'Fort', column 'effect': this card needs one"),
        (
            [[*HEADER, "deal (copy 2)"], [*FORT, "vp"]],
            "row 2 'Fort', column E (copies): it must be",
        ),
        (
            [[*HEADER, "raze (copy 1)"], [*FORT, "vq"]],
            "row 2 'Fort', column G (raze (copy 1)): 'vq'",
        ),
        ([[*HEADER, "pack name"], [*FORT, "x" * 41]], "row 2, column G (pack name): it is longer"),
        (
            [[*HEADER, "usses"], [*FORT, 2]],
            "row 1, column G (usses): the field 'usses' is unknown. Did",
        ),
        ([[*HEADER, "Price"], [*FORT, "2 gold"]], "row 1, column G (Price): the field 'Price' is"),
        ([[*HEADER, "Name German"], [*FORT, "Burg"]], "row 1, column G (Name German): the field"),
        ([[*HEADER, "Wood"], [*FORT, 2]], "row 1, column G (Wood): the field 'Wood' is unknown"),
        ([[*HEADER, ""], [*FORT, "gold"]], "row 2, column G: it holds goods, but has no heading"),
        ([[*HEADER, "Kosten"], FORT], "row 1, column G (Kosten): it is given twice"),
        ([HEADER[:2], FORT[:2]], "row 1: the header needs a column “kind”"),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else "",
)
@pytest.mark.parametrize(("save", "sheet"), [(as_csv, ""), (as_xlsx, "sheet 'Sheet', ")])
def test_a_mistake_names_its_row_and_column(save, sheet, rows, told):
    [mistake] = mistakes(save(rows))
    assert mistake.startswith(sheet + told.replace("{sheet}", sheet))


@pytest.mark.parametrize(
    ("value", "told"), [(date(2026, 3, 1), "has made a date of this"), ("=A3", "has no result yet")]
)
def test_a_cell_that_the_spreadsheet_has_changed_is_a_mistake(value, told):
    [mistake] = mistakes(as_xlsx(changed("name", value)))
    assert "row 4, column A" in mistake
    assert told in mistake


@pytest.mark.parametrize(
    ("name", "data", "told"),
    [
        (
            "a.csv",
            "name,kind\nMühle,feature".encode("cp1252"),
            "Save it as “CSV UTF-8” or as .xlsx",
        ),
        ("a.csv", b"Mill,feature", "it has no header"),
        ("a.csv", b"name,kind,cost\nA,feature,wood, stone", "row 2 has more cells than the header"),
        ("a.csv", b'name,kind,notes\nA,feature,"so\nB,feature,', "row 2: a quotation mark"),
        ("a.xlsx", b"", "it is empty"),
        ("a.xlsx", zipped({"xl/workbook.xml": b"<"}), "it is damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": b"<"})[:-30], "it is damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0\0", "Save it as .xlsx"),
        ("a.ods", zipped({"mimetype": b"", "content.xml": b""}), "Save it as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_what_to_do(name, data, told):
    [mistake] = mistakes(written(name, data))
    assert told in mistake


def test_the_message_for_several_mistakes_needs_no_terminal():
    with pytest.raises(BadPack, match=r"\(And 1 more mistake\.\)$"):
        content_with([as_csv([*changed("cost", "x"), ["Hut", *MILL[1:5]]])])


# Writing


def test_every_pack_survives_a_workbook_and_toml_and_every_card_a_csv_file():
    files = [*sorted((RESOURCES / "settlers").rglob("*.toml")), STORED / "settlers-format-1.toml"]
    invented = (normalised(Author(seed).pack()) for seed in range(3))
    for tables in (*(read_pack(file).tables for file in files), *invented):
        pack = valid(tables).model_copy(update={"format": 2})
        assert trip(tables, "a.xlsx") == trip(table_of(pack), "a.toml") == pack
        bare = decode_pack(encode_pack(tables | {"faction": [], "replace": []}, "a.csv"), "a.csv")
        again = valid(bare.tables | {"faction": tables["faction"]})
        assert (again.name, again.card) == (pack.name, pack.card)


def normalised(tables):
    return decode_pack(encode_pack(tables, "a.toml"), "a.toml").tables


def test_no_standard_card_needs_toml_in_a_cell():
    for file in (RESOURCES / "settlers").rglob("*.toml"):
        assert b"{" not in encode_pack(read_pack(file).tables | {"faction": []}, "a.csv")


NAMES = [
    *("=1+1", "+A1", "-", "-2", "@SUM(A1)", "＝1", "'=x", "'tis", "007", "1-2", "TRUE", "#REF!"),
    *('{ en = "x" }', '"Big" Mill', "a;=1", "a,b", "# 1", "Total", "name", "a\x01b", "_x000D_"),
]


@pytest.mark.parametrize("file", ["a.csv", "a.xlsx", "a.toml"])
def test_text_stays_text(file, each_language):
    entries = [{"id": f"c{n}", "name": name, "kind": "feature"} for n, name in enumerate(NAMES)]
    tables = {"format": 2, "name": "=Pack", "deck": "common", "card": entries}
    pack, data = trip(tables, file), encode_pack(tables, file)
    assert [pack.name["en"], *(card.name["en"] for card in pack.card)] == ["=Pack", *NAMES]
    if file == "a.xlsx":
        cells = [cell for sheet in load_workbook(io.BytesIO(data)) for row in sheet for cell in row]
        assert {cell.data_type for cell in cells if isinstance(cell.value, str)} == {"s"}
    elif file == "a.csv":
        text = data.decode()
        assert text.startswith("\ufeffname")
        cells = [cell for row in csv.reader(text.splitlines(), delimiter=text[5]) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]


@pytest.mark.parametrize("file", ["a.csv", "a.xlsx", "a.toml"])
def test_a_pack_with_mistakes_keeps_them(file):
    card = {"name": "A", "deck": "x", "kind": "akt", "cost": "2 wod", "effect": "wood or"}
    tables = normalised({"name": "a", "card": [card]})
    assert decode_pack(encode_pack(tables, file), file).tables == tables


@pytest.mark.parametrize(
    ("more", "told"),
    [({"faction": [{"name": "A"}]}, "has factions"), ({"replace": "a"}, "replaces")],
)
def test_what_a_csv_file_cannot_hold_is_refused(more, told):
    with pytest.raises(BadInput, match=told):
        encode_pack({"name": "a", "card": [{"name": "A"}]} | more, "a.csv")


@pytest.mark.parametrize(
    ("title", "deck"), [("Romans", "romans"), ("Römer", "romans"), ("Sheet1", "common")]
)
def test_the_only_sheet_of_cards_may_name_their_deck(title, deck):
    rows = [["name", "kind"], ["Hut", "feature"]]
    file = as_xlsx([], **{title: rows})
    assert open_pack(file).pack.card[0].deck == deck


def test_one_row_too_many_is_refused_before_any_cell_is_read(monkeypatch):
    monkeypatch.delattr(sheets, "read_cell")
    with pytest.raises(BadInput, match="at most"):
        read_pack(as_csv([HEADER, *[MILL] * (MOST_DESIGNS + 1)]))
