"""The score pad at the end of a game, and the buttons that go with it."""

import pytest
from PySide6.QtCore import QPoint

from boardgames.core.seats import Colour, Seat, with_computer_names
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.final_score import ScorePad
from boardgames.ui.table.presenter import Tally
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from tests.ui.player import texts
from tests.ui.positions import last_turn


def test_the_sheet_names_the_winner_and_adds_up(player):
    player.sit_down(last_turn()).click("End turn")
    sheet = player.words(SceneLayer.NOTE)
    assert {"Red wins", "Scored earlier", "47", "5", "52", "30", "20"} <= set(sheet)


def test_a_tie_is_explained(player):
    player.sit_down(last_turn(scores=[47, 52, 20])).click("End turn")
    sheet = player.words(SceneLayer.NOTE)
    assert {"Blue wins", "In a tie, whoever reached that score first wins."} <= set(sheet)


def test_the_score_is_counted_up_until_a_click(player):
    player.sit_down(last_turn()).animate()
    player.click("End turn")
    while not player.words(SceneLayer.NOTE):
        assert player.pass_time(10_000)
    blank, totals = player.sprites(SceneLayer.NOTE)["score pad"], []
    for _frame in range(10):
        player.pass_time(60)
        sprites = player.sprites(SceneLayer.NOTE)
        totals.append(int(sprites["total", 0].picture.layers[0].text))
        assert sprites["score pad"] is blank
    assert (totals, len(set(totals)) > 5) == (sorted(totals), True)
    assert "Red wins" not in player.words(SceneLayer.NOTE)
    player.click_at(QPoint(2, 2))
    assert "Red wins" in player.words(SceneLayer.NOTE)


def test_the_count_does_not_tick_on_beneath_another_page(player):
    player.sit_down(last_turn()).animate()
    player.click("End turn")
    while not player.words(SceneLayer.NOTE):
        assert player.pass_time(10_000)
    player.controller.pause()
    assert "Red wins" in player.words(SceneLayer.NOTE)


def test_the_crowning_leaves_the_pad_as_it_is_without_animation(player):
    player.sit_down(last_turn()).click("End turn")
    at_once = player.sprites(SceneLayer.NOTE)
    player.sit_down(last_turn()).animate()
    player.click("End turn")
    seen = set()
    while player.pass_time(300):
        seen |= set(player.sprites(SceneLayer.NOTE))
    assert ("leaf", 0) in seen
    assert (player.sprites(SceneLayer.NOTE), player.leftovers()) == (at_once, [])


@pytest.mark.parametrize(
    ("game", "players", "winners"),
    [("settlers", 1, ()), ("settlers", 1, (0,)), ("settlers", 4, (0, 1, 3)), ("utopia", 5, (4,))],
)
def test_the_pad_holds_long_names_and_crowns_each_winner(qapp, game, players, winners):
    seats = [Seat(colour, name="Wolfgang Amadeus " * 2) for colour in list(Colour)[:players]]
    tally = Tally((("Monuments", (104,) * players),) * 4, "A remark of some length. " * 4, "Duke")
    pad = ScorePad(tally, seats, winners, PRESENTERS[game].panel_area, game)
    sprites = {sprite.key: sprite for sprite in (*pad.filled_in(4), *pad.honours())}
    blank = sprites["score pad"]
    assert TABLE.contains(blank.bounds)
    assert all(blank.bounds.adjusted(0, -9, 0, 0).contains(s.bounds) for s in sprites.values())
    assert all(text.fitted()[0] == text.text for text in texts(blank.picture))
    assert [seat for seat in range(players) if ("laurel", seat) in sprites] == list(winners)
    for seat in winners:
        assert texts(sprites["ribbon", seat].picture)[0].text == "Duke"
        assert not sprites["ribbon", seat].bounds.intersects(sprites["remark"].bounds)


def test_the_sheet_can_be_put_aside_and_fetched_again(player):
    player.sit_down(last_turn()).click("End turn")
    player.click("See the board")
    assert player.words(SceneLayer.NOTE) == []
    player.click("See the result")
    assert "Red wins" in player.words(SceneLayer.NOTE)


def test_undo_takes_the_sheet_away(player):
    undecided = last_turn(hands={0: "greek"}, princes={0: {"amber": "greek"}})
    player.sit_down(undecided, free_undo=True).click("End turn")
    player.shortcut("Ctrl+Z")
    assert (player.words(SceneLayer.NOTE), player.buttons()) == ([], ["End turn"])


def test_play_again_offers_the_same_set_up(player, window):
    player.sit_down(last_turn(rules="full")).click("End turn")
    seats = player.match.seats
    player.click("Play again")
    player.click("New deal")
    assert isinstance(window.page, NewGameForm)
    player.push_button("Start")
    assert (player.match.seats, player.match.state.rules) == (with_computer_names(seats), "full")


def test_the_same_deal_starts_at_once_from_where_the_game_began(player, window):
    player.sit_down(last_turn(round=7)).click("End turn")
    old = player.match
    player.click("Play again")
    assert player.prompt == "With the same deal, the game starts in round 7 again."
    player.click("Same deal")
    new = player.match
    assert (new.state, new.seats, new.history, new.known_deal) == (old.start, old.seats, [], True)
    window.show_shelf()
    assert len(window.shelf.saved.games) == 2


@pytest.mark.parametrize("button", ["Play again", "Look back"])
def test_a_question_under_the_result_can_be_left(player, button):
    player.sit_down(last_turn()).click("End turn")
    buttons = player.buttons()
    player.click(button)
    assert len(player.buttons()) == 3
    player.shortcut("Esc")
    assert (player.buttons(), len(buttons)) == (buttons, 4)
    assert "Red wins" in player.words(SceneLayer.NOTE)


def test_a_game_without_its_moves_has_no_deal_to_repeat(player, window):
    over = last_turn()
    over.apply(over.legal_moves()[-1])
    player.sit_down(over).click("Play again")
    assert isinstance(window.page, NewGameForm)
