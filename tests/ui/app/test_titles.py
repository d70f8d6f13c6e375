"""Giving a game on the shelf a title."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit

from boardgames import Match, load, new_game, save
from boardgames.core.match import LONGEST_TITLE
from boardgames.storage.autosave import new_autosave_path
from boardgames.storage.files import locked
from boardgames.storage.folders import games_folder
from tests.ui.touch_player import TouchPlayer


@pytest.fixture
def path(window):
    games_folder().mkdir(parents=True)
    save(Match(new_game("utopia", seed=1)), path := new_autosave_path("utopia"))
    window.show_shelf()
    return path


@pytest.fixture
def give_title(qtbot, qapp, window, path):
    def give_title(text, key=Qt.Key.Key_Return):
        qtbot.keyClick(window.shelf.retitle, Qt.Key.Key_Space)
        window.focusWidget().insert(text)
        qtbot.keyClick(window.focusWidget(), key)
        for _step in ("the field closes", "the title is written", "the field is deleted"):
            qapp.processEvents()

    return give_title


def test_enter_gives_the_title_and_does_not_open_the_game(window, path, give_title):
    give_title("  <b>Friday</b> &\tco ")
    assert load(path).title == "<b>Friday</b> & co"
    assert window.page is window.shelf
    assert window.shelf.saved.index(0).data().startswith("<b>Friday</b> & co · Utopia")
    assert window.focusWidget() is window.shelf.list


def test_escape_leaves_the_file_as_it_was(path, give_title):
    before = path.read_bytes()
    give_title("Friday", Qt.Key.Key_Escape)
    assert path.read_bytes() == before


def test_an_empty_title_takes_it_away_again(path, give_title):
    before = path.read_bytes()
    give_title("Friday")
    give_title("")
    assert path.read_bytes() == before


@pytest.mark.parametrize("pasted", ["x" * 99, "x" * (LONGEST_TITLE - 1) + "😀", "שלום 李"])
def test_any_pasted_title_can_be_read_again(window, path, give_title, pasted):
    give_title(pasted)
    assert load(path).title[:4] == pasted[:4]
    assert not window.grab().isNull()


def test_a_tap_elsewhere_gives_the_title(qtbot, window, path):
    finger = TouchPlayer(qtbot, window)
    finger.tap_widget(window.shelf.retitle)
    window.shelf.list.findChild(QLineEdit).insert("Friday")
    finger.screen.tap(QPoint(window.width() // 2, 20))
    qtbot.waitUntil(lambda: load(path).title == "Friday")


def test_a_title_is_kept_if_the_game_is_opened_at_once(qtbot, window, path):
    window.shelf.retitle.click()
    window.focusWidget().insert("Friday")
    qtbot.mouseClick(window.shelf.resume, Qt.MouseButton.LeftButton)
    assert window.session.match.title == "Friday"
    assert window.windowTitle() == "Friday – Boardgames"


def test_a_game_that_another_window_is_playing_is_left_alone(window, path, give_title):
    with locked(path):
        give_title("Friday")
    assert "another window" in window.notice.text
    assert load(path).title == ""
