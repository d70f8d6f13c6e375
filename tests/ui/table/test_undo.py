"""Undo and redo."""

import pytest
from PySide6.QtCore import Qt

from boardgames.ui.table.choice import Command
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia.material import Island
from boardgames.utopia.moves import EndTurn, Raise, UsePrivilege
from tests.ui.positions import (
    GREEK,
    KILNS,
    MAYA,
    PERSIAN,
    PRINCE,
    SAFFRON,
    STEP_TO_KILNS,
    prince_to_move,
    welcoming,
)

FRIENDS = ["human", "human", "normal"]


def test_undo_and_redo_restore_the_table_and_the_log(player):
    player.sit_down(start := prince_to_move())
    player.drag(PRINCE, KILNS)
    log = player.log
    player.click(Command.UNDO)
    assert (player.match.state, player.log, player.leftovers()) == (start, [], [])
    player.click(Command.REDO)
    assert (player.played, player.log, player.leftovers()) == ([STEP_TO_KILNS], log, [])


def test_a_new_move_ends_redo(player):
    player.sit_down(prince_to_move())
    player.drag(PRINCE, KILNS)
    player.shortcut("Ctrl+Z")
    player.drag(PRINCE, SAFFRON)
    player.shortcut("Ctrl+Y")
    assert player.prompt == "There is no move to redo."


def test_undo_takes_the_computers_replies_back_too(player, bots):
    player.sit_down(prince_to_move())
    player.click("End turn")
    bots.answer(EndTurn())
    player.shortcut("Ctrl+Z")
    assert player.played == []
    player.shortcut("Ctrl+Shift+Z")
    assert player.played == ["end turn", "end turn"]


def test_fair_undo_stops_at_a_draw(player):
    player.sit_down(welcoming())
    player.click("Surprise guest")
    player.shortcut("Ctrl+Z")
    assert player.played == ["draw surprise guest"]
    assert "hidden has been revealed" in player.prompt


def test_fair_undo_stops_at_a_card_from_a_rivals_hand(player, bots):
    player.sit_down(prince_to_move())
    player.click("End turn")
    bots.answer(Raise(PERSIAN))
    player.shortcut("Ctrl+Z")
    assert len(player.played) == 2


@pytest.mark.usefixtures("no_animation")
def test_a_refusal_does_not_outlast_the_computers_turn(player, bots):
    player.sit_down(prince_to_move(to_move=1, acted=[2]))
    player.shortcut("Ctrl+Z")
    assert player.controller.line.refusal
    bots.answer(EndTurn())
    assert player.prompt.startswith("Move or recall a prince")


def test_fair_undo_stops_at_another_persons_move(player):
    player.sit_down(prince_to_move(), FRIENDS)
    player.make(EndTurn())
    player.click("Show my cards")
    player.shortcut("Ctrl+Z")
    assert player.prompt == "Another person’s move cannot be taken back."


def test_free_undo_goes_back_past_a_draw_and_draws_the_same_again(player):
    player.sit_down(welcoming(), free_undo=True)
    player.click("Surprise guest")
    drawn = player.match.state.table.surprise
    player.shortcut("Ctrl+Z")
    assert player.played == []
    player.click("Surprise guest")
    assert player.match.state.table.surprise == drawn


def test_a_privilege_and_its_move_are_undone_and_redone_whole(player):
    player.sit_down(prince_to_move(hands={0: "maya"}, privileges={0: 1}))
    player.drag(PRINCE, KILNS)
    player.shortcut("Ctrl+Z")
    assert player.played == []
    player.shortcut("Ctrl+Y")
    assert player.played == ["privilege maya as greek", STEP_TO_KILNS]


def test_two_princes_are_undone_whole(player):
    player.sit_down(start := prince_to_move(princes={0: {"amber": "greek greek"}}))
    player.drag(PRINCE, KILNS)
    player.drag(PRINCE, KILNS)
    player.shortcut("Ctrl+Z")
    assert player.match.state == start


def test_a_wonder_and_its_princes_are_undone_whole(player):
    court = {"amber": "maya persian chinese greek", "forge": "greek egyptian"}
    player.sit_down(start := prince_to_move(princes={0: court}))
    player.drag(Spot.WONDERS, keys.Site(Island.FIRE))
    player.click(PRINCE)
    player.shortcut("Ctrl+Z")
    assert player.match.state == start


def test_escape_takes_a_laid_privilege_back(player):
    player.sit_down(start := prince_to_move(hands={0: "maya"}, privileges={0: 1}))
    player.drag(Spot.PRIVILEGES, keys.Cards(MAYA))
    player.click(UsePrivilege(MAYA, GREEK))
    player.press(Qt.Key.Key_Escape)
    assert player.match.state == start
