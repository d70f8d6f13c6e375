"""Picking up, carrying and putting down."""

import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.ui.table.choice import Command
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from tests.ui.player import LEFT, RIGHT
from tests.ui.positions import FORGE, GREEK, KILNS, PRINCE, SAFFRON, prince_to_move

WAYS_OUT = {
    "escape": lambda player: player.press(Qt.Key.Key_Escape),
    "right click": lambda player: player.click_at(QPoint(400, 300), RIGHT),
    "lost focus": lambda player: player.view.clearFocus(),
}


@pytest.fixture(autouse=True)
def _seated(player):
    player.sit_down(prince_to_move())


def test_what_can_be_picked_up_glows(player):
    assert player.glowing() == {PRINCE, keys.Cards(GREEK), keys.OnScale(GREEK)}


def test_lifting_lights_every_target_with_its_cost(player):
    player.lift(PRINCE)
    assert {target.id for target in player.lit()} == set(
        player.match.state.table.board.routes["amber"]
    )
    assert player.words(SceneLayer.HIGHLIGHTS) == ["1"] * len(player.lit())


def test_the_target_under_the_piece_says_what_would_happen(player):
    player.lift(PRINCE)
    player.carry_to(player.point_in(player.gesture(PRINCE, KILNS)))
    assert player.words(SceneLayer.TIP) == ["Move to Kilns", "Costs a Greek card."]
    player.carry_to(player.sprites()[FORGE].at)
    assert player.words(SceneLayer.TIP) == []


@pytest.mark.usefixtures("no_animation")
def test_a_miss_glides_home_and_the_line_says_why(player):
    home, far = player.sprites()[PRINCE].at, player.sprites()[FORGE].at
    player.drag_to(PRINCE, far)
    assert player.controller.line.refusal
    assert "Forge" in player.prompt

    player.pass_time(50)
    [piece] = player.view.scene._layers[SceneLayer.CARRIED].values()
    assert home[0] < piece.pose.at[0] < far[0]
    player.settle()
    assert (player.played, player.leftovers()) == ([], [])


def test_the_reason_for_a_miss_goes_with_the_next_press(player):
    player.drag_to(PRINCE, player.sprites()[FORGE].at)
    player.lift(PRINCE)
    assert not player.controller.line.refusal


def test_a_piece_that_may_not_be_lifted_says_why(player):
    player.sit_down(prince_to_move(princes={1: {"amber": "greek"}}))
    player.click(keys.Princes(1, GREEK, "amber"))
    assert player.prompt == "That prince belongs to Blue."


@pytest.mark.parametrize("piece", [PRINCE, keys.Cards(GREEK), keys.OnScale(GREEK)])
def test_putting_a_piece_back_costs_nothing_and_is_no_mistake(player, piece):
    player.drag_to(piece, player.sprites()[piece].at)
    player.settle()
    assert (player.played, player.leftovers()) == ([], [])
    assert not player.controller.line.refusal


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_a_drag_can_be_broken_off_over_a_target(player, way_out):
    player.lift(PRINCE)
    player.carry_to(player.point_in(player.gesture(PRINCE, KILNS)))
    WAYS_OUT[way_out](player)
    player.let_go()
    player.settle()
    assert (player.played, player.leftovers(), player.lit()) == ([], [], set())


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_a_clicked_piece_can_be_put_back(player, way_out):
    player.click(PRINCE)
    assert SAFFRON in player.lit()
    WAYS_OUT[way_out](player)
    assert player.lit() == set()


def test_a_drag_whose_release_never_came_ends_with_the_next_press(player):
    player.lift(PRINCE)
    player.click(KILNS)
    player.settle()
    assert (player.played, player.leftovers()) == ([], [])


def test_escape_leaves_a_question_unanswered(player):
    player.sit_down(prince_to_move(hands={0: "maya persian"}, privileges={0: 1}))
    player.drag(PRINCE, KILNS)
    player.press(Qt.Key.Key_Escape)
    assert (player.played, player.buttons(), player.leftovers()) == ([], ["End turn"], [])


def test_a_double_click_does_not_answer_the_warning_that_it_raised(qtbot, player):
    player.sit_down(prince_to_move(hands={0: "greek " * 6}))
    player.click("End turn")
    qtbot.mouseDClick(player.view.viewport(), LEFT, pos=player._pointer)
    assert player.played == []


def test_resting_on_a_piece_explains_it_until_the_pointer_moves_on(player):
    player.rest_on(PRINCE)
    assert player.words(SceneLayer.TIP)[0] == "Red: a Greek prince"
    player.hover(QPoint(2, 2))
    assert player.words(SceneLayer.TIP) == []


def test_the_cursor_says_what_can_be_done(player):
    def cursor_on(key):
        player.hover(player.pixel_on(key))
        return player.view.viewport().cursor().shape()

    shapes = Qt.CursorShape
    assert cursor_on(Command.MENU) == shapes.PointingHandCursor
    assert cursor_on(Command.UNDO) == shapes.ArrowCursor
    assert cursor_on(PRINCE) == shapes.OpenHandCursor
    player.push(player.pixel_on(PRINCE))
    assert player.view.viewport().cursor().shape() == shapes.ClosedHandCursor


def test_a_piece_rises_to_meet_the_pointer(player):
    def height():
        return (
            player.sprites()[PRINCE].at[1]
            - player.sprites(SceneLayer.HIGHLIGHTS)["halo", PRINCE].at[1]
        )

    player.hover(player.pixel_on(PRINCE))
    assert height() > 0
    player.hover(QPoint(2, 2))
    assert height() == 0


def test_a_button_shows_the_pointer_and_the_press(player):
    def marks():
        return [key[0] for key in player.sprites(SceneLayer.HIGHLIGHTS) if key[1] is Command.LOG]

    player.hover(player.pixel_on(Command.LOG))
    assert marks() == ["touched"]
    player.push(player.pixel_on(Command.LOG))
    assert marks() == ["pressed"]
    player.let_go()
    player.hover(QPoint(2, 2))
    assert marks() == []


def test_a_greyed_control_says_why(player):
    player.rest_on(Command.UNDO)
    assert player.words(SceneLayer.TIP) == ["Undo", "There is no move to take back."]
