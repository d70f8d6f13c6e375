"""The computer players' worker process, as the event loop sees it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.chance import Chance
from boardgames.core.i18n import _

if TYPE_CHECKING:  # the bots load both games, which the shelf does not wait for
    from concurrent.futures import Future

    from boardgames.bots.worker import BotWorker
    from boardgames.core.game import Move, View

_ATTEMPTS = 3
_HANGS = 2

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Question:
    level: str
    view: View
    key: int
    answer: Callable[[Move], None]
    attempts: int = 0
    hangs: int = 0
    thought: Future[Move] | None = None


class Computer(QObject):
    """Thinks about one position at a time; a new question drops the one before."""

    troubled = Signal(str)
    """A warning for the player."""
    _thought = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: BotWorker | None = None
        self._question: _Question | None = None
        self._is_held = False
        self._thought.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def warm_up(self) -> None:
        self._hired().start()

    def ask(self, level: str, view: View, key: int, answer: Callable[[Move], None]) -> None:
        self._question = _Question(level, view, key, answer)
        self._submit(self._question)

    def hold(self, held: bool) -> None:
        """Think on, but keep the answer back: the move before it is still being saved."""
        self._is_held = held
        if not held:
            self._thought.emit()

    def forget(self) -> None:
        question, self._question = self._question, None
        if question is not None and question.thought is not None:
            question.thought.cancel()

    def close(self) -> None:
        """End the worker. The next question would start another."""
        self.forget()
        worker, self._worker = self._worker, None
        if worker is not None:
            worker.close()

    def _hired(self) -> BotWorker:
        if self._worker is None:
            from boardgames.bots.worker import BotWorker

            self._worker = BotWorker()
        return self._worker

    def _submit(self, question: _Question) -> None:
        def tell(_thought: Future[Move]) -> None:
            if self._question is question:
                self._thought.emit()

        question.attempts += 1
        question.thought = self._hired().think(question.level, question.view, question.key)
        question.thought.add_done_callback(tell)

    def _deliver(self) -> None:
        question = self._question
        if question is None or question.thought is None or not question.thought.done():
            return
        if self._is_held:
            return
        move: Move | None
        if (error := question.thought.exception()) is None:
            move = question.thought.result()
        elif (move := self._cope(question, error)) is None:
            return
        self._question = None
        question.answer(move)

    def _cope(self, question: _Question, error: BaseException) -> Move | None:
        """Ask a fresh worker, or in the end come by a move without one."""
        from boardgames.bots.worker import WorkerHung

        question.hangs += isinstance(error, WorkerHung)
        if question.attempts < _ATTEMPTS and question.hangs < _HANGS:
            self._submit(question)
            return None
        _log.error("no worker answers", exc_info=error)
        return self._think_here(question)

    def _think_here(self, question: _Question) -> Move:
        """Without a worker, a brief stall or even a poor move beats a game that cannot go on."""
        from boardgames.bots.levels import choose

        if not question.hangs:  # what has hung a worker would hang the window
            try:
                return choose(question.level, question.view, Chance.seeded(question.key))
            except Exception:
                _log.exception("the computer player failed, and moves at random")
        self.troubled.emit(_("The computer player ran into a fault, and made a random move."))
        return choose("random", question.view, Chance.seeded(question.key))
