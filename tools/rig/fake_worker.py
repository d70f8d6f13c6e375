"""A stand-in for the worker process, which answers only when it is told to."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View
from boardgames.ui.table.session import GameSession


class FakeBotWorker:
    def __init__(self) -> None:
        self.questions: list[tuple[Future[Move], View, int]] = []
        self.jobs: list[tuple[Future[Any], Callable[[], object]]] = []

    def think(self, level: str, view: View, key: int) -> Future[Move]:
        self.questions.append((future := Future[Move](), view, key))
        return future

    @property
    def is_thinking(self) -> bool:
        return bool(self.questions) and not self.questions[-1][0].done()

    def answer(self, move: Move | None = None) -> bool:
        """Answer the newest question, by default at random. Return False if none is open."""
        if not self.is_thinking:
            return False
        future, view, key = self.questions[-1]
        future.set_result(move or choose("random", view, Rng.seeded(key)))
        _deliver()
        return True

    def run(self, job: Callable[[], object]) -> Future[Any]:
        self.jobs.append((future := Future[Any](), job))
        return future

    def work(self, result: object = None) -> bool:
        """Do the newest other job, or give it `result`. Return False if none is open."""
        if not self.jobs or self.jobs[-1][0].done():
            return False
        future, job = self.jobs[-1]
        future.set_result(job() if result is None else result)
        _deliver()
        return True

    def start(self) -> None:
        pass

    def close(self) -> None:
        pass


def _deliver() -> None:
    """Let an answer arrive. A session takes none until its last move has been saved."""
    for window in QApplication.topLevelWidgets():
        for session in window.findChildren(GameSession):
            session.flush()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)  # The session lets the bots go.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)  # The bots hand the answer over.
