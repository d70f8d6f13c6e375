"""A game whose autosave fails is never dropped unawares."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

import boardgames
from boardgames.storage.error_log import log_file
from boardgames.utopia.moves import EndTurn
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move

PATIENCE_MS = 30_000
WARNING = "The game is not being saved."


@pytest.fixture(autouse=True)
def table(qtbot, player, window, home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (home / "games").write_text("a file where the folder should be")
    player.sit_down(prince_to_move())
    qtbot.waitUntil(lambda: WARNING in window.notice.text, timeout=PATIENCE_MS)
    return window.table


@pytest.mark.parametrize("way", ["Ctrl+W", "Ctrl+N", "Ctrl+Q", "the system's Quit"])
def test_leaving_takes_a_second_try(player, window, table, way):
    def leave():
        player.shortcut(way) if "+" in way else QApplication.closeAllWindows()

    leave()
    assert window.table is table
    assert "could not be saved" in window.notice.text
    leave()
    assert (window.table, window.notice.text) == (None, "")


def test_the_second_try_counts_whatever_the_computer_does_meanwhile(player, window, bots):
    player.click("End turn")
    assert not window.close()
    assert bots.answer(EndTurn())
    assert window.close()


def test_but_not_after_a_while(window, monkeypatch):
    monkeypatch.setattr("boardgames.ui.table.session._SECOND_TRY_SECONDS", 0)
    assert (window.close(), window.close()) == (False, False)
    window.force_close()


def test_a_game_that_was_left_is_not_warned_of_again(window):
    window.show_shelf()
    window.show_shelf()
    assert window.close()


def test_a_signal_puts_it_in_the_temporary_folder_and_says_so(player, window, tmp_path, capsys):
    player.drag(PRINCE, KILNS)
    window.force_close()
    [refuge] = tmp_path.glob("*.boardgame")
    assert not window.isVisible()
    assert list(map(str, boardgames.load(refuge).moves)) == [STEP_TO_KILNS]
    assert str(refuge) in capsys.readouterr().err
    assert str(refuge) in log_file().read_text()


def test_closing_does_not_go_back_to_the_failing_disk(window, monkeypatch):
    visits = []
    monkeypatch.setattr("boardgames.ui.app.main_window.placement_of", visits.append)
    assert (window.close(), window.close(), visits) == (False, True, [])


def test_the_warning_outlasts_other_notices_until_it_is_closed(qtbot, window, tmp_path):
    window.notice._fading.setInterval(1)
    window.save_to(tmp_path / "stick.boardgame")
    assert window.notice.text == "Saved as stick.boardgame."
    qtbot.waitUntil(lambda: window.notice.text.startswith(WARNING), timeout=PATIENCE_MS)
    window.open(tmp_path / "missing.boardgame")
    (close,) = [button for button in window.notice.findChildren(QPushButton) if button.isVisible()]
    close.click()
    assert window.notice.text.startswith(WARNING)
    close.click()
    assert window.notice.text == ""


def test_the_warning_goes_with_the_trouble(qtbot, window, home):
    (home / "games").unlink()
    qtbot.waitUntil(lambda: "works again" in window.notice.text, timeout=PATIENCE_MS)
    window.notice.dismiss()
    assert window.notice.text == ""
