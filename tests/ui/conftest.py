from concurrent.futures import Future

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QImage

from boardgames.bots.levels import choose
from boardgames.core.chance import Chance


class Bots:
    """Stands in for the worker process, and answers only when a test says so."""

    def __init__(self):
        self.questions = []
        self.jobs = []

    def think(self, level, view, key):
        self.questions.append((thought := Future(), view, key))
        return thought

    def answer(self, move=None):
        """The newest question, by default at random. False if none is open."""
        if not self.questions or self.questions[-1][0].done():
            return False
        thought, view, key = self.questions[-1]
        thought.set_result(move or choose("random", view, Chance.seeded(key)))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        return True

    def run(self, job):
        self.jobs.append((thought := Future(), job))
        return thought

    def work(self, result=None):
        """Do the newest job that is not a move, or pretend to. False if none is open."""
        if not self.jobs or self.jobs[-1][0].done():
            return False
        thought, job = self.jobs[-1]
        thought.set_result(job() if result is None else result)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        return True

    def start(self):
        pass

    def close(self):
        pass


@pytest.fixture(autouse=True)
def bots(monkeypatch):
    made = Bots()
    monkeypatch.setattr("boardgames.bots.worker.BotWorker", lambda: made)
    # A test that answers expects the move at once, not when the one before has been saved.
    monkeypatch.setattr("boardgames.ui.table.computer.Computer.hold", lambda _self, _held: None)
    return made


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    """Tooltips come at once, and the board is blank. The end-to-end tests draw it."""

    def blank(_name, size, _folder):
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(0)
        return image

    monkeypatch.setattr("boardgames.ui.table.hover._DELAY_MS", 0)
    monkeypatch.setattr("boardgames.ui.paint.large_art.draw", blank)
