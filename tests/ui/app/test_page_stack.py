"""Pages that cover other pages."""

import pytest

import boardgames
from boardgames.storage.folders import games_folder
from boardgames.storage.settings import Speed
from tests.ui.positions import prince_to_move

KEYS = "F1", "Ctrl+B", "Ctrl+K", "Ctrl+I"


@pytest.fixture
def save(tmp_path):
    boardgames.save(boardgames.Match(prince_to_move()), file := tmp_path / "one.boardgame")
    return file


@pytest.mark.parametrize("first", range(len(KEYS)))
def test_a_page_that_lies_beneath_is_returned_to(player, window, first):
    player.sit_down(prince_to_move()).shortcut(KEYS[first])
    page = window.page
    player.shortcut(KEYS[first - 1])
    assert window.page is not page
    player.shortcut(KEYS[first])
    assert window.page is page
    player.shortcut("Esc")
    assert window.page is window.table


def test_a_timeline_beneath_the_statistics_outlasts_one_on_it(player, window, save):
    window.show_timeline(save)
    lower = window.page
    window.show_statistics()
    window.show_timeline(save)
    player.shortcut("Esc")
    player.shortcut("Esc")
    window.preferences.change(speed=Speed.SLOW)
    assert window.page is lower
    assert lower.replay.animator.speed is Speed.SLOW


def test_the_shelf_reads_on_after_the_list_of_keys(qtbot, player, window, save):
    games_folder().mkdir(parents=True)
    for n in range(12):
        (games_folder() / f"{n}.boardgame").write_bytes(save.read_bytes())
    window.show_shelf()
    window.show_keys()
    player.shortcut("Esc")
    qtbot.waitUntil(lambda: all(game.is_read for game in window.shelf.saved.games))
