"""With the setting "Confirm my turn", the computer's reply waits for the player."""

import pytest
from PySide6.QtCore import Qt

from boardgames.storage.settings import load_settings
from boardgames.ui.table.common_art import CURTAIN
from boardgames.utopia.moves import EndTurn
from tests.ui.positions import GREEK, prince_to_move
from tests.ui.table.test_curtain import faces


@pytest.fixture
def waiting(player, bots):
    """The player has ended the turn, and the computer has found its reply."""
    assert not load_settings().confirm_turn
    player.window.settings_sheet.confirm_turn.click()
    player.sit_down(prince_to_move()).make(EndTurn())
    bots.answer(EndTurn())
    assert (len(player.played), player.prompt) == (1, "Confirm your turn, or undo it.")
    assert load_settings().confirm_turn
    return player


def test_one_confirmation_lets_all_computers_reply(waiting, bots):
    waiting.click("Confirm")
    bots.answer(EndTurn())
    assert len(waiting.played) == 3


def test_the_turn_can_still_be_undone_and_waits_again_when_it_is_redone(waiting, bots):
    waiting.click("Undo")
    assert (waiting.played, waiting.controller.waits_for_person) == ([], True)
    waiting.shortcut("Ctrl+Y")
    bots.answer(EndTurn())
    assert len(waiting.played) == 1


def test_the_keys_confirm_but_a_stray_enter_does_not(waiting):
    waiting.press(Qt.Key.Key_Return)
    assert len(waiting.played) == 1
    waiting.press(Qt.Key.Key_E)
    waiting.press(Qt.Key.Key_Return)
    assert len(waiting.played) == 2


def test_the_list_of_moves_offers_the_two_answers_and_none_of_the_computer(waiting):
    waiting.shortcut("F2")
    rows = waiting.window.table.words_panel.list.contents.rows
    assert [row.text for row in rows if row.action] == ["Undo", "Confirm"]


def test_switching_the_setting_off_lets_the_computer_reply(waiting):
    waiting.window.preferences.change(confirm_turn=False)
    assert len(waiting.played) == 2


def test_at_a_shared_screen_undo_brings_the_hand_back(waiting):
    waiting.sit_down(prince_to_move(), ["human", "normal", "human"]).make(EndTurn())
    assert faces(waiting) == set()
    waiting.click("Undo")
    assert (faces(waiting), CURTAIN in waiting.sprites()) == ({GREEK}, False)
