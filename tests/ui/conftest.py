import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAccessible

from boardgames.ui.render.text import set_interface_scale
from tools.rig.fake_worker import FakeBotWorker


@pytest.fixture(autouse=True)
def bots(monkeypatch):
    made = FakeBotWorker()
    monkeypatch.setattr("boardgames.ui.table.bot_runner.BotWorker", lambda: made)
    return made


@pytest.fixture(autouse=True)
def _with_shared_rasters(shared_rasters):
    """All tests of the interface share one cache of pictures."""


@pytest.fixture(autouse=True)
def _usual_scale_again():
    yield
    set_interface_scale(1)


@pytest.fixture
def heard(qapp, monkeypatch):
    """Act as a screen reader, and return a function that gives what was announced since."""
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
