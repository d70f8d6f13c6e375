"""An exception that nobody foresaw costs no move, and is reported once."""

import threading

import pytest
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QCloseEvent

import boardgames
from boardgames.storage.error_log import log_file
from boardgames.storage.save_index import saved_games
from boardgames.ui.app.errors import ErrorHandler
from boardgames.ui.table.view import TableView
from tests.ui.positions import KILNS, PRINCE, STEP_TO_KILNS, prince_to_move

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def error_handler(window):
    made = ErrorHandler(window)
    made.happened.connect(window.recover)
    with made.catching():
        yield made


@pytest.fixture
def table(player, window):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    return window.table


def fault(*_arguments):
    raise RuntimeError("<b>unforeseen")


def settle():
    for _turn in range(5):
        QCoreApplication.processEvents()


def in_a_slot():
    QTimer.singleShot(0, fault)
    settle()


def in_a_thread():
    thread = threading.Thread(target=fault)
    thread.start()
    thread.join()
    settle()


@pytest.mark.parametrize("happen", [in_a_slot, in_a_thread])
def test_the_game_is_saved_logged_reported_and_goes_on(player, window, table, happen):
    happen()
    [saved] = saved_games()
    assert window.table not in (None, table)
    assert f"saved in {saved.path}\nThe details are in {log_file()}" in window.notice.text
    log = log_file().read_text()
    assert all(word in log for word in ("boardgames ", "Traceback", "RuntimeError: <b>unforeseen"))
    player.click("End turn")
    window.close()
    assert list(map(str, boardgames.load(saved.path).moves)) == [STEP_TO_KILNS, "end turn"]


def test_a_move_that_failed_half_way_is_not_kept(player, window, table):
    before = table.match.state.copy()
    table.match.state.table.scores[0] += 7
    in_a_slot()
    assert (player.match.state, player.played) == (before, [STEP_TO_KILNS])


def test_the_same_fault_again_leads_to_the_shelf_and_is_then_passed_over(window, table):
    in_a_slot()
    in_a_slot()
    assert window.page is window.shelf
    assert "Your game is saved" in window.notice.text
    window.notice.dismiss()
    for _again in range(5):
        in_a_slot()
    assert window.notice.text == ""
    assert log_file().read_text().count("Traceback") == 3


def test_a_fault_in_every_painting_of_the_table_ends_at_the_shelf(
    qtbot, window, table, monkeypatch
):
    def paint_wood(_painter, widget):
        if isinstance(widget, TableView):
            fault()

    monkeypatch.setattr(window.renderer, "paint_wood", paint_wood)
    table.view.viewport().update()
    qtbot.waitUntil(lambda: window.page is window.shelf, timeout=30_000)
    assert window.notice.text.count("Something went wrong") == 1


@pytest.mark.parametrize("step", ["start", "stop"])
def test_a_fault_in_recovering_starts_no_loop(window, table, monkeypatch, step):
    with monkeypatch.context() as broken:
        broken.setattr(f"boardgames.ui.table.controller.TableController.{step}", fault)
        in_a_slot()
    assert window.page is not table
    assert window.notice.text.count("Your game is saved") == 1


def test_a_game_that_cannot_be_saved_anywhere_stays_on_the_table(window, table, monkeypatch):
    monkeypatch.setattr(window.session, "rescue", lambda: None)
    in_a_slot()
    assert window.table is table
    assert "could not be saved" in window.notice.text


def test_save_still_writes_to_the_named_file(player, window, table, tmp_path):
    window.save_to(file := tmp_path / "mine.boardgame")
    in_a_slot()
    player.click("End turn")
    player.shortcut("Ctrl+S")
    assert len(boardgames.load(file).moves) == 2
    assert list(tmp_path.glob("mine*")) == [file]


def test_a_game_from_the_temporary_folder_counts_as_unsaved(
    qtbot, player, window, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (home / "games").write_text("a file where the folder should be")
    player.sit_down(prince_to_move())
    in_a_slot()
    [rescued] = tmp_path.glob("*.boardgame")
    qtbot.waitUntil(lambda: "not being saved" in window.notice.text, timeout=30_000)
    assert str(rescued) in window.notice.text
    assert (window.session.file, window.close()) == (None, False)


def test_closing_lets_go_of_everything_even_if_the_table_fails(window, table, monkeypatch):
    closed = []
    monkeypatch.setattr(window.bots, "close", lambda: closed.append("computer"))
    table.controller.stop()
    monkeypatch.setattr(table.controller, "stop", fault)
    with pytest.raises(RuntimeError, match="unforeseen"):
        window.closeEvent(QCloseEvent())
    assert (set(closed), table.session.rescue()) == ({"computer"}, None)


def test_a_form_stays_as_it_was_filled_in(window):
    window.show_form("utopia")
    form = window.page
    in_a_slot()
    assert window.page is form
    assert str(log_file()) in window.notice.text


def test_it_needs_neither_a_console_nor_a_log(window, table, home, monkeypatch):
    (home / "logs").write_text("a file where the folder should be")
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    in_a_slot()
    assert "Your game is saved" in window.notice.text
    assert "The error log could not be written" in window.notice.text
