"""The interface scale makes what explains the table larger, and leaves all of it in reach."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from boardgames.storage.settings import SCALES
from boardgames.ui.table.choice import Command
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE, Depth
from boardgames.ui.table.tooltips import tooltip
from tests.ui.legibility import illegible
from tests.ui.positions import prince_to_move
from tools.gallery.positions import positions


def in_pixels(player, area):
    camera = player.view.scene.camera
    return QRectF(camera.to_window((area.x(), area.y())), area.size() * camera.scale)


@pytest.mark.parametrize("scale", [SCALES[1], SCALES[-1]])
def test_buttons_and_tips_grow_by_the_scale_and_still_work(player, window, scale):
    def heights():
        player.rest_on(Command.HINT)
        shown = (
            player.sprites(SceneLayer.BAR)[Answer("End turn")],
            player.sprites(SceneLayer.TIP)["tip"],
        )
        return [in_pixels(player, sprite.bounds).height() for sprite in shown]

    player.sit_down(prince_to_move())
    usual = heights()
    window.preferences.change(scale=scale)
    assert heights() == pytest.approx([height * scale / 100 for height in usual])
    player.make(move := next(m for m in player.match.state.legal_moves() if "move" in str(m)))
    player.click("End turn")
    assert player.played == [str(move), "end turn"]


@pytest.mark.parametrize("name", ["utopia-5-board", "settlers-4-question", "settlers-4-end"])
def test_nothing_is_cut_or_covered_at_the_largest_scale(german, player, window, name):
    window.preferences.change(scale=SCALES[-1])
    window.begin(positions()[name].match())
    bar = list(player.sprites(SceneLayer.BAR).values())
    floor = player.controller.presenter.bar_area.top()
    explained = [sprite for sprite in player.sprites().values() if sprite.tip]
    notes = [tooltip(sprite.tip(), sprite.bounds, floor) for sprite in explained[::5]]
    notes += player.sprites(SceneLayer.NOTE).values()
    assert not illegible([*bar, *notes])
    assert all(sprite.bounds.top() > TABLE.bottom() - 2 for sprite in bar)
    knobs = [sprite.bounds for sprite in bar if sprite.z == Depth.BAR + 2]
    assert not any(one.intersects(other) for one, other in combinations(knobs, 2))
    for size in ((960, 600), (1280, 720), (1900, 620)):
        window.resize(*size)
        view = QRectF(player.view.rect()).adjusted(-1, -1, 1, 1)
        for area in (TABLE, *(sprite.bounds for sprite in (*bar, *notes))):
            assert view.contains(in_pixels(player, area))


def test_what_fills_the_window_does_not_shrink_for_the_bar(player, window):
    def heights():
        player.shortcut("Shift+F1")
        card = in_pixels(player, player.sprites(SceneLayer.SUMMARY)["summary"].bounds)
        player.shortcut("Ctrl+R")
        charts, view = in_pixels(player, TABLE), QRectF(player.view.rect())
        assert all(view.contains(in_pixels(player, s.bounds)) for s in player.sprites().values())
        player.shortcut("Esc")
        return card.height(), charts.height()

    window.begin(positions()["settlers-3-early"].match())
    card, charts = heights()
    window.preferences.change(scale=SCALES[-1])
    larger_card, same_charts = heights()
    assert (larger_card > card, same_charts) == (True, charts)


def test_the_sheet_says_how_far_pages_can_grow(player, window):
    def note():
        return window.settings_sheet._about_scale.text()

    window.show_settings()
    usual = window.settings_sheet.mute.fontInfo().pixelSize()
    assert "room" not in note()
    window.settings_sheet.scales.buttons()[1].click()
    assert window.settings_sheet.mute.fontInfo().pixelSize() == round(usual * 1.2)
    assert "at more than 120%" in note()
    window.resize(1400, 860)
    assert "room" not in note()
