"""The real `main` in a process of its own, up to the first moments of its event loop."""

import json
import os
import subprocess
import sys

import pytest

import boardgames
from boardgames.storage.folders import games_folder
from tests.end_to_end.programs import PATIENCE, environment

SCRIPT = """
import json, sys
from PySide6.QtWidgets import QApplication
from boardgames.cli import main

def until(holds):
    while not holds():
        QApplication.processEvents()

def event_loop():
    [window] = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
    window.grab()
    {look}
    window.close()
    return 0

QApplication.exec = staticmethod(event_loop)
{before}
sys.exit(main(sys.argv[1:]))
"""
NO_CONSOLE = "sys.stdout = sys.stderr = None"


def start(*arguments, look="pass", seen="None", before=""):
    """`seen` is an expression that is worked out in the window's process, after `look`."""
    look += f"; print(json.dumps({seen}), file=sys.__stdout__)"
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT.format(look=look, before=before), *map(str, arguments)],
        env=environment(QT_QPA_PLATFORM="offscreen"),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    return done.returncode, json.loads(done.stdout or "null")


@pytest.fixture
def file():
    games_folder().mkdir(parents=True)
    match = boardgames.Match(boardgames.new_game("utopia", seed=1))
    boardgames.save(match, path := games_folder() / "one.boardgame")
    return path


def test_the_shelf_lists_its_games(file):
    assert start(seen="window.shelf.saved.index(0).data()")[1].startswith("Utopia · Round 1")


def test_the_first_start_shows_progress_and_then_reads_the_saves(file):
    look = (
        "until(window.progress.isVisible); until(lambda: window.shelf.saved.games[0].is_read); "
        "slow.set(); until(window.progress.isHidden)"
    )
    before = (
        "import threading, boardgames.ui.render.renderer as art; "
        "from PySide6.QtGui import QImage; "
        "slow, form = threading.Event(), QImage.Format.Format_RGB32; "
        "art.render_art = lambda _name, size, _to: slow.wait() and QImage(size, form)"
    )
    seen = "window.shelf.saved.index(0).data()[:6]"
    assert start(look=look, seen=seen, before=before) == (0, "Utopia")


def test_a_save_that_is_named_opens_at_the_table(file):
    assert start(file, seen="window.page is window.table") == (0, True)


def test_with_no_console_the_window_tells_of_a_bad_file_and_damaged_settings(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    status, notice = start("gone.boardgame", seen="window.notice.text", before=NO_CONSOLE)
    settings, file = notice.splitlines()
    assert (status, "settings.json" in settings, "gone.boardgame" in file) == (
        0,
        True,
        True,
    )


def test_a_file_that_macos_hands_over_is_opened(file):
    look = (
        "from PySide6.QtGui import QFileOpenEvent; "
        f"QApplication.sendEvent(QApplication.instance(), QFileOpenEvent({str(file)!r})); "
        "until(lambda: window.table)"
    )
    seen = "[window.windowTitle(), QApplication.desktopFileName()]"
    assert start(look=look, seen=seen) == (0, ["Utopia – Boardgames", "boardgames"])


def test_a_fault_in_opening_the_table_leads_to_the_shelf(file):
    before = "import boardgames.ui.app.table_page as page; page.GameView = None"
    look = "until(lambda: window.notice.text)"
    seen = "[window.page is window.shelf, window.notice.text]"
    status, (on_shelf, notice) = start(file, look=look, seen=seen, before=f"{before}; {NO_CONSOLE}")
    assert (status, on_shelf, notice.endswith("errors.log")) == (0, True, True)


def test_a_fault_in_making_the_window_is_told_in_a_box(home):
    before = (
        "import boardgames.ui.app.main_window as w; w.Notice = None; "
        "from PySide6.QtWidgets import QMessageBox; "
        "QMessageBox.exec = lambda box: print(json.dumps(box.text()))"
    )
    status, text = start(before=before)
    assert (status, text.endswith("errors.log")) == (1, True)
    assert "TypeError" in (home / "logs" / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a crash opens a dialog")
def test_a_hard_crash_is_logged_and_told_of_at_the_next_start(home):
    no_core = "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    assert start(look="import os; os.abort()", before=no_core)[0] < 0
    assert "crashed last time" in start(seen="window.notice.text")[1]
    assert "in event_loop" in (home / "logs" / "errors.log").read_text()
    assert not list((home / "logs").glob("crash-*.log"))


def test_qt_knows_the_arguments_so_that_macos_does_not_send_them_as_files(file):
    assert start(file, seen="QApplication.arguments()[1:]") == (0, [str(file)])


def test_tab_reaches_buttons_on_a_system_where_it_would_skip_them():
    """Qt's default is imitated by a setting that the app must override."""
    before = (
        "from PySide6.QtCore import Qt; init = QApplication.__init__; "
        "QApplication.__init__ = lambda app, arguments: init(app, arguments) "
        "or app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)"
    )
    seen = "QApplication.styleHints().tabFocusBehavior().name"
    assert start(before=before, seen=seen) == (0, "TabFocusAllControls")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_a_save_whose_name_is_not_unicode_opens(file):
    odd = file.rename(file.with_name(os.fsdecode(b"caf\xe9.boardgame")))
    assert start(odd, seen="window.page is window.table") == (0, True)
