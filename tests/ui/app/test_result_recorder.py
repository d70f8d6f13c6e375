"""How the end of a game, a hint or a save on the shelf reaches the statistics."""

import shutil
from pathlib import Path

import pytest

from boardgames import Match, load, save
from boardgames.core.seats import seat_players
from boardgames.storage.folders import games_folder, results_file
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import saved_games
from boardgames.ui.pages.review import ReviewPage
from tests.plans import suggested
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, last_turn, prince_to_move

STORED = Path(__file__).parents[2] / "saves"


def results(window):
    window.results.flush()
    return list(ResultStore(pytest.fail).record([]).values())


def autosaved(qtbot, holds):
    """Wait until an autosave meets a condition, while the game stays on the table."""
    qtbot.waitUntil(lambda: any(holds(load(game.path)) for game in saved_games()), timeout=60_000)


@pytest.fixture
def old_save(window):
    """A finished game on the shelf, whose result was never recorded."""
    games_folder().mkdir(parents=True)
    shutil.copy(STORED / "utopia-finished.boardgame", games_folder())
    window.show_shelf()


def test_a_game_is_recorded_as_it_ends_and_once_if_it_ends_again(player, window):
    player.sit_down(last_turn(), free_undo=True).click("End turn")
    [result] = results(window)
    assert (result.seats[0].won, result.free_undo, result.known_deal) == (True, True, False)
    player.shortcut("Ctrl+Z")
    player.shortcut("Ctrl+Y")
    player.shortcut("Ctrl+I")
    assert results(window) == [result]


def test_two_games_with_the_same_deal_are_two(player, window):
    for _game in range(2):
        player.sit_down(last_turn()).click("End turn")
    assert len(results(window)) == 2


def test_a_game_that_is_finished_twice_from_a_named_file_is_one(player, window, tmp_path):
    player.sit_down(last_turn())
    window.save_to(file := tmp_path / "evening.boardgame")
    player.click("End turn")
    window.open(file)
    player.click("End turn")
    player.shortcut("Ctrl+I")
    assert (len(saved_games()), len(results(window))) == (2, 1)


def test_looking_at_a_finished_file_records_nothing(player, window):
    window.open(STORED / "utopia-finished.boardgame")
    player.shortcut("Ctrl+I")
    assert results(window) == []


def test_a_result_outlives_the_removal_of_its_save(player, window, old_save):
    player.push_button("Remove")
    player.push_button("Statistics")
    games = window.page.games
    assert (saved_games(), games.selected.score) == ([], 40)
    assert not games.open.isVisible()


def test_a_listed_game_is_reviewed_over_the_statistics_and_opened_from_it(player, window, old_save):
    player.push_button("Statistics")
    statistics = window.page
    player.push_button("Review")
    assert isinstance(window.page, ReviewPage)
    window.pages.pop()
    assert window.page is statistics
    player.shortcut("Return")
    assert (window.page, player.match.state.scores) == (window.table, [40, 55])


def test_saves_that_are_still_to_be_read_come_in_by_themselves(qtbot, window):
    games_folder().mkdir(parents=True)
    for number in range(5):
        match = Match(last_turn())
        match.identity = str(number)
        match.play("end turn")
        save(match, games_folder() / f"{number}.boardgame")
    window.show_statistics()
    qtbot.waitUntil(lambda: window.page.games.list.rows.rowCount() == 5, timeout=60_000)


def test_a_damaged_file_is_named_and_the_games_on_the_shelf_are_shown(qtbot, window, old_save):
    results_file().write_text("{\n,}")
    window.show_statistics()
    qtbot.waitUntil(lambda: "line 2" in window.notice.text, timeout=60_000)
    assert (window.page.games.selected.score, results_file().read_text()) == (40, "{\n,}")


def test_a_hint_is_saved_without_a_move_and_outlasts_undo(qtbot, player, bots):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    player.shortcut("H")
    assert not player.match.hinted
    bots.work(suggested(player.match.state, "raise greek"))
    autosaved(qtbot, lambda match: match.hinted)
    player.shortcut("Ctrl+Z")
    autosaved(qtbot, lambda match: match.hinted and not match.moves)


@pytest.mark.parametrize("from_shelf", [False, True])
def test_reviewing_a_running_game_counts_as_a_hint(qtbot, player, from_shelf):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    if from_shelf:
        player.shortcut("Ctrl+W")
        player.push_button("Review")
    else:
        player.shortcut("Ctrl+R")
    autosaved(qtbot, lambda match: match.hinted)
    assert len(saved_games()) == 1


def test_a_review_marks_neither_a_finished_game_nor_a_named_file(player, window, tmp_path):
    match = Match(prince_to_move(), seat_players(["human", "easy", "easy"]))
    match.play(STEP_TO_KILNS)
    save(match, file := tmp_path / "evening.boardgame")
    window.show_review(file)
    player.sit_down(last_turn()).click("End turn")
    player.shortcut("Ctrl+R")
    assert (load(file).hinted, player.match.hinted) == (False, False)


@pytest.mark.parametrize("damage", [Path.mkdir, lambda file: file.write_text("{")])
def test_a_save_whose_result_cannot_be_recorded_is_not_removed(player, window, old_save, damage):
    damage(results_file())
    player.push_button("Remove")
    assert len(saved_games()) == 1
    assert "its result could not be recorded" in window.notice.text
    assert str(results_file()) in window.notice.text
