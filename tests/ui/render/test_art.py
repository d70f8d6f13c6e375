"""Art as pixels, and its cache on disk."""

import pytest
from PySide6.QtCore import QSize

from boardgames.storage.folders import cache_folder
from boardgames.ui.render import art, disk_cache
from boardgames.ui.render.large_art import LargeArt
from boardgames.ui.render.plates import Plate
from boardgames.ui.render.recent import Recent

pytestmark = pytest.mark.usefixtures("qapp")

BAG, SIZE = "utopia/bag", QSize(60, 70)


def test_what_was_drawn_comes_back_from_the_disk(tmp_path):
    assert art.drawn_before(BAG, SIZE, tmp_path) is None
    drawn = art.draw(BAG, SIZE, tmp_path)
    assert drawn.pixelColor(30, 40).alpha() == 255
    assert art.drawn_before(BAG, SIZE, tmp_path) == drawn
    assert art.drawn_before(BAG, SIZE * 2, tmp_path) is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:3],
        lambda data: data[:-9],
        lambda data: bytes(len(data)),
        lambda data: data + b"!",
    ],
)
def test_a_damaged_cache_file_is_drawn_again(tmp_path, damage):
    drawn = art.draw(BAG, SIZE, tmp_path)
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert art.drawn_before(BAG, SIZE, tmp_path) is None
    assert art.draw(BAG, SIZE, tmp_path) == drawn == art.drawn_before(BAG, SIZE, tmp_path)


def test_large_art_that_is_read_ahead_is_read_once_and_not_on_this_thread(monkeypatch):
    drawn, large = art.draw(BAG, SIZE, cache_folder()), LargeArt()
    monkeypatch.setattr("boardgames.ui.render.large_art.drawn_before", None)
    large.read_ahead(BAG, SIZE)
    assert (large.get(BAG, SIZE).toImage(), large.busy) == (drawn, False)


def test_a_wrong_guess_at_the_size_does_no_harm():
    large = LargeArt()
    large.read_ahead(BAG, SIZE * 2)
    assert large.get(BAG, SIZE) is None
    large.wait()
    assert large.get(BAG, SIZE).size() == SIZE


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert art.draw(BAG, SIZE, tmp_path / "cache") == art.draw(BAG, SIZE, tmp_path)


def test_the_cache_stays_under_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "CACHE_BYTES", 200_000)
    monkeypatch.setattr(disk_cache, "_TIDYING_BYTES", 20_000)
    for width in range(60, 90):
        art.draw(BAG, QSize(width, 70), tmp_path)
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 200_000
    assert len(list(tmp_path.iterdir())) > 4


@pytest.mark.parametrize("scale", [0.07, 0.5, 0.99, 1, 1.3, 2, 5.5])
def test_a_plate_is_hardly_stretched_and_never_much_too_large(scale):
    share = Plate.of(BAG, scale).size.width() / (art.view_box(BAG).width() * scale)
    assert 0.88 < share < 1.35


def test_the_least_recently_used_bitmap_goes_first():
    recent = Recent(pixels=10)
    for key in "abc":
        recent.keep(key, key.upper(), 3)
    recent.find("a")
    recent.keep("d", "D", 3)
    assert [recent.find(key) for key in "abcd"] == ["A", None, "C", "D"]
    assert recent.keep("huge", "H", 99) == recent.find("huge")
