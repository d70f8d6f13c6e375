import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAccessible

from boardgames.ui.render.scale import set_interface_scale
from tools.rig.fake_worker import FakeBotWorker


@pytest.fixture(autouse=True)
def bots(monkeypatch):
    made = FakeBotWorker()
    monkeypatch.setattr("boardgames.ui.table.bot_runner.BotWorker", lambda: made)
    return made


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch, shared_rasters):
    """Tooltips come at once."""
    monkeypatch.setattr("boardgames.ui.table.tooltips._DELAY_MS", 0)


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
