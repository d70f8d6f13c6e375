"""Bots think in a process of their own, so that the window never waits for them."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from boardgames.bots.bot import Bot
from boardgames.core.i18n import _
from boardgames.core.processes import (
    SPAWN,
    die_with_parent,
    follow_parent,
    interrupts_held,
    lower_priority,
)
from boardgames.core.rng import Rng
from boardgames.core.state import Move, View

T = TypeVar("T")

# A process that takes more seconds than these counts as hung.
LONGEST_START = 20.0
LONGEST_THOUGHT = 20.0
LONGEST_DROPPED_THOUGHT = 0.2
"""A dropped question gets this long to finish, as most do before a new process could start."""

_Question = Callable[[], Any]


class WorkerStopped(RuntimeError):
    """The process ended before it had answered."""

    def __init__(self) -> None:
        super().__init__(_("The computer player has stopped."))


class WorkerHung(WorkerStopped):
    """The process was killed because it took too long."""


class BotWorker:
    """Runs questions in a child process. A thread starts it, waits, and runs futures' callbacks."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot-worker")
        self._lock = threading.Lock()  # no process may start once `close` has looked for one
        self._child: _BotProcess | None = None
        self._closed = False
        self._question: _Question | None = None

    def start(self) -> None:
        """Start the process now, so that the first move need not wait for its imports."""
        self._executor.submit(self._running_child)

    def think(self, level: str, view: View, key: int) -> Future[Move]:
        """Ask for a move."""
        return self.run(partial(_move, level, view, key))

    def run(self, question: Callable[[], T]) -> Future[T]:
        """Have the process call something that can be pickled, and drop the previous question.

        After a `WorkerStopped`, the next question gets a fresh process.
        """
        self._question = question
        return self._executor.submit(self._ask, question)

    def close(self) -> None:
        """Stop for good, even during a question. Open questions fail or are cancelled."""
        with self._lock:
            self._closed = True
            if self._child is not None:
                self._child.kill()
        self._executor.shutdown(cancel_futures=True)
        self._close_child()

    def _ask(self, question: Callable[[], T]) -> T:
        def is_dropped() -> bool:
            return self._question is not question

        if is_dropped():
            raise WorkerStopped
        child = self._running_child()
        try:
            answer = child.ask(question, is_dropped)
        except (EOFError, OSError) as error:
            self._close_child()
            raise (WorkerHung if child.has_hung else WorkerStopped)() from error
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _running_child(self) -> "_BotProcess":
        with self._lock:
            if self._closed:
                raise WorkerStopped
            if self._child is None:
                self._child = _BotProcess()
            return self._child

    def _close_child(self) -> None:
        with self._lock:
            if self._child is not None:
                self._child.close()
                self._child = None


class _BotProcess:
    """One process, and the pipe to it."""

    def __init__(self) -> None:
        self.has_hung = False
        self._is_ready = False
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(far_end,), name="bot", daemon=True)
        # Only the child may hold the far end, or its death would go unnoticed.
        with far_end, interrupts_held():
            self._process.start()
        lower_priority(self._process)

    def ask(self, question: Callable[[], T], is_dropped: Callable[[], bool]) -> T | Exception:
        if not self._is_ready:
            with self._killed_after(LONGEST_START, lambda: False):
                self._is_ready = self._pipe.recv()
        with self._killed_after(LONGEST_THOUGHT, is_dropped):
            self._pipe.send(question)
            answer: T | Exception = self._pipe.recv()
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    @contextmanager
    def _killed_after(self, timeout: float, is_dropped: Callable[[], bool]) -> Iterator[None]:
        """Kill the process after `timeout`, which ends a blocked send as well as a receive."""
        done, deadline = threading.Event(), time.monotonic() + timeout

        def watch() -> None:
            while not done.wait(LONGEST_DROPPED_THOUGHT):
                self.has_hung = time.monotonic() > deadline
                if self.has_hung or is_dropped():
                    self.kill()
                    return

        watchdog = threading.Thread(target=watch, name="bot-watchdog")
        watchdog.start()
        try:
            yield
        finally:
            done.set()
            watchdog.join()


def _move(level: str, view: View, key: int) -> Move:
    return _bot(level).choose(view, Rng.seeded(key))


@cache
def _bot(level: str) -> Bot:
    """Return the process's one bot of this level, which remembers its plan between questions."""
    return Bot(level)


def _serve(pipe: Connection) -> None:
    die_with_parent()
    follow_parent()
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send(True)
        while True:
            question: _Question = pipe.recv()
            try:
                answer = question()
            except Exception as error:  # raised again by the future
                answer = error
            pipe.send(answer)
