"""Finding installed packs, and telling a pack from a save."""

import pytest

from boardgames.games import find_game
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import InstalledPack, installed_packs, is_pack

SETTLERS = find_game("settlers")
PACK = 'format = 1\nname = "Mine"\n'
FACTION = '[[faction]]\nname = "Elves"\nstyle = "roman"\nproduces = "wood"\n'


@pytest.fixture
def folder(home):
    (home / "packs").mkdir(parents=True)
    return home / "packs"


def test_without_the_folder_there_are_none_and_it_is_not_made():
    assert installed_packs(SETTLERS) == []
    assert not packs_folder().exists()


def test_packs_are_listed_by_file_name_and_other_files_are_not(folder):
    for name in ("B.TOML", "a.toml", "._a.toml", "a.toml~"):
        (folder / name).write_text(PACK)
    (folder / "notes.txt").write_text("Ideas for new cards")
    assert installed_packs(SETTLERS) == [
        InstalledPack(folder / "a.toml", "Mine", None),
        InstalledPack(folder / "B.TOML", "Mine", None),
    ]
    assert installed_packs(find_game("utopia")) == []


def test_a_bad_pack_is_listed_with_its_problem(folder):
    (folder / "bad.toml").write_text(PACK + 'deck = "comon"')
    (folder / "folder.toml").mkdir()
    (folder / "good.toml").write_text(PACK)
    bad, unreadable, good = installed_packs(SETTLERS)
    assert bad.name == "bad"
    assert bad.problem == "bad.toml: deck: 'comon' is unknown. Did you mean 'common'?"
    assert "cannot be read" in unreadable.problem
    assert good.problem is None


def test_a_pack_may_build_on_an_earlier_one(folder):
    (folder / "1.toml").write_text(PACK + FACTION)
    (folder / "2.toml").write_text(PACK + 'deck = "elves"')
    assert [pack.problem for pack in installed_packs(SETTLERS)] == [None, None]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("mine.toml.txt", f"# Mine\r\n{PACK}", True),
        ("mine.boardgame", "[[ Card ]]", True),
        ("mine.toml", '\n{\n"format": 1}', False),
        ("mine.toml", "", True),
        ("mine.boardgame", "", False),
    ],
)
def test_content_tells_a_pack_from_a_save_before_the_name(tmp_path, name, text, expected, encoding):
    (tmp_path / name).write_text(text, encoding=encoding)
    assert is_pack(tmp_path / name) is expected


@pytest.mark.parametrize("name", ["mine.toml.txt", "MINE.TOML.TXT", "mine.txt"])
def test_a_pack_that_notepad_has_named_is_listed(folder, name):
    (folder / name).write_text(PACK, encoding="utf-8-sig", newline="\r\n")
    assert installed_packs(SETTLERS) == [InstalledPack(folder / name, "Mine", None)]


def test_a_pack_that_textedit_saved_as_rich_text_is_listed_with_its_problem(folder):
    (folder / "mine.toml.rtf").write_text("{\\rtf1 format = 1}")
    [pack] = installed_packs(SETTLERS)
    assert pack.problem.startswith("mine.toml.rtf")


def test_spreadsheets_in_the_folder_are_packs_and_the_lock_files_of_excel_are_not():
    packs_folder().mkdir(parents=True)
    for name, text in {"a.csv": "name,kind", "b.txt": "Kind\tName", "c.txt": "Buy wood"}.items():
        (packs_folder() / name).write_text(text, encoding="utf-16")
    for name in ("d.xls", "~$e.xlsx"):
        (packs_folder() / name).write_bytes(b"\xd0\xcf\x11\xe0")
    packs = installed_packs(find_game("settlers"))
    assert [(pack.name, bool(pack.problem)) for pack in packs] == [
        ("a", False),
        ("b", False),
        ("d", True),
    ]
