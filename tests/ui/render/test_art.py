"""Art becomes images, which are cached in memory and on disk."""

import pytest
from PySide6.QtCore import QSize

from boardgames.ui.render import cache
from boardgames.ui.render.art import SizedArt, load_art, render_art, view_box
from boardgames.ui.render.cache import DiskCache, MemoryCache

pytestmark = pytest.mark.usefixtures("qapp")

BAG, SIZE = "utopia/bag", QSize(60, 70)


def test_what_was_drawn_comes_back_from_the_disk(tmp_path):
    assert load_art(BAG, SIZE, DiskCache(tmp_path)) is None
    drawn = render_art(BAG, SIZE, DiskCache(tmp_path))
    assert drawn.pixelColor(30, 40).alpha() == 255
    assert load_art(BAG, SIZE, DiskCache(tmp_path)) == drawn
    assert load_art(BAG, SIZE * 2, DiskCache(tmp_path)) is None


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
    drawn = render_art(BAG, SIZE, DiskCache(tmp_path))
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert load_art(BAG, SIZE, DiskCache(tmp_path)) is None
    assert (
        render_art(BAG, SIZE, DiskCache(tmp_path))
        == drawn
        == load_art(BAG, SIZE, DiskCache(tmp_path))
    )


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert render_art(BAG, SIZE, DiskCache(tmp_path / "cache")) == render_art(
        BAG, SIZE, DiskCache(tmp_path)
    )


def test_the_cache_stays_under_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_DISK_BYTES", 200_000)
    monkeypatch.setattr(cache, "_TRIM_EVERY_BYTES", 20_000)
    for width in range(60, 90):
        render_art(BAG, QSize(width, 70), DiskCache(tmp_path))
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 200_000
    assert len(list(tmp_path.iterdir())) > 4


@pytest.mark.parametrize("scale", [0.07, 0.5, 0.99, 1, 1.3, 2, 5.5])
def test_sized_art_is_hardly_stretched_and_never_much_too_large(scale):
    share = SizedArt.for_scale(BAG, scale).size.width() / (view_box(BAG).width() * scale)
    assert 0.88 < share < 1.35


def test_the_least_recently_used_bitmap_goes_first():
    memory = MemoryCache(max_pixels=10)
    for key in "abc":
        memory.store(key, key.upper(), 3)
    memory.find("a")
    memory.store("d", "D", 3)
    assert [memory.find(key) for key in "abcd"] == ["A", None, "C", "D"]
    memory.store("huge", "H", 99)
    assert memory.find("huge") == "H"
