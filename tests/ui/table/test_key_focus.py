"""Playing by the keys alone."""

from PySide6.QtCore import QPoint, Qt

from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.stage import Sheet
from tests.ui.scenes import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move, welcoming

Key = Qt.Key


def ringed(player, key):
    rings = player.sprites(Sheet.FOCUS).values()
    middle = player.sprites()[key].bounds.center()
    return any((ring.bounds.center() - middle).manhattanLength() < 1 for ring in rings)


def step_until(player, reached, key=Key.Key_Tab):
    for _ in range(40):
        if reached():
            return
        player.press(key)
    raise AssertionError("the keys do not get there")


def test_a_move_and_the_end_of_the_turn_need_no_mouse(player):
    player.sit_down(prince_to_move())
    step_until(player, lambda: ringed(player, PRINCE))
    player.press(Key.Key_Return)
    step_until(player, lambda: player.view.handling.hot.target.key == KILNS, Key.Key_Left)
    assert "Move to Kilns" in player.words(Sheet.TIP)
    player.press(Key.Key_Return)
    step_until(player, lambda: ringed(player, Answer("End turn")), Key.Key_Backtab)
    player.press(Key.Key_Space)
    assert player.played == [STEP_TO_KILNS, "end turn"]


def test_enter_does_nothing_before_a_piece_is_chosen(player):
    player.sit_down(prince_to_move())
    player.press(Key.Key_Return)
    assert (player.played, player.lit()) == ([], set())


def test_the_zoomed_table_follows_the_keys(player):
    player.sit_down(welcoming())
    player.wheel(QPoint(640, 360), 10)
    for _ in range(4):
        player.press(Key.Key_Tab)
        [ring] = player.sprites(Sheet.FOCUS).values()
        assert player.view.rect().contains(player.pixel(ring.bounds.center().toTuple()))
    player.press(Key.Key_Return)
    for _ in range(5):
        assert player.view.rect().contains(player.pixel(player.view.handling.hot.target.spot))
        player.press(Key.Key_Tab)
