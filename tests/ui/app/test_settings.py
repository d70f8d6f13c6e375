"""The settings sheet, and the key that mutes."""

import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.storage.folders import settings_file
from boardgames.storage.settings import Settings, Speed, load_settings
from boardgames.ui.sound.speaker import speaker
from tests.ui.player import LEFT
from tests.ui.positions import prince_to_move


@pytest.fixture
def volumes(monkeypatch):
    monkeypatch.setattr(speaker(), "set_volume", (heard := []).append)
    return heard


@pytest.fixture
def sheet(player, window):
    player.push_button("Settings")
    return window.settings_sheet


def test_the_speed_applies_at_once_and_is_remembered(qtbot, player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+,")
    qtbot.mouseClick(window.settings_sheet.speeds.buttons()[0], LEFT)
    assert player.controller.animator.speed is load_settings().speed is Speed.SLOW
    player.shortcut("Esc")
    assert player.view.hasFocus()


def test_muting_keeps_the_volume(player, sheet, volumes):
    player.shortcut("M")
    assert (sheet.mute.isChecked(), load_settings().muted) == (True, True)
    sheet.mute.click()
    assert volumes == [0, Settings().volume]


def test_moving_the_slider_ends_the_muting(qtbot, sheet, volumes):
    sheet.mute.click()
    qtbot.keyClick(sheet.volume, Qt.Key.Key_End)
    assert volumes == [0, 100]
    assert load_settings() == Settings(volume=100, muted=False)


def test_a_name_may_hold_an_m(qtbot, player, window):
    player.push_button("New game")
    qtbot.keyClicks(window.page.rows[0].name, "Emma")
    qtbot.keyClick(window.page.rows[0].name, "m")
    assert (window.page.rows[0].name.text(), load_settings().muted) == ("Emmam", False)


def test_tab_stays_on_the_sheet(player, window, sheet):
    for _step in range(8):
        player.shortcut("Tab")
        assert sheet.isAncestorOf(window.focusWidget())


def test_a_click_beside_it_or_another_page_puts_it_away(qtbot, player, window, sheet):
    qtbot.mouseClick(sheet, LEFT, pos=QPoint(5, 5))
    assert (sheet.isVisible(), window.page.isEnabled()) == (False, True)
    player.push_button("Settings")
    player.shortcut("Ctrl+N")
    assert (sheet.isVisible(), window.page.isEnabled()) == (False, True)


def test_a_setting_that_cannot_be_written_holds_and_says_so(window, sheet, home, monkeypatch):
    settings_file().touch()
    monkeypatch.setenv("BOARDGAMES_HOME", str(settings_file()))  # This is a file, not a folder.
    sheet.mute.click()
    assert (window.preferences.settings.muted, window.notice.text[:6]) == (True, "Cannot")


def test_the_arrows_choose_within_a_row_as_a_click_does(player, window, sheet):
    player.shortcut("Tab")
    for spoken in ("en", "de"):
        player.shortcut("Right")
        assert load_settings().language == spoken
    player.shortcut("Tab")
    player.shortcut("Right")
    assert (load_settings().scale, window.focusWidget().isChecked()) == (125, True)
