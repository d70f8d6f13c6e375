"""Own pictures: what is read, what is refused, and what is passed on."""

import io

import pytest
from PIL import Image

from boardgames.core.errors import BadInput
from boardgames.core.pictures import LARGEST_PICTURE, OwnPicture, is_picture_id
from boardgames.storage.folders import pictures_folder
from boardgames.storage.pictures import find_picture, keep_picture
from tests.pictures import BLUE, RED, is_near, photo, png_that_claims


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"])
def test_the_usual_kinds_are_read(kind):
    picture = OwnPicture.of_bytes(photo(kind=kind))
    image = picture.decoded(60)
    assert is_picture_id(picture.id)
    assert (picture.size, image.size) == ((120, 80), (60, 40))
    assert is_near(image.getpixel((5, 5)), RED)
    assert is_near(image.getpixel((55, 5)), BLUE)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "TIFF", "PNG"])
def test_a_photo_from_a_turned_camera_has_the_size_in_which_it_is_drawn(kind):
    picture = OwnPicture.of_bytes(photo(kind=kind, orientation=6))
    assert picture.size == picture.decoded(500).size
    assert kind == "PNG" or picture.size == (80, 120)


@pytest.mark.parametrize(
    ("mode", "fill", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("I;16", 0x8000, (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), RED),
        ("1", 1, (255, 255, 255)),
    ],
)
def test_what_scanners_write_keeps_its_colours(mode, fill, shown):
    Image.new(mode, (40, 40), fill).save(buffer := io.BytesIO(), "TIFF")
    assert is_near(OwnPicture.of_bytes(buffer.getvalue()).decoded(20).getpixel((9, 9)), shown)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "JPEG or PNG"),
        (b"<svg/>", "JPEG or PNG"),
        (b"\0\0\0\x18ftypheic" + bytes(50), "JPEG or PNG"),
        (png_that_claims(9000, 9000), "megapixels"),
        (png_that_claims(15_000, 9000), "megapixels"),
        (png_that_claims(90_000, 90_000), "megapixels"),
        (png_that_claims(60_000, 1), "a side of more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_before_it_is_decoded(data, cause):
    with pytest.raises(BadInput, match=cause):
        OwnPicture.of_bytes(data)


def test_a_file_that_is_too_large_is_refused(tmp_path):
    with (tmp_path / "big.jpg").open("wb") as file:
        file.truncate(LARGEST_PICTURE + 1)
    with pytest.raises(BadInput, match="larger than 40 MB"):
        OwnPicture.of_file(tmp_path / "big.jpg")


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_half_a_picture_is_found_damaged(kind):
    data = photo((900, 900), kind)
    with pytest.raises(BadInput, match="damaged"):
        OwnPicture.of_bytes(data[: len(data) // 2]).decoded(10)


def test_a_picture_is_passed_on_without_the_cameras_notes_and_then_stays_the_same():
    taken = OwnPicture.of_bytes(photo(place=True))
    assert b"Mill Lane" in taken.data
    passed_on = taken.to_pass_on(200)
    assert b"Mill Lane" not in passed_on.data
    assert passed_on.to_pass_on(200) is passed_on
    assert passed_on.to_pass_on(60).size == (60, 40)


def test_a_kept_picture_is_found_until_it_is_changed():
    picture = OwnPicture.of_bytes(photo())
    assert find_picture(picture.id) is None
    keep_picture(picture)
    assert find_picture(picture.id).data == picture.data
    (pictures_folder() / picture.id).write_bytes(photo(left=BLUE, size=(9, 9)))
    assert find_picture(picture.id) is None
    keep_picture(picture)
    assert find_picture(picture.id) == picture


def test_only_an_id_finds_a_picture(home):
    keep_picture(OwnPicture.of_bytes(photo()))
    (home / "outside.jpg").write_bytes(photo())
    assert find_picture("../outside.jpg") is None
