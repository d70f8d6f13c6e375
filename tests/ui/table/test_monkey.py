"""Seeded nonsense with the mouse and the keys must leave a sound table."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.ui.paint.geometry import polygon
from boardgames.ui.table.choice import Command
from boardgames.utopia import invariants
from tests.ui.player import RIGHT
from tests.ui.scenes import random_match

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # the menu, offscreen

KEYS = [Qt.Key.Key_Tab, Qt.Key.Key_Left, Qt.Key.Key_Return, Qt.Key.Key_Return, Qt.Key.Key_Escape]


def fidget(player, bots, dice):
    handling, stage = player.view.handling, player.view.stage
    sources = handling.sources() - {Command.MENU}
    places = [
        stage.camera_for(sprite).to_window(sprite.bounds.center().toTuple()).toPoint()
        for sprite in player.sprites().values()
        if sprite.piece in sources
    ]
    targets = [polygon(drop.target.outline).boundingRect() for drop in handling.drops()]
    lit = [player.pixel(target.center().toTuple()) for target in targets]
    anywhere = [QPoint(dice.randrange(1, 900), dice.randrange(1, 560))]
    pixel = dice.choice(dice.choice([places, lit or places, lit or places, anywhere]))
    deeds = [
        (6, lambda: player.click_at(pixel)),
        (3, lambda: (player.push(pixel), player.hover(pixel + QPoint(9, 0)))),
        (3, lambda: (player.hover(pixel), player.let_go())),
        (1, lambda: player.click_at(pixel, RIGHT)),
        (3, lambda: player.press(dice.choice(KEYS))),
        (1, lambda: player.shortcut(dice.choice(["Ctrl+Z", "Ctrl+Y", "F"]))),
        (0.3, lambda: player.wheel(pixel, dice.choice([-1, 1]))),
        (0.3, lambda: (player.view.clearFocus(), player.view.setFocus())),
        (3, lambda: player.pass_time(dice.choice([60, 2000]))),
        (3, bots.answer),
    ]
    dice.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()
    player.window.menu.hide()


@pytest.mark.parametrize(
    ("seed", "start", "second"), [(1, 0, "normal"), (2, 14, "human"), (3, 60, "normal")]
)
def test_a_monkey_leaves_the_table_equal_to_a_fresh_drawing(player, bots, seed, start, second):
    dice, state = random.Random(seed), random_match(3, 2).position(start)
    player.sit_down(state, ["human", second, "normal"], free_undo=seed > 1).animate()
    player.hover(QPoint(2, 2))
    changes = []
    player.director.controller.changed.connect(lambda: changes.append(None))
    for _ in range(6):
        for _ in range(40):
            fidget(player, bots, dice)
        player.press(Qt.Key.Key_Escape)
        player.let_go()
        player.settle()
        invariants.check(player.match.state)
        assert player.leftovers() == []
    assert len(changes) > 5
