"""People come, leave and resign in mid-game, and no hand is seen without a mark."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from boardgames import load, new_game
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import saved_games, with_summary
from boardgames.ui.app.saved_games import marks_of, status_of
from boardgames.ui.app.seats_page import ResignPage, SeatsPage
from boardgames.ui.pages.replay import GameHistory
from boardgames.ui.pages.statistics_counts import (
    CHANGED,
    FactionNames,
    by_opponent,
    finished_games,
)
from boardgames.ui.pages.statistics_panels import game_row
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from boardgames.utopia.moves import EndTurn
from tests.ui.positions import GREEK, KILNS, PERSIAN, PRINCE, last_turn, prince_to_move
from tests.ui.table.test_curtain import FRIENDS, faces
from tools.rig.fingers import TouchScreen

STORED = Path(__file__).parents[2] / "saves" / "utopia-format-3.boardgame"


def change(player, seat, *, to=None, name=None, open_hands=None):
    player.shortcut("Ctrl+P")
    page = player.window.page
    if to is not None:
        page.rows[seat].player.setCurrentIndex(page.rows[seat].player.findData(to))
    if name is not None:
        page.rows[seat].name.setText(name)
    if open_hands is not None:
        page.open_hands.setChecked(open_hands)
    player.push_button("Play on")


def results(player):
    player.window.results.flush()
    return ResultStore(pytest.fail).record([])


def click(player, key):
    player.click(key)


def tab(player, key):
    player._tab_until(lambda: player.view.keyboard.ringed == key)
    player.press(Qt.Key.Key_Return)


def tap(player, key):
    screen = TouchScreen(player.window)
    screen.touch(player.view.viewport().mapTo(player.window, player.pixel_on(key)))
    screen.lift()


@pytest.mark.parametrize("how", [click, tab, tap])
@pytest.mark.parametrize("game", ["utopia", "settlers"])
@pytest.mark.parametrize("players", [["human", "easy"], ["easy", "easy"]])
def test_every_plaque_opens_the_page_at_its_seat(player, game, players, how):
    for seat in range(2):
        player.sit_down(new_game(game, 2, seed=1), players)
        how(player, player.controller.presenter.plaque(seat, 0))
        assert player.window.focusWidget() is player.window.page.rows[seat].name


def test_a_name_is_typed_and_shown_without_a_mark(player):
    player.sit_down(prince_to_move()).click(keys.Plaque(0))
    player.qtbot.keyClicks(player.window.focusWidget(), "<b>Hamm")
    player.shortcut("Return")
    assert "<b>Hamm" in player.words(SceneLayer.TABLE)
    assert (player.match.seats_changed, faces(player)) == (False, {GREEK})
    assert player.log[-1] == "Red is now called <b>Hamm."


def test_cancelling_or_changing_nothing_leaves_no_trace(player):
    player.sit_down(prince_to_move())
    change(player, 0)
    player.shortcut("Ctrl+P")
    player.window.page.rows[1].player.setCurrentIndex(0)
    assert "seats changed" in player.window.page.consequence.text()
    player.shortcut("Esc")
    assert (player.match.earlier_seats, player.match.people) == ((), [0])


def test_a_name_leaves_with_its_owner(player):
    player.sit_down(prince_to_move())
    change(player, 0, name="Ada")
    change(player, 0, to="easy")
    change(player, 0, to="hard")
    assert player.match.names[0] == "Bruno"
    change(player, 0, to="human")
    assert player.match.names[0] == "Red"


def test_two_seats_cannot_get_one_name(player):
    player.sit_down(prince_to_move())
    change(player, 1, name="red")
    assert player.window.page.consequence.text() == "Two players have the same name."


def test_the_curtain_comes_down_when_a_second_person_joins(player):
    player.sit_down(prince_to_move())
    change(player, 1, to="human", name="Bob")
    assert (faces(player), player.match.seats_changed) == (set(), True)
    player.click(CURTAIN)
    player.click("End turn")
    assert faces(player) == set()
    player.click(CURTAIN)
    assert faces(player) == {PERSIAN}


def test_whoever_leaves_does_not_see_the_hand_of_the_one_who_stays(player, bots):
    player.sit_down(prince_to_move(), FRIENDS).click(CURTAIN)
    change(player, 0, to="easy")
    assert faces(player) == set()
    bots.answer(EndTurn())
    player.settle()
    assert faces(player) == set()
    player.click(CURTAIN)
    assert faces(player) == {PERSIAN}


def test_handing_the_only_seat_over_hides_the_hand_and_marks_the_save(player, bots):
    player.sit_down(prince_to_move())
    change(player, 0, to="hard")
    assert (faces(player), bots.is_thinking) == (set(), True)
    player.window.session.flush()
    assert list(marks_of(with_summary(saved_games()[0]).summary)) == ["seats changed"]


def test_a_move_that_the_computer_had_found_is_dropped_when_its_seat_is_taken(player, bots):
    player.sit_down(prince_to_move()).make(EndTurn())
    change(player, 1, to="human")
    assert (bots.answer(), len(player.played), player.controller.waits_for_person) == (
        False,
        1,
        True,
    )


def test_even_free_undo_stops_at_a_change_of_players(player):
    player.sit_down(prince_to_move(), free_undo=True).drag(PRINCE, KILNS)
    change(player, 2, to="easy")
    player.shortcut("Ctrl+Z")
    assert (len(player.played), "change of players" in player.prompt) == (1, True)


def test_a_copy_that_was_saved_before_a_look_at_a_hand_gets_the_mark_too(player, qtbot, tmp_path):
    player.sit_down(prince_to_move()).window.save_to(file := tmp_path / "before.boardgame")
    change(player, 1, to="human", open_hands=True)
    player.window.open(file)
    player.drag(PRINCE, KILNS)
    qtbot.waitUntil(lambda: player.match.seats_changed and player.match.hands_opened)


def test_open_hands_need_no_curtain_and_are_marked_only_in_mid_game(player):
    player.sit_down(prince_to_move(), FRIENDS, open_hands=True)
    assert faces(player) == {GREEK}
    player.click("End turn")
    assert (faces(player), player.match.hands_opened) == ({PERSIAN}, False)
    change(player, 0, open_hands=False)
    assert faces(player) == set()
    change(player, 0, open_hands=True)
    assert (faces(player), player.match.hands_opened) == ({PERSIAN}, True)


def test_the_form_offers_open_hands_to_several_people(player):
    player.window.show_form("utopia")
    form = player.window.page
    form.rows[1].player.setCurrentIndex(0)
    player.push_button("Open hands")
    player.push_button("Start")
    assert (player.match.open_hands, player.match.hands_opened) == (True, False)


@pytest.mark.parametrize("players", [["human", "hard", "hard"], ["human"]])
def test_a_lone_person_resigns_and_has_lost(player, bots, players):
    game = "utopia" if len(players) > 1 else "settlers"
    player.sit_down(new_game(game, len(players), seed=1), players, free_undo=True)
    player.shortcut("Ctrl+P")
    player.push_button("Resign…")
    assert isinstance(player.window.page, ResignPage)
    player.push_button("Resign")
    assert "Red has resigned" in player.words(SceneLayer.NOTE)
    assert (player.log[-1], bots.is_thinking) == ("Red has resigned.", False)
    player.shortcut("Ctrl+Z")
    assert player.prompt == "A resignation cannot be taken back."
    (finished,) = finished_games(results(player), game)
    outcome = "3rd of 3" if len(players) > 1 else "Lost"
    assert game_row(finished, FactionNames(game, []))[-1][:2] == (outcome, "resigned")
    player.window.session.flush()
    assert status_of(with_summary(saved_games()[0]).summary) == "Red has resigned"


def test_seats_stay_as_they_are_in_a_lesson_and_only_a_lone_person_resigns(player):
    player.window.begin_lesson("utopia")
    player.shortcut("Ctrl+P")
    assert not isinstance(player.window.page, SeatsPage)
    player.sit_down(prince_to_move(), FRIENDS).window.menu_actions.resign.trigger()
    assert player.window.notice.text == "Only a person who plays alone can resign."


def test_a_win_after_a_change_of_level_is_no_win_against_that_level(player):
    player.sit_down(last_turn(), ["human", "easy", "easy"])
    change(player, 1, to="hard")
    player.make(EndTurn())
    assert list(by_opponent(finished_games(results(player), "utopia"))) == [CHANGED]


def test_the_computer_does_not_win_for_a_person_who_has_left(player, bots):
    player.sit_down(last_turn())
    change(player, 0, to="hard")
    bots.answer(EndTurn())
    (finished,) = finished_games(results(player), "utopia")
    assert (player.match.state.winners, finished.won) == ([0], False)
    assert game_row(finished, FactionNames("utopia", []))[-1][:2] == ("Lost", "left early")


def test_the_log_and_the_timeline_use_the_names_of_the_time(player):
    player.window.open(STORED)
    log = player.log
    change_at = log.index("Cleo, a person, takes over from White (Easy computer).")
    assert not any("Cleo" in line for line in log[:change_at])
    assert not any("White" in line for line in log[change_at + 1 :])
    history = GameHistory(load(STORED))
    assert "takes over from White" in history.describe_move(20, None).text
    assert history.describe_move(60, None).text.endswith("Cleo has resigned.")
    player.shortcut("Ctrl+T")
    assert "White" in player.words(SceneLayer.TABLE)
    player.shortcut("End")
    assert "Cleo" in player.words(SceneLayer.TABLE)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_the_shelf_and_the_timeline_show_no_hand_once_a_second_person_has_joined(player, game):
    player.sit_down(new_game(game, 3, seed=1))
    change(player, 2, to="human")
    session = player.window.session
    assert (session.viewer, session.log_reader) == (None, None)
    assert GameHistory(player.match).viewable_seats == []
