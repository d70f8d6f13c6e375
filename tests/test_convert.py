"""`boardgames convert`, which never loses a part of a pack or a file of the player's."""

import shutil
from pathlib import Path

import pytest

from boardgames.cli import main
from boardgames.settlers.packs import content_with

STORED = Path(__file__).parent / "saves"


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(STORED / "settlers-format-1.toml", "towns.toml")
    Path("huts.csv").write_text("name,kind,notes\nHut,feature,small\n")
    Path("bad.csv").write_text("name,kind\nHut,featur\n")


def test_a_pack_goes_to_a_workbook_and_back(capsys):
    assert main(["convert", "towns.toml", "towns.XLSX"]) == 0
    assert main(["convert", "towns.XLSX", "back.toml"]) == 0
    assert content_with([Path("back.toml")]) == content_with([Path("towns.toml")])
    assert capsys.readouterr() == ("", "")


def test_a_file_is_replaced_on_request_and_notes_that_are_left_out_are_named(capsys):
    assert main(["convert", "huts.csv", "towns.toml", "--force"]) == 0
    assert Path("towns.toml").read_text() == (
        'format = 2\nname = "huts"\n\n[[card]]\nname = "Hut"\ndeck = "common"\nkind = "feature"\n'
    )
    assert "left out: column C (notes)" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("towns.toml new.csv", "this pack has factions"),
        ("towns.toml new.ods", "must end in"),
        ("huts.csv towns.toml", "exists already"),
        ("huts.csv ./huts.csv --force", "is being read"),
        ("huts.csv towns.toml --force --pack towns.toml", "is being read"),
        ("bad.csv towns.toml --force", "row 2 'Hut', column B (kind)"),
        ("gone.csv new.toml", "cannot be read"),
        ("huts.csv gone/new.toml", "Cannot write"),
    ],
)
def test_a_refusal_changes_no_file(capsys, line, told):
    def files():
        return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}

    before = files()
    assert main(["convert", *line.split()]) == 2
    assert told in capsys.readouterr().err
    assert files() == before


def test_a_picture_that_is_gone_is_named(capsys):
    Path("lost.csv").write_text(f"name,kind,picture\nHut,feature,own-{'0' * 24}\n")
    assert main(["convert", "lost.csv", "lost.zip"]) == 0
    assert "are gone, and were left out: 'Hut'" in capsys.readouterr().err
