"""With a panel beside it, the whole table stays in view, and what must be read keeps its size."""

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize

from boardgames.ui.table.choice import Command
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, last_turn, prince_to_move
from tools.rig import clock


@pytest.fixture
def page(player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+L")
    return window.table


def on_page(page, area, *, fixed=False):
    camera = page.view.scene.camera.fixed if fixed else page.view.scene.camera
    corners = (area.left(), area.top()), (area.right(), area.bottom())
    return QRectF(*map(camera.to_window, corners)).toRect().translated(page.view.pos())


def areas_of(page, sheet):
    sprites = page.view.scene.sprites(sheet).values()
    assert sprites
    return [on_page(page, sprite.bounds, fixed=sprite.fixed) for sprite in sprites]


@pytest.mark.parametrize(
    ("size", "scale"),
    [
        ((960, 600), 100),
        ((1280, 720), 100),
        ((1280, 720), 150),
        ((1400, 720), 100),
        ((1700, 720), 100),
        ((1920, 1080), 100),
    ],
)
def test_the_whole_table_stays_in_view_and_the_bar_keeps_its_size(player, window, size, scale):
    window.resize(QSize(*size))
    window.preferences.change(scale=scale)
    clock.deliver_events(window)
    scene, page = player.sit_down(prince_to_move()).view.scene, window.table
    before = scene.camera
    player.shortcut("Ctrl+L")
    panel, table = page.log_panel.geometry(), on_page(page, TABLE)
    assert page.rect().contains(table)
    assert not panel.intersects(table)
    assert table.width() >= min(page.width() - panel.right() - 2, TABLE.width() * before.scale - 1)
    assert scene.camera.fixed.scale == before.scale
    bar = areas_of(page, SceneLayer.BAR)
    assert not any(map(panel.intersects, bar))
    assert not any(
        piece.intersects(part) for piece in areas_of(page, SceneLayer.TABLE) for part in bar
    )
    player.shortcut("Ctrl+L")
    assert scene.camera == before


def test_the_table_is_fitted_again_when_the_window_shrinks(page, window):
    window.resize(QSize(960, 600))
    clock.deliver_events(window)
    assert page.width() == 960
    assert page.rect().contains(on_page(page, TABLE))


def test_pieces_and_buttons_are_where_they_show(player, page):
    player.drag(PRINCE, KILNS)
    assert player.played == [STEP_TO_KILNS]
    player.click(Command.UNDO)
    assert player.played == []


def test_the_wheel_zooms_and_fitting_leaves_the_panel_its_room(player, page):
    fitted, pixel = page.view.scene.camera, player.pixel_on(PRINCE)
    player.wheel(pixel, 3)
    assert page.view.scene.camera.scale > fitted.fixed.scale
    assert (player.pixel_on(PRINCE) - pixel).manhattanLength() <= 4
    player.shortcut("F")
    assert page.view.scene.camera == fitted


@pytest.mark.parametrize("keys", ["Ctrl+L", "F2"])
@pytest.mark.parametrize("sheet", [SceneLayer.SUMMARY, SceneLayer.NOTE, SceneLayer.HINT])
def test_an_open_note_keeps_its_size_clear_of_the_panel_and_returns(
    player, window, bots, sheet, keys
):
    if sheet is SceneLayer.NOTE:
        player.sit_down(last_turn()).click("End turn")
    elif sheet is SceneLayer.SUMMARY:
        player.sit_down(prince_to_move()).click(Command.HELP)
    else:
        player.sit_down(prince_to_move()).click(Command.HINT)
        bots.work()
    page = window.table
    before = areas_of(page, sheet)
    player.shortcut(keys)
    panel, beside = page.log_panel if keys == "Ctrl+L" else page.words_panel, areas_of(page, sheet)
    assert not any(map(panel.geometry().intersects, beside))
    assert all(map(page.rect().contains, beside))
    assert beside[0].width() == pytest.approx(before[0].width(), abs=1)
    player.shortcut(keys)
    assert areas_of(page, sheet) == before


def test_a_tip_keeps_its_size_and_stays_with_its_piece(player, page):
    def tip_of_piece():
        player.hover(QPoint(640, 2))
        player.rest_on(PRINCE)
        (tip,) = areas_of(page, SceneLayer.TIP)
        piece = on_page(page, player.sprites()[PRINCE].bounds)
        assert tip.intersects(piece.adjusted(-12, -12, 12, 12))
        assert not tip.intersects(piece)
        return tip

    beside = tip_of_piece()
    player.shortcut("Ctrl+L")
    assert beside.width() == pytest.approx(tip_of_piece().width(), abs=1)
