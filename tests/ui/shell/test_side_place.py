"""With a panel beside it, the table stays readable and all of it within reach."""

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize, Qt

from boardgames.ui.table.choice import Command
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage import Sheet
from tests.ui.scenes import KILNS, PRINCE, STEP_TO_KILNS, last_turn, prince_to_move
from tools.rig import clock


@pytest.fixture
def page(player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+L")
    return window.table


def on_page(page, area, *, fixed=False):
    camera = page.view.stage.camera.fitted() if fixed else page.view.stage.camera
    corners = (area.left(), area.top()), (area.right(), area.bottom())
    return QRectF(*map(camera.to_window, corners)).toRect().translated(page.view.pos())


@pytest.mark.parametrize("size", [(960, 600), (1280, 720), (1366, 768), (1700, 720), (1920, 1080)])
def test_the_print_stays_readable_and_the_bar_whole(player, window, size):
    window.resize(QSize(*size))
    stage = player.sit_down(prince_to_move()).view.stage
    before = stage.camera
    player.shortcut("Ctrl+L")
    page, bar = window.table, player.director.presenter.bar_area
    assert stage.camera.scale >= min(before.scale, 1280 / TABLE.width())
    assert not page.log_panel.geometry().intersects(on_page(page, TABLE))
    assert not page.log_panel.geometry().intersects(on_page(page, bar, fixed=True))
    assert page.side_place.to_right.isVisible() == (not page.rect().contains(on_page(page, TABLE)))
    player.shortcut("Ctrl+L")
    assert stage.camera == before


def test_the_handles_slide_the_table_to_either_edge(page):
    place = page.side_place
    place.to_right.click()
    clock.settle(page)
    assert on_page(page, TABLE).right() == page.rect().right()
    assert (place.to_left.isVisible(), place.to_right.isVisible()) == (True, False)
    place.to_left.click()
    clock.settle(page)
    assert on_page(page, TABLE).left() > page.log_panel.geometry().right()
    assert (place.to_left.isVisible(), place.to_right.isVisible()) == (False, True)


def test_a_piece_carried_to_the_edge_slides_the_table_and_can_still_be_played(player, page):
    player.lift(PRINCE)
    player.hover(QPoint(1275, 300))
    clock.settle(page)
    assert page.view.stage.camera.aside == 0
    player.carry_to(player.point_in(player.gesture(PRINCE, KILNS)))
    player.let_go()
    assert player.played == [STEP_TO_KILNS]


def test_what_the_keys_step_to_comes_into_view(player, page):
    stage = page.view.stage
    for _source in page.view.handling.sources():
        player.press(Qt.Key.Key_Tab)
        (ring,) = stage.sprites(Sheet.FOCUS).values()
        middle = on_page(page, ring.bounds, fixed=ring.fixed).center()
        assert page.rect().contains(middle)
        assert not page.log_panel.geometry().contains(middle)


def test_a_note_keeps_clear_of_the_panel(player, page):
    player.click(Command.HELP)
    card = player.sprites(Sheet.SUMMARY)["summary"]
    assert not page.log_panel.geometry().intersects(on_page(page, card.bounds, fixed=True))


def hidden_by_panel(player, window, sheet):
    page, sprites = window.table, player.sprites(sheet).values()
    assert sprites
    panel = page.log_panel.geometry()
    return [s.key for s in sprites if panel.intersects(on_page(page, s.bounds, fixed=True))]


def test_an_open_summary_card_gives_way_to_the_panel_and_returns(player, window):
    player.sit_down(prince_to_move()).click(Command.HELP)
    before = player.sprites(Sheet.SUMMARY)
    player.shortcut("Ctrl+L")
    assert hidden_by_panel(player, window, Sheet.SUMMARY) == []
    player.shortcut("Ctrl+L")
    assert player.sprites(Sheet.SUMMARY) == before


def test_the_score_pad_gives_way_to_the_panel(player, window):
    player.sit_down(last_turn()).click("End turn")
    player.shortcut("Ctrl+L")
    assert hidden_by_panel(player, window, Sheet.NOTE) == []
    assert "Red wins" in player.words(Sheet.NOTE)


def test_a_tip_stays_with_its_piece_when_the_table_is_pushed_aside(player, page):
    def tip_from_piece():
        player.hover(QPoint(640, 2))
        player.rest_on(PRINCE)
        (tip,) = player.sprites(Sheet.TIP).values()
        piece = on_page(page, player.sprites()[PRINCE].bounds)
        return on_page(page, tip.bounds, fixed=True).center() - piece.center()

    pushed = tip_from_piece()
    player.shortcut("Ctrl+L")
    assert (pushed - tip_from_piece()).manhattanLength() <= 4
