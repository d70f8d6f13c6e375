"""The games that wait on the shelf."""

import os
import time

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from boardgames import Match, new_game, save
from boardgames.storage.folders import games_folder
from boardgames.storage.save_index import removed_games, saved_games
from boardgames.ui.app.shelf_art import WelcomeCard
from boardgames.ui.widgets.parts import Role
from tests.lessons.following import lesson_at
from tests.ui.player import LEFT
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, last_turn, prince_to_move


def entries(window):
    model = window.shelf.saved
    return [model.index(row).data() for row in range(model.rowCount())]


@pytest.fixture
def shelved(player):
    player.sit_down(prince_to_move(), free_undo=True).drag(PRINCE, KILNS)
    player.shortcut("Ctrl+W")


@pytest.fixture
def damaged(window):
    games_folder().mkdir(parents=True)
    file = games_folder() / "torn.boardgame"
    file.write_text('{"format": 1, "ga')
    window.show_shelf()
    return file


def test_an_empty_shelf_has_nothing_to_continue_or_remove(window):
    assert not window.shelf.resume.isEnabled()
    assert not window.shelf.remove.isEnabled()


def test_the_welcome_gives_way_to_the_first_game(player, window):
    def shown():
        return window.shelf.findChild(WelcomeCard).isVisible(), window.shelf.list.isVisible()

    assert shown() == (True, False)
    player.sit_down(prince_to_move()).shortcut("Ctrl+W")
    assert shown() == (False, True)


def test_only_the_cards_in_view_look_for_their_thumbnails(window, shelved, monkeypatch):
    model, sought = window.shelf.saved, []
    [game] = model.games
    many = [
        game._replace(summary=game.summary.model_copy(update={"position": f"{n:x}"}))
        for n in range(500)
    ]
    monkeypatch.setattr("boardgames.ui.app.saved_games.saved_games", lambda _known: many)
    monkeypatch.setattr("boardgames.ui.app.thumbnails.find", sought.append)
    window.shelf.refresh()
    window.grab()
    assert 3 <= len(set(sought)) <= 4


def test_an_entry_tells_the_round_the_scores_and_free_undo(window, shelved):
    [entry] = entries(window)
    assert entry.startswith("Utopia · Round 1 · free undo")
    assert entry.splitlines()[1] == "Red 0, Blue 0, White 0"


def test_a_finished_game_shows_its_winner(player, window):
    player.sit_down(last_turn()).click("End turn")
    player.click("Shelf")
    assert "Red wins" in entries(window)[0]


def test_an_entry_tells_every_mark(player, window):
    marks = {"hinted": True, "known_deal": True, "lesson": "utopia", "left_lesson": True}
    player.sit_down(prince_to_move(), **marks).shortcut("Ctrl+W")
    assert entries(window)[0].startswith("Utopia · Round 1 · lesson · hints · known deal\n")


def test_finished_games_stand_behind_the_running_ones(player, window, shelved):
    player.sit_down(last_turn()).click("End turn")
    player.click("Shelf")
    assert [game.is_over for game in window.shelf.saved.games] == [False, True]
    assert window.shelf.resume.text() == "Continue"
    window.shelf.list.setCurrentIndex(window.shelf.saved.index(1))
    player.push_button("Open")
    assert player.match.state.is_over


def test_a_game_that_is_found_to_be_finished_moves_back_and_the_selection_stays_in_front(
    qtmodeltester, window, monkeypatch
):
    games_folder().mkdir(parents=True)
    for age, name in enumerate(("new-over", "running", "old-over")):
        match = Match(last_turn())
        if name != "running":
            match.play("end turn")
        save(match, file := games_folder() / f"{name}.boardgame")
        os.utime(file, (100 - age, 100 - age))
    shelf = window.shelf
    with monkeypatch.context() as unread:
        unread.setattr(shelf.saved, "read_more", lambda: None)
        shelf.refresh()
    qtmodeltester.check(shelf.saved)
    shelf.saved.read_more()
    assert [game.path.stem for game in shelf.saved.games] == ["running", "new-over", "old-over"]
    assert shelf.list.currentIndex().row() == 0


def test_a_continued_game_keeps_its_history_and_its_one_entry(player, window, shelved):
    player.push_button("Continue")
    assert (player.played, len(player.log)) == ([STEP_TO_KILNS], 1)
    player.click("End turn")
    player.shortcut("Ctrl+W")
    assert len(entries(window)) == 1


def test_a_removed_game_is_restored_from_the_shelf_even_when_it_is_built_anew(
    player, window, shelved
):
    assert not window.shelf.switch.isVisible()
    player.push_button("Remove")
    assert (saved_games(), entries(window)) == ([], [])
    assert "Removed games" in window.notice.text
    window.show_shelf()
    player.push_button("Removed games")
    assert window.shelf.removed.index(0).data().startswith("Utopia · Round 1")
    player.push_button("Restore")
    assert not window.shelf.switch.isVisible()
    player.push_button("Continue")
    assert player.played == [STEP_TO_KILNS]


def test_a_file_that_came_meanwhile_is_read_after_a_removal(player, window, shelved):
    (games_folder() / "torn.boardgame").write_text("{")
    player.push_button("Remove")
    [entry] = entries(window)
    assert "cannot be read" in entry


@pytest.fixture
def three_games(window):
    games_folder().mkdir(parents=True)
    for seed in range(3):
        save(Match(new_game("utopia", seed=seed)), games_folder() / f"{seed}.boardgame")
    window.show_shelf()
    QCoreApplication.processEvents()


def test_a_triple_click_removes_one_game(qtbot, window, three_games):
    place = window.shelf.remove.mapTo(window, window.shelf.remove.rect().center())
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=place)
    for _ in range(3):
        QTest.mouseClick(window.windowHandle(), LEFT, pos=place)
    assert (len(saved_games()), len(removed_games())) == (2, 1)


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_a_key_that_is_pressed_again_and_again_removes_one_game(window, three_games, key):
    window.shelf.remove.setFocus()
    for _ in range(8):
        QTest.keyClick(window.windowHandle(), getattr(Qt.Key, f"Key_{key}"))
        QCoreApplication.processEvents()
    assert (len(saved_games()), len(removed_games()), window.table) == (2, 1, None)


def test_a_double_click_on_restore_does_not_open_the_game(player, window, three_games):
    player.push_button("Remove")
    player.push_button("Removed games")
    QCoreApplication.processEvents()
    place = window.shelf.restore.mapTo(window, window.shelf.restore.rect().center())
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=place)
    assert (len(saved_games()), window.table) == (3, None)


def test_the_selection_and_the_list_that_is_shown_outlast_a_rebuild(player, window, three_games):
    window.shelf.list.setCurrentIndex(window.shelf.saved.index(2))
    window.rebuild()
    assert window.shelf.list.currentIndex().row() == 2
    player.push_button("Remove")
    player.push_button("Removed games")
    window.rebuild()
    assert window.shelf.removed_list.isVisible()


def test_a_save_dated_in_the_future_stands_last(window, three_games):
    os.utime(games_folder() / "1.boardgame", (time.time() + 86_400,) * 2)
    window.show_shelf()
    assert window.shelf.saved.games[-1].path.stem == "1"


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_lesson_that_was_left_at_its_last_card_is_not_offered_to_continue(window, game):
    window.begin(lesson_at(game, None))
    window.show_shelf()
    buttons = window.shelf.offers[game]
    assert (buttons.first.text(), buttons.second.text()) == ("New game", "Lesson")


def test_a_damaged_file_is_listed_explained_and_left_alone(player, window, damaged):
    assert "cannot be read" in entries(window)[0]
    player.push_button("Continue")
    assert "torn.boardgame" in window.notice.text
    assert window.page is window.shelf
    assert damaged.read_text() == '{"format": 1, "ga'


def test_a_damaged_file_does_not_stand_in_the_way_of_a_new_game(player, window, damaged):
    player.push_button("New game")
    player.push_button("Start")
    assert window.table is not None


@pytest.mark.parametrize("shows_removed", [False, True])
def test_no_label_is_cut_in_the_smallest_window(each_language, window, three_games, shows_removed):
    window.shelf.remove.click()
    if shows_removed:
        window.shelf.switch.click()
    window.resize(window.minimumSize())
    QCoreApplication.processEvents()
    parts = [*window.shelf.findChildren(QLabel), *window.shelf.findChildren(QPushButton)]
    cut = [p.text() for p in parts if p.isVisible() and p.width() < p.minimumSizeHint().width()]
    assert cut == []


def test_the_model_keeps_qts_rules(qtmodeltester, window, damaged, shelved):
    qtmodeltester.check(window.shelf.saved)
    window.shelf.refresh()
    assert len(entries(window)) == 2


def test_enter_resumes_the_game_that_was_just_left(player, window, shelved):
    player.shortcut("Return")
    assert player.played == [STEP_TO_KILNS]


def test_a_tooltip_explains_the_marks(window, shelved):
    tip = window.shelf.saved.index(0).data(Role.ToolTipRole)
    assert tip == "free undo: Any move can be taken back, even after cards were shown."


def test_the_buttons_of_both_games_are_in_line_beside_blurbs_of_any_length(german, player):
    assert len({offers.y() for offers in player.window.shelf.offers.values()}) == 1
