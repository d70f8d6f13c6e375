"""Nothing takes its colours from the desktop."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QFileDialog

from boardgames.ui.render.art import render_art
from boardgames.ui.render.cache import disk_cache

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Menus warn offscreen.


@pytest.fixture(autouse=True)
def _steady_caret(qapp):
    before = qapp.cursorFlashTime()
    qapp.setCursorFlashTime(0)
    yield
    qapp.setCursorFlashTime(before)


def shelf(window):
    return window


def settings(window):
    window.show_settings()
    return window


def form(window):
    window.show_form("settlers")
    return window


def menu(window):
    return window.menu


def file_dialog(window):
    window.menu_actions.open.trigger()
    return window.findChild(QFileDialog)


@pytest.mark.parametrize("show", [shelf, settings, form, menu, file_dialog])
def test_it_looks_the_same_on_a_light_and_a_dark_desktop(qapp, window, show, tmp_path, monkeypatch):
    (empty := tmp_path / "documents").mkdir()
    monkeypatch.setattr("boardgames.ui.widgets.file_dialogs._documents", lambda: empty)
    widget, before, pictures = show(window), qapp.palette(), []
    qapp.processEvents()  # This lays the page out.
    widget.grab()
    window.renderer.finish()
    try:
        for colour in ("#eeeeee", "#222222"):
            qapp.setPalette(QPalette(QColor(colour)))
            window.setStyleSheet(window.styleSheet())  # This takes up the new palette.
            qapp.processEvents()
            pictures.append(widget.grab().toImage())
    finally:
        qapp.setPalette(before)
    assert pictures[0] == pictures[1]


def test_the_desktop_does_not_show_between_the_planks(qapp, tmp_path):
    wood = render_art("table/wood", QSize(1280, 720), disk_cache())
    opacity = wood.convertToFormat(QImage.Format.Format_Alpha8)
    assert set(bytes(opacity.constBits())) == {255}
