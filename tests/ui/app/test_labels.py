"""No text on a page of widgets is clipped or under 11 pixels, in any language, however tight."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from boardgames.storage.settings import change_settings
from boardgames.ui.settlers.own_decks import DeckBox
from tests.ui.accessibility import inaccessible
from tests.ui.legibility import SMALLEST_TEXT
from tools.gallery.screens import pages
from tools.rig.window_driver import WindowDriver

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Menus warn offscreen.


def unreadable(top):
    faults = set()
    for widget in [top, *top.findChildren(QWidget)]:
        if not widget.isVisible():
            continue
        if widget.fontInfo().pixelSize() < SMALLEST_TEXT:
            faults.add(f"{widget.fontInfo().pixelSize()} px: {type(widget).__name__}")
        for text in _too_long(widget):
            faults.add(f"clipped: {text!r}")
    return faults


def _too_long(widget):
    if isinstance(widget, QComboBox):
        widget.initStyleOption(option := QStyleOptionComboBox())
        part = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*part, widget).width()
        shown = widget.short_text if isinstance(widget, DeckBox) else widget.itemText
        for n in range(widget.count()):
            icon = 0 if widget.itemIcon(n).isNull() else widget.iconSize().width()
            if widget.fontMetrics().horizontalAdvance(shown(n)) + icon > room:
                yield shown(n)
    elif isinstance(widget, QLineEdit):
        padding = 20 * widget.fontInfo().pixelSize() // 18
        if (
            widget.fontMetrics().horizontalAdvance(widget.placeholderText())
            > widget.width() - padding
        ):
            yield widget.placeholderText()
    elif isinstance(widget, QLabel | QAbstractButton) and widget.text():
        wanted = widget.sizeHint()
        if widget.hasHeightForWidth():
            wanted = QSize(0, widget.heightForWidth(widget.width()))
        if wanted.boundedTo(widget.size()) != wanted or not _lies_within_parents(widget):
            yield widget.text()


def _lies_within_parents(widget):
    area = QRect(QPoint(), widget.size())
    while not widget.isWindow():
        area, widget = area.translated(widget.pos()), widget.parentWidget()
        if isinstance(widget.parentWidget(), QScrollArea):  # What is too low is scrolled to.
            return 0 <= area.left() <= area.right() < widget.width()
        if not widget.rect().contains(area):
            return False
    return True


@pytest.fixture
def elided(monkeypatch):
    """The texts that are cut short by widgets which paint them themselves."""
    cut, elide = set(), QFontMetrics.elidedText

    def noting(metrics, text, *how):
        if (line := elide(metrics, text, *how)) != text:
            cut.add(text)
        return line

    monkeypatch.setattr(QFontMetrics, "elidedText", noting)
    return cut


# With large text a page has the room that it has at 960 by 600, so only the rounding differs.
TIGHTEST = "shelf-empty", "form-settlers", "factions", "settings", "cards", "rules", "statistics"


@pytest.mark.parametrize(
    ("page", "language", "size", "scale"),
    [
        *(pytest.param(page, "en", (1280, 720), 100, id=f"en-{page}") for page in pages()),
        *(pytest.param(page, "de", (960, 600), 100, id=f"de-small-{page}") for page in pages()),
        *(pytest.param(page, "de", (944, 450), 200, id=f"de-smallest-{page}") for page in pages()),
        *(pytest.param(page, "de", (1280, 720), 200, id=f"de-large-{page}") for page in TIGHTEST),
    ],
)
def test_every_label_can_be_read_and_every_control_reached(
    qapp, bots, elided, monkeypatch, speak, page, language, size, scale
):
    monkeypatch.setattr(
        WindowDriver, "finish", WindowDriver.deliver
    )  # The art does not matter here.
    speak(language)
    change_settings(scale=scale)
    driver = WindowDriver(bots, QSize(*size))
    try:
        pages()[page](driver)
        driver.deliver()
        driver.window.grab()
        faults = unreadable(QApplication.activePopupWidget() or driver.window)
        if language == "en":  # Setting a page up takes long, so this check shares the page.
            faults |= inaccessible(driver)
    finally:
        driver.close()
    assert not faults | elided


def test_small_squeezed_and_overhanging_labels_are_found(qtbot, elided):
    qtbot.addWidget(page := QWidget())
    page.resize(300, 300)
    QLabel("Fine", page).move(0, 0)
    QLabel("Tiny", page, styleSheet="font-size: 10px").move(0, 30)
    QPushButton("Much too long", page).setGeometry(0, 60, 40, 40)
    QLabel("In too many lines", page, wordWrap=True).setGeometry(0, 100, 40, 20)
    QLabel("Over the edge", page).move(280, 200)
    (choice := QComboBox(page)).addItems(["A", "Not yet chosen"])
    choice.setGeometry(0, 240, 60, 30)
    page.show()
    cut = "Much too long", "In too many lines", "Over the edge", "Not yet chosen"
    assert unreadable(page) == {"10 px: QLabel", *(f"clipped: {text!r}" for text in cut)}
    page.fontMetrics().elidedText("Painted by hand", Qt.TextElideMode.ElideRight, 20)
    assert elided == {"Painted by hand"}
