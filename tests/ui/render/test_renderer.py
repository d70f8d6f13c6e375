"""Pictures arrive between frames, and end up as if they had been rendered at once."""

import threading
from typing import NamedTuple

import pytest
from PySide6.QtCore import QCoreApplication, QObject, QSize
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from boardgames.ui.render import renderer as renderer_module
from boardgames.ui.render.art import render_art
from boardgames.ui.render.cache import disk_cache, memory_cache
from boardgames.ui.render.picture import Art, Box, Ink, picture
from boardgames.ui.render.renderer import Request, rasterise

BAG, SIZE = "utopia/bag", QSize(60, 70)


@pytest.fixture(autouse=True)
def _empty_caches(monkeypatch, tmp_path):
    monkeypatch.setattr("boardgames.ui.render.cache.cache_folder", lambda: tmp_path / "cache")
    memory_cache.clear()
    yield
    memory_cache.clear()


@pytest.fixture
def owner():
    return QObject()


@pytest.fixture
def wait(qtbot, renderer, owner):
    return lambda: qtbot.waitUntil(lambda: not renderer.has_requests(owner), timeout=30_000)


def stripes(colour, count=3):
    return picture(*(Box(n, 0, 1, 9, 0, Ink(colour)) for n in range(count)))


def pixels(raster):
    return raster.pixmap.toImage(), raster.corner


def test_a_picture_that_is_rendered_in_many_slices_is_the_same(renderer, owner, wait, monkeypatch):
    monkeypatch.setattr(renderer_module, "_SLICE_SECONDS", 0)
    subject, delivered = stripes("red", 20), []
    renderer.request(owner, "key", Request(subject, 2, delivered.append))
    QCoreApplication.sendPostedEvents(renderer)
    assert not delivered
    wait()
    assert [pixels(raster) for raster in delivered] == [pixels(rasterise(subject, 2))]


def test_a_high_priority_comes_first_and_only_a_keys_last_request_counts(renderer, owner, wait):
    delivered = []
    for key, colour, priority in [(1, "red", 1), (2, "blue", 9), (1, "green", 1), (3, "tan", 5)]:
        request = Request(stripes(colour), 1, lambda _r, c=colour: delivered.append(c), priority)
        renderer.request(owner, key, request)
    renderer.cancel(owner, 3)
    wait()
    assert delivered == ["blue", "green"]


@pytest.mark.parametrize("leave", [lambda renderer, gone: renderer.cancel_all(gone), None])
def test_an_owner_that_cancels_or_is_deleted_gets_nothing(renderer, owner, leave):
    gone, delivered = QObject(), []
    renderer.request(gone, 1, Request(stripes("red"), 1, lambda _r: delivered.append("gone")))
    renderer.request(owner, 1, Request(stripes("tan"), 1, lambda _r: delivered.append("stayed")))
    leave(renderer, gone) if leave else delete(gone)
    renderer.finish()
    assert delivered == ["stayed"]


def test_a_prefetched_picture_is_delivered_at_once(qtbot, renderer, owner):
    prefetched, delivered = [], []
    renderer.prefetch(iter([Request(stripes("red"), 1, prefetched.append)]))
    qtbot.waitUntil(lambda: bool(prefetched))
    renderer.request(owner, "key", Request(stripes("red"), 1, delivered.append))
    assert delivered == prefetched


def test_a_widget_is_repainted_when_its_picture_is_ready(qtbot, renderer, monkeypatch):
    qtbot.addWidget(widget := QWidget())
    updates = []
    monkeypatch.setattr(widget, "update", lambda: updates.append(True))
    assert renderer.fetch(widget, stripes("red"), 2) is None
    renderer.finish()
    assert updates == [True]
    assert pixels(renderer.fetch(widget, stripes("red"), 2)) == pixels(rasterise(stripes("red"), 2))


def test_art_in_a_new_size_gets_a_draft_and_is_rendered_off_the_interface_thread(
    renderer, owner, wait, monkeypatch
):
    subject, delivered, threads = picture(Art("table/laurel")), [], set()
    rasterise(subject, 2.5)

    def watched(*arguments):
        threads.add(threading.current_thread())
        return render_art(*arguments)

    for module in ("art", "renderer"):
        monkeypatch.setattr(f"boardgames.ui.render.{module}.render_art", watched)
    renderer.request(owner, "key", Request(subject, 7.7, delivered.append, allows_draft=True))
    wait()
    draft, final = map(pixels, delivered)
    assert draft != final == pixels(rasterise(subject, 7.7))
    assert threads
    assert threading.main_thread() not in threads


def test_art_that_cannot_be_rendered_is_logged_and_holds_nothing_up(
    renderer, owner, wait, monkeypatch, caplog
):
    monkeypatch.setattr(renderer_module, "render_art", lambda *_arguments: 1 / 0)
    renderer.request(owner, "key", Request(picture(Art("table/computer")), 23))
    wait()
    assert "cannot draw table/computer" in caplog.text


def test_a_paused_picture_keeps_its_art_when_the_cache_loses_it(renderer, owner, wait, monkeypatch):
    subject, delivered = picture(*stripes("red").layers, Art("table/laurel")), []
    expected = pixels(rasterise(subject, 0.7))
    monkeypatch.setattr(renderer_module, "_SLICE_SECONDS", 0)
    renderer.request(owner, "key", Request(subject, 0.7, delivered.append))
    QCoreApplication.sendPostedEvents(renderer)
    memory_cache.clear()
    rasterise(subject, 0.4)
    wait()
    assert [pixels(raster) for raster in delivered] == [expected]


def test_large_art_on_the_disk_is_returned_at_once(renderer):
    rendered = render_art(BAG, SIZE, disk_cache())
    assert renderer.large_art(BAG, SIZE).toImage() == rendered
    assert not renderer.is_rendering_large_art


def test_large_art_keeps_its_last_size_until_the_new_one_is_ready(qtbot, renderer):
    assert renderer.large_art(BAG, SIZE) is None
    renderer.finish()
    with qtbot.waitSignal(renderer.large_art_ready, timeout=30_000):
        assert renderer.large_art(BAG, SIZE * 2).size() == SIZE
    assert renderer.large_art(BAG, SIZE * 2).size() == SIZE * 2


class Plain(NamedTuple):
    """Drawn art of one colour."""

    colour: str

    def render(self, size):
        (image := QImage(size, QImage.Format.Format_RGB32)).fill(QColor(self.colour))
        return image


def test_only_the_newest_drawn_art_is_kept(renderer):
    size = QSize(8, 8)
    for colour in ("red", "blue"):
        assert renderer.large_art(Plain(colour), size) is None
        renderer.finish()
    assert renderer.large_art(Plain("blue"), size).toImage().pixelColor(0, 0) == QColor("blue")
    assert renderer.large_art(Plain("red"), size) is None


def test_an_owner_gets_only_the_image_that_it_asked_for_last(renderer, owner):
    received = []
    for colour in ("red", "green", "blue"):
        renderer.request_image(owner, Plain(colour), QSize(8, 8), received.append)
    renderer.finish()
    assert [image.pixelColor(0, 0) for image in received] == [QColor("blue")]
