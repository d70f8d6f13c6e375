"""Pictures arrive between frames, and end up as if they had been drawn at once."""

import threading
import weakref

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

import boardgames
from boardgames.ui.render import art
from boardgames.ui.render.attic import put_away
from boardgames.ui.render.picture import Art, Box, Ink, picture
from boardgames.ui.render.plates import plates
from boardgames.ui.render.raster import RasterCache, drawing, rasterise
from boardgames.ui.render.recent import Recent
from boardgames.ui.table import easel as easel_module
from boardgames.ui.table.easel import Easel, Order
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia.keys import Spot
from tests.ui.scenes import KILNS, PRINCE, prince_to_move


@pytest.fixture
def easel(qapp):
    owner = QObject()
    yield Easel(owner)
    owner.deleteLater()


def stripes(colour, count=3):
    return picture(*(Box(n, 0, 1, 9, 0, Ink(colour)) for n in range(count)))


def pixels(raster):
    return raster.pixmap.toImage(), raster.corner


def test_a_picture_that_is_drawn_stroke_by_stroke_is_the_same(qtbot, easel, monkeypatch):
    monkeypatch.setattr(easel_module, "_SLICE", 0)
    easel.finish()
    subject, delivered = stripes("red", 20), []
    easel.order("me", Order(subject, 2, delivered.append))
    QCoreApplication.sendPostedEvents(easel)
    assert not delivered
    qtbot.waitUntil(lambda: easel.is_done)
    assert [pixels(raster) for raster in delivered] == [pixels(rasterise(subject, 2))]


def test_the_most_urgent_comes_first_and_only_a_customers_last_order_counts(qtbot, easel):
    delivered = []
    for customer, colour, urgency in [
        (1, "red", 1),
        (2, "blue", 9),
        (1, "green", 1),
        (3, "tan", 5),
    ]:
        easel.order(
            customer, Order(stripes(colour), 1, lambda _r, c=colour: delivered.append(c), urgency)
        )
    easel.cancel(3)
    qtbot.waitUntil(lambda: easel.is_done)
    assert delivered == ["blue", "green"]


def test_what_was_drawn_ahead_is_delivered_at_once(qtbot, easel):
    guessed, delivered = [], []
    easel.draw_ahead(iter([Order(stripes("red"), 1, guessed.append)]))
    qtbot.waitUntil(lambda: bool(guessed))
    easel.order("me", Order(stripes("red"), 1, delivered.append))
    assert delivered == guessed


def test_art_in_a_new_size_is_sketched_first_and_drawn_off_the_interface_thread(
    qtbot, easel, monkeypatch
):
    subject, delivered, threads, draw = picture(Art("table/laurel")), [], set(), art.draw
    rasterise(subject, 2.5)

    def watched(*arguments):
        threads.add(threading.current_thread())
        return draw(*arguments)

    monkeypatch.setattr(art, "draw", watched)
    easel.order("me", Order(subject, 7.7, delivered.append, sketch_first=True))
    qtbot.waitUntil(lambda: easel.is_done, timeout=30_000)
    sketch, final = map(pixels, delivered)
    assert sketch != final == pixels(rasterise(subject, 7.7))
    assert threads
    assert threading.main_thread() not in threads


def test_art_that_cannot_be_drawn_is_logged_and_holds_nothing_up(qtbot, easel, monkeypatch, caplog):
    monkeypatch.setattr(art, "draw", lambda *_arguments: 1 / 0)
    easel.order("me", Order(picture(Art("table/computer")), 23))
    qtbot.waitUntil(lambda: easel.is_done, timeout=30_000)
    assert "cannot draw table/computer" in caplog.text


def test_a_paused_drawing_gets_its_plates_back(qtbot, easel, monkeypatch):
    subject, delivered = picture(*stripes("red").layers, Art("table/laurel")), []
    expected = pixels(rasterise(subject, 0.7))
    monkeypatch.setattr(easel_module, "_SLICE", 0)
    easel.finish()
    easel.order("me", Order(subject, 0.7, delivered.append))
    QCoreApplication.sendPostedEvents(easel)
    monkeypatch.setattr(plates(), "_images", Recent(10**6))
    rasterise(subject, 0.4)
    qtbot.waitUntil(lambda: easel.is_done, timeout=30_000)
    assert [pixels(raster) for raster in delivered] == [expected]


def wrongly_drawn(scene):
    """The sprites whose item does not show their picture at the window's resolution."""
    density = scene.camera.scale
    return [
        key
        for sheet in SceneLayer
        for key, shown in scene._sheets[sheet].items()
        if shown.sprite.picture.layers
        and not shown.sprite.large_art
        and shown.item.pixmap().toImage()
        != rasterise(shown.sprite.picture, density).pixmap.toImage()
    ]


def test_after_a_move_and_a_resize_every_item_shows_its_own_picture(qtbot, player):
    player.sit_down(prince_to_move()).animate()
    player.drag(PRINCE, KILNS)
    player.pass_time(100)
    player.window.resize(1100, 700)
    player.settle()
    qtbot.waitUntil(lambda: player.view.scene.is_sharp, timeout=60_000)
    assert wrongly_drawn(player.view.scene) == []


def test_a_table_that_was_left_reopens_with_the_same_pictures_and_draws_none(
    qtbot, player, monkeypatch
):
    monkeypatch.setattr("boardgames.ui.render.attic.put_away", put_away)  # the real one
    monkeypatch.setattr(easel_module, "RasterCache", RasterCache)
    player.sit_down(prince_to_move()).view.scene.sharpen()
    player.window.show_shelf()
    qtbot.wait(20)
    drawn = []
    monkeypatch.setattr(
        easel_module, "drawing", lambda *order: drawn.append(order) or drawing(*order)
    )
    monkeypatch.setattr(Easel, "draw_ahead", lambda *_guesses: None)
    player.sit_down(prince_to_move())
    qtbot.waitUntil(lambda: player.view.scene.is_sharp, timeout=60_000)
    board = player.sprites()[Spot.BOARD].picture  # its stand-in, as these tests never store a board
    assert [subject for subject, _density in drawn if subject != board] == []
    assert wrongly_drawn(player.view.scene) == []


def test_zooming_in_sharpens_only_what_is_in_view(player):
    scene = player.sit_down(prince_to_move()).view.scene
    player.view.zoom(10, player.pixel_on(PRINCE).toPointF())
    scene.sharpen()
    shown = scene._sheets[SceneLayer.TABLE]
    assert shown[PRINCE].drawn_for == scene.camera.scale == 3 * shown[Spot.COURT].drawn_for


def test_a_table_that_was_left_is_freed(qtbot, player):
    player.sit_down(prince_to_move()).view.scene.sharpen()
    scene, match = weakref.ref(player.view.scene), weakref.ref(player.match)
    player.window.show_shelf()
    qtbot.waitUntil(lambda: scene() is None and match() is None, timeout=30_000)


def test_a_dropped_piece_stays_in_view_until_it_travels_on(player):
    player.sit_down(prince_to_move()).animate()
    player.drag(PRINCE, KILNS)
    assert player.sprites(SceneLayer.CARRIED)
    assert not player.sprites(SceneLayer.FLIGHTS)
    player.pass_time(50)
    assert player.sprites(SceneLayer.FLIGHTS)
    assert not player.sprites(SceneLayer.CARRIED)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_table_at_rest_is_not_painted_and_runs_no_timer(qtbot, player, game):
    state = boardgames.new_game(game, 2, seed=1)
    player.sit_down(state, ["human", "human"]).animate()
    timers = player.window.findChildren(QTimer)
    qtbot.waitUntil(
        lambda: player.view.scene.is_sharp and not any(timer.isActive() for timer in timers),
        timeout=60_000,
    )
    qtbot.wait(50)
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):  # noqa: N802
            painted.extend([event] * (event.type() == QEvent.Type.Paint))
            return False

    player.view.viewport().installEventFilter(watcher := Watcher())
    qtbot.wait(300)
    player.view.viewport().removeEventFilter(watcher)
    assert painted == []
    assert not player.pass_time(1)
