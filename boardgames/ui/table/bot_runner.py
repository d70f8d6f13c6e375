"""The computer players' worker process, as the event loop sees it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.core.i18n import _
from boardgames.core.rng import Rng

if TYPE_CHECKING:  # the bots load both games, which the shelf does not wait for
    from concurrent.futures import Future

    from boardgames.bots.worker import BotWorker
    from boardgames.core.state import Move, View

T = TypeVar("T")

_ATTEMPTS = 3
_HANGS = 2

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Question:
    put: Callable[[BotWorker], Future[Any]]
    answer: Callable[[Any], None]
    give_up: Callable[[bool], None]
    """It is told whether a worker has hung on this question."""
    attempts: int = 0
    hangs: int = 0
    thought: Future[Any] | None = None


class BotRunner(QObject):
    """Thinks about one position at a time; a new question drops the one before."""

    warning = Signal(str)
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
        def give_up(has_hung: bool) -> None:
            answer(self._think_here(level, view, key, has_hung=has_hung))

        self._submit(_Question(lambda worker: worker.think(level, view, key), answer, give_up))

    def consult(
        self, job: Callable[[], T], answer: Callable[[T], None], failed: Callable[[], None]
    ) -> None:
        """Have the worker do something else than move, such as find a hint."""
        self._submit(_Question(lambda worker: worker.run(job), answer, lambda _hung: failed()))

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
        def tell(_thought: Future[Any]) -> None:
            if self._question is question:
                self._thought.emit()

        self._question = question
        question.attempts += 1
        question.thought = question.put(self._hired())
        question.thought.add_done_callback(tell)

    def _deliver(self) -> None:
        question = self._question
        if question is None or question.thought is None or not question.thought.done():
            return
        if self._is_held:
            return
        self._question = None
        if (error := question.thought.exception()) is None:
            question.answer(question.thought.result())
        else:
            self._cope(question, error)

    def _cope(self, question: _Question, error: BaseException) -> None:
        """Ask a fresh worker, or in the end give up."""
        from boardgames.bots.worker import WorkerHung

        question.hangs += isinstance(error, WorkerHung)
        if question.attempts < _ATTEMPTS and question.hangs < _HANGS:
            self._submit(question)
        else:
            _log.error("no worker answers", exc_info=error)
            question.give_up(question.hangs > 0)

    def _think_here(self, level: str, view: View, key: int, *, has_hung: bool) -> Move:
        """Without a worker, a brief stall or even a poor move beats a game that cannot go on."""
        from boardgames.bots.bot import choose
        from boardgames.core.evaluation import Level

        if level == Level.HARD:  # it would stall the window for too long
            level = Level.NORMAL
        if not has_hung:  # what has hung a worker would hang the window
            try:
                return choose(level, view, Rng.seeded(key))
            except Exception:
                _log.exception("the computer player failed, and moves at random")
        self.warning.emit(_("The computer player ran into a fault, and made a random move."))
        return choose("random", view, Rng.seeded(key))
