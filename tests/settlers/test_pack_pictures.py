"""A pack's own pictures: beside its file, in an archive, and in a save."""

import io
import zipfile
from pathlib import Path

import pytest

import boardgames
from boardgames.cli import main
from boardgames.core.archives import zipped
from boardgames.core.errors import BadInput
from boardgames.core.pictures import OwnPicture
from boardgames.games import GAMES
from boardgames.settlers.packs import open_pack
from boardgames.storage.packs import installed_packs
from boardgames.storage.pictures import find_picture, keep_picture, keep_pictures
from tests.pictures import BLUE, RED, is_near, photo, png_that_claims

RELEASED = Path(__file__).parents[1] / "saves" / "pack-format-2.zip"
MILL = photo(place=True)


def cards(*pictures):
    rows = (f"Mill {n},romans,production,wood,{path}\n" for n, path in enumerate(pictures))
    return ("name,deck,kind,effect,picture\n" + "".join(rows)).encode()


def folder_with(tmp_path, files):
    for name, data in files.items():
        (file := tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    return tmp_path / "pack" / "mills.csv"


def archive_with(tmp_path, files):
    (file := tmp_path / "mills.zip").write_bytes(zipped({f"My/{n}": d for n, d in files.items()}))
    return file


either_way = pytest.mark.parametrize("pack_with", [folder_with, archive_with])


@either_way
@pytest.mark.parametrize("path", ["scans/Mühle.jpg", "SCANS\\mu\u0308hle.JPG", "./scans/Mühle.jpg"])
def test_a_path_is_found_as_any_system_spells_it(tmp_path, pack_with, path):
    opened = open_pack(pack_with(tmp_path, {"mills.csv": cards(path), "scans/Mühle.jpg": MILL}))
    assert [picture.data for picture in opened.pictures] == [MILL]
    assert opened.pack.card[0].picture == OwnPicture.of_bytes(MILL).id


@either_way
@pytest.mark.parametrize("path", ["../secret.jpg", "a/../../secret.jpg", "C:\\secret.jpg", None])
def test_a_path_stays_inside_the_pack(tmp_path, pack_with, path):
    (tmp_path / "secret.jpg").write_bytes(MILL)
    with pytest.raises(BadInput, match="must lie in the pack’s own folder"):
        open_pack(pack_with(tmp_path, {"mills.csv": cards(path or tmp_path / "secret.jpg")}))


def test_a_link_does_not_lead_out_of_the_pack(tmp_path):
    (tmp_path / "secret.jpg").write_bytes(MILL)
    pack = folder_with(tmp_path, {"mills.csv": cards("a.jpg")})
    (pack.parent / "a.jpg").symlink_to(tmp_path / "secret.jpg")
    with pytest.raises(BadInput, match="must lie in the pack’s own folder"):
        open_pack(pack)


@either_way
def test_each_bad_picture_is_a_mistake_in_its_row(tmp_path, pack_with):
    large = photo((900, 900))
    files = {"half.jpg": large[: len(large) // 2], "huge.png": png_that_claims(9000, 9000)}
    files |= {"a.jpg": MILL, "mills.csv": cards("a.jpg", "half.jpg", "huge.png", "gone.jpg")}
    with pytest.raises(BadInput) as error:
        open_pack(pack_with(tmp_path, files))
    half, huge, gone = error.value.mistakes
    assert all(word in half for word in ("row 3", "half.jpg", "damaged"))
    assert all(word in huge for word in ("row 4", "huge.png", "megapixels"))
    assert all(word in gone for word in ("row 5", "gone.jpg"))


def test_too_many_pixels_in_all_are_refused_before_any_is_decoded(tmp_path):
    files = {f"{n}.png": png_that_claims(8000, 7000 + n) for n in range(40)}
    with pytest.raises(BadInput, match="megapixels in all"):
        open_pack(archive_with(tmp_path, files | {"mills.csv": cards(*files)}))


@pytest.mark.parametrize("names", [(), ("a.csv", "b.toml")])
def test_an_archive_holds_one_pack(tmp_path, names):
    with pytest.raises(BadInput, match=f"and holds {len(names)}"):
        open_pack(archive_with(tmp_path, dict.fromkeys((*names, "a.jpg"), b"")))


def test_pictures_survive_every_conversion_and_lose_the_cameras_notes(tmp_path):
    other = photo(kind="PNG", left=BLUE)
    file = folder_with(
        tmp_path, {"mills.csv": cards("a.jpg", "b.png"), "a.jpg": MILL, "b.png": other}
    )
    for step, suffix in enumerate((".zip", ".xlsx", ".toml", ".csv", ".zip")):
        (out := tmp_path / str(step) / f"out{suffix}").parent.mkdir()
        assert main(["convert", str(file), str(out)]) == 0
        file = out
    opened = open_pack(file)
    by_id = {picture.id: picture.decoded(50).getpixel((2, 2)) for picture in opened.pictures}
    assert all(map(is_near, (by_id[card.picture] for card in opened.pack.card), (RED, BLUE)))
    assert file.read_bytes() == (tmp_path / "0" / "out.zip").read_bytes()
    archive = zipfile.ZipFile(io.BytesIO(file.read_bytes()))
    assert not any(b"Mill Lane" in archive.read(name) for name in archive.namelist())


def test_a_picture_that_the_editor_has_kept_goes_into_the_archive(tmp_path):
    keep_picture(kept := OwnPicture.of_bytes(photo()))
    file = folder_with(tmp_path, {"mills.csv": cards(kept.id, "own-" + "0" * 24)})
    assert main(["convert", str(file), str(out := tmp_path / "out.zip")]) == 0
    assert open_pack(out).pictures == (kept,)


def test_a_save_holds_no_path_and_opens_without_its_pictures(tmp_path):
    file = folder_with(tmp_path, {"mills.csv": cards("private.jpg"), "private.jpg": MILL})
    match = boardgames.Match(boardgames.new_game("settlers", players=2, packs=file))
    boardgames.save(match, save := tmp_path / "game.boardgame")
    (file.parent / "private.jpg").unlink()
    assert b"private" not in save.read_bytes()
    assert boardgames.load(save).state.decks == match.state.decks


def test_the_released_archive_opens_and_brings_its_picture():
    (pack,) = installed_packs(GAMES["settlers"], also=[RELEASED])
    assert pack.problem is None
    assert find_picture(open_pack(RELEASED).pack.card[0].picture) is None
    keep_pictures(GAMES["settlers"].pack_pictures([RELEASED]))
    assert find_picture(open_pack(RELEASED).pack.card[0].picture).size == (120, 80)
