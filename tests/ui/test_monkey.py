"""A short outing of the monkey, and that it would notice what it looks for."""

import logging
from dataclasses import replace

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtGui import QColor, QImage, QPixmap

from boardgames.games import GAMES
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import PRINCE, prince_to_move
from tools.monkey.run import MonkeyFault, MonkeyRun
from tools.rig.scene_check import both_drawings, first_change

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_plays_on_and_leaves_every_table_equal_to_a_fresh_drawing(bots, game):
    monkey = MonkeyRun(game, 1, bots, restlessness=3)
    monkey.run(80)
    assert monkey.covered["moves by people"] > 2
    assert monkey.covered["checks of the scene"] > 10


def test_the_same_seed_takes_the_same_steps(bots, monkeypatch, tmp_path):
    def story(home):
        monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / home))
        monkey = MonkeyRun("settlers", 0, bots)
        monkey.run(20)
        return monkey.story

    assert story("one") == story("another")


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: qWarning("a warning"), "Qt: a warning"),
        (lambda: logging.getLogger("boardgames").error("only logged"), "only logged"),
    ],
)
def test_a_fault_in_a_slot_ends_the_run_and_says_how_to_replay_it(bots, fault, named):
    monkey = MonkeyRun("settlers", 0, bots)
    monkey.driver.window.windowTitleChanged.connect(lambda _title: fault())
    with pytest.raises(MonkeyFault, match=f"(?s){named}.*--game settlers --seed 0 --steps 1$"):
        monkey.run(5)


def test_sprites_of_equal_z_are_stacked_as_they_are_listed_whichever_came_first(player):
    scene = player.sit_down(prince_to_move()).view.scene
    under, over = (replace(player.sprites()[PRINCE], key=key, z=1) for key in ("under", "over"))
    scene.show(SceneLayer.TABLE, [over])
    scene.show(SceneLayer.TABLE, [under, over])
    items = [shown.item for shown in scene.shown(SceneLayer.TABLE)]
    assert [item for item in reversed(scene.items()) if item.zValue() == 1] == items


def test_an_item_that_is_out_of_place_or_shows_an_old_picture_is_noticed(player):
    scene = player.sit_down(prince_to_move()).view.scene
    shown, fresh = both_drawings(player.view)
    assert (shown, player.leftovers()) == (fresh, [])
    item = next(shown.item for shown in scene.shown(SceneLayer.TABLE) if shown.sprite.key == PRINCE)
    item.setPixmap(QPixmap())
    assert both_drawings(player.view)[0] != fresh
    item.moveBy(1, 0)
    assert player.leftovers() == [PRINCE]


@pytest.mark.parametrize(("grey", "is_found"), [(114, False), (125, True)])
def test_one_pixel_is_a_change_unless_it_is_as_faint_as_the_jitter_of_large_letters(
    player, grey, is_found
):
    view, one = player.sit_down(prince_to_move()).view, QImage(4, 4, QImage.Format.Format_RGB32)
    one.fill(QColor(100, 100, 100))
    other = one.copy()
    other.setPixelColor(2, 1, QColor(grey, 100, 100))
    assert (first_change(view, one, other) or "").startswith("at 2, 1:") == is_found
