"""The result sheet."""

from PySide6.QtCore import QPoint

from boardgames.ui.shell.new_game import NewGameForm
from boardgames.ui.table.stage import Sheet
from tests.ui.scenes import last_turn


def test_the_sheet_names_the_winner_and_adds_up(player):
    player.sit_down(last_turn()).click("End turn")
    sheet = player.words(Sheet.NOTE)
    assert {"Red wins", "Scored earlier", "47", "5", "52", "30", "20"} <= set(sheet)


def test_a_tie_is_explained(player):
    player.sit_down(last_turn(scores=[47, 52, 20])).click("End turn")
    sheet = player.words(Sheet.NOTE)
    assert {"Blue wins", "A tie goes to whoever reached that score first."} <= set(sheet)


def test_the_score_is_counted_up_until_a_click(player):
    player.sit_down(last_turn()).animate()
    player.click("End turn")
    while not player.words(Sheet.NOTE):
        assert player.pass_time(10_000)
    assert "Counting up" in player.words(Sheet.NOTE)
    player.click_at(QPoint(2, 2))
    assert "Red wins" in player.words(Sheet.NOTE)


def test_the_sheet_can_be_put_aside_and_fetched_again(player):
    player.sit_down(last_turn()).click("End turn")
    player.click("See the board")
    assert player.words(Sheet.NOTE) == []
    player.click("See the result")
    assert "Red wins" in player.words(Sheet.NOTE)


def test_undo_takes_the_sheet_away(player):
    player.sit_down(last_turn(), free_undo=True).click("End turn")
    player.shortcut("Ctrl+Z")
    assert (player.words(Sheet.NOTE), player.buttons()) == ([], ["End turn"])


def test_play_again_offers_the_same_set_up(player, window):
    player.sit_down(last_turn(rules="full")).click("End turn")
    seats = player.match.seats
    player.click("Play again")
    assert isinstance(window.page, NewGameForm)
    player.push_button("Start")
    assert (player.match.seats, player.match.state.rules) == (seats, "full")
