import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAccessible, QImage

from boardgames.ui.render.scale import set_interface_scale
from tools.rig.bots import Bots


@pytest.fixture(autouse=True)
def bots(monkeypatch):
    made = Bots()
    monkeypatch.setattr("boardgames.ui.table.bot_runner.BotWorker", lambda: made)
    return made


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    """Tooltips come at once, and the board is blank. The end-to-end tests draw it."""

    def blank(_name, size, _folder):
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(0)
        return image

    monkeypatch.setattr("boardgames.ui.table.tooltips._DELAY_MS", 0)
    monkeypatch.setattr("boardgames.ui.render.large_art.draw", blank)


@pytest.fixture(autouse=True)
def _usual_scale_again():
    yield
    set_interface_scale(1)


@pytest.fixture
def heard(qapp, monkeypatch):
    """A screen reader listens. Calling this gives what was announced since the last call."""
    messages = []

    def since():
        QCoreApplication.processEvents()
        said, messages[:] = messages[:], []
        return said

    QAccessible.setActive(True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: messages.append(e.message()))
    yield since
    since()
    QAccessible.setActive(False)
