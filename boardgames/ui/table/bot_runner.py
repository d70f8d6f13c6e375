"""Connects the computer players' worker process to Qt's event loop."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.bots.bot import choose
from boardgames.bots.worker import BotWorker, WorkerHung
from boardgames.core.evaluation import Level
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View

T = TypeVar("T")

_MOST_ATTEMPTS = 3
_MOST_HANGS = 2

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    submit: Callable[[BotWorker], Future[Any]]
    on_result: Callable[[Any], None]
    give_up: Callable[[bool], None]
    """This is called after the last attempt, with whether a worker has hung on the job."""
    attempts: int = 0
    hangs: int = 0
    future: Future[Any] | None = None


class BotRunner(QObject):
    """Runs one job at a time in the worker, and calls back in the main thread.

    A new job replaces the one before it. If the worker fails, a fresh one gets the job.
    """

    warning = Signal(str)
    """The player should be told this."""
    _job_ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: BotWorker | None = None
        self._job: _Job | None = None
        self._is_held = False
        self._job_ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def warm_up(self) -> None:
        """Start the worker now, so that the first job does not wait for it."""
        self._current_worker().start()

    def choose_move(
        self, level: str, view: View, key: int, on_move: Callable[[Move], None]
    ) -> None:
        """Have a move chosen at this level, with `key` as the random seed. One always comes."""

        def give_up(has_hung: bool) -> None:
            on_move(self._choose_without_worker(level, view, key, has_hung=has_hung))

        self._submit(_Job(lambda worker: worker.think(level, view, key), on_move, give_up))

    def run(
        self, work: Callable[[], T], on_result: Callable[[T], None], on_failure: Callable[[], None]
    ) -> None:
        """Have the worker call any function, such as the one that finds a hint."""
        self._submit(_Job(lambda worker: worker.run(work), on_result, lambda _hung: on_failure()))

    def hold(self, held: bool) -> None:
        """While `held`, the worker goes on, but its result is kept back."""
        self._is_held = held
        if not held:
            self._job_ended.emit()

    def cancel(self) -> None:
        job, self._job = self._job, None
        if job is not None and job.future is not None:
            job.future.cancel()

    def close(self) -> None:
        """End the worker. The next job starts another."""
        self.cancel()
        worker, self._worker, self._is_held = self._worker, None, False
        if worker is not None:
            worker.close()

    def _current_worker(self) -> BotWorker:
        if self._worker is None:
            self._worker = BotWorker()
        return self._worker

    def _submit(self, job: _Job) -> None:
        def notify(_future: Future[Any]) -> None:
            if self._job is job:
                self._job_ended.emit()

        self._job = job
        job.attempts += 1
        job.future = job.submit(self._current_worker())
        job.future.add_done_callback(notify)

    def _deliver(self) -> None:
        job = self._job
        if job is None or job.future is None or not job.future.done() or self._is_held:
            return
        self._job = None
        if (error := job.future.exception()) is None:
            job.on_result(job.future.result())
            return
        job.hangs += isinstance(error, WorkerHung)
        if job.attempts < _MOST_ATTEMPTS and job.hangs < _MOST_HANGS:
            self._submit(job)
        else:
            _log.error("no worker answers", exc_info=error)
            job.give_up(job.hangs > 0)

    def _choose_without_worker(self, level: str, view: View, key: int, *, has_hung: bool) -> Move:
        """Choose in this process. A brief stall, or a poor move, is better than a stuck game."""
        if level in (Level.HARD, Level.MASTER):  # These would stall the window for too long.
            level = Level.NORMAL
        if not has_hung:  # What has hung a worker would hang the window.
            try:
                return choose(level, view, Rng.seeded(key))
            except Exception:
                _log.exception("the computer player failed, and moves at random")
        self.warning.emit(_("Because of an error, the computer player made a random move."))
        return choose("random", view, Rng.seeded(key))
