"""The window fits its screen, and reopens as it was left."""

import pytest
from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QGuiApplication, QScreen

from boardgames.storage.folders import settings_file
from boardgames.storage.settings import change_settings
from boardgames.ui.app.main_window import MainWindow

TALL_FRAME = QMargins(8, 40, 8, 8)
LAPTOP, MONITOR = QRect(0, 0, 1280, 680), QRect(0, 0, 3840, 2120)
STATE = Qt.WindowState


@pytest.fixture
def open_on(qtbot, monkeypatch, qapp):
    """Return a function that makes a window for a single screen with that available area."""

    def open_on(area):
        monkeypatch.setattr(QScreen, "availableGeometry", lambda _screen: QRect(area))
        monkeypatch.setattr(
            QGuiApplication,
            "screenAt",
            lambda point: qapp.primaryScreen() if area.contains(point) else None,
        )
        qtbot.addWidget(window := MainWindow())
        return window

    return open_on


def leave(window, area, state=STATE.WindowNoState):
    window.showNormal()
    window.setGeometry(area)
    window.setWindowState(state)
    window.close()


@pytest.mark.parametrize(
    "area",
    [QRect(0, 0, 960, 500), QRect(64, 25, 960, 500), QRect(0, 0, 1024, 728), LAPTOP, MONITOR],
    ids=str,
)
def test_a_first_window_lies_within_the_screen_with_its_frame(open_on, area):
    window = open_on(area)
    assert area.contains(window.geometry() + TALL_FRAME)
    assert window.isMaximized() == (area != MONITOR)


@pytest.mark.parametrize(
    "state", [STATE.WindowNoState, STATE.WindowMaximized, STATE.WindowFullScreen]
)
def test_it_reopens_as_it_was_left(open_on, state):
    leave(open_on(MONITOR), area := QRect(150, 120, 1000, 640), state)
    window = open_on(MONITOR)
    assert (window.geometry(), window.windowState()) == (area, state)


@pytest.mark.parametrize("state", [STATE.WindowNoState, STATE.WindowFullScreen])
@pytest.mark.parametrize(
    "area", [QRect(2000, 900, 1700, 1100), QRect(-1500, 50, 1000, 600)], ids=str
)
def test_it_comes_to_the_laptop_when_its_monitor_has_gone(open_on, area, state):
    leave(open_on(MONITOR), area, state)
    window = open_on(LAPTOP)
    assert LAPTOP.contains(window.geometry() + QMargins(1, 1, 1, 1))
    assert window.windowState() == state
    assert window.width() == area.width() or area.width() > LAPTOP.width()


@pytest.mark.parametrize(
    "stored", ["AdnQywADAAA=", "1 2 3", "0 0 0 0 0 0 0 0", "9" * 99 + " 0 999 999 0 0 0 0", 7]
)
def test_nonsense_in_the_settings_gives_a_usable_window_and_no_warning(open_on, stored):
    change_settings(window=stored)
    window = open_on(LAPTOP)
    assert LAPTOP.contains(window.geometry())
    assert window.preferences.load_warnings == []


def test_closing_leaves_damaged_settings_as_they_are(open_on):
    change_settings(volume=10)
    settings_file().write_text(damaged := '{"volume": 10,}')
    leave(open_on(LAPTOP), QRect(50, 50, 1000, 600))
    assert settings_file().read_text() == damaged
