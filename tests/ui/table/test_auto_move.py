"""Moves that decide nothing are made for the player, and real choices never are."""

import pytest

from boardgames.settlers.moves import EndTurn
from boardgames.ui.settlers.keys import Card
from boardgames.ui.table.common_art import CURTAIN
from boardgames.utopia.table import Step
from tests.settlers import positions as settlers
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move

pytestmark = pytest.mark.usefixtures("held_countdowns")

INN = settlers.action("inn", settlers.gain("vp"), pay="wood")
FRIENDS = ["human", "human", "normal"]
LAST_CARD = {"hands": {0: "greek", 1: "persian"}}


def wait(player):
    player.controller.countdown.finish()
    player.finish_animations()
    return player.played


def test_a_turn_with_nothing_left_ends_by_itself_after_a_moment(qtbot, player, monkeypatch):
    monkeypatch.setattr("boardgames.ui.table.auto_move.TIME_TO_UNDO_MS", 1)
    player.sit_down(prince_to_move(**LAST_CARD))
    player.drag(PRINCE, KILNS)
    qtbot.waitUntil(lambda: player.played == [STEP_TO_KILNS, "end turn"])


def test_a_slip_can_be_undone_before_the_turn_ends(player):
    player.sit_down(prince_to_move(**LAST_CARD))
    player.drag(PRINCE, KILNS)
    assert player.prompt == "You have nothing left to play, so your turn ends."
    player.shortcut("Ctrl+Z")
    assert wait(player) == []


def test_undo_and_redo_step_over_what_was_done_for_the_player(player):
    player.sit_down(prince_to_move(**LAST_CARD))
    player.drag(PRINCE, KILNS)
    wait(player)
    player.shortcut("Ctrl+Z")
    assert wait(player) == []
    player.shortcut("Ctrl+Y")
    assert player.played == [STEP_TO_KILNS, "end turn"]


def test_the_turn_waits_while_a_second_prince_could_follow(player):
    player.sit_down(prince_to_move(**LAST_CARD, princes={0: {"amber": "greek greek"}}))
    player.drag(PRINCE, KILNS)
    assert wait(player) == [STEP_TO_KILNS]


def test_a_forced_discard_waits_for_the_curtain(player):
    player.sit_down(prince_to_move(step=Step.DISCARD, owed={0: 1}), FRIENDS)
    assert wait(player) == []
    player.click(CURTAIN)
    assert wait(player) == ["discard greek"]


def test_nothing_is_done_while_the_table_is_paused(player):
    player.sit_down(prince_to_move(hands={0: ""}))
    player.controller.pause()
    assert wait(player) == []
    player.controller.start()
    assert wait(player) == ["end turn"]


@pytest.mark.qt_log_ignore("This plugin does not support")  # An offscreen menu logs this.
def test_nothing_is_done_behind_the_menu_or_the_settings(player):
    player.sit_down(prince_to_move(hands={0: ""}))
    player.window.menu.open()
    assert wait(player) == []
    player.window.menu.close()
    player.window.show_settings()
    assert wait(player) == []
    player.window.settings_sheet.close()
    assert wait(player) == ["end turn"]


def test_the_tables_shortcuts_rest_behind_the_settings(player):
    player.sit_down(prince_to_move())
    player.drag(PRINCE, KILNS)
    player.window.show_settings()
    player.shortcut("Ctrl+Z")
    assert player.played == [STEP_TO_KILNS]


def with_a_shield(player, rival):
    you = settlers.player(built=[INN], supply="wood", shield=True)
    player.sit_down(settlers.position(you, settlers.player(supply=rival)))
    player.click(Card("inn.1"))


@pytest.mark.parametrize(("rival", "ends"), [("sword", True), ("2 sword", False)])
def test_a_shield_keeps_the_turn_open_only_if_a_rival_could_raze(player, rival, ends):
    with_a_shield(player, rival)
    assert (str(EndTurn()) in wait(player)) is ends


def test_picking_up_a_piece_keeps_the_turn_open(player):
    with_a_shield(player, "sword")
    assert "unless you pick up your shield" in player.prompt
    player.click(player.choice.gestures[0].source)
    assert wait(player) == ["activate inn.1"]


def test_nothing_is_done_while_a_move_can_be_made_again(player):
    with_a_shield(player, "sword")
    player.drag(player.choice.gestures[0].source, Card("inn.1"))
    player.shortcut("Ctrl+Z")
    assert wait(player) == ["activate inn.1"]
    assert player.controller.session.can_redo


def test_a_player_with_no_action_left_passes(player):
    player.sit_down(settlers.position(settlers.player(), settlers.player()))
    assert wait(player) == ["pass"]
    assert "passes" in player.log[-1]
