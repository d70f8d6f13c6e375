"""Short runs of the monkey, and proof that it notices the faults that it looks for."""

import logging
from dataclasses import replace

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtGui import QColor, QImage, QPixmap

from boardgames.games import GAMES
from boardgames.ui.render.picture import Text, picture
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import Sprite
from tests.ui.positions import PRINCE, prince_to_move
from tools.monkey.run import MonkeyFault, MonkeyRun
from tools.rig.scene_check import both_drawings, first_change

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_plays_on_and_leaves_every_table_equal_to_a_fresh_drawing(bots, game):
    monkey = MonkeyRun(game, 1, bots, restlessness=3)
    monkey.run(160)
    assert monkey.covered["moves by people"] > 2
    assert monkey.covered["checks of the scene"] > 10


def test_the_same_seed_takes_the_same_steps(bots, monkeypatch, tmp_path):
    def log(home):
        monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / home))
        monkey = MonkeyRun("settlers", 0, bots)
        monkey.run(20)
        return monkey.log

    assert log("one") == log("another")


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


@pytest.mark.parametrize(
    ("font_size", "difference", "is_found"), [(30, 1, True), (120, 24, False), (120, 25, True)]
)
def test_one_pixel_is_a_change_unless_it_is_faint_and_in_large_text(
    player, font_size, difference, is_found
):
    view = player.sit_down(prince_to_move()).view
    word = Sprite("word", picture(Text("Won", 0, 0, font_size)), (600, 300))
    view.scene.show(SceneLayer.NOTE, [word])
    view.scene.finish_rendering()
    one = QImage(view.size(), QImage.Format.Format_RGB32)
    one.fill(QColor(100, 100, 100))
    other = one.copy()
    other.setPixelColor(400, 195, QColor(100 + difference, 100, 100))
    assert (first_change(view, one, other) or "").startswith("at 400, 195:") == is_found
    other.setPixelColor(2, 1, QColor(101, 100, 100))
    assert first_change(view, one, other).startswith("at 2, 1:")
